"""Laying out one HTML fragment as pages, with WeasyPrint."""

import mimetypes
import re
import weakref
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache, partial
from html import escape
from io import BytesIO
from shutil import rmtree
from typing import Any
from urllib.request import DataHandler, Request

from fontTools.ttLib import TTFont
from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Page
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE, UA_FORM_STYLESHEET, UA_STYLESHEET
from weasyprint.images import get_image_from_uri
from weasyprint.layout import LayoutContext, layout_document
from weasyprint.text.ffi import ffi, fontconfig
from weasyprint.text.fonts import FontConfiguration, get_hb_object_data
from weasyprint.urls import URLFetcherResponse

from ..paper import PageSize
from ..proof.laid_out import FontFaults
from ..stylesheet import Stylesheet
from .finish import finish
from .flow import Flow
from .page_references import FollowingTargetCollector
from .pictures import mark_labels
from .shared_blocks import BlockPicture
from .style_cache import CachingStyleFor, StyleCache

_ASSETS_URL = "asset:///"
_EMOJI_FAMILY = re.compile(b"(?i)emoji|joypixels")


class AssetFetcher:
    """Gives data: URIs and the stylesheet's own files. It has no means to reach anything else."""

    _fail_on_errors = False

    def __init__(self, stylesheet: Stylesheet) -> None:
        self.files = {
            _ASSETS_URL + name: path.read_bytes() for name, path in stylesheet.assets.items()
        }

    def __call__(self, url: str) -> Any:
        if url.lower().startswith("data:"):
            data = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, data.read(), data.headers)
        if url not in self.files:
            raise ValueError("only a stylesheet can load a file")
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        return URLFetcherResponse(url, self.files[url], {"Content-Type": kind})


class Typesetter:
    """Holds a stylesheet and its fonts, parsed once for everything that a process lays out."""

    def __init__(self, stylesheet: Stylesheet) -> None:
        self.fetcher = AssetFetcher(stylesheet)
        self.fonts = FontConfiguration()
        _hide_system_emoji(self.fonts)
        self._counters = UA_COUNTER_STYLE.copy()
        self._sizes: dict[PageSize, tuple[Any, StyleCache]] = {}
        self._css = CSS(
            string=stylesheet.css(_ASSETS_URL),
            url_fetcher=self.fetcher,
            font_config=self.fonts,
            counter_style=self._counters,
        )
        if self.fonts._folder:
            # WeasyPrint leaves its copies of the fonts behind if they are still in use at exit.
            weakref.finalize(self.fonts, rmtree, self.fonts._folder, ignore_errors=True)

    def drop_full_caches(self) -> None:
        """Only between jobs, as a job's shared blocks are recognised by their cached styles."""
        self._sizes = {size: kept for size, kept in self._sizes.items() if not kept[1].is_full}

    def font_faults(self, drawn_with: Iterable[Any]) -> FontFaults:
        found = FontFaults(set(), {})
        for font in drawn_with:
            found.missing.update(map(chr, font.missing))
            if get_hb_object_data(font.hb_face) not in self._font_files:
                drawn = "".join("".join(font.to_unicode.values()).split())
                if unknown := {each for each in drawn if ord(each) not in self._code_points}:
                    found.missing.update(unknown)
                else:
                    found.system_fonts[font.name.removeprefix(b"/")] = font.family
        return found

    @cached_property
    def _font_files(self) -> list[bytes]:
        """Those of the @font-face rules."""
        folder = self.fonts._folder
        return [path.read_bytes() for path in folder.iterdir()] if folder else []

    @cached_property
    def _code_points(self) -> set[int]:
        fonts = (TTFont(BytesIO(file), fontNumber=0) for file in self._font_files)
        return {point for font in fonts for point in font.getBestCmap() or ()}

    def layout_of(
        self,
        body: str,
        size: PageSize,
        language: str,
        *,
        is_card: bool = False,
        pictures: Mapping[str, BlockPicture] | None = None,
    ) -> Callable[[str], Flow]:
        """Parses once, to lay out with any classes on <body>. `pictures` are by their addresses."""
        source = f'<!DOCTYPE html><html lang="{escape(language)}"><body>{body}'
        html = HTML(string=source, url_fetcher=self.fetcher)
        mark_labels(root := html.etree_element)

        def page_boxes(targets: Any) -> tuple[list[Any], Any]:
            # These are the steps of HTML.render, which does not keep the styles for the proof.
            context = self._context(html, size, dict(pictures or {}), targets)
            boxes = build_formatting_structure(
                root,
                context.style_for,
                context.get_image_from_uri,
                html.base_url,
                targets,
                self._counters,
                context.footnotes,
            )
            return list(layout_document(html, boxes, context)), context

        def lay_out(classes: str) -> Flow:
            root.find("body").set("class", classes)
            # The old wrapper has noted the old class.
            html.wrapper_element = html.wrapper_element.from_html_root(root)
            pages, context = page_boxes(targets := FollowingTargetCollector(fills_in=True))
            if not targets.fill_in(pages):
                pages, context = page_boxes(FollowingTargetCollector(fills_in=False))
            finish(pages, context)
            return Flow(list(map(Page, pages)), root, context.style_for, is_card)

        return lay_out

    def _context(self, html: Any, size: PageSize, images: dict[str, Any], targets: Any) -> Any:
        if size not in self._sizes:
            # WeasyPrint would move the root's overflow to the page by changing a shared style.
            rules = f"@page {{ size: {size.css} }} html, body {{ overflow: visible !important }}"
            self._sizes[size] = CSS(string=rules, url_fetcher=self.fetcher), StyleCache()
        page, styles = self._sizes[size]
        sheets = [(sheet, "user agent", None) for sheet in (UA_STYLESHEET, UA_FORM_STYLESHEET)]
        sheets += [(sheet, "user", None) for sheet in (self._css, page)]
        style_for = CachingStyleFor(html, sheets, self.fonts, targets, styles)
        get_image = partial(
            get_image_from_uri, cache=images, url_fetcher=self.fetcher, options=DEFAULT_OPTIONS
        )
        return LayoutContext(style_for, get_image, self.fonts, self._counters, targets)


def _hide_system_emoji(fonts: Any) -> None:
    """Pango takes the computer's own emoji font before any that a stylesheet names."""
    installed = fontconfig.FcConfigGetFonts(fonts._config, fontconfig.FcSetSystem)
    family, kept = ffi.new("FcChar8 **"), 0
    for at in range(installed.nfont if installed else 0):
        found = fontconfig.FcPatternGetString(installed.fonts[at], b"family", 0, family)
        if found != fontconfig.FcResultMatch or not _EMOJI_FAMILY.search(ffi.string(family[0])):
            installed.fonts[kept], kept = installed.fonts[at], kept + 1
    if installed:
        installed.nfont = kept


@lru_cache(maxsize=8)
def typesetter_for(stylesheet: Stylesheet) -> Typesetter:
    return Typesetter(stylesheet)
