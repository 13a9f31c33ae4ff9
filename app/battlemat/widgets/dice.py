"""Drawing dice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from battlemat import theme

CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: CORNERS[:2],
    3: (*CORNERS[:2], (0, 0)),
    4: CORNERS,
    5: (*CORNERS, (0, 0)),
    6: (*CORNERS, (-1, 0), (1, 0)),
}


def paint_die(painter: QPainter, box: QRectF, face: int, good: bool, sides: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.GOOD if good else theme.RAISED))
    size = box.width()
    painter.drawRoundedRect(box, size * 0.2, size * 0.2)
    marks = QColor(theme.GROUND if good else theme.MUTED)
    if max(sides, face) > len(PIPS):
        painter.setPen(marks)
        painter.setFont(theme.font(size * 0.62, 700))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(face))
        return
    painter.setBrush(marks)
    for x, y in PIPS[face]:
        painter.drawEllipse(box.center() + QPointF(x, y) * size * 0.25, size * 0.1, size * 0.1)
