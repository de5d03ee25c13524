"""What the coach and the bots are shown."""
