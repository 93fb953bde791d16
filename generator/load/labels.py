"""The handouts' fixed words as we ship them."""

from functools import cache

import yaml

from ..folders import TEMPLATES


@cache
def default_labels() -> dict[str, str]:
    files = sorted((TEMPLATES / "labels").glob("*.yaml"))
    loaded = (yaml.load(file.read_bytes(), Loader=yaml.CBaseLoader) for file in files)
    return {key: text for labels in loaded for key, text in labels.items()}
