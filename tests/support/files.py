"""Mishaps that befall files."""

import os
import signal
from contextlib import contextmanager

import pytest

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
