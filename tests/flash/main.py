"""Compares Hitlab's three blend methods with the same recipes in Ruffle, the Flash emulator.

The probe runs each recipe four times. The first run has Hitlab's geometry and sampling, and must give Hitlab's
answer. Each later one hands one more thing to the player, so the run at which an answer changes names the cause.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from player import play
from scenes import ART, Pose, Scene, scenes

METHODS = ("color-bounds", "tink", "aone")
# The probe's runs after "unrounded", and what each adds.
CAUSES = {"sampled": "twips", "aliased": "pixel edges", "player": "anti-aliasing"}
# The player truncates a position to a twip, then rounds each corner to one.
MAX_BOX_ERROR = 1.5 / 20 + 1e-4

Answer = dict[str, Any]


@dataclass
class Trial:
    scene: Scene
    ours: dict[str, Answer]
    theirs: dict[str, Any]


def job_of(all_scenes: list[Scene]) -> dict[str, Any]:
    def placed(pose: Pose) -> dict[str, Any]:
        return {"art": list(ART).index(pose.art), "matrix": pose.matrix()}

    return {"art": [{"width": image.width, "height": image.height,
                     "pixels": [a << 24 | r << 16 | g << 8 | b for r, g, b, a in image.getdata()]}
                    for image in ART.values()],
            "scenes": [{"a": placed(scene.a), "b": placed(scene.b), "accuracy": scene.accuracy, "tile": scene.tile}
                       for scene in all_scenes]}


def arguments_of(scene: Scene) -> list[str]:
    return ["check", f"{scene.a.art}.png", f"{scene.b.art}.png", "--a", scene.a.text(), "--b", scene.b.text(),
            "--set", f"tink.accuracy={scene.accuracy}", "--set", f"aone.tile={scene.tile}"]


def ask_hitlab(program: Path, scene: Scene, folder: Path) -> dict[str, Answer]:
    command = [program, *arguments_of(scene), "--json", *(f"--method={method}" for method in ("exact", *METHODS))]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if run.returncode:
        sys.exit(run.stderr)
    return {answer["id"]: answer for answer in json.loads(run.stdout)["methods"]}


def essence(answer: Answer) -> list[Any]:
    return [answer["verdict"], answer["work"], answer.get("passes"), answer.get("bounds") or []]


def same(one: Answer, other: Answer) -> bool:
    *head, bounds = essence(one)
    *other_head, other_bounds = essence(other)
    return (head == other_head and len(bounds) == len(other_bounds)
            and all(abs(first - second) < 1e-4 for first, second in zip(bounds, other_bounds)))


def unexplained(trial: Trial) -> list[str]:
    faults = [f"{method} gives {essence(trial.ours[method])}, and its recipe {essence(answer)}"
              for method, answer in trial.theirs["unrounded"].items() if not same(trial.ours[method], answer)]
    if trial.theirs["boxError"] > MAX_BOX_ERROR:
        faults.append(f"a box is {trial.theirs['boxError']:.3f} px off, which twips do not explain")
    if trial.theirs["strayCells"]:
        faults.append(f"the player drew {trial.theirs['strayCells']} cells that are not the art under them")
    return faults


def cause_of(trial: Trial, method: str) -> str | None:
    """Why the player's verdict is not Hitlab's: the last run to turn it. None if they agree."""
    verdict = trial.ours[method]["verdict"]
    if trial.theirs["player"][method]["verdict"] == verdict:
        return None
    cause = "unexplained"
    for before, run in zip(("unrounded", *CAUSES), CAUSES):
        if trial.theirs[before][method]["verdict"] == verdict:
            cause = CAUSES[run]
    return cause


def print_figures(trials: list[Trial]) -> None:
    print(f"{len(trials)} poses\n")
    print("method        hits  control equal  verdict equal  " + "  ".join(CAUSES.values()))
    for method in METHODS:
        hits = sum(trial.ours[method]["verdict"] == "hit" for trial in trials)
        equal = sum(same(trial.ours[method], trial.theirs["unrounded"][method]) for trial in trials)
        causes = Counter(cause_of(trial, method) for trial in trials)
        print(f"{method:12}  {hits:4}  {equal:13}  {causes[None]:13}  "
              + "  ".join(f"{causes[cause]:{len(cause)}}" for cause in CAUSES.values()))
    print()
    for name, rotated in (("rotated", True), ("upright", False)):
        colliding = [trial.theirs for trial in trials
                     if trial.ours["exact"]["verdict"] == "hit" and (trial.scene.b.angle % 180 != 0) == rotated]
        missed = sum(result["player"]["aone"]["verdict"] == "miss" for result in colliding)
        vanished = sum(result["vanished"] for result in colliding)
        print(f"Of {len(colliding)} colliding poses with B {name}, Aone in Ruffle misses {missed}, "
              f"and B is absent from the last grid in {vanished}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the hitlab to test")
    parser.add_argument("ruffle", type=Path, help="the folder that holds ruffle.js")
    parser.add_argument("--poses", type=int, default=300, help="random poses, besides the fixed ones")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for needed in (options.program, options.ruffle / "ruffle.js"):
        if not needed.is_file():
            parser.error(f"there is no file {needed}")

    all_scenes = scenes(options.poses, options.seed)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        for name, image in ART.items():
            image.save(folder / f"{name}.png")
        ours = [ask_hitlab(options.program.resolve(), scene, folder) for scene in all_scenes]
        theirs = play(job_of(all_scenes), options.ruffle, folder)
    trials = [Trial(*parts) for parts in zip(all_scenes, ours, theirs, strict=True)]

    faults = 0
    for trial in trials:
        notes = [f"UNEXPLAINED: {fault}" for fault in unexplained(trial)]
        faults += len(notes)
        notes += [f"{method} is a {trial.ours[method]['verdict']} only in Hitlab: {cause}"
                  for method in METHODS if (cause := cause_of(trial, method))]
        if notes:
            print(f"{trial.scene.kind}: {' '.join(arguments_of(trial.scene))}", *notes, sep="\n    ")
    print_figures(trials)
    print(f"{faults} unexplained")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
