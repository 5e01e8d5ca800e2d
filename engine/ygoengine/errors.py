"""What can go wrong in a duel."""


def N_(message: str) -> str:
    """Marks a message for translators. The engine itself speaks only English."""
    return message


class ScriptError(Exception):
    """A script misused the API. It becomes a Lua error at the calling line."""


class DuelError(Exception):
    """The duel cannot go on."""


class IllegalAnswerError(DuelError):
    """A player gave an answer that the prompt does not allow."""


class UnsupportedError(DuelError):
    """A script needs something that the engine does not implement."""


class LimitError(DuelError):
    """A script ran too long or took too much memory."""


class OvertimeError(LimitError):
    """The time ran out at this line of a script."""

    MESSAGE = N_("{place}: still running after {seconds} s")

    def __init__(self, place: str, seconds: str) -> None:
        super().__init__(place, seconds)
        self.place = place
        self.seconds = seconds

    def __str__(self) -> str:
        return self.MESSAGE.format(place=self.place, seconds=self.seconds)


class BindingError(Exception):
    """The definition and the engine's bindings do not match."""
