"""Clocks that are set, that differ between nodes, or that ran on while a node slept."""
