"""How long a played turn waits before its next step."""

from collections.abc import Sequence

from battlemat_core.model.events import Event, Told
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.events.attacks import Attacked

AFTER_A_MOVE_MS = 350
AFTER_A_ROLL_MS = 800
# While the players watch.
AFTER_A_MISS_MS, AFTER_A_HIT_MS, AFTER_A_FALL_MS = 1500, 2500, 3500
MOST_UNHURRIED = 6  # creatures in one turn; more of them wait less, down to a half


def pause_after(events: Sequence[Event], is_watched: bool, creatures: int) -> int:
    news = [each for each in events if Told.BANNER in each.told]
    if not (news and is_watched):
        return AFTER_A_ROLL_MS if news else AFTER_A_MOVE_MS
    blows = [each.exchange for each in news if isinstance(each, Attacked)]
    if any(each.dropped for each in blows) or any(
        isinstance(each, Affected) and each.dropped for each in news
    ):
        return AFTER_A_FALL_MS
    is_a_miss = blows and all(each.result == "miss" for each in blows)
    share = max(0.5, MOST_UNHURRIED / max(MOST_UNHURRIED, creatures))
    return max(AFTER_A_ROLL_MS, round(share * (AFTER_A_MISS_MS if is_a_miss else AFTER_A_HIT_MS)))
