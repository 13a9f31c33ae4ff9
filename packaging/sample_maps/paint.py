"""Paint the maps of the sample campaign: python packaging/sample_maps/paint.py"""

from pathlib import Path

import ford
import numpy as np
import stones
from PIL import Image

TARGET = Path(__file__).resolve().parents[2] / "assets" / "battlemat_assets" / "sample"


def main() -> None:
    for name, paint in (("ford", ford.paint), ("stones", stones.paint)):
        image = Image.fromarray((np.clip(paint().colour, 0, 1) * 255).astype(np.uint8))
        # A WebP takes three times as long to decode, and the first frame waits for that.
        path = TARGET / f"{name}.jpg"
        image.resize((2560, 1600), Image.Resampling.LANCZOS).save(path, quality=80, optimize=True)
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
