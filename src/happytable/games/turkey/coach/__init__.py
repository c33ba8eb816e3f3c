"""Turkey's part of the coach: hints, and the evaluation of positions and moves."""
