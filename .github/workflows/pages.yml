# Publishes dist/web, with the single-file page beside it, on GitHub Pages, once the tests pass.
# In the repository's settings, set Pages' source to GitHub Actions. This workflow has never run.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/statewave
          key: toolchain-${{ runner.os }}-${{ hashFiles('scripts/toolchain/tools/*.mjs') }}
      - run: npm run build
      - run: cp dist/statewave.html dist/web/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
