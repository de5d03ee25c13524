"""What travels between a client and the server. docs/protocol.md is the reference."""
