values:
  subject: [budget review, Q3 planning, dentist, parents evening, sprint retro, book club, yoga, vendor demo, MOT,
    board prep, piano lesson, team offsite, visa interview, design crit, eye test, choir practice, all hands,
    mortgage chat, hiring sync, pub quiz, flu jab]
  kind: [meeting, call, appointment, lunch, workshop, interview, webinar, catch-up, party, dinner, session, briefing]
  place: [the boardroom, Room 4B, Zoom, Teams, head office, the canteen, Google Meet, the library, reception, Studio 2,
    the rooftop, the town hall, the annex, the client site, the clinic, the atrium, Lab C, the gym, Webex, the lobby]
  rsvp: [accept, decline, reject, confirm, tentatively accept, refuse]
  calendar: [work, personal, family, shared, school, team, private, freelance, club, household]
slots:
  subject:
    values: [subject]
    names: [event_title, subject, event_name]
    questions: ["What's the event called?", "What title does the entry have?", "Subject line of the event"]
    continuations: ["The entry is titled ___", "It shows in your diary as ___", "Event name: ___"]
    answers: ["(call it|it's the) {subject}"]
  kind:
    values: [kind]
    names: [event_type, kind, category]
    questions: ["What sort of event is it?", "Which type of get-together?", "Category of the entry"]
    continuations: ["The type of event is ___", "It's a kind of ___", "Event category: ___"]
    answers: ["just a {kind}"]
  date:
    values: [date]
    names: [date, day, event_date]
    questions: ["Which day is that?", "On which date does it fall?", "Date of the event"]
    continuations: ["Turning to the page for ___", "The day is ___", "It falls on ___"]
    answers: ["{date} I (think|believe)"]
  start:
    values: [time]
    names: [start_time, "time:from", begins]
    questions: ["When does it begin?", "From what time?", "Starting hour"]
    continuations: ["It kicks off at ___", "The slot opens at ___", "Start: ___"]
    answers: ["from {start}", "{start} till {end}"]
  end:
    values: [time]
    names: [end_time, "time:until", finishes]
    questions: ["When does it finish?", "Until what time?", "Closing hour"]
    continuations: ["It wraps up at ___", "You're free again at ___", "End: ___"]
    answers: ["(done|over) by {end}"]
  length:
    values: [duration]
    names: [duration, length, time_needed]
    questions: ["How long will it take?", "How much time shall I block?", "Length of the slot"]
    continuations: ["I'll block out ___", "It lasts ___", "Time needed: ___"]
    answers: ["(allow|roughly) {length}"]
  guest:
    values: [first_name, person, email]
    names: [attendee, invitee, participant]
    questions: ["Who else is coming?", "Whom should I invite?", "People attending"]
    continuations: ["An invitation goes to ___", "___ will be attending", "On the guest list: ___"]
    answers: ["(me and|add) {guest*}"]
  organiser:
    values: [first_name, person]
    names: [organiser, host, invited_by]
    questions: ["Who set it up?", "Who sent the invitation?", "Host of the event"]
    continuations: ["It is hosted by ___", "The invite came from ___", "___ organised it"]
    answers: ["{organiser} (sent it|is hosting)"]
  place:
    values: [place, venue_name]
    names: [location, venue, where]
    questions: ["Where is it held?", "Which room or venue?", "Location field"]
    continuations: ["It takes place at ___", "The venue is ___", "Everyone should head to ___"]
    answers: ["(at|over in) {place}"]
  repeat:
    values: [frequency]
    names: [recurrence, repeat, cadence]
    questions: ["Does it repeat, and how often?", "How regularly?", "Recurrence rule"]
    continuations: ["It recurs ___", "The series repeats ___", "Cadence: ___"]
    answers: ["{repeat} from now on"]
  calendar:
    values: [calendar]
    names: [calendar, diary, calendar_name]
    questions: ["Which of your calendars?", "In what diary?", "Calendar to use"]
    continuations: ["Using your ___ calendar", "The diary is the ___ one", "Calendar: ___"]
    answers: ["the {calendar} one"]
  reason:
    values: [message_text]
    names: [note, reply_comment, message_to_host]
    questions: ["Any note with your reply?", "What shall I tell the host?", "Comment sent with the RSVP"]
    continuations: ["Your reply will say ___", "I'll add the note ___", "RSVP comment: ___"]
    answers: ["(say|put) {reason}"]
  rsvp:
    values: [rsvp]
    names: [rsvp, response, attendance]
    questions: ["How do you want to respond?", "Are you going?", "Response to the invitation"]
    continuations: ["Your RSVP is ___", "I'll ___ the invitation", "Attendance marked as ___"]
    answers: ["{rsvp} I guess"]
intents:
  add_event:
    - "(Schedule|Set up) a {kind} with {guest} {date} at {start}."
    - "{subject} {date} {start} {place}"
    - "new entry"
    - "{subject} at {-start}, no wait, {start}"
    - "invite {guest*} but not {-guest}"
    - "Block {start} to {end} in my {calendar} calendar for {subject}."
    - "Can you add {subject} {repeat}?"
    - "before i forget like last time, {subject=pick up the suit from the tailor} {date}"
    - "{repeat} {kind} {guest} {place}"
    - "(pencil|pop) in {subject} for {date/start}"
    - "Please fix one {kind} at {place}, till {end}."
    - "Create a {kind} titled {subject=Why Are We Still Using Fax}."
    - "{kind} w {guest} {date=tmrw} {start=4ish}"
    - "{subject} (ends|finishes) {end}, starts {start}"
  find_slot:
    - "When are {guest} and I both free for {length}?"
    - "{length} {date} {guest}"
    - "do i ever get a break"
    - "need {-length}, no wait, {length}"
    - "any day but {-date}, {length} with {guest}"
    - "(Find|Look for) a gap between {start} and {end}."
    - "Is {place} available {date} from {start}?"
    - "got to leave by {end} for the school run, can we squeeze in a {kind}"
    - "am i (free|clear) {date/start}"
    - "Check my {calendar} diary for a spare {length}."
    - "what time suit {guest*} for {kind}"
    - "nothing before {start}, I'm (useless|a zombie)"
    - "I need {length} at {place} {date}."
    - "(opening|slot) {date} {start} - {end}?"
  look_up_event:
    - "What's (on|planned) {date}?"
    - "{calendar} {date} agenda"
    - "what have i got"
    - "show {-date}, no wait, {date}"
    - "the {calendar} calendar, not the {-calendar} one"
    - "When is the {subject/kind}?"
    - "Is {guest} coming to the {kind} that {organiser} arranged?"
    - "i'm wandering the corridors like a lemon, where's {subject}"
    - "(Show|List) everything booked at {place}."
    - "{organiser} {subject} (details|info)"
    - "Which {kind} did {organiser} invite {guest} to?"
    - "tell me timing of {subject} {kind}"
    - "Read out my {calendar} events for {date=the rest of the week}."
    - "(anything|owt) in {place} {date}"
  answer_invite:
    - "{rsvp} the invitation from {organiser}."
    - "{subject} {date} {rsvp}"
    - "deal with that invite"
    - "{-rsvp}, no wait, {rsvp}"
    - "don't {-rsvp=accept} the {kind}, {rsvp=decline} it"
    - "Tell {organiser} {rsvp=no} and say {reason}."
    - "(Could|Can) you {rsvp=turn down} the {subject} {kind}?"
    - "ugh {organiser} again, put me as {rsvp=maybe}, note: {reason=depends on the trains}"
    - "RSVP {rsvp=yes} (to|for) {subject/kind}"
    - "Mark me {rsvp=not attending} {date}, with the comment {reason}."
    - "{rsvp=regrets} to {organiser}, write {reason=I am out of station}"
    - "Did I ever reply to {organiser} about {subject}?"
    - "(pls|just) {rsvp} everything {date}"
    - "i'm {rsvp=going} to the {kind}, (add|mention) {reason}"
remarks:
  - "this could have been an email"
  - "I miss paper diaries"
  - "time zones do my head in"
  - "let me think"
  - "will the others see that?"
  - "life is far too busy"
