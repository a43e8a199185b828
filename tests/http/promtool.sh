#!/usr/bin/env bash
# promtool.sh MAZED: Prometheus's own linter accepts /metrics.
set -euo pipefail

mazed=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
coproc server { exec "$mazed" --port 0; }
pid=$!
trap 'kill "$pid"; rm -rf "$work"' EXIT
read -r line <&"${server[0]}"
url=${line##* }

# Debian ships promtool with the Prometheus server, which installing the package would start.
if ! command -v promtool; then
    apt-get download -qq prometheus
    dpkg-deb --extract prometheus_*.deb .
    PATH=$work/usr/bin:$PATH
fi

for target in maze maze.svg?size=500 maze.png?w=0 nothing docs/ healthz; do
    curl --silent --output /dev/null "$url$target"
done
curl --silent --fail --output scraped "${url}metrics"
grep '^mazed_requests_total{route="maze",format="svg",status="200"} 1$' scraped
promtool check metrics <scraped
