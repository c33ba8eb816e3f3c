"""Who sits where and how the table is set, as stored values and pure functions of them."""
