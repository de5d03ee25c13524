"""Running tables: an actor decides and commits, and rooms on any node tell the sockets."""
