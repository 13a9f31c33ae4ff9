"""The recap: a battle in one picture, for a group chat."""

import math

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath

from battlemat import theme
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import UNIT
from battlemat.export.choices import Framing, Progress
from battlemat.export.renderer import SMOOTH, SceneRenderer
from battlemat.export.report_chapters import Chapter, chapters_of, last_moment
from battlemat.export.snapshot import Painted
from battlemat.widgets.emblem import paint_emblem, symbol
from battlemat.wording import Wording
from battlemat.wording.recap import RecapWords
from battlemat_core.knowledge.recap import Hero, Recap, recap_of
from battlemat_core.model.events.turns import FightEnded, RoundBegan, TurnBegan
from battlemat_core.timeline import Timeline

# In pixels.
WIDTH, MARGIN, GAP = 1080, 40, 16
INNER = WIDTH - 2 * MARGIN
HEAD, MAP, CARD = 150, 600, 128
HEADINGS = 290  # the width of their column
MOST_HEROES = 20
WHOLE_MAP = 22  # positions across; of a larger map, the part round the tokens is shown
LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
ROUND_MARKS = (RoundBegan, TurnBegan, FightEnded)
WRAPPED = Qt.TextFlag.TextWordWrap


def _was_played(chapter: Chapter) -> bool:
    """The last blow often ends a round, and the next one begins before the GM ends the fight."""
    return chapter.round == 1 or not all(isinstance(each, ROUND_MARKS) for each in chapter.events)


def read_recap(timeline: Timeline, progress: Progress, level: str | None = None, title: str = "") -> Recap:
    """There is only the players' version. By default its map is of the level in play."""
    last = last_moment(timeline)
    chapters = chapters_of(timeline, "players", lambda index: progress(index, last + 1))
    rounds = {each.fight: each.round for each in chapters if each.round and _was_played(each)}
    events = [event for each in chapters for event in each.events]
    known = timeline.knowledge("players", last)
    if level != known.level and level in known.levels:
        known = timeline.knowledge("players", last, level)
    return recap_of(replace(known, name=title or known.name), events, sum(rounds.values()))


def recap_picture(recap: Recap, pictures: Pictures, wording: Wording) -> Painted:
    words, known = RecapWords(wording.tongue), recap.known
    has_map = known.has_map or any(each.at for each in known.figures.values())
    heroes, facts = recap.heroes[:MOST_HEROES], words.facts_of(recap)
    if more := len(recap.heroes) - len(heroes):
        facts.insert(0, (wording.terms.side("party"), f"+{more}"))
    room, metrics = QRectF(0, 0, INNER - HEADINGS, 1000), QFontMetricsF(theme.font(28, 600))
    heights = [math.ceil(metrics.boundingRect(room, WRAPPED, text).height()) + 20 for _, text in facts]
    cards_top = HEAD + has_map * (MAP + GAP)
    facts_top = cards_top + math.ceil(len(heroes) / 2) * (CARD + GAP) + 6
    image = QImage(WIDTH, facts_top + sum(heights) + MARGIN - GAP, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.GROUND))
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        line = QRectF(MARGIN, 30, INNER, 32)
        _write(painter, line, words.kind().upper(), 22, theme.ACCENT, 700)
        _write(painter, line, words.rounds(recap), 26, theme.MUTED, 600, RIGHT)
        title = words.title(recap)
        fitting = 54 * INNER / (QFontMetricsF(theme.font(54, 700)).horizontalAdvance(title) + 30)
        _write(painter, QRectF(MARGIN, 60, INNER, 76), title, max(32, min(54, fitting)), theme.TEXT, 700)
        if has_map:
            painter.translate(MARGIN, HEAD)
            painter.fillPath(_rounded(QRectF(0, 0, INNER, MAP), 16), _map(recap, pictures, wording))
            painter.resetTransform()
        most = max([1, *(max(each.score.dealt, each.score.taken) for each in heroes)])
        for index, hero in enumerate(heroes):
            row, column = divmod(index, 2)
            box = QRectF(MARGIN + column * (INNER + GAP) / 2, cards_top + row * (CARD + GAP), INNER, CARD)
            box.setWidth((INNER - GAP) / 2)
            _paint_hero(painter, box, hero, most, pictures, wording)
        top = facts_top
        for (heading, text), height in zip(facts, heights, strict=True):
            _write(painter, QRectF(MARGIN, top + 8, HEADINGS - GAP, 38), heading, 24, theme.ACCENT, 600)
            painter.setFont(theme.font(28, 600))
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(QRectF(MARGIN + HEADINGS, top + 10, room.width(), height), WRAPPED, text)
            top += height
    return Painted(image.size(), [(QPoint(), image)])


def _map(recap: Recap, pictures: Pictures, wording: Wording) -> QImage:
    renderer = SceneRenderer(recap.known, pictures, wording, Framing())
    whole, tokens = renderer.bounds, renderer.token_bounds
    focus = whole if tokens.isNull() else tokens.adjusted(-UNIT, -UNIT, UNIT, UNIT) & (whole | tokens)
    # The map fills the frame where it can, but no token is cut off.
    filling = min(whole.width(), whole.height() * INNER / MAP, WHOLE_MAP * UNIT)
    across = max(filling, focus.width(), focus.height() * INNER / MAP)
    down = across * MAP / INNER
    corner = QPointF(
        _within(focus.center().x() - across / 2, whole.left(), whole.right() - across),
        _within(focus.center().y() - down / 2, whole.top(), whole.bottom() - down),
    )
    return renderer.part(corner, QSize(INNER, MAP), INNER / across * UNIT, 16)


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value)) if low <= high else (low + high) / 2


def _paint_hero(
    painter: QPainter, box: QRectF, hero: Hero, most: int, pictures: Pictures, wording: Wording
) -> None:
    (figure, score), words = hero, RecapWords(wording.tongue)
    painter.fillPath(_rounded(box, 16), QColor(theme.PANEL))
    painter.setOpacity(0.4 if figure.down else 1)
    centre, shape = QPointF(box.left() + 62, box.center().y()), symbol(figure.icon, figure.name)
    paint_emblem(painter, centre, 46, figure.side, shape, 0.09, pictures.portrait(figure, 128))
    painter.setOpacity(1)
    line = QRectF(box.left() + 124, box.top() + 10, box.width() - 144, 42)
    down = wording.report.down() * figure.down
    _write(painter, line, down, 22, theme.BAD, 600, RIGHT)
    taken = painter.fontMetrics().horizontalAdvance(f" {down} ") * figure.down
    _write(painter, line.adjusted(0, 0, -taken, 0), " ".join(figure.name.split()), 30, theme.TEXT, 700)
    rows = (words.dealt(), score.dealt, theme.ACCENT), (words.taken(), score.taken, theme.BAD)
    for index, (label, amount, colour) in enumerate(rows):
        row = QRectF(line.left(), line.bottom() + 32 * index, line.width(), 32)
        _write(painter, row, label, 21, theme.MUTED)
        _write(painter, row, str(amount), 25, theme.TEXT, 700, RIGHT)
        bar = row.adjusted(112, 11, -68, -9)
        painter.fillPath(_rounded(bar, 6), QColor(theme.RAISED))
        if amount:
            bar.setWidth(max(bar.height(), bar.width() * amount / most))
            painter.fillPath(_rounded(bar, 6), QColor(colour))


def _rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    weight: int = 400,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    painter.setFont(font := theme.font(size, weight))
    painter.setPen(QColor(colour))
    painter.drawText(
        box, align, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    )
