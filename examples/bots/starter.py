"""A Battleship bot to build on: crosscade arena "python3 my-bot.py" medium"""
import json
import math
import random
import sys

CELLS = [(x, y) for y in range(10) for x in range(10)]


def name(cell):
    return f"{'ABCDEFGHIJ'[cell[0]]}{cell[1] + 1}"


def place(rules):
    """Drops each ship at random until it lies clear of the others."""
    ships, taken, gap = [], [], 1 if rules["touching"] else 2
    while len(ships) < len(rules["fleet"]):
        ship = rules["fleet"][len(ships)]
        direction, dx, dy = random.choice([("across", 1, 0), ("down", 0, 1)])
        x, y = random.choice(CELLS)
        cells = [(x + dx * i, y + dy * i) for i in range(ship["length"])]
        if cells[-1] in CELLS and all(math.dist(cell, other) >= gap for cell in cells for other in taken):
            ships.append({"name": ship["name"], "at": name((x, y)), "direction": direction})
            taken += cells
    return ships


def shoot(shots):
    """Next to a hit if there is room, and otherwise anywhere new."""
    results = {shot["at"]: shot["result"] for shot in shots}
    hits = [cell for cell in CELLS if results.get(name(cell)) == "hit"]
    fresh = [cell for cell in CELLS if name(cell) not in results]
    promising = [cell for cell in fresh if any(math.dist(cell, hit) == 1 for hit in hits)]
    return name(random.choice(promising or fresh))


def reply(**fields):
    print(json.dumps(fields), flush=True)  # Debug with print(..., file=sys.stderr).


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        rules = message["rules"]
        random.seed(message["seed"])
        reply(name="starter.py")
    elif message["type"] == "place":
        reply(ships=place(rules))
    elif message["type"] == "shoot":
        reply(at=shoot(message["shots"]))
