# This has passed actionlint, but has not yet been run on GitHub.
name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  VOICE_BATTLESHIP_RELAYS: none # unset would mean the public ones

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90 # the checks can take an hour on two cores, and the installing comes first
    container:
      image: debian:12
      options: --init --shm-size=1g
    steps:
      - name: Install git, so that the checkout is a repository
        run: |
          apt-get update -qq
          apt-get install -qq -y ca-certificates git
          git config --global safe.directory '*'
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install micromamba, which fetches the ntfy relay, actionlint and a Python for Wine
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Run every check that can run here, and name the rest
        run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: brew install espeak-ng flite
      - run: scripts/test

  windows:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[dev,freeze]"
      - name: Run the tests that need no speech from flite, which the runner lacks
        run: >-
          python scripts/run_tests.py --numprocesses=2 --dist=loadfile
          tests/dialogue tests/understanding tests/model tests/opponent tests/released tests/rules tests/storage
          tests/views tests/app/test_carrying_on.py tests/app/terminal/test_editor.py tests/app/test_typed_play.py
          tests/games/test_transcripts.py tests/hearing/test_fixtures.py
      - name: Build the download
        run: python scripts/windows/build.py
