"""Run duels on YGOPro card scripts from Python, and check what they show."""

from ygodoc._api import Outcome, run_duel, run_examples
from ygodoc._faults import FaultyFileError, UsageError

__all__ = ["FaultyFileError", "Outcome", "UsageError", "run_duel", "run_examples"]
