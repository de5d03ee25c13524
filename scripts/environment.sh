# Sourced by the other scripts: sets $root and $bin, and installs what they need.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/.venv/bin
# Modules are compiled when first used, and each of the tests' many servers would do it again.
unset PYTHONDONTWRITEBYTECODE

fail() {
  echo "$*" >&2
  exit 1
}

find_python() {
  local candidate
  for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  fail "Upcard needs Python 3.11 or later. Install it, or name yours with PYTHON=/path/to/python."
}

# need_debian PACKAGE: install it where we may, else say exactly what to install.
need_debian() {
  local as_root=()
  if [ "$(id -u)" != 0 ]; then as_root=(sudo -n); fi
  if ! command -v apt-get >/dev/null || ! ${as_root[@]+"${as_root[@]}"} true 2>/dev/null; then
    fail "$1 is missing. Install it (Debian: sudo apt-get install $1) and run this again."
  fi
  echo "Installing $1..." >&2
  local apt=(${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ -n "${apt_is_updated:-}" ] || "${apt[@]}" update >&2
  apt_is_updated=yes
  "${apt[@]}" install -y --no-install-recommends "$1" >/dev/null
}

# need_program PROGRAM [PACKAGE]
need_program() {
  command -v "$1" >/dev/null || need_debian "${2:-$1}"
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || command -v chromium chromium-browser >/dev/null ||
    need_program chromium-headless-shell
}

# need_conda PROGRAM: for what Debian lacks. It goes in .venv, from conda-forge.
need_conda() {
  local prefix=$root/.venv/conda/$1
  command -v "$1" >/dev/null && return
  if [ ! -x "$prefix/bin/$1" ]; then
    conda_create "$prefix" "$1"
  fi
  PATH=$PATH:$prefix/bin
}

# conda_create PREFIX PACKAGE
conda_create() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "$2 is missing. Install it, or micromamba to fetch it, and run this again."
  echo "Installing $2..." >&2
  "$conda" create --yes --quiet --override-channels -c conda-forge --prefix "$1" "$2" >&2
}

# Wine, and a Python for Windows. Later Pythons need more than Debian 12's Wine has.
need_windows_python() {
  local prefix=$root/.venv/conda/windows-python
  need_program wine
  [ -f "$prefix/python.exe" ] || CONDA_SUBDIR=win-64 conda_create "$prefix" python=3.11
  # Packages for any system are put in lib, which Wine would take for the library in Lib.
  rm -rf "$prefix/lib"
}

# need_python serve|dev: make .venv and install that list of pinned packages, once for each change.
need_python() {
  local pins=$root/scripts/requirements/$1.txt stamp=$root/.venv/installed-$1 wanted python
  wanted="$root $(cat "$pins" "$root/pyproject.toml" | cksum)"
  if [ -x "$bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then return; fi

  echo "Setting up Python packages in .venv..." >&2
  if ! "$bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
    "$python" -m venv --clear "$root/.venv"
  fi
  local install=("$bin/python" -m pip install -qq --disable-pip-version-check --no-deps --no-compile)
  "${install[@]}" -r "$pins"
  "${install[@]}" -e "$root"
  echo "$wanted" >"$stamp"
}

need_client_tools() {
  local tools=$root/scripts/client-tools wanted
  need_program node nodejs
  wanted=$(cksum <"$tools/package-lock.json")
  if [ "$(cat "$tools/node_modules/.installed" 2>/dev/null)" = "$wanted" ]; then return; fi
  need_program npm
  npm ci --prefix "$tools" --no-audit --no-fund --loglevel=error
  echo "$wanted" >"$tools/node_modules/.installed"
}
