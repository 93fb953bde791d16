"""The HTML page as text, before any browser sees it."""

import re
import subprocess
import sys
from base64 import b64decode

from skirmishpress.folders import TEMPLATES
from skirmishpress.render.pdf.webpage import SCRIPT, standalone_html
from tests.render.pdf.support import document

WITHOUT_THE_PRESS = """
import sys
for name in ("weasyprint", "pydyf", "pypdf", "pypdfium2", "PIL", "multiprocessing"):
    sys.modules[name] = None
from pathlib import Path
from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf.webpage import standalone_html
from skirmishpress.render.print_options import PrintOptions
made = handout_documents(load_scenario(bundled_scenarios()["looting"]), Path(), PrintOptions())
print("Loot casket" in standalone_html(made["rules"]))
"""


def test_the_page_is_made_without_the_libraries_that_a_browser_lacks():
    result = subprocess.run(
        [sys.executable, "-c", WITHOUT_THE_PRESS], capture_output=True, text=True
    )
    assert (result.stdout, result.stderr) == ("True\n", "")


def test_the_page_holds_its_fonts_and_one_script_that_can_be_swapped(tmp_path):
    made = document(tmp_path, ["Body"])
    html = standalone_html(made)
    held = {b64decode(one.partition("base64,")[2]) for one in re.findall(r'url\("(.*?)"', html)}
    assert held == {font.read_bytes() for font in (TEMPLATES / "fonts").glob("*.ttf")}
    assert re.findall("(?s)<script>(.*?)</script>", html) == [SCRIPT.read_text(encoding="utf-8")]
    swapped = standalone_html(made, "fonts/", '<script src="own.js"></script>')
    assert re.findall("<script.*?>", swapped) == ['<script src="own.js">']


def test_a_stylesheet_that_is_saved_again_at_once_is_read_again(tmp_path):
    for colour in ("#123456", "#654321"):
        made = document(tmp_path, ["Body"], css=f"p {{ color: {colour} }}")
        assert colour in standalone_html(made, "")


def test_the_committed_script_is_what_its_modules_make(tmp_path):
    bundle = ["npm", "run", "--silent", "bundle:sheets", "--", f"--outdir={tmp_path}"]
    subprocess.run(bundle, cwd=TEMPLATES.parent, check=True)
    made = (tmp_path / SCRIPT.name).read_bytes()
    assert made == SCRIPT.read_bytes(), "Run: npm run bundle:sheets"
