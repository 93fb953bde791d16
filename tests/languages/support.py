"""A small scenario in each language, and which words may be on its pages."""

import re
from functools import cache
from pathlib import Path

from skirmishpress.exchange.schema import schema_text
from skirmishpress.load.labels import TRANSLATIONS, default_labels

SAMPLES = {language: Path(__file__).with_name(f"{language}.yaml") for language in TRANSLATIONS}


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))


@cache
def label_words(language):
    return words_in(re.sub(r"\{\w+\}", " ", " ".join(default_labels(language).values())))


def leaks(shown, language, authors):
    """The words that are neither the language's labels' nor the author's."""
    # A command is in English in any language, and a seed is made of English words.
    shown = re.sub(r"skirmishpress setup \S+|--[a-z-]+|\bPDF\b", " ", shown)
    return words_in(shown) - label_words(language) - authors


@cache
def own_words(language):
    """The sample's words, less its keys and keywords, which could hide a leak."""
    typed = words_in(SAMPLES[language].read_text(encoding="utf-8"))
    return typed - label_words("en") - words_in(schema_text("scenario"))
