"""A tic-tac-toe bot to build on: crosscade arena "python3 my-bot.py" medium --game tictactoe"""
import json
import random
import sys

LINES = [{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}]


def choose(view):
    """Wins if it can, blocks if it must, and otherwise marks any cell."""
    moves = view["moves"]
    mine = set(moves[len(moves) % 2 :: 2])
    theirs = set(moves) - mine
    free = [cell for cell in range(1, 10) if cell not in moves]
    wins = [cell for cell in free if any(line <= mine | {cell} for line in LINES)]
    blocks = [cell for cell in free if any(line <= theirs | {cell} for line in LINES)]
    return {"cell": random.choice(wins or blocks or free)}


def reply(**fields):
    print(json.dumps(fields), flush=True)  # Debug with print(..., file=sys.stderr).


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "hello":
        random.seed(message["seed"])
        reply(name="starter.py")
    elif message["type"] == "move":
        reply(move=choose(message["view"]))
