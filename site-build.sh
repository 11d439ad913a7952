#!/usr/bin/env bash
# Sets up what is missing, then builds the site into site/. Options go to `fieldmanual build`.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
. "$root/scripts/environment.sh"

install_package ""
if [ "$PWD" = "$root" ]; then out=site; else out="$root/site"; fi
venv_python -m fieldmanual build --out "$out" "$@"
