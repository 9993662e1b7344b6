#!/usr/bin/env bash
# Fetches the embedding model, checks it, and converts it into FOLDER/embedding-model.gguf, with its licence.
# SKILLWRIGHT_MODEL_SOURCE may name a folder with the files in model/SHA256SUMS, to stand in for the hub.
set -euo pipefail

name=ibm-granite/granite-embedding-97m-multilingual-r2
revision=d0638e6c9b1f30388df3fd3187951b547c422883

folder=$(realpath --canonicalize-missing "${1:?usage: build-model.sh FOLDER}")
recipe=$(cd "$(dirname "$0")/model" && pwd)
# The stamp is written last, so it also marks a finished conversion.
stamp=$(cat "$recipe"/{SHA256SUMS,NOTICE,convert.py} | sha256sum)
[ "$(cat "$folder/stamp" 2>/dev/null)" != "$stamp" ] || [ ! -f "$folder/embedding-model.gguf" ] || exit 0

mkdir -p "$folder"
# Not in /tmp, which may be small.
work=$(mktemp --directory --tmpdir="$folder" work.XXXXXX)
trap 'rm -rf "$work"' EXIT

retry() {
    "$@" || { sleep 5 && "$@"; } || { sleep 30 && "$@"; }
}

echo "Preparing the embedding model; this takes about a minute, once."
python3 -m venv "$work/venv"
retry "$work/venv/bin/pip" install --quiet --disable-pip-version-check --no-compile \
    --requirement "$recipe/requirements.txt"

source_folder=${SKILLWRIGHT_MODEL_SOURCE:-$work/download}
if [ -z "${SKILLWRIGHT_MODEL_SOURCE:-}" ]; then
    mapfile -t files < <(awk '{print $2}' "$recipe/SHA256SUMS")
    HF_HUB_DISABLE_TELEMETRY=1 HF_HUB_DISABLE_PROGRESS_BARS=1 retry "$work/venv/bin/hf" download "$name" "${files[@]}" \
        --revision "$revision" --local-dir "$source_folder" >/dev/null
fi
(cd "$source_folder" && sha256sum --check --quiet "$recipe/SHA256SUMS")

"$work/venv/bin/python" "$recipe/convert.py" "$source_folder" "$work/embedding-model.gguf"
mv "$work/embedding-model.gguf" "$folder"
cat "$recipe/NOTICE" "$source_folder/LICENSE" >"$folder/copyright"
echo "$stamp" >"$folder/stamp"
