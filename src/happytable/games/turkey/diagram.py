"""A position drawn in text, with every pile face up. It shows no undealt card and no pick that is secret."""

from collections.abc import Sequence

from happytable.games.turkey.pieces import FEEDS, score
from happytable.games.turkey.rules import State
from happytable.support.text import columns


def diagram(state: State, names: Sequence[str]) -> list[str]:
    diet = f"diet {state.diet}" if state.diet else "no diet yet"
    coops = [f"coop {coop}: {' '.join(cards) or '-'}" for coop, cards in enumerate(state.coops, start=1)]
    scores = state.result.scores if state.result else [score(pile, state.options) for pile in state.piles]
    rows = [
        [
            seat,
            *state.piles[seat],
            state.weight(seat),
            state.fat[seat],
            scores[seat],
            _player(state, seat, name),
        ]
        for seat, name in enumerate(names)
    ]
    return [
        f"round {state.round}, {diet}, {state.cards_left} left in the deck",
        *coops,
        *columns([["seat", *FEEDS, "weight", "fat", "points", "player"], *rows]),
    ]


def _player(state: State, seat: int, name: str) -> str:
    notes = ["farmer"] if seat == state.farmer else []
    if seat in state.picks:
        notes.append("has picked" if state.phase == "pick" else f"picked {state.picks[seat] or '?'}")
    if seat in state.to_move():
        notes.append("to name the diet" if state.phase == "diet" else f"to {state.phase}")
    if state.result and seat == state.result.slaughtered:
        notes.append("slaughtered")
    return f"{name} ({', '.join(notes)})" if notes else name
