import shutil
import subprocess
import sys
from pathlib import Path

from battlemat.wording import TRANSLATIONS, Wording


def test_the_catalogues_are_up_to_date_and_complete(tmp_path):
    fresh = shutil.copytree(str(TRANSLATIONS), tmp_path / "translations")
    subprocess.run([sys.executable, Path(__file__).parents[2] / "packaging/translate.py", fresh], check=True)
    for path in fresh.glob("*.ts"):
        text = path.read_text(encoding="utf-8")
        assert text == (TRANSLATIONS / path.name).read_text(encoding="utf-8"), "run packaging/translate.py"
        assert 'type="unfinished"' not in text


def test_english_has_plurals():
    assert [Wording().terms.dice(count) for count in (0, 1, 2)] == ["0 dice", "1 die", "2 dice"]
