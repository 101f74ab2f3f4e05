"""Times Llano and OpenNMT-py training the paper's model: the same corpus, batch and threads."""

import argparse
import gzip
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAIRS = 20_000
MERGES = 32_000
WARM_UP = 3


def bpe(work: Path, step: str, lines: list[str], argument: str) -> list[str]:
    (work / "lines").write_text("".join(line + "\n" for line in lines), "utf-8")
    java = ["java", "-cp", str(ROOT / "cli/target/llano.jar"), str(ROOT / "scripts/BpeDriver.java")]
    return (
        subprocess.check_output([*java, step, work / "lines", argument]).decode().split("\n")[:-1]
    )


def prepare(corpus: Path, work: Path) -> None:
    """Writes the raw pairs and codes for Llano, and the same pairs segmented for OpenNMT-py."""
    with gzip.open(corpus, "rb") as file:
        rows = [row.decode() for row in itertools.islice(file, PAIRS)]
    (work / "corpus.tsv").write_text("".join(rows), "utf-8")
    sides = {
        name: bpe(work, "tokenize", [row.strip().split("\t")[i] for row in rows], language)
        for i, (name, language) in enumerate([("src", "SPANISH"), ("tgt", "ENGLISH")])
    }
    codes = bpe(work, "learn", sides["src"] + sides["tgt"], str(MERGES))[1:]
    (work / "codes").write_text("\n".join(codes) + "\n", "utf-8")
    for name, lines in sides.items():
        segmented = bpe(work, "segment", lines, str(work / "codes"))
        (work / name).write_text("\n".join(segmented) + "\n", "utf-8")
        counts = Counter(piece for line in segmented for piece in line.split())
        vocabulary = "".join(f"{piece}\t{count}\n" for piece, count in counts.most_common())
        (work / f"{name}.vocab").write_text(vocabulary, "utf-8")
        print(f"OpenNMT-py's {name} vocabulary: {len(counts)}")


def run(command: list[str], work: Path, threads: int) -> str:
    environment = {**os.environ, "OMP_NUM_THREADS": str(threads), "MKL_NUM_THREADS": str(threads)}
    done = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stderr


def llano(work: Path, steps: int, threads: int) -> float:
    config = {
        "data": {"corpus": "corpus.tsv"},
        "validation": {"held_out": 8},
        "subwords": {"codes": "codes"},
        "training": {"steps": steps},
        "run": {"threads": threads},
    }
    (work / "llano.yaml").write_text(json.dumps(config))
    log = run([str(ROOT / "llano"), "train", "llano.yaml"], work, threads)
    print("Llano:", *re.findall(r"Training \d+ weights.*", log))
    return float(re.findall(r"(\d+) tokens/s", log)[-1])


def opennmt(work: Path, steps: int, threads: int) -> float:
    """Its defaults are the paper's model and optimiser. The first report holds the start."""
    config = {
        "data": {"corpus_1": {"path_src": "src", "path_tgt": "tgt"}},
        "src_vocab": "src.vocab",
        "tgt_vocab": "tgt.vocab",
        "save_model": "opennmt",
        "train_steps": steps,
        "report_every": WARM_UP,
        "batch_size": 64,
        "bucket_size": PAIRS,
        "num_workers": 0,
        "seed": 1,
    }
    (work / "opennmt.yaml").write_text(json.dumps(config))
    log = run([sys.executable, "-m", "onmt.bin.train", "-config", "opennmt.yaml"], work, threads)
    print("OpenNMT-py:", *re.findall(r"number of parameters: \d+", log)[:1])
    rates = [float(rate) for rate in re.findall(r"/ *(\d+) tok/s", log)[1:]]
    return sum(rates) / len(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="Spanish, a tab and English on each line; gzip")
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    subprocess.run([ROOT / "llano", "--help"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as folder:
        prepare(args.corpus, Path(folder))
        theirs = opennmt(Path(folder), args.steps, args.threads)
        ours = llano(Path(folder), args.steps, args.threads)
    print(f"Target tokens/s: Llano {ours:.0f}, OpenNMT-py {theirs:.0f}; ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
