"""What can go wrong in a duel."""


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


class BindingError(Exception):
    """The definition and the engine's bindings do not match."""
