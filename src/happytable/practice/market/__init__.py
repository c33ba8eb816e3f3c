"""Basket Rush, and the ladder of levels that leads to it."""
