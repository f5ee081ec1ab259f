"""`auto` against the shapes that authors drew for their own games: overlap, vertices, and how rough the top is."""

import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Ring = list[tuple[float, float]]
Pixels = NDArray[np.bool_]

FILES = ("games/godot-platformer/level/tileset.tres", "peers/tiled-kenney-ground/tilesets/ground.tsx",
         "peers/physicseditor-love2d-kenney/ExampleObjects.pes", "peers/physicseditor-phaser-matter/physics.pes")


class Comparison(NamedTuple):
    overlap: float
    our_vertices: int
    their_vertices: int
    is_ours_rough: bool
    is_theirs_rough: bool


def rings_of(shape: Json) -> list[Ring]:
    if shape["type"] == "polygon":
        return [[(x, y) for x, y in ring] for ring in (shape["outline"], *shape["holes"])]
    if shape["type"] == "box":
        left, top = shape["x"], shape["y"]
        right, bottom = left + shape["width"], top + shape["height"]
        return [[(left, top), (right, top), (right, bottom), (left, bottom)]]
    if "radius" not in shape:
        return [[(x, y) for x, y in piece] for piece in shape["pieces"]]
    start, end = shape.get("from", shape.get("center")), shape.get("to", shape.get("center"))
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return [[(x + shape["radius"] * math.cos(angle), y + shape["radius"] * math.sin(angle))
             for (x, y), turn in ((end, -0.5), (start, 0.5))
             for angle in (heading + math.pi * (turn + step / 12) for step in range(13))]]


def covered(shapes: list[Json], width: int, height: int) -> Pixels:
    """The pixel centres that lie in any of the shapes."""
    x, y = np.arange(width)[None, :] + 0.5, np.arange(height)[:, None] + 0.5
    union: Pixels = np.zeros((height, width), bool)
    for shape in shapes:
        inside: Pixels = np.zeros((height, width), bool)
        for ring in rings_of(shape):
            for (x0, y0), (x1, y1) in zip(ring, [*ring[1:], ring[0]]):
                if y0 != y1:
                    inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        union |= inside
    return union


def is_rough(pixels: Pixels) -> bool:
    """True if the top turns between rising and falling more than twice, so that a walker would bump."""
    slopes = np.sign(np.diff(pixels.argmax(0)[pixels.any(0)]))
    return int(np.count_nonzero(np.diff(slopes[slopes != 0]))) > 2


def vertices_of(shapes: list[Json]) -> int:
    return sum(1 if "radius" in shape else sum(map(len, rings_of(shape))) for shape in shapes)


def answer_of(program: Path, *arguments: str | Path) -> Json:
    answer: Json = json.loads(subprocess.run([program, *arguments, "--json"], check=True, capture_output=True).stdout)
    return answer


def compare(program: Path, path: Path) -> list[Comparison]:
    """One for each frame that has both art and a drawn shape."""
    with tempfile.TemporaryDirectory() as folder:
        exported = answer_of(program, "export", path, "--format", "json", "--output", folder)["files"][0]
        drawn = json.loads(Path(exported).read_text(encoding="utf-8"))["frames"]
    comparisons = []
    for frame, fitted in zip(drawn, answer_of(program, "fit", path)["frames"]):
        if frame["hitboxes"] and fitted["solid"]:
            ours, theirs = (covered(shapes, frame["width"], frame["height"])
                            for shapes in (fitted["shapes"], frame["hitboxes"]))
            comparisons.append(Comparison(
                float((ours & theirs).sum() / max(1, (ours | theirs).sum())), vertices_of(fitted["shapes"]),
                vertices_of(frame["hitboxes"]), is_rough(ours), is_rough(theirs)))
    return comparisons


def report(program: Path, paths: list[Path]) -> None:
    print("\n`auto` against the authors' own shapes. Overlap is intersection over union; pairs are ours / theirs")
    print(f"{'file':24}{'frames':>7}{'median overlap':>16}{'0.8 or more':>13}{'mean vertices':>16}{'rough tops':>12}")
    for path in paths:
        overlaps, ours, theirs, ours_rough, theirs_rough = zip(*compare(program, path))
        vertices = f"{statistics.mean(ours):.1f} / {statistics.mean(theirs):.1f}"
        print(f"{path.name[:23]:24}{len(overlaps):7}{statistics.median(overlaps):16.2f}"
              f"{sum(one >= 0.8 for one in overlaps):13}{vertices:>16}{sum(ours_rough):7} /{sum(theirs_rough):3}")


if __name__ == "__main__":
    report(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
