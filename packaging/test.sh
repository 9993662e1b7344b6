#!/usr/bin/env bash
# Installs what is missing, builds everything and runs all tests, with no display. Arguments go to ctest.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

# The tests hold what Skillwright writes against a second YAML reader, and make a certificate for their own server.
build_packages+=(python3-yaml openssl)
# shellcheck disable=SC2119 # With no target, it builds everything.
build
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "$@"
