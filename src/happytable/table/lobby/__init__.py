"""Who sits where, who may do what, and the commands that change it."""
