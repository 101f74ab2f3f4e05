#!/usr/bin/env bash
# Fails if the public API of this checkout breaks that of an earlier commit.
set -euo pipefail
commit=${1:?Usage: scripts/compare_api.sh COMMIT}
cd "$(dirname "$0")/.."
earlier=$(mktemp -d)
trap 'rm -rf "$earlier"' EXIT

git archive "$commit" | tar -x -C "$earlier"
build=(mvn -B -q -Dquick -DskipTests -DskipTorch -pl training -am package)
(cd "$earlier" && "${build[@]}")
for module in readability bpe inference core training; do
  cp "$earlier/$module"/target/llano-"$module"-*[!s].jar "$earlier/llano-$module.jar"
done
"${build[@]}" -Dearlier="$earlier"
echo "The API is compatible with $commit"
