"""The market's part of the coach: the evaluation of positions and moves, and how each player raced."""
