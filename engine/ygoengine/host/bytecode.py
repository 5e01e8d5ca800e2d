"""Turns the tail calls of a dumped Lua 5.4 chunk into ordinary calls.

`return Duel.Draw(...)` drops its caller's frame when the callee is written in Lua, as our argument checks
are. The error could then not name the script's line, as the core's does.
"""

_HEADER_SIZE = 32
_CALL, _TAIL_CALL = 68, 69
_NUMBER_TAGS, _STRING_TAGS = (3, 19), (4, 20)


class _Patcher:
    def __init__(self, chunk: bytes) -> None:
        self.data = bytearray(chunk)
        self.at = _HEADER_SIZE

    def size(self) -> int:
        value = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value = value << 7 | byte & 0x7F
            if byte & 0x80:
                return value

    def skip(self, count: int) -> None:
        self.at += count

    def skip_string(self) -> None:
        self.skip(max(self.size() - 1, 0))

    def function(self) -> None:
        self.skip_string()
        self.size()
        self.size()
        self.skip(3)
        self.instructions()
        for _ in range(self.size()):
            tag = self.data[self.at]
            self.skip(9 if tag in _NUMBER_TAGS else 1)
            if tag in _STRING_TAGS:
                self.skip_string()
        self.skip(3 * self.size())
        for _ in range(self.size()):
            self.function()
        self.skip_debug_information()

    def instructions(self) -> None:
        length = 4 * self.size()
        for at in range(self.at, self.at + length, 4):
            if self.data[at] & 0x7F == _TAIL_CALL:
                # Clearing the k and C fields asks for all results; the RETURN that follows passes them on.
                self.data[at] += _CALL - _TAIL_CALL
                self.data[at + 1] &= 0x7F
                self.data[at + 3] = 0
        self.skip(length)

    def skip_debug_information(self) -> None:
        self.skip(self.size())
        for _ in range(2 * self.size()):
            self.size()
        for _ in range(self.size()):
            self.skip_string()
            self.size()
            self.size()
        for _ in range(self.size()):
            self.skip_string()


def without_tail_calls(chunk: bytes) -> bytes:
    patcher = _Patcher(chunk)
    patcher.function()
    return bytes(patcher.data)
