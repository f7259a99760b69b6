"""A hangman bot to build on: crosscade arena "python3 my-bot.py" medium --game hangman"""
import json
import random
import sys

VOWELS = "eaoiu"
CONSONANTS = "rtnslcpdhmbgkfwyvzxjq"


def choose(view):
    """Tries vowels until the word shows enough of them, and then one of the commonest consonants."""
    tried = [guess["text"] for guess in view["guesses"]]
    vowels = [letter for letter in VOWELS if letter not in tried]
    consonants = [letter for letter in CONSONANTS if letter not in tried]
    shown = sum(1 for place in view["places"] if place and place.lower() in VOWELS)
    if vowels and (shown < len(view["places"]) / 4 or not consonants):
        return {"type": "guess", "text": vowels[0]}
    if consonants:
        return {"type": "guess", "text": random.choice(consonants[:2])}
    return {"type": "miss"}  # The word has a letter that English lacks.


def reply(**fields):
    print(json.dumps(fields), flush=True)  # Debug with print(..., file=sys.stderr).


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "hello":
        random.seed(message["seed"])
        reply(name="starter.py")
    elif message["type"] == "move":
        reply(move=choose(message["view"]))
