"""The plug-ins that Happy Table comes with, by their games' names."""

from happytable.table.games.market.plugin import Market
from happytable.table.games.turkey.plugin import Turkey
from happytable.table.plugin import Plugin

PLUGINS: dict[str, Plugin] = {plugin.rules.name: plugin for plugin in (Turkey(), Market())}
