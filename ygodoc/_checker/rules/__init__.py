"""The rules, one to a module. Each module has a `RULE`, and is found by being in this folder."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ygodoc._checker.rule import Rule


@cache
def all_rules() -> Mapping[str, Rule]:
    """Every rule by its name, in alphabetical order."""
    rules = (import_module(f"{__name__}.{module.name}").RULE for module in iter_modules(__path__))
    return {rule.name: rule for rule in sorted(rules, key=lambda rule: rule.name)}
