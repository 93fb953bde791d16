"""Writes out the numbers that Word gives to paragraphs, as they may be a table's totals."""

import re
from xml.etree.ElementTree import Element, SubElement

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# On each side of a number. Unicode sets it aside for a program's own use.
LABEL = "\ufde2"

_NUMERALS = (
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
)


def write_numbers(root: Element, numbering: Element, styles: Element) -> None:
    lists = {one.get(W + "numId"): one for one in numbering.iter(W + "num")}
    kinds = {one.get(W + "abstractNumId"): one for one in numbering.iter(W + "abstractNum")}
    by_style = {style.get(W + "styleId"): style for style in styles}
    # Lists of one kind count on from each other, unless one sets a start of its own.
    counts: dict[str, dict[int, int]] = {}
    begun = set()
    for paragraph in list(root.iter(W + "p")):
        style = by_style.get(_value(paragraph, "pPr", "pStyle"), paragraph)
        key, depth = (
            _value(paragraph, "pPr", "numPr", name) or _value(style, "pPr", "numPr", name)
            for name in ("numId", "ilvl")
        )
        if key not in lists or (kind := _value(lists[key], "abstractNumId")) not in kinds:
            continue
        levels = {
            int(one.get(W + "ilvl", 0)): one
            for holder in (kinds[kind], lists[key])
            for one in holder.iter(W + "lvl")
        }
        level, counted = int(depth or 0), counts.setdefault(kind, {})
        if level not in levels or _value(levels[level], "numFmt") in ("bullet", "none"):
            continue
        for override in () if key in begun else lists[key].iter(W + "lvlOverride"):
            if start := _value(override, "startOverride"):
                counted[int(override.get(W + "ilvl", 0))] = int(start) - 1
        begun.add(key)
        counted[level] = counted.get(level, int(_value(levels[level], "start") or 1) - 1) + 1
        for deeper in [one for one in counted if one > level]:
            del counted[deeper]
        run = Element(W + "r")
        SubElement(run, W + "t").text = LABEL + _label(levels, level, counted) + LABEL
        paragraph.insert(paragraph.find(W + "pPr") is not None, run)


def _value(element: Element, *path: str) -> str:
    found = element.find("/".join(W + name for name in path))
    return "" if found is None else found.get(W + "val", "")


def _label(levels: dict[int, Element], level: int, counted: dict[int, int]) -> str:
    def number(slot: re.Match[str]) -> str:
        at = int(slot[1]) - 1
        form, count = _value(levels.get(at, levels[level]), "numFmt"), counted.get(at, 1)
        if form.endswith("Letter") and 0 < count <= 26:
            text = chr(ord("a") + count - 1)
        else:
            text = _roman(count) if form.endswith("Roman") and 0 < count < 400 else str(count)
        return text.upper() if form.startswith("upper") else text

    return re.sub("%([1-9])", number, _value(levels[level], "lvlText"))


def _roman(number: int) -> str:
    text = ""
    for worth, letters in _NUMERALS:
        times, number = divmod(number, worth)
        text += letters * times
    return text
