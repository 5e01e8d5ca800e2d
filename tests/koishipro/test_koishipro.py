import json
import os
import zipfile
from pathlib import Path
from textwrap import dedent

import pytest

from ygodoc import _bundled
from ygodoc._checker.knowledge.helpers import learn_libraries
from ygodoc._checker.run.vocabulary_cache import vocabulary_of
from ygodoc._definition import check_references, load_definition
from ygodoc._koishipro.libraries import libraries_of, library_name
from ygodoc._koishipro.names import LOADERS, NAMES
from ygodoc._playground.worker.library import Library
from ygodoc._playground.worker.service import Service
from ygodoc._project.settings import read_project
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.results import Cause
from ygodoc._runner.runner import Runner
from ygoengine.bindings.table import has_body
from ygoengine.hosts import KOISHIPRO_CONSTANTS

KILN = """\
Kiln=Kiln or {loads=0}
Kiln.loads=Kiln.loads+1
function Kiln.Warm(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_UPDATE_ATTACK)
	e1:SetValue(300)
	c:RegisterEffect(e1)
end
return "kiln", 2
"""
NEWT = """\
require("expansions/script/c190007030")
local s,id,o=GetID()
function s.initial_effect(c)
	Kiln.Warm(c)
end
"""
FILES = {
    "ygodoc.yaml": "format: 1\nhost: koishipro\nscripts: [script]\n",
    "cards.yaml": """\
format: 1
cards:
  - {code: 190007031, name: Kiln Newt, type: [MONSTER, EFFECT], level: 4, attribute: EARTH, race: WARRIOR,
     attack: 1000, defense: 1000}
""",
    "secret.lua": "leaked=true",
    "script/c190007030.lua": KILN,
    "script/c190007031.lua": NEWT,
    "script/lib/窑.lua": 'deep=(deep or "").."\\\\"',
    "script/broken.lua": 'error("cracked")',
    "script/circle.lua": 'Duel.LoadScript("circle.lua")',
    "script/special.lua": "function Auxiliary.PreloadUds() preloads=(preloads or 0)+1 saw=Kiln end",
}


def write_pack(root, **changed):
    for name, text in (FILES | changed).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return read_project(write_pack(tmp_path_factory.mktemp("pack")) / "ygodoc.yaml")


@pytest.fixture(scope="module")
def definition(project):
    return load_definition(project.definition_folders)


@pytest.fixture(scope="module", params=["engine", "YGODOC_KOISHIPRO_CORE", "YGODOC_CORE"])
def runner(request, project, definition):
    if request.param != "engine" and not os.environ.get(request.param):
        pytest.skip(f"{request.param} is not set")
    core = None if request.param == "engine" else Path(os.environ[request.param])
    return Runner(core=core, definition=definition, check_results=True).within(project)


def run(runner, text):
    return Session(parse_example(dedent(text).lstrip(), Path("t.duel")), runner.backend, runner.catalog).run()


def passes(runner, text):
    result = run(runner, text)
    assert result.passed, f"{result.failure and result.failure.message} {result.outputs}"
    return result


def test_a_card_loads_a_library_through_the_reader(runner):
    text = """
        local newt=you.monster("Kiln Newt")

        >>> newt:GetAttack(), Kiln.loads, preloads, saw
        1300, 1, 1, nil
        >>> require("expansions/script/c190007030"), Kiln.loads
        "kiln", 1
        >>> Duel.LoadScript("c190007030.lua"), Kiln.loads
        true, 2
        >>> dofile("./script/c190007030.lua")
        "kiln", 2
        >>> loadfile("expansions\\\\script\\\\c190007030.lua")(), Kiln.loads
        "kiln", 4
        >>> Duel.LoadScript("lib/窑.lua"), #deep
        true, 1
    """
    assert {"c190007030.lua", "lib/窑.lua"} <= set(passes(runner, text).scripts)


def test_preloading_needs_no_card(runner):
    passes(runner, ">>> preloads\n1")


def test_a_file_that_is_missing_broken_or_outside(runner):
    text = """
        >>> Duel.LoadScript("none.lua")
        false
        >>> Duel.LoadScript("broken.lua")
        error: cracked
        false
        >>> (pcall(dofile,"script/broken.lua")), (pcall(require,"script/none")), (loadfile("script/none.lua"))
        false, false, nil
        >>> Duel.LoadScript("../secret.lua")
        error: cannot open ../secret.lua: ygodoc loads files from the script folders alone
        >>> (pcall(dofile,"secret.lua")), (pcall(require,"script/../secret")), leaked
        false, false, nil
        >>> Duel.LoadScript("circle.lua")
        error: circle.lua is loaded without end: scripts load each other in a circle
        true
    """
    passes(runner, text)


@pytest.mark.parametrize(
    "path", ["/etc/x", "../x", "script/../x", "script/C:x", "script/.. /x", "script/", "x"]
)
def test_no_path_leaves_the_script_folders(path):
    assert library_name("dofile", path) is None


def test_libraries_are_followed_but_comments_are_not():
    files = {"a.lua": b'pcall(dofile,"script/b.lua")', "b.lua": b'require "script/a"', "c.lua": b"--"}
    script = b'Duel.LoadScript("a.lua") Duel.LoadScript("none.lua") --Duel.LoadScript("c.lua")'
    assert list(libraries_of([script], files.get)) == ["a.lua", "b.lua"]


def test_the_extra_functions(runner):
    if str(runner.core) == os.environ.get("YGODOC_CORE"):
        pytest.skip("The plain core lacks them")
    text = """
        local fox=you.monster("Cinder Fox")
        local imp=opp.monster("Pebble Imp")
        local newt=you.hand("Kiln Newt")
        local link=you.extra("Native Junction")
        local left=Effect.CreateEffect(fox)
        left:SetType(EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS)
        left:SetCode(EVENT_LEAVE_FIELD)
        left:SetOperation(function(e,tp,eg) Debug.Message("left "..#eg) end)
        left:SetCountLimit(2,77)
        Duel.RegisterEffect(left,0)
        local function token(c)
            Duel.DisableActionCheck(true)
            local made=Duel.CreateToken(0,190007031)
            Duel.DisableActionCheck(false)
            return made:IsAttackAbove(1000)
        end

        >>> Duel.ReadCard(190007031,CARDDATA_ATTACK,CARDDATA_LEVEL,99)
        1000, 4, 0
        >>> select("#",Duel.ReadCard(5,CARDDATA_CODE)), Duel.GetMasterRule(), Duel.IsGlobalFlag(0x40000)
        0, 5, false
        >>> link:GetLinkMarker()==Duel.ReadCard(link,CARDDATA_LINK_MARKER), link:GetOriginalLinkMarker()>0
        true, true
        >>> fox:GetLinkMarker(), fox:IsRitualType(TYPE_MONSTER), #Duel.GetCardsInZone(0,0x7f0000)
        0, true, 1
        >>> left:GetCountLimit()
        2, 77
        >>> left:SetOwner(imp) return left:GetOwner()==imp
        true
        >>> Duel.GetRandomNumber(7,7), Duel.GetRandomNumber(1), Duel.GetRandomNumber(1000)
        7, 1, 789
        >>> local g=Group.FromCards(fox,nil,Group.FromCards(imp)) g:AddCard(newt,link) g:Sub(fox) return #g
        3
        >>> Duel.IsExistingMatchingCard(token,0,LOCATION_MZONE,0,1,nil)
        true
        >>> fox:SetCardData(CARDDATA_ATTACK,50) fox:SetCardData(CARDDATA_SETCODE,0x1230456)
        >>> fox:GetTextAttack(), fox:GetAttack(), fox:IsSetCard(0x123)
        50, 50, true
        >>> Duel.ReadCard(fox,CARDDATA_SETCODE)==0x1230456
        true
        >>> fox:SetEntityCode(5), fox:SetEntityCode(190007031), fox:GetCode(), fox:GetAttack()
        0, 190007031, 190007031, 1000
        >>> Duel.Exile(Group.FromCards(imp,newt),REASON_EFFECT)
        left 1
        2
        >>> imp:GetLocation(), imp:GetControler(), imp:GetPreviousLocation()==LOCATION_MZONE
        0, 1, true
        >>> Duel.GetFieldGroupCount(0,LOCATION_HAND+LOCATION_GRAVE+LOCATION_REMOVED,0xff-LOCATION_DECK)
        0
    """
    passes(runner, text)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("Duel.MoveTurnCount()", "Duel.MoveTurnCount"),
        ("Effect.GlobalEffect():SetCode(EFFECT_CANNOT_LOSE_KOISHI)", "EFFECT_CANNOT_LOSE_KOISHI"),
        ("Effect.GlobalEffect():SetProperty(0,EFFECT_FLAG2_SPOSITCH)", "EFFECT_FLAG2_SPOSITCH"),
        ("coroutine.wrap(print)", "coroutine.wrap"),
        ("require('os').time()", "os.time"),
    ],
)
def test_what_the_engine_lacks_fails_by_name_even_in_pcall(project, definition, code, name):
    failure = run(
        Runner(definition=definition).within(project), f">>> pcall(function() {code} end)\nfalse"
    ).failure
    assert failure.cause is Cause.UNSUPPORTED
    assert f"KoishiPro's {name} is not supported" in failure.message


def test_without_the_setting_the_error_is_the_clients_and_names_the_setting():
    plain = Runner()
    passes(plain, """>>> Duel.LoadScript("x.lua")\nerror: attempt to call a nil value (field 'LoadScript')""")
    assert "`host: koishipro`" in run(plain, '>>> dofile("x.lua")\n1').failure.traceback


def test_the_lists_of_names_agree_with_the_definition_and_the_manual(definition):
    assert not check_references(definition)
    added = {
        name
        for kind in ("functions", "constants", "variables")
        for name in getattr(definition, kind).keys() - getattr(definition.upstream, kind).keys()
    }
    assert added == NAMES
    assert {c.name: c.value for c in definition.families["koishipro"].constants} == KOISHIPRO_CONSTANTS
    manual = (_bundled.DOCS / "manual/koishipro.md").read_text(encoding="utf-8")
    played = [name for name in added if name in LOADERS or has_body(name)]
    assert [name for name in played if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({}, []),
        ({"script/c190007031.lua": NEWT.replace("Warm", "Wram")}, [("unknown-function", "Kiln.Warm")]),
        ({"ygodoc.yaml": "format: 1\nscripts: [script]\n"}, [("unknown-function", "`host: koishipro`")]),
    ],
)
def test_check_sees_a_library_that_is_named_like_a_card(cli, tmp_path, monkeypatch, changed, expected):
    monkeypatch.chdir(write_pack(tmp_path, **changed))
    report = cli("check", "script/c190007030.lua", "script/c190007031.lua", "--format", "json", "-j1")
    found = json.loads(report.stdout)
    found = found["findings"] if isinstance(found, dict) else found
    assert [each["rule"] for each in found] == [rule for rule, _ in expected]
    assert all(text in each["message"] for each, (_, text) in zip(found, expected, strict=True))


def test_a_release_has_the_libraries_that_its_cards_load(cli, tmp_path, monkeypatch):
    script = f'Duel.LoadScript("lib/窑.lua")\n{NEWT}'
    monkeypatch.chdir(write_pack(tmp_path, **{"script/c190007031.lua": script}))
    assert cli("export", "ypk").exit_code == 0
    with zipfile.ZipFile(next(tmp_path.glob("exports/*.ypk"))) as release:
        assert {"script/lib/窑.lua", "script/c190007030.lua"} <= set(release.namelist())


def test_an_unknown_host_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path, **{"ygodoc.yaml": "format: 1\nhost: mdpro3\n"}))
    assert "For MDPro3, write `koishipro`" in cli("check").output


def test_the_playground_runs_and_checks_a_card_that_loads_a_library(project, definition):
    catalog, vocabulary = Runner(definition=definition).within(project).catalog, vocabulary_of(definition)
    cards = list(catalog.project_cards.values())
    libraries = libraries_of([NEWT.encode()], catalog.script)
    learn_libraries(vocabulary, libraries)
    scripts = {"c190007031.lua": NEWT.encode(), **libraries}
    service = Service(
        Library(vocabulary, cards, {c.data.code: "project" for c in cards}, scripts, {}).to_json()
    )
    work = {"cards": [], "scripts": {}, "duel": 'local c=you.monster("Kiln Newt")\n>>> c:GetAttack()\n1300'}

    def ask(**request):
        return json.loads(service.answer(json.dumps({"work": work, **request})))

    assert ask(kind="run")["view"]["verdict"] == "passed"
    assert ask(kind="check", file="c190007031.lua")["findings"] == []
