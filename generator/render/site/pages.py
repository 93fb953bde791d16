"""The whole site as paths and bytes. It holds the scenarios, and perhaps a campaign's results."""

import json
import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mode

from ...folders import TEMPLATES
from ...load.labels import TRANSLATIONS, Labels
from ...model.findings import Finding, InputError, Place
from ...model.game import Game
from ...model.loaded import LoadedScenario
from ...play.campaign.season import Season
from ...play.known import known_values
from ..edition import Edition
from ..jinja import render
from ..maps.draw import draw_maps
from ..maps.sizes import board_sizes
from ..views.heading import dotted
from ..views.rule_sheet import RuleSheet
from .club import ClubPages
from .compile import compile_scenario
from .fonts import FACES, font_files
from .index import index_context
from .look import look_files
from .maps import MAP_ROOM, map_data
from .offline import APP_MANIFEST, EDITION, WORKER, app_manifest, offline_files, stamped, versioned
from .pictures import picture_files
from .rules_page import rules_page
from .search import searchable_passages

_SOURCE = TEMPLATES / "site"
_ROOT_FILES = ("index.html", "search.js", WORKER, EDITION, APP_MANIFEST)
_STEMMER = "assets/scripts/stemmer-"
_APP_STYLES = ("app", "boxes", "rolls", "steps", "map", "figures")
# The pages that their scripts fill in.
_APP_PAGES = ("setup", "play")


def site_files(
    scenarios: Sequence[LoadedScenario],
    *,
    as_written: bool = False,
    url: str | None = None,
    handouts: Mapping[str, Mapping[str, bytes]] | None = None,
    offline: bool = True,
    setup_maps: bool = True,
    season: Season | None = None,
    font_packing: str = "woff2",
) -> dict[str, bytes]:
    """`handouts` are each scenario's PDFs by name. Without `offline`, no browser keeps a copy.

    The setup page's maps take the longest to make, and the rules and the index do not need them.
    Where there is no Brotli, as in a browser, fonts can be packed as "woff".
    """
    for loaded in scenarios:
        if loaded.id.casefold() in _ROOT_FILES or loaded.id.startswith("."):
            message = f"The site cannot have a scenario called '{loaded.id}'."
            raise InputError(Finding(Place(loaded.files[0]), "file", message, "Rename the file."))
    editions = [Edition(loaded, known_values(loaded, None), as_written) for loaded in scenarios]
    sheets = [rules_page(edition) for edition in editions]
    site = _Site(url, offline, _static_files({one.game.base_language for one in scenarios}))
    for edition in editions:
        site.add_look(edition.loaded)
        site.add_data(edition, (handouts or {}).get(edition.loaded.id, {}))
        if setup_maps and (maps := map_data(edition)):
            site.files[f"{edition.loaded.id}/maps.js"] = _script("MAPS", maps)
    passages = [
        (edition.loaded.id, list(searchable_passages(sheet, edition.labels)))
        for edition, sheet in zip(editions, sheets, strict=True)
    ]
    site.files["search.js"] = _script("SEARCH_INDEX", passages)
    game = _shared_game([loaded.game for loaded in scenarios])
    club = ClubPages(season, Labels(game), as_written=as_written) if season else None
    site.add_fonts(club.text if club else "", font_packing)
    for edition, sheet in zip(editions, sheets, strict=True):
        site.add_scenario_pages(edition, sheet)
    index = index_context(editions, sheets, game)
    if club:
        index |= {"title": club.title, "description": Labels(game)("club_intro")}
        index["styles"] = ["index", "club"]
        for path, own in club.pages():
            context = index | own | {"title": dotted(str(own["heading"]), club.title)}
            site.add_page(path, "club", game, club=club, **context)
    site.add_page("index.html", "index", game, club=club, **index)
    if offline:
        site.files[APP_MANIFEST] = app_manifest(str(index["title"]), _Linker("", site.files))
        site.files |= offline_files(site.files, Labels(game)("site_offline"))
    # Without these, GitHub Pages leaves out folders that start with an underscore, and Git for
    # Windows changes the line ends, so that no file has its digest.
    return site.files | {".nojekyll": b"", ".gitattributes": b"* -text\n"}


def _shared_game(games: Sequence[Game]) -> Game:
    """In the commonest language. With several games, the index has no one game's words to use."""
    language = mode(game.language for game in games)
    first, *others = (game.model_copy(update={"language": "", "labels": {}}) for game in games)
    if any(other != first for other in others):
        return Game(language=language)
    return next(game for game in games if game.language == language)


def font_assets(text: str, packing: str = "woff2") -> dict[str, bytes]:
    """The fonts that the text needs, and their stylesheet."""
    fonts = font_files(text, packing)
    files = {f"assets/fonts/{name}": content for name, content in fonts.items()}
    faces = [face for face in FACES if f"{face[0]}.{packing}" in fonts]
    link = _Linker("assets/styles", files)
    css = render("site/fonts.css.j2", faces=faces, packing=packing, link=link)
    return files | {"assets/styles/fonts.css": css.encode()}


def _static_files(languages: set[str]) -> dict[str, bytes]:
    paths = {f"assets/scripts/{file.name}": file for file in _SOURCE.glob("bundles/*.js")}
    for unused in set(TRANSLATIONS) - languages:
        del paths[f"{_STEMMER}{unused}.js"]
    paths |= {f"assets/styles/{file.name}": file for file in _SOURCE.glob("styles/*.css")}
    paths |= {f"assets/{file.name}": file for file in _SOURCE.glob("icon*")}
    paths["assets/scripts/licences.txt"] = _SOURCE / "licences.txt"
    return {path: paths[path].read_bytes() for path in sorted(paths)}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _script(name: str, data: object) -> bytes:
    """Data goes in a script because a page opened from a folder may not fetch a file."""
    return f"const {name} = {_json(data)};\n".encode()


def data_script(loaded: LoadedScenario, *, as_written: bool) -> bytes:
    # As text to parse: in an object literal, an author's key __proto__ would not be a key.
    compiled = _json(compile_scenario(loaded, as_written=as_written))
    quoted = compiled.replace("\\", "\\\\").replace("'", "\\'")
    return f"const SCENARIO_JSON = '{quoted}';\n".encode()


@dataclass
class _Site:
    url: str | None
    offline: bool
    files: dict[str, bytes] = field(default_factory=dict)
    # The path of each game's own stylesheet, by its source.
    looks: dict[Path | None, str] = field(default_factory=dict)

    def add_look(self, loaded: LoadedScenario) -> None:
        if (source := loaded.game.style.site) and source not in self.looks:
            self.looks[source], files = look_files(source, loaded.game_places.at(()).file.parent)
            self.files |= files

    def add_data(self, edition: Edition, pdfs: Mapping[str, bytes]) -> None:
        folder = edition.loaded.id
        data = data_script(edition.loaded, as_written=edition.as_written)
        own = {"data.js": data, **picture_files(edition.scenario, data)}
        own |= {f"{name}.pdf": content for name, content in pdfs.items()}
        self.files |= {f"{folder}/{path}": content for path, content in own.items()}

    def add_fonts(self, other_text: str, packing: str) -> None:
        texts = (content.decode() for path, content in self.files.items() if path.endswith(".js"))
        self.files |= font_assets("".join([*texts, other_text]), packing)

    def add_scenario_pages(self, edition: Edition, sheet: RuleSheet) -> None:
        folder, labels, heading = edition.loaded.id, edition.labels, sheet.heading
        shared = {
            "description": heading.tagline or sheet.win.striptags() or heading.title,
            "credits": [dotted(heading.title, heading.byline), edition.game.notice],
        }
        pdfs = [p for p in self.files if posixpath.dirname(p) == folder and p.endswith(".pdf")]
        self.add_page(
            f"{folder}/index.html",
            "rules",
            edition.game,
            **shared,
            title=heading.title,
            styles=["map", "figures", "rules"],
            kicker=dotted(edition.game.title, labels("as_written") if edition.as_written else ""),
            sheet=sheet,
            maps=draw_maps(edition, rooms=[MAP_ROOM], in_colour=True),
            sizes=board_sizes(edition),
            handouts=[posixpath.basename(path).removesuffix(".pdf") for path in pdfs],
        )
        for page in _APP_PAGES:
            self.add_page(
                f"{folder}/{page}.html",
                page,
                edition.game,
                **shared,
                title=dotted(heading.title, labels(f"site_page_{page}")),
                styles=[*_APP_STYLES, *(["play", "tally", "score"] if page == "play" else [])],
                data=f"{folder}/data.js",
                name=heading.title,
                maps=f"{folder}/maps.js" if f"{folder}/maps.js" in self.files else "",
            )

    def add_page(self, path: str, page: str, game: Game, /, **context: object) -> None:
        folder = posixpath.dirname(path)
        html = render(
            f"site/{'app' if page in _APP_PAGES else page}.html.j2",
            page=page,
            folder=folder,
            t=Labels(game),
            language=game.language,
            stemmers=[one for one in self.files if one.startswith(_STEMMER)],
            look=self.looks.get(game.style.site),
            link=_Linker(folder, self.files),
            worker=WORKER if self.offline else "",
            app_manifest=APP_MANIFEST if self.offline else "",
            address=self.url + versioned(path, self.files) if self.url else "",
            **context,
        )
        self.files[path] = stamped(html)


@dataclass(frozen=True)
class _Linker:
    """Gives addresses relative to a folder, so that the site works wherever it is put."""

    folder: str
    files: Mapping[str, bytes]

    def __call__(self, path: str) -> str:
        depth = len(self.folder.split("/")) if self.folder else 0
        return "../" * depth + versioned(path, self.files)
