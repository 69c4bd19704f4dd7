"""Against a real MPD with a null output."""

import pytest


def queue(mpd):
    return [song["title"] for song in mpd.playlistinfo()]


@pytest.mark.parametrize(
    ("values", "titles"),
    [
        ({"track": "bohemian rapsody"}, ["Bohemian Rhapsody"]),
        ({"track": "bjork"}, ["Jóga"]),
        ({"artist": "Fleetwood Mac", "track": "chain"}, ["The Chain"]),
        ({"album": "kind of blue"}, ["So What", "Blue in Green"]),
        ({"genre": "rock", "year": "1975"}, ["Bohemian Rhapsody"]),
        ({"year": "eighties"}, ["Tutu", "Purple Rain"]),
        ({"artist": "Miles Davis", "music_item": "album", "sort": "latest"}, ["Tutu"]),
        ({"genre": "jazz", "sort": "top two"}, ["So What", "Blue in Green"]),
        ({"playlist": "house favorites"}, ["Purple Rain", "Feeling Good"]),
    ],
)
def test_it_plays(mpd, you, values, titles):
    assert f"Playing “{titles[0]}”" in you.say("PlayMusic", **values)
    assert queue(mpd) == titles and mpd.status()["state"] == "play"


def test_controls(mpd, you):
    assert you.say("skip_track") == you.say("pause_music") == "Nothing is playing."
    you.say("PlayMusic", album="Rumours")
    assert "Paused" in you.say("pause_music") and mpd.status()["state"] == "pause"
    assert "Playing" in you.say("resume_music") and mpd.status()["state"] == "play"
    assert "The Chain" in you.say("skip_track") and mpd.currentsong()["title"] == "The Chain"
    assert "The Chain" in you.say("now_playing")
    assert "last song" in you.say("skip_track")


def test_a_miss_leaves_the_music_alone(mpd, you):
    you.say("PlayMusic", artist="Prince")
    assert "can't find" in you.say("PlayMusic", track='x"\nclear')
    assert queue(mpd) == ["Purple Rain"]


def test_a_playlist_made_without_the_player_plays_with_it(mpd, you, monkeypatch):
    with monkeypatch.context() as without:
        without.delenv("MPD_HOST")
        for values in (
            {"entity_name": "tutu"},
            {"artist": "dreams"},
            {"entity_name": "Unheard Of"},
        ):
            you.say("AddToPlaylist", playlist="mix", **values)
    assert "lacks 1 of the 3 items" in you.say("PlayMusic", playlist="mix")
    assert queue(mpd) == ["Tutu", "Dreams"]
    assert [item["playlist"] for item in mpd.listplaylists()] == ["House Favourites"]


def test_this_song_is_the_one_playing_when_asked(mpd, you):
    you.say("PlayMusic", album="Rumours")
    you.say("AddToPlaylist", "add this [song](music_item)")
    mpd.next()
    assert "Added “Dreams”" in you.say("inform", playlist="keepers")


def test_most_popular_goes_by_the_persons_own_plays(mpd, you):
    you.say("PlayMusic", track="Tutu")
    assert "Playing “Tutu”" in you.say("PlayMusic", artist="Miles Davis", sort="most popular")


def test_a_wrong_password_is_reported_without_showing_it(mpd, you, monkeypatch):
    monkeypatch.setenv("MPD_HOST", "hunter2@127.0.0.1")
    reply = you.say("now_playing")
    assert "incorrect password" in reply and "hunter2" not in reply
