"""Two drags in the window, against another build of Hitlab in the same run. The peer is half of that build's time.

HITLAB_EARLIER_BUILD names its build folder, in which `tests/run bench` has been run.
"""

import json
import os
import statistics
import subprocess
from pathlib import Path

from mask_speed import write_art


def median_milliseconds(build: Path, case: str, art: list[Path]) -> float:
    """From a mouse move to the frame that shows every row."""
    environment = {"QT_QPA_PLATFORM": "offscreen"} | dict(os.environ)
    done = subprocess.run([build / "hitlab_bench", "window", case, *art], check=True, capture_output=True,
                          env=environment)
    return float(statistics.median(json.loads(done.stdout)["rows"]))


def run(program: Path, folder: Path) -> list[dict[str, str | float]]:
    earlier = os.environ.get("HITLAB_EARLIER_BUILD")
    if not earlier:
        print("\nNo earlier build to compare with: HITLAB_EARLIER_BUILD is not set")
        return []
    print("\nIn the window: this build, the earlier one, and the share")
    rows: list[dict[str, str | float]] = []
    for case, size in (("turn-rows", 1024), ("polygons", 256)):
        art = write_art(folder, size, False)
        # The builds take turns, so that a slow spell of the machine affects both.
        turns = [[median_milliseconds(build, case, art) for build in (program.parent, Path(earlier))] for _ in range(3)]
        ours, theirs = (statistics.median(times) for times in zip(*turns))
        print(f"{case:12}{ours:7.1f} ms{theirs:7.1f} ms{ours / theirs:7.2f}", flush=True)
        rows.append({"case": f"earlier-{case}", "size": size, "ours_us": ours * 1000, "peer_us": theirs * 500})
    return rows
