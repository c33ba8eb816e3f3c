"""What scripts/make_types.py writes for turkey's page, beside its moves, events, commands and options."""

from typing import get_args

from happytable.games.turkey import views
from happytable.games.turkey.coach.types import Hint
from happytable.games.turkey.pieces import FEEDS
from happytable.practice.turkey.puzzles import Grades, Puzzle
from happytable.table.games.turkey import messages, pad
from happytable.table.games.turkey.settings import TurkeySettings
from happytable.table.lobby.ladder import STRENGTH_IN_A_MIX
from happytable.table.timing import Timing

LOBBY = TurkeySettings, None
PLAY = messages.PublicView, messages.OwnView
FRAME = views.View, str
OTHERS = messages.HintGiven[Hint], Grades, Puzzle, pad.Entered, pad.Miscount, pad.Reckoning
STRENGTH_OF_LEVELS = STRENGTH_IN_A_MIX
CONSTANTS = {
    "FEEDS": list(FEEDS),
    "MAX_COUNT": get_args(pad.Count)[1].le,
    "COUNT_BEAT_MS": round(Timing.count_beat * 1000),
}
