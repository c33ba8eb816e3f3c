"""A room of people and bots around a match. Sans-I/O: messages and the time go in, effects come out."""
