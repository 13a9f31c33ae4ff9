"""Pictures of creatures, of the kinds that GMs bring."""

from PIL import Image, ImageDraw

SKIN, CLOAK = (226, 170, 135), (30, 60, 200)


def person(size=(200, 600), head=(100, 70), ground="white"):
    image, (x, y) = Image.new("RGBA", size, ground), head
    pen = ImageDraw.Draw(image)
    pen.rectangle((x - 45, y + 30, x + 45, size[1] - 10), CLOAK)
    pen.ellipse((x - 25, y - 30, x + 25, y + 30), SKIN)
    return image


def from_above():
    """Its red nose points down. What is clear is pink, as some editors leave it."""
    image = Image.new("RGBA", (32, 32), (255, 0, 255, 0))
    pen = ImageDraw.Draw(image)
    pen.rectangle((2, 4, 29, 14), (0, 255, 0))
    pen.rectangle((11, 15, 20, 27), (255, 0, 0))
    return image


def round_token():
    image = Image.new("RGBA", (280, 280), (255, 0, 255, 0))
    ImageDraw.Draw(image).ellipse((30, 30, 250, 250), (0, 255, 0))
    return image
