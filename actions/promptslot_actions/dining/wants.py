"""Matching a wish for a kind of place, a cuisine or a facility against OpenStreetMap's tags."""

import re
from dataclasses import dataclass

from promptslot_actions.language.text import fold, has_words

# Each kind of place: the amenities that count, and a word that its cuisine or name must have.
_KINDS = {
    "restaurant|bistro|brasserie|eatery|osteria|trattoria|taverna|diner": (("restaurant",), ""),
    "pub|gastropub|tavern": (("pub", "biergarten"), ""),
    "oyster bar": ((), "oyster|seafood"),
    "bar": (("bar", "pub"), ""),
    "cafe|cafeteria|coffee ?(?:house|shop)": (("cafe",), ""),
    "tea ?(?:house|room)": (("cafe",), "tea"),
    "bakery": ((), "bakery|cake|pastry"),
    "fast food|food truck|takeaway": (("fast_food",), ""),
    "food court": (("food_court",), ""),
    "pizzeria": ((), "pizza"),
    "steak ?house|churrascaria": ((), "steak|barbecue|brazilian"),
    "deli(?:catessen)?": ((), "deli|sandwich"),
    "joint|place|spot|food|somewhere": ((), ""),
}
_FACILITIES = {
    "outdoors?|outside|terrace|patio|garden|outdoor seating": "outdoor_seating",
    "indoors?|inside": "indoor_seating",
    "wi ?fi|internet": "internet_access",
    "smoking": "smoking",
    "wheelchair|accessible|step free": "wheelchair",
    "parking|car park": "parking",
    "high ?chairs?": "highchair",
    "dogs?": "dog",
    "pool": "swimming_pool",
}


@dataclass(frozen=True)
class Wants:
    kind: str = ""
    foods: tuple[str, ...] = ()
    facilities: tuple[str, ...] = ()

    def __str__(self) -> str:
        kind = self.kind.lower() or ("place" if self.foods else "place to eat")
        offering = f" ({', '.join(self.facilities)})" if self.facilities else ""
        return " ".join((*self.foods, kind)) + offering

    def met_by(self, tags: dict[str, str]) -> bool:
        return (
            _is_kind(self.kind, tags)
            and all(serves(food, tags) for food in self.foods)
            and all(offers(facility, tags) for facility in self.facilities)
        )


def serves(food: str, tags: dict[str, str]) -> bool:
    diets = [key[5:] for key, value in tags.items() if key.startswith("diet:") and value != "no"]
    known = fold(" ".join([tags.get("cuisine", ""), tags.get("name", ""), *diets]))
    words = [
        word.removesuffix("s") for word in fold(food).split() if word not in ("food", "cuisine")
    ]
    return all(re.search(rf"\b{re.escape(word)}", known) for word in words)


def offers(facility: str, tags: dict[str, str]) -> bool:
    tag = _facility_tag(facility)
    listed = [_facility_tag(name) for name in tags.get("facilities", "").split(";")]
    usual = "yes" if tag == "indoor_seating" else "no"
    found = tag in listed or tags.get(tag, usual) != "no"
    return found != (has_words(facility, "non") or has_words(facility, "no"))


def _facility_tag(facility: str) -> str:
    name = fold(facility)
    known = (tag for names, tag in _FACILITIES.items() if re.search(rf"\b(?:{names})\b", name))
    return next(known, name.replace(" ", "_"))


def _is_kind(kind: str, tags: dict[str, str]) -> bool:
    name = fold(kind)
    if not name or has_words(tags.get("amenity", ""), name):
        return True
    matching = [
        (found.start(), rule)
        for names, rule in _KINDS.items()
        if (found := re.search(rf"\b(?:{names})s?\b", name))
    ]
    if not matching:
        return serves(kind, tags)
    amenities, foods = min(matching, key=lambda match: match[0])[1]  # "pub restaurant" is a pub
    right_amenity = not amenities or tags.get("amenity") in amenities
    return right_amenity and any(serves(food, tags) for food in foods.split("|"))
