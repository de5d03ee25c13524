"""Many rounds of one style, played by the same rules code as a table."""
