#!/usr/bin/env bash
# Prints a tag that follows from what the image is built of, committed or not. The same sources give the same tag, so
# deploying them again replaces no pod.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export GIT_INDEX_FILE=$scratch/index
git add --all -- Dockerfile .dockerignore .mvn yendor examples 'config/*.directives' config/refused.cub \
  release/archive.xml release/container.sh release/lib '*pom.xml' '*/src/main/*' ':!tests/*/src/*'
echo "src-$(git write-tree | cut -c1-12)"
