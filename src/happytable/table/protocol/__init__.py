"""The messages between a page and its table. Each game adds its own, in its `messages.py`."""
