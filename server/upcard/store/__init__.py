"""Where tables, players and win counts are kept. A store knows no game: only bytes and counters."""
