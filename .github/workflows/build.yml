# Tests and packs the game on three systems, and publishes the site from main.
# For that, set the repository's Pages source to "GitHub Actions".
name: Build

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

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  desktop:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian, whose packages xtask installs, and whose older C library lets the archive run on more systems.
          - { system: linux, runner: ubuntu-latest, container: "rust:bookworm" }
          - { system: windows, runner: windows-latest, container: "" }
          - { system: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test
      - run: cargo xtask dist --desktop
      - name: Verify the apps' seals, as they come out of the archive
        if: matrix.system == 'macos'
        run: |
          tar -xzf dist/bloom-*.tar.gz -C "$RUNNER_TEMP"
          codesign --verify --deep --strict --verbose=2 "$RUNNER_TEMP"/Bloom*.app
      - uses: actions/upload-artifact@v7
        with:
          name: bloom-${{ matrix.system }}
          path: dist/bloom-*.tar.gz
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    container: rust:bookworm
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component rustfmt,clippy --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask lint
      - run: cargo xtask test --web
      - uses: actions/upload-artifact@v7
        with:
          name: bloom-html
          path: dist/bloom.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
