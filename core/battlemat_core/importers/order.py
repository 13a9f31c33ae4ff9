"""The order in which several files are taken."""

import re
from collections.abc import Iterable
from pathlib import Path


def in_natural_order(paths: Iterable[Path]) -> list[Path]:
    """By name, with "floor 2" before "floor 10"."""

    def key(path: Path) -> list[tuple[int, str]]:
        parts = re.split(r"([0-9]+)", path.stem.casefold())
        return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]

    return sorted(paths, key=key)
