"""Whole games of either kind in virtual time, played at random or to a chosen result."""

from random import Random

import happytable as ht
from happytable.games.market.pieces import CALLS
from happytable.table.games.registry import PLUGINS
from tests.support import pebbles
from tests.support.virtual import VirtualTable

THREE_GAMES = PLUGINS | pebbles.PLUGINS


def play_at_random(table, rng=None, idle=()):
    """To the end. The seats in `idle` do nothing, and shoppers sometimes grab with any card at all."""
    rng = rng or Random(0)
    while table.state.stage == "playing":
        holders = [
            (page, own)
            for page in table.pages
            for own in ([] if page.closed or not page.play else page.play["own"])
            if own["seat"] not in idle and not page.lobby["seats"][own["seat"]]["bot"]
        ]
        ready = [(page, own) for page, own in holders if own.get("task") or own.get("choices")]
        table.wait(rng.uniform(0.4, 0.9) if ready else 3)
        if ready and table.state.stage == "playing":
            page, own = rng.choice(ready)
            _act(table, page, next(each for each in page.play["own"] if each["seat"] == own["seat"]), rng)


def _act(table, page, own, rng):
    seat, race = own["seat"], page.view.get("race")
    legal = table.position.legal_moves(seat)
    if page.view.get("holder") == seat and page.attempt("push", seat=seat, race=race) is None:
        return
    if own.get("task") != "race":
        if legal:
            page.move(ht.to_json(rng.choice(legal)), own)
    elif len(legal) > 1 or rng.random() < 0.03:
        card = rng.choice(legal[:-1]).card if len(legal) > 1 else tuple(own["hand"][0])
        _, food = CALLS[table.position.basket].get(card, (None, None))
        page.ask("grab", seat=seat, race=race, card=card, ms=5000, food=food)
    else:
        page.ask("pass", seat=seat, race=race)


def at_pebbles(devices="abc"):
    """The shortest game there is, and one whose winner can be chosen."""
    table = VirtualTable("pebbles", plugins=THREE_GAMES)
    return table, *table.seat(devices, options={"greedy": True})


def win(table, name, start=True):
    """A game of pebbles, in which the seat with that name takes the last."""
    state = table.state
    if start:
        next(page for page in table.pages if not page.closed and page.lobby["acts_as_host"]).do("start")
    seats, position = state.lobby.seats, table.position
    winner = [seat.name for seat in seats].index(name)
    while position.result is None:
        moves_left = (winner - position.actor) % len(seats) + 1
        while moves_left * 3 < position.heap:
            moves_left += len(seats)
        take = {"type": "take", "count": min(3, position.heap - moves_left + 1)}
        page = next(page for page in table.pages if position.actor in state.seats_of(page.connection))
        page.move(take, next(own for own in page.play["own"] if own["seat"] == position.actor))
    assert position.result.winners == [winner]


def standings(page, *fields):
    fields = fields or ("name", "wins")
    return [tuple(line[field] for field in fields) for line in page.lobby["evening"]["standings"]]
