"""Commands on large inputs, where people would wait. The peer is the time allowed."""

import json
import math
import random
import subprocess
import time
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

Json = dict[str, Any]


def seconds(*command: object, runs: int = 3) -> float:
    """The best of some runs. `check` exits with 1 for a miss."""
    best = math.inf
    for _ in range(runs):
        start = time.perf_counter()
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
        if done.returncode > 1 or "review" in done.stderr:
            raise SystemExit(done.stderr)
        best = min(best, time.perf_counter() - start)
    return best


def polygon(points: list[tuple[float, float]], holes: tuple[list[tuple[float, float]], ...] = ()) -> Json:
    return {"type": "polygon", "outline": points, "holes": holes}


def rough_circle(vertices: int, radius: float, middle: float) -> list[tuple[float, float]]:
    dice = random.Random(vertices)
    turns = ((2 * math.pi * i / vertices, radius * dice.uniform(0.97, 1)) for i in range(vertices))
    return [(middle + length * math.cos(angle), middle + length * math.sin(angle)) for angle, length in turns]


def write_project(path: Path, **assets: tuple[Image.Image, list[Json]]) -> list[str]:
    """Returns how the command line names each asset."""
    listed = []
    for name, (image, shapes) in assets.items():
        image.save(path.with_name(f"{name}.png"))
        hitboxes = [{"name": f"h{index}", "kind": "body", **shape} for index, shape in enumerate(shapes)]
        frame = {"name": f"{name}.png", "size": image.size, "hitboxes": hitboxes}
        listed.append({"name": name, "files": [f"{name}.png"], "frames": [frame]})
    path.write_text(json.dumps({"format": "hitlab-project", "version": 2, "assets": listed}))
    return [f"{path}#{name}" for name in assets]


def picture_of(size: tuple[int, int], outline: list[tuple[float, float]]) -> Image.Image:
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).polygon(outline, "red")
    return image


def long_outlines(program: Path, folder: Path) -> tuple[float, float]:
    """A disc in the hole of a ring: the worst case, where all edges are near and none meet."""
    times = []
    for vertices in (500, 5000):
        disc = rough_circle(vertices, 100, 128)
        ring = polygon([(0, 0), (256, 0), (256, 256), (0, 256)], (rough_circle(vertices, 104, 128)[::-1],))
        image = picture_of((256, 256), disc)
        pair = write_project(folder / "long.hitlab", disc=(image, [polygon(disc)]), ring=(image, [ring]))
        times.append(seconds(program, "check", *pair, "--method", "hitboxes"))
    return times[1], 8 * times[0]


def many_boxes(program: Path, folder: Path) -> tuple[float, float]:
    """Rows of boxes that pass between each other."""
    image = Image.new("RGBA", (400, 250), "red")
    rows = [[{"type": "box", "x": i % 40 * 10, "y": i // 40 * 10 + top, "width": 4, "height": 4} for i in range(1000)]
            for top in (0, 5)]
    pair = write_project(folder / "boxes.hitlab", upper=(image, rows[0]), lower=(image, rows[1]))
    return seconds(program, "sweep", *pair, "--b", "x=-500", "--to", "500,0"), 1


def long_level(program: Path, folder: Path) -> tuple[float, float]:
    dice = random.Random(1)
    ground = [(i * 4096 / 19_997, 300 + 90 * math.sin(i / 700) + dice.uniform(0, 6)) for i in range(19_998)]
    ground += [(4096, 512), (0, 512)]
    ball = rough_circle(24, 64, 64)
    pair = write_project(folder / "level.hitlab", level=(picture_of((4096, 512), ground), [polygon(ground)]),
                         ball=(picture_of((128, 128), ball), [polygon(ball)]))
    return (seconds(program, "sweep", *pair, "--b", "x=-2100,y=-20", "--to", "2100,40"),
            seconds(program, "map", *pair, "--method", "hitboxes", runs=1) / 2)


def write_figures(path: Path, side: int, columns: int, rows: int) -> Path:
    """A sheet of figures with a head, a trunk and four limbs, each in another pose."""
    sheet, dice, unit = Image.new("RGBA", (side * columns, side * rows)), random.Random(side), side / 48
    draw = ImageDraw.Draw(sheet)
    for cell in range(columns * rows):
        x, y = (cell % columns + 0.5) * side, (cell // columns + 0.5) * side
        draw.ellipse((x - 6 * unit, y - 21 * unit, x + 6 * unit, y - 9 * unit), "red")
        draw.ellipse((x - 7 * unit, y - 11 * unit, x + 7 * unit, y + 8 * unit), "red")
        for height, heading in ((-6, 0), (-6, 180), (5, 65), (5, 115)):
            angle, start = math.radians(heading + dice.uniform(-35, 35)), y + height * unit
            end = (x + 16 * unit * math.cos(angle), start + 16 * unit * math.sin(angle))
            draw.line(((x, start), end), "red", round(4 * unit))
    sheet.save(path)
    return path


def small_frames(program: Path, folder: Path) -> tuple[float, float]:
    sheet = write_figures(folder / "small.png", 48, 20, 20)
    return seconds(program, "fit", sheet, "--grid", "48x48", "--shape", "polygon") / 400, 0.016 / 3


def large_frames(program: Path, folder: Path) -> tuple[float, float]:
    sheet = write_figures(folder / "large.png", 385, 8, 8)
    fitting, reading = (seconds(program, command, sheet, "--grid", "385x385") for command in ("fit", "info"))
    return fitting, reading * 14 / 3


def ranking(program: Path, folder: Path) -> tuple[float, float]:
    figure = write_figures(folder / "figure.png", 64, 1, 1)
    return seconds(program, "rank", figure, figure, "--a", "angle=10", "--b", "angle=33,x=0.5", "--engine", "godot"), 1


CASES = [("rank", 64, ranking), ("hitboxes-polygons", 5000, long_outlines), ("sweep-boxes", 1000, many_boxes),
         ("sweep-level", 20_000, long_level), ("fit-sheet", 48, small_frames), ("fit-sheet", 385, large_frames)]


def run(program: Path, folder: Path) -> list[Json]:
    print(f"\nWhole commands on large inputs\n{'case':20}{'size':>7}{'time':>12}{'allowed':>12}")
    rows = []
    for case, size, measure in CASES:
        taken, allowed = measure(program, folder)
        print(f"{case:20}{size:7}{taken * 1e3:9.1f} ms{allowed * 1e3:9.1f} ms", flush=True)
        rows.append({"case": case, "size": size, "ours_us": taken * 1e6, "peer_us": allowed * 1e6})
    return rows
