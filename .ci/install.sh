# shellcheck shell=bash
# Installers for the programs that the suites need. Each does nothing if its packages are there.

# debian PACKAGE...
debian() {
  local package missing=() sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# conda NAME PACKAGE...: installs from conda-forge into a folder of that name, and puts its programs on the PATH.
conda() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/yendor-ci/$1
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    command -v micromamba >/dev/null || {
      echo "These suites need micromamba on the PATH, to install: $*" >&2
      return 1
    }
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/.packages"
  fi
  PATH=$PATH:$prefix/bin
}
