from dataclasses import replace

import pytest

from ygodoc import _bundled
from ygodoc._definition import load_engine_api
from ygoengine.bindings import bodies
from ygoengine.bindings.results import check_result
from ygoengine.errors import BindingError
from ygoengine.records.group import Group
from ygoengine.signatures import Kind, Result, Signature


@pytest.fixture(scope="module")
def api():
    return load_engine_api([_bundled.APIDEF])


def without(api, name):
    return tuple(signature for signature in api.signatures if signature.name != name)


def test_every_entry_has_a_binding(api):
    assert len(bodies(api, False)) == len(api.signatures) == 611


def test_a_binding_without_an_entry_is_named(api):
    with pytest.raises(BindingError, match=r"Duel\.Draw has a binding in the engine but no entry"):
        bodies(replace(api, signatures=without(api, "Duel.Draw")), False)


def test_an_entry_without_a_binding_is_named(api):
    invented = Signature("Duel.Juggle", (), (), 0, False)
    with pytest.raises(BindingError, match=r"Duel\.Juggle has an entry in the definition but no binding"):
        bodies(replace(api, signatures=(*api.signatures, invented)), False)


def test_an_entry_with_other_parameters_than_its_binding_is_named(api):
    short = Signature("Duel.Draw", (), (), 0, False)
    with pytest.raises(BindingError, match=r"Duel\.Draw: its binding does not take the 0 parameters"):
        bodies(replace(api, signatures=(*without(api, "Duel.Draw"), short)), False)


@pytest.mark.parametrize(
    ("declared", "right", "wrong"),
    [
        ([Result((Kind.INTEGER,))], 1, True),
        ([Result((Kind.BOOLEAN,))], False, None),
        ([Result((Kind.CARD,), nullable=True)], None, Group()),
        ([Result((Kind.GROUP,), optional=True)], (), None),
        ([Result((Kind.INTEGER,), variadic=True)], (1, 2, 3), (1, False)),
        ([], None, 0),
    ],
)
def test_results_are_held_to_their_declared_types(declared, right, wrong):
    signature = Signature("Duel.Example", (), tuple(declared), 0, False)
    check_result(signature, right)
    with pytest.raises(BindingError):
        check_result(signature, wrong)
