"""Makes docs/handouts.png from the real handouts."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "handouts.png"
# Each scenario, handout and page, from left to right.
PAGES = (
    ("transport", "rules", 0),
    ("monty", "setup", 1),
    ("monty", "cards", 0),
    ("looting", "worksheet", 1),
)
HEIGHT, GAP = 700, 16


def page_image(pdf: Path, number: int) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[number]
    image: Image.Image = page.render(scale=HEIGHT / page.get_height()).to_pil()
    # A card's sheet holds its front and back side by side.
    return image.crop((0, 0, image.width // 2, HEIGHT)) if image.width > HEIGHT else image


def main() -> None:
    with TemporaryDirectory() as out:
        names = dict.fromkeys(name for name, _, _ in PAGES)
        command = Path(sys.executable).with_name("skirmishpress")
        subprocess.run([command, "build", *names, "--theme", "colour", "--out", out], check=True)
        pages = [
            page_image(Path(out, "handouts", name, f"{handout}.pdf"), number)
            for name, handout, number in PAGES
        ]
    width = sum(page.width + GAP for page in pages) + GAP
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#dcdcdc"), GAP
    for page in pages:
        picture.paste(ImageOps.expand(page, 1, "#999"), (left, GAP))
        left += page.width + GAP
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
