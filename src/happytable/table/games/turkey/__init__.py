"""Happy Turkey Day at a table: turns, with a clock and hints."""
