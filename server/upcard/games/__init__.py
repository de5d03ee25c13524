"""The rules of every game. Pure: no I/O, no clock, and randomness only as an argument."""
