"""The text of a finished PDF, as a viewer finds it."""

import ctypes
from collections.abc import Iterator
from math import hypot
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from ..paper import PT, Rectangle

# Letters may lean this far, in points, over the edge of what clips them.
_CLIP_SLACK = 1.0


class GlyphRun(NamedTuple):
    """A run of glyphs in one font."""

    area: Rectangle
    points: float
    font: bytes
    clipped: bool


class PrintedSide(NamedTuple):
    text: str
    runs: list[GlyphRun]


def read_sides(pdf: bytes) -> Iterator[PrintedSide]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            # From the PDF's points, counted upwards, to the layout's pixels, counted downwards.
            to_layout = pypdfium2.PdfMatrix(PT, 0, 0, -PT, 0, page.get_height() * PT)
            count = raw.FPDFPage_CountObjects(page)
            objects = [raw.FPDFPage_GetObject(page.raw, index) for index in range(count)]
            side = PrintedSide(
                page.get_textpage().get_text_range(), list(_glyph_runs(objects, to_layout))
            )
            page.close()
            yield side


def _glyph_runs(objects: list[Any], outer: Any) -> Iterator[GlyphRun]:
    # pypdfium2's own classes cost more for each object than laying the text out did.
    left, bottom, right, top, size = (ctypes.c_float() for _ in range(5))
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    a, b, c, d, e, f = outer.get()
    for each in objects:
        kind = raw.FPDFPageObj_GetType(each)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(each, matrix)
            count = raw.FPDFFormObj_CountObjects(each)
            inside = [raw.FPDFFormObj_GetObject(each, index) for index in range(count)]
            yield from _glyph_runs(inside, pypdfium2.PdfMatrix.from_raw(matrix).multiply(outer))
        elif kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_GetBounds(each, left, bottom, right, top)
            x0, y0, x1, y1 = bounds = left.value, bottom.value, right.value, top.value
            if x0 == x1 or y0 == y1:
                continue
            raw.FPDFPageObj_GetMatrix(each, matrix)
            raw.FPDFTextObj_GetFontSize(each, size)
            raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(each), name, len(name))
            scale = hypot(matrix.c * a + matrix.d * c, matrix.c * b + matrix.d * d) / PT
            x0, x1 = sorted((x0 * a + y0 * c + e, x1 * a + y1 * c + e))
            y0, y1 = sorted((bounds[0] * b + y0 * d + f, bounds[2] * b + y1 * d + f))
            yield GlyphRun((x0, y0, x1, y1), size.value * scale, name.value, _clipped(each, bounds))


def _clipped(text: Any, bounds: Rectangle) -> bool:
    clip = raw.FPDFPageObj_GetClipPath(text)
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        x, y, xs, ys = ctypes.c_float(), ctypes.c_float(), [], []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            xs.append(x.value)
            ys.append(y.value)
        left, bottom, right, top = bounds
        if (
            xs
            and max(min(xs) - left, min(ys) - bottom, right - max(xs), top - max(ys)) > _CLIP_SLACK
        ):
            return True
    return False
