"""The chances of a miss and of each amount of damage, as bars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from battlemat import theme
from battlemat_core.rules.odds import Odds

MOST_BARS = 5


def _bars(spread: dict[int, float]) -> list[tuple[str, int, float]]:
    """Each with its label, its least damage and its chance. Rolled damage gets several amounts to a bar."""
    likeliest = max(spread, key=spread.__getitem__)
    common = [damage for damage, chance in spread.items() if chance > spread[likeliest] / 10]
    step = max(1, (max(common) - min(common) + 1) // (MOST_BARS - 1))
    first = max(min(spread), likeliest - step * (MOST_BARS // 2))
    starts = range(first, min(max(spread), first + step * (MOST_BARS - 1)) + 1, step)
    bars = []
    for start in starts:
        low = min(spread) if start == first else start
        high = max(spread) if start == starts[-1] else start + step - 1
        text = str(start) if low == high else f"≤{high}" if low < start else f"{start}+"
        bars.append((text, low, sum(each for amount, each in spread.items() if low <= amount <= high)))
    return bars


class SpreadChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: list[tuple[str, float, str]] = []
        self.setFixedHeight(48)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(self.tr("Chances of damage"))

    def present(self, odds: Odds, health: int, holds: bool) -> None:
        """Red bars drop the target. The ends of a wide spread are gathered into its first and last bar."""
        self.bars = [(self.tr("miss"), 1 - odds.hit, theme.MUTED)]
        if holds:
            self.bars.append((self.tr("hold"), odds.hit, theme.ACCENT))
        elif spread := odds.spread:
            self.bars += [
                (text, chance, theme.BAD if least >= health > 0 else theme.ACCENT)
                for text, least, chance in _bars(spread)
            ]
        self.setToolTip(
            "\n".join(f"{text}: {'' if odds.is_exact else '≈'}{chance:.1%}" for text, chance, _ in self.bars)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tallest = max((chance for _, chance, _ in self.bars), default=1)
        step, floor = self.width() / (MOST_BARS + 1), self.height() - 13
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(10))
            for index, (text, chance, colour) in enumerate(self.bars):
                height = max(1.5, floor * chance / tallest)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(index * step + 1.5, floor - height, step - 3, height), 2, 2)
                painter.setPen(QColor(theme.MUTED))
                painter.drawText(
                    QRectF(index * step - 8, floor, step + 16, 13), Qt.AlignmentFlag.AlignCenter, text
                )
