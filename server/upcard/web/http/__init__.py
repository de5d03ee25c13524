"""Accepting connections and parsing requests, within bounds."""
