"""A table on a server. `game` joins the parts: frames are reported, and typed lines are sent."""
