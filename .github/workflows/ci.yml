name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - name: Make room for a window
        if: runner.os == 'Windows'
        shell: pwsh
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: tests/run --no-fail-fast
      - name: Test the Start menu and file types
        if: runner.os == 'Windows'
        run: tests/run --test system -- --ignored windows
      - name: Check the bundled games, as no test drives a window here
        if: runner.os == 'macOS'
        run: |
          for game in codebreaker hexoban mines nonogram sokoban trioban; do
            target/debug/pegboard plugin check "$game"
          done

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # An older Ubuntu, since a program needs a C library as new as the one that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - run: packaging/build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/pegboard[-_]*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes 'See CHANGELOG.md.'
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
