"""Form fields that are each their own, and that add no ink to the printed page."""

import re
from typing import Any

import pydyf


def finish_fields(pdf: Any, scope: str) -> None:
    form = pdf.catalog.get("AcroForm")
    if form is None:
        return
    # Every viewer has Helvetica, whereas a font of ours would have to be embedded whole.
    helvetica = pydyf.Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type1",
            "BaseFont": "/Helvetica",
            "Encoding": "/WinAnsiEncoding",
        }
    )
    unticked = pydyf.Stream([], {"Type": "/XObject", "Subtype": "/Form", "BBox": "[0 0 1 1]"})
    pdf.add_object(helvetica)
    pdf.add_object(unticked)
    form["DR"] = pydyf.Dictionary({"Font": pydyf.Dictionary({"Helv": helvetica.reference})})
    form["DA"] = pydyf.String("/Helv 0 Tf 0 g")
    fields = [pdf.objects[int(reference.split()[0])] for reference in form["Fields"]]
    # A viewer that is asked to redraw the fields does so in its own style, and then asks to save.
    if not any(field["FT"] == "/Tx" and field["V"].string for field in fields):
        del form["NeedAppearances"]
    for number, field in enumerate(fields, 1):
        # Fields of one name share one value.
        field["T"] = pydyf.String(f"{scope}field-{number}")
        if "Rect" in field:
            left, top, right, bottom = field["Rect"]
            field["Rect"] = pydyf.Array((left, bottom, right, top))
        if field["FT"] == "/Tx":
            size = re.search(rb"([\d.]+) Tf", field["DA"].string)
            field["DA"] = pydyf.String(b"/Helv %b Tf 0 g" % (size[1] if size else b"0"))
        elif "AP" in field:
            # The stylesheet has drawn the box already.
            del field["MK"]
            field["AP"]["N"]["Off"] = unticked.reference
