"""Drills and puzzles for one player. The engines set and judge them; the page shows and times them."""
