"""Checks `llano evaluate` against sacreBLEU, SciPy and Tensor2Tensor. It translates nothing.

The "translations" are the references of newstest2012, spoilt more at each level, with the symbols,
entities, odd spaces and empty lines on which BLEU's tokenizers tend to disagree. SARI is checked on
ASSET, and needs `pip install --no-deps tensor2tensor==1.15.7`.
"""

import argparse
import json
import math
import random
import runpy
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from unittest import mock

import sacrebleu
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from scipy.stats import ttest_rel
from textstat.textstat import textstat

LLANO = Path(__file__).resolve().parent.parent / "llano"
SPOILT = {"very-simple": 0.9, "simple": 0.2, "neutral": 0.1, "complex": 0.11, "very-complex": 0.5}
ODDITIES = ["&amp;", "&quot;a", "1,000.5", "3-4", "a-b", "x.y,z", "(é)", "🙂", "a\u00a0b", "$5/h"]
ASSET_COPY = 20.73  # The published SARI of the unchanged sentences, by EASSE.
TOKENIZE = Tokenizer13a()
FORMULAS = {
    "daleChall": textstat.dale_chall_readability_score,
    "fleschKincaidGrade": textstat.flesch_kincaid_grade,
    "fleschReadingEase": textstat.flesch_reading_ease,
}


def spoil(line: str, share: float, chance: random.Random) -> str:
    if chance.random() < share / 50:
        return ""
    words = line.split(" ")
    choices = [*ODDITIES, *words, "", "", ""]
    return " ".join(chance.choice(choices) if chance.random() < share else w for w in words)


def agrees(sources: list[str], references: list[str], folder: Path) -> bool:
    chance = random.Random(1)
    texts = {name: [spoil(r, share, chance) for r in references] for name, share in SPOILT.items()}
    for name, lines in {"source": sources, "reference": references, **texts}.items():
        (folder / f"{name}.txt").write_text("".join(line + "\n" for line in lines), "utf-8")
    files = ["--source", "source.txt", "--reference", "reference.txt", "--translations", "."]
    output = subprocess.check_output([str(LLANO), "evaluate", *files, "--json"], cwd=folder)
    rows = json.loads(output)["levels"]

    base = {key: [score(line) for line in texts["neutral"]] for key, score in FORMULAS.items()}
    quality = 0.0
    statistics = True
    for row in rows:
        lines = texts[row["name"]]
        bleu = sacrebleu.corpus_bleu(lines, [references], force=True).score
        chrf = sacrebleu.corpus_chrf(lines, [references]).score
        quality = max(quality, abs(row["bleu"] - bleu), abs(row["chrf"] - chrf))
        for key, score in FORMULAS.items():
            scores = [score(line) for line in lines]
            p = 1 if scores == base[key] else ttest_rel(scores, base[key]).pvalue
            statistics &= math.isclose(row[key]["mean"], sum(scores) / len(scores))
            statistics &= math.isclose(row[key]["p"], p, rel_tol=1e-6, abs_tol=1e-300)
    print(f"{len(sources)} lines: BLEU and chrF within {quality:.1e}; means, p equal: {statistics}")
    return len(rows) == len(SPOILT) and quality <= 0.01 and statistics


def tensor2tensor_sari() -> dict[str, Any]:
    """Loads the one file alone. The functions that are used here do not call TensorFlow."""
    file = distribution("tensor2tensor").locate_file("tensor2tensor/utils/sari_hook.py")
    unused = ["tensorflow", "tensorflow.compat", "tensorflow.compat.v1"]
    with mock.patch.dict(sys.modules, dict.fromkeys(unused, mock.Mock())):
        return runpy.run_path(str(file))


def ngrams(texts: list[list[str]], order: int) -> Counter[tuple[int, str]]:
    """Counts the n-grams of all the texts. One matches only in its own line."""
    return Counter(
        (number, " ".join(words[start : start + order]))
        for lines in texts
        for number, words in enumerate(TOKENIZE(line.lower()).split() for line in lines)
        for start in range(len(words) - order + 1)
    )


def corpus_sari(inputs: list[str], outputs: list[str], references: list[list[str]]) -> float:
    """Tensor2Tensor's three scores, over a whole corpus and with F1 for deletion, as in EASSE."""
    sari = tensor2tensor_sari()
    scores: list[float] = []
    for order in range(1, 5):
        texts = [inputs] * len(references), [outputs] * len(references), references
        counts = [ngrams(text, order) for text in texts]
        scores += [
            sari["get_addition_score"](*(Counter(set(count)) for count in counts)),
            sari["get_keep_score"](*counts),
            sari["get_deletion_score"](*counts, beta=1),
        ]
    return 100 * sum(scores) / len(scores)


def sari_agrees(test: Path, folder: Path) -> bool:
    original = test / "asset-test.orig"
    simple = sorted(test.glob("asset-test.simp.*"))
    inputs, *references = (file.read_text("utf-8").splitlines() for file in [original, *simple])
    chance = random.Random(1)
    texts = {
        "very-simple": [spoil(line, 0.3, chance) for line in references[1]],
        "simple": references[0],
        "neutral": inputs,
    }
    for name, lines in texts.items():
        (folder / f"{name}.txt").write_text("".join(line + "\n" for line in lines), "utf-8")
    files = ["--source", original, "--reference", original, "--translations", folder]
    command = [LLANO, "evaluate", *files, "--json", "--simple-references", *simple]
    rows = json.loads(subprocess.check_output([str(word) for word in command]))["levels"]
    found = {row["name"]: row["sari"] for row in rows}
    gap = max(abs(found[name] - corpus_sari(inputs, texts[name], references)) for name in texts)
    print(f"ASSET: SARI within {gap:.1e}; copying scores {found['neutral']:.2f}")
    return bool(gap <= 1e-6 and abs(found["neutral"] - ASSET_COPY) <= 0.01)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the test sets, in test/")
    data = parser.parse_args().data
    spanish, english = (
        (data / f"test/newstest2012.{language}").read_text("utf-8").split("\n")[:-1]
        for language in ("es", "en")
    )
    with tempfile.TemporaryDirectory() as folder:
        # Three lines leave some n-gram orders without a match, which brings in smoothing.
        results = [agrees(spanish[:n], english[:n], Path(folder)) for n in (3, len(spanish))]
    with tempfile.TemporaryDirectory() as folder:
        results.append(sari_agrees(data / "test", Path(folder)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
