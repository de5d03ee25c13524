from collections.abc import Iterator

# A reader this far behind is spared the frames that newer ones make needless.
_BEHIND = 32
_HOPELESS = 256


class Backlog:
    """What waits for one slow reader, so that no table has to."""

    __slots__ = ("_frames",)

    def __init__(self) -> None:
        self._frames: list[tuple[bytes, str | None]] = []

    def add(self, frame: bytes, kind: str | None) -> bool:
        """False if the reader is too far behind to keep. Then nothing waits any more."""
        self._frames.append((frame, kind))
        if len(self._frames) > _BEHIND:
            self._skip_outdated()
        if len(self._frames) > _HOPELESS:
            self._frames.clear()
        return bool(self._frames)

    def drain(self) -> Iterator[bytes]:
        """Oldest first. What is not asked for stays."""
        while self._frames:
            yield self._frames.pop(0)[0]

    def _skip_outdated(self) -> None:
        newest = {kind: position for position, (_, kind) in enumerate(self._frames)}
        self._frames = [
            (frame, kind)
            for position, (frame, kind) in enumerate(self._frames)
            if kind is None or newest[kind] == position
        ]
