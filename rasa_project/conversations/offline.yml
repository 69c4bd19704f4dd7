now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin
fixtures: [no_network]
env: {MPD_HOST: null}

conversations:
  - name: the README's request needs no network
    turns:
      - user: book a table for three at Maid-Rite Sandwich Shop in Dublin tomorrow at 7
        reply: ["table for 3 at Maid-Rite Sandwich Shop in Dublin tomorrow, Thursday 11 March at 7 pm", only a request]
      - user: show me my reservations
        reply: Maid-Rite Sandwich Shop

  - name: the operator's venue still confirms
    turns:
      - user: reserve a table for four at The Copper Kettle on friday at 8pm
        reply: Confirmed

  - name: the weather says so
    turns:
      - user: will there be rain in Madrid tomorrow?
        reply: [can't reach, try again]
        not_reply: °C

  - name: a search asks for a name instead
    turns:
      - user: book an italian restaurant in Galway for two tomorrow at 8pm
        reply: [can't reach, Name a restaurant]
      - user: at Trattoria Lucciola
        reply: table for 2 at Trattoria Lucciola in Galway

  - name: a rating is kept as typed
    turns:
      - user: rate Middlemarch 4 out of 5
        reply: [Saved, couldn't check]

  - name: music says how to connect a player
    turns:
      - user: please play something by Nina Simone
        reply: MPD_HOST
        not_reply: Playing

  - name: playlists work with no player
    turns:
      - user: add Purple Rain by Prince to my party playlist
        reply: Added
      - user: show me what is on my party playlist
        reply: Purple Rain

  - name: the greeting leaves out what would fail
    turns:
      - user: hello there
        reply: book a table
        not_reply: [will it rain, play something, find the book, what films]
