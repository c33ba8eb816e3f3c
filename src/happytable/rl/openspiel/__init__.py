"""Importing this registers `happytable_turkey` and `happytable_market` with OpenSpiel."""

from importlib.util import find_spec

from happytable.support.extras import MissingExtra

if not find_spec("pyspiel"):
    raise MissingExtra(
        'happytable.rl.openspiel needs the rl extra: in the checkout, run pip install ".[rl]". '
        "That leaves OpenSpiel out where it has no wheel; there, pip install open-spiel compiles it"
    )

from happytable.rl.openspiel import adapter

adapter.register()
