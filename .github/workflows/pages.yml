name: Deploy the docket

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deploy under way is never cancelled.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install
        run: if [ -f package-lock.json ]; then npm ci; else npm install; fi
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check
        env:
          DOCKET_REDACT: ${{ secrets.DOCKET_REDACT }}
        run: npx --no -- docket check --format github --strict --require-seal
      - name: Build
        env:
          DOCKET_REDACT: ${{ secrets.DOCKET_REDACT }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        # Pages reports http until HTTPS is enforced, and citations keep this address for years.
        run: npx --no -- docket build --url "https:${SITE_URL#*:}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
          # For .well-known/
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
