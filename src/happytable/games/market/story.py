"""Events told in English, for the terminal."""

from collections.abc import Sequence

from happytable.core.types import Event
from happytable.games.market import events as ev


def tell(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.Purchased(seat, card, "open"):
            return f"{names[seat]} opens with {'+'.join(card)}."
        case ev.Purchased(seat, card, "wild"):
            return f"{names[seat]} purchases {'+'.join(card)}, which fits any basket."
        case ev.Purchased(seat, card, call, ingredient):
            return f'{names[seat]} calls "{call} {ingredient}" and purchases {"+".join(card)}.'
        case ev.Gave(seat, to, gift):
            return f"  {names[seat]} gives {'+'.join(gift) if gift else 'a card'} to {names[to]}."
        case ev.Cleared(seat, basket):
            return f"  {names[seat]} holds a clearance sale, leaving {'+'.join(basket)}."
        case ev.Passed(seat):
            return f"  {names[seat]} passes."
        case ev.Offered(seat, card):
            return f"{names[seat]} makes a new offer: {'+'.join(card)}."
        case ev.Ended(went_out):
            return f"{names[went_out]} has no cards left."
    return None
