"""Events told in English, for the terminal."""

from collections.abc import Sequence

from happytable.core.types import Event
from happytable.games.turkey import events as ev

_WHY = {"inspection": "at the inspection", "rebound": "on the rebound", "final": "at the last weighing"}


def tell(event: Event, names: Sequence[str]) -> str | None:
    return _tell_the_farm(event, names) or _tell_the_turkeys(event, names)


def _tell_the_farm(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.RoundBegan(number, farmer):
            return f"Round {number}: {names[farmer]} is the turkey on duty."
        case ev.DietNamed(seat, feed):
            return f"  {names[seat]} names {feed} as the diet."
        case ev.Dealt(coop, feed):
            return f"  Coop {coop} gets {feed}."
        case ev.Inspected(coop):
            return f"  Coop {coop} has too many different feeds: the farmer inspects."
        case ev.Fined(seat, tokens, why):
            return f"  {names[seat]} takes {tokens} fat token{'s' * (tokens > 1)} {_WHY[why]}."
        case ev.ForceFed(seat, _, feed):
            return f"  {names[seat]} is lightest, and must eat {', '.join(feed)}."
        case ev.SlaughterDrawn():
            return "  The slaughter card turns up."
        case ev.Ended(slaughtered):
            return f"{names[slaughtered]} is slaughtered, and nobody has more fat tokens."
    return None


def _tell_the_turkeys(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case ev.Revealed(picks):
            shown = (f"{name} {coop or '?'}" for name, coop in zip(names, picks, strict=True))
            return f"  Picks: {', '.join(shown)}."
        case ev.Dieted(seat, feed, worked):
            return f"  {names[seat]} {'sheds all its' if worked else 'diets, but has no'} {feed}."
        case ev.Ate(seat, coop, feed):
            return f"  {names[seat]} eats {', '.join(feed) or 'nothing'} at coop {coop}."
    return None
