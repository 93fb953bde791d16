"""Makes one handout, or one part of the site, with the options that `serve` was given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...model.loaded import LoadedScenario
from ...render.files import OutputError
from ...render.handouts import HANDOUTS, handout_documents
from ...render.pdf.document import Document
from ...render.pdf.publish import publish
from ...render.pdf.webpage import document_stylesheet, standalone_html
from ...render.print_options import PrintOptions
from ...render.site.pages import site_files


@dataclass
class PreviewMaker:
    # Where a PDF is made when one is asked for.
    workshop: Path
    options: PrintOptions
    players: int | None = None
    battlefield: str | None = None
    seed: str | None = None
    # What the pages load, by address.
    assets: dict[str, bytes] = field(default_factory=dict)
    site_assets: dict[str, bytes] = field(default_factory=dict)
    _sites: dict[tuple[tuple[str, ...], bool], dict[str, bytes]] = field(default_factory=dict)

    @property
    def own_files(self) -> list[Path]:
        """The author's stylesheet and templates."""
        named = (self.options.stylesheet, *(file for _, file in self.options.templates))
        return [file for file in named if file]

    def outdate(self) -> None:
        self._sites.clear()

    def html(
        self, loaded: LoadedScenario, name: str, watch: Callable[[Iterable[Path]], None]
    ) -> bytes:
        document = self._document(loaded, name)
        stylesheet = document_stylesheet(document)
        watch(file.parent for file in (*stylesheet.sources, *stylesheet.assets.values()))
        for asset, file in stylesheet.assets.items():
            if f"assets/{asset}" not in self.assets:
                self.assets[f"assets/{asset}"] = file.read_bytes()
        return standalone_html(document, "/assets/").encode()

    def pdf(self, loaded: LoadedScenario, name: str) -> bytes:
        document = replace(self._document(loaded, name), with_html=False)
        published = publish([document], self.workshop, lambda _done, _total: None)
        if published.pango_missing:
            raise OutputError("A PDF needs the Pango library; `build` says how to install it.")
        return published.pdf(document).read_bytes()

    def site_file(self, scenarios: Sequence[LoadedScenario], name: str) -> bytes | None:
        ids = tuple(loaded.id for loaded in scenarios)
        setup_maps = not name.endswith(("index.html", "search.js"))
        if ids and (ids, setup_maps) not in self._sites:
            self._sites[ids, setup_maps] = files = site_files(
                scenarios,
                as_written=self.options.as_written,
                url=self.options.url,
                # Only their links are needed until one is followed.
                handouts=dict.fromkeys(ids, dict.fromkeys(HANDOUTS, b"")),
                offline=False,
                setup_maps=setup_maps,
            )
            shared = (path for path in files if path.startswith("assets/"))
            self.site_assets |= {f"site/{path}": files[path] for path in shared}
        return self._sites.get((ids, setup_maps), {}).get(name)

    def _document(self, loaded: LoadedScenario, name: str) -> Document:
        return handout_documents(
            loaded,
            self.workshop,
            self.options,
            players=self.players,
            battlefield=self.battlefield,
            seed=self.seed,
            referee=True,
        )[name]
