"""A class of tables, with its teacher, its pupils and their results. Like a table, it does no I/O."""
