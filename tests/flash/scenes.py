"""Generated art, and seeded poses of it that mostly graze."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image


def drawn(width: int, height: int, alpha: Callable[[float, float], float]) -> Image.Image:
    """`alpha` takes a pixel's centre, from -1 to 1 each way."""
    image = Image.new("RGBA", (width, height))
    image.putdata([(x * 7 % 256, y * 5 % 256, 90,
                    max(0, min(255, round(alpha((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)))))
                   for y in range(height) for x in range(width)])
    return image


SPECKS = random.Random(0)
ART = {
    "square": drawn(100, 100, lambda x, y: 255),
    "tile": drawn(12, 12, lambda x, y: 255),
    "bar": drawn(70, 5, lambda x, y: 255),
    "disc": drawn(48, 48, lambda x, y: 255 * (math.hypot(x, y) < 1)),
    "ring": drawn(61, 45, lambda x, y: 255 * (0.8 < math.hypot(x, y) < 1)),
    "wedge": drawn(40, 57, lambda x, y: 255 * (x < y)),
    "specks": drawn(33, 33, lambda x, y: 255 * (SPECKS.random() < 0.15)),
    "glow": drawn(44, 44, lambda x, y: 400 * (1 - math.hypot(x, y))),
    "haze": drawn(50, 30, lambda x, y: 8 * (x + 1)),
}
KINDS = ("whole pixels", "fractions", "scaled", "quarter turns", "rotated", "rotated and scaled")


@dataclass
class Pose:
    art: str
    x: float = 0
    y: float = 0
    angle: float = 0
    scale_x: float = 1
    scale_y: float = 1
    flip: str = "none"

    def text(self) -> str:
        return (f"x={self.x},y={self.y},angle={self.angle},scale-x={self.scale_x},scale-y={self.scale_y},"
                f"flip={self.flip}")

    def matrix(self) -> list[float]:
        """Flash's a, b, c, d, tx and ty, from the frame to the world."""
        cos, sin = (round(part(math.radians(self.angle)), 15) for part in (math.cos, math.sin))
        across = self.scale_x * (-1 if "h" in self.flip else 1)
        down = self.scale_y * (-1 if "v" in self.flip else 1)
        a, b, c, d = cos * across, sin * across, -sin * down, cos * down
        pivot_x, pivot_y = (side // 2 for side in ART[self.art].size)
        return [a, b, c, d, self.x - a * pivot_x - c * pivot_y, self.y - b * pivot_x - d * pivot_y]

    def reach(self) -> tuple[float, float]:
        """Half the box's width and height."""
        a, b, c, d, _, _ = self.matrix()
        width, height = ART[self.art].size
        return (abs(a) * width + abs(c) * height) / 2, (abs(b) * width + abs(d) * height) / 2


@dataclass
class Scene:
    kind: str
    a: Pose
    b: Pose
    accuracy: float = 1
    tile: int = 20


# The quirks that the manual names.
QUIRKS = [
    Scene("quirks", Pose("tile"), Pose("tile", 11, 0)),
    Scene("quirks", Pose("tile"), Pose("tile", 0, 11)),
    Scene("quirks", Pose("tile"), Pose("tile", 11, 11)),
    Scene("quirks", Pose("tile"), Pose("tile", 11, 11), accuracy=2),
    Scene("quirks", Pose("tile"), Pose("tile", 12, 0)),
    Scene("quirks", Pose("square"), Pose("square", 95, 95)),
    Scene("quirks", Pose("square"), Pose("square", 85, 75)),
    Scene("quirks", Pose("square"), Pose("haze", -50, 0)),
    Scene("quirks", Pose("square"), Pose("haze", 50, 0)),
    Scene("quirks", Pose("square"), Pose("square", angle=30)),
    Scene("quirks", Pose("square"), Pose("square", angle=90)),
    Scene("quirks", Pose("square"), Pose("square", 40, 0, angle=45)),
    Scene("quirks", Pose("square"), Pose("square", -80, 0, angle=45)),
]


def random_scene(kind: str, dice: random.Random) -> Scene:
    digits = 0 if kind in ("whole pixels", "quarter turns") else 2

    def pose() -> Pose:
        made = Pose(dice.choice(list(ART)))
        if "scaled" in kind:
            made.scale_x, made.scale_y = (round(dice.uniform(0.5, 2), 2) for _ in "xy")
        if "rotated" in kind:
            made.angle = round(dice.uniform(-180, 180), 1)
        if kind == "quarter turns":
            made.angle = dice.choice((0, 90, 180, 270))
        if kind in ("quarter turns", "rotated and scaled"):
            made.flip = dice.choice(("none", "none", "h", "v"))
        return made

    a, b = pose(), pose()
    a.x, a.y = (round(dice.uniform(-50, 50), digits) for _ in "xy")
    shares = [dice.choice((-1, 1)) * dice.uniform(0.5, 1.02), dice.uniform(-0.8, 0.8)]
    dice.shuffle(shares)
    b.x, b.y = (round(start + share * (one + other), digits)
                for start, share, one, other in zip((a.x, a.y), shares, a.reach(), b.reach()))
    return Scene(kind, a, b, dice.choice((1, 1, 1, 0.5, 2)), dice.choice((20, 20, 20, 8)))


def scenes(count: int, seed: int) -> list[Scene]:
    dice = random.Random(seed)
    return QUIRKS + [random_scene(KINDS[index % len(KINDS)], dice) for index in range(count)]
