"""Measures the live Java heap while a corpus is prepared, once and then repeated many times."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SECONDS_BETWEEN_COLLECTIONS = 5


def peak_megabytes(corpus: Path, times: int, folder: Path) -> int:
    """Returns the most heap that survived a full collection."""
    config, log = folder / f"{times}.yaml", folder / f"{times}.log"
    settings = {
        "base": str(ROOT / "configs/small.yaml"),
        "data": {"corpus": [str(corpus.resolve())] * times},
        "training": {"steps": 1, "decay_from": 0},
    }
    config.write_text(json.dumps(settings), "utf-8")
    command = [str(ROOT / "llano"), "train", str(config), "--output", str(folder / str(times))]
    options = {"LLANO_OPTS": f"-Xmx2g -Xlog:gc:file={log}"}
    with subprocess.Popen(command, env=os.environ | options) as child:
        while child.poll() is None:
            try:
                child.wait(SECONDS_BETWEEN_COLLECTIONS)
            except subprocess.TimeoutExpired:
                if log.exists():  # The launcher has become the JVM.
                    collect = ["jcmd", str(child.pid), "GC.run"]
                    subprocess.run(collect, capture_output=True, check=False)
    if child.returncode != 0:
        sys.exit(f"Preparing {times} times the corpus failed")
    return max(map(int, re.findall(r"Pause Full .*->(\d+)M", log.read_text("utf-8"))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a TSV file, or a folder of them")
    parser.add_argument("--times", type=int, default=10)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        once, many = (peak_megabytes(args.corpus, n, Path(folder)) for n in (1, args.times))
    print(f"Peak live heap: {once} MB once, and {many} MB at {args.times} times the corpus")


if __name__ == "__main__":
    main()
