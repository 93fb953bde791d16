"""Each [[reference]] and $value in a text must lead somewhere, and give no secret away."""

import re

from ...dice.parse import fold_name
from ...model.base import Prose
from ...model.findings import did_you_mean
from ...model.paths import KeyPath
from ...model.references import REFERENCE, SECTIONS, VALUE, resolve
from ..context import CheckContext


def check(context: CheckContext) -> None:
    scenario = context.scenario
    names = set(scenario.names)
    public: set[KeyPath] = set()
    for name, step in scenario.setup.items():
        if step.is_public:
            public.add(("setup", name))
            public.update(("tables", key) for key in scenario.tables_from(step.table_id))
    for path, text in context.every(Prose):
        if "[[" in text and ("game",) not in context.partial.lost:
            _references(context, path, text)
        for found in VALUE.finditer(text):
            name, written = fold_name(found[1] or ""), f"${found[1]}"
            maker = scenario.setup.get(scenario.step_of.get(name, ""))
            if name and name not in names:
                hint = f"{did_you_mean(name, scenario.names)} For a dollar sign, write $$."
                message = f"There is no value called '{name}'."
                context.missing(path, name, "unknown-name", message, hint, written=written)
            elif maker and not maker.has_value and not context.is_faulty("setup", name):
                message = f"The step '{name}' has no value: it is only an instruction."
                hint = f"For its title, write [[setup.{name}]]."
                context.error(path, "never-known", message, hint, word=written)
            elif maker and maker.timing == "secret" and path[:2] in public:
                message = f"'{name}' is a secret, but this text is printed for everyone to read."
                hint = "Describe it in words, without the $."
                context.error(path, "timing", message, hint, word=written)


def _references(context: CheckContext, path: KeyPath, text: str) -> None:
    scenario = context.scenario
    for found in REFERENCE.finditer(text):
        if resolve(scenario, found[1]) is None:
            section, _, key = fold_name(found[1]).rpartition(".")
            known = [
                f"{name}.{other}" if section else other
                for name in SECTIONS
                for other in (*getattr(scenario, name), *context.partial.terms * (name == "terms"))
            ]
            message = f"There is no entry called '{found[1]}'."
            hint = did_you_mean(fold_name(found[1]), dict.fromkeys(known)) or "Add the entry."
            context.missing(path, key, "broken-reference", message, hint, written=f"[[{found[1]}")
    if found_open := re.search(r"\[\[[^\s\[\]]{0,30}", REFERENCE.sub("", text)):
        message = f"'{found_open[0]}' has no ]] to close it, on the same line."
        context.error(path, "broken-reference", message, "Write it as [[id]].", word=found_open[0])
