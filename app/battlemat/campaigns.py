"""Where campaigns live until the GM says otherwise, and which ones were played last."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject

from battlemat.sample import write_sample
from battlemat.settings import PathText, note, read_settings, recall
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage import database
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.places import campaigns_folder, cannot_write

SUFFIX = ".battlemat"
REMEMBERED = 12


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

    def new(self) -> CampaignFile:
        return CampaignFile.create(unused_path(self.folder, self.tr("Campaign"), SUFFIX), new_campaign())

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

    def restore(self, campaign: Path, backups: list[Path]) -> CampaignFile:
        """Copy the first undamaged backup to a new campaign file, and open it."""
        path = unused_path(self.folder, self.tr("{campaign} (backup)").format(campaign=campaign.stem), SUFFIX)
        for each in backups[:-1]:
            with suppress(Refusal):
                database.copy(each, path)
                return CampaignFile(path)
        database.copy(backups[-1], path)
        return CampaignFile(path)

    def at_start(self) -> tuple[CampaignFile, Refusal | None]:
        """The last campaign, or at first the sample. If the last will not open: a new one, and why."""
        recent = self.recent()
        try:
            file = CampaignFile(recent[0]) if recent else self.sample()
        except Refusal as refusal:
            return self.stand_in(), refusal
        self.remember(file.path)
        return file, None
