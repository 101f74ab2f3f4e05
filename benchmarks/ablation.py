"""Measures what the guard, the dictionary, and hints with the adapter each add."""

import argparse
import gzip
from pathlib import Path

import sacrebleu
import systems


def without_dictionary() -> list[str]:
    """Returns a Java command whose class path has an empty dictionary ahead of the real one."""
    folder = systems.WORK / "no-dictionary"
    table = folder / "dev/llano/internal/lexicon/dictionary.tsv.gz"
    table.parent.mkdir(parents=True, exist_ok=True)
    table.write_bytes(gzip.compress(b"llano-dictionary 1\tempty\n"))
    return [*systems.JAVA[:-1], f"{folder}:{systems.CLASS_PATH}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="Spanish sentences, one a line")
    parser.add_argument("reference", type=Path, help="their English")
    args = parser.parse_args()
    systems.build()
    references = [args.reference.read_text("utf-8").splitlines()]
    bare = ["--model", str(systems.base_model("int8", "FOLDING"))]
    guarded = ["--model", str(systems.base_model("int8", "FOLDING", "GUARD"))]
    for name, java, model in [
        ("the base model", systems.JAVA, bare),
        ("+ the guard", without_dictionary(), guarded),
        ("+ the dictionary", systems.JAVA, guarded),
        ("+ hints and the adapter", systems.JAVA, []),
    ]:
        options = ["translate", "--lines", "--input", str(args.source), *model]
        outputs = systems.process([*java, "dev.llano.cli.Main", *options]).outputs
        bleu = sacrebleu.corpus_bleu(outputs, references).score
        chrf = sacrebleu.corpus_chrf(outputs, references).score
        print(f"{name:26} BLEU {bleu:.2f}  chrF {chrf:.2f}", flush=True)


if __name__ == "__main__":
    main()
