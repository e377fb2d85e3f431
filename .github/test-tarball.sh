#!/bin/sh
# Installs the tarball in the given folder, and runs the vectors on its prebuilt addon.
# It is plain sh, for Alpine and for Git's shell on Windows.
set -eu
tarballs=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

# Without a package.json of its own, npm would install into the checkout around it.
mkdir -p .cache/app
echo '{}' >.cache/app/package.json
(cd .cache/app && npm install "$tarballs"/fast-curves-*.tgz)

npm ci --ignore-scripts
npx vitest run --mode tarball
