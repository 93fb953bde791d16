"""What keeps a phone's copy whole and fresh: each file's version, and the list of an edition."""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from urllib.parse import quote

from ...folders import TEMPLATES

WORKER = "offline.js"
EDITION = "edition.json"
APP_MANIFEST = "app.webmanifest"
# A page holds its own version here, as some hosts add to pages and so change their digest.
_STAMP = '<html data-stamp="'


def version_of(path: str, content: bytes) -> str:
    if path.endswith(".html"):
        return content.decode().partition(_STAMP)[2].partition('"')[0]
    return sha256(content).hexdigest()[:8]


def stamped(html: str) -> bytes:
    version = sha256(html.encode()).hexdigest()[:8]
    return html.replace("<html", f'{_STAMP}{version}"', 1).encode()


def versioned(path: str, files: Mapping[str, bytes]) -> str:
    """A page keeps its address. What it loads gets a new one whenever it changes."""
    if path.endswith((".html", ".pdf")) or path in (WORKER, APP_MANIFEST):
        return quote(path)
    return f"{quote(path)}?v={version_of(path, files[path])}"


def app_manifest(title: str, link: Callable[[str], str]) -> bytes:
    """Lets a phone put the site on its home screen."""
    icons = [
        {"src": link(f"assets/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    manifest = {"name": title, "start_url": "./", "display": "standalone", "icons": icons}
    colours = {"theme_color": "#14303f", "background_color": "#f4efe7"}
    return json.dumps(manifest | colours, indent=1).encode()


def offline_files(files: Mapping[str, bytes], offline_message: str) -> dict[str, bytes]:
    """The service worker, and the list that it stores an edition by."""
    versions = {
        quote(path): version_of(path, files[path])
        for path in sorted(files)
        if not path.endswith(".txt")
    }
    edition = {"versions": versions, "offline": offline_message}
    return {
        WORKER: (TEMPLATES / "site" / "worker.js").read_bytes(),
        EDITION: json.dumps(edition, indent=0).encode(),
    }
