"""Computed styles, shared by the elements of every part that a process lays out."""

from collections.abc import Iterator, Sequence
from typing import Any

from weasyprint.css import ComputedStyle, StyleFor, declaration_precedence, find_style_attributes
from weasyprint.css.validation import preprocess_declarations

from .pictures import SVG

# The attributes that WeasyPrint turns into declarations, `id` aside.
_STYLING = ("style", "lang", "width", "height")
# No rule of the browser's own stylesheet reads these.
_OURS = frozenset(("class", "id", "title", "data-entry"))
_HIDDEN = {"display": (("none",), (0, 0, (0, 0, 0)))}
_UNLAYERED = float("inf")
_MOST_STYLES = 5000

# By pseudo-element, or None for the element itself.
Styles = dict[str | None, Any]


class StyleCache:
    """The styles of one stylesheet on one size of page."""

    def __init__(self) -> None:
        self.styles: dict[Any, Styles] = {}
        self.browser_rules: dict[Any, tuple[Any, ...]] = {}
        self.page_sizes = {"box": None, "area": None}


class CachingStyleFor(StyleFor):  # type: ignore[misc]
    """Elements share their styles if their parents do and the same rules match them."""

    def __init__(
        self, html: Any, sheets: Sequence[Any], fonts: Any, targets: Any, cache: StyleCache
    ) -> None:
        if len(cache.styles) + len(cache.browser_rules) > _MOST_STYLES:
            cache.styles.clear()
            cache.browser_rules.clear()
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config = sheets, fonts
        self.initial_page_sizes = cache.page_sizes
        self._cache, self._root, self._targets = cache, html.etree_element, targets
        self._by_element: dict[Any, Styles] = {}
        self._visit(html.wrapper_element, None, None)

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        if element in self._by_element:
            return self._by_element[element].get(pseudo_type)
        return super().__call__(element, pseudo_type)

    def _visit(self, wrapper: Any, parent: Any, ancestry: int | None) -> None:
        element, cache = wrapper.etree_element, self._cache
        attributes = tuple(item for item in element.attrib.items() if item[0] not in _OURS)
        # The browser's rules look at an element's ancestors, but not at its siblings.
        lineage = ancestry, element.tag, attributes
        if lineage not in cache.browser_rules:
            cache.browser_rules[lineage] = (lineage, *self._matches(wrapper, "user agent"))
        browser = cache.browser_rules[lineage]
        ours = tuple(self._matches(wrapper, "user"))
        key = (
            id(parent),
            tuple(id(rule[-1]) for rule in browser[1:]),
            tuple((id(rule[-1]), rule[1]) for rule in ours),
            (element.tag, *(item for item in attributes if item[0] in _STYLING)),
        )
        if key not in cache.styles:
            cache.styles[key] = self._compute(element, parent, (*browser[1:], *ours))
        self._by_element[element] = styles = cache.styles[key]
        style = self._computed_styles[element, None] = styles[None]
        if anchor := element.get("id"):
            # An anchor is part of a style, but is not inherited, so children can do without it.
            own = style.copy()
            own["anchor"], own.anonymous_style, own.text_key = anchor, style.anonymous_style, None
            self._by_element[element] = styles | {None: own}
            self._targets.collect_anchor(anchor)
        if element.tag == SVG + "svg":
            # A picture is drawn from its own attributes, so its parts need no boxes.
            hidden = {None: ComputedStyle(style, _HIDDEN, None, style.root_style, None, None, None)}
            self._by_element.update(dict.fromkeys(element, hidden))
            return
        for child in wrapper.iter_children():
            self._visit(child, style, id(browser))

    def _matches(self, wrapper: Any, wanted: str) -> Iterator[tuple[Any, ...]]:
        for sheet, origin, _ in self._sheets:
            if origin == wanted:
                for specificity, _, pseudo_type, rule in sheet.matcher.match(wrapper):
                    layer = _UNLAYERED if rule[1] is None else sheet.layers.index(rule[1])
                    yield origin, specificity, layer, pseudo_type, rule

    def _compute(self, element: Any, parent: Any, rules: Sequence[tuple[Any, ...]]) -> Styles:
        """https://www.w3.org/TR/css-cascade-5/#cascade-sort"""
        styling = {name: value for name, value in element.items() if name in _STYLING}
        alone = element.makeelement(element.tag, styling)
        inline = [
            ("author", specificity, _UNLAYERED, None, (preprocess_declarations(None, tokens), None))
            for specificity, _, tokens, _ in find_style_attributes(alone)
        ]
        cascaded: dict[str | None, dict[str, Any]] = {None: {}}
        for origin, specificity, layer, pseudo_type, (declarations, _) in (*inline, *rules):
            winners = cascaded.setdefault(pseudo_type, {})
            for name, values, importance in declarations:
                weight = declaration_precedence(origin, importance), layer, specificity
                if name not in winners or winners[name][1] <= weight:
                    winners[name] = values, weight

        styles: Styles = {}
        for pseudo_type, winners in cascaded.items():
            self._cascaded_styles[element, pseudo_type] = winners
            self._computed_styles["parent", None] = styles.get(None, parent)
            is_root = parent is None and pseudo_type is None
            self.set_computed_styles(
                element, None if is_root else "parent", self._root, pseudo_type
            )
            style = styles[pseudo_type] = super().__call__(element, pseudo_type)
            # For the text cache. WeasyPrint changes only copies, which lack the attribute.
            style.text_key = style.anonymous_style.text_key = None
        self._cascaded_styles.clear()
        return styles
