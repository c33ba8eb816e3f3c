"""What a shopper can be given an award for. page/games/market/text/ has the words."""

from collections import Counter
from collections.abc import Collection, Sequence

from happytable.core.playthrough import Playthrough
from happytable.games.market import events as ev
from happytable.games.market.pieces import CLEARANCE_CARD
from happytable.table.evening.feats import Feat, Measures, achieved, at_least
from happytable.table.games.market.log import Grabbed

FEATS = (
    Feat("fastest_hand", best=min, milliseconds=True, notable=1200),
    Feat("clearance", notable=2),
    Feat("never_wrong", "fact", notable=11),
    Feat("most_generous"),
    Feat("fullest_basket", notable=40),
    Feat("swapper", notable=6),
    Feat("most_popular"),
    Feat("first_home", "fact", notable=1),
    Feat("one_more", notable=7),
    Feat("thrifty"),
    Feat("good_eye", "fallback"),
    Feat("big_buy", "fallback"),
    Feat("presents", "fallback"),
    Feat("good_company", "fallback"),
)
_PLAYING_A_CARD = (ev.Purchased, ev.Gave, ev.Offered)


def measure(played: Playthrough, automatic: Collection[int], grabs: Sequence[Grabbed]) -> list[Measures]:
    """A stand-in's grabs are never logged, so all of `grabs` are the players' own."""
    players = len(played.names)
    cards_played: list[list[ev.Purchased | ev.Gave | ev.Offered]] = [[] for _ in range(players)]
    helped = set()
    for index, event in enumerate(played.events):
        if isinstance(event, _PLAYING_A_CARD):
            if index in automatic:
                helped.add(event.seat)
            else:
                cards_played[event.seat].append(event)
    received = Counter(event.to for event in played.events if type(event) is ev.Gave)
    went_out = played.moves[-1].seat
    return [
        _shopping(cards)
        | _racing([grab for grab in grabs if grab.seat == seat])
        | achieved(
            first_home=len(cards) if seat == went_out and seat not in helped else 0,
            most_popular=at_least(2, received[seat]),
            presents=received[seat],
            good_company=players - 1,
        )
        for seat, cards in enumerate(cards_played)
    ]


def _shopping(cards_played: Sequence[ev.Purchased | ev.Gave | ev.Offered]) -> Measures:
    bought = [event for event in cards_played if type(event) is ev.Purchased]
    calls = Counter(event.call for event in bought)
    return achieved(
        fullest_basket=sum(len(event.card) for event in bought),
        big_buy=max((len(event.card) for event in bought), default=0),
        clearance=sum(event.card == CLEARANCE_CARD for event in bought),
        most_generous=sum(type(event) is ev.Gave for event in cards_played),
        swapper=calls["swap"],
        one_more=calls["buy"],
        thrifty=calls["return"],
    )


def _racing(grabs: Sequence[Grabbed]) -> Measures:
    """A grab that lost counts too: with handicaps, the quickest hand does not always win."""
    times = [grab.ms for grab in grabs if grab.outcome != "wrong"]
    faultless = len(times) if len(times) == len(grabs) else 0
    fastest = {"fastest_hand": min(times)} if times else {}
    return fastest | achieved(never_wrong=at_least(3, faultless), good_eye=len(times))
