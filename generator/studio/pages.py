"""A document as a page for the studio to show and print."""

from ..render.pdf.document import Document
from ..render.pdf.webpage import document_stylesheet, standalone_html
from .request import Request

# The page puts the address of each attachment in place of this and its name.
_ASSETS = "studio-asset:"


def page_of(request: Request, document: Document) -> dict[str, str]:
    for name, file in document_stylesheet(document).assets.items():
        request.attachments[_ASSETS + name] = file.read_bytes()
    return {"title": document.title, "html": standalone_html(document, _ASSETS)}
