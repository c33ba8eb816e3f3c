"""The fixed lists that people choose from. Their values are stored as well as sent, so they never change."""

from typing import Literal

Level = Literal["random", "easy", "normal", "expert"]
Face = Literal["cat", "dog", "rabbit", "bear", "panda", "pig", "frog", "fox", "tiger", "koala", "bot"]
Colour = Literal["red", "blue", "yellow", "purple", "green", "pink", "orange"]
GentlePreset = Literal["child", "grandparents"]
"""The presets that come with easy bots."""
Preset = Literal["quick", "box", GentlePreset]
ScreenSize = Literal["phone", "small", "large"]
"""The page measures its window, in page/table/screen-size.ts."""
