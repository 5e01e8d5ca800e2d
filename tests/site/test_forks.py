import html

CHANGES = """
format: 1
changes:
  - name: Duel.GetLP
    params:
      - {name: player, default: 1}
"""


def test_the_page_of_a_changed_entry_keeps_its_text_and_says_what_differs(project, bundled_definition):
    project.write("apidef/duel/life-points.yaml", CHANGES)
    project.page("```{duel}\n>>> Duel.SetLP(1, 500)\n>>> Duel.GetLP()\n500\n```")
    project.built()
    page, upstream = project.html("api/duel/GetLP"), bundled_definition.functions["Duel.GetLP"]
    assert "Differs from upstream" in page
    assert "The number of arguments that it needs is 0, and upstream 1." in page
    assert upstream.examples[0].title in html.unescape(page)
