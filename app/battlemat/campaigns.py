"""Where campaigns live until the GM says otherwise, and which ones were played last."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import QObject

from battlemat.sample import write_sample
from battlemat.settings import PathText, note, read_settings, recall
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage.backups import backups_of, restore
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.places import campaigns_folder, cannot_write

SUFFIX = ".battlemat"
REMEMBERED = 12
# Campaigns are passed between computers, so a name must do on every system.
NOT_IN_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
LONGEST_NAME = 200  # in bytes, which leaves room for the suffix and for the name of a backup's copy


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    names = (f"{stem}{suffix}" if number == 1 else f"{stem} {number}{suffix}" for number in count(1))
    # A deleted campaign's name stays taken while it has backups, which go by the name.
    return next(path for name in names if not ((path := folder / name).exists() or backups_of(path)))


class Campaigns(QObject):
    def __init__(self, language: str) -> None:
        super().__init__()
        self._language = language
        self.folder = campaigns_folder()
        self.settings = read_settings()

    def recent(self) -> list[Path]:
        return [Path(path) for path in recall(self.settings, "recent", list[PathText], list[str]())]

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent()])
        note(self.settings, "recent", [str(each) for each in paths][:REMEMBERED])
        self.settings.sync()

    def unnamed(self) -> Path:
        return unused_path(self.folder, self.tr("Campaign"), SUFFIX)

    def named(self, typed: str) -> Path:
        """The file for a new campaign of this name, which no other has."""
        if not (name := typed.strip()):
            return self.unnamed()
        if NOT_IN_NAMES.search(name):
            problem = self.tr("The name is also the file's name, so it cannot have any of {signs}")
        elif name.startswith(".") or DEVICES.fullmatch(name):
            problem = self.tr("A file cannot be called “{name}”. Choose another name.")
        elif len(name.encode()) > LONGEST_NAME:
            problem = self.tr("This name is too long for a file.")
        elif (path := unused_path(self.folder, name, SUFFIX)).stem == name:
            return path
        elif (self.folder / f"{name}{SUFFIX}").exists():
            problem = self.tr("There is already a campaign called “{name}”. Choose another name.")
        else:
            problem = self.tr("There are still backups of a campaign called “{name}”. Choose another name.")
        raise Refusal("bad_request", problem=problem.format(name=name, signs='< > : " / \\ | ? *'))

    def new(self, path: Path | None = None, ruleset: str = "standard") -> CampaignFile:
        return CampaignFile.create(path or self.unnamed(), new_campaign(ruleset))

    def stand_in(self) -> CampaignFile:
        """An empty campaign to replace one that will not open. The last one is reused if it has no steps."""
        with suppress(Refusal):
            file = CampaignFile(Path(recall(self.settings, "stand_in", PathText, "")))
            if not (file.last_step() or file.next_step()):
                return file
            file.close()
        file = self.new()
        note(self.settings, "stand_in", str(file.path))
        return file

    def sample(self) -> CampaignFile:
        return write_sample(unused_path(self.folder, self.tr("Sample"), SUFFIX), self._language)

    def restore(self, campaign: Path, backups: list[Path]) -> tuple[Path, int]:
        """The new campaign made of the first undamaged backup, and how many pictures it lacks."""
        # Backups may have come from another system, whose paths this one takes for a single name.
        stem = PureWindowsPath(campaign).stem
        path = unused_path(self.folder, self.tr("{campaign} (backup)").format(campaign=stem), SUFFIX)
        for each in backups[:-1]:
            with suppress(Refusal):
                lost = restore(each, path)
                with suppress(Refusal):
                    CampaignFile(path, read_only=True).close()
                    return path, lost
                path.unlink()
        return path, restore(backups[-1], path)

    def at_start(self) -> tuple[CampaignFile, Refusal | None]:
        """The last campaign, or at first the sample. If the last will not open: a new one, and why."""
        recent = self.recent()
        try:
            file = CampaignFile(recent[0]) if recent else self.sample()
        except Refusal as refusal:
            return self.stand_in(), refusal
        self.remember(file.path)
        return file, None
