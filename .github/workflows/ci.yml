name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The tests run against Debian 12's Chromium, Redis, SearX and manuals.
    container:
      image: debian:12
      # An init process reaps the browsers that tests end, and Chromium needs more shared memory than the default.
      options: --init --shm-size=2g
    steps:
      - name: Install git, Python and a C compiler for Go's race detector
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends \
            bzip2 ca-certificates curl gcc git libc6-dev python3 python3-pip python3-venv
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Trust the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      # ./run gets Node 24 with it, and the install tests Node 20.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  # A job of its own, since an advisory can appear with no change here.
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: ./run audit
