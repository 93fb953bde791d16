"""Every bundled scenario passes the proof on both papers, and looks the same with no cache."""

from dataclasses import replace
from functools import cache

import pytest
from weasyprint.css import StyleFor

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.pdf.weasy import layout, patches
from skirmishpress.render.print_options import PrintOptions
from tests.command import run
from tests.drafts import bundled
from tests.paper import pages
from tests.render.pdf.support import assert_same_pixels


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    @cache
    def on(paper):
        out = tmp_path_factory.mktemp(paper)
        assert "100%" in run("build", "--paper", paper, "--out", out).stderr
        return out / "handouts"

    return on


@pytest.mark.parametrize("name", bundled_scenarios())
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_handouts_keep_to_their_sides_and_credit_their_author(built, paper, name):
    loaded = bundled(name)
    counts = loaded.scenario.player_counts
    sides = {pdf.stem: pages(pdf) for pdf in (built(paper) / name).glob("*.pdf")}
    referees = ["referee"] if loaded.referee else []
    assert set(sides) == {"rules", "cards", "setup", "worksheet", *referees}
    assert len(sides["rules"]) <= (6 if name == "archeo-rush" else 4)
    assert len(sides["setup"]) == len(counts)
    assert len(sides["cards"]) == counts[-1]
    assert len(sides["worksheet"]) <= counts[-1] + 3
    for page in (page for handout in sides.values() for page in handout):
        assert loaded.scenario.credit.author in page
        assert loaded.game.notice in page


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_handout_looks_the_same_without_the_caches(built, tmp_path, monkeypatch, name):
    ours = sorted((built("a4") / name).glob("*.pdf"))
    monkeypatch.setattr(patches, "CACHES", ())
    following = layout.FollowingTargetCollector
    monkeypatch.setattr(layout, "FollowingTargetCollector", lambda **_: following(fills_in=False))
    monkeypatch.setattr(
        layout,
        "CachingStyleFor",
        lambda html, sheets, fonts, targets, _: StyleFor(html, sheets, False, fonts, targets),
    )
    handouts = handout_documents(bundled(name), tmp_path, PrintOptions(), referee=True).values()
    only_pdfs = [replace(each, with_html=False) for each in handouts]
    plain = sorted(publish(only_pdfs, tmp_path, lambda done, total: None).written)
    for one, other in zip(ours, plain, strict=True):
        assert_same_pixels(one.read_bytes(), other.read_bytes())
