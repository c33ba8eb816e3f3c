"""What is no game's business: processes, optional packages, arrays, networks and safe text."""
