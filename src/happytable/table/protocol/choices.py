"""The fixed lists that people choose from. Their values are stored as well as sent, so they never change."""

from typing import Annotated, Literal

import msgspec

Level = Literal["random", "easy", "normal", "expert"]
Face = Literal["cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala", "bot"]
Colour = Literal["red", "blue", "yellow", "purple", "green", "pink", "orange"]
Preset = Literal["quick", "box", "child", "grandparents"]
ScreenSize = Literal["phone", "small", "large"]
"""The page measures its window, in page/table/screen-size.ts."""
MAX_STRENGTH = 100
Strength = Annotated[int, msgspec.Meta(ge=1, le=MAX_STRENGTH)]
"""A rung of a game's ladder. Players know it as the rivals' level."""


class Skill(msgspec.Struct, frozen=True):
    """What is known of one person in one game. Their device stores it, and tells each table."""

    strength: Annotated[float, msgspec.Meta(ge=-MAX_STRENGTH, le=MAX_STRENGTH)] = 0
    """Of the rivals that suit them. It may lie off the ladder, and means nothing until they have played."""
    games: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] = 0
