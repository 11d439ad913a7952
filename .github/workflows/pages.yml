name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install fonts for the PDFs, in every script
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fonts-liberation fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          FIELDMANUAL_SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          # A club commits its own club.toml. If that names no address, QR codes get this site's.
          touch club.toml
          bash site-build.sh --strict --rules club.toml
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
