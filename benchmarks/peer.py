"""Runs one of Llano's peers on lines of text, and prints JSON like EngineRun's.

It imports only the peer that is asked for, so that its start-up time and memory are its own.
"""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path

import sentencepiece

PROMPT = "translate Spanish to English: "
END = 1

Translate = Callable[[list[list[int]]], list[list[int]]]


def length_cap(sources: list[list[int]]) -> int:
    return 2 * max(map(len, sources)) + 10


def ctranslate2_model(args: argparse.Namespace, pieces: list[str]) -> Translate:
    import ctranslate2

    model = ctranslate2.Translator(
        args.model,
        compute_type=args.peer.removeprefix("ctranslate2-"),
        inter_threads=args.workers,
        intra_threads=args.threads,
    )
    ids = {piece: number for number, piece in enumerate(pieces)}

    def translate(sources: list[list[int]]) -> list[list[int]]:
        results = model.translate_batch(
            [[pieces[number] for number in source] for source in sources],
            beam_size=args.beam,
            max_batch_size=args.batch,
            max_decoding_length=length_cap(sources),
            disable_unk=True,
        )
        return [[ids[piece] for piece in r.hypotheses[0] if piece in ids] for r in results]

    return translate


def transformers_model(args: argparse.Namespace, pieces: list[str]) -> Translate:
    import torch
    import transformers

    torch.set_num_threads(args.threads)
    model = transformers.T5ForConditionalGeneration.from_pretrained(args.model).eval()
    banned = [0, 2, *range(len(pieces), model.config.vocab_size)]

    def translate(sources: list[list[int]]) -> list[list[int]]:
        outputs: dict[int, list[int]] = {}
        order = sorted(range(len(sources)), key=lambda i: len(sources[i]))
        for first in range(0, len(order), args.batch):
            batch = order[first : first + args.batch]
            ids = torch.nn.utils.rnn.pad_sequence(
                [torch.tensor(sources[i]) for i in batch], batch_first=True
            )
            rows = model.generate(
                ids,
                attention_mask=ids != 0,
                num_beams=args.beam,
                max_new_tokens=length_cap([sources[i] for i in batch]),
                suppress_tokens=banned,
            )
            for i, row in zip(batch, rows.tolist(), strict=True):
                outputs[i] = [number for number in row if number > END]
        return [outputs[i] for i in range(len(sources))]

    return translate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=["ctranslate2-int8", "ctranslate2-float32", "transformers"])
    parser.add_argument("model")
    parser.add_argument("tokenizer")
    parser.add_argument("lines", type=Path)
    parser.add_argument("--workers", type=int, default=1, help="batches that run at once")
    parser.add_argument("--threads", type=int, default=1, help="for each batch")
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--beam", type=int, default=4)
    parser.add_argument("--singles", type=int, default=0)
    parser.add_argument("--cold", action="store_true", help="do not warm up")
    args = parser.parse_args()

    tokenizer = sentencepiece.SentencePieceProcessor(model_file=args.tokenizer)
    pieces = [tokenizer.id_to_piece(number) for number in range(tokenizer.get_piece_size())]
    load = transformers_model if args.peer == "transformers" else ctranslate2_model
    translate = load(args, pieces)
    lines = args.lines.read_text("utf-8").splitlines()

    def timed(texts: list[str]) -> tuple[list[str], float]:
        began = time.perf_counter()
        outputs = translate([[*tokenizer.encode(PROMPT + text), END] for text in texts])
        return [tokenizer.decode(ids) for ids in outputs], time.perf_counter() - began

    if not args.cold:
        timed(lines[:1])
    outputs, seconds = timed(lines)
    singles = [timed([line])[1] for line in lines[: args.singles]]
    print(json.dumps({"outputs": outputs, "seconds": seconds, "singles": singles}))


if __name__ == "__main__":
    main()
