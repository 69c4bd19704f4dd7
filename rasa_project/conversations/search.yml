now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: a song, then play it
    turns:
      - user: look up the song Feeling Good
        reply: [Nina Simone, musicbrainz.org]
      - user: play it please
        reply: Playing “Feeling Good”

  - name: an album
    turns:
      - user: search for the album Homogenic
        reply: [Björk, release-group]

  - name: a TV show
    turns:
      - user: look for the tv series Twin Peaks
        reply: ["1990", TVmaze]

  - name: a film, not the city
    turns:
      - user: search for the movie Casablanca
        reply: [1942 film, wikidata.org]
        not_reply: Morocco

  - name: a game
    turns:
      - user: find me the video game Tetris
        reply: puzzle video game

  - name: nothing found is said plainly
    turns:
      - user: find me the book The Glass Orchard
        reply: found no book
