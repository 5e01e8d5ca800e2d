# Sphinx's settings. Cards, scripts and definitions are named in ../ygodoc.yaml.
project = html_title = "project"

extensions = ["ygodoc.sphinxext", "sphinx_copybutton"]

html_theme = "ygodoc"
html_copy_source = False
html_use_index = False
html_domain_indices = False
html_permalinks_icon = "#"
highlight_language = "text"
myst_heading_anchors = 3
copybutton_exclude = ".gp, .go"
