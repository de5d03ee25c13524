"""Exact odds, worked out in other processes."""
