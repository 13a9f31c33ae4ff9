"""Carries out `battlemat export`."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from battlemat.canvas.pictures import Pictures
from battlemat.export.arguments import ExportRequest
from battlemat.export.choices import (
    ALL_LEVELS,
    PICTURE_FORMATS,
    REPORT_SUFFIXES,
    STANDARD_OUTPUT,
    TEXT_SUFFIXES,
    Progress,
    unwatched,
)
from battlemat.export.printout import printouts_of
from battlemat.export.recap import read_recap, recap_picture
from battlemat.export.report import report_html
from battlemat.export.report_chapters import last_moment
from battlemat.export.snapshot import Stack
from battlemat.export.writing import check_name, write_bytes, write_pages, write_picture, write_report
from battlemat.wording import Wording
from battlemat.wording.recap import RecapWords
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.clean_map import clean_map_of
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.seat import Seat
from battlemat_core.timeline import Timeline

Timelines = Callable[..., Timeline]  # the battle's line through a step, or the one that stands
OfLevel = Callable[[str | None], Knowledge]  # with None, of the level at hand or in play
BAR = 30


def find_battle(names: Mapping[str, str], wanted: str) -> str:
    found = wanted if wanted in names else next((id for id, name in names.items() if name == wanted), None)
    if found is None:
        known = ", ".join(f"{' '.join(name.split())} ({id})" for id, name in names.items())
        raise Refusal("unknown", "battle_name", name=" ".join(wanted.split()), known=known)
    return found


def _moment(timelines: Timelines, wanted: str) -> tuple[Timeline, int]:
    timeline = timelines(None)
    named = [step for step, name in timeline.names.items() if name == wanted]
    if not (named or (wanted.isdecimal() and len(wanted) < 19)):
        raise Refusal("unknown", "moment")
    step = max(named) if named else int(wanted)
    if all(moment.step != step for moment in timeline.moments):
        timeline = timelines(step)
    index = timeline.index_of(step)
    if not named and timeline.moments[index].step != step:
        raise Refusal("unknown", "moment")
    return timeline, index


def _round(timeline: Timeline, number: int) -> tuple[Timeline, int]:
    """Its beginning, in the latest fight that got so far."""
    rounds = [moment.round for moment in timeline.moments if moment.stands]
    for index in reversed(range(len(rounds))):
        if 0 < number == rounds[index] and (index == 0 or rounds[index - 1] != number):
            return timeline, index
    raise Refusal("unknown", "round", number=str(number))


def _with_marks(request: ExportRequest, timelines: Timelines) -> Timelines:
    """The file is only read, so the marks that the options ask for hold for this export alone."""
    marks = [
        timeline.play_mark(index) for timeline, index in map(partial(_moment, timelines), request.play_from)
    ]
    if request.all_rounds:
        marks += timelines(None, marks=marks).left_out().marks
    return partial(timelines, marks=marks)


def _write_report(request: ExportRequest, timeline: Timeline, pictures: Pictures, wording: Wording) -> None:
    with _progress_bar() as progress:
        html = partial(report_html, timeline, request.viewer, pictures, wording, progress)
        write_report(html, request.out, request.file)
    _warn_of_rounds_left_out(request, timeline, wording)


def _write_recap(request: ExportRequest, timeline: Timeline, pictures: Pictures, wording: Wording) -> None:
    with _progress_bar() as progress:
        recap = read_recap(timeline, progress)
    text = RecapWords(wording.tongue).text(recap)
    if str(request.out) == STANDARD_OUTPUT:
        print(text, end="", flush=True)
    elif request.out.suffix.lower() in TEXT_SUFFIXES:
        write_bytes(text.encode(), request.out, TEXT_SUFFIXES, request.file)
    else:
        write_picture(recap_picture(recap, pictures, wording), request.out, request.file)
    _warn_of_rounds_left_out(request, timeline, wording)


def _warn_of_rounds_left_out(request: ExportRequest, timeline: Timeline, wording: Wording) -> None:
    if request.viewer != "gm" and (left_out := timeline.left_out()).rounds:
        moments = [timeline.moments[timeline.index_of(mark.step)].step for mark in left_out.marks]
        print(
            "battlemat:", wording.report.left_out_on_command_line(left_out.rounds, moments), file=sys.stderr
        )


def _levels(request: ExportRequest, of_level: OfLevel, wording: Wording) -> list[Knowledge]:
    """To the players' version, a secret level is like one that there is not."""
    known, wanted = of_level(None), request.level
    if wanted is None:
        return [known]
    if wanted == ALL_LEVELS:
        return [of_level(id) for id in known.levels]
    names = {id: wording.places.level(each) for id, each in known.levels.items()}
    found = wanted if wanted in names else next((id for id, name in names.items() if name == wanted), None)
    if found is None:
        raise Refusal("unknown", "level_name", name=" ".join(wanted.split()), known=", ".join(names.values()))
    return [of_level(found)]


def _clean_maps(request: ExportRequest, timeline: Timeline, wording: Wording) -> list[Knowledge]:
    """Of any level, since a map is printed before the party gets there."""
    levels = _levels(request, partial(timeline.knowledge, "gm", last := last_moment(timeline)), wording)
    field = Battlefield(timeline.campaign_for("gm", last), timeline.battle)
    ids = [field.level_in_play("players")] if request.level is None else [each.level for each in levels]
    maps = [clean_map_of(field.on(id)) for id in ids]
    if count := sum(each.rooms_left_out for each in maps):
        print("battlemat:", wording.report.rooms_left_out(count), file=sys.stderr)
    return [each.known for each in maps]


def _seen_from(seat: Seat, level: str | None) -> Knowledge:
    seat.level = level
    return seat.knowledge


def _knowledge(request: ExportRequest, seat: Seat, timelines: Timelines) -> OfLevel:
    if request.moment is not None:
        timeline, index = _moment(timelines, request.moment)
    elif request.round is not None:
        timeline, index = _round(timelines(None), request.round)
    elif request.viewer == "gm":
        return partial(_seen_from, seat)
    else:
        timeline = timelines(None)
        return partial(timeline.knowledge, request.viewer, timeline.present or 0)
    # Players may get another moment instead. With no preview to show that, another round is refused.
    shown = index if request.viewer == "gm" else timeline.for_players(index)
    if shown != index and (shown is None or timeline.moments[shown].round != request.round):
        raise Refusal("not_allowed", "preparation")
    return partial(timeline.knowledge, request.viewer, index)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    def show(done: int, total: int) -> None:
        if done and total:
            bar = "#" * (BAR * done // total)
            print(f"\r[{bar:{BAR}}] {done / total:4.0%}", end="", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield unwatched
        return
    try:
        yield show
    finally:
        print("\r" + " " * (BAR + 7), end="\r", file=sys.stderr, flush=True)


def carry_out(
    request: ExportRequest, seat: Seat, timelines: Timelines, pictures: Pictures, wording: Wording
) -> None:
    out, file = request.out, request.file
    if str(out) != STANDARD_OUTPUT:
        check_name(out, (*PICTURE_FORMATS, *(TEXT_SUFFIXES if request.is_recap else REPORT_SUFFIXES)), file)
    timelines = _with_marks(request, timelines)
    if request.is_recap:
        _write_recap(request, timelines(None), pictures, wording)
        return
    if out.suffix.lower() in REPORT_SUFFIXES:
        _write_report(request, timelines(None), pictures, wording)
        return
    with _progress_bar() as progress:
        if request.is_clean:
            levels = _clean_maps(request, timelines(None), wording)
        else:
            levels = _levels(request, _knowledge(request, seat, timelines), wording)
        if request.paper is None:
            write_picture(Stack(levels, pictures, wording, request.framing), out, file, progress)
            return
        printouts = printouts_of(levels, pictures, wording, request.framing, request.paper)
        write_pages(printouts, out, file, progress)
    if printouts[-1].too_large:
        print("battlemat:", printouts[-1].left_out(), file=sys.stderr)
