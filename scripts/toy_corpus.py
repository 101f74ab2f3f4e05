"""Prints configs/toy.tsv: sentences of a tiny grammar, each phrase put plainly or grandly."""

import itertools
import random
import sys

# Spanish, plain English, grand English.
WHO = [
    ("el médico", "the doctor", "the physician"),
    ("la maestra", "the teacher", "the instructor"),
    ("el jefe", "the boss", "the supervisor"),
    ("la niña", "the child", "the juvenile"),
    ("el amigo", "the friend", "the acquaintance"),
    ("la obrera", "the worker", "the employee"),
    ("el ladrón", "the thief", "the criminal"),
    ("la invitada", "the guest", "the participant"),
]
DID = [
    ("compró", "bought", "purchased"),
    ("vio", "saw", "observed"),
    ("mostró", "showed", "exhibited"),
    ("encontró", "found", "located"),
    ("escondió", "hid", "concealed"),
    ("guardó", "kept", "retained"),
    ("dejó", "left", "abandoned"),
    ("eligió", "chose", "selected"),
]
WHAT = [
    ("la casa", "the house", "the residence"),
    ("el coche", "the car", "the vehicle"),
    ("el barco", "the boat", "the watercraft"),
    ("la ropa", "the clothes", "the garments"),
    ("el dinero", "the money", "the currency"),
    ("la carta", "the letter", "the correspondence"),
    ("la bebida", "the drink", "the beverage"),
    ("el regalo", "the gift", "the donation"),
]
HOW = [
    ("", "", ""),
    ("después", "later", "subsequently"),
    ("en seguida", "at once", "immediately"),
]


def sentence(phrases: list[str]) -> str:
    return " ".join(phrases).strip().capitalize() + "."


def main() -> None:
    chance = random.Random(1)
    for phrases in itertools.product(WHO, DID, WHAT, HOW):
        grandness = chance.choice([0, 0.5, 1])
        spanish = [phrase[0] for phrase in phrases]
        english = [phrase[2 if chance.random() < grandness else 1] for phrase in phrases]
        sys.stdout.buffer.write(f"{sentence(spanish)}\t{sentence(english)}\n".encode())


if __name__ == "__main__":
    main()
