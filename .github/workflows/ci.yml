name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, with real keys and speech
    runs-on: ubuntu-24.04
    # The tests know the speech programs of Debian 12.
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git python3
      - uses: actions/checkout@v6
      - run: .ci/run

  lowest:
    name: The lowest versions that we allow
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: CI= .ci/lowest

  others:
    name: ${{ matrix.os }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # With CI set, a test fails for want of the Linux speech programs. Here it should skip.
      - run: CI= python run.py test && CI= python run.py test -m slow
        shell: bash

  zip:
    name: The Windows zip
    runs-on: windows-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python run.py build
      - run: .venv/Scripts/python -m dev.windows.check
      - uses: actions/upload-artifact@v6
        with:
          name: audiogame-windows
          path: dist/*.zip
          if-no-files-found: error

  release:
    name: Publish the zip of a tagged version
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, zip]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: audiogame-windows
      # The zip is named after the game's own version, so a tag that differs finds no file.
      - run: >-
          gh release create "$GITHUB_REF_NAME" "audiogame-${GITHUB_REF_NAME#v}-windows.zip"
          --repo "$GITHUB_REPOSITORY" --verify-tag --title "audiogame ${GITHUB_REF_NAME#v}"
          --notes "For 64-bit Windows. Extract the whole zip, then press Enter on audiogame.exe."
        env:
          GH_TOKEN: ${{ github.token }}
