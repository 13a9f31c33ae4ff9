"""The options of `battlemat export`."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from battlemat.export.choices import (
    OVERLAPS,
    PAPERS,
    REPORT_SUFFIXES,
    RESOLUTIONS,
    SCALES,
    STANDARD_OUTPUT,
    TEXT_SUFFIXES,
    Framing,
    Paper,
)
from battlemat.wording.phrases import Phrases
from battlemat.wording.terms import Terms
from battlemat_core.geometry import INCH, WORLD
from battlemat_core.model.actor import Actor

OF_ANY_MAP = ("moment", "round", "level", "area", "grid", "tokens", "ink")
OF_PICTURES = ("resolution", "caption")
OF_PAGES = ("paper", "scale", "overlap", "cutouts")


class ExportRequest(NamedTuple):
    file: Path
    out: Path
    viewer: Actor
    battle: str | None
    moment: str | None
    round: int | None
    play_from: list[str]  # moments at which play began, beside those marked in the file
    all_rounds: bool
    level: str | None  # a name, an id, or all
    framing: Framing
    paper: Paper | None  # None unless it is for printing
    is_clean: bool
    is_recap: bool


class ExportArguments(Phrases):
    def _between(self, low: float, high: float, **named: float) -> Callable[[str], float]:
        def read(typed: str) -> float:
            value = named.get(typed) or Terms(self.language).read_number(typed)
            if value is not None and low <= value <= high:
                return value
            raise ArgumentTypeError(self.tr("not a number from {low} to {high}").format(low=low, high=high))

        return read

    def _describe(self, parser: ArgumentParser) -> None:
        parser.description = self.tr("Write a picture of a battle, pages to print, or a battle report.")
        add, switch = parser.add_argument, BooleanOptionalAction
        add("out", metavar="OUT", type=Path, help=self.tr("a .png, .jpg or .pdf file, or .html for a report"))
        version = parser.add_mutually_exclusive_group().add_argument
        version("--gm", action="store_true", help=self.tr("the GM's view, not the players'"))
        version(
            "--clean", action="store_true",
            help=self.tr("the whole map without secrets or tokens, with ground that players have not seen"),
        )  # fmt: skip
        version(
            "--recap", action="store_true",
            help=self.tr("a recap for a chat: a picture, or text if OUT is a .txt file or -"),
        )  # fmt: skip
        add("--battle", metavar="NAME", help=self.tr("a battle's name or id, if not the current one"))
        add(
            "--play-from", metavar="NAME", action="append", default=[],
            help=self.tr("the moment at which play began, for a fight played off the screens"),
        )  # fmt: skip
        add(
            "--all-rounds",
            action="store_true",
            help=self.tr("take each such fight for play from its first deed"),
        )
        add = parser.add_mutually_exclusive_group().add_argument
        add("--moment", metavar="NAME", help=self.tr("a moment's name or id, if not the present"))
        add("--round", metavar="N", type=int, help=self.tr("the beginning of that round"))

        add = parser.add_argument_group(self.tr("pictures and pages")).add_argument
        add(
            "--area", nargs=4, metavar=("LEFT", "TOP", "RIGHT", "BOTTOM"), type=self._between(-WORLD, WORLD),
            help=self.tr("only that part of the map, in positions"),
        )  # fmt: skip
        add("--level", metavar="NAME", help=self.tr("a level's name or id, or all"))
        add("--grid", action=switch, help=self.tr("on unless switched off"))
        add("--tokens", action=switch, help=self.tr("on in a picture, and off on a printed map"))
        add("--ink", action="store_true", default=None, help=self.tr("a built place in ink, not in colour"))

        add = parser.add_argument_group(self.tr("pictures")).add_argument
        add("--resolution", metavar="N", type=self._between(*RESOLUTIONS), help=self.tr("pixels a position"))
        add("--caption", action=switch, help=self.tr("on unless switched off"))

        add = parser.add_argument_group(self.tr("pages")).add_argument
        add("--print", action="store_true", help=self.tr("at true scale, across the pages of a PDF"))
        add("--paper", type=str.lower, choices=PAPERS, help=self.tr("a4 unless given"))
        add(
            "--scale", metavar="MM", type=self._between(*SCALES, inch=INCH, cm=10),
            help=self.tr("a position on paper: inch (unless given), cm, or a number of millimetres"),
        )  # fmt: skip
        add("--overlap", metavar="MM", type=self._between(*OVERLAPS), help=self.tr("10 unless given"))
        add("--cutouts", action=switch, help=self.tr("sheets of tokens to cut out; on unless switched off"))

    def _misfit(self, given: Namespace) -> str | None:
        suffix = given.out.suffix.lower()
        if given.print and suffix != ".pdf":
            return self.tr("--print writes a .pdf file")
        if given.area and min(given.area[2] - given.area[0], given.area[3] - given.area[1]) < 1:
            return self.tr("--area must be at least one position wide and high")
        unfit: tuple[str, ...]
        if suffix in REPORT_SUFFIXES and (given.clean or given.recap):
            option = "--clean" if given.clean else "--recap"
            return self.tr("{option} is not for a report").format(option=option)
        if not given.recap and (suffix in TEXT_SUFFIXES or str(given.out) == STANDARD_OUTPUT):
            return self.tr("text needs --recap")
        if given.clean and (given.tokens or given.cutouts or (given.moment, given.round) != (None, None)):
            return self.tr("--clean is the map as it is now, without tokens")
        if given.recap:
            if given.print:
                return self.tr("{option} is not for a recap").format(option="--print")
            unfit, words = OF_ANY_MAP + OF_PICTURES + OF_PAGES, self.tr("{option} is not for a recap")
        elif suffix in REPORT_SUFFIXES:
            unfit, words = OF_ANY_MAP + OF_PICTURES + OF_PAGES, self.tr("{option} is not for a report")
        elif given.print:
            unfit, words = OF_PICTURES, self.tr("{option} does not go with --print")
        else:
            unfit, words = OF_PAGES, self.tr("{option} needs --print")
        values = vars(given)
        typed = (f"--{'no-' * (values[key] is False)}{key}" for key in unfit if values[key] is not None)
        return next((words.format(option=option) for option in typed), None)

    def read(self, parser: ArgumentParser, words: Sequence[str]) -> ExportRequest:
        self._describe(parser)
        given = parser.parse_args(words)
        if misfit := self._misfit(given):
            parser.error(misfit)
        framing = Framing(
            given.area and tuple(given.area),
            given.resolution,
            grid=given.grid is not False,
            tokens=not given.print if given.tokens is None else given.tokens,
            caption=given.caption is not False,
            ink=bool(given.ink),
        )
        chosen = zip(Paper._fields, (vars(given)[key] for key in OF_PAGES), strict=True)
        paper = Paper(**{key: value for key, value in chosen if value is not None}) if given.print else None
        viewer: Actor = "gm" if given.gm else "players"
        return ExportRequest(
            given.file,
            given.out,
            viewer,
            given.battle,
            given.moment,
            given.round,
            given.play_from,
            given.all_rounds,
            given.level,
            framing,
            paper,
            given.clean,
            given.recap,
        )
