"""Each game's plug-in for the table. `registry.py` lists them."""
