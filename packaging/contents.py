"""What a built program leaves out of all that PyInstaller finds."""

import re
from collections.abc import Collection
from pathlib import PurePath

# Some library can use each of these, and does without it. The system's readline is under the GPL.
UNUSED_MODULES = [
    *("_uuid", "bz2", "_bz2", "curses", "lzma", "_lzma", "_zstd", "readline", "setuptools", "tkinter"),
    *(f"PIL.{name}" for name in ("_imagingft", "_imagingtk", "ImageQt")),
    *(f"PySide6.Qt{name}" for name in ("DBus", "OpenGL", "OpenGLWidgets", "Test", "UiTools")),
]
UNUSED_QT = re.compile(r"Qt6?(Egl|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WaylandEgl|WlShell)|opengl32sw")
# Pillow decodes pictures, nothing is drawn with OpenGL, and Qt makes no connections.
USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|wayland-generic|windows|xcb)\."
    r"|imageformats/(lib)?q(jpeg|svg)\.|iconengines/|platformthemes/|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
# A Linux desktop may lack these. The two xkbcommons must be of one version.
XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render(-util)?|shape|util|xkb)\.|libxkbcommon")
# The desktop's own drivers and themes load these too, and fail on a copy older than theirs.
ALWAYS_THE_DESKTOPS = re.compile(r"lib(gcc_s|stdc\+\+|z|zstd)\.")


def is_used(name: str, languages: Collection[str]) -> bool:
    path = PurePath(name).as_posix()
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", path):
        return bool(USED_PLUGINS.match(plugin[1]))
    if catalogue := re.match(r"PySide6/(?:Qt/)?translations/(.*)", path):
        return catalogue[1] in (f"qtbase_{code}.qm" for code in languages)
    # These two name folders of the computer that built it.
    if re.search(r"\.dist-info/(direct_url\.json|RECORD)$", path):
        return False
    return not UNUSED_QT.search(path)


def is_shipped_on_linux(library: str, needed_by_python: Collection[str]) -> bool:
    """Of the system's libraries. Fonts, X11, GLib and the like are left to the desktop."""
    if ALWAYS_THE_DESKTOPS.match(library):
        return False
    return library in needed_by_python or library.startswith("libpython") or bool(XCB_HELPERS.match(library))
