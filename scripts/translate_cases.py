"""Translates every case of a JSON Lines file at all five levels, in one JVM, and checks it.

    python scripts/translate_cases.py CASES.jsonl [--class-path cli/target/llano.jar] [--show]

A case has an `id`, an `input`, perhaps a `format`, and any of the checks that `faults` knows.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SCRIPTS = Path(__file__).parent
LEVELS = ["VERY_SIMPLE", "SIMPLE", "NEUTRAL", "COMPLEX", "VERY_COMPLEX"]
LINE_END = re.compile(r"\r\n|\r|\n")

Case = dict[str, Any]
Outputs = dict[tuple[str, str], dict[str, str]]  # By format and input, then by level.


def format_of(case: Case) -> str:
    return str(case.get("format", "text")).upper()


def translate(cases: list[Case], class_path: str) -> Outputs:
    texts: dict[str, list[str]] = {}
    for case in cases:
        texts.setdefault(format_of(case), []).extend(
            case[key] for key in ("input", "same_as") if key in case
        )
    command = ["java", "-XX:+UseSerialGC", "-cp", class_path, str(SCRIPTS / "AllLevels.java")]
    results = json.loads(subprocess.check_output(command, input=json.dumps(texts).encode()))
    return {
        (name, text): levels
        for name, group in texts.items()
        for text, levels in zip(group, results[name], strict=True)
    }


def faults(case: Case, level: str, outputs: Outputs) -> Iterator[str]:
    source = case["input"]
    output = outputs[format_of(case), source][level]
    for check, wanted in case.items():
        match check:
            case "id" | "kind" | "input" | "format":
                continue
            case "equals":
                holds = output == wanted
            case "contains":
                holds = all(part in output for part in wanted)
            case "absent":
                holds = not any(part in output for part in wanted)
            case "contains_any":
                holds = all(any(part in output.lower() for part in group) for group in wanted)
            case "same_line_breaks":
                holds = not wanted or LINE_END.findall(output) == LINE_END.findall(source)
            case "max_length_ratio":
                holds = len(output) <= wanted * len(source)
            case "same_as":
                holds = output == outputs[format_of(case), wanted][level]
            case _:
                sys.exit(f"{case['id']}: unknown check {check}")
        if not holds:
            yield f"{case['id']} at {level}: {output!r} fails {check} {wanted!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--class-path", default=str(SCRIPTS.parent / "cli/target/llano.jar"))
    parser.add_argument("--show", action="store_true", help="print every translation")
    args = parser.parse_args()
    with args.cases.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines if line.strip()]
    if not cases:
        parser.error(f"{args.cases} holds no case")
    outputs = translate(cases, args.class_path)
    failed = 0
    for case in cases:
        if args.show:
            wordings = outputs[format_of(case), case["input"]].values()
            print(case["id"], *map(repr, dict.fromkeys(wordings)), sep="\n  ")
        found = [fault for level in LEVELS for fault in faults(case, level, outputs)]
        failed += bool(found)
        for fault in found:
            print("FAILED", fault)
    print(f"{len(cases) - failed} of {len(cases)} cases pass at all {len(LEVELS)} levels")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
