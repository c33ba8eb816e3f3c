"""What a table's games add up to: the tally of wins, and everyone's awards."""
