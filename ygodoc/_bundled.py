"""Where the read-only data folders are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

ROOT = _PACKAGE if (_PACKAGE / "apidef").is_dir() else _PACKAGE.parent
APIDEF = ROOT / "apidef"
DOCS = ROOT / "docs"
EXAMPLES = ROOT / "examples"
