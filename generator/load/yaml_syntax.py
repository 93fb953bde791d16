"""Names the real cause when YAML cannot read a file, as its own messages seldom do."""

import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

import yaml

from ..model.findings import Finding, Place

QUOTE_IT = "Put the whole text in quotes, or write | after the colon and the text below it."
_NO_QUOTES = "Write | after the colon, and the text on the lines below it, indented."

_ODD_SPACE = re.compile(
    r"(?: *| *-| *(?:- +)?[\w+-]+:)[\u00a0\u2000-\u200b\u202f\u3000\ufeff](?=\s*[^\s#])"
)
# What stands before a value: the indent, any dashes, and a key.
_LEAD = r" *(?:- +)*(?:[^\s:#\[{\"'*][^:#]*: +)?"
_KEY = r" *(?:- +)*[^\s:#\[{\"'*][^:#]*: +"
_PLAIN = r"[^\s\"'\[{]"

# Each pattern's group is the character to point at. The first that fits a line is taken.
_CAUSES = (
    (rf"{_LEAD}([“‘„«]).*(?:: |:$| #)", "Curly quotes do not protect text; only straight ones do."),
    (rf"{_LEAD}(\[\[)[^\[\]]*\]\]", "Text that starts with [[ is read as a list."),
    (rf"{_LEAD}(\[)[^\[\]]*\] *[^\s#,]", "Text that starts with [ is read as a list."),
    (r" *(\*) ", "A list item starts with a dash here, not a star."),
    (rf"{_LEAD}(\*)", "Text that starts with * is read as a pointer to another entry."),
    (rf"{_LEAD}([@`%&!,])", "Text cannot start with {0}, unless it is in quotes."),
    (rf"{_KEY}([-?]) ", "Text that starts with {0} and a space is read as a list."),
    (rf"{_KEY}([>|])[-+]? *[^\s#+-]", "After {0}, the text must start on the next line."),
    (rf'{_LEAD}"(?:[^"\\]|\\.)*(") *[^\s#,:}}\]]', "This {0} ends the text too soon."),
    (rf"{_LEAD}'(?:[^']|'')*(') *[^\s#,:}}\]']", "This {0} ends the text too soon."),
    (rf"{_KEY}{_PLAIN}[^#]*?(:)(?: |$)", "A colon and a space in text start a new key."),
    (r".*\{[^{}\"']*: [^{}\"',]*?(\[\[|(?<=\w)\{|: )", "Inside {{ }}, text cannot hold '{0}'."),
    (r".*[{\[][^{}\[\]\"']* (#)", "The # starts a comment, which hides the closing bracket."),
)  # fmt: skip


def odd_spaces(file: Path, lines: Sequence[str], verbatim: Container[int]) -> Iterator[Finding]:
    message = "This is a no-break space or another special one, which YAML reads as a letter."
    hint = "Replace them with ordinary spaces. They often come with text pasted from the web."
    for number, line in enumerate(lines, 1):
        if not line.isascii() and number not in verbatim and (found := _ODD_SPACE.match(line)):
            yield Finding(Place(file, number, found.end()), "indent", message, hint)


def syntax_finding(file: Path, lines: Sequence[str], error: yaml.MarkedYAMLError) -> Finding:
    def place(mark: yaml.Mark | None) -> Place:
        return Place(file, min(mark.line + 1, len(lines)), mark.column + 1) if mark else Place(file)

    at, opened = place(error.problem_mark), place(error.context_mark or error.problem_mark)
    problem, context = error.problem or "", error.context or ""
    # A block mapping's context is its first key, which is seldom where the fault is.
    suspects = [at.line] if "block" in context else list(dict.fromkeys([opened.line, at.line]))
    if lines[at.line - 1].startswith("```"):
        message = "This line of backticks is a chat's or a web page's, and no part of the file."
        return Finding(at, "yaml", message, "Delete it, and the one at the end.")
    if tab := re.match(r" *(?:- *)?\t", lines[at.line - 1]):
        message = "This line is indented with a tab."
        return Finding(Place(file, at.line, tab.end()), "indent", message, "Use spaces only.")
    if "escape" in problem or "hexdecimal" in problem:
        message = 'Inside " ", a backslash starts a special character.'
        return Finding(at, "yaml", message, "Write \\\\, or use / in a path.")
    if "quoted scalar" in context:
        return Finding(opened, "yaml", "This quote is never closed.", _NO_QUOTES)
    if "flow" not in context and (earlier := _earlier_cause(file, lines, at.line)):
        return earlier
    for number in suspects:
        for pattern, cause in _CAUSES:
            if found := re.match(pattern, lines[number - 1][:1000]):
                hint = _NO_QUOTES if found[1] in "\"'" else QUOTE_IT
                where = Place(file, number, found.start(1) + 1)
                return Finding(where, "yaml", cause.format(found[1]), hint)
    if "flow" in context:
        message = "This bracket is not closed, or the text inside holds a bracket, quote or colon."
        return Finding(opened, "yaml", message, "Close it, and put any such text in quotes.")
    return _misplaced(lines, opened if "simple key" in context else at, problem)


def _earlier_cause(file: Path, lines: Sequence[str], number: int) -> Finding | None:
    """A fault on a line above, which YAML only trips over here."""
    above = next((n for n in range(number - 1, 0, -1) if lines[n - 1].strip()), None)
    if above is None:
        return None
    line = lines[above - 1][:1000]
    is_more_text = not re.match(r" *(- |\S[^:]*:( |$))", lines[number - 1])
    if is_more_text and (found := re.search(r"(?:^| )(#.*)", line)):
        message = f"'{found[1][:60]}' would be lost, because # starts a comment."
        return Finding(Place(file, above, found.start(1) + 1), "lost-words", message, QUOTE_IT)
    if found := re.match(r" *(?:- +)?[\w+-]+(:)(?!//)[^\s:][^:]*$", line):
        message = "This colon needs a space after it."
        return Finding(Place(file, above, found.start(1) + 1), "yaml", message, "Write key: value.")
    for start in range(above, max(above - 50, 0), -1):
        if quotes := lines[start - 1].count('"'):
            found = re.match(rf'{_KEY}(")', lines[start - 1][:1000])
            if found and quotes == 1 and '"' in lines[number - 1]:
                place = Place(file, start, found.start(1) + 1)
                return Finding(place, "yaml", "This quote is never closed.", _NO_QUOTES)
            break
    return None


def _misplaced(lines: Sequence[str], at: Place, problem: str) -> Finding:
    line = lines[at.line - 1]
    if "expected ':'" in problem:
        if re.match(r" *[\w+-]+:\S", line):
            return Finding(at, "yaml", "The colon needs a space after it.", "Write key: value.")
        message = "This line is neither a 'key: value' nor indented as part of the text above."
        return Finding(at, "indent", message, "Add its colon, or indent it further than its key.")
    if "mapping values" in problem:
        message = "This line is read as more of the text above, where a colon cannot stand."
        hint = f"If it is a key, line it up with the keys beside it. If it is text: {QUOTE_IT}"
        return Finding(at, "yaml", message, hint)
    # PyYAML's parser, which the studio uses, says "block end" for the first two.
    if re.search("expected key|'-' indicator|block end|document start", problem):
        message = "This line does not line up with the lines above it."
        return Finding(at, "indent", message, "Entries side by side need the same indent.")
    return Finding(at, "yaml", f"This line cannot be read: {problem}.", QUOTE_IT)
