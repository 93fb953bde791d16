"""A game's own stylesheet for the site, with the fonts and ornament that it loads."""

from hashlib import sha256
from pathlib import Path

from ..pdf.stylesheet import read_stylesheets

_FOLDER = "assets/looks"


def look_files(source: Path, game_folder: Path) -> tuple[str, dict[str, bytes]]:
    """The stylesheet's path in the site, and all its files by their paths."""
    stylesheet = read_stylesheets([source], [game_folder, source.parent])
    css = stylesheet.css("").encode()
    # Named by its content, as two games can have the same title and file names.
    name = f"{sha256(css).hexdigest()[:12]}.css"
    folders = {file.parent for file in stylesheet.assets.values()}
    licences = {file.name: file for folder in sorted(folders) for file in folder.glob("*-OFL.txt")}
    files = {asset: file.read_bytes() for asset, file in {**stylesheet.assets, **licences}.items()}
    files[name] = css
    return f"{_FOLDER}/{name}", {f"{_FOLDER}/{one}": content for one, content in files.items()}
