#!/usr/bin/env bash
# Makes sure that the browser tests find a Chromium: $CHROMIUM, the one on PATH, or Playwright's.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null; then
  exit 0
elif [ "$(id -u)" = 0 ] && [ "$(sed -n 's/^ID=//p' /etc/os-release 2>/dev/null)" = debian ]; then
  echo "Installing Debian's chromium (about a minute)"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core
else
  npx playwright install chromium
fi
