"""The site: the Sphinx extension, its pages and boards, and building and serving it."""
