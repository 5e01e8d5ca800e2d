"""The reference shows what the checker asks of an effect, and the names that it knows to be old."""

from ygodoc import _bundled
from ygodoc._definition import load_definition
from ygodoc._site.content.reference import reference_pages


def test_pages_say_what_the_checker_knows():
    contexts = [page.context for page in reference_pages(load_definition([_bundled.APIDEF]))]
    rows = {name: notes for context in contexts for name, notes in context.get("notes", {}).items()}
    facts = {context["entry"].name: context["facts"] for context in contexts if "entry" in context}

    assert "Needs `Effect.SetRange`; `Effect.SetOperation`" in facts["EFFECT_TYPE_IGNITION"]
    assert rows["EFFECT_TYPE_QUICK_F"][1] == "Does without `Effect.SetTargetRange`"
    assert "Was called EFFECT_FLAG_CANNOT_NEGATE" in rows["EFFECT_FLAG_CAN_FORBIDDEN"]
    assert "Once took `(player,f,count,ex,...)`" in facts["Duel.CheckReleaseGroupEx"]
