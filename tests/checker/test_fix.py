"""`ygodoc check --fix` mends what has one right answer, and touches no other byte."""

import zipfile

import pytest

SOUND = b"""\
--\xb2\xe2\xca\xd4 in GBK \t
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DRAW)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	--[[\xb2\xe2]] if Duel.Draw(tp,1,REASON_EFFECT)>0 and e:GetHandler():GetDefense() ~= 0 then return end
	local e1=Effect.CreateEffect(e:GetHandler())
	e1:SetType(EFFECT_TYPE_FIELD)
	e1:SetCode(EFFECT_CANNOT_DRAW)
	e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET+EFFECT_FLAG_CAN_FORBIDDEN)
	e1:SetTargetRange(1,0)
	e1:SetReset(RESET_PHASE+PHASE_END)
	Duel.RegisterEffect(e1,tp)
end"""
FAULTY = (
    SOUND.replace(b"\te1:SetCategory(CATEGORY_DRAW)\n", b"")
    .replace(b">0 and e:GetHandler():GetDefense() ~=", b" and not e:GetHandler():GetDefence() ==")
    .replace(b"EFFECT_FLAG_PLAYER_TARGET+EFFECT_FLAG_CAN_FORBIDDEN", b"EFFECT_FLAG_CANNOT_NEGATE")
    .replace(b"RESET_PHASE+", b"")
)


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "c1001.lua"
    path.write_bytes(FAULTY)
    return path


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_only_the_faults_change(cli, script, line_end):
    script.write_bytes(FAULTY.replace(b"\n", line_end))
    result = cli("check", script, "--fix", "--strict")
    assert script.read_bytes() == SOUND.replace(b"\n", line_end)
    assert (result.exit_code, result.output.count(": fixed: ")) == (0, 7)


def test_nothing_is_written_without_the_option_or_where_a_comment_silences(cli, script):
    cli("check", script)
    assert script.read_bytes() == FAULTY
    script.write_bytes(FAULTY + b"\n-- ygodoc: ignore-file endless-effect")
    cli("check", script, "--fix")
    assert b"SetReset(PHASE_END)" in script.read_bytes()


def test_a_read_only_file_is_named_and_left_alone(cli, script):
    script.chmod(0o444)
    result = cli("check", script, "--fix")
    assert "this script was not fixed. It cannot be written: the file is read-only." in result.output
    assert (result.exit_code, script.read_bytes()) == (1, FAULTY)


def test_a_pack_is_named_and_left_alone(cli, tmp_path):
    pack = tmp_path / "mine.ypk"
    with zipfile.ZipFile(pack, "w") as archive:
        archive.writestr("script/c1001.lua", FAULTY)
    before = pack.read_bytes()
    assert "It is inside a pack." in cli("check", pack, "--fix").output
    assert pack.read_bytes() == before


def test_a_file_in_utf_16_is_named_and_left_alone(cli, script):
    wide = FAULTY.decode("gbk").encode("utf-16")
    script.write_bytes(wide)
    assert "Save it as UTF-8" in cli("check", script, "--fix").output
    assert script.read_bytes() == wide


def test_a_sum_that_is_wrong_in_more_than_one_flag_is_left_alone(cli, script):
    for flags in (b"RESET_PHASE+PHASE_END+RESET_OPPO_TURN+RESET_OPPO_TURN", b"EVENT_PHASE+PHASE_END"):
        script.write_bytes(before := SOUND.replace(b"RESET_PHASE+PHASE_END", flags))
        assert "[endless-effect]" in cli("check", script, "--fix").output
        assert script.read_bytes() == before
