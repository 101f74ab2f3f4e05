"""Prepares the base model for Llano and its peers, and runs each in a process of its own."""

import json
import os
import subprocess
import sys
import time
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

import sentencepiece

ROOT = Path(__file__).resolve().parent.parent
MODEL = os.environ.setdefault("LLANO_MODEL", "google/flan-t5-base")
WORK = ROOT / "benchmarks/target" / f"work-{MODEL.split('/')[-1]}"
CLASS_PATH = f"{ROOT}/benchmarks/target/classes:{ROOT}/cli/target/llano.jar"
JAVA = ["java", "-XX:+UseSerialGC", "-cp", CLASS_PATH]


@dataclass
class Run:
    """What one process wrote, and what it took."""

    outputs: list[str]
    seconds: float
    megabytes: float
    singles: list[float] = field(default_factory=list)


def process(command: list[str], whole: bool = False) -> Run:
    """Runs a command that prints JSON; or plain lines, which are timed with its start."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as child:
        assert child.stdout is not None
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds, megabytes = time.perf_counter() - began, usage.ru_maxrss / 1024
    if status != 0:
        sys.exit(f"Failed: {' '.join(command)}")
    if not printed.startswith('{"'):
        return Run(printed.split("\n")[:-1], seconds, megabytes)
    result = json.loads(printed)
    timed = seconds if whole else result["seconds"]
    return Run(result["outputs"], timed, megabytes, result["singles"])


def build() -> None:
    maven = ["mvn", "-B", "-q", "-Dquick", "-DskipTests", "-DskipTorch", "-pl", "cli,benchmarks"]
    subprocess.run([*maven, "-am", "package"], cwd=ROOT, check=True, stdout=sys.stderr)
    subprocess.run([ROOT / "llano", "model", "pull"], check=True, stdout=sys.stderr)
    subprocess.run([ROOT / "llano", "translate", "Hola."], check=True, stdout=sys.stderr)
    WORK.mkdir(exist_ok=True)


def base_model(precision: str, *features: str) -> Path:
    """Returns a model folder of the base model, with no adapter."""
    folder = WORK / "-".join([precision, *features]).lower()
    if not (folder / "manifest.json").exists():
        command = [*JAVA, "dev.llano.benchmarks.BaseModel", str(folder), precision, *features]
        (WORK / "checkpoint").write_text(subprocess.check_output(command, text=True).strip())
    return folder


def checkpoint() -> str:
    base_model("int8")
    return (WORK / "checkpoint").read_text()


def tokenizer() -> sentencepiece.SentencePieceProcessor:
    return sentencepiece.SentencePieceProcessor(model_file=f"{checkpoint()}/spiece.model")


def write_lines(name: str, lines: list[str]) -> str:
    (WORK / name).write_text("".join(line + "\n" for line in lines), "utf-8")
    return str(WORK / name)


def folded(lines: list[str]) -> list[str]:
    """Replaces the characters that T5 lacks, so that every system gets the same ids."""
    pieces = tokenizer()

    def plain(character: str) -> str:
        forms = (character, unicodedata.normalize("NFD", character)[0], "")
        return next(form for form in forms if pieces.unk_id() not in pieces.encode(form))

    return [" ".join("".join(map(plain, line)).split()) for line in lines]


def engine(precision: str, lines: list[str], threads: int, beam: int, singles: int = 0) -> Run:
    arguments = [base_model(precision), write_lines("in.txt", lines), threads, beam, singles]
    return process([*JAVA, "dev.llano.benchmarks.EngineRun", *map(str, arguments)])


def command(lines: list[str], *options: str) -> Run:
    source = write_lines("in.txt", lines)
    return process([str(ROOT / "llano"), "translate", "--lines", "--input", source, *options])


def peer(name: str, lines: list[str], *options: str) -> Run:
    """With `--cold`, the time is that of the whole process."""
    model = checkpoint()
    if name != "transformers":
        model = str(WORK / name)
        if not Path(model).exists():
            converter = [sys.executable, "-m", "ctranslate2.converters.transformers"]
            precision = name.removeprefix("ctranslate2-")
            settings = ["--model", checkpoint(), "--quantization", precision]
            subprocess.run([*converter, *settings, "--output_dir", model], check=True)
    files = [model, f"{checkpoint()}/spiece.model", write_lines("in.txt", lines)]
    script = [sys.executable, str(ROOT / "benchmarks/peer.py")]
    return process([*script, name, *files, *options], whole="--cold" in options)
