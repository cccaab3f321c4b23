# shellcheck shell=bash
# Sourced by the other scripts: moves to the checkout's root and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(g++ cmake ninja-build libglm-dev libtomlplusplus-dev nlohmann-json3-dev
  libtinygltf-dev libmeshoptimizer-dev
  qt6-base-dev libqt6opengl6-dev qt6-declarative-dev qt6-qpa-plugins libegl-dev libgl-dev
  qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
  qml6-module-qtquick-controls qml6-module-qtquick-layouts qml6-module-qtquick-templates
  qml6-module-qtquick-window
  libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core)

need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. You need the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "sudo is missing. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "== Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "${missing[@]}"
}

# configure [CMAKE OPTIONS]: prepares build/, keeping the preset that it was first made with.
configure() {
  need_packages "${build_packages[@]}"
  if [[ -f build/build.ninja ]]; then
    cmake --log-level=WARNING -S . -B build "$@"
  else
    cmake --log-level=WARNING --preset release "$@"
  fi
}

# build_arena: builds build/bin/arena_app, without needing the test libraries.
build_arena() {
  if [[ -f build/build.ninja ]]; then configure; else configure -DSOI_BUILD_TESTS=OFF; fi
  echo "== Building"
  cmake --build build --target arena_app
}
