"""The values that a pipeline leaves to Duckling or spaCy, which rightly have no label."""

from collections.abc import Collection

import regex

from promptslot_training.checks.project import Config

# These only quieten `check`, so they are rough. Digits and signs serve every language.
_NUMBER = r"""\d[\w.,:/-]* | (?:thir|four|fif|six|seven|eigh|nine)teen | zero | one | two | three
    | four | five | six | seven | eight | nine | ten | eleven | twelve | dozen | hundred | thousand
    | (?:twen|thir|for|fif|six|seven|eigh|nine)ty | [mb]illion"""
_ORDINAL = r"\d+\w* | first | second | third | (?:four|fif|six|seven|eigh|nin|ten)th"
_PERIOD = r"(?:second|minute|hour|day|night|week|weekend|fortnight|month|quarter|year)s?"
_TIME = rf"""{_NUMBER} | {_PERIOD} | now | today | tonight | tomorrow | yesterday | [ap]m | noon
    | midday | midnight | morning | afternoon | evening | (?:mon|tues|wednes|thurs|fri|satur|sun)day
    | january | february | march | april | may | june | july | august | september | october
    | november | december | jan | feb | apr | aug | sept? | oct | nov | dec | christmas | easter"""
_MONEY = rf"\p{{Sc}}[\d.,]* | {_NUMBER} | (?:dollar|euro|pound|cent|buck)s? | usd | eur | gbp"
_DUCKLING = {
    **dict.fromkeys(("number", "numeral", "distance", "quantity", "volume"), _NUMBER),
    **dict.fromkeys(("phone-number", "credit-card-number"), r"\+?\d[\d\s()-]{5,20}\d"),
    "amount-of-money": _MONEY,
    "duration": rf"{_NUMBER} | {_PERIOD}",
    "email": r"[\w.+-]{1,64}@[\w.-]+",
    "ordinal": _ORDINAL,
    "temperature": _NUMBER,
    "time": _TIME,
    "url": r"(?:https?://)?[\w-]{1,63}(?:\.[a-z][\w-]+)+(?:/\S*)?",
}
_SPACY = {
    **dict.fromkeys(("CARDINAL", "PERCENT", "QUANTITY"), _NUMBER),
    **dict.fromkeys(("DATE", "TIME"), _TIME),
    "MONEY": _MONEY,
    "ORDINAL": _ORDINAL,
}
_SPACY_NAMES = ("PERSON", "PER", "ORG", "GPE", "LOC")


class OtherExtractors:
    def __init__(self, config: Config, labelled: Collection[str]) -> None:
        """`labelled` are the entities that the examples label."""
        patterns, names = set(), set()
        for kind, options, _ in config.pipeline:
            given = options.get("dimensions")
            dimensions = list(map(str, given)) if isinstance(given, list) else []
            if "Duckling" in kind:
                patterns |= {_DUCKLING.get(name) for name in dimensions or _DUCKLING}
            elif kind == "SpacyEntityExtractor":
                patterns |= {_SPACY.get(name) for name in dimensions or _SPACY}
                names |= set(dimensions or _SPACY_NAMES) - set(_SPACY)
        # If the examples label some of spaCy's names, the model learns those, and needs them all.
        self.finds_names = bool(names) and names.isdisjoint(labelled)
        either = "|".join(sorted(filter(None, patterns))) or "(?!)"
        word = rf"(?<!\w)(?:{either})(?!\w)"
        self._pattern = regex.compile(rf"{word}(?:\s+{word})*", regex.VERBOSE | regex.IGNORECASE)

    def values_in(self, text: str) -> list[str]:
        """The sums, dates, addresses and the like that another extractor should find."""
        return self._pattern.findall(text)
