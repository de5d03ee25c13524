"""The address that an invitation starts with."""
