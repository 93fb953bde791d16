"""BattleScribe's and New Recruit's `.ros`, and `.rosz`, which is the same in a zip file."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ...model.roster import Roster, RosterModel
from ...model.scoring import MAX_MEMBERS
from .reading import MAX_ROSTER_BYTES, RosterReading

_MAX_DEPTH = 100
_MAX_ELEMENTS = 200_000
_LINE = "our line"
_RATINGS = ("pts", "points", "credits", "cost")


def unzipped(reading: RosterReading, data: bytes) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            inside = [
                one
                for one in archive.infolist()
                if one.filename.lower().endswith(".ros") and "__MACOSX" not in one.filename
            ]
            if len(inside) != 1:
                message = f"A .rosz holds one .ros file, and this has {len(inside) or 'none'}."
                raise reading.refusal(1, message, "Save a spreadsheet as CSV.")
            # Other methods unpack without bound, whatever is asked for.
            if inside[0].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with archive.open(inside[0]) as stream:
                unpacked = stream.read(MAX_ROSTER_BYTES + 1)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise reading.refusal(1, "This zip file cannot be opened.", "Export it again.") from None
    if len(unpacked) > MAX_ROSTER_BYTES:
        raise reading.too_large()
    return unpacked


def read_ros(reading: RosterReading, data: bytes) -> list[Roster]:
    root = _parsed(reading, data)
    if root.tag != "roster":
        message = f"This is a '{root.tag[:40]}' file, and not a roster."
        raise reading.refusal(_line(root), message, "Export the roster as .ros or .rosz.")
    models: list[RosterModel] = []
    for selection in _models_in(reading, root, inside_one=False):
        line, name = _line(selection), selection.get("customName") or selection.get("name", "")
        count = reading.number(line, selection.get("number", "1"), "number") or 0
        if len(models) + count > MAX_MEMBERS:
            raise reading.too_many(line)
        names = [name] if count == 1 else [f"{name} {n}" for n in range(1, count + 1)]
        models += (RosterModel(reading.name(line, one)) for one in names)
    return [reading.roster(_line(root), root.get("name", ""), _rating(reading, root), models)]


def _parsed(reading: RosterReading, data: bytes) -> Element:
    """With each element's line, and without namespaces."""
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")
    depth = elements = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements, line = depth + 1, elements + 1, parser.CurrentLineNumber
        if depth > _MAX_DEPTH or elements > _MAX_ELEMENTS:
            message = f"A roster can have {_MAX_ELEMENTS:,} elements, {_MAX_DEPTH} deep, at most."
            raise reading.refusal(line, message, code="limit")
        builder.start(tag.rpartition(" ")[2], attributes | {_LINE: str(line)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(" ")[2])

    def doctype(*_: object) -> None:
        message = "A roster has no DOCTYPE, which could bring in other files."
        raise reading.refusal(parser.CurrentLineNumber, message, "Export it again.")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        message = f"This is not whole XML: {error}."
        raise reading.refusal(parser.ErrorLineNumber, message, "Export it again.") from None
    return builder.close()


def _models_in(reading: RosterReading, parent: Element, *, inside_one: bool) -> Iterator[Element]:
    for child in parent:
        is_model = child.tag == "selection" and child.get("type") == "model"
        # Some catalogues give a model another type. Inside a model, such a profile is its own.
        looks_like_one = not inside_one and _has_a_models_profile(reading, child)
        holds_models = any(one.get("type") == "model" for one in child.iter("selection"))
        is_model = is_model or (looks_like_one and not holds_models)
        if is_model:
            yield child
        if child.tag in ("forces", "force", "categories", "category", "selections", "selection"):
            yield from _models_in(reading, child, inside_one=inside_one or is_model)


def _has_a_models_profile(reading: RosterReading, selection: Element) -> bool:
    for profile in selection.findall("profiles/profile") if selection.tag == "selection" else ():
        kind = (profile.get("typeName") or profile.get("profileTypeName") or "").lower()
        stats = {one.get("name", "").lower() for one in profile.iter("characteristic")}
        moves = stats & {"m", "mv", "move", "movement"}
        if kind.strip() in reading.model_words or (moves and stats & {"w", "wounds"}):
            return True
    return False


def _rating(reading: RosterReading, root: Element) -> int | None:
    """Of several kinds of cost, the one in points or credits."""
    costs = [one for one in root.findall("costs/cost") if one.get("value", "").strip("0.")]
    named = [one for one in costs if one.get("name", "").strip().lower() in _RATINGS]
    if len(found := named or costs) == 1:
        return reading.number(_line(found[0]), found[0].get("value"), "cost")
    if found:
        reading.skipped(_line(found[0]), "It is not clear which cost is the rating, so none is.")
    return None


def _line(element: Element) -> int:
    return int(element.attrib[_LINE])
