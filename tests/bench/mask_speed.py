"""Our masks against pygame's, on the same sprites and poses."""

import json
import os
import random
import subprocess
import time
from pathlib import Path

from PIL import Image

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame  # noqa: E402

SAMPLES = Path(__file__).resolve().parents[2] / "resources/samples"
SIZES = (64, 256, 1024)
# Queries at each size.
COUNTS = {"rotated-count": (400, 100, 16), "count": (2000, 2000, 1000), "any": (2000, 2000, 2000), "mask": (200, 20, 4), "contact-map": (20, 3, 1)}


def write_art(folder, size, noisy):
    paths = []
    for seed, name in enumerate(("ship", "person")):
        if noisy:
            image = Image.new("RGBA", (size, size))
            image.putalpha(Image.frombytes("L", image.size, random.Random(seed).randbytes(size * size)))
        else:
            image = Image.open(SAMPLES / f"{name}.png").convert("RGBA").resize((size, size), Image.BICUBIC)
        paths.append(folder / f"{name}{size}{'-noise' * noisy}.png")
        image.save(paths[-1])
    return paths


def timed(run, count):
    """The best pass, in microseconds a query, and its answers."""
    best, start = float("inf"), time.perf_counter()
    while best == float("inf") or time.perf_counter() - start < 0.3:
        before = time.perf_counter()
        answers = run()
        best = min(best, (time.perf_counter() - before) * 1e6 / count)
    return best, answers


def peer(case, paths, queries):
    surface = pygame.image.load(paths[1])
    a, b = pygame.mask.from_surface(pygame.image.load(paths[0])), pygame.mask.from_surface(surface)
    offsets, half = [(x, y) for x, y, _ in queries], surface.get_width() // 2

    def rotated(x, y, angle):
        turned = pygame.transform.rotate(surface, -angle)
        return a.overlap_area(pygame.mask.from_surface(turned), (x + half - turned.get_width() // 2, y + half - turned.get_height() // 2))

    runs = {"rotated-count": lambda: [rotated(*query) for query in queries],
            "count": lambda: [a.overlap_area(b, offset) for offset in offsets],
            "any": lambda: [a.overlap(b, offset) for offset in offsets],
            "mask": lambda: [pygame.mask.from_surface(surface) for _ in offsets],
            "contact-map": lambda: [a.convolve(b) for _ in offsets]}
    us, answers = timed(runs[case], len(queries))
    if case == "any":
        return us, [int(answer is not None) for answer in answers]
    return us, [answer.count() if isinstance(answer, pygame.Mask) else answer for answer in answers]


def call_overhead():
    """Of a call that has nothing to do."""
    dot, far = pygame.Mask((1, 1)), [(9, 9)] * 5000
    return timed(lambda: [dot.overlap_area(dot, offset) for offset in far], len(far))[0]


def run(program, folder):
    overhead, rows = call_overhead(), []
    print(f"\nAgainst pygame {pygame.version.ver}, in us. From 256 px up, its call overhead of {overhead:.2f} us is taken off")
    print(f"{'case':22}{'size':>6}{'Hitlab':>12}{'pygame':>14}{'ratio':>9}")
    for noisy in (False, True):
        art = {size: write_art(folder, size, noisy) for size in SIZES}
        for case, counts in COUNTS.items():
            for size, count in zip(SIZES, counts):
                dice = random.Random(size)
                queries = [(dice.randint(-size // 2, size // 2), dice.randint(-size // 2, size // 2), dice.uniform(0, 360)) for _ in range(count)]
                (folder / "queries").write_text("".join(f"{x} {y} {angle}\n" for x, y, angle in queries))
                ours = json.loads(subprocess.run([program.with_name("hitlab_bench"), "masks", case, *art[size], folder / "queries"], check=True,
                                                 stdout=subprocess.PIPE, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}).stdout)
                peer_us, answers = peer(case, art[size], queries)
                # pygame samples a turned sprite in its own way, so there only the totals can be alike.
                agrees = abs(sum(ours["answers"]) / sum(answers) - 1) < 0.05 if case == "rotated-count" else ours["answers"] == answers
                if not agrees:
                    raise SystemExit(f"{case} at {size} px: the answers differ from pygame's")
                rows.append({"case": case + "-noise" * noisy, "size": size, "ours_us": ours["us"], "peer_us": peer_us - overhead * (size >= 256)})
                print(f"{rows[-1]['case']:22}{size:6}{ours['us']:12.3f}{rows[-1]['peer_us']:14.3f}{rows[-1]['peer_us'] / ours['us']:9.1f}", flush=True)
    return rows
