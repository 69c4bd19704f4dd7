"""Setting a home, and "forget me"."""

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dining.calendar import calendar_path
from promptslot_actions.places import PLACE_SLOTS, locate
from promptslot_actions.storage import people


@skill("set_home", "setting your home", PLACE_SLOTS, correctable=True)
async def set_home(turn: Turn) -> None:
    turn.drop("current_location")
    place = await locate(turn)
    if place is None:
        raise Ask("city", "Which town do you live in?")
    await turn.db(people.set_home, turn.person, place)
    turn.say(f"I'll remember {place} as your home.")


@skill("forget_me", "deleting your data")
async def forget_me(turn: Turn) -> None:
    question = (
        "Shall I delete your bookings, ratings, playlists and home? Confirmed tables will be"
        " given up, and this can't be undone."
    )
    if not turn.confirm(question):
        turn.say("OK, I've deleted nothing.")
        return
    turn.work.disown()
    await turn.db(people.forget, turn.person)
    calendar_path(turn.settings, turn.person).unlink(missing_ok=True)
    turn.mention([])
    turn.state.paused.clear()
    turn.request.text, turn.request.values, turn.request.times = "", {}, []
    turn.previous.clear()
    turn.say("I've deleted your bookings, ratings, playlists and home.")
    if turn.message.history_is_erasable:
        turn.erases_history = True  # Rasa says so itself, once it is done
    else:
        turn.say("This chat's own history is kept apart, and I can't delete it.")
