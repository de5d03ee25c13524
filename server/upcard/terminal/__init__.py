"""The game in a terminal.

`local` runs a table in this process and `live` follows one on a server. Both hand its views to a
`Narrator` and ask the same `Question`s, so they look and answer alike.
"""
