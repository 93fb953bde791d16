"""What a file's readers were never meant to see: comments, and what is for the referee alone."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ..markup import plain_text, table_cells
from .imported import ImportedScenario
from .source import SourceText, opening

_WHO = (
    r"(?:[gd]m|sl|mj|referee|umpire|arbitrator|game[ -]?master|dungeon master|spielleit(?:er|ung)"
    r"|árbitro|arbitre|dj|máster|directora? de juego|(?:maître|meneur) d[eu] jeu|schiedsrichter)"
)
_WHAT = r"(?:eyes only|only|notes?|secrets?|section|info(?:rmation)?|briefing|notizen)"
# As a heading, or as the label of a paragraph or a column.
FOR_REFEREE = re.compile(
    rf"(?i)\W*(?:(?:for )?(?:the )?{_WHO}(?:['’]?s['’]?)?[ -]{_WHAT}(?: only)?"
    rf"|(?:(?:notes?|secrets?|only) )?(?:for|to) (?:the )?{_WHO}s?(?: only)?"
    rf"|not for (?:the )?players|(?:nur )?für (?:den|die) {_WHO}|(?:solo )?para el {_WHO}"
    rf"|(?:pour|réservé) (?:le |au |à l.|l.){_WHO}"
    rf"|(?:not[ae]s?|notizen|hinweise?|secreto?s?|geheimnis(?:se)?|infos?|información)"
    rf" (?:del |para el |du |de l.|pour le |pour l.|de[rs] |für (?:den |die )?){_WHO}s?"
    r"|nicht für (?:die )?spieler|no (?:es )?para (?:los )?jugadores|pas pour les joueurs"
    rf"|.*[(\[](?:(?:nur|solo) )?(?:{_WHO}|secreto?|hidden|geheim)(?: only| uniquement)?)\W*"
)
# As the class of an element, or the kind of a block.
_SECRET = rf"(?:secrets?|hidden|private|spoilers?|{_WHO}(?:[-_]?{_WHAT})?)"
# One that is never closed hides all the rest, as it does in its own program.
_COMMENTS = (
    r"<!--(?s:.*?)(?:-->|\Z)",
    r"\{>>(?s:.*?)(?:<<\}|\Z)",
    r"\{%-? *comment *-?%\}(?s:.*?)(?:\{%-? *endcomment *-?%\}|\Z)",
    r"%%(?s:.*?)(?:%%|\Z)",
    r"^ {0,3}\[[^\[\]\n]{0,30}\]: *(?:#|<>) +[(\"'].*(?:\n.+)*?(?:[)\"']$|\n$|\Z)",
)


def drop_comments(source: SourceText, *, is_markdown: bool = True) -> None:
    def dropped(found: re.Match[str], line: int) -> str:
        if words := opening(found["comment"].strip("<!->%{} ")):
            is_open = found.end() == len(found.string) and "\n" in found[0].strip()
            rest = ", and all that follows it," * is_open
            source.draft.skipped(line, f"The comment '{words}'{rest} is left out.")
        # One that has its line to itself takes the line, which might have split a table.
        return "" if found["indent"] is not None else found["end"] or ""

    comments = "|".join(_COMMENTS if is_markdown else _COMMENTS[:1])
    source.rewrite(
        rf"(?P<indent>^ *)?(?P<comment>{comments})(?P<end> *\n)?", dropped, in_code=not is_markdown
    )
    source.skip(r"(?is)<(style|script|template)\b[^<>]*>.*?</\1>", "Code for a web page")
    source.skip(rf"(?is)<({_SECRET}(?:-block)?)(?: [^<>]*)?>.{{0,20000}}?</\1>", "A secret")
    source.skip(
        rf"(?i)^[> ]*> *\[!{_SECRET}(?:\|[^\]\n]*)?\].*(?:\n *\S.*)*", "A referee's callout"
    )


def drop_hidden(draft: ImportedScenario, parent: Element, line: int) -> None:
    """Empties each element that a browser or Foundry would keep from the players."""
    for element in parent:
        line = line_of(element, line)
        if _is_hidden(element):
            if words := opening(plain_text(element)):
                draft.skipped(line, f"'{words}' is hidden or for the referee, so it is left out.")
            _empty(element)
        elif element.tag == "table":
            for cell in _referees_cells(draft, element, line):
                _empty(cell)
        drop_hidden(draft, element, line)


def line_of(element: Element, otherwise: int) -> int:
    number = element.get("data-line", "")[:9]
    return int(number) if number.isdecimal() else otherwise


def is_labelled_for_referee(text: str) -> bool:
    label = re.match(r"([^:.—–]{2,40})[:.—–]\s*\S", text)
    return bool(label and FOR_REFEREE.fullmatch(label[1].strip()))


def _is_hidden(element: Element) -> bool:
    names = f"{element.get('class', '')} {element.get('data-visibility', '')}".split()
    style = "".join(element.get("style", "").lower().split())
    if element.tag in ("p", "li", "blockquote", "details"):
        first = next((one for one in element if one.tag in ("p", "summary")), None)
        if is_labelled_for_referee("".join(element.itertext()).strip()) or (
            first is not None and FOR_REFEREE.fullmatch(plain_text(first)[:100])
        ):
            return True
    return (
        "hidden" in element.attrib
        or any(re.fullmatch(f"(?i){_SECRET}|owner", name) for name in names)
        or "display:none" in style
        or "visibility:hidden" in style
    )


def _referees_cells(draft: ImportedScenario, table: Element, line: int) -> Iterator[Element]:
    rows = table_cells(table)
    headings = next((row for row in rows if any(map(plain_text, row))), [])
    for at, heading in enumerate(map(plain_text, headings)):
        if FOR_REFEREE.fullmatch(heading[:100]):
            draft.skipped(line, f"The column '{heading}' is for the referee, so it is left out.")
            yield from (row[at] for row in rows if row[at:])


def _empty(element: Element) -> None:
    tail = element.tail
    element.clear()
    element.tail = tail
