"""What a variant or a club adds is not left to be found on page 3."""

from skirmishpress.load.scenario import load_scenario
from skirmishpress.load.yaml_file import read_yaml
from skirmishpress.render.handouts import handout_documents
from skirmishpress.render.print_options import PrintOptions
from tests.drafts import write

BASE = "title: Raid\nsummary: {differs: [No flying.]}\nrules: {run: Run away.}\n"
VARIANT = f"""
title: Our raid
extends: raid.yaml
add:
  rules.dark: {{text: Nothing is seen & heard., house: We play at night.}}
  rules.fog: {{text: {"Fog is thick. " * 30}, card: Fog slows., if: players > 1}}
  rules.mud: {{text: {"Mud is deep. " * 30}}}
  rules.crowd: {{text: Never printed., if: players > 9}}
  rules.trap: {{text: Only for the referee., for: referee}}
"""


def sheets(tmp_path, variant, house_rules=None, **options):
    """What is different, and the whole setup sheet."""
    write(tmp_path, BASE, "raid.yaml")
    loaded = load_scenario(write(tmp_path, variant), house_rules)
    documents = handout_documents(loaded, tmp_path, PrintOptions(**options), players=2)
    rules, setup = (next(iter(documents[name].parts())).body for name in ("rules", "setup"))
    return rules.partition("What is different")[2].partition("</ul>")[0], setup


def test_a_variants_rules_are_among_the_differences_and_on_its_setup_sheet(tmp_path):
    differences, setup = sheets(tmp_path, VARIANT)
    assert "No flying." in differences
    for page in (differences, setup):
        assert "<b>Dark</b> ◆ Nothing is seen &amp; heard." in page
        assert "<b>Fog</b> Fog slows." in page
        assert "<b>Mud</b>" in page
        assert not any(words in page for words in ("Run away", "is deep", "Never", "Only for"))
    assert "<b>Mud</b> see the rule sheet." in setup
    assert "house rule or ruling" in setup


def test_as_written_leaves_out_a_house_rule(tmp_path):
    for page in sheets(tmp_path, VARIANT, as_written=True):
        assert ("Dark" in page, "Fog" in page) == (False, True)


def test_a_variant_that_sums_itself_up_lists_only_the_clubs_rules(tmp_path):
    own = f"{VARIANT}pitch: A dark raid.\nsummary: {{differs: [It is dark.]}}\n"
    club = read_yaml(write(tmp_path, "last_orders: Stop at ten.", "club.yaml"), [])
    for page in sheets(tmp_path, own, club):
        assert ("Stop at ten." in page, "Fog" in page) == (True, False)
