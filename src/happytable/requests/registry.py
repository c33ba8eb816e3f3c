"""The requests of a family's page. classes.py adds a teacher's."""

from typing import Any

from happytable.practice.exercises import Wanted
from happytable.requests import devices, games, history, replays
from happytable.requests.request import MAX_UPLOAD_BYTES, Request
from happytable.table.lessons import Lesson

REQUESTS = (
    Request("new_table", devices.NewTable, devices.Opened, max_bytes=devices.MAX_RETRY_BYTES),
    Request("invitations", devices.Invite, list[devices.Invitation], slow=True),
    Request("my_seats", devices.MySeats, devices.Playing),
    Request("token", devices.MyToken, devices.KeptToken),
    Request("my_games", devices.MyGames, devices.GamesPage),
    Request("history", history.SyncHistory, history.Synced, max_bytes=history.MAX_SYNC_BYTES),
    Request("forget_game", devices.MyGame, None),
    Request("record", devices.GameId, dict[str, Any]),
    Request("replay", bytes, replays.Replay, replays.replay, slow=True, max_bytes=MAX_UPLOAD_BYTES),
    Request("review", replays.AskedReview, replays.Reviewing, slow=True),
    Request("lesson", games.AskedLesson, Lesson, games.lesson),
    Request("practice", Wanted, Any, games.practice, slow=True),
    Request("options", games.AskedOptions, games.CheckedOptions, games.options),
    Request("pad", games.AskedPad, Any, games.pad),
)
