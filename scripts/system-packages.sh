#!/usr/bin/env bash
# Installs the real programs and manuals that the tests and benchmarks run against.
set -euo pipefail

packages=(chromium fonts-dejavu-core xvfb xauth redis-server searx python3-doc python3-django postgresql-doc-15 sqlite3-doc openssl libnss3-tools procps)

missing=()
for package in "${packages[@]}"; do
  [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done
[ ${#missing[@]} -eq 0 ] && exit

as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo --non-interactive)
if command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null; then
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "${missing[@]}" >/dev/null && exit
fi
echo "These Debian 12 packages could not be installed, and the tests that use them will fail: ${missing[*]}"
[ -z "${CI:-}" ]
