"""Every event and effect code that does something is shown working, and the rest say that they do nothing."""

import os
import re
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def codes(bundled_definition):
    return [
        constant for constant in bundled_definition.constants.values() if constant.event or constant.effect
    ]


def is_live(code):
    return bool(code.event.heard_by if code.event else code.effect.types)


def duels_that_name(code):
    return [example.duel for example in code.examples if re.search(rf"\b{code.name}\b", example.duel)]


def test_every_live_code_has_an_example_that_names_it(codes):
    assert [code.name for code in codes if is_live(code) and not duels_that_name(code)] == []


def test_every_other_code_says_that_it_does_nothing(codes):
    says_so = re.compile("Nothing reads it|Never raised")
    assert [code.name for code in codes if is_live(code) == bool(says_so.search(code.summary))] == []


def test_a_value_that_may_be_a_function_is_shown_as_one(codes):
    with_function = [code for code in codes if code.effect and code.effect.calls_of("value")]
    assert len(with_function) > 100
    unshown = [
        code for code in with_function if not any("value=function" in d for d in duels_that_name(code))
    ]
    assert [code.name for code in unshown] == []


def test_only_a_plain_number_goes_without_rows(codes):
    for code in codes:
        for callback, text in code.effect.callbacks.items() if code.effect else ():
            assert code.effect.calls_of(callback) or (callback == "value" and "plain number" in text), (
                code.name
            )


def test_an_events_reason_names_its_flags(codes):
    for code in codes:
        if code.event and code.event.heard_by and code.name != "EVENT_CUSTOM":
            assert "`REASON_" in code.event.r or code.event.r == "Always 0.", code.name


def test_upstreams_helpers_read_no_code_that_does_nothing(codes):
    if "YGODOC_UPSTREAM_SCRIPTS" not in os.environ:
        pytest.skip("YGODOC_UPSTREAM_SCRIPTS is not set")
    dead = re.compile(rf"\b({'|'.join(code.name for code in codes if not is_live(code))})\b")
    scripts = Path(os.environ["YGODOC_UPSTREAM_SCRIPTS"])
    for name in ("utility.lua", "procedure.lua"):
        assert dead.findall((scripts / name).read_text(encoding="utf-8")) == []
