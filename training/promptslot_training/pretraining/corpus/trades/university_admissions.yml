values:
  course: [law, medicine, civil engineering, fine art, economics, nursing, data science, philosophy, architecture,
    marine biology, PPE, film studies, dentistry, linguistics, astrophysics, social work, criminology,
    accounting and finance, midwifery, international relations]
  degree: [BA, BSc, MSc, PhD, MBA, masters, bachelor's, diploma, B.Tech, MPhil, foundation year, doctorate]
  exam: [IELTS, TOEFL, SAT, GRE, GMAT, ACT, LSAT, MCAT, UCAT, JEE, NEET, IB, Abitur, gaokao, LNAT, PTE, GATE,
    CUET, Matura, Cambridge Advanced]
  paper: [transcript, personal statement, reference, portfolio, CV, passport scan, marksheet, essay, resume,
    research proposal, bank letter, writing sample, visa, showreel, photo, birth certificate, cover letter,
    predicted grades, fee receipt, migration certificate]
slots:
  course:
    values: [course]
    names: [course, major, "subject:wanted"]
    questions: ["What do you want to study?", "Which subject appeals?", "Desired major?"]
    continuations: ["You hope to study ___", "Desired subject: ___", "We'll consider you for ___"]
    answers: ["hopefully {course}"]
  old_course:
    values: [course]
    names: [current_course, "subject:from", old_major]
    questions: ["Which subject are you leaving?", "What are you down for now?", "Present major?"]
    continuations: ["You are leaving ___", "Previous choice: ___", "We'll release your place in ___"]
    answers: ["currently {old_course}"]
  degree:
    values: [degree]
    names: [degree, award, qualification]
    questions: ["Which type of degree?", "What award are you aiming for?", "Level of study?"]
    continuations: ["You'd graduate with a ___", "Award: ___", "The degree type is ___"]
    answers: ["the {degree}"]
  year:
    values: [year]
    names: [entry_year, intake, cohort]
    questions: ["Which year would you start?", "For what intake?", "Year of entry?"]
    continuations: ["You'd enrol in ___", "Entry year: ___", "You join the cohort of ___"]
    answers: ["{year} entry"]
  exam:
    values: [exam]
    names: [exam, entrance_test, test_name]
    questions: ["Which exam did you sit?", "What test is that?", "Name of the entrance test"]
    continuations: ["The exam taken is ___", "You sat the ___", "Test: ___"]
    answers: ["I took {exam*}"]
  score:
    values: [number]
    names: [score, marks_obtained, result]
    questions: ["What did you score?", "Marks obtained?", "How many points did you get?"]
    continuations: ["You scored ___", "Marks earned: ___", "Your result is ___"]
    answers: ["{score} of {total}"]
  total:
    values: [number]
    names: [out_of, max_marks, "score:possible"]
    questions: ["Out of how many?", "What are full marks?", "Highest possible score?"]
    continuations: ["It's marked out of ___", "Full marks: ___", "A perfect paper earns ___"]
    answers: ["out of {total}"]
  paper:
    values: [paper]
    names: [document, attachment, evidence]
    questions: ["Which document?", "What are you sending in?", "Type of paperwork?"]
    continuations: ["We'll look out for your ___", "Document: ___", "The attachment is your ___"]
    answers: ["my {paper*}"]
  applicant:
    values: [person]
    names: [applicant, candidate, student_name]
    questions: ["Who is applying?", "Candidate's name?", "What name is on the form?"]
    continuations: ["The applicant is ___", "Candidate: ___", "Offers will be addressed to ___"]
    answers: ["I applied as {applicant}"]
  ref:
    values: [code, digits]
    names: [application_id, ucas_number, reference_no]
    questions: ["Application number?", "What's your applicant ID?", "Which code did the portal give you?"]
    continuations: ["Your application number is ___", "Portal ID: ___", "Opening file number ___"]
    answers: ["ID {ref}"]
  nationality:
    values: [nationality]
    names: [nationality, citizenship, passport]
    questions: ["What's your nationality?", "Which citizenship do you hold?", "Nationality for fee status?"]
    continuations: ["By nationality you are ___", "Citizenship: ___", "Fees for ___ nationals apply"]
    answers: ["I'm {nationality}"]
intents:
  explore:
    - "Do you offer a {degree} in {course}?"
    - "{course} {degree} {year}"
    - "send a prospectus"
    - "{-year}, no wait, gap year, {year}"
    - "not {-course}, more like {course}"
    - "What are the fees for {nationality} students?"
    - "(tell me|info) about {course/degree}"
    - "I am {nationality} and wish to pursue {degree}"
    - "dad's not thrilled but I love {course=old Norse poetry}"
    - "Is {course} (open|running) for {year}?"
    - "torn between {course} and {course}"
    - "List every {degree} starting in {year}."
    - "{nationality} {degree} scholarships"
    - "I'd like to read {course}."
  eligibility:
    - "I got {score} out of {total} in the {exam}."
    - "{exam} {score}/{total} {course}"
    - "do i stand a chance"
    - "{-score}, sorry, remarked to {score}"
    - "I never sat {-exam}, only {exam}."
    - "Is {score} enough for {course}?"
    - "Do you (accept|recognise) {exam*}?"
    - "Out of {total} I have secured {score} marks"
    - "had flu on the day and scraped {score}"
    - "cutoff for {course/exam}"
    - "Ours is marked out of {total}."
    - "Assess me for {course} with {exam} {score=7.5}."
    - "(bombed|flunked) the {exam} lol, {score}"
    - "max was {total}, mine {score}"
  track_application:
    - "Has my {paper} arrived?"
    - "{applicant} {ref} status"
    - "any decision yet"
    - "it's {-ref}, no wait, {ref}"
    - "Ignore the {-paper}; use the {paper}."
    - "Attach this {paper} to {ref}."
    - "Respected sir, {applicant} here, {paper} is submitted"
    - "portal crashed while uploading {paper*}"
    - "(check|look up) {applicant/ref}"
    - "Did {applicant} get an offer?"
    - "can i resend {paper=the letter from my tutor}"
    - "I'm {applicant}, number {ref}."
    - "{paper} (missing|not showing) on {ref}"
    - "Please confirm receipt of {paper*}."
  switch_course:
    - "Move me from {old_course} to {course}."
    - "{course} instead of {old_course}"
    - "i picked the wrong thing"
    - "into {-course}, no wait, {course}"
    - "I won't take {-course}; I want {course}."
    - "Can I (drop|get out of) {old_course}?"
    - "My offer is for {old_course} but I prefer {course}."
    - "{ref} transfer {course} {year}"
    - "open day totally sold me on {course}"
    - "Kindly change my branch, presently {old_course}"
    - "Defer to {year} and swap to {course}."
    - "Would {course} accept credits from {old_course}?"
    - "{old_course} (isnt|aint) for me"
    - "Withdraw {ref} from {old_course}."
remarks: ["nobody in my family has done this before", "the campus looks gorgeous", "this is so stressful",
  "will I hear by post?", "my counsellor sent me here", "fingers crossed"]
