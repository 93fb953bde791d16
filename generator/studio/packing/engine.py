"""Packs the engine and its libraries for Pyodide, at the versions that are pinned."""

import gzip
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[3]
# These are taken from .venv, without any compiled part. Each has a version in plain Python.
_PURE = (
    *("annotated-types", "cobble", "fonttools", "icepool", "jinja2", "lark", "mammoth"),
    *("markdown", "markdown-it-py", "markupsafe", "mdurl", "pydantic", "pyyaml", "segno"),
    *("tinycss2", "tinyhtml5", "typing-extensions", "typing-inspection", "webencodings"),
)
# This one has a wheel for Pyodide's own platform, which must go with its version in package.json.
_COMPILED = "pydantic-core"
_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
_LEFT_OUT = (".so", ".pyd", ".pyc", ".c", ".pyi")


def engine_archives(workshop: Path) -> dict[str, bytes]:
    """Ours with its libraries, and Python's own library."""
    packages, library = workshop / "packages", workshop / "library"
    for name in _PURE:
        for file in distribution(name).files or ():
            if file.suffix not in _LEFT_OUT and ".." not in file.parts:
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(str(file.locate()), packages / file)
    shutil.unpack_archive(_wheel(), packages, "zip")
    ours, unused = (
        packages / "skirmishpress",
        shutil.ignore_patterns("__pycache__", "cli", "weasy", "packing"),
    )
    shutil.copytree(ROOT / "generator", ours, ignore=unused)
    for name in ("templates", "content"):
        shutil.copytree(ROOT / name, ours / name, ignore=unused)
    shutil.unpack_archive(ROOT / "node_modules" / "pyodide" / "python_stdlib.zip", library)
    compiler = Path(__file__).with_name("bytecode.mjs")
    subprocess.run(["node", compiler, packages, library], check=True)
    return {"engine.pack": _packed(packages), "library.pack": _packed(library)}


def python_licences() -> dict[str, list[Path]]:
    """A package that ships no licence names it, and its author, in its metadata."""
    found = {}
    for one in map(distribution, (*_PURE, _COMPILED)):
        files = [Path(str(f.locate())) for f in one.files or () if ".dist-info" in f.parts[0]]
        texts = [file for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
        found[f"{one.name} {one.version}"] = texts or [f for f in files if f.name == "METADATA"]
    return found


def _wheel() -> Path:
    """Fetched once, and kept in the environment."""
    wanted = f"{_COMPILED}=={distribution(_COMPILED).version}"
    folder = Path(sys.prefix, "pyodide-wheels", wanted + _PLATFORM[0])
    if not any(folder.glob("*.whl")):
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", *_PLATFORM]
        pip = [sys.executable, "-m", "pip", "download", *options]
        subprocess.run([*pip, f"--dest={folder}", wanted], check=True)
    return next(folder.glob("*.whl"))


def _packed(folder: Path) -> bytes:
    """A zip that is compressed as a whole, which is smaller than file by file.

    It has no dates, so that the same files make the same archive and are not fetched again.
    """
    with ZipFile(packed := BytesIO(), "w") as archive:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = ZipInfo(file.relative_to(folder).as_posix())
            archive.writestr(entry, file.read_bytes())
    return gzip.compress(packed.getvalue(), 6, mtime=0)
