"""Notes as Obsidian, the Homebrewery and pandoc write them, and text that was pasted."""

import json
from pathlib import Path

import pytest

FOG = {"1-3": "Thin fog.", "4-6": "Thick, cold fog."}


def texts(result):
    return {rule.title: result.printed(rule.text) for rule in result.scenario.rules.values()}


def test_obsidian(imported):
    Path("files").mkdir()
    Path("files/my map.png").write_bytes(b"")
    notes = """# Mill

## Miller

> [!warning]- Temper
> He wants ==two sacks==.[^a] See [[Mill#Winning|the end]] and [[Bestiary]].

- [x] Sacks ^todo1

`dice: [[Mill#^fog]]`

| dice: 1d6 | Result |
|---|---|
| 1-3 | Thin fog. |
| 4-6 | As in [[#Winning\\|there]], `dice: 1d4` times. |
^fog

## Winning

![[my map.png|300]]

[^a]: Full
    ones.
"""
    result = imported("notes.md", notes)
    miller, winning = result.scenario.rules.values()
    assert miller.text == (
        "> **Temper**\n>\n> He wants **two sacks**. (Full ones.) See [[winning|the end]] and"
        " Bestiary.\n\n- ☑ Sacks"
    )
    assert result.table.row_for(4).text == "As in [[winning|there]], 1d4 times."
    assert winning.text == "![](files/my%20map.png)"
    assert "notes.md:6:1: warning[skipped] The link to 'Bestiary'" in result.report


def test_homebrewery(imported):
    notes = """```metadata
title: Mill
```
```css
.page { color: red }
```
# Mill
## Door
{{note,wide
##### Bar
It is heavy.
}}
**Move** :: 5
:
A {{color:"dark red" rusty {{pen key}}}} {{fa,fa-key}} fits.
\\column
{{classTable
##### Fog
| d6 | Result |
|:-:|:-|
| 1-3 | Thin fog. |
| 4-6 | Thick, cold fog. |
}}
{{pageNumber,auto}}
{{footnote PART 1 | DOOR}}
\\page
"""
    result = imported("notes.md", notes)
    assert texts(result) == {"Door": "Bar It is heavy. Move 5 A rusty key fits."}
    assert (result.rows, result.table.title) == (FOG, "Fog")
    assert imported("notes.md", notes.replace("\n", " \r\n")).yaml == result.yaml
    assert "notes.md:26:1: warning[skipped] A break in the layout" in result.report


def test_braces_stay_in_other_notes(imported):
    assert texts(imported("n.md", "# N\n\nSay {{ name }} :: go, a == b == c.")) == {
        "N": "Say {{ name }} :: go, a == b == c."
    }


@pytest.mark.parametrize(
    "table",
    [
        "  D6     Result\n  ------ ----------\n  1--3   Thin fog.\n  4-6    Thick, cold fog.",
        "  ------ ----------\n  **D6** **Result**\n  1-3    Thin fog.\n  4-6    Thick, cold fog.\n"
        "  ------ ----------",
        "  -----------------\n  D6     Result\n  ------ ----------\n  1-3    Thin fog.\n\n"
        "  4-6    Thick,\n         cold fog.\n  -----------------\n\n  : Weather",
        "+-----+-----------+\n| D6  | Result    |\n+=====+===========+\n| 1-3 | Thin fog. |\n"
        "+-----+-----------+\n| 4-6 | Thick,    |\n|     | cold fog. |\n+-----+-----------+",
        "d6 Weather\n1–3\nThin fog.\n4–6 Thick,\ncold fog.",
        "**1d6 Weather**\n\n1 - 3: Thin fog.\n\n4 - 6: Thick, cold fog.",
        "D6\nWeather\n1-3\nThin fog.\n4-6\nThick, cold fog.",
        "D6\tWeather\n1-3\tThin fog.\n4-6\tThick, cold fog.",
    ],
    ids=range(8),
)
def test_tables_that_are_drawn_or_pasted(imported, table):
    notes = (
        f"# N\n\n## Fog {{#fog .unnumbered}}\n\n[Roll]{{.underline}} -- now.\n\n{table}\n\nThen go."
    )
    result = imported("n.md", notes)
    assert (result.table.roll.written, result.rows) == ("D6", FOG)
    assert texts(result) == {"Fog": "Roll – now. Then go."}


def test_numbered_lines_that_are_not_a_whole_die_stay_as_they_are(imported):
    result = imported("n.md", "# N\n\nRoll a D6:\n\n1. Nothing\n3. Rat\n6. Croc")
    assert texts(result) == {"N": "Roll a D6: 1. Nothing 3. Rat 6. Croc"}


def test_plain_text_gets_headings_and_paragraphs(imported):
    result = imported(
        "n.txt", "The Mill\n\nHold it.\n\nSpecial weapons\nFlails hit on\n4+.\nAxes on 3+."
    )
    assert (result.scenario.title, result.scenario.pitch) == ("The Mill", "Hold it.")
    assert result.scenario.rules["special_weapons"].text == "Flails hit on 4+.\n\nAxes on 3+."


@pytest.mark.parametrize(
    "hiding",
    [
        "Open. %%SPY%%",
        "Open.\n\n%%\n## SPY\n\n`SPY`\n%%",
        "Open. `%%` %%SPY%%",
        "Open. <!-- SPY\n\n<b>SPY</b> -->",
        "Open.\n\n[//]: # (SPY)",
        "Open. {>>SPY<<}",
        "Open.\n\n> [!secret]- SPY\n> SPY\nSPY",
        "Open.\n\n> [!note] GM only\n> SPY",
        'Open.\n\n<section class="secret" id="a">\n\n## SPY\n\nSPY\n\n</section>',
        "Open.\n\n<div hidden>SPY</div>",
        'Open. <span style="display: none">SPY</span>',
        "Open.\n\n<details><summary>For the GM</summary>SPY</details>",
        "Open.\n\n::: gm-only\nSPY\n:::",
        "Open. [SPY]{.secret}",
        "Open.\n\n{{secret\nSPY\n}}",
        "Open.\n\n**GM note:** SPY",
        "Open.\n\n### Referee's notes\n\nSPY\n\n#### SPY\n\nSPY",
        "Open.\nGM notes\nSPY",
        "Open.\n\n## Twist (GM only)\n\nSPY",
        "Open.\n\n## Notes du meneur de jeu\n\nSPY",
        "Open.\n\n## Notas del máster\n\nSPY",
        "Open.\n\n**Hinweise für die Spielleitung:** SPY",
        "Open.\n\n## Wendung (geheim)\n\nSPY",
        "| Open | GM notes |\n|-|-|\n| a | SPY |",
    ],
)
def test_nothing_hidden_reaches_the_scenario(imported, hiding):
    one, other = (
        imported("n.md", f"# N\n\n## A\n\n{hiding.replace('SPY', secret)}\n\n## B\n\nLast.")
        for secret in ("Ada spies", "Bob lies")
    )
    assert one.yaml == other.yaml
    assert ("Open" in one.yaml, "Last." in one.yaml, "[skipped]" in one.report) == (True,) * 3


def test_a_comment_that_is_never_closed_hides_the_rest(imported):
    result = imported("n.md", "# N\n\nOpen. %% Ada\n\nspies")
    assert (texts(result), "and all that follows" in result.report) == ({"N": "Open."}, True)


def test_secrets_of_foundry_and_of_a_sheet_are_left_out(imported):
    html = '<p>Open.</p><section class="secret"><p>Ada</p></section><!-- Ada -->'
    table = {"formula": "1d2", "description": html, "results": [{"range": [1, 2], "text": html}]}
    for result in (
        imported("t.json", json.dumps(table)),
        imported("t.csv", "D2,Result,GM notes\n1-2,Open.,Ada"),
    ):
        assert (result.rows, "Ada" in result.yaml) == ({"1-2": "Open."}, False)
        assert "[skipped]" in result.report
