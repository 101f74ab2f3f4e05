"""Checks that the engine's fp32 greedy search of the base model writes what Transformers does."""

import argparse
import sys
from pathlib import Path

import systems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="Spanish sentences, one a line")
    parser.add_argument("--lines", type=int, default=200)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    systems.build()
    lines = systems.folded(args.source.read_text("utf-8").splitlines()[: args.lines])
    ours = systems.engine("fp32", lines, args.threads, beam=1).outputs
    theirs = systems.peer("transformers", lines, "--beam=1", f"--threads={args.threads}").outputs
    different = [(a, b) for a, b in zip(ours, theirs, strict=True) if a.split() != b.split()]
    for a, b in different:
        print(f"Llano:        {a}\nTransformers: {b}")
    print(f"{len(lines) - len(different)} of {len(lines)} lines are equal")
    return 0 if len(different) <= 0.03 * len(lines) else 1


if __name__ == "__main__":
    sys.exit(main())
