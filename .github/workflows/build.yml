# Tests and packs the game on three systems, publishes the site from main, and makes a release of a
# tag such as v1.0.0. For the site, set the repository's Pages source to "GitHub Actions".
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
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
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in Cargo.toml is $version."
            exit 1
          fi

  advisories:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked cargo-audit@0.22.1
      # .cargo/audit.toml lists the advisories that stay, and why.
      - run: cargo audit

  desktop:
    needs: version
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
    needs: version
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
      - run: cargo xtask dist --server
      - uses: actions/upload-artifact@v7
        with:
          name: bloom-server
          path: dist/bloom-server-*.tar.gz
          if-no-files-found: error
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

  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [advisories, desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: bloom-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "Bloom ${GITHUB_REF_NAME#v}" bloom-*.tar.gz bloom.html
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
