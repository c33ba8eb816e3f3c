"""What scripts/make_types.py writes for the market's page, beside its moves, events, commands and options."""

from happytable.games.market import views
from happytable.games.market.coach.races import Racer
from happytable.games.market.pieces import INGREDIENTS, Card
from happytable.practice.market.drills import Drill, Ladder
from happytable.table.games.market import lesson, messages
from happytable.table.games.market.handicaps import MAX_SET_DELAY_MS
from happytable.table.games.market.settings import MAX_CAP_MS, MarketLobby, MarketSettings
from happytable.table.games.market.speeds import MEDIAN_REACTION, RELAXED, median_at, strength_at
from happytable.table.games.market.timing import RaceTiming

LOBBY = MarketSettings, messages.Details
PLAY = messages.PublicView, messages.OwnView
FRAME = views.View, Card
OTHERS = Racer, Ladder, Drill, lesson.Call, lesson.PushBack
STRENGTH_OF_LEVELS = {level: round(strength_at(median)) for level, median in MEDIAN_REACTION.items()}
CONSTANTS = {
    "RELAXED_RUNGS": round(strength_at(2) - strength_at(2 * RELAXED)),
    "RIVALS_MS": [round(1000 * median_at(rung + 1)) for rung in range(MarketLobby.LADDER.top)],
    "INGREDIENTS": list(INGREDIENTS),
    "MAX_CAP_MS": MAX_CAP_MS,
    "MAX_SET_DELAY_MS": MAX_SET_DELAY_MS,
    "SLIDE_MS": round(RaceTiming.slide * 1000),
}
