"""Our masks against pygame's and OpenCV's, on the same sprites and poses."""

import ctypes
import json
import os
import random
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame  # noqa: E402

SAMPLES = Path(__file__).resolve().parents[2] / "resources/samples"
SIZES = (64, 256, 1024)
# Queries at each size.
COUNTS = {"rotated-count": (400, 100, 40), "count": (2000, 2000, 1000), "any": (2000, 2000, 2000),
          "mask": (200, 20, 4), "contact-map": (20, 3, 1), "prepare": (200, 20, 4)}
# The share by which a peer's total may differ, where it samples a turned sprite in its own way.
SLACK = {"rotated-count": 0.05, "rotated-count-opencv": 0.005}

Query = tuple[int, int, float]
Timing = tuple[float, list[int]]


class PeerQuery(ctypes.Structure):
    _fields_ = [("x", ctypes.c_int), ("y", ctypes.c_int), ("angle", ctypes.c_double)]


def write_art(folder: Path, size: int, noisy: bool) -> list[Path]:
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


def timed(run: Callable[[], Any], count: int) -> tuple[float, Any]:
    """The best pass, in microseconds a query, and its answers."""
    best, start = float("inf"), time.perf_counter()
    while best == float("inf") or time.perf_counter() - start < 0.3:
        before = time.perf_counter()
        answers = run()
        best = min(best, (time.perf_counter() - before) * 1e6 / count)
    return best, answers


def timed_loop(loop: Any, subjects: list[Any], queries: list[Query]) -> Timing:
    """Times one of the loops in peers.cpp."""
    count = len(queries)
    packed, answers = (PeerQuery * count)(*queries), (ctypes.c_int * count)()
    return timed(lambda: loop(*subjects, packed, ctypes.c_size_t(count), answers), count)[0], list(answers)


def by_pygame(case: str, paths: list[Path], queries: list[Query], loops: ctypes.CDLL) -> Timing:
    surface = pygame.image.load(paths[1])
    a, b = pygame.mask.from_surface(pygame.image.load(paths[0])), pygame.mask.from_surface(surface)
    if case in ("count", "any"):
        kernels = ctypes.CDLL(pygame.mask.__file__)
        # The first field of a Mask object points to its bits.
        bits = [ctypes.c_void_p.from_address(id(mask) + object.__basicsize__) for mask in (a, b)]
        if case == "count":
            return timed_loop(loops.pygameCounts, [kernels.bitmask_overlap_area, *bits], queries)
        return timed_loop(loops.pygameHits, [kernels.bitmask_overlap_pos, *bits], queries)

    def rotated(x: int, y: int, angle: float) -> int:
        turned, half = pygame.transform.rotate(surface, -angle), surface.get_width() // 2
        corner = (x + half - turned.get_width() // 2, y + half - turned.get_height() // 2)
        return a.overlap_area(pygame.mask.from_surface(turned), corner)

    if case == "rotated-count":
        return timed(lambda: [rotated(*query) for query in queries], len(queries))
    make = (lambda: pygame.mask.from_surface(surface)) if case == "mask" else (lambda: a.convolve(b))
    us, masks = timed(lambda: [make() for _ in queries], len(queries))
    return us, [mask.count() for mask in masks]


def solid_bytes(path: Path) -> np.ndarray:
    return np.ascontiguousarray(np.array(Image.open(path))[..., 3] >= 128, np.uint8)


def by_opencv(case: str, paths: list[Path], queries: list[Query], loops: ctypes.CDLL) -> Timing:
    """The quicker of one thread and all."""
    a, b = (solid_bytes(path) for path in paths)
    padded = np.pad(a, len(b) - 1)
    timings = []
    for threads in (1, os.cpu_count()):
        cv2.setNumThreads(threads)
        if case == "rotated-count":
            timings.append(timed_loop(loops.opencvRotatedCounts, [len(a), a.ctypes, b.ctypes], queries))
        else:
            us, shared = timed(lambda: cv2.matchTemplate(padded, b, cv2.TM_CCORR) > 0.5, 1)
            timings.append((us, [int(shared.sum())] * len(queries)))
    return min(timings)


def by_opencv_from_python(case: str, paths: list[Path], queries: list[Query], loops: ctypes.CDLL) -> Timing:
    """The three calls as a script would make them, on all of A's pixels."""
    a, b = (solid_bytes(path) for path in paths)

    def rotated(x: int, y: int, angle: float) -> int:
        matrix = cv2.getRotationMatrix2D(((len(b) - 1) / 2,) * 2, -angle, 1)
        matrix[:, 2] += (x, y)
        return cv2.countNonZero(cv2.bitwise_and(a, cv2.warpAffine(b, matrix, a.shape, flags=cv2.INTER_NEAREST)))

    cv2.setNumThreads(1)
    return timed(lambda: [rotated(*query) for query in queries], len(queries))


def peers_of(case: str) -> dict[str, Callable[..., Timing]]:
    """By the name of the row."""
    peers = {} if case == "prepare" else {case: by_pygame}
    if case in ("rotated-count", "contact-map"):
        peers[f"{case}-opencv"] = by_opencv
    if case == "rotated-count":
        peers[f"{case}-opencv-python"] = by_opencv_from_python
    return peers


def run_case(program: Path, case: str, art: list[Path], size: int, suffix: str) -> list[dict[str, Any]]:
    dice, half, listed = random.Random(size), size // 2, art[0].with_name("queries")
    queries = [(dice.randint(-half, half), dice.randint(-half, half), dice.uniform(0, 360))
               for _ in range(COUNTS[case][SIZES.index(size)])]
    listed.write_text("".join(f"{x} {y} {angle}\n" for x, y, angle in queries))
    ours = json.loads(subprocess.check_output([program.with_name("hitlab_bench"), "masks", case, *art, listed],
                                              env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}))
    print(f"{case + suffix:22}{size:6}{ours['us']:12.3f}", end="")
    rows = []
    for name, peer in peers_of(case).items():
        us, answers = peer(case, art, queries, ctypes.CDLL(str(program.with_name("libhitlab_peers.so"))))
        error = sum(abs(own - theirs) for own, theirs in zip(ours["answers"], answers))
        # Sums in floats make matchTemplate miss or invent some offsets.
        if error > SLACK.get(name, 0.01 if "opencv" in name else 0) * sum(answers):
            raise SystemExit(f"\n{name} at {size} px: the answers differ from the peer's")
        rows.append({"case": name + suffix, "size": size, "ours_us": ours["us"], "peer_us": us})
        print(f"{us:14.3f}{us / ours['us']:8.1f}", end="")
    print(flush=True)
    return rows


def run(program: Path, folder: Path) -> list[dict[str, Any]]:
    print(f"\nAgainst pygame {pygame.version.ver} and OpenCV {cv2.__version__}, in us")
    print(f"{'case':22}{'size':>6}{'Hitlab':>12}{'pygame':>14}{'ratio':>8}{'OpenCV':>14}{'ratio':>8}"
          f"{'from Python':>14}{'ratio':>8}")
    rows = []
    for noisy in (False, True):
        art = {size: write_art(folder, size, noisy) for size in SIZES}
        for case in COUNTS:
            for size in SIZES:
                rows += run_case(program, case, art[size], size, "-noise" * noisy)
    return rows
