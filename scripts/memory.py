"""Shows that resident memory is flat, and that `llano translate` streams. Linux only.

    python scripts/memory.py SENTENCES.txt [--class-path cli/target/llano.jar]

SENTENCES.txt holds at least 5,000 Spanish sentences, one a line. Exits 1 if a ratio is off.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

SCRIPTS = Path(__file__).parent
SMALL, EARLY, LARGE = 500, 1000, 5000
ROUNDS = 20


@dataclass(frozen=True)
class Run:
    """One run of the command; `resident` is in MB, by the number of lines written."""

    seconds: float
    peak: float
    resident: dict[int, float]


def megabytes(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    if found is None:
        sys.exit("The command ended before its input did")
    return int(found[1]) / 1024


def translate(java: list[str], level: str, sentences: list[str]) -> Run:
    """Feeds the command through a pipe that stays open, so that it is alive to be measured."""
    command = [*java, "dev.llano.cli.Main", "translate", "--lines", "--threads=1", "--level", level]
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as source:
        source.write("".join(sentence + "\n" for sentence in sentences))
        source.flush()
        reader, writer = os.pipe()
        with (
            subprocess.Popen(["cat", source.name], stdout=writer),
            subprocess.Popen(command, stdin=reader, stdout=subprocess.PIPE) as llano,
        ):
            os.close(reader)
            assert llano.stdout is not None
            resident = {}
            try:
                for count in range(1, len(sentences) + 1):
                    if not llano.stdout.readline():
                        sys.exit(f"The command wrote only {count - 1} lines")
                    if count % EARLY == 0:
                        resident[count] = megabytes(llano.pid, "VmRSS")
                peak = megabytes(llano.pid, "VmHWM")
            finally:
                os.close(writer)
            usage = os.wait4(llano.pid, 0)[2]
    return Run(usage.ru_utime + usage.ru_stime, peak, resident)


def open_and_close(java: list[str]) -> list[float]:
    """The resident MB in each round, while the translator is open."""
    command = [*java, str(SCRIPTS / "OpenAndClose.java"), str(ROUNDS)]
    return [int(kb) / 1024 for kb in subprocess.check_output(command).split()]


def report(what: str, before: float, after: float, unit: str, most: float) -> bool:
    holds = after / before <= most
    print(
        f"{what}: {before:.1f} to {after:.1f} {unit}, ratio {after / before:.2f}"
        f" (at most {most}){'' if holds else '  FAILED'}",
        flush=True,
    )
    return holds


def streaming(java: list[str], level: str, sentences: list[str]) -> list[bool]:
    start, small, large = (translate(java, level, sentences[:n]) for n in (1, SMALL, LARGE))
    print("resident MB by sentence:", {n: round(mb) for n, mb in large.resident.items()})
    return [
        report(
            f"resident, sentence {EARLY} to the highest up to {LARGE}",
            large.resident[EARLY],
            max(large.resident.values()),
            "MB",
            1.1,
        ),
        report(f"peak, {SMALL} to {LARGE} lines", small.peak, large.peak, "MB", 1.1),
        report(
            f"processor time without the start, {SMALL} to {LARGE} lines",
            small.seconds - start.seconds,
            large.seconds - start.seconds,
            "s",
            1.2 * LARGE / SMALL,
        ),
    ]


def reopening(java: list[str]) -> list[bool]:
    rounds = open_and_close(java)
    print("resident MB by round:", [round(mb) for mb in rounds])
    what = f"resident, round 1 to the highest of {ROUNDS}"
    return [report(what, rounds[0], max(rounds), "MB", 1.1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--class-path", default=str(SCRIPTS.parent / "cli/target/llano.jar"))
    parser.add_argument("--level", default="neutral")
    parser.add_argument("--only", choices=["streaming", "reopening"])
    args = parser.parse_args()
    sentences = args.sentences.read_text(encoding="utf-8").splitlines()
    if len(sentences) < LARGE:
        parser.error(f"{args.sentences} has {len(sentences)} lines, and {LARGE} are needed")
    # A heap of one size, touched at the start: its growth can neither pass for a leak nor hide one.
    java = ["java", "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"]
    java += ["-cp", args.class_path]
    results = [] if args.only == "reopening" else streaming(java, args.level, sentences)
    results += [] if args.only == "streaming" else reopening(java)
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
