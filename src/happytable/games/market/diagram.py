"""A position drawn in text, with every hand face up."""

from collections.abc import Sequence
from textwrap import wrap

from happytable.games.market.pieces import ORDER
from happytable.games.market.rules import State

_WIDTH = 100


def diagram(state: State, names: Sequence[str]) -> list[str]:
    lines = [f"basket: {'+'.join(state.basket) or '-'}{' (an offer)' * state.on_offer}"]
    for seat, name in enumerate(names):
        hand = sorted(state.hands[seat], key=ORDER.__getitem__)
        facts = [f"score {state.scores[seat]}", f"cards {len(hand)}", *_doing(state, seat)]
        lines.append(f"seat {seat}, {name}: {', '.join(facts)}")
        lines += wrap("  ".join(map("+".join, hand)), _WIDTH, initial_indent="  ", subsequent_indent="  ")
    return lines


def _doing(state: State, seat: int) -> list[str]:
    facts = {
        "last supplier": seat == state.supplier,
        f"to {state.phase}": seat == state.actor,
        "owes a checkout": state.owes_checkout[seat],
        "has passed": state.passed[seat],
        "in the race": state.in_the_race(seat),
    }
    return [fact for fact, holds in facts.items() if holds and not state.result]
