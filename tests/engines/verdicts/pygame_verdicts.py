"""pygame_verdicts.py PAIRS.json: pygame's verdict on each pair, through the code that the app shows."""

import functools
import json
import math
import os
import runpy
import sys
import warnings
from pathlib import Path

CODE = Path(__file__).resolve().parents[3] / "resources" / "code"


def placement(sprite, image):
    """The arguments of `place`. The centre is where the pose puts the frame's middle pixel corner."""
    x = (image.get_width() // 2 - sprite["pivot"][0]) * sprite["scaleX"] * (-1 if sprite["flipH"] else 1)
    y = (image.get_height() // 2 - sprite["pivot"][1]) * sprite["scaleY"] * (-1 if sprite["flipV"] else 1)
    cos, sin = math.cos(math.radians(sprite["angle"])), math.sin(math.radians(sprite["angle"]))
    # Noise in a quarter turn would decide which way a half is rounded.
    if sprite["angle"] % 90 == 0:
        cos, sin = round(cos), round(sin)
    center = sprite["x"] + (cos * x - sin * y), sprite["y"] + (sin * x + cos * y)
    return image, center, sprite["angle"], (sprite["scaleX"], sprite["scaleY"]), (sprite["flipH"], sprite["flipV"])


def main(path):
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy")
    warnings.filterwarnings("ignore", "Your system is avx2 capable")
    import pygame
    pygame.display.set_mode((1, 1))
    # Unlike an import, this leaves no cache among the app's resources.
    rect, mask = (runpy.run_path(str(CODE / f"pygame-{name}.py")) for name in ("rect", "mask"))
    load = functools.cache(lambda file: pygame.image.load(path.parent / file).convert_alpha())

    answer = {"version": pygame.version.ver, "pygame-rect": [], "pygame-mask": []}
    for pair in json.loads(path.read_text(encoding="utf-8"))["pairs"]:
        a, b = (placement(pair[side], load(pair[side]["file"])) for side in "ab")
        answer["pygame-rect"].append(rect["touching"](rect["place"](*a)[1], rect["place"](*b)[1]))
        answer["pygame-mask"].append(mask["touching"](mask["place"](*a), mask["place"](*b)))
    print(json.dumps(answer))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
