values:
  leave: [annual, sick, unpaid, parental, compassionate, study, casual, maternity, paternity, PTO, earned, sabbatical,
    bereavement, jury duty, comp off, carer's, adoption, volunteering, TOIL, floating holiday]
  reason: [my sister's wedding, moving house, a graduation, exams, a funeral, school holidays, a hiking trip,
    our honeymoon, a court hearing, dental surgery, a pilgrimage, the harvest, a visa appointment, sports day,
    a family reunion, a driving test, building work, a music festival, a naming ceremony, running a marathon]
  unit: [days, hours, weeks, half days, shifts, working days, hrs, months]
  whose: [my, our, his, her, their, my team's, everyone's, the new starter's, my own, the intern's]
slots:
  leave:
    values: [leave]
    names: [leave_type, absence_category, allowance]
    questions: ["What type of leave?", "Which allowance does it come out of?", "Category of absence?"]
    continuations: ["It counts as ___ leave", "The absence category is ___", "I'll use the ___ allowance"]
    answers: ["(put it as|make it) {leave}"]
  first_day:
    values: [date]
    names: [start_date, "date:from", first_day_off]
    questions: ["When does your leave begin?", "First day away?", "From what date are you off?"]
    continuations: ["Your time off starts ___", "The first day away is ___", "You're out of office from ___"]
    answers: ["from {first_day}", "{first_day} thru {last_day}"]
  last_day:
    values: [date]
    names: [end_date, "date:until", last_day_off]
    questions: ["When does your leave end?", "Last day away?", "Until what date are you off?"]
    continuations: ["Your time off ends ___", "The final day away is ___", "You're out of office until ___"]
    answers: ["(till|up to and including) {last_day}"]
  reason:
    values: [reason, holiday]
    names: [occasion, reason, purpose_of_leave]
    questions: ["What's the occasion?", "May I note why you're away?", "Purpose of the time off?"]
    continuations: ["You'll be away for ___", "The occasion is ___", "Reason stated: ___"]
    answers: ["it's for {reason}"]
  approver:
    values: [person, first_name]
    names: [approver, line_manager, "person:signs_off"]
    questions: ["Who signs off your leave?", "Which manager should I notify?", "Name of the approver?"]
    continuations: ["It goes for approval to ___", "Your manager is ___", "___ has to sign it off"]
    answers: ["i report to {approver}"]
  cover:
    values: [person, first_name]
    names: [stand_in, "person:cover", delegate]
    questions: ["Who is covering for you?", "Who takes over while you're out?", "Name of the stand-in?"]
    continuations: ["___ will hold the fort", "Your stand-in is ___", "The work is handed to ___"]
    answers: ["{cover} (offered|said yes)"]
  duty:
    values: [task_text]
    names: [handover_task, duty, todo]
    questions: ["What needs doing while you're away?", "Which task are you handing over?", "Duty to be covered?"]
    continuations: ["Your stand-in has to ___", "The handover task is ___", "Someone must remember to ___"]
    answers: ["they need to {duty}"]
  contact:
    values: [phone]
    names: [emergency_phone, phone, mobile]
    questions: ["What number can we ring?", "Phone number while away?", "Which mobile will you have with you?"]
    continuations: ["We can ring you on ___", "Your phone number is ___", "In an emergency dial ___"]
    answers: ["ring {contact}"]
  email:
    values: [email]
    names: [away_email, email, forwarding_address]
    questions: ["Which email can we write to?", "E-mail while away?", "What inbox will you be checking?"]
    continuations: ["We can email you at ___", "The e-mail address is ___", "Mail is forwarded to ___"]
    answers: ["write to {email}"]
  symptom:
    values: [symptom]
    names: [illness, symptom, complaint]
    questions: ["Oh dear, what's wrong?", "Nature of the illness?", "What are you suffering from?"]
    continuations: ["You're off with ___", "The illness is recorded as ___", "Hope the ___ clears up"]
    answers: ["(got|woke up with) {symptom*}"]
  length:
    values: [duration]
    names: [expected_absence, duration, how_long]
    questions: ["How long do you expect to be out?", "Likely length of the absence?", "For how long must you rest?"]
    continuations: ["You expect to be out for ___", "The absence should last ___", "You're signed off for ___"]
    answers: ["{length} (hopefully|at a guess)"]
  whose:
    values: [whose]
    names: [balance_owner, whose, scope]
    questions: ["Whose balance?", "Whose allowance shall I look at?", "Is that for you or for someone else?"]
    continuations: ["As to whose, it's ___ balance", "The allowance belongs to ___", "Owner of the balance: ___"]
    answers: ["{whose} balance"]
  unit:
    values: [unit]
    names: [unit, counted_in, time_unit]
    questions: ["In days or in hours?", "Which unit shall I count in?", "Unit of the balance?"]
    continuations: ["The balance is counted in ___", "The unit is ___", "I'll express it in ___"]
    answers: ["in {unit}"]
  used:
    values: [small_number]
    names: [taken, "count:used", leave_spent]
    questions: ["How many have been taken?", "Number already used?", "How many have gone so far?"]
    continuations: ["So far ___ have been taken", "The number used is ___", "Already spent: ___"]
    answers: ["took {used} so far"]
  remaining:
    values: [small_number]
    names: [remaining, "count:left", unused]
    questions: ["How many are left?", "Number still unused?", "How many remain to be booked?"]
    continuations: ["There are ___ still to take", "The number left is ___", "Unused: ___"]
    answers: ["{remaining} to go"]
intents:
  request_leave:
    - "I'd like {leave} leave from {first_day} (to|until) {last_day}."
    - "{leave} {first_day} - {last_day}"
    - "i badly need a break"
    - "off until {last_day} for {reason}, starting {first_day}"
    - "from {-first_day}, no wait, {first_day}"
    - "Don't take it from {-leave}; book it as {leave}."
    - "{approver} already said yes in the corridor, it's for {reason}"
    - "Respected sir, kindly grant {leave} leave on account of {reason}."
    - "Can I (stay off|extend) through {last_day}?"
    - "OOO {first_day} onwards, approver {approver}"
    - "flights were dirt cheap so I sort of already booked, leaving {first_day}"
    - "what leave do i get for {reason=my cat's operation}"
    - "Ask {approver} if I can have {first_day} to {last_day} off."
    - "{reason} {leave} leave ending {last_day}"
  call_in_sick:
    - "I've got {symptom} and won't be in for {length}."
    - "{symptom} {length} tell {approver}"
    - "not gonna make it in, sorry"
    - "out for {-length}, no wait, doctor says {length}"
    - "it's not {-symptom}, thankfully, just {symptom}"
    - "up all night with {symptom*}, blame the takeaway"
    - "Do I need a (note|certificate) for {length}?"
    - "Please let {approver} know I'm unwell; I'm on {contact}."
    - "I am having {symptom}, advised rest of {length}"
    - "feel like death, {cover} can do my shift"
    - "down with {symptom=a stinking cold}, reach me at {contact/email}"
    - "(Mark|Put) me absent for {length=the rest of the week}."
    - "can {approver} ask {cover} to fill in, i have {symptom}"
    - "poorly. {symptom}. {contact}"
  hand_over:
    - "{cover} will {duty} while I'm away."
    - "cover {cover} approver {approver}"
    - "need to sort out my handover"
    - "hand it to {-cover}, no wait, {cover}"
    - "{-cover} is away too, so (ask|use) {cover}"
    - "Who's going to {duty=run the morning stand-up}?"
    - "I'll be up a mountain but {contact/email} works if the place is on fire"
    - "{approver} agreed that {cover} stands in"
    - "Remind {cover} to {duty}."
    - "{cover} {email} {contact}"
    - "In my absence {cover} shall look after the work, as approved by {approver}."
    - "somebody pls {duty=chase the late timesheets}"
    - "(Split|Share) my work between {cover*}."
    - "Is {approver} OK with {cover} as backup?"
  check_balance:
    - "What's {whose} {leave} balance in {unit}?"
    - "{used} taken {remaining} left right?"
    - "how does carry over work"
    - "show {-leave}, no wait, {leave}"
    - "in {unit} please, not {-unit}"
    - "It says {remaining} {unit} remaining but only {used} were used."
    - "year's nearly gone and there's still {remaining} {unit} of {leave}, typical"
    - "{leave} bal {unit}"
    - "(Pull up|Display) {whose} allowance."
    - "Can the unused {remaining} {unit} be encashed?"
    - "burned through {used} {unit} of {whose} {leave} already"
    - "how many {unit} of {leave*} are there"
    - "Correct {whose} record to {remaining} outstanding and {used} spent."
    - "is {whose} total (right|up to date)"
remarks:
  - "counting down already"
  - "hope it doesn't leave you short handed"
  - "the calendar thing never syncs"
  - "does HR read this?"
  - "it's been non stop lately"
  - "cheers, you're a star"
