#!/usr/bin/env bash
# Installs what is missing, builds everything and runs all tests, with no display. Arguments go to ctest.
# shellcheck source=packaging/macos/common.sh
source "$(dirname "$0")/common.sh"

# shellcheck disable=SC2119 # With no target, it builds everything.
build
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "$@"
