"""What moves a game along in time: clocks, turns and bots."""
