"""Compiles the probe and plays it in Ruffle, in a headless Chromium that can reach only this machine."""

import functools
import http.server
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
TIMEOUT_SECONDS = 900


def play(job: dict[str, Any], ruffle: Path, folder: Path) -> list[dict[str, Any]]:
    """The probe's results, one for each scene of the job. `folder` is empty scratch space."""
    subprocess.run(["haxe", "-cp", HERE, "-main", "Probe", "-swf", folder / "probe.swf", "-swf-version", "11",
                    "-swf-header", "16:16:120:FFFFFF"], check=True)
    shutil.copy(HERE / "index.html", folder)
    (folder / "ruffle").symlink_to(ruffle.resolve())
    (folder / "job.json").write_text(json.dumps(job))
    reports: queue.Queue[dict[str, Any]] = queue.Queue()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_POST(self) -> None:
            report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(204)
            self.end_headers()
            reports.put(report)

        def log_message(self, *_: Any) -> None:
            pass

    def watch() -> None:
        reports.put({"error": f"Chromium ended with {browser.wait()}"})

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    # Chromium does not start as root with its sandbox.
    command = ["chromium", "--headless", *(["--no-sandbox"] if os.geteuid() == 0 else []),
               f"--user-data-dir={folder / 'profile'}", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
               "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
               "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
               "--enable-logging=stderr", f"http://127.0.0.1:{server.server_port}/"]
    log = folder / "chromium.log"
    with log.open("w") as output:
        browser = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
    threading.Thread(target=watch, daemon=True).start()
    try:
        report = reports.get(timeout=TIMEOUT_SECONDS)
    except queue.Empty:
        report = {"error": f"no answer in {TIMEOUT_SECONDS} s"}
    finally:
        if browser.returncode is None:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()
        server.shutdown()
    if "error" in report:
        sys.exit(f"{log.read_text()[-2000:]}\nThe probe failed: {report['error']}")
    return report["results"]
