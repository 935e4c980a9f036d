#!/usr/bin/env bash
# Times the Minesweeper engine beside its peers and prints the ratios. Cargo fetches ms_toollib.
# sgt-mines is $SGT_MINES or the installed one; else it is installed from Debian's sgt-puzzles.
set -euo pipefail
cd "$(dirname "$0")/.."

find_peer() {
  PATH=$PATH:/usr/games command -v "${SGT_MINES:-sgt-mines}"
}

if ! find_peer >/dev/null && [ -z "${SGT_MINES:-}" ] && command -v apt-get >/dev/null; then
  echo "Installing sgt-puzzles (about a minute)"
  as_root="env"
  [ "$(id -u)" = 0 ] || as_root="sudo"
  "$as_root" apt-get update -qq
  "$as_root" DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends sgt-puzzles
fi

if ! peer=$(find_peer); then
  echo "Cannot find ${SGT_MINES:-sgt-mines}. Install Simon Tatham's Portable Puzzle Collection" >&2
  echo "and set SGT_MINES to its command-line program for Mines." >&2
  exit 1
fi

SGT_MINES=$peer cargo bench --locked --quiet --profile tools --features peers --bench engine
