"""What a user waits for, in CPU time. docs/performance.md gives the method."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import program
import scenes
from waits import SCENES

from battlemat.main import start_qt
from battlemat.wording import Wording

# By scene and wait: what it is, and its goal in milliseconds.
ROWS = {
    ("tomb-30-alone", "drop"): ("A hero's drop in the tomb, 30 tokens, the GM's window alone", 25),
    ("tomb-500-alone", "drop"): ("The same with 500 tokens", 35),
    ("tomb-30", "drop"): ("The drop with the projector, 30 tokens", None),
    ("tomb-500", "drop"): ("The drop with the projector, 500 tokens", None),
    ("tomb-500", "glide"): ("All the frames of the glide that follows", None),
    ("tomb-500", "first step"): ("The first step of that drag", None),
    ("tomb-500", "step"): ("A further step", None),
    ("field", "pan"): ("A step of a pan, 500 tokens", None),
    ("field", "notch"): ("A zoom notch, 500 tokens", None),
    ("field", "sharp notch"): ("The notch with its sharpening", 40),
    ("crowd", "drop"): ("A drop among 5,000 creatures", None),
    ("hut", "hut"): ("Drag and drop onto a shut hut in the open", 50),
    ("hut-ogre", "hut"): ("The same with an ogre on hexes", 50),
    ("open", "walk"): ("Eight heroes walk 20 m in the open, under fog by sight", 100),
    ("boulders", "walk"): ("The same among 100 boulders", None),
    ("cave", "drag"): ("Eight heroes' longest drag in a cave of 100×100", 150),
    ("dungeon", "door"): ("A door among 12,000 walls, for six heroes", None),
    ("maps", "action"): ("Any ordinary action on each real and generated map", 300),
}


class Bench:
    def __init__(self, folder, maps):
        self.path, self.maps, self._wording = folder / "bench.battlemat", maps, Wording()
        start_qt(self._wording, with_display=False)

    def window(self, path=None):
        return scenes.gm_window(path or self.path, self._wording)


def measure(scene, maps):
    """In a new process, so that no scene profits by what was worked out for another."""
    words = [sys.executable, __file__, "--maps", str(maps), "--here", scene]
    times = defaultdict(list)
    for name, spent in json.loads(subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout):
        wait, _, where = name.partition("|")
        times[wait].append((spent, where))
    for (own, wait), (title, goal) in ROWS.items():
        if own == scene:
            (worst, where), median = max(times[wait]), statistics.median(each for each, _ in times[wait])
            yield {
                "wait": title,
                "median": round(median, 1),
                "worst": round(worst, 1),
                "goal": goal,
                "where": where,
            }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"of {', '.join(SCENES)} and start; by default, all")
    parser.add_argument(
        "--maps",
        type=Path,
        default=Path(__file__).parents[3] / "shared" / "maps",
        help="a folder of real maps",
    )
    parser.add_argument("--json", action="store_true", help="print one object a line")
    parser.add_argument(
        "--here", help="play one scene in this process, as for a profiler, and print every timing"
    )
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        if asked.here:
            print(json.dumps(list(SCENES[asked.here](Bench(Path(name), asked.maps)))))
            return
        if not asked.maps.is_dir():
            print("There are no real maps, so a generated dungeon stands in for the tomb.", file=sys.stderr)
        for scene in asked.scenes or (*SCENES, "start"):
            for row in program.rows(Path(name)) if scene == "start" else measure(scene, asked.maps):
                goal = f"goal {row['goal']}" if row["goal"] else ""
                line = f"{row['wait']:64}{row['median']:8.1f}{row['worst']:8.1f}  {goal:10}{row['where']}"
                print(json.dumps(row) if asked.json else line, flush=True)


if __name__ == "__main__":
    main()
