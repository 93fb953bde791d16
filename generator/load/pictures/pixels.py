"""Decoding and drawing pictures. No other module uses Pillow or resvg, which are compiled."""

import warnings
from io import BytesIO

import resvg_py
from PIL import Image, ImageCms, ImageFile, ImageOps

from ..fonts import BUNDLED_FONTS, TEXT_FAMILY
from .prepared import LONGEST_SIDE, MAX_PIXELS, PictureError, PreparedPicture, too_large, unreadable

_SRGB_GAMMA = 1 / 2.2


def decode(content: bytes) -> PreparedPicture:
    """Upright, in sRGB and with 8 bits to a colour, as a browser shows it."""
    # Importing WeasyPrint turns this on, and half a photo would then pass.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF"))
            if source.width * source.height > MAX_PIXELS:
                raise too_large()
            image = _in_srgb(_in_eight_bits(ImageOps.exif_transpose(source)))
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise unreadable() from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    image.info = {}
    # As a PNG, a photo would be ten times the size.
    is_photo = source.format in ("JPEG", "MPO") or (
        source.format == "WEBP" and not image.getcolors()
    )
    if is_photo and image.mode != "RGBA":
        image.save(saved := BytesIO(), "JPEG", quality=90, subsampling=0)
        return PreparedPicture(saved.getvalue(), "jpeg", *image.size)
    image.save(saved := BytesIO(), "PNG")
    return PreparedPicture(saved.getvalue(), "png", *image.size)


def draw(svg: str, longest_side: int) -> PreparedPicture:
    """In the bundled fonts. The drawing must name no file."""
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=longest_side,
            height=longest_side,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(file) for file in BUNDLED_FONTS],
            font_family=TEXT_FAMILY,
            serif_family=TEXT_FAMILY,
            sans_serif_family=TEXT_FAMILY,
            cursive_family=TEXT_FAMILY,
            fantasy_family=TEXT_FAMILY,
            monospace_family=TEXT_FAMILY,
        )
    except ValueError as error:
        raise PictureError(f"cannot be drawn: {error}.") from None
    return PreparedPicture(png, "png", *Image.open(BytesIO(png)).size)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image
    # Pillow's own conversion would clip 16-bit greys, not scale them.
    levels = image.convert("I")
    grey = levels.point([round(level / 257) for level in range(65536)], "L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        grey.putalpha(levels.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def _in_srgb(image: Image.Image) -> Image.Image:
    info = image.info
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    is_grey = image.mode in ("1", "L", "LA")
    image = image if image.mode == "CMYK" else image.convert("L" if is_grey else "RGB")
    if profile := info.get("icc_profile"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
        except ImageCms.PyCMSError:
            pass  # A browser too ignores a profile that it cannot use.
    elif (
        "srgb" not in info and abs((gamma := info.get("gamma") or _SRGB_GAMMA) - _SRGB_GAMMA) > 0.01
    ):
        image = image.point(lambda level: round(255 * (level / 255) ** (_SRGB_GAMMA / gamma)))
    if alpha and alpha.getextrema() != (255, 255):
        image = image.convert("RGB")
        image.putalpha(alpha)
    return image.convert("RGB") if image.mode == "CMYK" else image
