"""Seats, bets, rounds and shoes."""
