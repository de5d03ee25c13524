"""What the trainer teaches under some rules."""
