# Sourced by the other scripts: makes .venv from pinned versions, and installs what the system lacks.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/.venv/bin

# Installs those of the Debian packages given that are missing. Other systems are left alone.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing system packages with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    echo "Could not install them; carrying on without." >&2
}

# Installs a file of pinned versions, unless that very file has been installed already.
need_requirements() {
  cmp -s "$root/$1" "$root/.venv/$1" && return 0
  echo "Installing the versions in $1 into .venv" >&2
  "$bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/$1"
  cp "$root/$1" "$root/.venv/$1"
}

# Installs the versions in package-lock.json, unless that very file has been installed already.
need_node_modules() {
  command -v npm >/dev/null || need_packages npm
  cmp -s "$root/package-lock.json" "$root/node_modules/installed-lock.json" && return 0
  echo "Installing the versions in package-lock.json into node_modules" >&2
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error)
  cp "$root/package-lock.json" "$root/node_modules/installed-lock.json"
}

need_packages libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
if [[ ! -x $bin/pip ]]; then
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  python3 -m venv "$root/.venv"
fi
need_requirements requirements.txt
if ! cmp -s "$root/pyproject.toml" "$root/.venv/pyproject.toml"; then
  "$bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --editable "$root"
  cp "$root/pyproject.toml" "$root/.venv/"
fi
