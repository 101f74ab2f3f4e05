#!/usr/bin/env bash
# Uses Llano as others would: from a fresh clone, and from a Maven project outside the checkout that
# depends on llano-core alone and packs a model into its jar. Run `mvn install` first.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
sentence="El perro duerme en la cocina."

git clone -q "$root" "$work/clone"
"$work/clone/llano" translate --level simple "$sentence" | grep 'dog.*kitchen'

"$work/clone/llano" model export "$work/model"
cp -r "$root/examples" "$work/outside"
(cd "$work/outside/packed" && mvn -B -q package -Dmodel="$work/model")
rm -r "$work/model"
LLANO_CACHE=$work/cache HF_HUB_OFFLINE=1 java -jar "$work/outside/packed/target/packed.jar" "$sentence" \
  2>"$work/errors" | grep 'dog.*kitchen'
if [ -s "$work/errors" ]; then
  echo "The library printed:" && cat "$work/errors" && exit 1
fi
