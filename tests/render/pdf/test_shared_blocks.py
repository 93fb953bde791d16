"""Blocks that the sheets of a batch have in common are laid out once, and look no different."""

from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops

from skirmishpress.load.locate import bundled_scenarios
from skirmishpress.load.scenario import load_scenario
from skirmishpress.model.findings import InputError
from skirmishpress.play.setup import roll_setup
from skirmishpress.render.handouts import setups_documents
from skirmishpress.render.pdf import compose
from skirmishpress.render.pdf.publish import publish
from skirmishpress.render.pdf.weasy import style_cache
from skirmishpress.render.pdf.weasy.layout import Typesetter
from skirmishpress.render.print_options import PrintOptions
from tests.render.pdf.support import find, printed, texts

CSS = "shared-block { display: flow-root } shared-block > img { display: block } p { margin: 0 }"
STEPS = f"<shared-block><p>{'Lay the tiles. ' * 30}Done</p></shared-block>"


@pytest.fixture
def bodies(monkeypatch):
    """Of all that is laid out."""
    seen, layout_of = [], Typesetter.layout_of

    def noting(self, body, *arguments, **options):
        seen.append(body)
        return layout_of(self, body, *arguments, **options)

    monkeypatch.setattr(Typesetter, "layout_of", noting)
    return seen


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_setup_sheet_looks_as_it_does_alone(tmp_path, monkeypatch, bodies, name):
    loaded = load_scenario(bundled_scenarios()[name])
    setups = [roll_setup(loaded, seed, loaded.scenario.player_counts[-1], {}) for seed in "ab"]

    def second_sheet(out):
        made = replace(setups_documents(loaded, out, PrintOptions(), setups)[0], batch_size=2)
        publish([made], out, lambda done, total: None)
        with pypdfium2.PdfDocument(made.pdf) as opened:
            return opened[1].render(1.5).to_pil().convert("L"), texts(made.pdf)[1]

    picture, text = second_sheet(tmp_path / "shared")
    assert "block:" in bodies[-1]
    monkeypatch.setattr(compose, "offers_blocks", lambda _: False)
    plain_picture, plain_text = second_sheet(tmp_path / "plain")
    assert sorted(text.replace(" ", "")) == sorted(plain_text.replace(" ", ""))
    # A rounding can move a few pixels at an edge, where one misplaced word moves hundreds.
    assert sum(ImageChops.difference(picture, plain_picture).histogram()[64:]) < 50


def test_a_block_is_laid_out_once_and_follows_what_is_above_it(tmp_path, bodies):
    parts = [f'<p style="height: {mm}mm">Seed {mm}</p>{STEPS}' for mm in (10, 40, 70)]
    found = find(printed(tmp_path, parts, css=CSS, tagged=False), "Done")
    assert sum("Lay the tiles" in body for body in bodies) == 1
    assert [round(297 * (y - found[0][2])) for _, _, y, _ in found] == [0, 30, 60]


@pytest.mark.parametrize("style", ["width: 50mm", "font-size: 14pt", "padding-top: 260mm"])
def test_a_block_with_another_width_or_style_or_over_a_page_is_laid_out_again(tmp_path, style):
    parts = [STEPS, f'<div style="{style}">{STEPS}</div>']
    shared, plain = (
        find(printed(tmp_path, parts, css=CSS, tagged=tagged, name=str(tagged)), "Lay")
        for tagged in (False, True)
    )
    assert shared == plain


def test_the_proof_reads_a_shared_block_where_it_is_shown(tmp_path):
    parts = [STEPS, f'<p style="margin-bottom: -1.3em">Printed over the steps</p>{STEPS}']
    with pytest.raises(InputError) as refusal:
        printed(tmp_path, parts, css=CSS, tagged=False)
    (finding,) = refusal.value.findings
    assert (finding.code, finding.message[:6]) == ("proof-overlap", "Page 2")


def test_a_full_style_cache_changes_nothing_within_a_job(tmp_path, monkeypatch, bodies):
    """How full it is depends on what the process printed before."""
    parts = [f"<p>Seed {seed}</p>{STEPS}" for seed in "abc"]
    roomy = printed(tmp_path, parts, css=CSS, tagged=False).read_bytes()
    bodies.clear()
    monkeypatch.setattr(style_cache, "_MOST_STYLES", 0)
    (other := tmp_path / "full").mkdir()
    assert printed(other, parts, css=CSS, tagged=False).read_bytes() == roomy
    assert sum("Lay the tiles" in body for body in bodies) == 1
