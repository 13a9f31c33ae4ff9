"""Who looks at the game, or asks something of it."""

from typing import Literal

# The host is the GM at a screen that the players see too: it knows what they know, and may do more.
Actor = Literal["gm", "host", "players"]
