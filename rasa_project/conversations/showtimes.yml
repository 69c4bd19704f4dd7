now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: by film, with the area covered
    turns:
      - user: when is Spirited Away showing tomorrow
        reply: [Thursday 11 March, 11 am and 5 pm, cover London, Clusterflick]
        not_reply: Casablanca

  - name: by cinema
    turns:
      - user: what movies are playing at Lantern Cinema
        reply: at Lantern Cinema
        not_reply: Regent

  - name: by time
    turns:
      - user: which films are showing tomorrow at 8pm
        reply: “Casablanca”
        not_reply: Spirited Away

  - name: by kind
    turns:
      - user: what animated movies are playing tomorrow
        reply: Spirited Away
        not_reply: Alien

  - name: by distance from home
    turns:
      - user: what films are playing at the nearest cinema
        reply: Which town are you in
      - user: London
        reply_matches: 'Lantern Cinema \(0\.6 km\)'

  - name: outside the area covered
    turns:
      - user: I live in Tokyo
        reply: remember Tokyo
      - user: what movies are playing nearby
        reply: [no listings, cover London]

  - name: a cinema that is not covered
    turns:
      - user: show me the movie times at AMC Theatres
        reply: [no listings for “AMC Theatres”, cover London]
