"""Reads a PDF back."""

import pypdfium2


def pages(pdf):
    """Each page's text, with its white space folded."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]


def text(pdf):
    return " ".join(pages(pdf))
