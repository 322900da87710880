#!/usr/bin/env bash
# Installs the last commit outside the checkout, from an npm pack file and from a git URL, and runs each copy.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
  test "$("$1" --version)" = "$(node -p 'require("./package.json").version')"
  EDDA_TEST_COMMAND=$1 npx vitest run tests/cli/package.test.ts
}

git clone --quiet . "$scratch/source"
ln -s "$PWD/node_modules" "$scratch/source/node_modules"
(cd "$scratch/source" && npm pack --loglevel warn --pack-destination "$scratch")
rm -rf "$scratch/source"
npm install --global --no-audit --no-fund --prefix "$scratch/packed" "$scratch"/edda-bot-*.tgz
check "$scratch/packed/bin/edda"

mkdir "$scratch/cloned"
repository="git+file://$PWD#$(git rev-parse HEAD)"
(cd "$scratch/cloned" && npm init --yes >/dev/null && npm install --no-audit --no-fund "$repository")
check "$scratch/cloned/node_modules/.bin/edda"
