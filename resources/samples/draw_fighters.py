#!/usr/bin/python3
"""Draws fighter.png and robot.png beside this file. Needs Pillow.

Each sheet is a plain grid of 64 x 64 cells, 8 to a row: idle, walk, jab and kick. Both characters face right and
stand on y = 60 with the body over x = 26. They share their poses; two-bone inverse kinematics bends knees and elbows.
"""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

CELL = 64
COLUMNS = 8
GROUND = 60
MIDDLE = 26

Point = complex  # x + yj, with y down.
Colour = tuple[int, ...]
Ramp = tuple[Colour, ...]  # Shadow, base, highlight.
Layer = dict[tuple[int, int], Colour]


def ramp(colours: str) -> Ramp:
    return tuple(tuple(bytes.fromhex(colour)) for colour in colours.split())


INK, WHITE = ramp("241a2e ffffff")
SKIN = ramp("c47c58 f0b084 ffd8b0")
ORANGE = ramp("c8501c f5862a ffb654")
RED = ramp("961c38 dc3440 ff8a78")
NAVY = ramp("2a2c54 40487e 6672ae")
HAIR = ramp("42282c 66402f 946038")
STEEL = ramp("62749a a0b4cc e0ecf6")
TEAL = ramp("176878 24a4a4 74e0cc")
IRON = ramp("343a54 525c7c 7c88a8")
VIOLET = ramp("52349a 8458dc c0a0ff")
LAMP = ramp("e0a020 ffe45c fffad0")
# In the pictures below, each of these letters stands for one shade of a ramp.
LETTERS = {"#": INK, "W": WHITE} | {
    letter: colour
    for letters, shades in (("sSt", SKIN), ("rRp", RED), ("hHj", HAIR), ("nNb", NAVY), ("mMw", STEEL),
                            ("eEf", TEAL), ("iIk", IRON), ("vVu", VIOLET), ("yYz", LAMP))
    for letter, colour in zip(letters, shades)
}

FIGHTER_HEAD = """
...j..j.j...
.j.jHjjHjH..
.HjHHjHHHHH.
hHHHHHHHHHHH
.hRRRRpppRR.
.rrRRRRRRRR.
.hhHSS##SS#.
.hsSSSW#SW#.
.hsSSSW#SS#t
..hsSSSSSSS.
...sSSSrrS..
....ssSSSS..
"""
ROBOT_HEAD = """
....Yz.........
....yY.........
....I..........
..wwwwwwwwwwM..
.wwMMMMMMMMMMM.
.wMMMiiiiiiiiii
.MMMMi##Yz##Yzi
efEMMi##YY##YYi
eEEMMi##yY##yYi
eeeMMiiiiiiiiii
.mMMMMMMMMMMMM.
.mMMMMMiwiwiwM.
.mmMMMMiMiMiMm.
..mmmmmmmmmmm..
"""
FIGHTER_GLOVE = """
..RppR.
WRpWpRR
WRRpRRR
MRRRRRR
MrRrrRr
..rrrr.
"""
ROBOT_GLOVE = """
.uuuuuV.
yuWuVvuV
YuVVVVVV
YVVVVvuV
yVVVVVVV
yvVvvvVv
.vvvvvv.
"""
ROBOT_LAMP = """
.ii.
iYzi
iyYi
.ii.
"""


@dataclass(frozen=True)
class Build:
    """A character's proportions, in pixels."""

    is_robot: bool
    leg: float
    spine: float
    arm: float


@dataclass(frozen=True)
class Pose:
    """The hip and the ankles are in leg lengths from the ground under the body, and the hands are in arm lengths
    from their shoulders. Angles are in degrees, clockwise. The lead side is the one nearer the opponent."""

    hip: Point = -0.88j
    lean: float = 6
    twist: float = 0  # How far the lead shoulder is pushed forward, in pixels.
    lead_hand: Point = 0.66 - 0.08j
    rear_hand: Point = 0.52 + 0.3j
    lead_ankle: Point = 0.38
    rear_ankle: Point = -0.42
    lead_toe: float = 0
    rear_toe: float = 0
    wind: float = 0  # How far the headband's tails are lifted, in pixels.


def idle() -> list[Pose]:
    poses = []
    for frame in range(6):
        turn = frame / 6 * math.tau
        lag = math.sin(turn - 0.9)
        poses.append(Pose(hip=complex(0.04 * math.sin(turn), -0.83 - 0.055 * math.cos(turn)), wind=1.5 * lag,
                          lead_hand=complex(0.66 + 0.04 * lag, -0.08 + 0.05 * lag),
                          rear_hand=complex(0.52, 0.3 + 0.05 * lag)))
    return poses


def walk() -> list[Pose]:
    ankles = [0.4, 0.2, 0, -0.2, -0.4 - 0.05j, -0.32 - 0.2j, -0.02 - 0.25j, 0.3 - 0.14j]
    toes = [-10, 0, 0, 0, 25, 50, 25, -10]
    heights = [0.88, 0.85, 0.96, 0.94]
    poses = []
    for frame in range(8):
        other = (frame + 4) % 8
        swing = math.cos(frame / 8 * math.tau)
        poses.append(Pose(hip=-1j * heights[frame % 4], lean=8, twist=-0.7 * swing, wind=1 + frame % 4 // 2 * 1.5,
                          lead_hand=0.66 - 0.06 * swing - 0.04j, rear_hand=0.5 + 0.08 * swing + 0.32j,
                          lead_ankle=ankles[frame], rear_ankle=ankles[other],
                          lead_toe=toes[frame], rear_toe=toes[other]))
    return poses


def jab() -> list[Pose]:
    out = Pose(hip=0.14 - 0.8j, lean=15, twist=2, lead_hand=1.05 - 0.04j, rear_hand=0.42 + 0.25j,
               rear_ankle=-0.4 - 0.06j, rear_toe=25, wind=4)
    return [
        Pose(hip=-0.08 - 0.82j, lean=-3, twist=-1, lead_hand=0.55 + 0.05j, rear_hand=0.45 + 0.3j, wind=-1),
        out,
        replace(out, hip=0.13 - 0.78j, lean=13, lead_hand=1.02 - 0.02j, wind=2),
        Pose(hip=0.08 - 0.82j, lean=10, twist=1, lead_hand=0.74 + 0.04j, wind=1),
        Pose(hip=0.02 - 0.86j),
    ]


def kick() -> list[Pose]:
    out = Pose(hip=0.02 - 0.95j, lean=-24, lead_hand=0.6 - 0.2j, rear_hand=-0.4 + 0.6j, lead_ankle=1.06 - 1.24j,
               lead_toe=-75, rear_ankle=-0.3, wind=4)
    return [
        Pose(hip=-0.14 - 0.8j, lean=8, lead_ankle=0.3 - 0.06j, lead_toe=20, wind=-1),
        Pose(hip=-0.2 - 0.94j, lean=-8, rear_hand=0.3 + 0.45j, lead_ankle=0.22 - 0.6j, lead_toe=30,
             rear_ankle=-0.36, wind=1),
        out,
        replace(out, lean=-21, lead_ankle=1.06 - 1.14j, lead_toe=-68, wind=2),
        Pose(hip=-0.14 - 0.93j, lean=-8, rear_hand=0.2 + 0.5j, lead_ankle=0.42 - 0.52j, lead_toe=10,
             rear_ankle=-0.36),
        Pose(hip=-0.04 - 0.81j, lean=7, wind=-1),
    ]


def turned(degrees: float) -> Point:
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def snapped(point: Point) -> Point:
    return complex(round(point.real), round(point.imag))


def bend(root: Point, end: Point, length: float, side: int) -> Point:
    """The middle joint of a limb with two equal bones."""
    span = end - root
    return root + span / 2 + span / abs(span) * 1j * side * math.sqrt(max(0, length**2 - abs(span)**2)) / 2


def joints(build: Build, pose: Pose) -> dict[str, Point]:
    floor = complex(MIDDLE, GROUND - 4)
    hip = snapped(floor + pose.hip * build.leg)
    forward = turned(pose.lean)
    neck = snapped(hip - 1j * forward * build.spine)
    at = {"hip": hip, "neck": neck, "head": snapped(neck + 1 - 1j * forward * (7 if build.is_robot else 5))}
    for side, sign, hand, ankle in (("lead", 1, pose.lead_hand, pose.lead_ankle),
                                    ("rear", -1, pose.rear_hand, pose.rear_ankle)):
        shoulder = at[f"{side} shoulder"] = snapped(neck + forward * (sign * (4 + pose.twist / 2) + 3j))
        at[f"{side} hand"] = snapped(shoulder + hand * build.arm)
        at[f"{side} elbow"] = bend(shoulder, at[f"{side} hand"], build.arm, 1)
        at[f"{side} hip"] = hip + sign * 1.5
        at[f"{side} ankle"] = snapped(floor + ankle * build.leg)
        at[f"{side} knee"] = bend(at[f"{side} hip"], at[f"{side} ankle"], build.leg, -1)
    return at


def limb(start: Point, end: Point, start_radius: float, end_radius: float, shades: Ramp) -> Layer:
    """A tapered capsule, lit from above and in front."""
    layer = {}
    axis = end - start
    for y in range(CELL):
        for x in range(CELL):
            offset = complex(x + 0.5, y + 0.5) - start
            along = min(1, max(0, (offset / axis).real)) if axis else 0
            normal = (offset - axis * along) / (start_radius + (end_radius - start_radius) * along)
            if abs(normal) <= 1:
                light = 0.55 * normal.real - 0.83 * normal.imag
                layer[x, y] = shades[0 if light < -0.3 else 2 if light > 0.45 else 1]
    return layer


def picture(rows: str, middle: Point) -> Layer:
    lines = rows.split()
    left, top = round(middle.real) - len(lines[0]) // 2, round(middle.imag) - len(lines) // 2
    return {(left + x, top + y): LETTERS[letter]
            for y, line in enumerate(lines) for x, letter in enumerate(line) if letter != "."}


def within(layer: Layer, shape: Layer) -> Layer:
    return {pixel: colour for pixel, colour in layer.items() if pixel in shape}


def leg(build: Build, at: dict[str, Point], side: str, toe_angle: float) -> list[Layer]:
    hip, knee, ankle = (at[f"{side} {joint}"] for joint in ("hip", "knee", "ankle"))
    heel, toe = (ankle + turned(toe_angle) * place for place in (1j, 4 + 1.4j))
    if build.is_robot:
        layers = [limb(hip, knee, 2, 1.6, IRON), limb(knee, ankle, 1.9, 2.7, STEEL) | limb(knee, knee, 2.4, 2.4, TEAL),
                  limb(heel, toe, 2.4, 2, TEAL)]
    else:
        cuff = ankle + (knee - ankle) * 0.4
        layers = [limb(cuff, ankle, 1.9, 1.9, NAVY) | limb(heel, toe, 2.2, 1.8, NAVY),
                  limb(knee, cuff, 3, 2.6, ORANGE) | limb(hip, knee, 3.4, 3, ORANGE)]
    return [{(x, y): colour for (x, y), colour in layer.items() if y < GROUND - 1} for layer in layers]


def arm(build: Build, at: dict[str, Point], side: str) -> list[Layer]:
    shoulder, elbow, hand = (at[f"{side} {joint}"] for joint in ("shoulder", "elbow", "hand"))
    if build.is_robot:
        return [limb(shoulder, elbow, 1.5, 1.5, IRON) | limb(elbow, hand, 1.7, 2.2, STEEL),
                limb(shoulder, shoulder, 3, 3, STEEL), picture(ROBOT_GLOVE, hand)]
    return [limb(shoulder, elbow, 2.6, 1.9, SKIN) | limb(elbow, hand, 2, 1.8, SKIN), picture(FIGHTER_GLOVE, hand)]


def trunk(build: Build, at: dict[str, Point], pose: Pose) -> list[Layer]:
    hip, neck, forward = at["hip"], at["neck"], turned(pose.lean)
    chest = neck + forward * 5j
    if build.is_robot:
        plate = limb(chest + forward * 2j, chest, 4.6, 6, TEAL) | picture(ROBOT_LAMP, chest + 2 - 1j)
        return [limb(hip, neck, 2, 2, IRON), limb(hip - forward * 2, hip + forward * 2, 2.5, 2.5, STEEL), plate]
    body = limb(hip - forward * 1j, chest, 4, 5.6, ORANGE)
    body |= within(limb(neck + 1, neck + forward * (2 + 5j), 3, 0.8, SKIN), body)
    body |= within(limb(hip + forward * (-6 - 1j), hip + forward * (6 - 1j), 1.2, 1.2, NAVY), body)
    knot = hip + forward * 2
    return [body | limb(knot, knot + 4j + 1 - pose.wind / 2, 1, 1, NAVY)]


def head(build: Build, at: dict[str, Point], pose: Pose) -> list[Layer]:
    if build.is_robot:
        return [picture(ROBOT_HEAD, at["head"])]
    knot = at["head"] - 5 - 1j
    tails = (limb(knot, knot - 5 + (2 - pose.wind) * 1j, 1, 0.9, RED)
             | limb(knot, knot - 3 + (5 - pose.wind) * 1j, 1, 0.9, RED))
    return [tails, picture(FIGHTER_HEAD, at["head"])]


def draw(build: Build, pose: Pose) -> Image.Image:
    at = joints(build, pose)
    *lead_arm, lead_glove = arm(build, at, "lead")
    cell = Image.new("RGBA", (CELL, CELL))
    for layer in (*lead_arm, *leg(build, at, "lead", pose.lead_toe), *leg(build, at, "rear", pose.rear_toe),
                  *trunk(build, at, pose), *head(build, at, pose), lead_glove, *arm(build, at, "rear")):
        outline = {(x + dx, y + dy): INK for x, y in layer for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        for pixel, colour in (outline | layer).items():
            assert 0 < min(pixel) and max(pixel) < CELL - 1, "The art touches the edge of its cell."
            cell.putpixel(pixel, (*colour, 255))
    return cell


BUILDS = {"fighter": Build(is_robot=False, leg=18, spine=13, arm=14),
          "robot": Build(is_robot=True, leg=22, spine=16, arm=19)}
ANIMATIONS = [idle(), walk(), jab(), kick()]


def main() -> None:
    for name, build in BUILDS.items():
        sheet = Image.new("RGBA", (COLUMNS * CELL, len(ANIMATIONS) * CELL))
        for row, poses in enumerate(ANIMATIONS):
            for column, pose in enumerate(poses):
                sheet.paste(draw(build, pose), (column * CELL, row * CELL))
        sheet.save(Path(__file__).with_name(f"{name}.png"), optimize=True)


if __name__ == "__main__":
    main()
