from collections.abc import Iterator

# With more frames than this waiting, only the newest frame of each kind is kept.
_BEHIND = 32
_HOPELESS = 256


class Backlog:
    """The frames that wait for one slow reader, so that its table never waits for it."""

    __slots__ = ("_frames",)

    def __init__(self) -> None:
        self._frames: list[tuple[bytes, str | None]] = []

    def add(self, frame: bytes, kind: str | None) -> bool:
        """Queue a frame. If the reader is hopelessly behind, drop them all and return False."""
        self._frames.append((frame, kind))
        if len(self._frames) > _BEHIND:
            self._skip_outdated()
        if len(self._frames) > _HOPELESS:
            self._frames.clear()
        return bool(self._frames)

    def drain(self) -> Iterator[bytes]:
        """Remove and yield frames, oldest first. If the caller stops early, the rest stay."""
        while self._frames:
            yield self._frames.pop(0)[0]

    def _skip_outdated(self) -> None:
        newest = {kind: position for position, (_, kind) in enumerate(self._frames)}
        self._frames = [
            (frame, kind)
            for position, (frame, kind) in enumerate(self._frames)
            if kind is None or newest[kind] == position
        ]
