"""Finding the clause of an English message that refuses or denies, and saying it the other way.

A report of trouble, such as "I can't log in" or "my card doesn't work", is neither.
"""

from typing import NamedTuple

import regex

AFFIRMATION, REFUSAL, DENIAL = range(3)  # "book it", "don't book it", "that's not right"

_FILLERS = r"(?:(?:please|pls|plz|no|nah|ok|okay|oh|wait|just|actually|hey|hi|sorry|really) )*"
_OPENING = rf"(?:^|[,;:.!?-] ?|\b(?:and|but|so|then) ){_FILLERS}"  # of a clause
_WILL_YOU = r"(?:can|could|would|will) you (?:please )?"
_DO_NOT = r"(?:do ?n'?t|do not)"
_ADVERB = r"(?:(?:\w+ly|even|ever|very|so|too|that) )?"
_WANT = r"(?:(?:want|need|wish|mean|intend|plan|ask)\w*|wanna|like(?= (?:you )?to))"
_NO_ORDER = rf"you|i|we|know|have|understand|see|remember|think|get|feel|like|mind|{_WANT}"
_REFUSALS = (
    # Orders: "don't cancel it", "stop sending these", "no need to call".
    rf"(?<={_OPENING}(?:{_WILL_YOU})?)(?:{_DO_NOT}|never(?! \w+ed\b))(?! (?:{_NO_ORDER})\b)",
    rf"(?<={_OPENING}(?:{_WILL_YOU})?)(?:stop|quit)(?= \w+ing\b)",
    rf"(?<=\b(?:(?:rather|better|let'?s|please|decided|prefer) |{_WILL_YOU}))not(?: to)?",
    r"(?<=\b(?:i|we|you) )(?:should|must|need)(?:n'?t| not)(?! (?:have|be)\b)",
    rf"(?<=\byou ){_DO_NOT} have to",
    r"(?:there(?:'s| is) )?(?:no need|not necessary)(?: for you)?(?: to| for)?",
    rf"(?<={_OPENING})no(?=(?: \w+){{1,3}},? (?:needed|necessary|required|thanks|please)\W*$)",
    # Wishes: "I don't want a taxi". But "I don't want my card" is a wish to be rid of it.
    rf"(?:{_DO_NOT}|(?:did|would)(?: ?n'?t| not)|no longer|never)"
    rf"(?= {_ADVERB}{_WANT} (?!(?:my|our|the|this|that|it)\b))",
    r"(?<=\b(?:i|we|you)(?: would|'d| will|'ll) )never",
    r"not(?= (?:going to|gonna|trying|asking|looking|planning|interested|here to|ready)\b)",
)
_SUBJECT = r"(?:(?:i|we|it|that|this|things)(?:'?[ms]|'re| am| is| are| was)? )?"
_DENIAL = (
    rf"(?<={_OPENING}{_SUBJECT})"
    rf"(?:not|(?P<verb>is|are|was)n'?t|{_DO_NOT}(?= {_ADVERB}(?:feel|like|agree|love)))"
)
_CUE = regex.compile(
    rf"\b(?:(?P<refusal>{'|'.join(_REFUSALS)})\b(?! (?:let me )?forget)"
    rf"|{_DENIAL}\b(?! {_ADVERB}(?:sure|certain|able|only|just)\b))"
)
_HINT = regex.compile(r"n'?t\b|\b(?:not?|never|stop|quit)\b")  # spares most messages the search
_CLAUSE_END = regex.compile(
    r"[,;:.!?]+(?:\s|$)|\s-\s|\b(?:and|but|because|so(?= i\b)|just|please(?= \w))\b"
)


class Negation(NamedTuple):
    polarity: int
    clause: str
    affirmed: str  # the clause without its negation
    rest: str  # the message without the clause
    goes_on: bool  # some of the rest follows the clause


def find_negation(text: str) -> Negation | None:
    """The first negated clause that has something after its cue, unlike a bare "don't"."""
    text = text.lower()
    for cue in _CUE.finditer(text) if _HINT.search(text) else ():
        before = [end.end() for end in _CLAUSE_END.finditer(text) if end.end() <= cue.start()]
        after = _CLAUSE_END.search(text, cue.end() + 2)
        start, end = max(before, default=0), after.start() if after else len(text)
        if any(map(str.isalnum, scope := text[cue.end() : end])):
            affirmed = " ".join(f"{text[start : cue.start()]}{cue['verb'] or ''}{scope}".split())
            rest = f"{text[:start]} {text[end:]}".strip(" ,;:.!?-")
            polarity = REFUSAL if cue["refusal"] else DENIAL
            goes_on = any(map(str.isalnum, text[end:]))
            return Negation(polarity, text[start:end].strip(), affirmed, rest, goes_on)
    return None
