"""Checking and replaying the records of finished rounds."""
