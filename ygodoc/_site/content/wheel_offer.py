"""Whether a site carries ygodoc itself for its readers to install, and where."""

from collections.abc import Iterable

from ygodoc._project.wheel import wheel_name
from ygodoc._site.content.blocks import WheelBlock
from ygodoc._site.content.pages import WrittenPage


def offers_wheel(pages: Iterable[WrittenPage]) -> bool:
    return any(isinstance(block, WheelBlock) for page in pages for block in page.blocks)


def wheel_path() -> str:
    """From the site's root."""
    return f"download/{wheel_name()}"


def install_command() -> str:
    return f"py -m pip install {wheel_name()}"
