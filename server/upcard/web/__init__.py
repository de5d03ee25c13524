"""HTTP and WebSockets: who is asking, and is it well formed."""
