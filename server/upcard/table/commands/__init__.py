"""What people ask of a table."""
