"""A table's state, and its stored form."""
