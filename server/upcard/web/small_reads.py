import asyncio
from abc import ABC, abstractmethod

# Room for the largest command. All connections share it, since each read is copied out at once.
_buffer = memoryview(bytearray(4096 + 8))


class SmallReads(asyncio.BufferedProtocol, ABC):
    """Reads 4 kB at a time, so that a flood waits in the kernel's buffer.

    A plain protocol is handed up to 256 kB at once, which could be 40,000 frames.
    """

    __slots__ = ()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(_buffer[:nbytes].tobytes())

    @abstractmethod
    def data_received(self, data: bytes) -> None: ...
