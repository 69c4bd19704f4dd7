"""RateBook, and "my ratings"."""

import re
from dataclasses import asdict, replace

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Refused, Unavailable
from promptslot_actions.language.numbers import number, score_and_scale
from promptslot_actions.language.text import closest, numbered
from promptslot_actions.music.library import is_pronoun
from promptslot_actions.services import catalogues
from promptslot_actions.services.player import Player
from promptslot_actions.storage import ratings
from promptslot_actions.storage.ratings import Rating

_KIND_SLOTS = ("object_part_of_series_type", "object_type")
_MAX_SCALE = 1000


@skill(
    "RateBook",
    "your rating",
    "object_name artist rating_value best_rating rating_unit"
    f" object_select {' '.join(_KIND_SLOTS)}",
    correctable=True,
    suggest="rate Dune 4 out of 5",
)
async def rate_book(turn: Turn) -> None:
    work = await _work(turn)
    score, scale = _score(turn, work)
    work, note = await _matched(turn, work)
    rating = Rating(
        work,
        score,
        scale,
        re.sub(r"(?<!s)$", "s", unit) if (unit := turn.get("rating_unit").lower()) else "",
    )
    undo = None
    if mistaken := turn.notes.get("rated"):
        undo = Work(**mistaken["work"]), mistaken["earlier"] and Rating.restore(mistaken["earlier"])
    earlier = await turn.db(ratings.rate, turn.person, rating, undo)
    turn.notes.update(
        rated={"work": asdict(work), "earlier": earlier and asdict(earlier)}, mentioned=True
    )
    if undo and undo[0] != work:
        turn.say(f"I've taken back the rating of {undo[0]}.")
    was = f" It was {earlier} before." if earlier and str(earlier) != str(rating) else ""
    kind = "" if work.kind == "book" else f"the {work.kind} " if len(work.kind.split()) <= 2 else ""
    turn.say(f"Saved: you rate {kind}{work} {rating}.{was} {note}".strip())
    turn.focus_on(work)


async def _work(turn: Turn) -> Work:
    words = " ".join(turn.all(*_KIND_SLOTS)).lower()
    known = re.search(r"album|song|film|movie|game|essay|series|saga|chronicle", words)
    kind = {"saga": "series", "chronicle": "series"}.get(known[0], known[0]) if known else "book"
    title = turn.get("object_name")
    if title and not is_pronoun(title):
        turn.get("object_select")
        return Work(kind, title, turn.get("artist"))
    if "this" in turn.notes and "object_select" not in turn.fresh:
        turn.get("object_select")
    else:
        turn.notes["this"] = asdict(await _this(turn, kind, words))
    return Work(**turn.notes["this"])


async def _this(turn: Turn, kind: str, said: str) -> Work:
    """Return what "this book" or "the first one" means."""
    player, musical = Player(turn.web), ("album", "song", "artist")
    mentions = turn.meant(lambda work: not said or (work.kind in musical) == (kind in musical))
    if re.search("next|following|previous", turn.get("object_select").lower()):
        mentions = []  # of a series that we know nothing about
    if len(mentions) > 1:
        options = {f"{w} {w.year or w.kind}".strip(): w for w in mentions[:8]}
        return turn.choose("Which one shall I rate?", options)
    if mentions:
        return mentions[0]
    if kind in ("album", "song") and player.connected and (song := (await player.send()).song):
        return Work(
            kind, song.album if kind == "album" and song.album else song.title, song.work.creator
        )
    raise Ask("object_name", f"Which {said.split()[0] if said else 'book'} would you like to rate?")


def _score(turn: Turn, work: Work) -> tuple[float, float]:
    given = turn.all("rating_value")
    if not given:
        raise Ask("rating_value", f"What rating do you give {work}?")
    score, scale = score_and_scale(" ".join(given))
    if score is None and len(given) == 2:  # the model gave "9/10" as two scores
        score, scale = map(number, given)
    if score is None or score < 0 or f" -{given[0]}" in turn.message.text:
        raise Ask(
            "rating_value",
            "I need a number from zero up, such as 4, 3.5 or 9/10. What is your rating?",
        )
    best = turn.get("best_rating")
    if best and (
        scale is None or ("best_rating" in turn.fresh and "rating_value" not in turn.fresh)
    ):
        scale = number(best) or 0
    if scale is None and score > 5:
        raise Ask(
            "best_rating",
            f"{score:g} out of what?",
            [str(top) for top in (10, 100) if top >= score],
        )
    scale = 5 if scale is None else scale
    if not 0 < scale <= _MAX_SCALE:
        raise Ask(
            "best_rating", f"A scale goes up to a number from 1 to {_MAX_SCALE:,}. Out of what?"
        )
    if score > scale:
        raise Ask(
            "rating_value",
            f"{score:g} is more than the top mark of {scale:g}. What rating do you mean?",
        )
    return score, scale


async def _matched(turn: Turn, work: Work) -> tuple[Work, str]:
    """Return Open Library's book of that title, or the work as typed and the reason."""
    if work.url or work.kind not in ("book", "essay", "series"):
        return work, work.url
    readings = [(work.title, work.creator)]
    if " by " in work.title and not work.creator:
        title, _, author = work.title.rpartition(" by ")
        readings.append((title, author))
    try:
        for title, author in readings:
            books = await catalogues.books(turn.web, title, author)
            if found := closest(title, books, lambda book: book.title, least=88):
                return replace(found[0], kind=work.kind), found[0].url
    except Unavailable:
        return work, "I couldn't check the title with Open Library, so it is as you typed it."
    turn.web.credits.clear()
    return work, "Open Library doesn't list it, so the title is as you typed it."


@skill("list_ratings", "your ratings", f"object_name {' '.join(_KIND_SLOTS)}")
async def list_ratings(turn: Turn) -> None:
    mine = await turn.db(ratings.newest_first, turn.person)
    turn.all(*_KIND_SLOTS)
    if title := turn.get("object_name"):
        mine = closest(title, mine, lambda rating: rating.work.title)
    if not mine:
        raise Refused(f"You haven't rated {f'“{title}”' if title else 'anything yet'}.")
    turn.say(f"Your ratings:\n{numbered(f'{rating.work}: {rating}' for rating in mine)}")
    turn.mention(rating.work for rating in mine[:30])
