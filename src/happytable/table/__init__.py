"""People and bots round a game. It is sans-I/O: messages and the time go in, and effects come out.

Nothing here names a game, except under `games/`. docs/architecture.md has a glossary and a map.
"""
