name: Site

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish to GitHub Pages
        type: boolean
        default: true

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/denkpause
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
      - run: sudo apt-get update && sudo apt-get install --no-install-recommends nginx-light
      - run: make test package
      - run: cp dist/denkpause.html .
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            denkpause.zip
            denkpause.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  release:
    if: github.event_name == 'release'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release upload "$TAG" denkpause.zip denkpause.html --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}

  pages:
    if: inputs.pages || (github.event_name == 'push' && vars.PUBLISH_PAGES == 'true')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
