name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Ubuntu 22.04, because an executable needs a C library as new as the one that it was built with.
          - { os: ubuntu-24.04, container: "buildpack-deps:jammy", expected: "*.deb" }
          - { os: windows-latest, expected: "*-setup.exe" }
          - { os: macos-latest, expected: "*-arm64.tar.gz" }
          - { os: macos-15-intel, expected: "*-x86_64.tar.gz" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python build/run.py release
      - run: ls dist/${{ matrix.expected }}
      - if: runner.os == 'Linux'
        run: .venv/bin/python -m hatchling build --target wheel
        env:
          TAROCK_PLAIN_SOLVER: "1" # so that the one wheel is for every system
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
            dist/*-setup.exe
            dist/*.whl
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
