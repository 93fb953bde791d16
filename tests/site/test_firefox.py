"""The main paths in Firefox, which is driven through Marionette."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementException,
)
from marionette_driver.marionette import Marionette

from tests.site.support import PATIENCE_MS, Host, build, loaded, scored_text

NOT_YET = (
    NoSuchElementException,
    StaleElementException,
    ElementNotInteractableException,
    ElementClickInterceptedException,
)


class Firefox:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def until(self, condition):
        return Wait(self.driver, PATIENCE_MS / 1000, 0.05, NOT_YET).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def click(self, words, within=""):
        """A button or a link, by its label or its words, perhaps in a group of that label."""
        group = f"//*[@aria-label='{within}']" if within else ""
        path = f"{group}//*[self::a or self::button][@aria-label='{words}' or .='{words}']"

        def attempt():
            control = self.driver.find_element(By.XPATH, path)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", [control])
            control.click()
            return True

        self.until(attempt)

    def reload(self):
        """Marionette's own is a forced reload, which goes round the service worker."""
        self.driver.execute_script("document.body.id = 'before'; location.reload()")
        self.find("body:not(#before) footer")
        self.until(lambda: self.driver.execute_script("return document.readyState") == "complete")

    def expect(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox on the PATH; scripts/test installs it."
    folder = tmp_path_factory.mktemp("firefox")
    prefs = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    # As in a browser that is not under test, each file has a storage of its own.
    prefs["security.fileuri.strict_origin_policy"] = True
    driver = Marionette(
        bin=program,
        port=0,
        headless=True,
        prefs=prefs,
        workspace=str(folder),
        gecko_log=str(folder / "log"),
    )
    driver.start_session()
    driver.set_window_rect(width=500, height=900)
    yield Firefox(driver, folder)
    driver.quit(clean=True, in_app=False)
    driver.cleanup()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"), [loaded("transport"), loaded("looting")])


def test_a_game_is_found_set_up_played_offline_and_scored(firefox, folder):
    host = Host(folder)
    firefox.driver.navigate(host.url)
    firefox.expect("#offline", "ready to use offline")
    host.stop()
    firefox.reload()
    firefox.find("input.search").send_keys("decoys")
    firefox.expect("#found", "1")
    firefox.click("Set up: The Transport")
    firefox.click("Zone Mortalis", "Battlefield")
    firefox.find("figure.map")
    firefox.click("Play this setup")
    firefox.click("Setup")
    firefox.click("Roll: State of a door")
    firefox.click("3", "Or give your own D3")
    firefox.click("Close")
    firefox.click("Round 1")
    firefox.click("Start round 2")
    firefox.click("Tally")
    firefox.click("Defender", "Gang 1: Role")
    firefox.find("[aria-label='Gang 2: Crew Rating']").send_keys("950")
    firefox.reload()
    firefox.click("Show: Cargo")
    firefox.click("Credits Cache", "Cargo")
    firefox.click("Rules")
    firefox.find("#rules")
    firefox.driver.go_back()
    firefox.expect("[data-box='battle:cargo'] .badge", "Entered")
    firefox.click("Score")
    firefox.click("Reveal and score")
    firefox.click("Carried off", "The casket")
    firefox.click("Gang 2", "Who has the casket")
    firefox.click("Roll: Credits in the cache")
    firefox.click("Count these as 0, no or nobody")
    firefox.expect(".battle-log", "Shut and locked.")
    firefox.expect(".scored.seat-2 .headline", "Win")
    firefox.click("Save battle file")
    file = firefox.downloads / "transport-battle.yaml"
    firefox.until(lambda: file.exists() and file.stat().st_size)
    assert "crew_rating: 950" in file.read_text(encoding="utf-8")
    assert "Gang 2: Win" in scored_text(loaded("transport"), file)


def test_from_a_folder_the_setup_page_leads_to_the_saved_games(firefox, folder):
    firefox.driver.navigate(f"{(folder / 'looting' / 'play.html').as_uri()}#seed=kept&players=2")
    firefox.click("Next round")
    firefox.driver.navigate((folder / "looting" / "setup.html").as_uri())
    firefox.click("Look for games on this phone")
    firefox.expect(".games", "Seed kept")
