"""Uses the studio as a person would, in the same words for Chromium and for Firefox."""

import shutil
import time
from contextlib import contextmanager

from marionette_driver import By
from marionette_driver.errors import MarionetteException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette
from playwright.sync_api import sync_playwright

from tests.chromium import launch_chromium

# Generous, as the engine is slow to start on a shared machine.
PATIENCE = 120
SHEETS = "document.querySelector('iframe.shown:only-child')"


def named(words, within=""):
    """The XPath of a control, by its label or its words, perhaps in a region of that label."""
    region = f'//*[@aria-label="{within}"]' if within else ""
    is_control = "self::a or self::button or self::summary or self::select or self::input"
    own = f'{region}//*[{is_control}][@aria-label="{words}" or normalize-space()="{words}"]'
    labelled = f'{region}//label[starts-with(normalize-space(), "{words}")]'
    return f"({own} | {labelled}//*[self::input or self::textarea])[not(@disabled)]"


class Screen:
    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < end, self.text("body")
            self.pause()
        return found

    def value(self, expression):
        return self.until(lambda: self.run(expression))

    def text(self, selector):
        return self.run(f"document.querySelector({selector!r})?.innerText ?? ''")

    def texts(self, selector):
        return self.run(f"[...document.querySelectorAll({selector!r})].map(one => one.textContent)")

    def expect(self, selector, words):
        self.until(lambda: words.lower() in self.text(selector).lower())

    def idle(self):
        busy = "#engine:not([data-state=ready]), [aria-busy=true], iframe.coming, .waiting"
        self.value(f"!!document.querySelector('#engine') && !document.querySelector({busy!r})")

    def sheets(self, words):
        """The text of the sheets on show, once they have these words."""
        text = f"({SHEETS}?.contentDocument.body.innerText ?? '')"
        self.until(lambda: words.lower() in self.run(text).lower())
        self.idle()
        return self.run(text)

    def go(self, words):
        """Follows a link of the bar."""
        self.click(words, "The studio")

    def print(self, within=""):
        """The number of sides that the browser was asked to print."""
        sides = f"{SHEETS}.contentDocument.querySelectorAll('.printed-side').length"
        self.run(
            f"void ({SHEETS}.contentWindow.print = () => document.body.dataset.sides = {sides})"
        )
        self.press(f"{within}//button[.='Print'][not(@disabled)]")
        printed = int(self.value("document.body.dataset.sides"))
        self.run("delete document.body.dataset.sides")
        return printed

    def click(self, words, within=""):
        self.press(named(words, within))


class Chromium(Screen):
    def __init__(self, context, folder):
        self.context, self.folder, self.page = context, folder, context.new_page()

    def pause(self):
        self.page.wait_for_timeout(50)

    def open(self, address):
        self.page.goto(address)

    def reload(self):
        self.page.reload()

    def run(self, expression):
        return self.page.evaluate(expression)

    def press(self, path):
        self.page.locator(f"xpath={path}").first.click()

    def fill(self, words, text):
        self.page.locator(f"xpath={named(words)}").first.fill(text)

    def choose(self, words, option):
        self.page.locator(f"xpath={named(words)}").select_option(label=option)

    def give(self, words, *files):
        self.page.locator(f"xpath={named(words)}").first.set_input_files(files)

    def download(self, words, name, within=""):
        with self.page.expect_download() as download:
            self.click(words, within)
        assert download.value.suggested_filename == name
        download.value.save_as(self.folder / name)
        return self.folder / name

    def type_at_end(self, text):
        self.page.locator(".cm-content").press("Control+End")
        self.page.keyboard.type(text)

    def key(self, name):
        self.page.keyboard.press(name)

    @contextmanager
    def second_tab(self, address):
        first, self.page = self.page, self.context.new_page()
        self.open(address)
        yield
        self.page.close()
        self.page = first


class Firefox(Screen):
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def pause(self):
        time.sleep(0.05)

    def open(self, address):
        self.driver.navigate(address)

    def reload(self):
        """Marionette's own is a forced reload, which goes round the service worker."""
        self.run("(document.body.id = 'before', location.reload())")
        self._on("//body[not(@id)]//main", lambda _: None)

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def _on(self, path, act):
        def attempt():
            try:
                control = self.driver.find_element(By.XPATH, path)
                centre = "arguments[0].scrollIntoView({block: 'center'})"
                self.driver.execute_script(centre, [control])
                act(control)
            except MarionetteException:
                return False
            return True

        self.until(attempt)

    def press(self, path):
        self._on(path, lambda control: control.click())

    def fill(self, words, text):
        self._on(named(words), lambda field: field.send_keys(text))

    def choose(self, words, option):
        self.press(f'({named(words)})/option[.="{option}"]')

    def give(self, words, *files):
        self._on(named(words), lambda field: field.send_keys("\n".join(map(str, files))))

    def download(self, words, name, within=""):
        (file := self.folder / name).unlink(missing_ok=True)
        self.click(words, within)
        self.until(
            lambda: file.exists() and file.stat().st_size and not [*self.folder.glob("*.part")]
        )
        return file

    def type_at_end(self, text):
        self.press("//*[@class='cm-line' or contains(@class, 'cm-activeLine ')]")
        self.driver.actions.sequence("key", "keys").key_down(Keys.CONTROL).send_keys(
            Keys.END
        ).key_up(Keys.CONTROL).send_keys(text.replace("\n", Keys.ENTER)).perform()

    def key(self, name):
        self.driver.actions.sequence("key", "keys").send_keys(
            getattr(Keys, name.upper().replace("BACKS", "BACK_S"))
        ).perform()

    @contextmanager
    def second_tab(self, address):
        first = self.driver.current_window_handle
        self.driver.switch_to_window(self.driver.open(type="tab")["handle"])
        self.open(address)
        yield
        self.driver.close()
        self.driver.switch_to_window(first)


@contextmanager
def chromium(folder):
    """Fails on an uncaught error, or a request that leaves this machine."""
    with sync_playwright() as playwright:
        launched, faults = launch_chromium(playwright), []
        context = launched.new_context(locale="en-GB", reduced_motion="reduce")
        context.set_default_timeout(PATIENCE * 1000)
        local = ("http://127.0.0.1:", "data:", "blob:")
        context.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
        yield Chromium(context, folder)
        launched.close()
        assert faults == []


@contextmanager
def firefox(folder, prefs=()):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox on the PATH; scripts/test installs it."
    own = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    own |= {"browser.download.alwaysOpenPanel": False, "intl.accept_languages": "en-GB"}
    own |= {"dom.storageManager.prompt.testing": True, **dict(prefs)}
    log = str(folder / "log")
    driver = Marionette(
        bin=program, port=0, headless=True, prefs=own, workspace=str(folder), gecko_log=log
    )
    driver.start_session()
    driver.set_window_rect(width=1280, height=900)
    try:
        yield Firefox(driver, folder)
    finally:
        driver.quit(clean=True, in_app=False)
        driver.cleanup()
