"""Running tables: an actor decides and commits, and a room tells the sockets."""
