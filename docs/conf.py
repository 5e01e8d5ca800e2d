project = "ygodoc"
html_title = "ygodoc"

extensions = [
    "ygodoc.sphinxext",
    "ygodoc._checker.reports.rule_index",
    "sphinx.ext.autodoc",
    "sphinx_autodoc_typehints",
    "sphinx_copybutton",
]

exclude_patterns = ["locales"]

ygodoc_example_help = "manual/examples"
ygodoc_untranslated = ["manual/*", "!manual/reading", "!manual/boards"]

html_theme = "ygodoc"
html_copy_source = False
html_use_index = False
html_domain_indices = False
html_permalinks_icon = "#"
highlight_language = "text"
myst_enable_extensions = ["deflist"]
myst_heading_anchors = 3
copybutton_prompt_text = "> "
copybutton_exclude = ".gp, .go"
default_role = "code"
