now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: by artist
    turns:
      - user: please play something by Nina Simone
        reply: Playing “Feeling Good”

  - name: by track, misspelt
    turns:
      - user: play the song Bohemian Rapsody
        reply: Playing “Bohemian Rhapsody” by Queen

  - name: by album
    turns:
      - user: play the album Kind of Blue
        reply: ["Playing “So What”", 1 more song]

  - name: by genre
    turns:
      - user: i want to hear some rock music
        reply: [Playing “Dreams”, 2 more songs]

  - name: by decade
    turns:
      - user: play me some music from the nineties
        reply: Playing “Jóga”

  - name: the newest
    turns:
      - user: play the newest song by Miles Davis
        reply: Playing “Tutu”

  - name: another service is not pretended
    turns:
      - user: play some jazz on Spotify
        reply: [can't use “Spotify”, Playing “So What”]

  - name: what the library lacks
    turns:
      - user: play something by Taylor Swift
        reply: can't find “Taylor Swift”
        not_reply: Playing

  - name: pause, resume, skip and what's playing
    turns:
      - user: play the album Rumours
        reply: Playing “Dreams”
      - user: please pause the music
        reply: Paused
      - user: resume the music please
        reply: Playing “Dreams”
      - user: skip this song please
        reply: Playing “The Chain”
      - user: what song is playing right now
        reply: “The Chain” by Fleetwood Mac

  - name: this song is what is playing
    turns:
      - user: please play something by Nina Simone
        reply: Playing
      - user: add this song to my sunday morning playlist
        reply: Added “Feeling Good” by Nina Simone to your new playlist “sunday morning”

  - name: this song is what was just found
    turns:
      - user: find the song Purple Rain
        reply: Prince
      - user: add this song to my party playlist
        reply: Added “Purple Rain” by Prince

  - name: it asks which playlist
    turns:
      - user: add the song Purple Rain to a playlist
        reply: which playlist
        slots: {requested_slot: playlist}
      - user: summer hits
        reply: playlist “summer hits”

  - name: a playlist is shown, played and pruned
    turns:
      - user: add Purple Rain by Prince to my driving playlist
        reply: Added
      - user: add Feeling Good by Nina Simone to my driving playlist
        reply: your playlist “driving”
      - user: show me what is on my driving playlist
        reply: ["1. “Purple Rain”", "2. “Feeling Good”"]
      - user: remove Purple Rain from my driving playlist
        reply: Removed “Purple Rain”
      - user: play my driving playlist
        reply: Playing “Feeling Good”

  - name: a song is not added twice
    turns:
      - user: add Purple Rain by Prince to my party playlist
        reply: Added
      - user: add Purple Rain by Prince to my party playlist
        reply: already has

  - name: the wrong playlist is corrected
    turns:
      - user: add Purple Rain by Prince to my party playlist
        reply: Added
      - user: no, i meant the cooking playlist
        reply: [taken back, playlist “cooking”]
