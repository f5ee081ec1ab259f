"""Whether `hitlab info` grows in step with an atlas: 20,000 frames against ten times 2,000."""

import json
import subprocess
import time

from PIL import Image

CELL, COLUMNS = 16, 160


def write_atlases(folder, count):
    page = f"page{count}.png"
    Image.effect_noise((CELL * COLUMNS, CELL * (count // COLUMNS + 1)), 90).convert("LA").save(folder / page)
    cells = [(f"frame {i}", i % COLUMNS * CELL, i // COLUMNS * CELL) for i in range(count)]
    texts = {
        "json": json.dumps({"frames": {name: {"frame": {"x": x, "y": y, "w": CELL, "h": CELL}} for name, x, y in cells},
                            "meta": {"image": page}}),
        "xml": f'<TextureAtlas imagePath="{page}">'
        + "".join(f'<SubTexture name="{name}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>' for name, x, y in cells)
        + "</TextureAtlas>",
        "atlas": f"{page}\nrepeat:none\n" + "".join(f"{name}\nbounds:{x},{y},{CELL},{CELL}\n" for name, x, y in cells),
        "plist": "<plist><dict><key>frames</key><dict>"
        + "".join(f"<key>{name}</key><dict><key>frame</key><string>{x},{y},{CELL},{CELL}</string></dict>" for name, x, y in cells)
        + f"</dict><key>metadata</key><dict><key>textureFileName</key><string>{page}</string></dict></dict></plist>",
    }
    for extension, text in texts.items():
        (folder / f"{count}.{extension}").write_text(text)
    return list(texts)


def measure(program, path):
    """The best of seven runs, in microseconds and peak KiB."""
    runs = []
    for _ in range(7):
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", program, "info", path, "--json"], check=True, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        runs.append(((time.perf_counter() - start) * 1e6, int(done.stderr.split()[-1])))
    return tuple(map(min, zip(*runs)))


def run(program, folder):
    for count in (1, 2_000, 20_000):
        extensions = write_atlases(folder, count)
    print("\nOpening an atlas, less the cost of one frame")
    print(f"{'format':8}{'2,000 frames':>22}{'20,000 frames':>22}{'time':>8}{'memory':>8}")
    rows = []
    for extension in extensions:
        base, *sizes = (measure(program, folder / f"{count}.{extension}") for count in (1, 2_000, 20_000))
        small, large = ((us - base[0], kib - base[1]) for us, kib in sizes)
        print(f"{extension:8}" + "".join(f"{us / 1e3:11.0f} ms{kib / 1024:4.0f} MiB" for us, kib in (small, large))
              + f"{large[0] / small[0]:7.1f}x{large[1] / small[1]:7.1f}x")
        rows.append({"case": f"atlas-{extension}", "size": 20_000, "ours_us": large[0], "peer_us": 10 * small[0]})
    return rows
