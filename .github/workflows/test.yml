# Builds and tests on three systems, as a user would: the scripts fetch their own tools.
# This workflow has never run.
name: Test

on:
  pull_request:
  workflow_dispatch:
  # By pages.yml, on every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install the libraries that Playwright's browsers need
        if: runner.os == 'Linux'
        run: npm ci --ignore-scripts && npx playwright install-deps chromium firefox
      - run: npm test
