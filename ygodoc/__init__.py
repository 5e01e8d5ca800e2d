"""An API reference and guides for YGOPro card scripting, with every example run."""

from ygodoc._api import Outcome, run_duel, run_examples
from ygodoc._faults import FaultyFileError, UsageError

__all__ = ["FaultyFileError", "Outcome", "UsageError", "run_duel", "run_examples"]
