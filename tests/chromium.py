"""Starts the system's Chromium."""

from shutil import which

# The shell has no window or toolbar to start, which halves the cost of a test.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


def launch_chromium(playwright):
    """As on a phone, a page that is left is kept alive for Back, and hints widen no letter."""
    program = next(filter(None, map(which, PROGRAMS)), None)
    assert program, "These tests need Chromium on the PATH; scripts/test installs it."
    return playwright.chromium.launch(
        executable_path=program,
        args=["--enable-bfcache", "--font-render-hinting=none"],
        ignore_default_args=["--disable-back-forward-cache"],
    )
