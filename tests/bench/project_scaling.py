"""How `export` and `review` grow from a project of 300 assets to one of 3,000. The peer is twelve times the smaller."""

import json
import subprocess
import time
from pathlib import Path

ALLOWED_GROWTH = 12


def write_project(folder: Path, count: int) -> Path:
    """Each asset is a picture of its own, with one drawn box and one sprite."""
    folder.mkdir()
    box = {"name": "body", "kind": "body", "type": "box", "x": 0, "y": 0, "width": 12, "height": 12}
    assets = []
    for index in range(count):
        name = f"prop{index}.pbm"
        (folder / name).write_bytes(b"P4 16 16\n" + index.to_bytes(2, "big") * 16)
        assets.append({"name": f"prop{index}", "files": [name],
                       "frames": [{"name": name, "size": [16, 16], "hitboxes": [box]}]})
    sprites = [{"name": f"prop{index}", "asset": f"prop{index}", "position": [index * 20, 0]} for index in range(count)]
    path = folder / "p.hitlab"
    project = {"format": "hitlab-project", "version": 2, "assets": assets, "sprites": sprites}
    path.write_text(json.dumps(project), encoding="utf-8")
    return path


def microseconds_of(command: list[str | Path]) -> float:
    """The best of three runs."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append((time.perf_counter() - start) * 1e6)
    return min(times)


def run(program: Path, folder: Path) -> list[dict[str, str | float]]:
    print("\nA project of 300 assets, and one of 3,000")
    projects = [write_project(folder / str(count), count) for count in (300, 3000)]
    for project in projects:
        subprocess.run([program, "review", project, "--accept"], check=True, capture_output=True)
    rows: list[dict[str, str | float]] = []
    commands: dict[str, list[str]] = {"review": [], "export": ["--format", "godot4", "--output", str(folder / "out")]}
    for name, flags in commands.items():

        small, large = (microseconds_of([program, name, project, *flags]) for project in projects)
        print(f"{name:8}{small / 1e6:7.2f} s{large / 1e6:7.2f} s{large / small:7.1f} times", flush=True)
        rows.append({"case": f"assets-{name}", "size": 3000, "ours_us": large, "peer_us": small * ALLOWED_GROWTH})
    return rows
