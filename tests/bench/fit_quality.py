"""Wrong pixels of `hitlab fit` against Douglas-Peucker, Visvalingam and PhysicsEditor; and its shipping rules."""

import heapq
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

import authors_shapes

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


def visvalingam(mask):
    """For each budget, the wrong pixels once the corners with the smallest triangles are gone."""
    large = np.pad(mask.repeat(ENLARGEMENT, 0).repeat(ENLARGEMENT, 1), 1).astype(np.uint8)
    contours = cv2.findContours(large, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    points, before, after = [], {}, {}
    for contour in (contour for contour in contours if len(contour) >= 3):
        ids = range(len(points), len(points) + len(contour))
        points += ((contour[:, 0] - 0.5) / ENLARGEMENT).tolist()
        for one, following in zip(ids, [*ids[1:], ids[0]]):
            after[one], before[following] = following, one

    def area(corner):
        (ax, ay), (bx, by), (cx, cy) = points[before[corner]], points[corner], points[after[corner]]
        return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax))

    def rings():
        left = dict(after)
        while left:
            corner, ring = next(iter(left)), []
            while corner in left:
                ring.append(points[corner])
                corner = left.pop(corner)
            yield ring

    heap = sorted((area(corner), corner) for corner in after)
    errors = {}
    for budget in sorted(BUDGETS, reverse=True):
        while len(after) > budget:
            size, corner = heapq.heappop(heap)
            if corner not in after or size != area(corner):
                continue
            one, other = before.pop(corner), after.pop(corner)
            if after[other] == one:
                del after[one], after[other]
                continue
            after[one], before[other] = other, one
            for neighbour in (one, other):
                heapq.heappush(heap, (area(neighbour), neighbour))
        errors[budget] = wrong(covered(rings(), mask.shape), mask)
    return errors


def lying_on(rings, axis, offset, length):
    """For each pixel along the line at which coordinate `axis` is `offset`: whether an edge lies on its middle."""
    middles, on = np.arange(length) + 0.5, np.zeros(length, bool)
    for ring in rings:
        for a, b in zip(ring, [*ring[1:], ring[0]]):
            if a[axis] == b[axis] == offset:
                on |= (middles >= min(a[1 - axis], b[1 - axis])) & (middles <= max(a[1 - axis], b[1 - axis]))
    return on


def rules_held(rings, mask):
    """Whether each of the first four rules holds. A rule that does not apply to this art is left out."""
    points = np.concatenate(rings)
    solid = np.argwhere(mask)[:, ::-1]
    low, high = solid.min(0), solid.max(0) + 1
    checks = {"in the box": [(points >= low).all() and (points <= high).all()], "border": [], "long edges": [], "symmetry": []}
    art = mask[low[1]:high[1], low[0]:high[0]]
    for axis, lines in enumerate((mask.T, mask)):
        for offset, line in ((0, lines[0]), (len(lines), lines[-1])):
            if line.any():
                checks["border"].append((lying_on(rings, axis, offset, len(line)) == line).all())
        for offset, steps in enumerate(np.diff(np.pad(lines, ((1, 1), (0, 0))).astype(int), axis=0)):
            ends = np.flatnonzero(np.diff(np.pad(steps, 1)))
            for begin, end in zip(ends, ends[1:]):
                if steps[begin] and end - begin >= max(16, max(art.shape) / 4):
                    checks["long edges"].append(lying_on(rings, axis, offset, len(steps))[begin + 1:end - 1].all())
        if (art == np.flip(art, 1 - axis)).all():
            images = points.copy()
            images[:, axis] = low[axis] + high[axis] - points[:, axis]
            checks["symmetry"].append(set(map(tuple, images)) == set(map(tuple, points)))
    return {rule: all(results) for rule, results in checks.items() if results}


def level_picture(side=4096):
    """Rolling ground under hundreds of square, round and sloped platforms."""
    dice, mask = np.random.default_rng(1), np.zeros((side, side), np.uint8)
    columns = np.arange(side)
    mask[columns[:, None] > side - 250 + 90 * np.sin(columns / 170) + 25 * np.sin(columns / 41)] = 255
    for top in range(40, side - 500, 150):
        for left in range(20, side - 200, 200):
            width, height, kind = int(dice.integers(40, 170)), int(dice.integers(12, 60)), dice.integers(3)
            if kind == 0:
                mask[top:top + height, left:left + width] = 255
            elif kind == 1:
                cv2.ellipse(mask, (left + 90, top + 30), (width // 2, height // 2), 0, 0, 360, 255, -1)
            else:
                cv2.fillPoly(mask, [np.array([(left, top + height), (left + width, top), (left + width, top + height)])], 255)
    return Image.fromarray(np.dstack([mask] * 4))


def timed(command):
    start = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return json.loads(output), (time.perf_counter() - start) * 1e6


def ours(program, path, mask, *flags):
    """The wrong pixels, counted here from the shapes; the time, less that of opening the file; and the rings."""
    common = [path, "--threshold", "128", "--json"]
    result, total = timed([program, "fit", *common, *flags])
    frame = result["frames"][0]
    rings = [ring for shape in frame["shapes"] for ring in (shape["outline"], *shape["holes"])]
    errors = wrong(covered(rings, mask.shape), mask)
    if errors != frame["missed"] + frame["extra"]:
        print(f"{path.name}: hitlab counts {frame['missed'] + frame['extra']} wrong pixels, and this script {errors}")
    return errors, max(total - timed([program, "info", *common])[1], 100), rings


def sprites():
    folder = CORPUS / "sprites" if CORPUS.is_dir() else ROOT / "resources/samples"
    for path in sorted(folder.glob("*.png")):
        if max(Image.open(path).size) <= 600 and (mask := mask_of(path)).sum() >= 50:
            yield path, mask


def against_tracers(program):
    results = {budget: [] for budget in BUDGETS}
    for path, mask in sprites():
        baseline, peer_us = douglas_peucker(mask)
        by_area = visvalingam(mask)
        for budget in BUDGETS:
            if baseline[budget] > 0:
                errors, ours_us, _ = ours(program, path, mask, "--vertices", str(budget))
                better = max(min(baseline[budget], by_area[budget]), 1)
                results[budget].append((errors / baseline[budget], errors / better, errors / mask.sum(),
                                        baseline[budget] / mask.sum(), ours_us, peer_us))

    print("\nWrong pixels against OpenCV's approxPolyDP, and against the better of that and Visvalingam: medians")
    print(f"{'vertices':>8}{'sprites':>9}{'Hitlab':>9}{'OpenCV':>9}{'ratio':>8}{'worst':>8}{'better':>8}{'time':>9}{'longest':>9}")
    rows = []
    for budget, entries in results.items():
        ratio, to_better, own, theirs, ours_us, peer_us = map(statistics.median, zip(*entries))
        print(f"{budget:8}{len(entries):9}{own:9.1%}{theirs:9.1%}{ratio:8.2f}{max(entries)[0]:8.2f}{to_better:8.2f}"
              f"{ours_us / 1e3:6.0f} ms{max(entry[4] for entry in entries) / 1e3:6.0f} ms")
        rows.append({"case": "fit", "size": budget, "ours_us": ours_us, "peer_us": peer_us, "wrong_ratio": ratio})
    return rows


def shipping_rules(program, folder):
    print("\nSprites that keep each rule, of those to which it applies")
    for budget in (*BUDGETS, None):
        flags = ("--vertices", str(budget)) if budget else ("--shape", "polygon")
        held = [rules_held(ours(program, path, mask, *flags)[2], mask) for path, mask in sprites()]
        counts = {rule: [one[rule] for one in held if rule in one] for rule in ("in the box", "border", "long edges", "symmetry")}
        print(f"{budget or 'none':>8}  " + ", ".join(f"{rule} {sum(kept)} of {len(kept)}" for rule, kept in counts.items()))
    path = folder / "level.png"
    level_picture().save(path)
    mask = mask_of(path)
    errors, us, rings = ours(program, path, mask)
    print(f"A 4096 px level: {len(rings)} rings, {sum(map(len, rings))} vertices, {errors / mask.sum():.2%} wrong, {us / 1e6:.1f} s")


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
    rows = against_tracers(program)
    shipping_rules(program, folder)
    if CORPUS.is_dir():
        against_physicseditor(program)
        authors_shapes.report(program, [CORPUS / name for name in authors_shapes.FILES])
    path = folder / "ship256.png"
    Image.open(ROOT / "resources/samples/ship.png").resize((256, 256), Image.BICUBIC).save(path)
    times = [statistics.median(ours(program, path, mask_of(path), "--vertices", str(budget))[1] for _ in range(5)) for budget in BUDGETS]
    print("\nThe sample ship at 256 px: " + ", ".join(f"{us / 1e3:.0f} ms at {budget} vertices" for us, budget in zip(times, BUDGETS)))
    return rows
