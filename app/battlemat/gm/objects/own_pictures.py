"""The GM's own pictures as props."""

from battlemat.stage.stage import Stage
from battlemat_core.building.furnishing import size_of_picture
from battlemat_core.commands.objects import AddProp
from battlemat_core.game import Game
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.importers.pictures import read_picture


def put_picture(
    game: Game, stage: Stage, data: bytes, at: Point, pixels: tuple[int, int] | None = None
) -> None:
    """Put it down as a prop and select it, or say why not. Give `pixels` if it has been read already."""
    with stage.commands.explaining(stage.to_view(at)):
        size = size_of_picture(pixels or read_picture(data).pixels)
        reply = stage.seat.submit(
            AddProp(to_millimetres(at), picture=game.file.keep_picture(data), size=size)
        )
        stage.selection.set((), [str(reply["id"])])
