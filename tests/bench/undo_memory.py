"""The memory that one undo step keeps. The peer is the amount allowed."""

import json
from pathlib import Path

from PIL import Image
from window_latency import measured

FRAMES = 20_000
ALLOWED_BYTES = 50_000


def write_atlas(folder: Path) -> Path:
    Image.new("RGBA", (3200, FRAMES // 200 * 16), "red").save(folder / "page.png")
    frames = {
        f"frame{i}": {"frame": {"x": i % 200 * 16, "y": i // 200 * 16, "w": 16, "h": 16}} for i in range(FRAMES)
    }
    path = folder / "atlas.json"
    path.write_text(json.dumps({"frames": frames, "meta": {"image": "page.png"}}))
    return path


def run(program: Path, folder: Path) -> list[dict[str, object]]:
    print("\nMemory kept by one undo step, over 100 steps")
    Image.new("RGBA", (4096, 4096), "red").save(folder / "slab.png")
    cases = [("hitbox", FRAMES, write_atlas(folder)), ("eraser", 4096, folder / "slab.png")]
    rows: list[dict[str, object]] = []
    for case, size, art in cases:
        output, _, _ = measured([program.with_name("hitlab_bench"), "undo", case, art])
        result = json.loads(output)
        if result["steps"] != 100:
            raise SystemExit(f"{case}: {result['steps']} of the 100 edits made an undo step")
        print(f"{case:12}{size:6}{result['bytes'] / 1000:8.1f} KB", flush=True)
        rows.append({"case": f"undo-{case}", "size": size, "ours_bytes": result["bytes"], "peer_bytes": ALLOWED_BYTES})
    return rows
