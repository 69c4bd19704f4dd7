values:
  class: [spin, hot yoga, Zumba, body pump, reformer pilates, HIIT, boxercise, aqua aerobics, circuits, barre,
    legs bums and tums, tai chi, bootcamp, kettlebells, step, stretch and mobility, kickboxing, core blast,
    pole fitness, TRX]
  exercise: [bench press, squats, deadlift, lat pulldown, lunges, hip thrusts, curls, leg press, shoulder press,
    dips, pull ups, cable rows, calf raises, RDLs, clean and jerk, shrugs, face pulls, skull crushers,
    Bulgarian split squats, lateral raises]
  plan: [off-peak, gold, basic, premium, student, family, corporate, swim only, pay as you go, platinum, annual,
    silver, all clubs, weekend only, senior, joint, flexi, elite, standard, junior]
  level: [beginner, intermediate, advanced, gentle, easy, hardcore, mixed ability, novice, expert, low impact]
slots:
  class:
    values: [class]
    names: [class, group_session, activity]
    questions: ["Which class?", "What session do you fancy joining?", "Name of the group workout"]
    continuations: ["You're on the list for ___", "The class is ___", "I've saved you a spot in ___"]
    answers: ["{class} sounds fun"]
  level:
    values: [level]
    names: [level, difficulty, ability]
    questions: ["What level?", "How tough should it be?", "Which difficulty suits you?"]
    continuations: ["The difficulty is ___", "It's pitched at ___ level", "Ability: ___"]
    answers: ["keep it {level}"]
  coach:
    values: [first_name, person]
    names: [instructor, coach, trainer]
    questions: ["Which instructor?", "Who teaches it?", "Got a favourite coach?"]
    continuations: ["It's led by ___", "Your trainer is ___", "___ is teaching"]
    answers: ["{coach}'s one"]
  day:
    values: [date, weekday]
    names: [day, session_date, training_day]
    questions: ["Which day are you training?", "For what date?", "Day of the session"]
    continuations: ["The session day is ___", "Bring your kit ___", "Training date: ___"]
    answers: ["{day}, {time}"]
  time:
    values: [time]
    names: [time, session_time, starts_at]
    questions: ["Which time slot?", "What hour does it kick off?", "Start time of the session"]
    continuations: ["Warm-up begins at ___", "The time slot is ___", "Be changed and ready by ___"]
    answers: ["the {time} one"]
  exercise:
    values: [exercise]
    names: [exercise, lift, movement]
    questions: ["Which exercise?", "What lift was that?", "Which movement shall I log?"]
    continuations: ["The lift performed was ___", "Logging the exercise ___", "Movement: ___"]
    answers: ["did {exercise*}"]
  sets:
    values: [small_number]
    names: [sets, set_count, rounds]
    questions: ["How many sets?", "Number of rounds?", "How many sets did you get through?"]
    continuations: ["That makes ___ sets", "Rounds completed: ___", "The set count is ___"]
    answers: ["{sets} sets of {reps}"]
  reps:
    values: [small_number]
    names: [reps, repetitions, rep_count]
    questions: ["How many reps?", "Repetitions in each set?", "How many times did you lift it per set?"]
    continuations: ["Each set had ___ reps", "Repetitions: ___", "The rep count is ___"]
    answers: ["{reps} each time"]
  load:
    values: [weight]
    names: [load, weight_lifted, resistance]
    questions: ["How heavy?", "What was on the bar?", "Weight lifted?"]
    continuations: ["You lifted ___", "The bar was loaded to ___", "Load: ___"]
    answers: ["{load} including the bar"]
  old_plan:
    values: [plan]
    names: [current_plan, "membership:from", old_tier]
    questions: ["Which membership do you have now?", "What plan are you leaving?", "Your present tier?"]
    continuations: ["So far you've been on ___", "We'll end your ___ plan", "Existing membership: ___"]
    answers: ["I signed up on {old_plan}"]
  new_plan:
    values: [plan]
    names: [new_plan, "membership:to", wanted_tier]
    questions: ["Which membership would you like instead?", "What plan are you switching to?", "The new tier?"]
    continuations: ["From now on you're on ___", "Switching you to ___", "New membership: ___"]
    answers: ["let's go {new_plan}"]
  member_id:
    values: [code, digits]
    names: [member_id, fob_number, membership_no]
    questions: ["What's your member number?", "Which ID is on your fob?", "Membership card number?"]
    continuations: ["Your member ID is ___", "The fob is numbered ___", "Card no. ___"]
    answers: ["fob says {member_id}"]
intents:
  join_class:
    - "Sign me up for {class} {day} at {time}."
    - "{level} {class} {day}"
    - "what's on the timetable"
    - "the {-time}, no wait I'm working, the {time}"
    - "anything except {-class}, maybe {class}"
    - "Is {coach} (teaching|taking) {class} {day}?"
    - "havent moved since lockdown so something {level} pls"
    - "I want join {class} of {coach}"
    - "{time} {class} still got spaces?"
    - "Put me on the waitlist for {coach}'s {level} session."
    - "save me a spot {day/time}"
    - "Do you run {class*}?"
    - "book {class=that trampoline thing} {day} {time} {coach}"
    - "(yo|hey) whens the next {class/coach} sesh"
  log_lift:
    - "Log {sets} sets of {reps} {exercise} at {load}."
    - "{exercise} {sets} x {reps} {load}"
    - "track my workout"
    - "{-reps} reps, nah tell a lie, {reps}"
    - "skipped {-exercise}, did {exercise*}"
    - "new PB!! {load} {exercise}"
    - "Can you add {reps} reps for {sets} rounds?"
    - "some guy hogged the rack so i did {exercise} with {load}"
    - "I have made {exercise} {reps} times with {load}"
    - "(repped|smashed) {load=two plates} for {reps}"
    - "Record {exercise}, {sets} sets."
    - "{load} {reps} reps {exercise=single arm landmine press}"
    - "only managed {sets} sets before my grip went"
    - "Change the weight on {exercise} to {load}."
  change_plan:
    - "Switch me from {old_plan} to {new_plan}."
    - "{member_id} upgrade {new_plan}"
    - "I'm paying too much"
    - "go {-new_plan}, hmm no, {new_plan}"
    - "I don't want {-new_plan}; give me {new_plan}."
    - "Is {new_plan} better value than my {old_plan}?"
    - "I'm on {old_plan} (atm|at present), what else is there"
    - "got a new job with odd shifts so {old_plan} is no use, {new_plan} please"
    - "Kindly convert membership {member_id} into {new_plan}."
    - "{new_plan} in place of {old_plan}"
    - "Can I drop {old_plan} without a fee?"
    - "member {member_id}, have {old_plan}, want {new_plan}"
    - "bump me up to {new_plan=the one with sauna access}"
    - "End my {old_plan} and start {new_plan}."
  personal_training:
    - "Book a one-to-one with {coach} {day}."
    - "PT {coach} {day} {time}"
    - "i could use some coaching"
    - "{-day}, sorry I meant {day}"
    - "{-coach} shouts too much, is {coach} free?"
    - "Could someone check my form on {exercise*}?"
    - "I'm {level} and want to learn {exercise}."
    - "been watching videos and still cant do {exercise}, any trainer about at {time}"
    - "Is {coach} sir available {day} for training?"
    - "private session {day/time} (pls|thx)"
    - "Ask {coach} for a {level} programme."
    - "id {member_id} induction {day}"
    - "Who's best for {exercise=handstands}?"
    - "Use one of my credits at {time} with {coach}, card {member_id}."
remarks: ["the showers were cold again", "I ache everywhere", "do I bring my own towel?",
  "love the new playlist", "let me catch my breath", "motivation is not my strong point"]
