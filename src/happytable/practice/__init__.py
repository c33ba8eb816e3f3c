"""Drills and puzzles for one player. The engines set and judge them, and the page only shows and times them."""
