# Publishes the site on GitHub Pages, once every check has passed. docs/site.md says how to turn that on.
name: Site

on:
  push:
    branches: [main]
    paths: [notebooks/**, warwidget/**, website/**, pyproject.toml]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  check:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    # The checks take their browsers from Debian.
    container: python:3.11-trixie
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run
      # The very build that the browser tests played.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/tested/site

  publish:
    needs: check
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
