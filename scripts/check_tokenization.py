"""Checks the bpe module against sacremoses and subword-nmt, and times both BPE learners."""

import argparse
import contextlib
import gzip
import io
import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sacremoses import MosesPunctNormalizer, MosesTokenizer
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

SCRIPTS = Path(__file__).resolve().parent
LANGUAGES = {"es": "SPANISH", "en": "ENGLISH"}


class Llano:
    def __init__(self, class_path: str, folder: Path) -> None:
        self.command = ["java", "-XX:+UseSerialGC", "-cp", f"{class_path}:{folder}", "BpeDriver"]
        self.folder = folder
        driver = str(SCRIPTS / "BpeDriver.java")
        subprocess.check_call(["javac", "-proc:none", "-cp", class_path, "-d", folder, driver])

    def run(self, step: str, lines: list[str], argument: str) -> list[str]:
        file = self.folder / "input.txt"
        file.write_text("".join(line + "\n" for line in lines), "utf-8")
        output = subprocess.check_output([*self.command, step, str(file), argument])
        return output.decode().split("\n")[:-1]


def share_equal(what: str, ours: list[str], theirs: list[str]) -> float:
    different = [(a, b) for a, b in zip(ours, theirs, strict=True) if a != b]
    print(f"{what}: {len(ours) - len(different)} of {len(ours)} lines are equal")
    for a, b in different[:3]:
        print(f"  Llano: {a}\n  peer:  {b}")
    return 1 - len(different) / len(ours)


def moses(lines: list[str], language: str) -> list[str]:
    normalizer, tokenizer = MosesPunctNormalizer(language), MosesTokenizer(language)
    return [" ".join(tokenizer.tokenize(normalizer.normalize(s), escape=False)) for s in lines]


def bpe_agrees(llano: Llano, corpus: list[str], test: list[str], merges: int) -> bool:
    seconds, *ours = llano.run("learn", corpus, str(merges))
    codes = io.StringIO()
    began = time.process_time()
    with contextlib.redirect_stderr(io.StringIO()):  # Its progress bar.
        learn_bpe(io.StringIO("\n".join(corpus)), codes, merges)
    peer = time.process_time() - began
    print(f"Learning: {seconds} s against {peer:.1f} s, {peer / float(seconds):.1f} times as fast")
    learnt = share_equal("Codes", ours, codes.getvalue().split("\n")[:-1])

    file = llano.folder / "codes.txt"
    file.write_text(codes.getvalue(), "utf-8")
    segmenter = BPE(codes)
    theirs = [segmenter.segment(line) for line in test]
    return share_equal("Segments", llano.run("segment", test, str(file)), theirs) == learnt == 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds test/ and train/")
    parser.add_argument("--pairs", type=int, default=20_000, help="to learn merges from")
    parser.add_argument("--merges", type=int, default=32_000)
    parser.add_argument("--class-path", default=str(SCRIPTS.parent / "cli/target/llano.jar"))
    options = parser.parse_args()
    with gzip.open(options.data / "train/news-commentary-v11.tsv.gz", "rb") as rows:
        pairs = [row.decode().strip().split("\t") for row in itertools.islice(rows, options.pairs)]

    passed = True
    corpus: list[str] = []
    test: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        llano = Llano(options.class_path, Path(folder))
        for side, (language, name) in enumerate(LANGUAGES.items()):
            text = (options.data / f"test/newstest2013.{language}").read_text("utf-8")
            lines = text.split("\n")[:-1]
            tokens = llano.run("tokenize", lines, name)
            passed &= share_equal(f"Tokens ({language})", tokens, moses(lines, language)) >= 0.995
            test += tokens
            corpus += llano.run("tokenize", [pair[side] for pair in pairs], name)
        passed &= bpe_agrees(llano, corpus, test, options.merges)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
