"""`ygodoc serve`, as its author sees it in Chromium."""

from playwright.sync_api import expect

SCRIPT = "examples/mine/c90000001.lua"


def duel_at_its_end(project):
    return project.spark_duel.replace("A burn.\n", "A burn.\n:step: end\n\n")


def test_each_save_and_each_fault_is_shown(serve, project):
    project.page(duel_at_its_end(project))
    page = serve(project)
    project.edit(SCRIPT, "500", "700")
    expect(page.locator(".seat.opp:visible")).to_contain_text("7300 LP")

    project.edit("docs/index.md", "true", "false")
    expect(page.get_by_role("alert")).to_contain_text("Expected:")
    expect(page.locator(".go")).to_have_text("true")

    project.page("Mended.")
    expect(page.locator("main")).to_contain_text("Mended.")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".ygo-duel")).to_have_count(0)


def test_a_save_leaves_the_rest_of_the_page_as_it_is(serve, project):
    project.page("Before.", duel_at_its_end(project), "After.")
    page = serve(project)
    page.get_by_role("slider").press("Home")
    project.edit("docs/index.md", "# Home\n\nBefore.", "# Away\n\nOne *more*.\n\nBefore.")
    expect(page.locator("h1")).to_contain_text("Away")
    # Otherwise this save's build may see the next edit, and be taken below for the last build.
    next(line for line in page.server_output if "1 examples passed" in line)
    project.edit(
        "docs/index.md", "After.", "## Later\n\n" + duel_at_its_end(project).replace("A burn", "Another")
    )
    expect(page.locator(".ygo-duel")).to_have_count(2)
    old, new = page.locator(".ygo-duel").all()
    expect(old.get_by_role("slider")).to_have_value("0")

    patched = page.locator("main").text_content()
    new.get_by_role("slider").press("Home")
    expect(new.locator(".seat.opp:visible")).to_contain_text("8000 LP")
    assert (old.locator(".copybtn").count(), new.locator(".copybtn").count()) == (1, 1)
    # The whole build that follows writes the page again, and a load must not catch it half written.
    next(line for line in page.server_output if "2 examples passed" in line)
    page.reload()
    old.get_by_role("slider").press("Home")
    assert page.locator("main").text_content() == patched


def test_a_page_with_other_scripts_is_loaded_again(serve, project):
    project.write(
        "docs/_static/mine.js", "onload = () => document.title = document.querySelector('main p').innerText"
    )
    project.edit(
        "docs/conf.py", "project =", 'html_static_path = ["_static"]\nhtml_js_files = ["mine.js"]\nproject ='
    )
    page = serve(project)
    project.page("The new text.")
    expect(page).to_have_title("The new text.")


def test_a_saved_picture_is_shown(serve, project):
    project.write("docs/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>')
    project.page("![A dot](dot.svg)")
    page = serve(project)
    project.edit("docs/dot.svg", "10", "20")
    expect(page.get_by_alt_text("A dot")).to_have_js_property("naturalWidth", 20)
