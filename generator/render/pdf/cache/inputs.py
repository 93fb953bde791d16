"""Digests of everything that an output is made from."""

import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from ....folders import TEMPLATES
from ....load.pictures.files import files_of
from ....model.loaded import LoadedScenario
from ...ownership import digest_of

# A Path stands for the content of its file, and anything else for its repr.
Inputs = tuple[object, ...]

_CODE = Path(__file__).resolve().parents[3]


def scenario_inputs(loaded: LoadedScenario) -> Inputs:
    """The model, as its YAML files may have been saved again since they were read."""
    whole = loaded.referee or loaded
    return whole.digest, sorted(whole.dropped), sorted(whole.added_rules), *files_of(whole)


def program_inputs() -> Inputs:
    """Our code and templates, and the versions of Python and of every installed library."""
    files = sorted(path for path in (*_CODE.rglob("*.py"), *TEMPLATES.rglob("*")) if path.is_file())
    libraries = sorted(path.name for each in sys.path for path in Path(each).glob("*.dist-info"))
    return sys.version, libraries, *files


def inputs_digest(inputs: Iterable[object]) -> str:
    values = [digest_of(each) if isinstance(each, Path) else each for each in inputs]
    return sha256(ascii(values).encode()).hexdigest()
