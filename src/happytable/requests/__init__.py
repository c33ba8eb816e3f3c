"""Every request that a page can make, for the server and the pocket edition alike.

`registry.py` lists them, and scripts/make_types.py turns that list into the page's types.
"""
