"""Stops Sphinx for a fault of the site without an ordinary exception.

Sphinx takes any such exception for a crash: it prints a report, and throws away all that it has read.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._site.hooks.reporting import SiteError

OWN_COMMAND = "ygodoc_command"
"""The Sphinx tag of a build that one of ygodoc's commands runs. Those print the message themselves."""

logger = logging.getLogger(__name__)


class BuildStopped(SystemExit):
    def __init__(self, message: str) -> None:
        super().__init__(1)
        self.message = message


def stopping_plainly(handler: Callable[..., Any]) -> Callable[..., Any]:
    """The handler of an event, made to log a fault as an error and exit with status 1."""

    @wraps(handler)
    def handle(app: Sphinx, *arguments: Any) -> Any:
        try:
            return handler(app, *arguments)
        except (SiteError, FaultyFileError, UsageError) as error:
            if OWN_COMMAND not in app.tags:
                logger.error("%s\nThe site was not built.", error)
            raise BuildStopped(str(error)) from None

    return handle
