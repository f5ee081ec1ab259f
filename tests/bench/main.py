"""Runs the benchmarks, prints their tables and writes bench.json. Usage: main.py BUILD_FOLDER [CASE...]"""

import json
import sys
import tempfile
from pathlib import Path

import mask_speed
import atlas_scaling
import convex_pieces
import earlier_build
import fit_quality
import project_scaling
import undo_memory
import waiting
import window_latency

CASES = {"masks": mask_speed.run, "window": window_latency.run_window, "export": window_latency.run_batch,
         "atlas": atlas_scaling.run, "fit": fit_quality.run, "pieces": convex_pieces.run, "undo": undo_memory.run,
         "waiting": waiting.run, "assets": project_scaling.run, "earlier": earlier_build.run}


def main():
    build, wanted = Path(sys.argv[1]), sys.argv[2:] or list(CASES)
    if unknown := set(wanted) - set(CASES):
        sys.exit(f"no benchmark {', '.join(unknown)}; there are {', '.join(CASES)}")
    rows = []
    for name in wanted:
        with tempfile.TemporaryDirectory() as scratch:
            rows += CASES[name](build / "hitlab", Path(scratch))
    for row in rows:
        unit = "us" if "ours_us" in row else "bytes"
        row["ratio"] = row[f"peer_{unit}"] / row[f"ours_{unit}"]
    (build / "bench.json").write_text(json.dumps(rows, indent=1) + "\n")


main()
