"""Every bundled scenario passes the proof on both papers."""

import pytest

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from tests.command import run
from tests.paper import pages


@pytest.fixture(scope="module", params=["a4", "letter"])
def built(request, tmp_path_factory):
    out = tmp_path_factory.mktemp(request.param)
    assert "100%" in run("build", "--paper", request.param, "--out", out).stderr
    return out / "handouts"


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_handouts_keep_to_their_sides_and_credit_their_author(built, name):
    loaded = load_scenario(bundled_scenarios()[name])
    counts = loaded.scenario.player_counts
    sides = {pdf.stem: pages(pdf) for pdf in (built / name).glob("*.pdf")}
    referees = ["referee"] if loaded.referee else []
    assert set(sides) == {"rules", "cards", "setup", "worksheet", *referees}
    assert len(sides["rules"]) <= (6 if name == "archeo-rush" else 4)
    assert len(sides["setup"]) == len(counts)
    assert len(sides["cards"]) == counts[-1]
    assert len(sides["worksheet"]) <= counts[-1] + 3
    for page in (page for handout in sides.values() for page in handout):
        assert loaded.scenario.credit.author in page
        assert loaded.game.notice in page
