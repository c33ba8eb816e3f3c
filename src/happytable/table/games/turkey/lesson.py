"""Four rounds that meet every rule of turkey, then a jump to Thanksgiving."""

from collections import Counter
from functools import cache
from itertools import count
from random import Random

from happytable.core.playthrough import Playthrough
from happytable.core.types import Move
from happytable.games.turkey.bots.simple import Normal
from happytable.games.turkey.game import TURKEY
from happytable.games.turkey.moves import Diet, Eat, Pick
from happytable.games.turkey.pieces import BOX, FEEDS, SLAUGHTER, Options, Setup, score
from happytable.games.turkey.views import view
from happytable.table.games.turkey.messages import OwnView, PublicView
from happytable.table.games.turkey.views import own_view
from happytable.table.lessons import LEARNER, NAMES, Facts, Lesson, Script

TOP_CARDS = (
    *("cake", "corn", "candy", "beer", "chocolate"),
    *("corn", "cake", "corn", "chocolate", "cake"),
    *("beer", "beer", "candy", "candy", "chocolate"),
    *("corn", "cake", "candy", "corn", "chocolate"),
)


@cache
def write_lesson() -> Lesson:
    """Bots play the rounds that are skipped, from the first shuffle that the learner wins clearly."""
    for seed in count():
        script = Script(Playthrough(TURKEY, NAMES, Options(), Setup(LEARNER, _deck(seed))), _views, _facts)
        _teach(script)
        ending = script.playthrough.copy()
        bot = Normal(seed)
        while ending.state.result is None:
            ending.play(TURKEY.read_move(bot.choose(ending.observe(ending.state.to_move()[0]))))
        *skipped, last = ending.moves[len(script.playthrough.moves) :]
        fat = ending.state.result.fat
        if ending.state.result.winners == [LEARNER] and last.seat != LEARNER and fat.count(max(fat)) == 1:
            break
    for move in skipped:
        script.playthrough.play(move)
    script.cut()
    script.say("last_round")
    script.then(last)
    script.say("end")
    return script.lesson


def _deck(seed: int) -> tuple[str, ...]:
    rest = list((Counter(FEEDS * BOX.feed_cards) - Counter(TOP_CARDS)).elements())
    Random(seed).shuffle(rest)
    return (*TOP_CARDS, *rest[:-3], SLAUGHTER, *rest[-3:])


def _views(playthrough: Playthrough, asked: Move | None) -> tuple[PublicView, OwnView]:
    return PublicView(view(playthrough.state, None)), own_view(
        playthrough.state, LEARNER, len(playthrough.moves)
    )


def _facts(playthrough: Playthrough, asked: Move | None) -> Facts:
    position = playthrough.state
    diet = asked.feed if isinstance(asked, Diet) else position.diet
    coop = asked.coop if isinstance(asked, Pick) else None
    return {
        "diet": [diet] if diet else [],
        "last_diet": [position.last_diet] if position.last_diet else [],
        "coop": coop or 0,
        "cards": list(position.coops[coop - 1]) if coop else [],
        "pile": list(view(position, LEARNER).piles[LEARNER] or ()),
        "points": score(position.piles[LEARNER], position.options),
    }


def _teach(script: Script) -> None:
    script.say("goal")
    script.say("name_diet", Diet(0, "candy"))
    script.say("pick", Pick(0, 1))
    script.then(Pick(1, 2), Pick(2, None))
    script.say("rebound")
    script.then(Diet(1, "beer"))
    script.say("sets", Pick(0, 3))
    script.then(Pick(1, 5), Pick(2, 1))
    script.say("danger")
    script.then(Diet(2, "cake"))
    script.say("inspection")
    script.say("diet", Pick(0, None))
    script.then(Pick(1, 1), Pick(2, 3))
    script.say("name_again", Diet(0, "corn"))
    script.say("share", Pick(0, 2))
    script.then(Pick(1, 2), Pick(2, 5))
    script.say("portion", Eat(0, ("cake", "beer")))
    script.say("skip")
