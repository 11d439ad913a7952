#!/usr/bin/env bash
# Sets up what is missing, then runs the tests. Options go to pytest.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
cd "$root"
. scripts/environment.sh

if ! command -v npm >/dev/null; then
  echo "The tests need Node.js 20 or later, with npm." >&2
  exit 2
fi
install_package "[dev]"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

if ! venv_python -c 'from tests.support.hosting import chromium_path; raise SystemExit(not chromium_path())'; then
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq && apt-get install -y -qq chromium
  elif venv_python -m playwright install chromium; then
    CHROMIUM=$(venv_python -c '
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)')
    export CHROMIUM
  fi
fi
venv_python -m scripts.message_types
npm test --silent -- --test-reporter=dot
# The tests start many Pythons, and where bytecode is not written each would compile the package again.
venv_python -m compileall -q generator
# Each core already has a process, and NumPy's threads would only fight over them.
export OPENBLAS_NUM_THREADS=1
venv_python -m pytest -n auto --maxprocesses 4 --dist worksteal "$@"
