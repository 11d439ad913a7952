# Sourced by site-build.sh and run-tests.sh, which set $root.

venv_python() {
  if [ -e "$root/.venv/Scripts/python.exe" ]; then
    "$root/.venv/Scripts/python.exe" "$@"
  else
    "$root/.venv/bin/python" "$@"
  fi
}

make_venv() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$python" -m venv "$root/.venv"
      return
    fi
  done
  echo "Field Manual needs Python 3.11 or later, and none was found." >&2
  exit 2
}

# Installs the package into .venv, with the extras in $1, unless that is already done.
install_package() {
  venv_python -m pip --version >/dev/null 2>&1 || make_venv
  local stamp="$root/.venv/installed$1" wanted
  wanted="$root $(cksum <"$root/pyproject.toml")"
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing Python packages into .venv; this takes a minute the first time." >&2
    (cd "$root" && venv_python -m pip install --quiet --disable-pip-version-check --editable ".$1")
    echo "$wanted" >"$stamp"
  fi
}
