"""The review of a recorded game. Each game supplies its own evaluation."""
