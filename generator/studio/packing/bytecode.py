"""Run under Pyodide by bytecode.mjs."""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

# What a first preview loads, beyond what starting does.
_LATER = ("icepool", "fontTools.ttLib")

sys.dont_write_bytecode = True
sys.path.append("/packages")
import_module("skirmishpress.studio.browser").start()
for name in _LATER:
    import_module(name)
for file in {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}:
    source = Path("/library", file.partition(".zip/")[2]) if ".zip/" in file else Path(file)
    if source.suffix == ".py" and source.parts[1] in ("library", "packages"):
        py_compile.compile(
            str(source),
            f"{source}c",
            file,
            doraise=True,
            # The libraries' docstrings are a quarter of their size. Our assertions stay.
            optimize=0 if "skirmishpress" in source.parts else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
