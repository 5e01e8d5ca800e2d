"""The checks that need only the script. Each module's `check` reports to the Analysis that it is given."""

from ygodoc._checker.checks import (
    actions,
    arguments,
    chkc,
    dialect,
    groups,
    link,
    loading,
    methods,
    names,
    nils,
    parameters,
    relations,
    selections,
    targeting,
    zones,
)

FOR_HELPERS = (names.check, methods.check, arguments.check, dialect.check)
FOR_CARDS = (
    *FOR_HELPERS,
    loading.check,
    parameters.check,
    actions.check,
    nils.check,
    groups.check,
    targeting.check,
    chkc.check,
    selections.check,
    relations.check,
    link.check,
    zones.check,
)
