# The sample forecast has rain on Thursdays, sun on Fridays, snow on Saturdays and fog on Sundays.
now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: yes or no comes first
    turns:
      - user: will there be rain in Madrid tomorrow?
        reply_matches: '^Yes, rain'
        reply: [Madrid, Thursday 11 March, Open-Meteo]
        form: null

  - name: no comes first too
    turns:
      - user: is it going to snow in Berlin on friday
        reply_matches: '^No, snow'
        reply: Friday 12 March

  - name: the time is the place's own
    turns:
      - user: what's the weather like in Sydney tomorrow morning
        now: 2027-03-10 20:00
        reply: Friday 12 March from 6 am

  - name: it asks which Portland, and takes a button
    turns:
      - user: tell me the weather in Portland tomorrow
        reply: Which Portland
        buttons: [Oregon, Maine]
      - press: Maine
        reply: ["Portland, Maine", °F]
        buttons: []

  - name: a choice works typed
    turns:
      - user: give me the forecast for Portland
        buttons: [Oregon, Maine]
      - user: oregon
        reply: "In Portland, Oregon"

  - name: a choice works by position
    turns:
      - user: how is the weather in Portland today
        reply: Which Portland
      - user: the second one please
        reply: "Portland, Maine"

  - name: a state settles which town
    turns:
      - user: weather for Paris, Texas tomorrow
        reply: "Paris, Texas"
        buttons: []

  - name: a state alone
    turns:
      - user: what will the weather be in Alaska on saturday
        reply: [middle of Alaska, snow, OpenStreetMap]

  - name: a landmark
    turns:
      - user: what is the forecast at Yosemite National Park on friday
        reply: [Yosemite National Park, clear]

  - name: it asks where, and takes a bare answer
    turns:
      - user: will it be foggy on sunday
        reply: which town
        form: request_form
        slots: {requested_slot: city, timeRange: sunday}
      - user: Tokyo
        reply: ["Yes, fog", Tokyo]
        form: null
        slots: {timeRange: null, city: null}

  - name: here is asked once and remembered
    turns:
      - user: is it windy here right now
        reply: Which town are you in
      - user: Galway
        reply: remember Galway
      - user: will it rain here tomorrow
        reply: ["Yes, rain", Galway]

  - name: home can be set outright
    turns:
      - user: I live in Oslo
        reply: remember Oslo
      - user: what's the forecast for tomorrow
        reply: In Oslo

  - name: a date past the forecast
    turns:
      - user: what will the weather be in Tokyo on june 20
        reply: [can't say yet, Thursday 25 March]
        not_reply: °C

  - name: a past date is questioned
    turns:
      - user: what was the weather in Berlin yesterday
        reply: has passed
      - user: tomorrow
        reply: [Berlin, Thursday 11 March]

  - name: a weekend has a line a day
    turns:
      - user: what's the weather in Chicago this weekend
        reply: ["Saturday 13 March: snow", "Sunday 14 March: fog"]

  - name: warmer is compared with today
    turns:
      - user: will it be warmer in Madrid on friday
        reply: "Yes, warmer than today"

  - name: a follow-up keeps the place
    turns:
      - user: will it rain in Berlin tomorrow
        reply: "Yes, rain"
      - user: and what about friday?
        reply: ["No, rain", Berlin, Friday 12 March]

  - name: an unknown town is not guessed
    turns:
      - user: what's the weather in Quillborough
        reply: can't find
        not_reply: °
      - user: Cork
        reply: In Cork

  - name: nothing leaks into the next request
    turns:
      - user: is it going to be hot in Madrid on friday
        reply: Madrid
      - user: what is the weather like in Oslo
        reply: "In Oslo, Norway now"
        not_reply: [Friday, hot]
