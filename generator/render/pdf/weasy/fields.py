"""Form fields that are each their own, and that add no ink to the printed page.

WeasyPrint's own would embed our fonts whole, outline each tick box a second time, and take
longer to make than the page did to lay out.
"""

from typing import Any, NamedTuple

import pydyf

from ..paper import PT, Rectangle

_PRINTED = 4
# Field flags, from tables 226 and 228 of ISO 32000-1.
_MULTILINE, _RADIO = 1 << 12, 1 << 15
# A viewer stretches these to fit the field.
_TICK = b"0 5 m 4 0 l 10 10 l 4 3.5 l f"
_SQUARE = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 10 10]"}
_HELVETICA = {
    "Type": "/Font",
    "Subtype": "/Type1",
    "BaseFont": "/Helvetica",
    "Encoding": "/WinAnsiEncoding",
}


class FormField(NamedTuple):
    # Fields of one name would share one value.
    name: str
    box: Any
    area: Rectangle


def add_fields(fields: list[FormField], matrix: Any, pdf: Any, page: Any, *_: Any) -> None:
    if fields and "AcroForm" not in pdf.catalog:
        _start_form(pdf)
    group = None
    for name, box, (left, top, right, bottom) in fields:
        corners = *matrix.transform_point(left, bottom), *matrix.transform_point(right, top)
        widget = pydyf.Dictionary(
            {
                "Type": b"/Annot",
                "Subtype": b"/Widget",
                "Rect": b"[%.2f %.2f %.2f %.2f]" % corners,
                "P": page.reference,
                "F": _PRINTED,
                "T": pydyf.String(name),
                "TU": pydyf.String(box.element.get("title", name)),
            }
        )
        pdf.add_object(widget)
        # For the tags.
        box.widget_annotation = widget
        page.setdefault("Annots", pydyf.Array()).append(widget.reference)
        if (option := box.element.get("data-option")) is not None:
            if option == "0" or group is None:
                group = _start_group(pdf, name, box.element.get("data-question", name))
            del widget["T"]
            widget.update(
                Parent=group.reference, AS=b"/Off", AP=_looks(pdf, b"Option%d" % int(option))
            )
            group["Kids"].append(widget.reference)
            continue
        pdf.catalog["AcroForm"]["Fields"].append(widget.reference)
        if box.element.get("type") == "checkbox":
            state = b"/Yes" if "checked" in box.element.attrib else b"/Off"
            widget.update(FT=b"/Btn", V=state, AS=state, AP=_looks(pdf, b"Yes"))
        else:
            font = b"(/Helv %.1f Tf 0 g)" % (box.style["font_size"] / PT)
            widget.update(FT=b"/Tx", DA=font)
            if "data-multiline" in box.element.attrib:
                widget["Ff"] = _MULTILINE
            if value := box.element.get("value"):
                widget["V"] = pydyf.String(value)
                pdf.catalog["AcroForm"]["NeedAppearances"] = b"true"


def _looks(pdf: Any, state: bytes) -> bytes:
    return b"<</N <</%b %b /Off %b>>>>" % (state, *pdf.tick_looks)


def _start_group(pdf: Any, name: str, title: str) -> Any:
    """Radio buttons, of which one at most is ticked."""
    keys = {"FT": b"/Btn", "Ff": _RADIO, "V": b"/Off", "Kids": pydyf.Array()}
    pdf.add_object(group := pydyf.Dictionary(keys))
    group.update(T=pydyf.String(name), TU=pydyf.String(title))
    pdf.catalog["AcroForm"]["Fields"].append(group.reference)
    return group


def _start_form(pdf: Any) -> None:
    # Every viewer has Helvetica to type in.
    font = pydyf.Dictionary(_HELVETICA)
    ticked, empty = pydyf.Stream([_TICK], dict(_SQUARE)), pydyf.Stream([], dict(_SQUARE))
    for each in (font, ticked, empty):
        pdf.add_object(each)
    pdf.tick_looks = ticked.reference, empty.reference
    pdf.catalog["AcroForm"] = pydyf.Dictionary(
        {
            "Fields": pydyf.Array(),
            "DR": b"<</Font <</Helv %b>>>>" % font.reference,
            "DA": pydyf.String("/Helv 0 Tf 0 g"),
        }
    )
