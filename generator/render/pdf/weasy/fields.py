"""Form fields that are each their own, and that add no ink to the printed page.

WeasyPrint's own would embed our fonts whole, outline each tick box a second time, and take
longer to make than the page did to lay out.
"""

from typing import Any, NamedTuple

import pydyf

from ..paper import PT, Rectangle

_PRINTED = 4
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
        if box.element.get("type") == "checkbox":
            state = b"/Yes" if "checked" in box.element.attrib else b"/Off"
            widget.update(FT=b"/Btn", V=state, AS=state, AP=pdf.tick_box)
        else:
            font = b"(/Helv %.1f Tf 0 g)" % (box.style["font_size"] / PT)
            widget.update(FT=b"/Tx", DA=font)
            if value := box.element.get("value"):
                widget["V"] = pydyf.String(value)
                pdf.catalog["AcroForm"]["NeedAppearances"] = b"true"
        pdf.add_object(widget)
        # For the tags.
        box.widget_annotation = widget
        page.setdefault("Annots", pydyf.Array()).append(widget.reference)
        pdf.catalog["AcroForm"]["Fields"].append(widget.reference)


def _start_form(pdf: Any) -> None:
    # Every viewer has Helvetica to type in.
    font = pydyf.Dictionary(_HELVETICA)
    ticked, empty = pydyf.Stream([_TICK], dict(_SQUARE)), pydyf.Stream([], dict(_SQUARE))
    for each in (font, ticked, empty):
        pdf.add_object(each)
    pdf.tick_box = b"<</N <</Yes %b /Off %b>>>>" % (ticked.reference, empty.reference)
    pdf.catalog["AcroForm"] = pydyf.Dictionary(
        {
            "Fields": pydyf.Array(),
            "DR": b"<</Font <</Helv %b>>>>" % font.reference,
            "DA": pydyf.String("/Helv 0 Tf 0 g"),
        }
    )
