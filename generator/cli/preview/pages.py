"""What each address of the preview holds. A page is made when it is asked for, and never before."""

import mimetypes
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from threading import Condition, Lock
from time import time_ns
from urllib.parse import quote

from ...folders import TEMPLATES
from ...load.labels import default_labels
from ...model.findings import Finding, InputError, Place, has_errors
from ...render.files import OutputError
from ...render.handouts import HANDOUTS
from ...render.jinja import render
from ..report import show_findings, shown_path
from .output import PreviewMaker
from .sources import Source, Sources
from .watcher import Watcher

_HANDOUT = re.compile(
    rf"(?:handouts|site(?=.*pdf$))/([^/]+)/({'|'.join(HANDOUTS)}|referee)\.(html|pdf)"
)
# Python's own table: the system's can be wrong about scripts.
_KINDS = mimetypes.MimeTypes().types_map[True]
_OWN_FILES = ("preview/reload.js", "preview/bar.css")


@dataclass(frozen=True)
class Response:
    body: bytes
    kind: str = "text/html"
    status: HTTPStatus = HTTPStatus.OK
    location: str = ""
    # Its name changes whenever it does.
    lasts: bool = False


class Preview:
    def __init__(self, names: Sequence[str], output: PreviewMaker) -> None:
        """Raises InputError if a name leads to no scenario."""
        self._output, self._making, self._changed = output, Lock(), Condition()
        self._version = str(time_ns())
        self._last_good: dict[str, bytes] = {}
        self._watcher = Watcher(self._saved, output.own_files)
        self._sources = Sources(names, self._watcher.add, show_findings)
        with self._making:
            self._sources.find()
            ours = [path for path in TEMPLATES.rglob("*") if path.is_dir()]
            self._watcher.add([*ours, *(file.parent for file in output.own_files)])
            for key in self._sources.by_id:
                self._sources.current(key)

    def close(self) -> None:
        self._watcher.close()

    def version_after(self, seen: str, seconds: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self._version != seen, seconds)
            return self._version

    def respond(self, path: str) -> Response:
        """No address is ever joined to a folder: each is looked up among what was made."""
        if path in _OWN_FILES:
            return Response((TEMPLATES / path).read_bytes(), _kind(path))
        if asset := self._output.assets.get(path):
            return Response(asset, _kind(path), lasts=True)
        if asset := self._output.site_assets.get(path):
            return Response(asset, _kind(path))
        with self._making:
            ids = list(self._sources.by_id)
            if (handout := _HANDOUT.fullmatch(path)) and handout[1] in ids:
                return self._handout(path, *handout.groups())
            if path.startswith("site/"):
                return self._site(f"{path}index.html" if path.endswith("/") else path)
            if not path and len(ids) == 1:
                address = quote(f"/handouts/{ids[0]}/rules.html")
                return Response(b"", status=HTTPStatus.FOUND, location=address)
            if not path:
                sources = list(map(self._sources.current, ids))
                return self._page(path, sources, lambda: self._index(sources))
            return self._missing()

    def _saved(self, files: Collection[Path]) -> None:
        with self._making, self._changed:
            self._sources.outdate(files)
            self._output.outdate()
            default_labels.cache_clear()
            self._version = str(time_ns())
            self._changed.notify_all()

    def _handout(self, path: str, key: str, name: str, suffix: str) -> Response:
        source = self._sources.current(key)

        def make() -> bytes | None:
            if source.good is None or (name == "referee" and not source.good.referee):
                return None
            if suffix == "pdf":
                return self._output.pdf(source.good, name)
            return self._output.html(source.good, name, self._watcher.add)

        return self._page(path, [source], make, key, name)

    def _site(self, path: str) -> Response:
        name = path.removeprefix("site/")
        key = name.partition("/")[0]
        ids = [key] if key in self._sources.by_id else list(self._sources.by_id)
        sources = list(map(self._sources.current, ids))
        good = [source.good for source in sources if source.good]
        return self._page(path, sources, lambda: self._output.site_file(good, name), key)

    def _page(
        self,
        path: str,
        sources: Sequence[Source],
        make: Callable[[], bytes | None],
        key: str = "",
        handout: str = "",
    ) -> Response:
        findings = [*self._sources.clashes, *(one for each in sources for one in each.findings)]
        faults: Sequence[Finding] = ()
        try:
            if made := make():
                self._last_good[path] = made
            elif all(source.good for source in sources):
                return self._missing()
        except InputError as error:
            faults = error.findings
        except (OSError, OutputError) as error:
            faults = [Finding(Place(sources[0].file), "file", str(error))]
        show_findings(faults)
        self._watcher.add(fault.place.file.parent for fault in faults)
        content = self._last_good.get(path)
        if _kind(path) != "text/html":
            # A PDF has nowhere to show a fault, so it gives way to a page that does.
            if content and not faults:
                return Response(content, _kind(path))
            content = None
        return Response(self._framed(content, [*findings, *faults], key, handout))

    def _framed(
        self, page: bytes | None, findings: Sequence[Finding], key: str = "", handout: str = ""
    ) -> bytes:
        source = self._sources.by_id.get(key)
        bar = render(
            "preview/bar.html.j2",
            version=self._version,
            scenario=key if source else "",
            has_referee=bool(source and source.good and source.good.referee),
            is_alone=len(self._sources.by_id) == 1,
            handout=handout,
            findings=[(shown_path(one.place.file), one) for one in sorted(set(findings))],
            has_errors=has_errors(findings),
            has_page=page is not None,
        )
        html = (page or self._index([])).decode()
        return re.sub(r"</head>\s*<body[^>]*>", lambda tag: tag[0] + bar, html, count=1).encode()

    def _index(self, sources: Sequence[Source], *, is_missing: bool = False) -> bytes:
        return render("preview/index.html.j2", sources=sources, is_missing=is_missing).encode()

    def _missing(self) -> Response:
        """A page like any other, so that it reloads if a save brings the address back."""
        page = self._index(list(self._sources.by_id.values()), is_missing=True)
        return Response(self._framed(page, []), status=HTTPStatus.NOT_FOUND)


def _kind(path: str) -> str:
    return _KINDS.get(Path(path).suffix.lower() or ".html", "application/octet-stream")
