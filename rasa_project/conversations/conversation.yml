now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: the greeting suggests what works
    turns:
      - user: hello there
        reply: [The Copper Kettle, play something by Miles Davis, will it rain]

  - name: help
    turns:
      - user: what are you able to do for me
        reply: [things to try, forget me]

  - name: help in the middle of a request
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: i need some help
        reply: [say “cancel”, how many]

  - name: a hesitation fills nothing
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: hmm, let me think about it
        reply: [Take your time, how many]
        slots: {party_size_number: null}

  - name: cancelling leaves nothing behind
    turns:
      - user: reserve a table for four at The Copper Kettle
        reply: day and time
        slots: {party_size_number: four}
      - user: never mind, cancel that
        reply: dropped your table booking
        form: null
        slots: {party_size_number: null}
      - user: please reserve a table at The Copper Kettle
        reply: how many

  - name: a switch, then resuming
    turns:
      - user: reserve a table for four at The Copper Kettle
        reply: day and time
      - user: will it rain in Dublin tomorrow?
        reply: ["Yes, rain", go back to your table booking]
      - user: yes please
        reply: day and time
        slots: {timeRange: null}
      - user: friday at 7pm
        reply: ["Confirmed: a table for 4", Friday 12 March]

  - name: a switch, and no going back
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: please play something by Nina Simone
        reply: [Playing, go back]
      - user: no thanks
        reply: dropped your table booking
        form: null

  - name: out of scope
    turns:
      - user: can you order me a taxi to the airport
        reply_matches: "isn't something I can do|didn't understand"

  - name: thanks passes through the form
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: thank you very much
        reply: [welcome, how many]
        actions: [utter_welcome, request_form]
      - user: 3
        reply: day and time

  - name: goodbye
    turns:
      - user: goodbye for now
        reply: Goodbye
        form: null

  - name: people see only their own
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: rate Middlemarch 4 out of 5
        reply: Saved
      - user: add Purple Rain by Prince to my party playlist
        reply: Added
      - user: show me my reservations
        as: a stranger
        reply: no upcoming bookings
      - user: show me all my ratings
        as: a stranger
        reply: haven't rated
      - user: show me what is on my party playlist
        as: a stranger
        reply: no playlists

  - name: forget me
    turns:
      - user: rate Middlemarch 4 out of 5
        reply: Saved
      - user: please delete all my data
        reply: can't be undone
      - press: 'Yes'
        reply: I've deleted
      - user: show me all my ratings
        reply: haven't rated

  - name: a payload cannot put an object in a slot
    turns:
      - user: '/BookRestaurant{"restaurant_name": {"a": [1]}, "party_size_number": true}'
        reply: Which restaurant
