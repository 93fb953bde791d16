"""Notes as they are rewritten into plain Markdown, with the line that each part came from."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .imported import ImportedScenario

_CODE = re.compile(r"(?m)^ *(`{3,}|~{3,})[^`\n]*\n(?s:.{0,20000}?)^ *\1|(?<!\\)`[^`\n]+`")

# Given a match and its line in the file.
Rewrite = Callable[[re.Match[str], int], str]


@dataclass
class SourceText:
    draft: ImportedScenario
    text: str
    # For each line of the text.
    numbers: list[int]

    def rewrite(self, pattern: str, new: Rewrite | str, *, in_code: bool = False) -> None:
        """^ and $ match at each line. As text, `new` may name groups."""
        compiled, text = re.compile(pattern, re.MULTILINE), self.text
        pieces, numbers = [], self.numbers[:1]
        done = at = line = 0
        found, code = compiled.search(text), None if in_code else _CODE.search(text)
        while found:
            if code and code.start() < found.start():
                at = code.end()
            else:
                first = line + text.count("\n", done, found.start())
                last = first + found[0].count("\n")
                number = self.numbers[first]
                put = found.expand(new) if isinstance(new, str) else new(found, number)
                numbers += self.numbers[line + 1 : first + 1]
                numbers += (self.numbers[min(first + n + 1, last)] for n in range(put.count("\n")))
                if found[0].endswith("\n"):
                    numbers[-1] = self.numbers[last]
                pieces += [text[done : found.start()], put]
                done, line, at = found.end(), last, max(found.end(), found.start() + 1)
            if code and code.start() < at:
                code = _CODE.search(text, at)
            if found.start() < at:
                found = compiled.search(text, at) if at <= len(text) else None
        self.text = "".join(pieces) + text[done:]
        self.numbers = numbers + self.numbers[line + 1 :]

    def skip(self, pattern: str, what: str) -> None:
        """Takes out every match, and reports each."""

        def dropped(found: re.Match[str], line: int) -> str:
            self.draft.skipped(line, f"{what}, '{opening(found[0])}', is left out.")
            return ""

        self.rewrite(pattern, dropped)

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.MULTILINE))


def opening(text: str) -> str:
    """Enough to find it by."""
    words = " ".join(text[:400].split())
    return words if len(words) <= 40 else f"{words[:40]}…"
