values:
  lab_test: [full blood count, cholesterol, HbA1c, thyroid function, chest x-ray, smear, urine culture, ECG,
    liver panel, vitamin D, ferritin, pelvic ultrasound, throat swab, PSA, MRI, spirometry, kidney function,
    coeliac screen, B12, bone density scan]
  consult: [face to face, telephone, video, home visit, in person, online, walk-in, over the phone]
  severity: [mild, severe, unbearable, slight, moderate, agonising, awful, bearable, intense, nasty, minor,
    terrible, excruciating, faint, horrendous, manageable, extreme, dreadful, niggling, crippling]
slots:
  patient:
    values: [person]
    names: [patient, patient_name, full_name]
    questions: ["What is the patient's name?", "Whose record should I open?", "Full name of the person being treated"]
    continuations: ["I've opened the record of ___", "The patient is named ___", "Name on the chart: ___"]
    answers: ["registered as {patient}", "{patient}, born {born}"]
  born:
    values: [birth_date]
    names: [dob, date_of_birth, birthdate]
    questions: ["Date of birth?", "When was the patient born?", "Could you confirm the birthday for me?"]
    continuations: ["The patient was born on ___", "DOB: ___", "Our records give the birthday as ___"]
    answers: ["(dob|born) {born}"]
  doctor:
    values: [last_name]
    names: [doctor, gp, physician]
    questions: ["Which doctor?", "Do you have a usual GP?", "Surname of the clinician"]
    continuations: ["You'll be seen by Dr ___", "The physician is ___", "I'll pass it to Doctor ___"]
    answers: ["(Dr|doctor) {doctor}", "Dr {doctor} rather than Dr {-doctor}"]
  symptom:
    values: [symptom]
    names: [symptom, complaint, presenting_problem]
    questions: ["What seems to be the trouble?", "Which symptoms are there?", "What is the medical complaint?"]
    continuations: ["The patient is suffering from ___", "Symptoms noted: ___", "Sorry to hear about the ___"]
    answers: ["mostly {symptom*}", "no {-symptom}, only {symptom}"]
  body_part:
    values: [body_part]
    names: [body_part, site, affected_area]
    questions: ["Where does it hurt?", "Which part of the body?", "What area is affected?"]
    continuations: ["The doctor will examine your ___", "The affected body part is the ___", "It hurts in the ___"]
    answers: ["(in|around) my {body_part}"]
  severity:
    values: [severity]
    names: [severity, intensity, pain_level]
    questions: ["How bad is it?", "How would you describe its strength?", "Word used for the severity"]
    continuations: ["You rate the discomfort as ___", "Severity: ___", "In strength it is ___"]
    answers: ["(pretty|honestly) {severity}"]
  lasted:
    values: [duration]
    names: [symptom_duration, how_long, lasted]
    questions: ["How long has this been going on?", "For how long have you felt ill?", "Length of the illness so far?"]
    continuations: ["It has gone on for ___", "You've been unwell for ___", "Duration of symptoms: ___"]
    answers: ["going on {lasted} now"]
  consult:
    values: [consult]
    names: [consultation_type, visit_mode, format]
    questions: ["How would you like to be seen?", "What form of consultation?", "Remote or at the surgery?"]
    continuations: ["The type of consultation is ___", "I've marked the visit as ___", "Consultation mode: ___"]
    answers: ["{consult} is easier"]
  date:
    values: [date]
    names: [appointment_day, visit_date, slot_date]
    questions: ["What day can you see the doctor?", "Date of the consultation?", "Which day shall I search?"]
    continuations: ["The doctor can see you ___", "Consultation date: ___", "I'm checking the diary for ___"]
    answers: ["I'm off work {date}"]
  test:
    values: [lab_test]
    names: [test, investigation, lab_test]
    questions: ["Which test was it?", "What results are you waiting on?", "Name of the investigation"]
    continuations: ["I'll chase the lab about your ___", "The test done was ___", "Here are the results of the ___"]
    answers: ["they did {test*}"]
  off_from:
    values: [past_date, weekday]
    names: [absence_start, "date:from", first_day_off]
    questions: ["When did the absence begin?", "From what day should the note run?", "First day off sick?"]
    continuations: ["The note starts from ___", "You have been off since ___", "The absence began ___"]
    answers: ["since {off_from}", "{off_from} to {off_until}"]
  off_until:
    values: [date, weekday]
    names: [absence_end, "date:until", last_day_off]
    questions: ["When should the note end?", "Until what day will you be off?", "Last day of sick leave?"]
    continuations: ["You are signed off until ___", "The note expires ___", "The absence ends ___"]
    answers: ["(till|through) {off_until}"]
intents:
  see_doctor:
    - "Could I see Dr {doctor} {date}, please?"
    - "{consult} appt {date} {patient}"
    - "i need to be seen by someone"
    - "Dr {-doctor}, no wait she retired, Dr {doctor}"
    - "I don't want {-consult}, it has to be {consult}"
    - "{patient} {born} (needs|wants) a slot about {symptom}"
    - "Kindly give appointment with Dr. {doctor}, myself {patient}"
    - "been on hold forever so trying here, anything {date} for {symptom=a mole that changed shape}"
    - "(Is|Would) {consult} (okay|any good) for {symptom}?"
    - "does doc {doctor} do {consult}"
    - "Book {patient} in (for|) {date}."
    - "my mum {patient} cant manage the stairs, can she get a {consult=house call}"
    - "hi, {patient/born}, after the next free slot"
    - "{date=first thing after the weekend} w/ {doctor} if poss"
  describe_illness:
    - "I've had {severity} {symptom} for {lasted}."
    - "{body_part} {symptom=swollen} {lasted}"
    - "something isn't right with me"
    - "{symptom=pain} in my {-body_part}, no sorry, my {body_part}"
    - "no {-symptom} but (I do have|there is) {symptom*}"
    - "Should I worry about {symptom} after {lasted}?"
    - "since {lasted} I am having {symptom}, it is {severity}"
    - "was clearing the gutters and now my {body_part} {symptom=clicks when I move}"
    - "its my {symptom/body_part} again"
    - "{severity} {symptom=itching}, {body_part} and {body_part}"
    - "He {symptom=can't keep anything down} and it's been {lasted=most of the week}."
    - "(ugh|omg) {symptom*}"
    - "What causes {symptom=pins and needles} in the {body_part}?"
    - "started out {-severity}, now it's {severity}"
  get_results:
    - "Are my {test} results back?"
    - "{patient} {born} {test}"
    - "heard anything from the lab"
    - "the {-test}, hang on no, I mean the {test}"
    - "I already have the {-test}; I'm missing the {test}."
    - "Dr {doctor} (ordered|sent me for) {test*}"
    - "Please tell me whether the {test} on my {body_part} was normal."
    - "reslts for {patient} pls"
    - "barely slept worrying, what did the {test=tape they stuck on overnight} show"
    - "Has Doctor {doctor} looked at it yet? Born {born}."
    - "my {test} report is came or not"
    - "{body_part} {test=biopsy} any news"
    - "Send {patient}'s {test} over to Dr {doctor}."
    - "can someone explain the {test} (numbers|letter)"
  sick_note:
    - "I need a fit note from {off_from} to {off_until}."
    - "sick line {patient} {off_from} - {off_until}"
    - "boss wants paperwork"
    - "until {-off_until}, actually make it {off_until}"
    - "don't put {-symptom} on it, (just|only) say {symptom}"
    - "Can Dr {doctor} sign me off through {off_until}?"
    - "been in bed since {off_from} with {symptom*}"
    - "Please issue medical certificate for {patient}, absent from {off_from}."
    - "Could you backdate it to {off_from}?"
    - "ends {off_until}, starts {off_from}, reason {symptom=burnout}"
    - "HR keep emailing, I only need covering till {off_until=the end of term}"
    - "doctors note for {symptom}, dob {born}"
    - "Extend my note (to|up to) {off_until}."
    - "{off_from} was my first day out and {off_until} should be the last"
remarks: ["the receptionist was very kind", "is this confidential?", "I hate wasting your time",
  "your car park is always full", "let me go somewhere quieter", "we only moved here recently"]
