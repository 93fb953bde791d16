"""Prints a document's page through Chromium or Firefox, and tells which of its words were lost."""

import re
import shutil
import unicodedata
from base64 import b64decode
from contextlib import contextmanager
from html.parser import HTMLParser

from marionette_driver import Wait
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

from skirmishpress.render.pdf.document import Part
from skirmishpress.render.pdf.webpage import document_stylesheet, standalone_html

CM = {"mm": 0.1, "px": 2.54 / 96}
IS_READY = "document.documentElement.hasAttribute('data-ready')"


class Browser:
    def __init__(self, folder):
        self.folder, self.opened = folder, 0

    def print(self, document, **options):
        """The PDF's bytes. The page stays open, for `value`."""
        self.opened += 1
        for name, path in document_stylesheet(document).assets.items():
            if not (self.folder / name).exists():
                shutil.copy(path, self.folder / name)
        file = self.folder / f"{self.opened}.html"
        file.write_text(standalone_html(document, **{"assets_url": ""} | options), "utf-8")
        self.open(file.as_uri())
        if "script" not in options:
            self.wait_until_ready()
        return self.pdf()


class Chromium(Browser):
    def __init__(self, folder, page):
        super().__init__(folder)
        self.page = page

    def open(self, address):
        self.page.goto(address)

    def wait_until_ready(self):
        self.page.wait_for_function(IS_READY)

    def value(self, expression):
        return self.page.evaluate(expression)

    def pdf(self):
        return self.page.pdf(prefer_css_page_size=True)


class Firefox(Browser):
    def __init__(self, folder, driver):
        super().__init__(folder)
        self.driver = driver

    def open(self, address):
        self.driver.navigate(address)

    def wait_until_ready(self):
        Wait(self.driver, 30, 0.02).until(lambda _: self.value(IS_READY))

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def pdf(self):
        # Unlike the dialog, this command takes neither paper nor margins from the page.
        sheet = "document.adoptedStyleSheets[0] ?? document.styleSheets[0]"
        rules = f"[...({sheet}).cssRules].filter((rule) => rule.style?.size)"
        size = self.value(f"{rules}.at(-1).style.size").split()
        width, height = (float(one[:-2]) * CM[one[-2:]] for one in size)
        margin = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        settings = {"page": {"width": width, "height": height}, "margin": margin}
        # The driver has no method of its own for it.
        return b64decode(self.driver._send_message("WebDriver:Print", settings, key="value"))


@contextmanager
def chromium(folder):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium on the PATH; scripts/test installs it."
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program)
        yield Chromium(folder, launched.new_page())
        launched.close()


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox on the PATH; scripts/test installs it."
    log = str(folder / "log")
    driver = Marionette(bin=program, port=0, headless=True, workspace=str(folder), gecko_log=log)
    driver.start_session()
    try:
        yield Firefox(folder, driver)
    finally:
        driver.quit(clean=True, in_app=False)
        driver.cleanup()


class _Wording(HTMLParser):
    """The words of a part, less those that its styles leave out when it has these classes."""

    def __init__(self, classes):
        super().__init__()
        self.classes, self.open, self.texts = classes, [], []

    def handle_starttag(self, tag, attrs):
        if tag not in ("br", "col", "img", "input", "hr"):
            self.open.append({tag, *(dict(attrs).get("class") or "").split()})

    def handle_startendtag(self, tag, attrs):
        pass

    def handle_endtag(self, tag):
        self.open.pop()

    def handle_data(self, data):
        within = set().union(*self.open)
        dropped = {"colophon", "title", "desc"}
        if "tighter" in self.classes:
            dropped |= {"stage"}
        if "tightest" not in self.classes:
            dropped |= {"bare"}
        elif not within & {"to-fill", "bare"}:
            dropped |= {"step", "bring"}
        if not (within & dropped or {"cut-off", "masthead"} <= within):
            self.texts.append(data)


def letters(text):
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def lost_words(document, setup_classes, sides):
    """Those that are on the sides less often than in the document.

    Only a setup sheet may leave any out, by the classes that each took to fit.
    """
    setup_classes = iter(setup_classes)
    cover = [document.cover([])] if document.cover else []
    texts = []
    for item in [*cover, *document.parts()]:
        cards = () if isinstance(item, Part) else item.cards
        html = "".join(card.front + card.back for card in cards) or item.body
        wording = _Wording(next(setup_classes).split() if "setup-sheet" in html else [])
        wording.feed(html)
        texts += wording.texts
    # Without spaces, which a PDF's reader has to guess at.
    printed, words = letters("".join(sides)), [*map(letters, " ".join(texts).split())]
    written = " ".join(words)
    return sorted(word for word in {*words} if word and printed.count(word) < written.count(word))
