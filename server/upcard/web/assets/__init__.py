"""The browser client, as it is served."""
