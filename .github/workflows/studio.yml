# Publishes the studio. Under Settings → Pages → Source, choose GitHub Actions.
name: Studio
on:
  push: {branches: [main]}
  workflow_dispatch:
permissions: {contents: read, pages: write, id-token: write}
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/studio
      - uses: actions/upload-pages-artifact@v5
        with: {path: build/studio}
      - id: pages
        uses: actions/deploy-pages@v5
