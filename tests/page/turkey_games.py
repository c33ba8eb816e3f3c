"""Prints whole games of turkey as JSON: what a table sends to one player, and to a big screen."""

import json

import happytable as ht
from tests.support.virtual import VirtualTable


def game(devices, level):
    table = VirtualTable("turkey", seed=len(devices))
    pages, tv = table.seat(devices), table.open("tv", screen=True)
    pages[0].do("start")
    bot = ht.make_bot("turkey", level, 0)
    while to_move := table.position.to_move():
        pages[to_move[0]].move(bot.choose(table.state.playthrough.observe(to_move[0])))
    return [[notice for notice in page.heard if notice["type"] == "play"] for page in (pages[0], tv)]


print(json.dumps([game("abc", "random"), game("abcd", "normal"), game("abcde", "random")]))
