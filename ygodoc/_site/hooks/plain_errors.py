"""Makes a fault of the site a plain error under `sphinx-build`, which reports any exception as a crash."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from sphinx.application import Sphinx
from sphinx.util import logging

from ygodoc._site.hooks.reporting import SiteError

OWN_COMMAND = "ygodoc_command"
"""The Sphinx tag of a build that one of ygodoc's commands runs. Those report a SiteError themselves."""

logger = logging.getLogger(__name__)


def stopping_plainly(handler: Callable[..., Any]) -> Callable[..., Any]:
    """The handler of an event, made to log a SiteError and exit with status 1."""

    @wraps(handler)
    def handle(app: Sphinx, *arguments: Any) -> Any:
        try:
            return handler(app, *arguments)
        except SiteError as error:
            if OWN_COMMAND in app.tags:
                raise
            logger.error("%s\nThe site was not built.", error)
            raise SystemExit(1) from None

    return handle
