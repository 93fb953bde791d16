"""Makes docs/screens.png from the studio that scripts/studio has built, and from a real site."""

import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from skirmishpress.load.locate import bundled_scenarios

ROOT = Path(__file__).resolve().parent.parent
HEIGHT, GAP = 760, 16


def studio(browser: Browser) -> bytes:
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "build" / "studio")
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    tab = browser.new_page(viewport={"width": 1280, "height": HEIGHT}, service_workers="block")
    tab.set_default_timeout(120_000)
    tab.goto(f"http://127.0.0.1:{server.server_port}/#page=files")
    tab.get_by_label("Open files").set_input_files(bundled_scenarios()["transport"])
    tab.get_by_text("Options").click()
    tab.get_by_label("In colour").check()
    tab.get_by_text("Options").click()
    tab.wait_for_selector(".handouts:not([aria-busy=true]) iframe.shown:only-child")
    tab.wait_for_timeout(1000)
    return tab.screenshot()


def phone(browser: Browser, out: Path) -> bytes:
    command = [sys.executable, "-m", "skirmishpress", "site", "looting", "--out", out]
    subprocess.run(command, check=True)
    tab = browser.new_page(viewport={"width": 360, "height": HEIGHT}, is_mobile=True)
    tab.goto(
        (out / "site" / "looting" / "play.html").as_uri() + "#seed=rustwater&players=2&view=round"
    )
    tab.get_by_role("button", name="Start round").first.click()
    tab.wait_for_timeout(1000)
    return tab.screenshot()


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as out:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shots = [Image.open(BytesIO(one)) for one in (studio(browser), phone(browser, Path(out)))]
    width = sum(shot.width + GAP for shot in shots) + GAP
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#dcdcdc"), GAP
    for shot in shots:
        picture.paste(shot, (left, GAP))
        left += shot.width + GAP
    picture.quantize(256).save(ROOT / "docs" / "screens.png", optimize=True)


if __name__ == "__main__":
    main()
