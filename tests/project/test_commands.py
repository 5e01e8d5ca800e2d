"""What being in a project changes for the other commands."""

import io
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import ygodoc
from ygodoc._bundled import EXAMPLES
from ygodoc._cards.cardfile import read_cards
from ygodoc._cards.catalog import Catalog
from ygodoc._site.content.card_uses import CardUses

SPARK = "script/c190000001.lua"
CONSTANTS = """
format: 1
family: races
constants:
  - {name: RACE_ALL, value: 7, summary: Fewer.}
  - {name: RACE_PACK, value: 8, source: project, summary: Mine.}
"""
OVERRIDE = """
format: 1
functions:
  - name: Duel.Damage
    summary: Our own words.
    acts: true
    params:
      - {name: player, type: player, description: Who.}
      - {name: amount, type: integer, description: How much.}
      - {name: reason, type: reason, description: Why.}
      - {name: step, type: boolean, default: false, description: Whether more follows.}
    returns: [{name: dealt, type: integer, description: How much.}]
"""


@pytest.fixture
def pack(pack, add_helpers):
    add_helpers(pack)
    return pack


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def outputs(statement):
    outcome = ygodoc.run_duel(f">>> {statement}\n1")
    return outcome.outputs[0] if outcome.outputs else outcome.report


def test_test_from_a_subfolder_and_from_outside(cli, pack, monkeypatch):
    monkeypatch.chdir("docs")
    assert cli("test", "-j1").stdout == "3 passed, 0 failed\n"
    monkeypatch.chdir(pack.parent)
    assert cli("test", pack / "duels").stdout == "1 passed, 0 failed\n"


def test_the_project_passes_on_the_real_core_and_records_it(cli, pack, core_library, upstream_scripts):
    result = cli("test", "--core", core_library, "--scripts", upstream_scripts, "--record")
    assert result.stdout.endswith("3 passed, 0 failed\n")
    assert "190000001" in Path("confirmed.txt").read_text(encoding="utf-8")


def test_an_entry_overrides_a_constant_but_does_not_define_the_projects_own(pack):
    write("apidef/races.yaml", CONSTANTS)
    assert outputs("RACE_ALL, RACE_PACK") == "7, nil"


def test_a_broken_helper_file_is_named_with_its_line(pack):
    write("script/special.lua", "Pack={}\nPack.x.y=1")
    assert re.search(r'special\.lua("\])?:2', outputs("1"))


def test_cards_in_an_environment_are_not_the_projects(pack):
    write("venv/pyvenv.cfg", "")
    shutil.copy("cards.yaml", "venv")
    assert outputs('you.hand("Parting Spark")') == "<Parting Spark>"


def test_a_card_hides_a_teaching_card_but_not_a_stock_one(pack, edit):
    name = next(card.name for card in read_cards([EXAMPLES]) if card.folder.name != "stock")
    edit("cards.yaml", "Parting Spark", name)
    assert outputs(f'you.hand("{name}"):GetCode()') == "190000001"
    edit("cards.yaml", name, "Cinder Fox")
    with pytest.raises(ygodoc.FaultyFileError, match=r"päck.cards\.yaml:4: .*is taken"):
        outputs("1")


def test_check_knows_the_projects_helpers_and_their_parameters(cli, pack, edit):
    edit(SPARK, "if tc:", "if Pack.IsBehind(tp) and tc:")
    assert re.findall(r"\[([\w-]+)\]$", cli("check", SPARK).stdout, re.M) == ["not-in-client"]
    edit(SPARK, "IsBehind(tp)", "IsBehind()")
    assert re.search(r"Pack\.IsBehind.*too-few-arguments", cli("check", SPARK).stdout)


def test_check_compares_a_script_with_the_projects_card_data(cli, pack, edit):
    edit("cards.yaml", "190000001", "190000002")
    assert "missing-row" in cli("check", SPARK).stdout
    assert "missing-script" in cli("check").stdout


def test_check_leaves_out_exports_and_the_games_scripts(cli, pack, edit):
    write("game/c1001.lua", "this is not Lua")
    write("exports/luals/card.lua", "Card = {}")
    edit("ygodoc.yaml", "[script]", "[script, game]")
    assert cli("check").stdout == "Checked 2 scripts: 0 errors, 0 warnings\n"


def test_the_site_has_the_projects_entries_cards_and_their_uses(cli, pack, edit):
    def page(name):
        result = cli("build", "docs", "apidef", "cards.yaml", "-o", "site", "-j1")
        assert result.exit_code == 0, result.output
        return Path("site", name).read_text(encoding="utf-8")

    write("apidef/damage.yaml", OVERRIDE)
    write("script/c1001.lua", "Duel.Damage(0,1,0)")
    damage = page("api/duel/Damage.html")
    assert "Our own words." in damage
    assert re.search(r'cards/190000001\.html">Parting Spark</a>.*c1001\.lua', damage)
    assert "Cards that use it" not in Path("site/api/pack/IsBehind.html").read_text(encoding="utf-8")
    archive = zipfile.ZipFile(io.BytesIO(Path("site/cards/My pack.ypk").read_bytes()))
    assert archive.namelist() == ["My pack.cdb", SPARK, "script/special.lua"]

    edit("script/special.lua", "<=", ">")
    result = cli("build", "docs", "apidef", "-j1")
    assert result.exit_code == 1
    assert "helpers.yaml" in result.output


def test_an_existing_conf_py_takes_the_settings(pack, edit):
    Path("doc").mkdir()
    Path("docs").rename("doc/source")
    write("doc/source/conf.py", 'extensions = ["ygodoc.sphinxext"]\nygodoc_only = ["index.md", "guide.md"]')
    edit("ygodoc.yaml", "format: 1", "format: 1\ndocs: doc/source")
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", "doc/source", "out"], check=True)
    assert "ygo-duel" in Path("out/guide.html").read_text(encoding="utf-8")


def test_a_project_without_docs_cannot_be_built(cli, pack):
    shutil.rmtree("docs")
    result = cli("build")
    assert result.exit_code == 2
    assert "as `docs` in ygodoc.yaml" in result.output


def test_uses_are_code_and_not_comments_or_strings(tmp_path, bundled_definition):
    script = (
        b'--Duel.Draw \x81\x40\n--[[\nDuel.Win]] x="Duel.Hint" '
        b"Auxiliary.Stringid(1,2) re:GetCode() c:IsFaceup()"
    )
    for code in range(1, 33):
        (tmp_path / f"c{code}.lua").write_bytes(script)
    uses = CardUses(Catalog(script_folders=[tmp_path]), bundled_definition)
    used = {name for name in bundled_definition.functions if uses.of(name).total}
    assert used == {"aux.Stringid", "Effect.GetCode", "Card.IsFaceup"}
    assert (uses.of("aux.Stringid").total, len(uses.of("aux.Stringid").shown)) == (32, 30)
