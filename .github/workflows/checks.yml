name: Checks

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # The script installs Debian's packages; Ubuntu's Chromium is only a snap.
    container: node:22-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Install micromamba
        run: |
          curl -fsSL https://conda.anaconda.org/conda-forge/linux-64/micromamba-2.9.0-0.tar.bz2 |
            tar -xj -C /usr/local bin/micromamba
        shell: bash
      - run: .ci/run
