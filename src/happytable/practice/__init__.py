"""Drills and puzzles for one player. The engines make and judge them; the page shows and times them."""
