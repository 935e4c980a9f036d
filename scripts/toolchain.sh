#!/usr/bin/env bash
# Runs a command with the pinned tools on its PATH, and installs those that are missing first.
#   scripts/toolchain.sh [--linters] COMMAND...
# The tools come from conda-forge where micromamba is installed, and otherwise through rustup.
set -euo pipefail
cd "$(dirname "$0")/.."

RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
ACTIONLINT=1.7.12
SHELLCHECK=0.11.0
WASM_BINDGEN=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)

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

# from_github FOLDER REPOSITORY TAG/ARCHIVE PROGRAM
from_github() {
  mkdir -p "$1/bin" "$1/unpacked"
  curl --fail --location --silent --show-error --output "$1/archive" \
    "https://github.com/$2/releases/download/$3"
  tar -xf "$1/archive" -C "$1/unpacked"
  ln -s "$(find "$1/unpacked" -type f -name "$4")" "$1/bin/$4"
}

with_conda() {
  provide "conda-$RUST" "Rust $RUST, Trunk and binaryen (about a minute)" from_conda \
    "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "rust-src=$RUST" \
    "trunk=$TRUNK" "binaryen=$BINARYEN"
  if $linters; then
    provide "linters-$ACTIONLINT-$SHELLCHECK" "actionlint and ShellCheck" from_conda \
      "actionlint=$ACTIONLINT" "shellcheck=$SHELLCHECK"
  fi
}

with_rustup() {
  local system cpu binaryen_system go_cpu
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  cpu=$(uname -m)
  binaryen_system=${system/darwin/macos}
  go_cpu=${cpu/x86_64/amd64}
  if ! rustup toolchain list | grep "^$RUST-" >/dev/null ||
    [ "$(rustup component list --installed --toolchain "$RUST" |
      grep -Ec '^(clippy|rustfmt|rust-src|rust-std-wasm32-unknown-unknown)')" != 4 ]; then
    echo "Installing Rust $RUST with the wasm32 target through rustup (about a minute)" >&2
    rustup toolchain install "$RUST" --no-self-update --profile minimal \
      --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown >&2
  fi
  export RUSTUP_TOOLCHAIN=$RUST
  provide "trunk-$TRUNK" "Trunk (compiled once, about five minutes)" from_cargo "trunk@$TRUNK"
  provide "binaryen-$BINARYEN" "binaryen" from_github WebAssembly/binaryen \
    "version_$BINARYEN/binaryen-version_$BINARYEN-$cpu-$binaryen_system.tar.gz" wasm-opt
  if $linters; then
    provide "actionlint-$ACTIONLINT" "actionlint" from_github rhysd/actionlint \
      "v$ACTIONLINT/actionlint_${ACTIONLINT}_${system}_${go_cpu/aarch64/arm64}.tar.gz" actionlint
    provide "shellcheck-$SHELLCHECK" "ShellCheck" from_github koalaman/shellcheck \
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
provide "wasm-bindgen-$WASM_BINDGEN" "wasm-bindgen (compiled once, about three minutes)" \
  from_cargo "wasm-bindgen-cli@$WASM_BINDGEN" --bin wasm-bindgen

export PATH
exec "$@"
