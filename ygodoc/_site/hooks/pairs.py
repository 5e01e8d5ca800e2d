"""Pairs up the scripts and the duels of the two sides of a `{compare}`."""

from dataclasses import replace
from html import escape

from docutils import nodes

from ygodoc._messages import gettext
from ygodoc._site.content.blocks import DuelBlock, ScriptBlock


def name_sides(doctree: nodes.document) -> None:
    """Puts "Wrong" or "Right" before the label of each side."""
    for heading in doctree.findall(nodes.rubric):
        if side := heading.attributes.pop("side", None):
            # Translators: Above a script with a mistake. {label} says what it does.
            wrong = gettext("Wrong: {label}") if heading.children else gettext("Wrong")
            right = gettext("Right: {label}") if heading.children else gettext("Right")
            before, _, after = (wrong if side == "wrong" else right).partition("{label}")
            heading[:0] = [nodes.Text(before)]
            heading.extend([nodes.Text(after)] if after else [])


def pair_up(compare: nodes.container) -> None:
    """Gives each block of a side its counterpart, so that the page can show first where they differ."""
    wrong, right = (
        [side for side in compare.findall(nodes.container) if f"ygo-{kind}" in side["classes"]]
        for kind in ("wrong", "right")
    )
    if not (wrong and right):
        return
    pairs = [(side, right[0]) for side in wrong] + [(side, wrong[0]) for side in right]
    blocks = {node: node["block"] for node in compare.findall(nodes.Element) if "block" in node}
    cards = tuple(block.card for block in blocks.values() if isinstance(block, ScriptBlock))
    for kind in (ScriptBlock, DuelBlock):
        for pair in pairs:
            own, others = (
                [n for n in side.findall(nodes.Element) if isinstance(blocks.get(n), kind)] for side in pair
            )
            for node, other in zip(own, others, strict=False):
                extra = {"cards_of_pair": cards} if kind is DuelBlock else {}
                node["block"] = replace(blocks[node], counterpart=blocks[other], **extra)
    # An author who chose a step wants the reader to see that board.
    has_step = any(isinstance(block, DuelBlock) and block.step is not None for block in blocks.values())
    words = escape(gettext("Show both in full, with their boards"))
    label = f'<label><input type="checkbox"{" checked" * has_step}> {words}</label>'
    compare += nodes.raw("", label, format="html", classes=["ygo-unfold", "no-search"])
