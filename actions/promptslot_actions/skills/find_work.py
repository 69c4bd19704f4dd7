"""SearchCreativeWork."""

import re
from dataclasses import replace

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import has_words, numbered
from promptslot_actions.services import catalogues

_MOST_RESULTS = 3
_KINDS = {  # the first that matches the person's word
    "sound ?track": "soundtrack",
    r"\btv\b|television|show|program|sitcom|episode": "TV show",
    "book|novel|saga|essay|biography|story": "book",
    "song|track|tune|single": "song",
    r"album|record|\bep\b": "album",
    "movie|film|trailer|documentary": "film",
    "game": "game",
    "painting": "painting",
    "photo": "photograph",
    "picture": "picture",
    "series": "TV show",
}
_ANY_WORK = "film|series|book|novel|album|song|single|game|painting|play|poem|opera|comic|episode"
_DESCRIBED_AS = {"film": "film|movie", "picture": "film|painting|photo", "photograph": "photo"}


async def _suggest(turn: Turn) -> str:
    await catalogues.books(turn.web, "Dune")  # fails with no network
    return "find the book Dune"


@skill(
    "SearchCreativeWork",
    "your search",
    "object_name object_type artist object_select",
    follow_ups=True,
    suggest=_suggest,
)
async def find_work(turn: Turn) -> None:
    turn.notes["mentioned"] = True
    if "object_name" not in turn.request.values and (work := turn.selected(turn.state.mentions)):
        turn.get("object_type", "artist")
        turn.say(_line(work))
        turn.focus_on(work)
        return
    said = turn.get("object_type").lower()
    kind = next((kind for words, kind in _KINDS.items() if re.search(words, said)), said)
    if "object_name" not in turn.request.values and turn.get("artist"):
        turn.request.values["object_name"] = turn.request.values.pop("artist")
    name = turn.need("object_name", f"What is the {kind or 'work'} called?")
    by_author = kind == "book" and has_words(turn.request.text, f"by {name}")
    works = await (_search(turn, kind, "", name) if by_author else _search(turn, kind, name))
    if not works and " by " in name:
        works = await _search(turn, kind, *name.rsplit(" by ", 1))
    distinct: dict[tuple[str, ...], Work] = {}
    for work in works:  # a song is listed once for each recording of it
        distinct.setdefault((work.title, work.kind, work.creator or work.year), work)
    works = list(distinct.values())[:_MOST_RESULTS]
    turn.mention(works)
    if not works:
        raise Refused(
            f"I found {f'no {kind}' if kind else 'nothing'}"
            f" {'by' if by_author else 'called'} “{name}”."
        )
    if "trailer" in said:
        turn.say("I have no trailers, but I can look for the work itself.")
    turn.say(f"Here is what I found for “{name}”:\n{numbered(map(_line, works))}")


async def _search(turn: Turn, kind: str, name: str, creator: str = "") -> list[Work]:
    if kind == "book":
        return await catalogues.books(turn.web, name, creator or turn.get("artist"))
    if kind in ("song", "album", "soundtrack"):
        return await catalogues.music(turn.web, kind, name, creator or turn.get("artist"))
    if kind == "TV show":
        return await catalogues.shows(turn.web, name)
    works = [w for w in await catalogues.anything(turn.web, name) if "Wikimedia" not in w.kind]
    wanted = _DESCRIBED_AS.get(kind) or re.escape(kind) or _ANY_WORK
    fitting = [work for work in works if re.search(wanted, work.kind.lower())]
    if works and kind and not fitting:
        turn.say(f"I found no {kind} of that name.")
    return [_as_music(work) for work in fitting or works]


def _as_music(work: Work) -> Work:
    """Let "play it" use a song or album that Wikidata describes as "1971 album by ..."."""
    found = re.search(r"\b(song|single|album)\b.* by (.+)", work.kind)
    return (
        replace(work, kind=found[1].replace("single", "song"), creator=found[2]) if found else work
    )


def _line(work: Work) -> str:
    about = ", ".join(filter(None, (work.kind, work.year)))
    return f"{work}{f' ({about})' if about else ''} {work.url}".strip()
