"""Importing this registers `happytable_turkey` and `happytable_market` with OpenSpiel."""

from happytable.support.extras import require

require("rl", "happytable.rl.openspiel", "pyspiel")

from happytable.rl.openspiel import adapter  # noqa: E402

adapter.register()
