"""Mishaps that befall files."""

import os
import signal
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from battlemat_core.storage import backups
from battlemat_core.storage.file import CampaignFile

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no quotas, and keeps an open file")


@contextmanager
def quota(size):
    """No file of this process may grow past it, the backup included."""
    import resource

    handler, limits = signal.signal(signal.SIGXFSZ, signal.SIG_IGN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def replace_with(path, data):
    """As a sync tool does it: a new file takes the name."""
    (new := path.with_name("syncing")).write_bytes(data)
    new.replace(path)


@contextmanager
def restored(backup):
    """The campaign that a backup gives, which must be whole."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "restored.battlemat"
        assert backups.restore(backup, path) == 0
        with closing(CampaignFile(path, read_only=True)) as file:
            yield file
