"""Parts and decks as imposed sides, each distinct part and face laid out once."""

from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from . import imposition
from .document import Card, Deck, Part
from .imposition import SheetSide, Slot
from .job import JobSettings
from .paper import PageSize, face_size, page_size
from .weasy.flow import Flow
from .weasy.layout import typesetter_for
from .weasy.shared_blocks import SharedBlocks, offers_blocks

# The most of a part's length, as a share, that closer spacing can save.
_MOST_TO_TAKE_UP = 0.11


class Composer:
    def __init__(self, settings: JobSettings) -> None:
        self.settings = settings
        self.typesetter = typesetter_for(settings.stylesheet)
        self.typesetter.drop_full_caches()
        # Everything that the sides show.
        self.flows: list[Flow] = []
        self._parts: dict[Part, tuple[Flow, str]] = {}
        self._blocks = SharedBlocks()
        self._faces: dict[tuple[str, str], Flow] = {}

    def compose(self, item: Part | Deck) -> tuple[list[SheetSide[Any]], str]:
        """The item's sides, and the classes that it took to fit them."""
        return self._deck(item) if isinstance(item, Deck) else self._part(item)

    def _part(self, part: Part) -> tuple[list[SheetSide[Any]], str]:
        if part not in self._parts:
            # A picture of a block has no tags, and cannot be broken across pages.
            sharing = not self.settings.tagged and offers_blocks(part.body)
            self._parts[part] = self._fitted(part, sharing=sharing)
            if sharing and self._parts[part][0].pages[1:]:
                self._parts[part] = self._fitted(part)
        flow, tighter = self._parts[part]
        # Each use shares the layout, but has links and bookmarks of its own.
        pages = [copy(page) for page in flow.pages]
        self.flows.append(replace(flow, pages=pages))
        sides = [SheetSide(PageSize(page.width, page.height), (Slot(page),)) for page in pages]
        if part.is_cut_up and self.settings.duplex:
            sides = [one for side in sides for one in (side, SheetSide(side.size))][:-1]
        return sides, tighter

    def _fitted(self, part: Part, *, sharing: bool = False) -> tuple[Flow, str]:
        settings = self.settings
        size = page_size(settings.paper, booklet=settings.booklet)
        layout_of = partial(self.typesetter.layout_of, size=size, language=settings.language)
        plain = None if sharing else layout_of(part.body)

        def laid_out(step: str) -> tuple[Flow, str]:
            classes = f"booklet {step}" if settings.booklet else step
            flow = plain(classes) if plain else self._blocks.flow(part.body, layout_of, classes)
            return flow, step

        best = laid_out("")
        for step in part.tighter if part.one_side or _barely_runs_over(best[0]) else ():
            if best[0].pages[1:]:
                best = min(best, laid_out(step), key=_page_count)
        chapters = best[0].chapters() if part.tighter_chapter else {}
        if overlong := [one for one, flow in chapters.items() if _barely_runs_over(flow)]:
            for chapter in overlong:
                chapter.set("class", f"{chapter.get('class', '')} {part.tighter_chapter}")
            best = laid_out(best[1])
        if plain and best[0].level_columns():
            best = min(laid_out(best[1]), best, key=_page_count)
        return best

    def _deck(self, deck: Deck) -> tuple[list[SheetSide[Any]], str]:
        cards, tighter = [], ""
        for card in deck.cards:
            # The longer face is the likelier to run over, which spares trying the other.
            faces = sorted(filter(str.strip, (card.front, card.back)), key=len, reverse=True)
            for tighter in ("", *deck.tighter)[card.least_steps :]:
                if all(
                    len(self._face(one, card, deck, tighter).pages) * len(faces) <= 2
                    for one in faces
                ):
                    break
            flows = {body: self._face(body, card, deck, tighter) for body in faces}
            self.flows += [flow for flow in flows.values() if flow not in self.flows]
            pages = (flows[body].pages if body in flows else [] for body in (card.front, card.back))
            cards += imposition.pair_faces(*pages)
        paper, duplex = self.settings.paper, self.settings.duplex
        return imposition.impose_cards(cards, deck.layout, paper, duplex=duplex), tighter

    def _face(self, body: str, card: Card, deck: Deck, tighter: str) -> Flow:
        classes = f"card-{deck.layout.size} {tighter}"
        if (body, classes) not in self._faces:
            size, language = face_size(self.settings.paper, deck.layout), self.settings.language
            lay_out = self.typesetter.layout_of(body, size, language, is_card=card.is_reference)
            self._faces[body, classes] = lay_out(classes)
        return self._faces[body, classes]


def _barely_runs_over(flow: Flow) -> bool:
    return bool(flow.pages[1:]) and flow.last_page_fill / len(flow.pages) <= _MOST_TO_TAKE_UP


def _page_count(fitted: tuple[Flow, str]) -> int:
    return len(fitted[0].pages)
