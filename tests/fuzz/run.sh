#!/usr/bin/env bash
# Builds the fuzzer and runs its targets in turn: run.sh [SECONDS_EACH [TARGET...]].
# SKILLWRIGHT_CORPUS may name a folder of real skills to start from as well.
cd "$(dirname "$0")/../.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(header edit markdown document readers meaning config staging sources logs replies)

if [ ! -f build-fuzz/build.ninja ]; then
    install_missing "${build_packages[@]}" clang-19 libclang-rt-19-dev llvm-19 python3
    provide_highlighter
    packaging/build-ggml.sh build/ggml
    packaging/build-model.sh build/model
    cmake --preset fuzz
fi
cmake --build --preset fuzz
python3 tests/fuzz/seeds.py build-fuzz/seeds ${SKILLWRIGHT_CORPUS:+"$SKILLWRIGHT_CORPUS"}

# Recording the whole stack of each allocation takes longer than the engine's own work.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=2:quarantine_size_mb=32}
for target in "${targets[@]}"; do
    mkdir -p "build-fuzz/inputs/$target" build-fuzz/findings
    SKILLWRIGHT_FUZZ_TARGET=$target build-fuzz/bin/skillwright-fuzz -max_total_time="$seconds" -max_len=2048 \
        -timeout=10 -dict=build-fuzz/seeds/words -artifact_prefix="build-fuzz/findings/$target-" \
        "build-fuzz/inputs/$target" "build-fuzz/seeds/$target"
done
