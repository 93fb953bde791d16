"""What is typed is printed. The expected text comes from the source, never from our HTML."""

import csv
import io
import json
import random
import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from skirmishpress.exchange.read.formats import read_file
from skirmishpress.exchange.write.formats import export
from skirmishpress.render.edition import Edition
from skirmishpress.render.site.pages import site_files
from tests.command import run
from tests.drafts import sound, write
from tests.paper import text as on_paper

# Typed, and as a reader must find it.
PHRASES = [
    *(
        (typed, typed)
        for typed in [
            "D6*round and 2*players",
            "(a+b)*(c+d)*2",
            "2**3 or 3**2",
            "4+ to hit",
            "-1 Move",
            "+ 1",
            '12"',
            "a > b",
            "<name>",
            "50%",
            "#1",
            "1-2",
            "a_b_c",
            "____",
            "Sword* or Axe*",
            "AT&T",
            "&nope;",
            "[sic]",
            "[Melee](2 dice)",
            "[a][b]",
            "<b>",
            "x ~ y",
            "½ × 3",
            "a \\ b",
            "{x}",
            "★ ⚔",
            "C++",
            "= 7",
            "it's",
            "<2@3>",
            "3. and",
            "e.g. 1) this",
            "&#0;",
        ]
    ),
    ("**bold**", "bold"),
    ("*slanted words*", "slanted words"),
    ("`a*b*`", "a*b*"),
    ("~~gone~~", "gone"),
    (r"\*kept\*", "*kept*"),
    ("$$gold", "$gold"),
    ("&copy;", "©"),
]


def sentence(dice, start=""):
    """Each starts with a word of its own, so that it cannot be found in another's place."""
    start = f"{start}W{''.join(dice.choices('aeiouknrs', k=5))}"
    pairs = [(start, start), *dice.choices(PHRASES, k=dice.randint(0, 2))]
    return tuple(" ".join(side) for side in zip(*pairs, strict=True))


def block(dice):
    """Lines, each as typed and as it must read. Bullets and borders are not text."""

    def marked(typed, shown=None, start=""):
        line, reading = sentence(dice, start)
        return typed + line, (typed if shown is None else shown) + reading

    count = dice.randint(1, 3)
    numbers = sorted(dice.sample(range(2, 99), count))
    return dice.choice(
        [
            lambda: [sentence(dice) for _ in range(count)],
            lambda: [marked(f"{sign} ", start="1 ") for sign in "-+-"[:count]],
            lambda: [
                ("Roll:", "Roll:"),
                *(marked(f"{n}. ") for n in (1, *(n + 1 for n in numbers))),
            ],
            lambda: [marked(f"{n}) ") for n in numbers],
            lambda: [marked(dice.choice(["> ", ">", ">= "]), start=f'{n}" ') for n in numbers],
            lambda: [marked("> ", "") for _ in range(count)],
            lambda: [marked("## ", ""), sentence(dice)],
            lambda: [marked("# of ")],
            lambda: [marked("- ", ""), marked(" " * (count + 1) + "- ", ""), marked("- ", "")],
            lambda: [
                ("| A | B |\n|---|---|", "A B"),
                *(marked("| ", "", start=f"{n}|") for n in numbers),
                ("| x | +1 | extra | cells |", "x +1 extra cells"),
            ],
        ]
    )()


def generated(seed):
    dice = random.Random(seed)
    blocks = []
    for _ in range(dice.randint(1, 3)):
        blocks += [block(dice), [("Then.", "Then.")]]
    blocks.pop()
    typed = "\n\n".join("\n".join(line for line, _ in lines) for lines in blocks)
    return typed, "".join(reading for lines in blocks for _, reading in lines)


def folded(text):
    """Without spaces, bullets, borders and the differences of typesetting."""
    return re.sub(r"[\s•◦▪|]", "", text).translate(str.maketrans("“”″‘’−", '"""\'\'-'))


def seen_in(html):
    return folded(unescape(re.sub("<[^>]*>", "", html)))


def in_forum(markdown):
    return seen_in(MarkdownIt().enable(["table", "strikethrough"]).render(markdown))


def scenario(texts):
    rules = {f"r{n}": {"title": "R", "text": text} for n, text in enumerate(texts)}
    rows = {str(n + 1): text for n, text in enumerate(texts)}
    tables = {"t": {"roll": f"D{len(rows)}", "rows": rows}}
    return {"title": "Typed", "rules": rules}, {"title": "Typed", "tables": tables}


def load(folder, data):
    return sound(
        folder, "".join(f"{k}: {json.dumps(v, ensure_ascii=False)}\n" for k, v in data.items())
    )


TEXTS = [generated(seed) for seed in range(150)]


def test_generated_text_reaches_the_site_and_a_forum(tmp_path):
    for data in scenario([typed for typed, _ in TEXTS]):
        loaded = load(tmp_path, data)
        page = seen_in(site_files([loaded], offline=False)["scenario/index.html"].decode())
        assert [typed for typed, read in TEXTS if folded(read) not in page] == []
    loaded = load(tmp_path, scenario([typed for typed, _ in TEXTS])[0])
    post = in_forum(export(loaded, "markdown").files["scenario.md"].decode())
    assert [typed for typed, read in TEXTS if folded(read) not in post] == []


def test_generated_text_reaches_foundry_and_comes_back_from_a_sheet(tmp_path):
    loaded = load(tmp_path, scenario([typed for typed, _ in TEXTS])[1])
    results = json.loads(export(loaded, "foundry").files["t.json"])["results"]
    assert [seen_in(one["description"]) for one in results] == [folded(read) for _, read in TEXTS]
    sheet = export(loaded, "csv").files["t.csv"].decode("utf-8-sig")
    for (_, read), row in zip(TEXTS, list(csv.reader(io.StringIO(sheet)))[1:], strict=True):
        cell = iter(folded(unescape(row[1])))
        assert all(character in cell for character in folded(read)), (read, row[1])


def test_generated_notes_are_imported_whole(tmp_path):
    notes = "".join(f"## R\n\n{typed.replace('$$', '$')}\n\n" for typed, _ in TEXTS)
    # An editor takes this for a heading, and these for tags.
    notes = re.sub("(?m)^# of|<b>|&#0;", r"\\\g<0>", notes)
    loaded = sound(tmp_path, read_file(write(tmp_path, f"# N\n\n{notes}", "n.md")).yaml())
    edition = Edition(loaded, {})
    rules = loaded.scenario.rules.values()
    page = folded("".join(rule.title + edition.plain(rule.text) for rule in rules))
    assert [typed for typed, read in TEXTS if "## " not in typed and folded(read) not in page] == []


def test_generated_text_reaches_the_paper(tmp_path):
    some = TEXTS[:40]
    file = load(tmp_path, scenario([typed for typed, _ in some])[0]).files[0]
    run("book", file, "--large-print", "--out", tmp_path)
    printed = folded(re.sub(r"Typed \d+/\d+", "", on_paper(tmp_path / "book.pdf")))
    for typed, read in some:
        # A table's headings may come between two lines.
        word = re.search("W[a-z]{5}", folded(read))
        start = max(printed.index(word[0]) - word.start() - 30, 0)
        rest = iter(printed[start:][: len(read) + 90])
        assert all(character in rest for character in folded(read)), typed


def test_no_mixture_of_signs_loses_a_letter_or_a_digit(tmp_path):
    dice = random.Random(11)
    pieces = [*"-+*_>#|`~\\[]()!<:=&.", "\n", "\n", "\n\n", " ", " ", "  ", "    ", "ab", "D6", "7"]
    pieces += ["- ", "+ ", "> ", "3. ", "|---|", "\n|-|-|\n", "**", "\t"]
    edition = Edition(load(tmp_path, {"title": "T"}), {})
    for _ in range(3000):
        typed = "".join(dice.choices(pieces, k=dice.randint(1, 25)))
        if "[[" not in typed:
            assert re.findall(r"[^\W_]", edition.plain(typed)) == re.findall(r"[^\W_]", typed), (
                typed
            )


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("- 1 to hit", "<p>- 1 to hit</p>"),
        ("***", "<p>***</p>"),
        ("Do:\n- a\n- 2 b", "<p>Do:</p><ul><li>a</li><li>2 b</li></ul>"),
        ("1. a\n1. b", "<ol><li>a</li><li>b</li></ol>"),
        (
            "1. a:\n   - b\n   - c\n2. d",
            "<ol><li>a:<ul><li>b</li><li>c</li></ul></li><li>d</li></ol>",
        ),
        ("- a\n\n    b\n\n- c", "<ul><li><p>a</p><p>b</p></li><li><p>c</p></li></ul>"),
        ("It needs a\n6. Then go.", "<p>It needs a6. Then go.</p>"),
        ("> Run\n> 300 yards", "<blockquote><p>Run300 yards</p></blockquote>"),
        ('"*Go*" **B**old _a_', "<p>“<em>Go</em>” <strong>B</strong>old <em>a</em></p>"),
        ("a\n\n---\n\nb", "<p>a</p><hr><p>b</p>"),
        ("# Head\ntext", "<h4>Head</h4><p>text</p>"),
    ],
)
def test_real_markdown_keeps_its_meaning(tmp_path, typed, html):
    assert Edition(load(tmp_path, {"title": "T"}), {}).block(typed).replace("\n", "") == html


def test_a_table_with_empty_headings_is_headed_by_its_bold_row(tmp_path):
    html = Edition(load(tmp_path, {"title": "T"}), {}).block("| | |\n|-|-|\n|**A**|**B**|\n|1|2|")
    assert seen_in(html[html.index("<thead>") : html.index("</thead>")]) == "AB"


@pytest.mark.parametrize(
    "typed",
    [">" * 400, "> " * 400, "- " * 400 + "b\n- ", "*_" * 400 + "a", "**a *b " * 400, "[" * 400],
    ids=range(6),
)
def test_deep_nesting_prints(tmp_path, typed):
    edition = Edition(load(tmp_path, {"title": "T"}), {})
    assert "Deep" in edition.plain(f"{typed}Deep{typed[::-1]}")
