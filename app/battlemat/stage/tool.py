"""The one contract between a map and its tools."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, Qt

from battlemat_core.geometry import Point


class Pointer(NamedTuple):
    at: Point
    pixel: QPoint
    shift: bool = False
    is_finger: bool = False
    control: bool = False

    @property
    def adds(self) -> bool:
        """To the selection."""
        return self.shift or self.control


class Gesture:
    """From a press to its release. It draws what would happen, and changes nothing before it ends."""

    def drag(self, pointer: Pointer) -> None:
        """The pointer has moved further than a click's tremor."""

    def waypoint(self, pointer: Pointer) -> None:
        """A right click or Space, in mid-drag."""

    def release(self, pointer: Pointer) -> None:
        """The end of a drag."""

    def click(self, pointer: Pointer) -> None:
        """The end of a press that never became a drag."""

    def carry_on(self) -> bool:
        """Someone else has changed the battle. Catch up with it, or say that this cannot go on."""
        return True

    def clear(self) -> None:
        """Take away what was drawn. It is called just before the end, and also on Esc."""


class Tool(QObject):
    cursor = Qt.CursorShape.CrossCursor
    aims_area = False  # so that its own aim, which the table is told of, is not drawn twice

    def hint(self) -> str:
        """For the status line: what the tool does now."""
        return ""

    def press(self, pointer: Pointer) -> Gesture | None:
        return None

    def hover(self, pointer: Pointer | None) -> None:
        """None when the pointer leaves the map."""

    def double_click(self, pointer: Pointer) -> bool:
        """Whether it meant something; if not, it is one more press."""
        return False

    def cancel(self) -> bool:
        """Drop whatever is half done, and say whether there was anything."""
        return False
