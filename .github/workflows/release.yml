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
          deno-version: v2.x
      - run: deno task compile --target ${{ matrix.target }}
      # A zip keeps the executable bit, and carries the notices along.
      - run: zip --junk-paths lianliankan-${{ matrix.name }}.zip dist/lianliankan* LICENSE THIRD_PARTY_NOTICES.md
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: lianliankan-${{ matrix.name }}.zip

  publish:
    needs: build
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
