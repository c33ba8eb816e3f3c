"""One folder per game. Games know nothing of each other."""
