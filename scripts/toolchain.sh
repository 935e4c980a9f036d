#!/usr/bin/env bash
# Runs a command with the pinned tools on its PATH, and installs those that are missing first.
#   scripts/toolchain.sh [--linters] COMMAND...
# The tools come from conda-forge where micromamba is installed, and otherwise from rustup and
# their own releases. DENKPAUSE_RELEASES names a mirror of those.
set -euo pipefail
cd "$(dirname "$0")/.."

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
ACTIONLINT=1.7.12
SHELLCHECK=0.11.0
WASM_BINDGEN=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
RELEASES=${DENKPAUSE_RELEASES:-https://github.com}

case $(uname -s) in
  Darwin) cache=$HOME/Library/Caches ;;
  *) cache=$HOME/.cache ;;
esac
cache=${XDG_CACHE_HOME:-$cache}/denkpause

# provide NAME WHAT_AND_HOW_LONG INSTALLER ARGUMENT...: the installer gets its folder first.
# A marker is written last, so that an interrupted installation is done again.
provide() {
  local folder=$cache/$1 what=$2 installer=$3
  shift 3
  if [ ! -e "$folder/.complete" ]; then
    echo "Installing $what into $folder" >&2
    rm -rf "$folder"
    mkdir -p "$cache"
    "$installer" "$folder" "$@" >&2
    touch "$folder/.complete"
  fi
  PATH=$folder/bin:$PATH
}

from_conda() {
  local folder=$1
  shift
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
}

from_cargo() {
  local folder=$1
  shift
  cargo install --locked --root "$folder" "$@"
}

download() {
  curl --fail --location --silent --show-error "$@"
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi
}

# from_release FOLDER REPOSITORY TAG/ARCHIVE PROGRAM [CHECKSUM]
# CHECKSUM is the archive's SHA-256, or the ending of the file in which the release publishes that.
from_release() {
  local folder=$1 address=$RELEASES/$2/releases/download/$3 program=$4 expected=${5:-} found
  mkdir -p "$folder/bin" "$folder/unpacked"
  download --output "$folder/archive" "$address"
  if [ $# = 5 ]; then
    case $expected in .*) expected=$(download "$address$expected") ;; esac
    found=$(sha256 <"$folder/archive")
    if [ "${found%% *}" != "${expected%% *}" ]; then
      echo "$address has the checksum ${found%% *}, and should have ${expected%% *}." >&2
      exit 1
    fi
  fi
  tar -xf "$folder/archive" -C "$folder/unpacked"
  ln -s "$(find "$folder/unpacked" -type f -name "$program")" "$folder/bin/$program"
}

with_conda() {
  provide "conda-$RUST" "Rust $RUST, Trunk and binaryen (about a minute)" from_conda \
    "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "rust-src=$RUST" \
    "trunk=$TRUNK" "binaryen=$BINARYEN"
  provide "wasm-bindgen-$WASM_BINDGEN" "wasm-bindgen (compiled once, about three minutes)" \
    from_cargo "wasm-bindgen-cli@$WASM_BINDGEN" --bin wasm-bindgen
  if $linters; then
    provide "linters-$ACTIONLINT-$SHELLCHECK" "actionlint and ShellCheck" from_conda \
      "actionlint=$ACTIONLINT" "shellcheck=$SHELLCHECK"
  fi
}

with_rustup() {
  local system cpu binaryen_system go_cpu target trunk_sha256
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  cpu=$(uname -m)
  binaryen_system=${system/darwin/macos}
  go_cpu=${cpu/x86_64/amd64}
  target=${cpu/arm64/aarch64}-${system/darwin/apple-darwin}
  target=${target/linux/unknown-linux-gnu}
  # These change with TRUNK.
  case $target in
    x86_64-unknown-linux-gnu) trunk_sha256=f2b4680cd239693a646a2795e4633c625328d7b2a044fbe749fa3a2fe9e7036b ;;
    aarch64-unknown-linux-gnu) trunk_sha256=b1d8e60e454f7fc182d9a4d95d1506ffbae947d8ba90f8f6f02da93b60f980f9 ;;
    x86_64-apple-darwin) trunk_sha256=f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95 ;;
    aarch64-apple-darwin) trunk_sha256=764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e ;;
    *)
      echo "Denkpause builds on Linux and macOS with x86-64 or ARM64, and this is $system with $cpu." >&2
      exit 1
      ;;
  esac
  if ! rustup toolchain list | grep "^$RUST-" >/dev/null ||
    [ "$(rustup component list --installed --toolchain "$RUST" |
      grep -Ec '^(clippy|rustfmt|rust-src|rust-std-wasm32-unknown-unknown)')" != 4 ]; then
    echo "Installing Rust $RUST with the wasm32 target through rustup (about a minute)" >&2
    rustup toolchain install "$RUST" --no-self-update --profile minimal \
      --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown >&2
  fi
  export RUSTUP_TOOLCHAIN=$RUST
  provide "trunk-$TRUNK" "Trunk" from_release trunk-rs/trunk \
    "v$TRUNK/trunk-$target.tar.gz" trunk "$trunk_sha256"
  provide "wasm-bindgen-$WASM_BINDGEN" "wasm-bindgen" from_release wasm-bindgen/wasm-bindgen \
    "$WASM_BINDGEN/wasm-bindgen-$WASM_BINDGEN-${target/gnu/musl}.tar.gz" wasm-bindgen .sha256sum
  provide "binaryen-$BINARYEN" "binaryen" from_release WebAssembly/binaryen \
    "version_$BINARYEN/binaryen-version_$BINARYEN-$cpu-$binaryen_system.tar.gz" wasm-opt .sha256
  if $linters; then
    provide "actionlint-$ACTIONLINT" "actionlint" from_release rhysd/actionlint \
      "v$ACTIONLINT/actionlint_${ACTIONLINT}_${system}_${go_cpu/aarch64/arm64}.tar.gz" actionlint
    provide "shellcheck-$SHELLCHECK" "ShellCheck" from_release koalaman/shellcheck \
      "v$SHELLCHECK/shellcheck-v$SHELLCHECK.$system.${cpu/arm64/aarch64}.tar.xz" shellcheck
  fi
}

linters=false
if [ "${1:-}" = --linters ]; then
  linters=true
  shift
fi

if command -v micromamba >/dev/null; then
  with_conda
elif command -v rustup >/dev/null; then
  with_rustup
else
  echo "Denkpause needs rustup to fetch its compiler. Get it from https://rustup.rs and try again." >&2
  exit 1
fi

export PATH
exec "$@"
