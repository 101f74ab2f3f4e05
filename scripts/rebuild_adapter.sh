#!/usr/bin/env bash
# Trains a shipped adapter from nothing, in stages. Run it again to go on after a break.
#   scripts/rebuild_adapter.sh base|large DATA_FOLDER [WORK_FOLDER]
# DATA_FOLDER holds the public corpora in train/, and wikisplit.tsv.gz and onestop-adv-ele.tsv.gz in
# simplify/.
set -euo pipefail
if [ $# -lt 2 ] || [[ $1 != base && $1 != large ]]; then
  echo "Usage: $0 base|large DATA_FOLDER [WORK_FOLDER]" >&2
  exit 2
fi
root=$(realpath "$(dirname "$0")/..")
data=$(realpath "$2")
work=${3:-$1-model}
mkdir -p "$work"

quoted() { echo "'${1//\'/\'\'}'"; }

# The base model learns to proofread poorly, and the lesson costs it translations.
if [ "$1" = large ]; then last=12; else last=10; fi

for stage in $(seq "$last"); do
  [ ! -f "$work/stage-$stage.done" ] || continue
  {
    echo "base: $(quoted "$root/configs/adapter-$stage.yaml")"
    echo "adapter.model: google/flan-t5-$1"
    [ "$stage" = 1 ] || echo "start.from: stage-$((stage - 1))"
    if [ "$stage" = 4 ]; then
      echo "data.rewrites:"
      for file in "$root"/corpus/{levels/{news,official,science}.tsv,everyday} \
        "$data"/simplify/{wikisplit,onestop-adv-ele}.tsv.gz; do
        echo "  - $(quoted "$file")"
      done
    fi
  } >"$work/stage-$stage.yaml"
  "$root/llano" train "$work/stage-$stage.yaml" --corpus "$data/train" --output "$work/stage-$stage" --resume
  touch "$work/stage-$stage.done"
done
echo "The adapter is $work/stage-$last/adapter.safetensors"
