"""The market's bots. `simple` holds easy and normal; the other modules, but for `greedy`, make the expert."""
