#!/usr/bin/env bash
# Trains a shipped adapter from nothing, in three stages. Run it again to go on after a break.
#   scripts/rebuild_adapter.sh base|large CORPUS_FOLDER [WORK_FOLDER]
set -euo pipefail
if [ $# -lt 2 ] || [[ $1 != base && $1 != large ]]; then
  echo "Usage: $0 base|large CORPUS_FOLDER [WORK_FOLDER]" >&2
  exit 2
fi
root=$(realpath "$(dirname "$0")/..")
work=${3:-$1-model}
mkdir -p "$work"

for stage in 1 2 3; do
  [ ! -f "$work/stage-$stage.done" ] || continue
  {
    echo "base: '${root//\'/\'\'}/configs/adapter-$stage.yaml'"
    echo "adapter.model: google/flan-t5-$1"
    [ "$stage" = 1 ] || echo "start.from: stage-$((stage - 1))"
  } >"$work/stage-$stage.yaml"
  "$root/llano" train "$work/stage-$stage.yaml" --corpus "$2" --output "$work/stage-$stage" --resume
  touch "$work/stage-$stage.done"
done
echo "The adapter is $work/stage-3/adapter.safetensors"
