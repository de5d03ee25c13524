"""The protocol as OpenAPI and JSON Schema, made from its own types."""
