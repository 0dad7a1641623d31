name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, name: linux-x64 }
          - { target: aarch64-unknown-linux-gnu, name: linux-arm64 }
          - { target: x86_64-pc-windows-msvc, name: windows-x64 }
          - { target: x86_64-apple-darwin, name: macos-x64 }
          - { target: aarch64-apple-darwin, name: macos-arm64 }
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: v2.9.6
      - run: deno task compile --target ${{ matrix.target }}
      # A zip keeps the executable bit, and carries the notices along.
      - run: zip --junk-paths lianliankan-${{ matrix.name }}.zip dist/lianliankan* LICENSE THIRD_PARTY_NOTICES.md
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: lianliankan-${{ matrix.name }}.zip

  start:
    needs: build
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    strategy:
      matrix:
        include:
          - { name: linux-x64, runner: ubuntu-latest }
          - { name: linux-arm64, runner: ubuntu-24.04-arm }
          - { name: windows-x64, runner: windows-latest }
          - { name: macos-x64, runner: macos-15-intel }
          - { name: macos-arm64, runner: macos-latest }
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.name }}
      - name: Start the executable, and ask whether it is well
        shell: bash
        run: |
          unzip -q ./*.zip -d game
          executable=(game/lianliankan*)
          "${executable[0]}" --no-open --host 127.0.0.1 --port 8765 --data-dir data &
          pid=$!
          trap 'kill "$pid"' EXIT
          curl -fsS --retry 30 --retry-delay 1 --retry-connrefused --max-time 5 -o health.json \
            http://127.0.0.1:8765/api/health
          grep '"name":"lianliankan"' health.json

  publish:
    needs: start
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
