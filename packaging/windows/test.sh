#!/usr/bin/env bash
# Builds everything for Windows and runs all tests under Wine, with no display. Arguments go to ctest.
# shellcheck source=packaging/windows/common.sh
source "$(dirname "$0")/common.sh"

# shellcheck disable=SC2119 # With no target, it builds everything.
build_for_windows
install_missing python3 openssl
start_wine
coproc front { exec python3 "$root/tests/support/tls_front.py"; }
read -r SKILLWRIGHT_TLS_FRONT <&"${front[0]}"
export SKILLWRIGHT_TLS_FRONT
# Wine drops a variable that starts with QT_, unless WINE stands before that.
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/liberation
ctest --test-dir "$kept/build" --output-on-failure --parallel "$(nproc)" "$@"
