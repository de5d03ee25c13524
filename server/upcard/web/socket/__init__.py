"""One WebSocket, from bytes to commands and from frames to bytes."""
