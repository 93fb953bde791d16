"""Computed styles, shared by the elements of every part that a process lays out."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from weasyprint.css import (
    ComputedStyle,
    InitialStyle,
    StyleFor,
    declaration_precedence,
    find_style_attributes,
)
from weasyprint.css.validation import preprocess_declarations

from .pictures import SVG

# The attributes that WeasyPrint turns into declarations, `id` aside.
_STYLING = ("style", "lang", "width", "height")
# No rule of the browser's own stylesheet reads these.
_OURS = frozenset(("class", "id", "title", "data-entry"))
_HIDDEN = {"display": (("none",), (0, 0, (0, 0, 0)))}
_UNLAYERED = float("inf")
_MOST_STYLES = 5000


class Styles(NamedTuple):
    """Both are by pseudo-element, or None for the element itself."""

    cascaded: dict[str | None, dict[str, Any]]
    # Every element has rules for several pseudo-elements, so each is computed only if asked for.
    computed: dict[str | None, Any]


class StyleCache:
    """The styles of one stylesheet on one size of page."""

    def __init__(self) -> None:
        self.styles: dict[Any, Styles] = {}
        self.browser_rules: dict[Any, tuple[Any, ...]] = {}
        self.page_styles: dict[Any, Any] = {}
        self.page_sizes = {"box": None, "area": None}

    @property
    def is_full(self) -> bool:
        return len(self.styles) + len(self.browser_rules) + len(self.page_styles) > _MOST_STYLES


class CachingStyleFor(StyleFor):  # type: ignore[misc]
    """Elements share their styles if their parents do and the same rules match them."""

    def __init__(
        self, html: Any, sheets: Sequence[Any], fonts: Any, targets: Any, cache: StyleCache
    ) -> None:
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config = sheets, fonts
        self.initial_page_sizes = cache.page_sizes
        self._cache, self._root, self._targets = cache, html.etree_element, targets
        self._by_element: dict[Any, Styles] = {}
        self._with_anchors: dict[Any, Any] = {}
        self._visit(html.wrapper_element, None, None)

    def __call__(self, element: Any, pseudo_type: str | None = None) -> Any:
        if element not in self._by_element:
            # A page.
            style = super().__call__(element, pseudo_type)
            key = id(self(self._root)), element, pseudo_type
            return self._cache.page_styles.setdefault(key, style)
        if pseudo_type is None and element in self._with_anchors:
            return self._with_anchors[element]
        cascaded, computed = self._by_element[element]
        if pseudo_type not in computed and pseudo_type in cascaded:
            computed[pseudo_type] = self._compute(element, pseudo_type, computed[None])
        return computed.get(pseudo_type)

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
            cache.styles[key] = Styles(_cascade(element, (*browser[1:], *ours)), {})
        self._by_element[element] = _, computed = cache.styles[key]
        if None not in computed:
            computed[None] = self._compute(element, None, parent)
        style = self._computed_styles[element, None] = computed[None]
        if anchor := element.get("id"):
            # An anchor is part of a style, but is not inherited, so children can do without it.
            own = style.copy()
            own["anchor"], own.anonymous_style, own.text_key = anchor, style.anonymous_style, None
            self._with_anchors[element] = own
            self._targets.collect_anchor(anchor)
        if element.tag == SVG + "svg":
            # A picture is drawn from its own attributes, so its parts need no boxes.
            hidden = ComputedStyle(style, _HIDDEN, None, style.root_style, None, None, None)
            self._by_element.update(dict.fromkeys(element, Styles({}, {None: hidden})))
            return
        for child in wrapper.iter_children():
            self._visit(child, style, id(browser))

    def _matches(self, wrapper: Any, wanted: str) -> Iterator[tuple[Any, ...]]:
        for sheet, origin, _ in self._sheets:
            if origin == wanted:
                for specificity, _, pseudo_type, rule in sheet.matcher.match(wrapper):
                    layer = _UNLAYERED if rule[1] is None else sheet.layers.index(rule[1])
                    yield origin, specificity, layer, pseudo_type, rule

    def _compute(self, element: Any, pseudo_type: str | None, parent: Any) -> Any:
        cascaded = self._by_element[element].cascaded[pseudo_type]
        root = InitialStyle(self.font_config) if parent is None else self(self._root)
        self._computed_styles[element, pseudo_type] = ComputedStyle(
            parent, cascaded, pseudo_type, root, None, self.font_config, self.initial_page_sizes
        )
        # This takes the padding and the margins from those parts of a table that have none.
        style = super().__call__(element, pseudo_type)
        # For the text cache. WeasyPrint changes only copies, which lack the attribute.
        style.text_key = style.anonymous_style.text_key = None
        return style


def _cascade(element: Any, rules: Sequence[tuple[Any, ...]]) -> dict[str | None, dict[str, Any]]:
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
    return cascaded
