"""Chooses the language, and translates into it."""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterable
from functools import cache

from marubatsu.app import ASSETS
from marubatsu.text import Multilingual, Plural, Text

LANGUAGES = {"en": "English", "ja": "日本語"}
CATALOGUES = ASSETS / "locale"


class Translator:
    """Translates `Text` and `Multilingual`. Any other string is someone's own, and stays."""

    def __init__(self, language: str, system_language: str = "en") -> None:
        self.language = system_language if language == "auto" else language
        self._catalogue = _catalogue(self.language)

    def __call__(self, text: str) -> str:
        if isinstance(text, Multilingual):
            return text.versions.get(self.language, str(text))
        if not isinstance(text, Text) or not text.template:
            return str(text)
        if isinstance(text, Plural):
            template = self._catalogue.ngettext(text.template, text.plural, text.n)
        else:
            template = self._catalogue.gettext(text.template)
        values = {key: self(v) if isinstance(v, str) else v for key, v in text.values.items()}
        return template.format(**values) if values else template


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("marubatsu", CATALOGUES, [language], fallback=True)


def in_every_language(text: str) -> dict[str, str]:
    """A text as it reads in each of the app's languages."""
    return {language: Translator(language)(text) for language in LANGUAGES}


def first_spoken(wanted: Iterable[str]) -> str:
    """The first of some locales, such as `ja_JP.UTF-8`, whose language the app speaks."""
    languages = (re.split(r"[-_.@]", name)[0].lower() for name in wanted)
    return next((language for language in languages if language in LANGUAGES), "en")
