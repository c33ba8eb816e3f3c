"""Mom's Happy Hours at a table: a race in real time. docs/race.md gives the reasons for all of it."""
