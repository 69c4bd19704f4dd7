# The Copper Kettle is the operator's, with tables for 2, 4 and 6. Other places come from the map.
now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: the README's request, in one turn
    turns:
      - user: book a table for three at Maid-Rite Sandwich Shop in Dublin tomorrow at 7
        reply: ["table for 3 at Maid-Rite Sandwich Shop in Dublin tomorrow, Thursday 11 March at 7 pm", only a request]
        form: null
      - user: show me my reservations
        reply: [Maid-Rite Sandwich Shop, a request only]

  - name: the operator's venue confirms
    turns:
      - user: reserve a table for four at The Copper Kettle on friday at 8pm
        reply: ["Confirmed: a table for 4", Friday 12 March at 8 pm, reference]

  - name: one question at a time
    turns:
      - user: could you book me a table
        reply: Which restaurant
        slots: {requested_slot: restaurant_name}
      - user: at The Copper Kettle
        reply: how many
        not_reply: time
      - user: 5
        reply: day and time
      - user: saturday
        reply: what time on Saturday
      - user: 7:30
        reply: ["Confirmed: a table for 5", Saturday 13 March at 7:30 pm]

  - name: several values at once
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: two people, tomorrow at 6pm
        reply: ["Confirmed: a table for 2", 11 March at 6 pm]

  - name: a correction just after booking
    turns:
      - user: book a table for two at The Copper Kettle tomorrow at 7pm
        reply: Confirmed
      - user: actually, make it five people
        reply: "Changed and confirmed: a table for 5"
      - user: list my bookings please
        reply: table for 5
        not_reply: [table for 2, "2."]

  - name: a new hour keeps the day
    turns:
      - user: book a table for two at The Copper Kettle on saturday at 7pm
        reply: Confirmed
      - user: sorry, make that 8:30pm
        reply: Saturday 13 March at 8:30 pm

  - name: a correction in the middle of the form
    turns:
      - user: reserve a table for four at The Copper Kettle
        reply: day and time
      - user: actually we are six people
        reply: day and time
      - user: tomorrow at 1pm
        reply: "Confirmed: a table for 6"

  - name: a corrected town
    turns:
      - user: book a table for two at Sakura House in Dublin on friday at 7pm
        reply: Sakura House in Dublin
      - user: no, it's in Galway
        reply: [changed your request, Sakura House in Galway]

  - name: a confirmed table is not given up unasked
    turns:
      - user: book a table for two at The Copper Kettle tomorrow at 7pm
        reply: Confirmed
      - user: actually at Sakura House instead
        reply: Sakura House
      - user: never mind
        reply: left it as it was
      - user: show me my reservations
        reply: [Copper Kettle, confirmed]
        not_reply: Sakura

  - name: a full venue offers other times
    turns:
      - user: book a table for six at The Copper Kettle tomorrow at 7pm
        as: another guest
        reply: Confirmed
      - user: book a table for five at The Copper Kettle tomorrow at 7pm
        reply: no table for 5
        buttons: [5 pm, 9 pm]
      - press: 9 pm
        reply: ["Confirmed: a table for 5", 11 March at 9 pm]

  - name: a party too large for any table
    turns:
      - user: reserve a table for ten at The Copper Kettle tomorrow at 7pm
        reply: [seats 6, 555 0100]
        not_reply: Confirmed
      - user: 6
        reply: "Confirmed: a table for 6"

  - name: elsewhere it is a request, with the phone number
    turns:
      - user: reserve a table for two at Sakura House in Cork on friday at 8pm
        reply: [only a request, +1 555 0102, OpenStreetMap]
        not_reply: Confirmed

  - name: opening hours are checked
    turns:
      - user: book a table for two at Sakura House in Galway tomorrow at 1pm
        reply: [isn't taking guests, 17:00-23:00]
        buttons: [5 pm]
      - user: 6pm
        reply: [saved your request, 11 March at 6 pm]

  - name: a search by cuisine
    turns:
      - user: book an italian restaurant in Galway for two tomorrow at 8pm
        buttons: [Trattoria Lucciola, Osteria Nebbia]
        not_buttons: Sakura
      - press: Osteria Nebbia
        reply: [Osteria Nebbia in Galway, 555 0104]

  - name: a search leaves out what is closed
    turns:
      - user: book an italian restaurant in Cork for four on monday at 7pm
        buttons: [Osteria Nebbia]
        not_buttons: Lucciola

  - name: a search by type and facility
    turns:
      - user: reserve a table at a pub with wifi in Cork for three tomorrow at 6pm
        buttons: [Drowsy Heron]
        not_buttons: Sakura
      - user: the first one
        reply: table for 3 at The Drowsy Heron

  - name: a wish that nothing meets can be dropped
    turns:
      - user: book a restaurant with a pool in Galway for two tomorrow at 7pm
        reply: look without “pool”
      - user: yes please
        buttons: [Trattoria Lucciola]

  - name: there are no ratings to sort by
    turns:
      - user: book the best restaurant in Galway for two tomorrow at 7pm
        reply: no ratings

  - name: people are counted
    turns:
      - user: book a table at The Copper Kettle for me and my sister tomorrow at 6pm
        reply: table for 2

  - name: a vague party is asked about
    turns:
      - user: book a table at The Copper Kettle for me and my friends tomorrow at 6pm
        reply: How many people
      - user: four
        reply: table for 4

  - name: a past date is questioned
    turns:
      - user: book a table for two at The Copper Kettle on march 3, 2021 at 7pm
        reply: has passed
        not_reply: Confirmed
      - user: tomorrow
        reply: [Confirmed, 11 March at 7 pm]

  - name: changing a booking later
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: what's the weather in Cork tomorrow
        reply: Cork
      - user: please move my reservation to 9pm
        reply: [Changed and confirmed, Friday 12 March at 9 pm]

  - name: cancelling asks first
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: i need to cancel my reservation
        reply: Shall I cancel
        buttons: ["Yes", "No"]
      - press: 'No'
        reply: kept it
      - user: please cancel my booking
        reply: Shall I cancel
      - user: yes
        reply: Cancelled
      - user: show me my reservations
        reply: no upcoming bookings

  - name: cancelling one of two
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: book a table for four at The Copper Kettle on saturday at 1pm
        reply: Confirmed
      - user: show me my reservations
        reply: [Friday, Saturday]
      - user: i need to cancel my reservation
        reply: Which booking
        buttons: [Friday, Saturday]
      - press: Friday
        reply: Shall I cancel a table for 2
      - user: yes
        reply: Cancelled
      - user: show me my reservations
        reply: Saturday
        not_reply: Friday

  - name: a calendar file
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: can you put my booking in my calendar
        reply: calendar file

  - name: the same booking twice is kept once
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: already have

  - name: a second booking starts empty
    turns:
      - user: book a table for two at The Copper Kettle on friday at 7pm
        reply: Confirmed
        slots: {party_size_number: null, restaurant_name: null, timeRange: null}
      - user: could you book me a table
        reply: Which restaurant

  - name: a position in a list is no date
    turns:
      - user: reserve a table for four at The Copper Kettle on friday
        reply: what time on Friday
      - user: the first one
        not_reply: [Confirmed, April]
      - user: 8
        reply: ["Confirmed: a table for 4", Friday 12 March at 8 pm]

  - name: naming a restaurant ends the search for a cuisine
    turns:
      - user: book an italian restaurant in Dublin for four tomorrow at 6am
        reply: closed tomorrow, Thursday 11 March at 6 am
      - user: table for two at The Copper Kettle tomorrow at 7pm
        reply: "Confirmed: a table for 2"
        not_reply: italian

  - name: goodbye leaves the question for later
    turns:
      - user: please reserve a table at The Copper Kettle
        reply: how many
      - user: goodbye then
        reply: Goodbye
        not_reply: how many
      - user: 4
        reply: day and time
      - user: friday at 8pm
        reply: "Confirmed: a table for 4"
