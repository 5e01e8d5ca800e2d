"""The checks, each of which reports to the Analysis that it is given. Those listed here need no row."""

from ygodoc._checker.checks import (
    actions,
    arguments,
    chkc,
    descriptions,
    dialect,
    fields,
    groups,
    link,
    loading,
    methods,
    names,
    nils,
    parameters,
    recursion,
    refusals,
    relations,
    selections,
    targeting,
    zones,
)

FOR_HELPERS = (names.check, fields.check, methods.check, arguments.check, refusals.check, dialect.check)
FOR_CARDS = (
    *FOR_HELPERS,
    loading.check,
    descriptions.check,
    parameters.check,
    actions.check,
    nils.check,
    groups.check,
    recursion.check,
    targeting.check,
    chkc.check,
    selections.check,
    relations.check,
    link.check,
    zones.check,
)
