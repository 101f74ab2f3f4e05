"""Scores the command on tuning documents, and fits the weights of Confidence.java to them.

    python scripts/calibrate.py corpus/tuning/everyday.jsonl [--show] [options of llano translate]

A document has `sentences`. One is right if its translation has an entry of each of its `must`
lists and none of `never`. Entries are whole words in any case, and a last * is any ending.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).parent.parent
LOGGING = """
handlers = java.util.logging.FileHandler
java.util.logging.FileHandler.pattern = {log}
java.util.logging.FileHandler.formatter = java.util.logging.SimpleFormatter
java.util.logging.SimpleFormatter.format = %5$s%n
dev.llano.internal.check.Confidence.level = ALL
"""
RIDGE = 0.3
FOLDS = 10


@dataclass
class Outcome:
    spanish: str
    english: str
    reference: str
    right: bool
    flagged: bool
    confidence: float
    signs: list[float]


def has(text: str, entry: str) -> bool:
    ending = "" if entry.endswith("*") else r"(?!\w)"
    wanted = re.escape(entry.rstrip("*").replace("’", "'"))
    return re.search(rf"(?<!\w){wanted}{ending}", text, re.IGNORECASE) is not None


def is_right(sentence: dict[str, Any], english: str) -> bool:
    kept = all(any(has(english, entry) for entry in group) for group in sentence["must"])
    return kept and not any(has(english, entry) for entry in sentence.get("never", []))


def translate(documents: list[list[dict[str, Any]]], command: list[str]) -> list[Outcome]:
    """Sends each document as a line. Confidence.java logs the signs behind each confidence."""
    text = "".join(" ".join(s["es"] for s in document) + "\n" for document in documents)
    with tempfile.TemporaryDirectory() as folder:
        log, settings = Path(folder, "signs.log"), Path(folder, "logging.properties")
        settings.write_text(LOGGING.format(log=log))
        variables = {**os.environ, "LLANO_OPTS": f"-Djava.util.logging.config.file={settings}"}
        printed = subprocess.check_output(command, input=text, env=variables, encoding="utf-8")
        rows = [[float(cell) for cell in line.split()] for line in log.read_text().splitlines()]
    signs = {row[0]: row[1:] for row in rows}
    outcomes = []
    for document, line in zip(documents, printed.splitlines(), strict=True):
        start = 0
        for sentence in document:
            end = start + len(sentence["es"].encode("utf-16-le")) // 2
            parts = [
                part
                for part in json.loads(line)["sentences"]
                if part["sourceStart"] < end and start < part["sourceEnd"]
            ]
            english = " ".join(part["text"] for part in parts)
            confidence = min(part["confidence"] for part in parts)
            outcomes.append(
                Outcome(
                    sentence["es"],
                    english,
                    sentence["en"],
                    is_right(sentence, english),
                    any(part["needsReview"] for part in parts),
                    confidence,
                    signs.get(confidence, []),
                )
            )
            start = end + 1
    return outcomes


def fit(signs: Any, right: Any) -> Any:
    """Logistic regression by Newton's method. The first column is the bias."""
    weights = np.zeros(signs.shape[1])
    ridge = RIDGE * np.diag([0.0] + [1.0] * (len(weights) - 1))
    for _ in range(25):
        p = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T @ (signs * (p * (1 - p))[:, None]) + ridge
        weights += np.linalg.solve(curvature, signs.T @ (right - p) - ridge @ weights)
    return weights


def report(outcomes: list[Outcome]) -> None:
    good = [o for o in outcomes if o.right]
    bad = [o for o in outcomes if not o.right]
    print(f"{len(good)} of {len(outcomes)} right; {sum(o.flagged for o in bad)} of the wrong and")
    print(f"{sum(o.flagged for o in good)} of the right need review")
    modelled = [o for o in outcomes if o.signs]
    signs = np.array([[1.0, *o.signs] for o in modelled])
    right = np.array([o.right for o in modelled])
    print("Weights:", *(f"{weight:.3f}" for weight in fit(signs, right)))
    fold: Any = np.arange(len(right)) * FOLDS // len(right)
    p = np.zeros(len(right))
    for k in range(FOLDS):
        p[fold == k] = 1 / (1 + np.exp(-signs[fold == k] @ fit(signs[fold != k], right[fold != k])))
    for share in (0.1, 0.15, 0.2):
        limit = np.quantile(p[right], share)
        caught = np.mean(p[~right] < limit)
        print(
            f"Held out: below {limit:.2f} are {share:.0%} of the right, {caught:.0%} of the wrong"
        )
    for part in np.array_split(np.argsort(p), 4):
        print(f"Held out: at a confidence of {p[part].mean():.2f}, {right[part].mean():.0%} right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("documents", type=Path)
    parser.add_argument("--show", action="store_true", help="print every translation")
    args, options = parser.parse_known_args()
    lines = args.documents.read_text("utf-8").splitlines()
    command = [str(ROOT / "llano"), "translate", "--lines", "--json", *options]
    outcomes = translate([json.loads(line)["sentences"] for line in lines], command)
    for o in outcomes if args.show else []:
        print("ok" if o.right else "WRONG", f"{o.confidence:.2f}", o.spanish, o.english, sep="\t")
    report(outcomes)


if __name__ == "__main__":
    main()
