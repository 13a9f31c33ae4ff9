"""The command line. Each command imports only what it needs, so that scripts start quickly."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import NoReturn

from msgspec.structs import replace

from battlemat import settings
from battlemat.wording import Wording
from battlemat.wording.phrases import Phrases
from battlemat.wording.terms import Terms
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage.backups import backups_of, restore
from battlemat_core.storage.file import CampaignFile


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _version(words: Sequence[str]) -> str:
    """Only if it may be asked for, since the import takes 20 ms."""
    if not any(word.startswith("--v") for word in words):
        return ""
    from importlib.metadata import version

    return f"Battlemat {version('battlemat')}"


class CommandLine(Phrases):
    def run(self, words: Sequence[str], wording: Wording) -> int:
        commands = {
            "demo": self._demo,
            "import": self._import,
            "export": self._export,
            "script": self._script,
            "restore": self._restore,
        }
        if words and words[0] in commands:
            parser = Parser(prog=f"battlemat {words[0]}")
            parser.add_argument("file", metavar="FILE", type=Path, help=self.tr("a campaign (*.battlemat)"))
            return commands[words[0]](parser, words[1:], wording)
        usage = "\n       battlemat ".join(
            [
                "battlemat [FILE] [--phones HOST:PORT]",
                "demo FILE",
                "import FILE MAP... [--cell N] [--page N]",
                "import FILE LIST...",
                "export FILE OUT [--gm | --clean | --recap] [--print] [...]",
                "script FILE [--seed N]",
                "restore FILE BACKUP",
            ]
        )
        parser = Parser(prog="battlemat", usage=usage, description=self.tr("A battle map for a real table."))
        parser.add_argument(
            "file", metavar="FILE", type=Path, nargs="?", help=self.tr("the campaign to open")
        )
        parser.add_argument("--version", action="version", version=_version(words))
        parser.add_argument(
            "--phones", metavar="HOST:PORT", help=self.tr("serve phones there, and print the join URL")
        )
        parser.add_argument(
            "--desktop", action="store_true", help=self.tr("tell in a window why a campaign does not open")
        )
        given, address = parser.parse_args(words), None
        if given.phones is not None:
            host, _, port = given.phones.rpartition(":")
            if not (host and port.isascii() and port.isdecimal() and int(port) < 2**16):
                parser.error(self.tr("--phones takes HOST:PORT, such as 192.168.1.5:8642"))
            address = host.strip("[]"), int(port)

        # What is imported stays for good, and need never be searched for cycles.
        gc.disable()
        from battlemat.main import run_windows, tell_in_a_window

        gc.freeze()
        gc.enable()

        try:
            return run_windows(given.file, address, wording)
        except Refusal as refusal:
            if given.desktop:
                tell_in_a_window(self.explain(refusal, wording), wording)
            raise

    def explain(self, refusal: Refusal, wording: Wording) -> str:
        text = wording.refusals.message(refusal)
        if refusal.case in ("damaged", "foreign", "newer") and (
            backups := backups_of(Path(str(refusal.facts["path"])))
        ):
            words = self.tr("“battlemat restore” makes a campaign of its last good backup, which is {path}")
            text += " " + words.format(path=backups[0])
        return text

    @contextmanager
    def _playing(
        self, path: Path, wording: Wording, seed: int | None = None, ruleset: str = "standard"
    ) -> Iterator[Game]:
        """A missing campaign is created. Trouble with its backups is told on standard error."""
        file = CampaignFile(path) if path.exists() else CampaignFile.create(path, new_campaign(ruleset))
        for backup in file.backups_ahead:
            words = self.tr("A backup has steps that {path} lacks, perhaps after a sync: {backup}")
            print("battlemat:", words.format(path=path, backup=backup), file=sys.stderr, flush=True)
        with closing(Game(file, Random(seed))) as game:
            yield game
        if file.backup_trouble:
            print("battlemat:", wording.refusals.message(file.backup_trouble), file=sys.stderr)

    def explain_closed_pipe(self) -> str:
        return self.tr("Nobody is reading the replies.")

    def _demo(self, parser: Parser, words: Sequence[str], wording: Wording) -> int:
        parser.description = self.tr("Write the sample campaign.")
        file = parser.parse_args(words).file

        from battlemat.sample import write_sample

        write_sample(file, wording.language).close()
        return 0

    def _restore(self, parser: Parser, words: Sequence[str], wording: Wording) -> int:
        parser.description = self.tr("Write a new campaign from a backup.")
        parser.add_argument("backup", metavar="BACKUP", type=Path, help=self.tr("a backup, in its folder"))
        given = parser.parse_args(words)
        if lost := restore(given.backup, given.file):
            print("battlemat:", wording.refusals.pictures_lost(lost), file=sys.stderr)
        return 1 if lost else 0

    def _import(self, parser: Parser, words: Sequence[str], wording: Wording) -> int:
        parser.description = self.tr("Add a map as a new, current battle.")
        parser.epilog = self.tr("A list of creatures (CSV, XLSX, ODS, 5e JSON) goes into the bestiary.")
        parser.add_argument(
            "maps",
            metavar="MAP",
            nargs="+",
            type=Path,
            help=self.tr(
                "a picture, PDF, Universal VTT map, Foundry scene or watabou dungeon; several are floors, "
                "from the lowest up"
            ),
        )
        parser.add_argument(
            "--cell",
            metavar="N",
            type=Terms(self.language).read_number,
            default=1,
            help=self.tr("positions to a printed cell"),
        )
        parser.add_argument(
            "--page", metavar="N", type=int, help=self.tr("the page of a PDF; the first by default")
        )
        given = parser.parse_args(words)
        if given.page is not None and given.page < 1:
            parser.error(self.tr("--page must be 1 or more"))
        if not 0.1 <= (given.cell or 0) <= 100:
            parser.error(self.tr("--cell must be from 0.1 to 100"))

        from battlemat_core.importers.lists.kinds import is_list

        if any(are_lists := list(map(is_list, given.maps))):
            if not all(are_lists):
                parser.error(self.tr("import lists of creatures and maps separately"))
            return self._import_lists(given.file, given.maps, wording)

        from battlemat_core.importers.map_files import map_files

        # All are read first, so that a bad file leaves no half of a building.
        reads = [
            file._replace(page=given.page).read(given.cell)._replace(picture=None)
            for file in map_files(given.maps)
        ]
        # A new campaign's empty first battle is the new one.
        first = replace(
            reads[0].command, new_battle=given.file.exists(), board=reads[0].command.board or "scale"
        )
        floors = (replace(read.command, new_battle=False, new_level=True, board=None) for read in reads[1:])
        reports = []
        with self._playing(given.file, wording) as game:
            for read, command in zip(reads, (first, *floors), strict=True):
                if read.data:
                    game.file.keep_picture(read.data)
                game.submit(command)
                reports.append(wording.maps.report(command, read.scaled_by, read.left_out))
        print("\n".join(reports), flush=True)
        return 0

    def _import_lists(self, file: Path, paths: Sequence[Path], wording: Wording) -> int:
        from battlemat.wording.lists import ListWords
        from battlemat_core.commands import Together
        from battlemat_core.importers.files import read_file
        from battlemat_core.importers.lists.entries import into_bestiary
        from battlemat_core.importers.lists.kinds import MAX_MEGABYTES
        from battlemat_core.importers.lists.reading import read_unaided, rules_for

        words, lists = ListWords(self.language), [read_file(path, MAX_MEGABYTES) for path in paths]
        ruleset = "standard" if file.exists() else rules_for(lists)
        with self._playing(file, wording, ruleset=ruleset) as game:
            # All are read first, so that a bad file leaves the bestiary as it was.
            readings = [read_unaided(game.campaign.ruleset, each) for each in lists]
            for reading in readings:
                plan = into_bestiary(game.campaign, reading.entries)
                game.submit(Together(tuple(plan.commands)))
                scores = [f"{words.scores()}."] if reading.as_scores else []
                print(
                    words.counts(plan), *scores, *map(words.problem, reading.problems), sep="\n", flush=True
                )
        return 0

    def _export(self, parser: Parser, words: Sequence[str], wording: Wording) -> int:
        from battlemat.export.arguments import ExportArguments

        order = ExportArguments(self.language).read(parser, words)

        from battlemat.canvas.pictures import Pictures
        from battlemat.export.command import carry_out, find_battle
        from battlemat.main import start_qt
        from battlemat_core.seat import Seat
        from battlemat_core.timeline import Timeline

        with closing(Game(CampaignFile(order.file, read_only=True))) as game:
            start_qt(wording, with_display=False)
            wording.measure_by(game)
            battles = game.campaign.battles
            names = {id: wording.terms.battle(each.gms_name, each.number) for id, each in battles.items()}
            battle = game.current if order.battle is None else find_battle(names, order.battle)
            seat = Seat(game, order.viewer, battle)
            carry_out(order, seat, partial(Timeline, game, battle), Pictures(seat.picture), wording)
            if not order.is_clean and game.screens.present_for(order.viewer, battle) is not game.campaign:
                words = self.tr("The players' screens were frozen, so what was done since is left out.")
                print("battlemat:", words, file=sys.stderr)
        return 0

    def _script(self, parser: Parser, words: Sequence[str], wording: Wording) -> int:
        parser.description = self.tr("Read JSON Lines requests, and answer each with a line.")
        parser.add_argument("--seed", metavar="N", type=int, help=self.tr("makes the dice repeatable"))
        given = parser.parse_args(words)

        from battlemat.script import protocol

        with self._playing(given.file, wording, given.seed) as game:
            protocol.run(game, wording, sys.stdin.buffer, sys.stdout.buffer)
        return 0


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows has the system's code page, which may lack our letters.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    wording = Wording(settings.language())
    command_line = CommandLine(wording.terms.language)
    try:
        return command_line.run(sys.argv[1:] if words is None else words, wording)
    except Refusal as refusal:
        print("battlemat:", command_line.explain(refusal, wording), file=sys.stderr)
        return 1
    except OSError as error:
        # Windows calls a closed pipe an invalid argument. An error about a file would name it.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            raise
        # Python flushes again at exit, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print("battlemat:", command_line.explain_closed_pipe(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
