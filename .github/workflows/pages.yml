# Publishes the site on GitHub Pages, once every check has passed.
# In the repository's settings, set Pages' source to Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  build:
    needs: checks
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v6
        with:
          path: ~/.cache/pypet
          key: pypet-${{ hashFiles('package-lock.json', 'pypet/**/package-lock.json', 'pypet/bundle/**', 'pypet/weights/**') }}
      # Another NumPy rounds a float differently, and owners would be offered that as a newer brain.
      - run: python3 build.py --brains all
        env:
          PIP_CONSTRAINT: ${{ github.workspace }}/constraints.txt
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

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
