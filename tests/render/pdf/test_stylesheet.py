import re
from urllib.parse import unquote

import pytest
from PIL import Image

from skirmishpress.folders import TEMPLATES
from skirmishpress.model.findings import InputError
from skirmishpress.render.pdf.document import Deck, Part
from skirmishpress.render.pdf.stylesheet import read_stylesheets
from skirmishpress.render.pdf.weasy.layout import Typesetter
from skirmishpress.render.pdf.webpage import document_stylesheet, standalone_html
from tests.render.pdf.support import card, document, printed

OURS = sorted((TEMPLATES / "styles").rglob("*.css"))


@pytest.mark.parametrize("path", OURS, ids=[path.name for path in OURS])
def test_weasyprint_understands_all_of_our_css(path, caplog):
    Typesetter(read_stylesheets([path], []))
    assert [record.getMessage() for record in caplog.records] == []


@pytest.mark.parametrize(
    "rule",
    [
        "p { background: url(../secret.png) }",
        "p { background: url('%2e%2e/secret.png') }",
        "p { background: url(link.png) }",
        "p { background: url('SECRET') }",
        "@import '../secret.css';",
        "@media print { p { background: image-set(url(../secret.png) 1x) } }",
        "@font-face { font-family: X; src: url(https://fonts.invalid/x.ttf) }",
    ],
)
def test_a_stylesheet_cannot_load_from_elsewhere(tmp_path, rule):
    secret, sheet = tmp_path / "secret.png", tmp_path / "styles" / "own.css"
    secret.touch()
    secret.with_suffix(".css").touch()
    sheet.parent.mkdir()
    sheet.with_name("link.png").symlink_to(secret)
    sheet.write_text("\n" + rule.replace("SECRET", secret.as_uri()))
    with pytest.raises(InputError) as raised:
        read_stylesheets([sheet], [sheet.parent])
    (finding,) = raised.value.findings
    assert (finding.place.file, finding.place.line) == (sheet, 2)
    assert "outside the folders" in finding.message


@pytest.mark.parametrize(
    ("css", "words"),
    [
        ("p { background: url(gone.png) }", "Cannot read gone.png"),
        ("@import 'own.css';", "imports itself"),
        ("p color: red", "not a complete CSS rule"),
    ],
)
def test_a_faulty_stylesheet_is_explained(tmp_path, css, words):
    (tmp_path / "own.css").write_text(css)
    with pytest.raises(InputError) as raised:
        read_stylesheets([tmp_path / "own.css"], [tmp_path])
    assert words in raised.value.findings[0].message


def test_html_cannot_load_a_file(tmp_path, warnings_expected):
    Image.new("L", (4, 4)).save(tmp_path / "secret.png")
    body = f'<p style="background: url({(tmp_path / "secret.png").as_uri()})">Text</p>'
    assert b"/Image" not in printed(tmp_path, [body]).read_bytes()


def test_the_html_holds_every_part_and_links_its_files_relatively(tmp_path):
    (tmp_path / "styles").mkdir()
    Image.new("L", (4, 4)).save(tmp_path / "styles" / "rule #1.png")
    (tmp_path / "styles" / "more.css").write_text("h1 { background: url('rule %231.png') }")
    css = "@import 'more.css'; .never::after { content: '</style>' }"
    pdf = printed(tmp_path, ["<h1>One</h1>", Deck((card("Front", "Back"),))], css=css)
    html = pdf.with_suffix(".html").read_text(encoding="utf-8")

    assert b"/Image" in pdf.read_bytes()
    assert re.findall(r"One|Front|Back\b", html.partition("<body>")[2]) == ["One", "Front", "Back"]
    assert "<title>Žižka &amp; &lt;Co&gt;</title>" in html
    assert html.partition("<body>")[0].count("</style>") == 1
    links = re.findall(r'url\("(.*?)"\)', html)
    assert any(link.endswith(".ttf") for link in links)
    links = [link for link in links if not link.startswith("data:image/png")]
    for link in links:
        assert link.startswith("../assets/")
        assert (pdf.parent / unquote(link)).is_file()


def test_a_preview_needs_no_pdf_and_writes_nothing(tmp_path):
    made = document(tmp_path, ["Body"], cover=lambda sheets: Part(f"Cover {sheets}"))
    html = standalone_html(made, "/files/")
    assert html.index("Cover []") < html.index("Body")
    assert set(re.findall(r'url\("/files/(.*?)"', html)) == set(document_stylesheet(made).assets)
    assert not (tmp_path / "out").exists()
