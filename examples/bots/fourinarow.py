"""A Four in a Row bot to build on: crosscade arena "python3 my-bot.py" medium --game fourinarow"""
import json
import random
import sys


def makes_four(stacks, column, player):
    """Whether a disc of this player's, dropped in this column, would win."""

    def run(across, up):
        x, y, length = column + across, len(stacks[column]) + up, 0
        while x in stacks and 0 <= y < len(stacks[x]) and stacks[x][y] == player:
            x, y, length = x + across, y + up, length + 1
        return length

    return any(run(dx, dy) + run(-dx, -dy) >= 3 for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)])


def choose(view):
    """Wins if it can, blocks if it must, and otherwise stays near the middle."""
    stacks = {column: [] for column in range(1, 8)}
    for turn, column in enumerate(view["moves"]):
        stacks[column].append(turn % 2)
    me = len(view["moves"]) % 2
    free = [column for column in stacks if len(stacks[column]) < 6]
    wins = [column for column in free if makes_four(stacks, column, me)]
    blocks = [column for column in free if makes_four(stacks, column, 1 - me)]
    middle = [column for column in free if 3 <= column <= 5]
    return {"column": random.choice(wins or blocks or middle or free)}


def reply(**fields):
    print(json.dumps(fields), flush=True)  # Debug with print(..., file=sys.stderr).


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "hello":
        random.seed(message["seed"])
        reply(name="starter.py")
    elif message["type"] == "move":
        reply(move=choose(message["view"]))
