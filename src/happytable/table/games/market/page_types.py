"""What scripts/make_types.py writes for the market's page, beside its moves, events, commands and options."""

from happytable.games.market import views
from happytable.games.market.coach.races import Racer
from happytable.games.market.pieces import INGREDIENTS, Card
from happytable.practice.market.drills import Drill, Ladder
from happytable.table.games.market import messages
from happytable.table.games.market.handicaps import MAX_SET_DELAY_MS
from happytable.table.games.market.settings import MAX_CAP_MS, MarketSettings

LOBBY = MarketSettings, messages.Details
PLAY = messages.PublicView, messages.OwnView
FRAME = views.View, Card
OTHERS = Racer, Ladder, Drill
CONSTANTS = {"INGREDIENTS": list(INGREDIENTS), "MAX_CAP_MS": MAX_CAP_MS, "MAX_SET_DELAY_MS": MAX_SET_DELAY_MS}
