"""Runs Llano, CTranslate2 and Transformers in turn on the same sentences, beam and cores."""

import argparse
import os
import statistics
from pathlib import Path

import sacrebleu
import systems
from systems import Run

CORES = len(os.sched_getaffinity(0))
ONE_A_CORE = ["--workers", str(CORES)]
STARTS = 9
PARTS = ["throughput", "slower-peers", "start", "levels"]
ALL_ON_ONE = ["--threads", str(CORES)]


class Table:
    """Prints a row for each run, and remembers its target tokens a second."""

    def __init__(self, title: str, references: list[str]) -> None:
        self.references = references
        self.pieces = systems.tokenizer()
        print(f"\n{title}\n{'':44}lines  tokens/s   p50 s   p95 s  peak MB    BLEU")

    def add(self, name: str, run: Run) -> float:
        rate = sum(len(self.pieces.encode(text)) + 1 for text in run.outputs) / run.seconds
        bleu = sacrebleu.corpus_bleu(run.outputs, [self.references[: len(run.outputs)]]).score
        cuts = statistics.quantiles(run.singles, n=20, method="inclusive") if run.singles else []
        latency = f"{cuts[9]:8.2f}{cuts[18]:8.2f}" if cuts else " " * 16
        figures = f"{len(run.outputs):5}{rate:10.1f}{latency}{run.megabytes:9.0f}{bleu:8.2f}"
        print(f"{name:44}{figures}", flush=True)
        return rate


def ratio(what: str, ours: float, theirs: float) -> None:
    print(f"  {what}: {ours / theirs:.2f}", flush=True)


def engines(lines: list[str], references: list[str], few: int) -> list[str]:
    """Returns the thread setting that gave CTranslate2 the most throughput."""
    table = Table("The engines alone, on the bare model and the same ids", references)
    singles = ["--singles", str(few)]
    ours = systems.engine("int8", lines, CORES, 4, few)
    spread = systems.peer("ctranslate2-int8", lines, *ONE_A_CORE)
    joined = systems.peer("ctranslate2-int8", lines[:few], *ALL_ON_ONE, *singles)
    rate = table.add("Llano int8", ours)
    rates = [
        table.add("CTranslate2 int8, one batch a core", spread),
        table.add("CTranslate2 int8, all cores on one batch", joined),
    ]
    ratio("throughput, over CTranslate2 int8's best", rate, max(rates))
    ratio("p50", statistics.median(ours.singles), statistics.median(joined.singles))
    ratio("peak memory", ours.megabytes, spread.megabytes)
    return ONE_A_CORE if rates[0] >= rates[1] else ALL_ON_ONE


def slower_peers(lines: list[str], references: list[str]) -> None:
    table = Table("The same, for the peers that compute in fp32", references)
    floats = systems.peer("ctranslate2-float32", lines, *ONE_A_CORE, "--batch", "8")
    table.add("CTranslate2 fp32, one batch a core", floats)
    table.add("Transformers fp32", systems.peer("transformers", lines, *ALL_ON_ONE))


def processes(lines: list[str], references: list[str], setting: list[str]) -> None:
    table = Table("Whole processes: with the adapter against the bare model", references)
    ours = systems.command(lines)
    theirs = systems.peer("ctranslate2-int8", systems.folded(lines), *setting, "--cold")
    ratio("throughput", table.add("llano translate", ours), table.add("CTranslate2 int8", theirs))
    ratio("peak memory", ours.megabytes, theirs.megabytes)


def start(lines: list[str]) -> None:
    print("\nWhole processes, for one line each")
    starts = [
        (
            systems.command([line]).seconds,
            systems.peer("ctranslate2-int8", systems.folded([line]), *ALL_ON_ONE, "--cold").seconds,
        )
        for line in lines
    ]
    first, peers = map(statistics.median, zip(*starts, strict=True))
    ratio(f"first sentence, {first:.2f} s against {peers:.2f} s", first, peers)


def levels(lines: list[str], references: list[str]) -> None:
    print(f"\nThe time of a level over that of neutral, whole processes, {len(lines)} lines")
    neutral = systems.command(lines).seconds
    for level in ("simple", "complex"):
        ratio(level, systems.command(lines, "--level", level).seconds, neutral)
    files = ["--source", systems.write_lines("in.txt", lines)]
    files += ["--reference", systems.write_lines("reference.txt", references)]
    every = systems.process([str(systems.ROOT / "llano"), "evaluate", *files])
    ratio("all five, with their evaluation", every.seconds, neutral)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="Spanish sentences, one a line")
    parser.add_argument("reference", type=Path, help="their English")
    parser.add_argument("--lines", type=int, default=400, help="for the whole processes")
    parser.add_argument("--engine-lines", type=int, default=600)
    parser.add_argument("--few", type=int, default=16, help="for latency and the slower peers")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    systems.build()
    source, reference = (f.read_text("utf-8").splitlines() for f in (args.source, args.reference))

    def spread(count: int) -> tuple[list[str], list[str]]:
        step = max(1, len(source) // count)
        return source[::step][:count], reference[::step][:count]

    lines, references = spread(args.engine_lines)
    if "throughput" in args.only:
        setting = engines(systems.folded(lines), references, args.few)
        processes(*spread(args.lines), setting)
    if "slower-peers" in args.only:
        slower_peers(systems.folded(lines[: args.few]), references)
    if "start" in args.only:
        start(spread(STARTS)[0])
    if "levels" in args.only:
        levels(*spread(args.lines // 4))


if __name__ == "__main__":
    main()
