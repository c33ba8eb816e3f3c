"""Tournaments between bots, and reports for designers."""
