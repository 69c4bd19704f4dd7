"""Finding songs in the music library and playlists among a person's, by loose names."""

import re
from collections.abc import Callable, Iterable

from rapidfuzz import fuzz, process

from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.language.numbers import number
from promptslot_actions.language.text import bare, closest, fold, has_words
from promptslot_actions.services.player import Library, Song

_TAGS: dict[str, Callable[[Song], Iterable[str]]] = {
    "song": lambda song: (song.title,),
    "artist": lambda song: song.artists,
    "album": lambda song: (song.album,),
    "genre": lambda song: song.genres,
}
_MOST_GUESSES = 50  # loose searches for one playlist, since each reads the whole library
_DECADES = ("twen", "thir", "fo", "fif", "six", "seven", "eigh", "nine")
_PRONOUN = re.compile(
    r"(?:this|that|it|the current|current)(?: (?:one|song|track|tune|album|book|novel))?"
)


def is_pronoun(text: str) -> bool:
    return bool(_PRONOUN.fullmatch(fold(text))) and text != "It"


def kind_of(music_item: str) -> str:
    """Return "album", "artist" or "song" for a word such as "record" or "tune"."""
    if re.search(r"\b(?:album|record|ep|lp|sound ?track)s?\b", music_item.lower()):
        return "album"
    return "artist" if re.search(r"artist|band|singer", music_item.lower()) else "song"


def _index(songs: list[Song], tag: str) -> dict[str, list[Song]]:
    """Group songs by their `bare` names under a tag. The whole library keeps its groups."""
    kept = songs.indexes if isinstance(songs, Library) else {}
    if tag not in kept:
        index: dict[str, list[Song]] = {}
        for song in songs:
            for name in set(map(bare, _TAGS[tag](song))):
                index.setdefault(name, []).append(song)
        kept[tag] = index
    return kept[tag]


def tagged(songs: list[Song], tag: str, wanted: str) -> list[Song]:
    """Return the songs whose tag is most like the wanted name."""
    index, key = _index(songs, tag), bare(wanted)
    if key in index and tag != "genre":
        return index[key]
    holding = [name for name in index if key in name and has_words(name, key)]
    alike = process.extract(key, list(index), scorer=fuzz.ratio, score_cutoff=70, limit=50)
    names = closest(key, dict.fromkeys([*(name for name, _, _ in alike), *holding]))
    if tag == "genre":  # "rock" takes in "hard rock"
        names += holding
    return list(dict.fromkeys(song for name in names for song in index[name]))


def named(songs: list[Song], tag: str, wanted: str) -> tuple[str, list[Song]]:
    """Search under the given tag, then the others: the model may take an artist for a track."""
    tags = sorted(_TAGS, key=lambda other: other != tag)
    exact = next((other for other in tags if bare(wanted) in _index(songs, other)), None)
    for other in [exact] if exact else tags:
        if found := tagged(songs, other, wanted):
            return other, found
    if " by " in wanted:
        title, artist = wanted.rsplit(" by ", 1)
        return named(tagged(songs, "artist", artist), "song", title)
    return tag, []


def songs_of_each(works: list[Work], songs: list[Song]) -> list[list[Song]]:
    """Return the library's songs for each playlist item or search result."""
    results, guesses = [], 0
    for work in works:
        kind = work.kind
        found: list[Song] = []
        if kind in _TAGS:
            pool = tagged(songs, "artist", work.creator) if work.creator else songs
            guesses += pool is songs and bare(work.title) not in _index(songs, kind)
            if pool is not songs or guesses <= _MOST_GUESSES:
                kind, found = named(pool, kind, work.title)
            else:
                found = _index(songs, kind).get(bare(work.title), [])
        results.append(found[:1] if kind == "song" else found)
    return results


def years(text: str) -> range | None:
    """Read "1997", "the eighties", "80s" or "1980s"."""
    words = fold(text)
    if found := re.search(r"\b(\d\d)?(\d)0 ?s\b", words):
        century = int(found[1] or (20 if found[2] in "01" else 19))
        return range(start := century * 100 + int(found[2]) * 10, start + 10)
    for index, stem in enumerate(_DECADES):
        if re.search(rf"\b{stem}\w*ties\b", words):
            return range(start := 1920 + index * 10, start + 10)
    year = number(text)
    return range(int(year), int(year) + 1) if year and 1000 <= year <= 2999 else None


def playlist_name(turn: Turn) -> str:
    """Return the playlist asked for. Someone else's name goes in front: all are this person's."""
    name = re.sub(
        r"(?i)^(?:my|the) +(?=\S)|(?<=\S) +playlist$", "", ["", *turn.all("playlist")][-1]
    )
    name = "" if fold(name) in ("playlist", "playlists", "my") else name
    owner = turn.get("playlist_owner")
    return f"{owner} {name}" if name and fold(owner) not in ("", "my", "our", "mine") else name


def same_playlist(name: str, names: Iterable[str]) -> str | None:
    """Return the playlist that differs from the name by no more than a slip."""
    return next(iter(closest(name, names, least=88)), None)
