#!/usr/bin/env bash
# Builds the fuzzer and runs its targets in turn: run.sh [PROCESSOR_SECONDS_EACH [TARGET...]].
# SKILLWRIGHT_CORPUS may name a folder of real skills to start from as well.
cd "$(dirname "$0")/../.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

build=build-sanitizers
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(basename -s Target.cpp tests/fuzz/*Target.cpp | tr '[:upper:]' '[:lower:]')

if [ ! -f $build/build.ninja ]; then
    install_missing "${build_packages[@]}" clang-19 libclang-rt-19-dev llvm-19 mold procps python3
    provide_highlighter
    packaging/build-ggml.sh build/ggml
    packaging/build-model.sh build/model
    cmake --preset sanitizers
fi
cmake --build --preset sanitizers --target skillwright-fuzz
python3 tests/fuzz/seeds.py $build/seeds ${SKILLWRIGHT_CORPUS:+"$SKILLWRIGHT_CORPUS"}

# Recording the whole stack of each allocation takes longer than the engine's own work.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=2:quarantine_size_mb=32}
trap 'jobs -p | xargs -r kill' EXIT
for target in "${targets[@]}"; do
    mkdir -p "$build/inputs/$target" $build/findings
    # libFuzzer goes by the clock, which says little on a busy machine. So its time-out is long, and it is stopped here.
    SKILLWRIGHT_FUZZ_TARGET=$target $build/bin/skillwright-fuzz -max_len=2048 -timeout=120 -print_final_stats=1 \
        -dict=$build/seeds/words -artifact_prefix="$build/findings/$target-" \
        "$build/inputs/$target" "$build/seeds/$target" &
    while used=$(ps -o cputimes= $!) && sleep 1; do
        [ "$used" -lt "$seconds" ] || kill -USR1 $! 2>/dev/null || true
    done
    wait $!
done
