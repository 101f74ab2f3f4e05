"""Checks `llano evaluate` against sacreBLEU and SciPy. It translates nothing.

The "translations" are the references of newstest2012, spoilt more at each level, with the symbols,
entities, odd spaces and empty lines on which BLEU's tokenizers tend to disagree.
"""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import sacrebleu
from scipy.stats import ttest_rel
from textstat.textstat import textstat

LLANO = Path(__file__).resolve().parent.parent / "llano"
SPOILT = {"very-simple": 0.9, "simple": 0.2, "neutral": 0.1, "complex": 0.11, "very-complex": 0.5}
ODDITIES = ["&amp;", "&quot;a", "1,000.5", "3-4", "a-b", "x.y,z", "(é)", "🙂", "a\u00a0b", "$5/h"]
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds test/newstest2012.*")
    data = parser.parse_args().data
    spanish, english = (
        (data / f"test/newstest2012.{language}").read_text("utf-8").split("\n")[:-1]
        for language in ("es", "en")
    )
    with tempfile.TemporaryDirectory() as folder:
        # Three lines leave some n-gram orders without a match, which brings in smoothing.
        results = [agrees(spanish[:n], english[:n], Path(folder)) for n in (3, len(spanish))]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
