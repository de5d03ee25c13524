"""A table: seats, clocks and rounds. Pure: time and randomness come in as arguments.

`apply` and the functions of `housekeeping` return a `Change` or raise a `Refusal`, and never
touch the table that they were given.
"""
