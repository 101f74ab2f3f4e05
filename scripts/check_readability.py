"""Checks `llano score` against textstat 0.5.6, the paper's gold row, and the standard cases."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from textstat.textstat import textstat

LLANO = Path(__file__).resolve().parent.parent / "llano"
ORACLE = {
    "sentences": textstat.sentence_count,
    "words": textstat.lexicon_count,
    "syllables": textstat.syllable_count,
    "difficultWords": textstat.difficult_words,
    "daleChall": textstat.dale_chall_readability_score,
    "fleschKincaidGrade": textstat.flesch_kincaid_grade,
    "fleschReadingEase": textstat.flesch_reading_ease,
    "smog": textstat.smog_index,
    "gunningFog": textstat.gunning_fog,
    "automatedReadabilityIndex": textstat.automated_readability_index,
    "colemanLiau": textstat.coleman_liau_index,
    "lix": textstat.lix,
}
GOLD_ROW = {"daleChall": 8.11, "fleschKincaidGrade": 9.49, "fleschReadingEase": 59.83}


def llano(*arguments: str | Path, text: str = "") -> str:
    command = [LLANO, *arguments]
    return subprocess.check_output(command, input=text.encode()).decode()


def equals_textstat(file: Path) -> bool:
    """Compares every line, and then the file as one text."""
    whole = file.read_bytes().decode()
    lines = whole.removesuffix("\n").split("\n")
    score = ("score", "--rules", "textstat", "--json")
    output = llano(*score, "--lines", text=whole) + llano(*score, text=whole)
    wrong = 0
    for text, row in zip([*lines, whole], output.removesuffix("\n").split("\n"), strict=True):
        actual = json.loads(row)
        differences = [key for key, oracle in ORACLE.items() if actual[key] != oracle(text)]
        if differences:
            wrong += 1
            print(f"{differences} differ on: {text[:200]}")
    print(f"{file.name}: {wrong} of {len(lines)} lines and the whole file differ from textstat")
    return wrong == 0


def gives_gold_row(source: Path, reference: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(reference, Path(folder) / "neutral.txt")
        files: list[str | Path] = ["--source", source, "--reference", reference]
        output = llano("evaluate", *files, "--translations", folder, "--line-ends", "--json")
    means = {key: json.loads(output)["reference"][key]["mean"] for key in GOLD_ROW}
    print("Gold row:", {key: round(mean, 3) for key, mean in means.items()})
    return all(abs(means[key] - published) <= 0.02 for key, published in GOLD_ROW.items())


def passes(case: dict[str, Any]) -> bool:
    actual = json.loads(llano("score", "--json", text=case["input"]))
    actual["difficult"] = actual["difficultWords"]
    counts = ("sentences", "words", "syllables", "difficult")
    wrong = {key: actual[key] for key in counts if key in case and actual[key] != case[key]}
    if wrong:
        print(f"Case {case['id']} gave {wrong}")
    return not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds test/newstest2013.*")
    parser.add_argument("cases", type=Path, help="readability.jsonl")
    arguments = parser.parse_args()
    reference = arguments.data / "test/newstest2013.en"
    cases = [passes(json.loads(row)) for row in arguments.cases.read_text("utf-8").splitlines()]
    print(f"Standard rules: {sum(cases)} of {len(cases)} cases pass")
    results = [equals_textstat(reference), gives_gold_row(reference.with_suffix(".es"), reference)]
    return 0 if cases and all(cases + results) else 1


if __name__ == "__main__":
    sys.exit(main())
