"""The pictures that come with the program match its list of props."""

from pathlib import Path

from PIL import Image

import battlemat_assets
from battlemat_core.model.props import PROPS

ART = Path(battlemat_assets.__file__).parent / "art"


def test_every_prop_has_its_pictures_at_its_size_and_the_art_stays_small() -> None:
    wanted = {
        f"{key}-{n}{look}.webp": tuple(round(side * prop.overhang * 128) // shrunk for side in prop.size)
        for key, prop in PROPS.items()
        for n in range(prop.variants)
        for look, shrunk in (("", 1), ("-ink", 1), ("-small", 8))
    }
    found = {}
    for path in (ART / "props").glob("*.webp"):
        with Image.open(path) as picture:
            found[path.name] = picture.size
    assert found == wanted
    assert sum(path.stat().st_size for path in ART.glob("*/*")) < 25_000_000
