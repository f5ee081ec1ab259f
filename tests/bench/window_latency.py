"""From a mouse event to the painted frame in the real window, and how a batch export grows. The peer is the time allowed."""

import json
import os
import random
import statistics
import subprocess
import time

from PIL import Image, ImageDraw

from mask_speed import write_art
from waiting import write_figures

FRAME_MS = 1000 / 60
# The scene, its sprites' size, what is timed, and the time allowed.
CASES = [("turn", 1024, "overlay", FRAME_MS), ("turn-rows", 1024, "rows", FRAME_MS), ("huge", 4000, "sprite", FRAME_MS), ("crowd", 64, "overlay", FRAME_MS),
         ("polygons", 256, "rows", FRAME_MS)]


def measured(command):
    """Its output, and its peak MiB and share of one core."""
    done = subprocess.run(["time", "-f", "%M %P", *command], check=True, text=True, capture_output=True, env={"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ))
    kib, cpu = done.stderr.split()[-2:]
    return done.stdout, int(kib) / 1024, cpu


def run_window(program, folder):
    print("\nIn the window at 1280 x 720, from a mouse event to the painted frame")
    print(f"{'case':12}{'size':>6}  {'until':9}{'median':>10}{'99%':>10}{'memory':>10}{'idle CPU':>14}")
    rows = []
    for case, size, until, allowed in CASES:
        output, mib, _ = measured([program.with_name("hitlab_bench"), "window", case, *write_art(folder, size, False)])
        result = json.loads(output)
        times = sorted(result[until])
        if len(times) < 100:
            raise SystemExit(f"{case}: the mouse did not move the sprite")
        median = statistics.median(times)
        print(f"{case:12}{size:6}  {until:9}{median:7.1f} ms{times[len(times) * 99 // 100]:7.1f} ms{mib:6.0f} MiB{result['idle']:9.2f} ms/s", flush=True)
        rows.append({"case": f"window-{case}", "size": size, "ours_us": median * 1000, "peer_us": allowed * 1000})
    sheet = write_figures(folder / "figures.png", 48, 100, 50)
    for case, size, arguments, allowed in (("fighters", 2, [], FRAME_MS), ("export-dialog", 5000, [sheet], 500)):
        result = json.loads(measured([program.with_name("hitlab_bench"), case, *arguments])[0])
        print(f"{case:14}{size:6}  " + ", ".join(f"{name} {value:.1f}" for name, value in result.items()), flush=True)
        rows.append({"case": f"window-{case}", "size": size, "ours_us": result["ms"] * 1000, "peer_us": allowed * 1000})
    return rows


def run_batch(program, folder):
    print("\nFitting and exporting 32 x 32 frames for Box2D")
    seconds = {}
    for count in (1_000, 10_000):
        sheet, dice = Image.new("RGBA", (3200, count // 100 * 32)), random.Random(1)
        for cell in range(3 * count):
            x, y = cell // 3 % 100 * 32 + dice.randint(0, 15), cell // 300 * 32 + dice.randint(0, 15)
            ImageDraw.Draw(sheet).ellipse((x, y, x + dice.randint(8, 16), y + dice.randint(8, 16)), "red")
        sheet.save(folder / "sheet.png")
        start = time.perf_counter()
        _, mib, cpu = measured([program, "export", folder / "sheet.png", "--grid", "32x32", "--format", "box2d", "--output", folder / "out"])
        seconds[count] = time.perf_counter() - start
        print(f"{count:6} frames{seconds[count]:7.2f} s{mib:6.0f} MiB{cpu:>6} of a core")
    return [{"case": "export", "size": 10_000, "ours_us": seconds[10_000] * 1e6, "peer_us": seconds[1_000] * 1e7}]
