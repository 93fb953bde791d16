"""Versioned addresses and the service worker, which keep a phone's copy whole and fresh."""

import json
from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from ...folders import TEMPLATES

WORKER = "offline.js"


def versioned(path: str, files: Mapping[str, bytes]) -> str:
    """A page keeps its address. What it loads gets a new one whenever it changes."""
    if path.endswith((".html", ".pdf")) or path == WORKER:
        return quote(path)
    return f"{quote(path)}?v={sha256(files[path]).hexdigest()[:8]}"


def service_worker(files: Mapping[str, bytes], offline_message: str) -> bytes:
    """A browser replaces its worker when the bytes differ, so they change with any file."""
    paths = sorted(files)
    digests = b"".join(sha256(path.encode() + files[path]).digest() for path in paths)
    loaded = (".html", ".js", ".css", ".woff2", ".svg")
    site = {
        "edition": sha256(digests).hexdigest()[:16],
        "files": [versioned(path, files) for path in paths if path.endswith(loaded)],
        "handouts": [versioned(path, files) for path in paths if path.endswith(".pdf")],
        "offline": offline_message,
    }
    code = (TEMPLATES / "site" / "worker.js").read_bytes()
    return f"const SITE = {json.dumps(site, indent=1)};\n".encode() + code
