"""The Python of the playground, on the native Lua. test_in_browser.py drives it in Chromium."""

import io
import random
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest

import ygodoc

PRELUDE = Path(ygodoc.__file__).parent / "_runner/duel/lua/cards.lua"
ESCAPE = """\
local flare = you.hand("Seeking Flare")
local fox = opp.monster("Cinder Fox")
local gust = opp.facedown("Homeward Gust")

>>> you.activate(flare, fox)
>>> opp.chain(gust, fox)
>>> resolve()
>>> where(fox)
"opponent's hand"
"""


def edit_first_script(reader, old, new):
    script = reader.ask("run")["view"]["scripts"][0]
    assert old in script["text"]
    reader.work["scripts"][script["name"]] = text = script["text"].replace(old, new)
    return script["name"], text[: text.index(new)].count("\n") + 1


def test_without_its_relation_check_a_script_destroys_a_target_that_escaped(reader):
    assert reader.write(ESCAPE)["view"]["verdict"] == "passed"
    name, _ = edit_first_script(reader, "tc:IsRelateToEffect(e)", "true")
    view = reader.ask("run")["view"]
    assert view["verdict"] == "failed"
    last = view["statements"][-1]
    assert (last["shown"], last["expected"]) == (['"opponent\'s GY"'], ['"opponent\'s hand"'])
    assert [each["rule"] for each in reader.ask("check", file=name)["findings"]] == ["missing-relation-check"]


@pytest.mark.parametrize("new", ["Duel.Destory(", "Duel.Destroy((", "Duel.Destroy(nil,"])
def test_an_error_in_a_script_has_its_line(reader, new):
    reader.write(ESCAPE.replace(">>> opp.chain(gust, fox)\n", ""))
    name, line = edit_first_script(reader, "Duel.Destroy(", new)
    first = reader.ask("run")["view"]["marks"][0]
    assert first["file"] == name
    assert first["line"] in (line, line + 1)  # Lua finds a missing bracket on the next line.


@pytest.mark.parametrize(
    ("duel", "line", "words"),
    [
        ('\nlocal fox = you.hand("Cinder Fx")', 2, "Did you mean"),
        (">>> 1\n1\n>>>x", 3, "Put a space"),
        (">>> 1\n1\n>>> nil + 1", 3, "arithmetic"),
    ],
)
def test_an_error_in_the_duel_has_its_line(reader, duel, line, words):
    answer = reader.write(duel)
    first = answer.get("view", answer)["marks"][0]
    assert (first["file"], first["line"]) == ("duel", line)
    assert words in first["message"]


def test_clicks_are_written_down_as_a_duel_that_checks_what_changed(reader):
    reader.start_from("Seeking Flare")
    reader.ask("place", name="cinder fox", side="opp", place="monster")
    reader.click("Activate My Seeking Flare", "Cinder Fox")
    assert reader.click("Resolve")["view"]["verdict"] == "passed"
    assert reader.work["duel"] == (
        'local card = you.hand("My Seeking Flare")\n'
        'local fox = opp.monster("Cinder Fox")\n\n'
        ">>> you.activate(card, fox)\n>>> resolve()\n"
        '>>> where(card)\n"your GY"\n>>> where(fox)\n"opponent\'s GY"\n'
    )
    reader.ask("undo")
    assert reader.work["duel"].endswith(">>> you.activate(card, fox)\n")


def test_link_materials_are_clicked_one_at_a_time_and_the_zone_is_asked_for(reader):
    reader.write('local kite = you.extra("Relay Kite")\n')
    for name in ("Cinder Fox", "Pebble Imp", "Gale Drake"):
        reader.ask("place", name=name, side="you", place="monster")
    reader.click("Special Summon Relay Kite", "Cinder Fox", "Cinder Fox", "Gale Drake")
    assert [button["label"][:10] for button in reader.choice["buttons"] if button["isPicked"]] == [
        "Gale Drake"
    ]
    reader.click("Pebble Imp", "Your Extra Monster Zone 6")
    assert '>>> where(kite)\n"your Extra Monster Zone 6"' in reader.work["duel"]
    assert "where(fox)" not in reader.work["duel"]


def asking(reader, operation):
    reader.write(
        f'local spell = you.hand(define{{name="Ask", type=TYPE_SPELL, effects={{{{operation=function(e, tp) '
        f"{operation} end}}}}}})\n"
        'local fox = you.monster("Cinder Fox")\nlocal imp = you.monster("Pebble Imp")\n'
        'you.deck("Gale Drake")\nyou.deck("Cinder Fox")\nlocal set = you.grave("Homeward Gust")\n'
    )
    reader.click("Activate Ask", "Resolve")


MONSTERS = "Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)"


@pytest.mark.parametrize(
    ("operation", "clicks", "shown"),
    [
        ("print(Duel.SelectYesNo(tp, 1))", ["No"], "false"),
        ("print(Duel.SelectOption(1 - tp, 1, 2))", ["Option 1"], "1"),
        ("print(Duel.AnnounceNumber(tp, 5, 7))", ["7"], "7 1"),
        ("print(Duel.AnnounceAttribute(tp, 2, 7))", ["ATTRIBUTE_FIRE", "ATTRIBUTE_EARTH"], "5"),
        (f"print({MONSTERS}:Select(tp, 1, 2, nil))", ["Pebble", "Done"], "{Pebble Imp}"),
        (f"print({MONSTERS}:Select(tp, 1, 2, nil))", ["Pebble", "Pebble", "Cinder", "Done"], "{Cinder Fox}"),
        (f"print({MONSTERS}:SelectSubGroup(tp, aux.TRUE, false, 1, 2))", ["Pebble", "Done"], "{Pebble Imp}"),
        (f"print({MONSTERS}:SelectSubGroup(tp, aux.TRUE, true, 1, 2))", ["Cancel"], "nil"),
        ("print(Duel.SelectField(tp, 1, 0, LOCATION_MZONE, 0))", ["Opponent's Monster Zone 1"], "131072"),
        (
            "Duel.SortDecktop(tp, tp, 2) print(Duel.GetDecktopGroup(tp, 1))",
            ["Gale", "Cinder"],
            "{Gale Drake}",
        ),
        (
            "Duel.SSet(tp, set) print(Duel.SelectField(tp, 1, LOCATION_MZONE, 0, 0))",
            ["Your Monster Zone 3"],
            "8",
        ),
        (
            "fox:AddCounter(0x1001, 2) imp:AddCounter(0x1001, 2) "
            "Duel.RemoveCounter(tp, 1, 0, 0x1001, 3, REASON_EFFECT) print(imp:GetCounter(0x1001))",
            ["Pebble", "Cinder", "Cinder"],
            "1",
        ),
    ],
)
def test_each_kind_of_question_is_answered_by_clicks(reader, operation, clicks, shown):
    asking(reader, operation)
    view = reader.click(*clicks)["view"]
    assert view["verdict"] == "passed"
    assert view["statements"][1]["shown"] == [shown]


def test_a_declared_name_is_typed_and_a_wrong_one_changes_nothing(reader):
    asking(reader, "print(Duel.AnnounceCard(tp))")
    move, before = reader.choice["named"], reader.work["duel"]
    assert "no card is named" in reader.ask("move", move=move, name='x") --')["problem"]
    assert reader.work["duel"] == before
    assert reader.ask("move", move=move, name="Cinder Fox")["view"]["verdict"] == "passed"


def test_a_click_neither_expects_an_error_nor_hides_a_failure(reader):
    asking(reader, "error('oops')")
    assert reader.ask("look")["view"]["verdict"] == "failed"
    reader.write(ESCAPE.replace("opponent's hand", "your hand"))
    assert reader.click("End the turn")["view"]["verdict"] == "failed"
    assert reader.ask("accept")["view"]["verdict"] == "passed"


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_clicked_the_written_duel_passes(reader, seed):
    chance = random.Random(seed)
    reader.write(
        'local kite = you.extra("Relay Kite")\nyou.monster("Pebble Imp")\n'
        'local flare = you.hand("Seeking Flare")\n'
        'local fox = you.hand("Cinder Fox")\nopp.monster("Gale Drake")\n'
        'local gust = opp.facedown("Homeward Gust")\n'
    )
    for _ in range(14):
        answer = reader.ask("move", move=chance.choice(reader.choice["buttons"])["move"])
        assert "problem" not in answer
        assert "view" not in answer or answer["view"]["verdict"] != "failed"


def unpacked(answer, folder):
    zipfile.ZipFile(io.BytesIO(b64decode(answer["base64"]))).extractall(folder)
    return folder / answer["name"].removesuffix(".zip")


def test_the_downloads_pass_with_the_command(reader, tmp_path, cli, monkeypatch):
    card = reader.start_from("Seeking Flare")
    card |= {
        "name": 'No. 1: "龍" <b>\\ 🐉',
        "text": "yes: #1\n- 'a'",
        "archetypes": "0x1a0, 7",
        "strings": "\nno",
    }
    reader.work["duel"] = ""
    reader.ask("place", name=card["name"], side="you", place="hand")
    reader.ask("place", name="Cinder Fox", side="opp", place="monster")
    answer = reader.click("Activate", "Cinder Fox", "Resolve")
    assert "<b>\\" not in answer["view"]["figure"]

    pack = reader.ask("pack")
    (tmp_path / pack["name"]).write_bytes(b64decode(pack["base64"]))
    (tmp_path / "a.duel").write_text(reader.work["duel"], encoding="utf-8")
    assert "1 passed" in cli("test", tmp_path / "a.duel", "--scripts", tmp_path / pack["name"], "-j1").output

    project = reader.ask("project")
    assert project["passes"]
    monkeypatch.chdir(unpacked(project, tmp_path / "out"))
    assert "1 passed, 0 failed" in cli("test", "-j1").output


def test_a_project_with_nothing_played_still_expects_something(reader, tmp_path, cli, monkeypatch):
    reader.start_from("Relay Kite")
    monkeypatch.chdir(unpacked(reader.ask("project"), tmp_path))
    assert "1 passed, 0 failed" in cli("test", "-j1").output


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"name": " "}, "no name"),
        ({"name": "cinder fox"}, "same name as the card Cinder Fox"),
        ({"code": "268435456"}, "passcode"),
        ({"attack": "lots"}, "ATK"),
        ({"archetypes": "1 2 3 4 5"}, "4 archetypes"),
        ({"script": "-" * (1 << 20)}, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_in_the_form_is_named(reader, change, words):
    reader.start_from("Relay Kite").update(change)
    assert words in reader.ask("look")["problem"]


def test_a_duel_reads_the_decks_of_the_site_and_no_other_file(reader, tmp_path, cli, monkeypatch):
    assert "there is no file" in reader.write(f"puzzle([[{PRELUDE}]])")["view"]["message"]
    reader.write('you.ydk("a.ydk")\n>>> Duel.GetFieldGroupCount(0, 0x41, 0)\n1')
    monkeypatch.chdir(unpacked(reader.ask("project"), tmp_path))
    assert "1 passed, 0 failed" in cli("test", "-j1").output


def test_a_copy_of_a_card_comes_with_the_token_that_it_finds_as_id_plus_o(reader):
    reader.start_from("Gravel Pit")
    assert [card["code"] for card in reader.work["cards"]] == ["190000001", "190000101"]
