"""What any game is: moves, events, observations, records and errors."""
