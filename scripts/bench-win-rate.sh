#!/usr/bin/env bash
# Lets the solver play Classic Expert boards with each kind of first click, and prints its win rate.
#   scripts/bench-win-rate.sh [GAMES [SEED]]
set -euo pipefail
cd "$(dirname "$0")/.."

games=${1:-100000}
seed=${2:-1}

for first_click in safe opening; do
  result=$(cargo run --locked --quiet --profile tools --example mines -- \
    autoplay 30x16n99 "$first_click" "$games" "$seed")
  echo "$result" | LC_ALL=C awk -F/ -v click="$first_click" '{
    rate = $2 ? $1 / $2 : 0
    error = $2 ? sqrt(rate * (1 - rate) / $2) : 0
    printf "%-8s %s  %.2f %% (standard error %.2f)\n", click, $0, 100 * rate, 100 * error
  }'
done
