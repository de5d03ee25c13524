"""Getting to a table's actor, wherever it runs."""
