"""Files that hold a map which cannot be read here. The GM is told what to export instead."""

from pathlib import Path

from battlemat_core.refusal import Refusal

VIDEOS = (".mp4", ".webm", ".m4v", ".mov", ".mkv", ".avi", ".ogv")
ARCHIVES = (".zip", ".rar", ".7z", ".dungeondraft_pack")
# These editors can export walls too.
VTT_EDITORS = {".dungeondraft_map": "Dungeondraft", ".dam": "Dungeon Alchemist"}
EDITORS = {
    ".wonderdraft_map": "Wonderdraft",
    ".ink": "Inkarnate",
    ".ds": "Dungeon Scrawl",
    ".psd": "Photoshop",
    ".psb": "Photoshop",
    ".xcf": "GIMP",
    ".kra": "Krita",
    ".clip": "Clip Studio Paint",
    ".afphoto": "Affinity Photo",
    ".fcw": "Campaign Cartographer",
    ".tmx": "Tiled",
    ".rpmap": "MapTool",
    ".cmpgn": "MapTool",
}


def refuse_by_name(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in VIDEOS:
        raise Refusal("bad_file", "video")
    if suffix in ARCHIVES:
        raise Refusal("bad_file", "archive")
    if suffix in VTT_EDITORS:
        raise Refusal("bad_file", "vtt_project", editor=VTT_EDITORS[suffix])
    if suffix in EDITORS:
        raise Refusal("bad_file", "project", editor=EDITORS[suffix])
