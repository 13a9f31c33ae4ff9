import sys
import unicodedata

import pytest

from battlemat_core.storage.places import key_of


@pytest.mark.parametrize(("system", "keys"), [("darwin", 1), ("win32", 1), ("linux", 3)])
def test_one_file_has_one_lock_however_its_name_is_spelt(tmp_path, monkeypatch, system, keys):
    names = ("Бой", "бой", unicodedata.normalize("NFD", "Бой"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = {key_of(tmp_path / name) for name in names}
    assert len(found) == keys
