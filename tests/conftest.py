import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.table import Table

os.environ["QT_QPA_PLATFORM"] = os.environ.get("BATTLEMAT_TEST_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's campaigns, settings or pictures."""
    monkeypatch.setenv("BATTLEMAT_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home" / ".config"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture
def game(tmp_path):
    game = Game(CampaignFile.create(tmp_path / "test.battlemat", new_campaign()), Random(1))
    yield game
    game.close()


@pytest.fixture
def table(game):
    return Table(game)
