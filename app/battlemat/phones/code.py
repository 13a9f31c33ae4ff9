"""The QR code."""

from PySide6.QtGui import QImage

QUIET = 4  # modules of white around it, as scanners expect


def qr_code(url: str, module: int = 12) -> QImage:
    import segno

    rows = list(segno.make_qr(url, error="m").matrix_iter(scale=1, border=QUIET))
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            image.setPixel(x, y, 0xFF000000 if dark else 0xFFFFFFFF)
    return image.scaled(image.size() * module)
