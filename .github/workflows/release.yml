name: Attach the site to a release

on:
  push:
    tags: ["**"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26.8" # shrink.CheckedRelease; with another, the module is half as large again
          cache: false # so that a release is made from the tag alone
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq zopfli # for a smaller module
      # With no address, since the zip may be unpacked anywhere.
      - run: |
          make package
          cd dist
          cp last-stone.html ..
          for file in */last-stone.html; do cp "$file" "../last-stone-${file%/*}.html"; done
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: |
            last-stone.zip
            last-stone*.html
          if-no-files-found: error
          retention-days: 1

  # Only this job may write, and it runs none of the repository's code.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: site
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if gh release view "$TAG" >/dev/null; then
            gh release upload "$TAG" last-stone.zip last-stone*.html --clobber
          else
            gh release create "$TAG" last-stone.zip last-stone*.html --verify-tag --generate-notes
          fi
