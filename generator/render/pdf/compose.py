"""Parts and decks as imposed sides, each distinct part and face laid out once."""

from copy import copy
from dataclasses import replace
from typing import Any

from . import imposition
from .document import Deck, Part
from .imposition import Side, Slot
from .job import Settings
from .paper import PageSize, face_size, page_size
from .weasy.layout import Flow, typesetter_for

# The share of a part's length that closer spacing can save.
_MOST_TO_TAKE_UP = 0.08


class Composer:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.typesetter = typesetter_for(settings.stylesheet)
        # Everything that the sides show.
        self.flows: list[Flow] = []
        self._parts: dict[Part, tuple[Flow, str]] = {}
        self._faces: dict[tuple[str, str], Flow] = {}

    def compose(self, item: Part | Deck) -> tuple[list[Side[Any]], str]:
        """The item's sides, and the classes that it took to fit them."""
        return self._deck(item) if isinstance(item, Deck) else self._part(item)

    def _part(self, part: Part) -> tuple[list[Side[Any]], str]:
        if part not in self._parts:
            self._parts[part] = self._fitted(part)
        flow, tighter = self._parts[part]
        # Each use shares the layout, but has links and bookmarks of its own.
        pages = [copy(page) for page in flow.pages]
        self.flows.append(replace(flow, pages=pages))
        return [Side(PageSize(page.width, page.height), (Slot(page),)) for page in pages], tighter

    def _fitted(self, part: Part) -> tuple[Flow, str]:
        settings, tried = self.settings, []
        size = page_size(settings.paper, booklet=settings.booklet)
        steps = ("", *part.tighter)
        classes = [f"booklet {step}" for step in steps] if settings.booklet else steps
        flows = self.typesetter.layouts(part.body, size, settings.language, classes, is_card=False)
        for flow, tighter in zip(flows, steps, strict=True):
            tried.append((flow, tighter))
            spill = flow.last_page_fill / len(flow.pages)
            if len(flow.pages) == 1 or (not part.one_side and spill > _MOST_TO_TAKE_UP):
                break
        return min(tried, key=lambda each: len(each[0].pages))

    def _deck(self, deck: Deck) -> tuple[list[Side[Any]], str]:
        # The longest is the likeliest to run over, which spares trying the others.
        bodies = dict.fromkeys(body for card in deck.cards for body in (card.front, card.back))
        faces = sorted(filter(str.strip, bodies), key=len, reverse=True)
        for tighter in ("", *deck.tighter):
            if all(len(self._face(body, deck, tighter).pages) == 1 for body in faces):
                break
        flows = {body: self._face(body, deck, tighter) for body in faces}
        self.flows += [flow for flow in flows.values() if flow not in self.flows]
        cards = []
        for card in deck.cards:
            pages = (flows[body].pages if body in flows else [] for body in (card.front, card.back))
            cards += imposition.pair_faces(*pages)
        paper, duplex = self.settings.paper, self.settings.duplex
        return imposition.impose_cards(cards, deck.layout, paper, duplex=duplex), tighter

    def _face(self, body: str, deck: Deck, tighter: str) -> Flow:
        classes = f"card-{deck.layout.size} {tighter}"
        if (body, classes) not in self._faces:
            size, language = face_size(self.settings.paper, deck.layout), self.settings.language
            (flow,) = self.typesetter.layouts(body, size, language, [classes], is_card=True)
            self._faces[body, classes] = flow
        return self._faces[body, classes]
