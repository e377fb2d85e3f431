# Packs the release tarball once, and runs its prebuilt addons on the real platforms.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    # .ci/run names Debian's packages. Chromium needs more shared memory than Docker's default.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      # Debian has no actionlint, and this image no micromamba for .ci/run to fetch it with.
      - run: go install "github.com/rhysd/actionlint/cmd/actionlint@v$(sed -n 's/^actionlint_version=//p' .ci/run)"
      - run: .ci/run

  pack:
    runs-on: ubuntu-24.04
    # The same compilers as in .ci/run, so that the tarball holds the addons that were checked.
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install the cross compilers
        run: |
          apt-get update -qq
          apt-get install -y -qq g++-aarch64-linux-gnu gcc-arm-linux-gnueabihf libc6-dev-armhf-cross python3-pip
          python3 -m pip install --target /opt/zig --requirement scripts/prebuilds/requirements.txt
          echo ZIG=/opt/zig/ziglang/zig >>"$GITHUB_ENV"
      - run: npm run prebuilds
      - run: npm pack
      - uses: actions/upload-artifact@v7
        with:
          name: tarball
          path: fast-curves-*.tgz
          if-no-files-found: error

  platforms:
    name: ${{ matrix.platform.name }}, Node ${{ matrix.node }}
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
        platform:
          - { name: Linux x64 glibc, runner: ubuntu-24.04, alpine: false }
          - { name: Linux arm64 glibc, runner: ubuntu-24.04-arm, alpine: false }
          - { name: Linux x64 musl, runner: ubuntu-24.04, alpine: true }
          - { name: Linux arm64 musl, runner: ubuntu-24.04-arm, alpine: true }
          - { name: Windows x64, runner: windows-2025, alpine: false }
          - { name: macOS x64, runner: macos-15-intel, alpine: false }
          - { name: macOS arm64, runner: macos-15, alpine: false }
    runs-on: ${{ matrix.platform.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: tarball
          path: .cache/tarball
      - if: ${{ !matrix.platform.alpine }}
        uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - if: ${{ !matrix.platform.alpine }}
        run: sh .github/test-tarball.sh .cache/tarball
      # Actions do not run inside an Alpine container on arm64, so only this step enters one.
      - if: ${{ matrix.platform.alpine }}
        env:
          IMAGE: node:${{ matrix.node }}-alpine
        run: docker run --rm -v "$PWD:/src" -w /src "$IMAGE" sh .github/test-tarball.sh .cache/tarball
