"""Builds the studio, a folder of static files, from the pinned packages."""

import json
import shutil
import subprocess
from base64 import b64encode
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import BaseModel

from ...exchange.schema import MODELS, schema, written_schema
from ...exchange.starter import recipes
from ...folders import TEMPLATES
from ...load.rosters.files import SUFFIXES
from ...model.battle import Battle
from ...model.campaign import Campaign
from ...model.night import Night
from ...render.pdf.webpage import SCRIPT
from ...render.site import offline
from ...render.site.pages import font_assets
from ..scenarios import bundled_catalogue
from .engine import ROOT, engine_archives, python_licences
from .manual import manual_pages

STUDIO, MODULES = ROOT / "studio", ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_OFFLINE = "The studio has not been stored in this browser yet. Open it once with a connection."
_FIRST_RECIPE = {
    "id": "",
    "title": "A first scenario",
    "about": "Short, with a comment on each part: a table, a setup, two rules and a winner.",
}


def studio_files(workshop: Path) -> dict[str, bytes]:
    files, packages = _bundles(workshop / "bundles")
    # Pyodide makes its own addresses, so its version has to be in the name of its folder.
    python = f"pyodide-{offline.version_of('', (PYODIDE / 'pyodide.asm.wasm').read_bytes())}/"
    files |= {python + name: (PYODIDE / name).read_bytes() for name in _PYODIDE_FILES}
    files |= engine_archives(workshop)
    files |= font_assets("".join(map(chr, range(0x100, 0x180))) + "↓≈")
    files |= {
        f"assets/{file.name}": file.read_bytes() for file in (TEMPLATES / "site").glob("icon*")
    }
    files["handouts.png"] = (ROOT / "docs" / "handouts.png").read_bytes()
    files["schemas.json"] = json.dumps(_schemas()).encode()
    files["licences.txt"] = _licences(packages).encode()
    link = partial(offline.versioned, files=files)
    files[offline.APP_MANIFEST] = offline.app_manifest("skirmishpress studio", link)
    contents = {
        "worker": link("worker.js"),
        "addresses": {
            "python": python,
            "library": link("library.pack"),
            "engine": link("engine.pack"),
        },
        "schemas": link("schemas.json"),
        "scenarios": bundled_catalogue(),
        "recipes": [_FIRST_RECIPE, *(_recipe(key, file) for key, file in recipes().items())],
        "rosterSuffixes": SUFFIXES,
    }
    templates = Environment(
        loader=FileSystemLoader(STUDIO), autoescape=True, undefined=StrictUndefined
    )
    templates.policies["json.dumps_kwargs"] = {}

    def page(name: str, **context: object) -> bytes:
        return offline.stamped(templates.get_template(name).render(link=link, **context))

    files |= manual_pages(partial(page, "manual.html.j2"))
    files["index.html"] = page(
        "index.html.j2",
        contents=contents,
        script=link("main.js"),
        service_worker=offline.WORKER,
        app_manifest=offline.APP_MANIFEST,
        sheets_digest=b64encode(sha256(SCRIPT.read_bytes()).digest()).decode(),
    )
    return files | offline.offline_files(files, _OFFLINE)


def _bundles(out: Path) -> tuple[dict[str, bytes], set[Path]]:
    """The scripts and the stylesheet, and the folders of the npm packages that went into them."""
    entries = [
        "main=studio/main.tsx",
        "worker=studio/engine/worker.ts",
        "studio=studio/styles/studio.css",
    ]
    options = "--bundle --splitting --format=esm --target=es2022 --minify --log-level=warning"
    outputs = [f"--outdir={out}", f"--metafile={out}.json"]
    subprocess.run(
        [MODULES / ".bin/esbuild", *entries, *options.split(), *outputs], cwd=ROOT, check=True
    )
    inputs = map(Path, json.loads(out.with_suffix(".json").read_bytes())["inputs"])
    packages = {
        ROOT.joinpath(*one.parts[: 2 + one.parts[1].startswith("@")])
        for one in inputs
        if one.parts[0] == MODULES.name
    }
    return {file.name: file.read_bytes() for file in out.iterdir()}, packages


def _package(folder: Path) -> dict[str, str]:
    return dict(json.loads((folder / "package.json").read_bytes()))


def _schemas() -> dict[str, object]:
    club: dict[str, type[BaseModel]] = {"campaign": Campaign, "night": Night, "battle": Battle}
    return {
        **{kind: schema(kind) for kind in MODELS},
        **{k: written_schema(v) for k, v in club.items()},
    }


def _recipe(key: str, file: Path) -> dict[str, str]:
    text = file.read_text(encoding="utf-8")
    about = text.partition("\ntitle:")[0].replace("# ", "").replace("\n", " ")
    return {"id": key, "title": yaml.load(text, yaml.BaseLoader)["title"], "about": about}


def _licences(packages: set[Path]) -> str:
    ours = [ROOT / "LICENSE", *ROOT.glob("content/*.md"), *sorted(STUDIO.glob("licences/*"))]
    texts = {file.relative_to(ROOT).as_posix(): [file] for file in ours}
    fonts = [*TEMPLATES.glob("fonts/*-OFL.txt"), *ROOT.glob("content/*/look/*-OFL.txt")]
    texts |= {file.stem: [file] for file in sorted(fonts)}
    for folder in sorted(packages):
        texts["{name} {version}".format(**_package(folder))] = [*folder.glob("LICEN[CS]E*")]
    texts |= python_licences()
    if missing := [name for name, files in texts.items() if not files]:
        raise click.ClickException(f"No licence was found for {', '.join(missing)}.")
    return "\n".join(
        f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{file.read_text(encoding='utf-8')}\n"
        for name, files in texts.items()
        for file in files
    )


@click.command(help=__doc__)
@click.option("--serve", is_flag=True, help="Then serve it on this computer, until Ctrl+C.")
@click.option("--port", default=8001, show_default=True)
@click.option("--out", type=Path, default=ROOT / "build", help="Make studio/ here, not in build/.")
def main(serve: bool, port: int, out: Path) -> None:
    with TemporaryDirectory() as workshop:
        files, folder = studio_files(Path(workshop)), out / "studio"
    if folder.exists() and not (folder / "engine.pack").exists():
        raise click.ClickException(f"{folder} is not a studio, and has been left as it is.")
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    click.echo(f"The studio is in {folder}")
    if serve:
        handler = partial(SimpleHTTPRequestHandler, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
            click.echo(f"Open http://127.0.0.1:{server.server_port}/")
            server.serve_forever()


if __name__ == "__main__":
    main()
