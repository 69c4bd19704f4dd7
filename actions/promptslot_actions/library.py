"""Finding songs in the music library and playlists among a person's, by loose names."""

import re
from collections.abc import Callable, Iterable

from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.language.numbers import number
from promptslot_actions.language.text import bare, closest, fold, has_words
from promptslot_actions.services.player import Song

_TAGS: dict[str, Callable[[Song], Iterable[str]]] = {
    "song": lambda song: (song.title,),
    "artist": lambda song: song.artists,
    "album": lambda song: (song.album,),
    "genre": lambda song: song.genres,
}
_MOST_GUESSES = 10  # loose searches for one playlist, since each reads the whole library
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


def tagged(songs: list[Song], tag: str, wanted: str) -> list[Song]:
    """Return the songs whose tag is most like the wanted name."""
    read = _TAGS[tag]
    names = {name for song in songs for name in read(song)}
    best = set(closest(wanted, names))
    if tag == "genre":  # "rock" takes in "hard rock"
        best |= {name for name in names if has_words(name, wanted)}
    return [song for song in songs if not best.isdisjoint(read(song))]


def named(songs: list[Song], tag: str, wanted: str) -> tuple[str, list[Song]]:
    """Search under the given tag, then the others: the model may take an artist for a track."""
    tags = sorted(_TAGS, key=lambda other: other != tag)
    found = [(other, hits) for other in tags if (hits := tagged(songs, other, wanted))]
    exact = [(t, hits) for t, hits in found if bare(wanted) in map(bare, _TAGS[t](hits[0]))]
    if not found and " by " in wanted:
        title, artist = wanted.rsplit(" by ", 1)
        return named(tagged(songs, "artist", artist), "song", title)
    return (exact or found or [(tag, [])])[0]


def songs_of_each(works: list[Work], songs: list[Song]) -> list[list[Song]]:
    """Return the library's songs for each playlist item or search result."""
    exact: dict[tuple[str, str], list[Song]] = {}
    for kind in {work.kind for work in works} & set(_TAGS):
        for song in songs:
            for name in _TAGS[kind](song):
                exact.setdefault((kind, bare(name)), []).append(song)
    results, guesses = [], 0
    for work in works:
        found = exact.get((work.kind, bare(work.title)), [])
        if not found and work.kind in _TAGS and (guesses := guesses + 1) <= _MOST_GUESSES:
            found = named(songs, work.kind, work.title)[1]
        found = tagged(found, "artist", work.creator) if work.creator else found
        results.append(found[:1] if work.kind == "song" else found)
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
