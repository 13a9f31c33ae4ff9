"""The battle report: one HTML file that runs nothing and fetches nothing."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from html import escape

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter

from battlemat.canvas.handout_picture import as_image
from battlemat.canvas.pictures import Pictures
from battlemat.export.report_chapters import Chapter, chapters_of, last_moment
from battlemat.export.report_markup import Markup, note, told
from battlemat.export.snapshot import render_snapshot
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.wording import Wording
from battlemat_core.importers.shipped import ASSETS
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.knowledge.tally import tally_of
from battlemat_core.model.actor import Actor
from battlemat_core.model.events import Mention
from battlemat_core.model.events.places import HandoutShown
from battlemat_core.refusal import Refusal
from battlemat_core.timeline import Timeline

# Together these keep the file under what a mail server takes.
MOST_LEVELS = 4  # pictured for one round; they share its bytes
MOST_PICTURES = 30
PICTURE_BYTES = 220_000
PICTURE_SIDE = 1500  # pixels
HANDOUT_BYTES = 3_000_000  # shared by all of their pictures
LEAST_BYTES = 5000
FACE = 72  # pixels
MOST_LINES = 5000
MOMENTS_A_PICTURE = 200  # a picture takes about as long as reading so many, which keeps progress even
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def report_html(
    timeline: Timeline,
    viewer: Actor,
    pictures: Pictures,
    wording: Wording,
    progress: Callable[[int, int], object],
    level: str | None = None,
    title: str = "",
) -> str:
    """`progress` gets the work done and its total, and may raise to cancel.

    The pictures are of `level` once the viewer knows it, and otherwise of the levels in play.
    """
    last = last_moment(timeline)
    clocks = [moment.round for moment in timeline.moments[: last + 1]]
    changes = sum(before != after for before, after in zip([0, *clocks], clocks, strict=False))
    painting = MOMENTS_A_PICTURE * min(MOST_PICTURES, changes + 1)
    total = last + painting
    whole = chapters_of(timeline, viewer, lambda index: progress(index, total))
    known = timeline.knowledge(viewer, last)
    words, fights = wording.report, whole[-1].fight
    shown = (event for chapter in whole for event in chapter.events if isinstance(event, HandoutShown))
    share = HANDOUT_BYTES // max(1, sum(bool(each.handout.picture) for each in shown))
    most = max(LEAST_BYTES, min(PICTURE_BYTES, share))
    markup = Markup(known, wording, cache(partial(_handout_image, pictures, wording, most)))

    chapters = [replace(chapter, entries=told(chapter.entries)) for chapter in whole]
    if fights and not (chapters[-1].round or chapters[-1].entries):
        chapters.pop()
    if fights and not chapters[0].entries and timeline.moments[chapters[0].pictured].round > 1:
        del chapters[0]  # its viewer has nothing from before the fight
    chapters, is_shortened = _latest(chapters)
    pictured = _spread(len(chapters))
    parts = [f"<section><h2>{escape(words.damage(None))}</h2>"]
    tally = tally_of((event for chapter in whole for event in chapter.events), known.figures.values())
    has_art = any(each.portrait for id, each in known.figures.items() if id in tally.scores)
    parts.append(markup.table(tally, partial(_face, pictures)) if has_art else markup.table(tally))
    parts += [note(words.as_rolled(viewer == "gm"))] * (not tally.is_blank)
    parts += [note(words.shortened())] * is_shortened
    parts += [note(words.fewer_pictures())] * (len(pictured) < len(chapters))
    parts.append("</section>")

    for index, chapter in enumerate(chapters):
        progress(last + painting * index // len(chapters), total)
        figure = ""
        if index in pictured:
            then = timeline.knowledge(viewer, chapter.pictured)
            label = words.picture(
                not chapter.round, chapter.round == whole[-1].round and chapter.fight == fights
            )
            # For a round that players did not watch, the timeline gives them another moment.
            if not chapter.round or (then.fight and then.fight.round == chapter.round):
                levels = [
                    then if id == then.level else timeline.knowledge(viewer, chapter.pictured, id)
                    for id in ([level] if level and level in then.levels else _levels_in_play(then))
                ]
                figures = (
                    _figure(each, pictures, wording, label, PICTURE_BYTES // len(levels)) for each in levels
                )
                figure = "".join(figures) or markup.lineup(then)
        log = markup.log(chapter.entries) or (note(words.nothing_to_tell()) if chapter.round else "")
        heading = escape(_heading(chapter, fights, wording))
        parts.append(f"<section><h2>{heading}</h2>\n{figure}\n{log}</section>")
        ends_a_fight = chapter.round and not any(each.round for each in chapters[index + 1 : index + 2])
        if fights > 1 and ends_a_fight:
            rounds = (each for each in whole if each.round and each.fight == chapter.fight)
            present = timeline.knowledge(viewer, chapter.pictured).figures.values()
            table = markup.table(tally_of((event for each in rounds for event in each.events), present))
            parts.append(f"<section><h2>{escape(words.damage(chapter.fight))}</h2>{table}</section>")
    if pins := markup.pins(timeline.knowledge(viewer, last, id) for id in known.levels):
        parts.append(f"<section><h2>{escape(words.pins())}</h2>\n{pins}</section>")
    progress(total, total)
    return _page(known, title or known.name, wording, "\n".join(parts))


def _latest(chapters: list[Chapter]) -> tuple[list[Chapter], bool]:
    """As much of the end as fits, and whether that leaves anything out. A heading counts as a line."""
    room = MOST_LINES
    for index in reversed(range(len(chapters))):
        chapter = chapters[index]
        room -= 1 + len(chapter.entries)
        if room < 0:
            rest = chapter.entries[-room:]
            return [replace(chapter, entries=rest)] * bool(rest) + chapters[index + 1 :], True
    return chapters, False


def _spread(count: int) -> set[int]:
    """Which of so many chapters get a picture. The first and the last always do."""
    return {round(each * (count - 1) / (MOST_PICTURES - 1)) for each in range(MOST_PICTURES)}


def _heading(chapter: Chapter, fights: int, wording: Wording) -> str:
    if not chapter.round:
        return wording.report.stretch(chapter.fight, fights)
    if fights > 1:
        return wording.report.round_of_fight(chapter.fight, chapter.round)
    return wording.terms.round(chapter.round)


def _levels_in_play(known: Knowledge) -> list[str]:
    """Those with heroes or fighters on them, from the top down."""
    figures = (
        each
        for each in known.figures.values()
        if each.side == "party" or (known.fight and each.id in known.fight.order)
    )
    manned = dict.fromkeys((known.level, *(each.level for each in figures if each.level in known.levels)))
    return [id for id in reversed(known.levels) if id in list(manned)[:MOST_LEVELS]]


def _figure(known: Knowledge, pictures: Pictures, wording: Wording, label: str, most: int) -> str:
    if not (known.has_map or any(figure.at for figure in known.figures.values())):
        return ""
    label = " · ".join(filter(None, (label, wording.places.level_shown(known))))
    image = _image(render_snapshot(known, pictures, wording), label, most)
    return f"<figure>{image}<figcaption>{escape(label)}</figcaption></figure>"


def _face(pictures: Pictures, who: Mention | Figure) -> str:
    """One who has left the battle is known only by name."""
    icon, portrait = (who.icon, pictures.portrait(who, FACE)) if isinstance(who, Figure) else (None, None)
    encoded = QBuffer()
    emblem = emblem_icon(who.side, symbol(icon, who.name), portrait)
    emblem.pixmap(QSize(FACE, FACE), 1).save(encoded, "PNG")
    return (
        f'<img class="face" alt="" src="data:image/png;base64,{b64encode(encoded.data().data()).decode()}">'
    )


def _handout_image(pictures: Pictures, wording: Wording, most: int, hash: str) -> str:
    try:
        return _image(as_image(pictures.fetch(hash), PICTURE_SIDE), wording.report.handout(), most)
    except Refusal as refusal:
        return note(wording.refusals.message(refusal))


def _image(image: QImage, label: str, most: int) -> str:
    return (
        f'<img alt="{escape(label)}" src="data:image/jpeg;base64,{b64encode(_jpeg(image, most)).decode()}">'
    )


def _jpeg(image: QImage, most: int) -> bytes:
    side = min(PICTURE_SIDE, max(image.width(), image.height()))
    while True:
        encoded = QBuffer()
        writer = QImageWriter(encoded, b"jpeg")
        writer.setQuality(80)
        writer.setOptimizedWrite(True)
        writer.write(
            image.scaled(
                side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        )
        if encoded.size() <= most:
            return bytes(encoded.data().data())
        side = side * 7 // 8


def _page(known: Knowledge, name: str, wording: Wording, body: str) -> str:
    title = escape(wording.terms.battle(name, known.number))
    style = (ASSETS / "report" / "report.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html lang="{escape(wording.language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header><p>{escape(wording.report.kind(known.viewer == "gm"))}</p><h1>{title}</h1></header>
<main>
{body}
</main>
</body>
</html>
"""
