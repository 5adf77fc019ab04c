name: Release

# Once CI has passed on main: pending changesets become a "Version Packages" pull request, and merging that publishes.
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

permissions:
  contents: write
  pull-requests: write
  # For npm's trusted publishing, which needs no stored token.
  id-token: write

concurrency: release

jobs:
  release:
    # A pull request's run can come from a branch named main too.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install and build
        run: ./run build
      - uses: changesets/action@v2
        with:
          version-script: ./run changeset version
          publish-script: ./run release
