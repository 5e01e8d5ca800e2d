name: Cards

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - run: ygodoc check --format github
      - run: ygodoc test
      - run: ygodoc drift
      - run: ygodoc build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  # To publish the site, choose "GitHub Actions" as the source in the repository's Pages settings,
  # and set the repository variable PUBLISH_SITE to true.
  publish:
    if: >-
      vars.PUBLISH_SITE == 'true' && github.event_name == 'push'
      && github.ref_name == github.event.repository.default_branch
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
