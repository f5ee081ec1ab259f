"""Wrong pixels of `hitlab fit` against tracing with Douglas-Peucker, and against PhysicsEditor's shapes."""

import json
import os
import statistics
import subprocess
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("HITLAB_SHARED", ROOT.parent / "shared")) / "corpus"
BUDGETS, ENLARGEMENT, MARGIN = (8, 16, 32), 4, 64


def mask_of(path):
    return np.array(Image.open(path).convert("RGBA"))[..., 3] >= 128


def covered(rings, shape):
    """The pixel centres inside an odd number of rings, with a margin around the frame."""
    toggles = np.zeros((shape[0] + 2 * MARGIN, shape[1] + 2 * MARGIN + 1), np.int32)
    for ring in rings:
        points = np.asarray(ring, float) + MARGIN
        for (x0, y0), (x1, y1) in zip(points, np.roll(points, -1, 0)):
            rows = np.arange(max(0, np.ceil(min(y0, y1) - 0.5)), min(len(toggles), np.ceil(max(y0, y1) - 0.5)))
            if len(rows):
                columns = np.ceil(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0) - 0.5).clip(0, toggles.shape[1] - 1)
                toggles[rows.astype(int), columns.astype(int)] += 1
    return toggles.cumsum(1)[:, :-1] % 2 == 1


def wrong(inside, mask):
    return int((inside != np.pad(mask, MARGIN)).sum())


def douglas_peucker(mask):
    """For each budget, the fewest wrong pixels at any tolerance; and the time of that search."""
    start = time.perf_counter()
    large = np.pad(mask.repeat(ENLARGEMENT, 0).repeat(ENLARGEMENT, 1), 1).astype(np.uint8)
    contours = cv2.findContours(large, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    best = dict.fromkeys(BUDGETS, int(mask.sum()))
    for tolerance in np.geomspace(0.5, max(large.shape) / 2, 150):
        rings = [(ring[:, 0] - 0.5) / ENLARGEMENT for contour in contours
                 if len(ring := cv2.approxPolyDP(contour, tolerance, True)) >= 3]
        count = sum(map(len, rings))
        if count <= max(BUDGETS):
            errors = wrong(covered(rings, mask.shape), mask)
            best = {budget: min(fewest, errors) if count <= budget else fewest for budget, fewest in best.items()}
    return best, (time.perf_counter() - start) * 1e6


def timed(command):
    start = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return json.loads(output), (time.perf_counter() - start) * 1e6


def ours(program, path, mask, *flags):
    """The wrong pixels, counted here from the shapes; and the time, less that of opening the file."""
    common = [path, "--threshold", "128", "--json"]
    result, total = timed([program, "fit", *common, *flags])
    frame = result["frames"][0]
    rings = [ring for shape in frame["shapes"] for ring in (shape["outline"], *shape["holes"])]
    errors = wrong(covered(rings, mask.shape), mask)
    if errors != frame["missed"] + frame["extra"]:
        print(f"{path.name}: hitlab counts {frame['missed'] + frame['extra']} wrong pixels, and this script {errors}")
    return errors, max(total - timed([program, "info", *common])[1], 100)


def against_douglas_peucker(program):
    folder = CORPUS / "sprites" if CORPUS.is_dir() else ROOT / "resources/samples"
    results = {budget: [] for budget in BUDGETS}
    for path in sorted(folder.glob("*.png")):
        if max(Image.open(path).size) > 600 or (mask := mask_of(path)).sum() < 50:
            continue
        baseline, peer_us = douglas_peucker(mask)
        for budget in BUDGETS:
            if baseline[budget] > 0:
                errors, ours_us = ours(program, path, mask, "--vertices", str(budget))
                results[budget].append((errors / baseline[budget], errors / mask.sum(), baseline[budget] / mask.sum(), ours_us, peer_us))

    print(f"\nWrong pixels against OpenCV's approxPolyDP, medians over {folder.name} up to 600 px")
    print(f"{'vertices':>8}{'sprites':>9}{'Hitlab':>9}{'OpenCV':>9}{'ratio':>8}{'worst':>8}{'time':>9}{'longest':>9}")
    rows = []
    for budget, entries in results.items():
        ratio, own, theirs, ours_us, peer_us = map(statistics.median, zip(*entries))
        print(f"{budget:8}{len(entries):9}{own:9.1%}{theirs:9.1%}{ratio:8.2f}{max(entries)[0]:8.2f}"
              f"{ours_us / 1e3:6.0f} ms{max(entry[3] for entry in entries) / 1e3:6.0f} ms")
        rows.append({"case": "fit", "size": budget, "ours_us": ours_us, "peer_us": peer_us, "wrong_ratio": ratio})
    return rows


def physicseditor_bodies():
    """Each body that is made of polygons alone: its image and its convex pieces, origin top left."""
    pairs = lambda numbers: np.reshape(numbers, (-1, 2))
    folder = CORPUS / "peers/physicseditor-love2d-kenney"
    for name, body in json.loads((folder / "ExampleObjects.json").read_text()).items():
        if all(fixture["type"] == "Polygon" for fixture in body["fixtures"]):
            yield folder / f"{name}.png", [pairs(fixture["shape"]) for fixture in body["fixtures"]]
    folder = CORPUS / "peers/physicseditor-phaser-matter"
    for name, body in json.loads((folder / "physics.json").read_text()).items():
        if isinstance(body, dict) and all("vertices" in fixture for fixture in body["fixtures"]):
            yield folder / f"{name}.png", [pairs([[point["x"], point["y"]] for point in piece])
                                           for fixture in body["fixtures"] for piece in fixture["vertices"]]
    folder = CORPUS / "peers/physicseditor-libgdx-pixel"
    for body in ElementTree.parse(folder / "physics.xml").iter("body"):
        path = folder / f"{body.get('name')}.png"
        if path.exists():
            height = Image.open(path).height
            yield path, [pairs([float(n) for n in piece.text.split(",")]) * (1, -1) + (0, height) for piece in body.iter("polygon")]


def against_physicseditor(program):
    print("\nWrong pixels against PhysicsEditor's shapes, at their own vertex counts")
    print(f"{'sprite':14}{'vertices':>9}{'Hitlab':>9}{'theirs':>9}")
    for path, pieces in physicseditor_bodies():
        if path.exists():
            mask = mask_of(path)
            vertices = len({tuple(point) for piece in pieces for point in piece})
            theirs = wrong(np.any([covered([piece], mask.shape) for piece in pieces], 0), mask)
            print(f"{path.stem:14}{vertices:9}{ours(program, path, mask, '--vertices', str(vertices))[0]:9}{theirs:9}")


def run(program, folder):
    rows = against_douglas_peucker(program)
    if CORPUS.is_dir():
        against_physicseditor(program)
    path = folder / "ship256.png"
    Image.open(ROOT / "resources/samples/ship.png").resize((256, 256), Image.BICUBIC).save(path)
    times = [statistics.median(ours(program, path, mask_of(path), "--vertices", str(budget))[1] for _ in range(5)) for budget in BUDGETS]
    print("\nThe sample ship at 256 px: " + ", ".join(f"{us / 1e3:.0f} ms at {budget} vertices" for us, budget in zip(times, BUDGETS)))
    return rows
