"""Win in One: puzzles from the last round of a game of turkey."""
