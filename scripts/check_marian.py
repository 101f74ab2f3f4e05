"""Compares Llano's Marian import with Transformers, on checkpoints that have random weights.

The model has the size of Helsinki-NLP/opus-mt-es-en, and is saved in every file format that Llano
reads. Token ids must be equal, log-probabilities within 1e-4, and beam search must give the same
ids. With --fixtures, writes the small checkpoint that the unit tests use instead.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import sentencepiece
import torch
import transformers

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "inference/src/test/resources/dev/llano/inference/internal/marian"
PAIRS = 12
MAX_LENGTH = 24
END = 0
UNKNOWN = 1


def random_model(vocabulary: int, width: int, layers: int, heads: int, hidden: int) -> Any:
    """Biases and norms are random too, and the end token is likely enough to be reached."""
    torch.manual_seed(1)
    pad = vocabulary - 1
    sizes = {"layers": layers, "attention_heads": heads, "ffn_dim": hidden}
    settings: dict[str, Any] = {
        f"{side}_{key}": size for side in ("encoder", "decoder") for key, size in sizes.items()
    }
    config = transformers.MarianConfig(
        vocab_size=vocabulary,
        d_model=width,
        max_position_embeddings=512,
        activation_function="swish",
        scale_embedding=True,
        pad_token_id=pad,
        decoder_start_token_id=pad,
        eos_token_id=END,
        forced_eos_token_id=None,
        **settings,
    )
    model: Any = transformers.MarianMTModel(config)
    with torch.no_grad():
        for name, weight in model.named_parameters():
            if "layer_norm.weight" in name:
                weight.normal_(1, 0.1)
            elif "embed_positions" not in name:
                weight.normal_(0, width**-0.5 if weight.dim() == 2 else 0.02)
        model.final_logits_bias.normal_(0, 0.1)
        model.get_input_embeddings().weight[pad] = 0
    return model.eval()


def write_tokenizer(data: Path, folder: Path, size: int) -> None:
    pieces: set[str] = set()
    for side, language in (("source", "es"), ("target", "en")):
        with (folder / f"{side}.spm").open("wb") as file:
            sentencepiece.SentencePieceTrainer.train(
                input=data / f"test/newstest2012.{language}",
                model_writer=file,
                vocab_size=2000,
                num_threads=1,
                minloglevel=2,
            )
        cutter = sentencepiece.SentencePieceProcessor(model_file=str(folder / f"{side}.spm"))
        pieces.update(cutter.id_to_piece(i) for i in range(3, cutter.get_piece_size()))
    filler = [f"▁filler{i}" for i in range(size - len(pieces) - 3)]
    vocabulary = ["</s>", "<unk>", *sorted(pieces), *filler, "<pad>"]
    (folder / "vocab.json").write_text(json.dumps({p: i for i, p in enumerate(vocabulary)}))


def saved_forms(model: Any, work: Path) -> Iterator[Path]:
    for form in ("safetensors", "shards", "zip-bin", "legacy-bin"):
        folder = work / form
        if form.endswith("bin"):
            model.config.save_pretrained(folder)
            torch.save(
                model.state_dict(),
                folder / "pytorch_model.bin",
                _use_new_zipfile_serialization=form == "zip-bin",
            )
        else:
            model.save_pretrained(folder, max_shard_size="150MB" if form == "shards" else "5GB")
        yield folder


def mask_pad(model: Any) -> None:
    """Marian has no pad token, so Llano masks it before the softmax."""
    model.final_logits_bias[0, -1] = -torch.inf


def log_probabilities(model: Any, source: list[int], target: list[int]) -> Any:
    inputs = [model.config.decoder_start_token_id, *target[:-1]]
    output = model(input_ids=torch.tensor([source]), decoder_input_ids=torch.tensor([inputs]))
    return output.logits[0].log_softmax(-1)[:, :-1].numpy()


def beam(model: Any, source: list[int]) -> list[int]:
    ids = model.generate(
        torch.tensor([source]), num_beams=4, max_new_tokens=MAX_LENGTH, suppress_tokens=[UNKNOWN]
    )
    return [i for i in ids[0, 1:].tolist() if i != END]


def check(data: Path, work: Path) -> bool:
    subprocess.run(
        [ROOT / "llano", "--help"], check=True, stdout=subprocess.DEVNULL
    )  # Builds the jar.
    lines = [
        (data / f"test/newstest2012.{language}").read_text("utf-8").split("\n")[:PAIRS]
        for language in ("es", "en")
    ]
    pairs = list(zip(*lines, strict=True))
    (work / "pairs.tsv").write_text("".join(f"{es}\t{en}\n" for es, en in pairs), "utf-8")
    write_tokenizer(data, work, 65001)
    files = [work / name for name in ("source.spm", "target.spm", "vocab.json")]
    tokenizer: Any = transformers.MarianTokenizer(*map(str, files))
    model = random_model(65001, 512, 6, 8, 2048)
    model.final_logits_bias[0, END] += 3
    folders = list(saved_forms(model, work))
    mask_pad(model)

    expected = []
    rows = []
    for spanish, english in pairs:
        ids = tokenizer(spanish, text_target=english)
        source, target = ids["input_ids"], ids["labels"]
        expected.append({"source": source, "target": target, "beam": beam(model, source)})
        rows.append(log_probabilities(model, source, target))
    wanted = np.concatenate(rows)
    print("Lengths of Transformers' outputs:", [len(row["beam"]) for row in expected])

    passed = True
    for folder in folders:
        for file in files:
            shutil.copy(file, folder)
        java = ["java", "-Xmx512m", "-cp", str(ROOT / "cli/target/llano.jar")]
        subprocess.run([*java, ROOT / "scripts/MarianProbe.java", folder, work], check=True)
        actual = json.loads((work / "ids.json").read_text())
        same = {
            key: sum(a[key] == e[key] for a, e in zip(actual, expected, strict=True))
            for key in ("source", "target", "beam")
        }
        floats = np.fromfile(work / "floats", ">f4").reshape(len(wanted), -1)[:, :-1]
        error = float(np.abs(floats - wanted).max())
        print(f"{folder.name}: equal ids of {PAIRS} {same}; log-probabilities within {error:.1e}")
        passed &= error <= 1e-4 and set(same.values()) == {PAIRS}
        shutil.rmtree(work / "cache")
    return passed


def write_fixtures(work: Path) -> None:
    model = random_model(100, 8, 2, 2, 16)
    # A transposed view, to exercise strides.
    layer = model.model.encoder.layers[0].fc1
    layer.weight.data = layer.weight.data.t().contiguous().t()
    folders = {folder.name: folder for folder in saved_forms(model, work)}
    FIXTURES.mkdir(parents=True, exist_ok=True)
    for name in ("config.json", "model.safetensors"):
        shutil.copy(folders["safetensors"] / name, FIXTURES)
    for form in ("zip", "legacy"):
        shutil.copy(folders[f"{form}-bin"] / "pytorch_model.bin", FIXTURES / f"{form}.bin")
    mask_pad(model)
    source, target = [5, 17, 42, 8, 93, END], [61, 3, 29, END]
    rows = log_probabilities(model, source, target)
    totals = np.cumsum([rows[step, token] for step, token in enumerate(target)]).tolist()
    expected = {"source": source, "target": target, "logProbabilities": totals}
    (FIXTURES / "expected.json").write_text(json.dumps(expected) + "\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds test/newstest2012.*")
    parser.add_argument("--fixtures", action="store_true")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    transformers.logging.disable_progress_bar()
    with tempfile.TemporaryDirectory() as work, torch.no_grad():
        if arguments.fixtures:
            write_fixtures(Path(work))
            return 0
        return 0 if check(arguments.data, Path(work)) else 1


if __name__ == "__main__":
    sys.exit(main())
