"""The Lua helper library: the three scripts that a duel loads before any card.

`utility.lua` and `procedure.lua` are each assembled from the topic files in the folder of that name, in
order of file name, so `_base.lua` comes first. A topic has its own scope. What the topics of one script
share goes in the table `private`, which nothing outside that script can see.

The library calls only the public scripting API, and `procedure.lua` only the public helpers of
`utility.lua`. So it also runs on ygopro-core, and either script can be swapped for upstream's.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from ygoengine.interface import HELPER_SCRIPTS

__all__ = ["read_helper"]


def read_helper(name: str, constants: Mapping[str, int]) -> bytes:
    """Return the Lua source of one of `HELPER_SCRIPTS`. Only `constant.lua` depends on `constants`."""
    if name not in HELPER_SCRIPTS:
        raise ValueError(f"{name!r} is not a helper script; they are {', '.join(HELPER_SCRIPTS)}")
    if name == "constant.lua":
        return _assignments(tuple(constants.items()))
    return _assemble(name.removesuffix(".lua"))


@cache
def _assignments(constants: tuple[tuple[str, int], ...]) -> bytes:
    return "".join(f"{name}={value}\n" for name, value in constants).encode()


@cache
def _assemble(folder: str) -> bytes:
    topics = [entry for entry in (files(__name__) / folder).iterdir() if entry.name.endswith(".lua")]
    scopes = [
        b"do --%b\n%b\nend\n" % (topic.name.encode(), topic.read_bytes())
        for topic in sorted(topics, key=lambda topic: topic.name)
    ]
    return b"local private={}\n" + b"".join(scopes)
