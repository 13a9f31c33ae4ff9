"""Pictures that are dropped, pasted or chosen: maps, portraits, props and handouts."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMimeData, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QImage, QImageWriter

from battlemat.campaigns import SUFFIX
from battlemat.canvas.pictures import Artwork
from battlemat.gm.creatures.lists import PASSED_ON, Lists, has_rows
from battlemat.gm.files.campaign_files import Files, choose_file, pictures_folder
from battlemat.gm.table.handouts import Handouts
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.job import JobBar, Progress
from battlemat_core.commands.sheets import GiveArt
from battlemat_core.commands.turning import TurnMap
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.importers.files import read_file
from battlemat_core.importers.order import in_natural_order
from battlemat_core.importers.pictures import MAX_MEGABYTES, PATTERNS
from battlemat_core.importers.placing import placed
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.refusal import Refusal

if TYPE_CHECKING:
    from battlemat.gm.creatures.art_import import ArtImport
    from battlemat_core.importers.map_files import MapFile
    from battlemat_core.importers.maps import ReadMap
    from battlemat_core.importers.portraits import Art

Source = Callable[[], bytes]
MOST_REPORTS = 6  # that fit in a bubble
TALL = 1.15  # times its width


class Arrival(NamedTuple):
    read: "ReadMap"
    artwork: Artwork | None

    def changed(self, **fields: object) -> "Arrival":
        return self._replace(read=self.read._replace(command=replace(self.read.command, **fields)))


class Pages(NamedTuple):
    """Of a PDF that has several."""

    path: Path
    data: bytes
    total: int


def _content(path: Path) -> bytes:
    return read_file(path, MAX_MEGABYTES)


def _read_map(
    source: Source, name: str, progress: Progress, picture: bytes | None = None, page: int | None = None
) -> Arrival:
    from battlemat_core.importers.maps import read_map  # not at the start, which it would slow

    read = read_map(source(), name, 1, lambda done: progress(0.8 * done), picture, page)
    progress(0.9)
    return Arrival(read._replace(picture=None), read.picture and Artwork(read.picture.working))


def _read_map_file(file: "MapFile", progress: Progress, may_ask: bool = False) -> Arrival | Pages:
    from battlemat_core.importers.pdf import count_pages, is_pdf

    data = _content(file.path)
    if may_ask and not file.page and is_pdf(data) and (count := count_pages(data)) > 1:
        return Pages(file.path, data, count)
    picture = _content(file.picture) if file.picture else None
    return _read_map(lambda: data, file.name, progress, picture, file.page)


def _read_portrait(source: Source, as_map: Callable[[Progress], object], progress: Progress) -> object:
    """What is no picture is a map even if it lands on a token."""
    from battlemat_core.importers.portraits import read_art

    data = source()
    try:
        return read_art(data)[0]
    except Refusal as refusal:
        if refusal.case != "not_a_picture":
            raise
        return as_map(progress)


class MapImport(QObject):
    map_set = Signal(str)  # with what there is to tell of it

    def __init__(self, game: Game, stage: Stage, files: Files, handouts: Handouts) -> None:
        super().__init__(stage)
        self._game, self._stage, self._files = game, stage, files
        self._handouts = handouts
        self._landed_at: Point | None = None  # of the picture that is being read
        self.jobs = JobBar(stage)
        self.lists = Lists(game, stage)
        files.moved_on.connect(self.jobs.call_off)

    @cached_property
    def art(self) -> "ArtImport":
        from battlemat.gm.creatures.art_import import ArtImport

        return ArtImport(self._game, self._stage, self.jobs)

    def choose(self, portrait_of: Sequence[str] = ()) -> None:
        title, pictures = (
            self.tr("A portrait") if portrait_of else self.tr("A map"),
            PATTERNS,
        )
        kinds = self.tr("Pictures") + f" ({pictures})"
        if not portrait_of:
            kinds = (
                self.tr("Maps")
                + f" ({pictures} *.pdf *.json *.dd2vtt *.uvtt *.df2vtt);;"
                + self.tr("All files")
                + " (*)"
            )
        self._landed_at = None
        choose_file(
            self._stage,
            title,
            pictures_folder(),
            kinds,
            partial(self._take_file, portrait_of),
            several=None if portrait_of else self._offer_several,
        )

    def can_take(self, data: QMimeData) -> bool:
        return data.hasImage() or has_rows(data) or any(url.isLocalFile() for url in data.urls())

    def take(self, data: QMimeData, pointer: QPoint | None) -> None:
        """What was dropped or pasted. A picture that lands on a token is its portrait."""
        if self.lists.take(data, lambda rest: self.take(rest, None)):
            return
        stage = self._stage
        self._landed_at = at = None if pointer is None else stage.to_world(QPointF(pointer))
        id = stage.battle_scene.figure_at(at) if at else None
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        is_on_list = pointer is not None and self._handouts.is_panel_at(pointer)
        if is_on_list and files:
            self._handouts.panel.take(
                [(partial(read_file, each, MAX_MEGABYTES), each.stem) for each in files]
            )
        elif is_on_list and data.hasImage():
            self._handouts.panel.take([(partial(_as_png, QImage(data.imageData())), "")])
        elif self.art.take_dropped(files, pointer, self._offer_several, data.hasFormat(PASSED_ON)):
            return
        elif len(files) > 1:
            self._offer_several(files)
        elif files:
            self._take_file([id] if id else [], files[0])
        elif data.hasImage():
            source = partial(_as_png, QImage(data.imageData()))
            self._read([id] if id else [], source, partial(_read_map, source, ""))
        else:
            stage.say(self.tr("There is nothing to paste."))

    def _take_file(self, portrait_of: Sequence[str], path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._files.open_path(path)
        else:
            from battlemat_core.importers.map_files import map_files

            self._take_map(map_files([path])[0], portrait_of)

    def _take_map(self, file: "MapFile", portrait_of: Sequence[str] = ()) -> None:
        self._read(portrait_of, partial(_content, file.path), partial(_read_map_file, file, may_ask=True))

    def _offer_pages(self, pages: Pages) -> None:
        from battlemat.gm.map.page_dialog import PageDialog
        from battlemat_core.importers.map_files import MapFile

        def take(numbers: list[int], as_floors: bool) -> None:
            files = [MapFile(pages.path, page=number) for number in numbers]
            if len(files) > 1:
                self._take_each(files, [], as_floors)
            else:
                self._take_map(files[0])

        dialog = PageDialog(self._stage.window(), pages.data, pages.total)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.chosen.connect(take)
        self._files.moved_on.connect(dialog.reject)
        dialog.show()

    def next_steps(self) -> list[Offer]:
        """For a map that has just come in."""
        stage, known = self._stage, self._stage.knowledge
        offers, box = [Offer(self.tr("OK"), lambda: None)], stage.battle_scene.map_rect()
        if known.walls and not (known.background or known.is_painted):
            offers.append(Offer(self.tr("Choose its picture…"), self.choose))
        elif box and box.height() > TALL * box.width():
            offers.append(
                Offer(self.tr("Turn it to fit a wide screen"), partial(stage.commands.attempt, TurnMap()))
            )
        return offers

    def _offer_several(self, paths: list[Path]) -> None:
        from battlemat_core.importers.art_files import is_picture
        from battlemat_core.importers.map_files import map_files

        words = self.tr("Maps: {count}. As floors, they go up in the order of their names.")
        files = map_files(in_natural_order(paths))
        if len(files) == 1:
            self._take_map(files[0])
            return
        offers = [
            Offer(self.tr("Make each a new battle"), partial(self._take_each, files, [])),
            Offer(self.tr("Make them the floors of one building"), partial(self._take_each, files, [], True)),
        ]
        if pictures := [each.path for each in files if is_picture(each.path)]:
            offers.append(Offer(self.tr("Make them art for creatures"), lambda: self.art.take(pictures)))
        self._stage.say(words.format(count=len(files)), offers)

    def take_as_battles(self, paths: list[Path]) -> None:
        from battlemat_core.importers.map_files import map_files

        self._take_each(map_files(paths), [])

    def _take_each(
        self, files: list["MapFile"], reports: list[str], as_floors: bool = False, building: str | None = None
    ) -> None:
        """One after another, so that one picture is in memory. `building` is the first floor's battle."""
        if not files:
            if building == self._game.current:
                self._game.switch_level(FIRST_LEVEL)
            if (more := len(reports) - MOST_REPORTS) > 0:
                reports = [*reports[:MOST_REPORTS], self.tr("Other maps: {count}.").format(count=more)]
            self._stage.say("\n".join(reports), self.next_steps())
            return
        file = files[0]
        name = file.name if file.page else file.path.name

        def add(result: object) -> None:
            battle, place = building, len(reports)
            try:
                if not isinstance(result, Arrival):
                    raise cast(Refusal, result)
                if building:
                    # The GM may have gone to another battle meanwhile.
                    self._game.switch_to(building)
                    report = self._submit(result.changed(new_battle=False, new_level=True, board=None))
                else:
                    report = self._submit(self._as_new_battle(result))
                    battle = self._game.current if as_floors else None
            except Refusal as refusal:
                # First, so that a long list cannot hide it.
                report, place = self._stage.wording.refusals.message(refusal), 0
            self._take_each(
                files[1:], [*reports[:place], f"{name}: {report}", *reports[place:]], as_floors, battle
            )

        work = partial(_read_map_file, file)
        self.jobs.run(self.tr("Reading the map…"), work, add)

    def _read(self, portrait_of: Sequence[str], source: Source, as_map: Callable[[Progress], object]) -> None:
        work = partial(_read_portrait, source, as_map) if portrait_of else as_map
        then = partial(self._have_read, portrait_of, self._game.current)
        self.jobs.run(self.tr("Reading the map…"), work, then)

    def _have_read(self, portrait_of: Sequence[str], battle: str, result: object) -> None:
        with self._stage.commands.explaining():
            if isinstance(result, Refusal):
                raise result
            if isinstance(result, Arrival):
                self._offer_map(result, battle)
            elif isinstance(result, Pages):
                self._offer_pages(result)
            else:
                self._set_portrait(portrait_of, cast("Art", result))

    def _set_portrait(self, ids: Sequence[str], art: "Art") -> None:
        stage, figures = self._stage, self._stage.knowledge.figures
        if not (here := tuple(id for id in ids if id in figures)):
            stage.say(self.tr("The portrait was not set, because its creature is not in this battle."))
            return
        stage.seat.submit(GiveArt(here, self._game.file.keep_picture(art.data), art.stands_free))

    @property
    def _is_shown(self) -> bool:
        return self._game.screens.shown == self._game.current

    def _as_new_battle(self, arrival: Arrival) -> Arrival:
        """An empty battle that nobody is looking at will do for one."""
        return arrival.changed(new_battle=self._is_shown or not self._stage.knowledge.is_empty)

    def _as_this_battles_map(self, arrival: Arrival) -> Arrival:
        known, read = self._stage.knowledge, arrival.read
        assert read.command.background
        background, scaled_by = placed(
            read.command.background,
            read.scaled_by,
            known.background,
            known.walls.values(),
            None if known.is_painted else known.frame,
        )
        # Printed hexes are of use only on a board of the same hexes.
        is_free = not known.board.measures or (scaled_by == "hexes" and known.board.grid)
        board = read.command.board if is_free and scaled_by == read.scaled_by else None
        return Arrival(read._replace(scaled_by=scaled_by), arrival.artwork).changed(
            background=background, board=board
        )

    def _offer_map(self, arrival: Arrival, dropped_on: str) -> None:
        known, is_shown = self._stage.knowledge, self._is_shown
        is_watched = is_shown and not known.levels[known.level].is_secret
        if len(known.levels) > 1 and known.is_bare and dropped_on == self._game.current:
            # A map with its own walls is otherwise a battle of its own.
            if arrival.read.command.background:
                arrival = arrival.changed(new_battle=False)
            elif not is_watched:
                self._set_map(
                    arrival.changed(
                        new_battle=False, board=None if known.board.measures else arrival.read.command.board
                    )
                )
                return
        if arrival.read.command.new_battle:
            self._set_map(self._as_new_battle(arrival))
            return
        here = self._as_this_battles_map(arrival)
        reasons = {
            self.tr("You went to another battle while the picture was being read."): dropped_on
            != self._game.current,
            self.tr("The players are looking at this battle."): is_watched,
            self.tr(
                "This battle has a map already, and can have only one. For a portrait, drop the picture "
                "on a token."
            ): known.background is not None,
            self.tr("This battle has a place built in it."): known.is_painted and known.background is None,
        }
        if not any(reasons.values()):
            head = self._game.file.head
            self._set_map(here)
            if self._game.file.head != head:
                self._offer_instead(arrival)
            return
        plain, fogged = (
            (self.tr("Replace the map"), self.tr("Replace it, under fog"))
            if known.background
            else (self.tr("Make it this battle's map"), self.tr("The same, under fog"))
        )
        choices = {self.tr("Make it a new battle"): arrival.changed(new_battle=True), plain: here}
        if is_shown or known.fog is not None:
            choices[fogged] = here.changed(fog="hand")
        asked_about = self._game.file, known, is_shown

        def answer(choice: Arrival) -> None:
            if asked_about == (self._game.file, self._stage.knowledge, self._is_shown):
                self._set_map(choice)
            else:
                self._offer_map(arrival, dropped_on)

        self._stage.say(
            " ".join(words for words, holds in reasons.items() if holds),
            [Offer(text, partial(answer, choice)) for text, choice in choices.items()]
            + self._other_uses(arrival, lambda: None),
        )

    def _other_uses(self, arrival: Arrival, first: Callable[[], object]) -> list[Offer]:
        stage, data, background = self._stage, arrival.read.data, arrival.read.command.background
        assert data and background
        at, name = self._landed_at or stage.camera.centre, arrival.read.command.file_name or ""

        def as_prop() -> None:
            from battlemat.gm.objects.own_pictures import put_picture

            first()
            put_picture(self._game, stage, data, at, background.pixels)

        def as_handout() -> None:
            first()
            with stage.commands.explaining():
                self._handouts.keep_picture(data, name)

        return [Offer(self.tr("Make it a prop"), as_prop), Offer(self.tr("Make it a handout"), as_handout)]

    def _offer_instead(self, arrival: Arrival) -> None:
        """It has become the map without a question, and this offer needs no answer."""
        stage, file, head = self._stage, self._game.file, self._game.file.head

        def take_back() -> None:
            if (self._game.file, file.head) == (file, head):
                with stage.commands.explaining():
                    self._game.undo()

        if not stage.bubble.text:
            words, offers = self.tr("Not meant as a map?"), self._other_uses(arrival, take_back)
            stage.say(words, offers, stage.rect().bottomRight(), by_click=True)

    def _set_map(self, arrival: Arrival) -> None:
        from battlemat.gm.map.align_panel import AlignPanel

        stage = self._stage
        had_walls = bool(stage.knowledge.walls) and not arrival.read.command.new_battle
        with stage.commands.explaining():
            self.map_set.emit(self._submit(arrival))
            # Walls that were there first are what the picture has to be fitted to.
            if (panel := stage.findChild(AlignPanel)) and panel.isVisible():
                panel.alone.setChecked(had_walls)

    def _submit(self, arrival: Arrival) -> str:
        """Returns what there is to tell of the map."""
        stage, read = self._stage, arrival.read
        if read.data:
            stage.battle_scene.pictures.keep(self._game.file.keep_picture(read.data), arrival.artwork)
        stage.seat.submit(read.command)
        stage.fit()
        return stage.wording.maps.report(read.command, read.scaled_by, read.left_out)


def _as_png(image: QImage) -> bytes:
    QImageWriter(encoded := QBuffer(), b"png").write(image)
    return bytes(encoded.data().data())
