"""The lines that `ygodoc check` writes to standard error, beside its report."""

from pathlib import Path

from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Finding
from ygodoc._messages import gettext


def not_followed(link: Path) -> str:
    if link.is_dir():
        message = gettext("{path}: this link was not followed. Name it to check the scripts in it.")
    else:
        message = gettext("{path}: this link was not followed. It leads to no file.")
    return message.format(path=link.as_posix())


def fixed(finding: Finding) -> str:
    message = gettext("fixed: {message}").format(message=finding.message)
    return f"{finding.path}:{finding.line}: {message} [{finding.rule}]"


def not_fixed(path: str, reason: str) -> str:
    return sentences(gettext("{path}: this script was not fixed.").format(path=path), reason)
