import re


def page_text(project):
    return re.sub(r"<[^>]*>", "", project.html("api/duel/GetLP"))


def test_editing_one_entry_changes_the_binding_and_the_page(project):
    project.page("```{duel}\n>>> Duel.GetLP()\nerror: 1 Parameters are needed.\n```")
    project.built()
    assert "Duel.GetLP(player: player)" in page_text(project)

    project.edit("apidef/duel/life-points.yaml", "type: player,", "type: player, default: 1,")
    assert "Actual:\n    8000" in project.build().output

    project.page("```{duel}\n>>> Duel.SetLP(1, 500)\n>>> Duel.GetLP()\n500\n```")
    project.built()
    assert "Duel.GetLP([player: player = 1])" in page_text(project)
