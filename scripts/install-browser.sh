#!/usr/bin/env bash
# Makes sure that the browser tests find a Chromium ($CHROMIUM, the one on PATH, or Playwright's)
# and, on Linux, the one font that tests/browser/fonts.conf offers it.
set -euo pipefail
cd "$(dirname "$0")/.."

can_install() {
  [ "$(id -u)" = 0 ] && [ "$(sed -n 's/^ID=//p' /etc/os-release 2>/dev/null)" = debian ]
}

install_packages() {
  echo "Installing Debian's $*"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

has_font() {
  [ -n "$(FONTCONFIG_FILE="$PWD/tests/browser/fonts.conf" fc-list 2>/dev/null)" ]
}

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  if can_install; then
    install_packages chromium
  else
    npx playwright install chromium
  fi
fi

if [ "$(uname)" = Linux ] && ! has_font; then
  if can_install; then
    install_packages fontconfig fonts-dejavu-core
  else
    echo "The browser tests need fontconfig and the DejaVu fonts (Debian and Ubuntu: fonts-dejavu-core)." >&2
    exit 1
  fi
fi
