"""Word files, made here from the XML that Word writes."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:r="{OFFICE}"'
)
STYLES = "".join(
    f'<w:style w:type="{kind}" w:styleId="{key}"><w:name w:val="{name}"/>{more}</w:style>'
    for kind, key, name, more in (
        ("paragraph", "T", "Title", ""),
        ("paragraph", "H", "heading 1", ""),
        ("character", "S", "Secret", "<w:rPr><w:vanish/></w:rPr>"),
    )
)
NUMBERING = "".join(
    f'<w:abstractNum w:abstractNumId="{key}"><w:lvl w:ilvl="0"><w:start w:val="{start}"/>'
    f'<w:numFmt w:val="{form}"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>'
    f'<w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/></w:num>'
    for key, start, form in ((1, 1, "decimal"), (2, 4, "decimal"), (3, 1, "lowerLetter"))
)


def words(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="", numbered=0):
    look = f'<w:pStyle w:val="{style}"/>' * bool(style)
    look += f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{numbered}"/></w:numPr>' * bool(numbered)
    inside = "".join(one if one.startswith("<") else words(one) for one in runs)
    return f"<w:p><w:pPr>{look}</w:pPr>{inside}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def word_file(*blocks, **parts):
    head = paragraph("Mill", style="T") + paragraph("Door", style="H")
    parts |= {"document": f"<w:body>{head}{''.join(blocks)}</w:body>"}
    Image.new("RGB", (4, 4), "red").save(picture := BytesIO(), "PNG")
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as package:
        for name, xml in {"styles": STYLES, "numbering": NUMBERING, **parts}.items():
            package.writestr(f"word/{name}.xml", f"<w:{name} {SPACES}>{xml}</w:{name}>")
        package.writestr("word/media/a.png", picture.getvalue())
        package.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f'<Relationship Id="p" Type="{OFFICE}/image" Target="media/a.png"/></Relationships>',
        )
    return saved.getvalue()


def test_headings_emphasis_numbers_and_footnotes(imported):
    content = word_file(
        paragraph(
            words("Roll", "<w:b/>"),
            " D6*round %% now",
            '<w:r><w:footnoteReference w:id="1"/></w:r>',
        ),
        *(paragraph(text, numbered=2) for text in ("Rat", "Croc")),
        paragraph("- 1 to hit"),
        paragraph("Eel", numbered=2),
        paragraph("Run", numbered=3),
        footnotes=f'<w:footnote w:id="1">{paragraph("Once.")}</w:footnote>',
    )
    result = imported("n.docx", content)
    text = result.scenario.rules["door"].text
    assert (result.scenario.title, text[:8]) == ("Mill", "**Roll**")
    assert (
        result.printed(text)
        == "Roll D6*round %% now (Once.) 4. Rat 5. Croc - 1 to hit 6. Eel • a. Run"
    )


def test_a_table_whose_totals_word_counts_itself(imported):
    rows = ([paragraph(numbered=1), paragraph(text)] for text in ("Sun", "Fog", "Rain"))
    result = imported("n.docx", word_file(table([paragraph("D3"), paragraph("Sky")], *rows)))
    assert (result.rows, result.errors) == ({"1": "Sun", "2": "Fog", "3": "Rain"}, [])


def test_hidden_text_deletions_and_comments_are_left_out(imported):
    content = word_file(
        paragraph("Open.", words("Ada", "<w:vanish/>"), words("Bob", '<w:rStyle w:val="S"/>')),
        paragraph("<w:del><w:r><w:delText>Cy</w:delText></w:r></w:del>"),
        comments=f'<w:comment w:id="0">{paragraph("Di")}</w:comment>',
    )
    result = imported("n.docx", content)
    assert result.scenario.rules["door"].text == "Open."
    assert all(f"'{name}'" in result.report for name in ("AdaBob", "Cy", "Di"))


def test_a_picture_is_saved_beside_the_scenario(imported, run):
    picture = '<w:r><w:pict><v:shape><v:imagedata r:id="p"/></v:shape></w:pict></w:r>'
    assert "With --save" in imported("n.docx", word_file(paragraph("See:", picture))).report
    assert run("import", "n.docx", "--save", "new/mill.yaml").exit_code == 0
    assert "![](mill-1.png)" in Path("new/mill.yaml").read_text()
    assert Image.open("new/mill-1.png").getpixel((0, 0)) == (255, 0, 0)
    assert run("check", "--strict", "new/mill.yaml").exit_code == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\xd0\xcf\x11\xe0", "not a whole Word file"),
        (word_file(paragraph("a"))[:-30], "not a whole Word file"),
        (word_file("<w:p>"), "not a whole Word file"),
        (word_file(" " * 6_000_000), "5,000,000 of text"),
    ],
    ids=range(4),
)
def test_what_cannot_be_read_is_refused(refused, content, message):
    assert message in refused("n.docx", content)
