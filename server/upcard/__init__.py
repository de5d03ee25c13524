"""Upcard: a self-hosted multiplayer blackjack table."""
