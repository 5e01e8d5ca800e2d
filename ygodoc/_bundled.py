"""Where the read-only data folders are, in a checkout and in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

ROOT = PACKAGE if (PACKAGE / "apidef").is_dir() else PACKAGE.parent
APIDEF = ROOT / "apidef"
KOISHIPRO_APIDEF = PACKAGE / "_koishipro" / "definition"
DOCS = ROOT / "docs"
EXAMPLES = ROOT / "examples"
