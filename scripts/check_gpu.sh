#!/usr/bin/env bash
# Checks a GPU's outputs against the CPU's, and prints the speed of both. With "cpu" in place of
# "cuda", the CPU stands in for the GPU, and ONNX Runtime's CUDA build is not fetched.
set -euo pipefail
lines=$(realpath "${1:?Usage: scripts/check_gpu.sh SENTENCES.txt [fp16|fp32] [cuda|cpu]}")
device=${3:-cuda} profiles=jmh
[ "$device" = cpu ] || profiles=gpu,jmh
cd "$(dirname "$0")/.."
rm -rf benchmarks/target/dependency
mvn -B -q -Dquick -DskipTests -P$profiles -pl benchmarks -am package
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp 'benchmarks/target/classes:benchmarks/target/dependency/*' \
  dev.llano.benchmarks.DeviceCheck "$device" "${2:-fp16}" "$lines"
