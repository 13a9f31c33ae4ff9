"""The fights of one setting so far, and when they are enough."""

from battlemat_core.model.campaign import Campaign
from battlemat_core.rehearsal.tally import Tally

# Each is a margin of error, the fewest fights, and the seconds after which any will do.
ROUGH = 0.06, 60, 5
PRECISE = 0.025, 200, 30


class Trial:
    def __init__(self, setting: Campaign) -> None:
        self.setting, self.tally, self.seconds = setting, Tally(), 0.0

    def _progress(self, error: float, fights: int, seconds: float) -> float:
        if not self.tally.fights:
            return 0
        by_fights = min((error / self.tally.error) ** 2, self.tally.fights / fights)
        return min(1, max(by_fights, self.seconds / seconds))

    @property
    def progress(self) -> float:
        return self._progress(*PRECISE)

    @property
    def is_rough(self) -> bool:
        """Good enough to compare with another."""
        return self._progress(*ROUGH) == 1

    @property
    def is_done(self) -> bool:
        return self.progress == 1
