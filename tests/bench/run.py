"""The real program beside plain baselines, in CPU time. docs/performance.md gives the method."""

import argparse
import json
import os
import tempfile
from pathlib import Path

import program
import scenes
import seeing
from baselines import HAIRLINE, PlainMap
from drawing import Race
from timing import Result

from battlemat.main import start_qt
from battlemat.wording import Wording

# Each is the baseline's time over ours, at the least; but for `start`, ours over the baseline's, at the most.
GOALS = {"repaint": 12, "pan": 2, "zoom": 4, "drag": 25, "sight": 200, "door": 25, "crowd": 5, "start": 5}


def measure(folder):
    """The results by name, and lines on what has no baseline."""
    start_qt(wording := Wording(), with_display=False)
    picture, results, notes = scenes.picture(), {}, []
    field = scenes.write_field(folder / "field.battlemat", picture, scenes.IN_VIEW)
    plain = PlainMap(picture)
    with scenes.gm_window(field, wording) as window:
        race = Race(window, plain)
        results |= {"repaint": race.repaint(), "pan": race.pan(), "zoom": race.zoom()}
        hairlines = Race(window, PlainMap(picture, HAIRLINE)).repaint().baseline
        notes.append(f"The baseline's full frame with hairlines for a grid: {hairlines:.0f} ms")
        scenes.open_projector(window)
        results["drag"] = race.drag()
        notes.append(f"The wheel's first notch: {race.first_notch:.0f} ms")
        notes.append(f"The sharp frame after the wheel stops: {race.settling:.0f} ms")
        notes.append(f"A drag's first step, which finds the reach: {race.first_step:.0f} ms")
    crowd = scenes.write_field(folder / "crowd.battlemat", picture, scenes.CROWD)
    with scenes.gm_window(crowd, wording) as window:
        race = Race(window, plain)
        results["crowd"] = race.crowd()
        scenes.open_projector(window)
        notes.append(f"A move in the crowd with the projector open too: {race.crowd().ours:.1f} ms")
    plain.close()
    with scenes.gm_window(scenes.write_dungeon(folder / "dungeon.battlemat"), wording) as window:
        results["sight"] = seeing.sight(window.stage.knowledge.walls)
        results["door"] = Result(results["sight"].baseline, seeing.door(window, seed=1))
        scenes.open_projector(window)
        notes.append(f"A door with the projector open too: {seeing.door(window, seed=2):.1f} ms")
    results["start"] = Result.of(*program.starts(folder))
    return results, notes, field


def ratio(name, result):
    return result.ours / result.baseline if name == "start" else result.baseline / result.ours


def print_table(results):
    print(f"{'':8}{'baseline, ms':>14}{'ours, ms':>10}{'ratio':>8}  goal")
    for name, goal in GOALS.items():
        result, times = results[name], ratio(name, results[name])
        holds, bound = (times <= goal, "less") if name == "start" else (times >= goal, "more")
        verdict = f"{goal} or {bound}" + ("" if holds else ": MISSED")
        print(f"{name:8}{result.baseline:14.1f}{result.ours:10.2f}{times:8.1f}  {verdict}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print only the ratios, as one object")
    as_json = parser.parse_args().json
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"BATTLEMAT_HOME": name, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        results, notes, field = measure(folder := Path(name))
        if as_json:
            print(json.dumps({name: round(ratio(name, results[name]), 2) for name in GOALS}))
            return
        print_table(results)
        print("", *notes, sep="\n")
        for title, campaign, goal in (("the sample", (), 250), ("the scene in both windows", (field,), 800)):
            idle, memory = program.at_rest(folder, *campaign)
            print(f"Idle with {title}: {idle:.2f} ms of CPU a second, {memory:.0f} MB (goal: under {goal})")


if __name__ == "__main__":
    main()
