values:
  visa: [tourist, student, work, transit, spouse, business, working holiday, digital nomad, Schengen, H-1B, medical,
    skilled worker, ancestry, investor, multiple entry, fiancé, pilgrimage, au pair, retirement, journalist, B1/B2]
  paper: [bank statements, birth certificate, invitation letter, payslips, passport photo, police clearance, tax return,
    marriage certificate, travel insurance, hotel booking, degree transcript, TB test, old passport, employer letter,
    tenancy agreement, return ticket, affidavit of support, vaccination card, IELTS result, NOC]
  speed: [standard, priority, express, super priority, urgent, regular, expedited, normal, premium, emergency]
slots:
  visa:
    values: [visa]
    names: [visa_type, category, permit_class]
    questions: ["Which category of visa?", "What kind of permit is it?", "Under which route are you applying?"]
    continuations: ["The visa category is ___", "You are applying for a ___ visa", "Permit class: ___"]
    answers: ["the {visa} one"]
  citizen:
    values: [nationality]
    names: [nationality, citizenship, passport_held]
    questions: ["What is your nationality?", "Which passport do you hold?", "State your citizenship."]
    continuations: ["You hold a ___ passport", "The applicant's nationality is ___", "By citizenship you are ___"]
    answers: ["i'm {citizen}", "{citizen}, living in {resident}"]
  target:
    values: [country]
    names: [destination_country, visa_for, "country:to"]
    questions: ["Which country do you wish to enter?", "Where is the visa for?", "Which country will you visit?"]
    continuations: ["You seek entry to ___", "The visa is for travel to ___", "Country to be visited: ___"]
    answers: ["going to {target}"]
  resident:
    values: [country]
    names: [country_of_residence, applying_from, "country:home"]
    questions: ["In which country do you live?", "Which country are you applying from?", "Country of residence?"]
    continuations: ["You currently reside in ___", "You are applying from ___", "Your home is in ___"]
    answers: ["based in {resident}"]
  stay:
    values: [duration]
    names: [stay_length, period, duration]
    questions: ["How long will you remain?", "Intended length of stay?", "For what period?"]
    continuations: ["You intend to remain for ___", "The period requested is ___", "The visit lasts ___"]
    answers: ["{stay} at most"]
  applicant:
    values: [person]
    names: [applicant, full_name, "person:applicant"]
    questions: ["Who is applying?", "Name as printed in the passport?", "What is the applicant's name?"]
    continuations: ["The applicant is ___", "The visa will be issued to ___", "The file belongs to ___"]
    answers: ["it's for {applicant}"]
  sponsor:
    values: [person, company]
    names: [sponsor, inviting_party, "person:sponsor"]
    questions: ["Who is sponsoring you?", "Who sent the invitation?", "Name of the guarantor?"]
    continuations: ["You are sponsored by ___", "The inviting party is ___", "___ vouches for the applicant"]
    answers: ["{sponsor} is backing me"]
  case:
    values: [code, digits]
    names: [case_number, application_id, file_ref]
    questions: ["What is the case number?", "Your application reference?", "Which number is on the receipt?"]
    continuations: ["Retrieving case ___", "The file reference is ___", "Your application number is ___"]
    answers: ["receipt says {case}"]
  born:
    values: [birth_date]
    names: [date_of_birth, dob, "date:birth"]
    questions: ["Date of birth?", "When was the applicant born?", "Please confirm your birth date."]
    continuations: ["The applicant was born on ___", "Your date of birth is ___", "DOB: ___"]
    answers: ["born {born}"]
  lodged:
    values: [past_date]
    names: [submitted_on, lodgement_date, "date:applied"]
    questions: ["When did you apply?", "On what date was it lodged?", "When was the form sent in?"]
    continuations: ["The application was lodged ___", "You applied ___", "We received the form ___"]
    answers: ["sent it {lodged}"]
  paper:
    values: [paper]
    names: [document, evidence, "document:provided"]
    questions: ["Which document are you supplying?", "What evidence do you have?", "What are you uploading?"]
    continuations: ["We have received your ___", "The document supplied is ___", "I'll attach the ___ to the file"]
    answers: ["i have my {paper*}"]
  lacking:
    values: [paper]
    names: [missing_document, outstanding, "document:missing"]
    questions: ["Which document don't you have?", "What is still missing?", "What are you unable to provide?"]
    continuations: ["Still outstanding is the ___", "You cannot supply the ___", "The file lacks ___"]
    answers: ["still waiting on the {lacking}"]
  speed:
    values: [speed]
    names: [service_level, processing_speed, tier]
    questions: ["How fast should it be processed?", "Which service level?", "Which processing tier?"]
    continuations: ["It will be handled as ___", "The processing tier is ___", "You pay for the ___ service"]
    answers: ["{speed}, whatever it costs"]
  centre:
    values: [city]
    names: [visa_centre, consulate_city, office]
    questions: ["Which centre will you attend?", "At which consulate?", "In which city will you give fingerprints?"]
    continuations: ["Report to our centre in ___", "The consulate is in ___", "Your interview takes place in ___"]
    answers: ["{centre} is closest"]
intents:
  check_requirements:
    - "Do {citizen} citizens need a visa for {target}?"
    - "{citizen} passport {target} {stay}"
    - "do i even need a visa"
    - "going to {-target}, no wait, {target}"
    - "I don't qualify for {-visa}, so what about {visa}?"
    - "I'm {citizen} but live in {resident} and want {stay} in {target}."
    - "{visa} visa rules {target} from {resident}"
    - "my cousin swears you can just turn up in {target} for {stay}, (true|is he right)?"
    - "Explain the conditions of the {visa} permit."
    - "i am from {resident}, i want go {target} for {visa=study}"
    - "can i stay {stay} on a {visa} visa"
    - "dual {citizen} and {citizen}, which is better for {target}"
    - "what changes if i'm (applying from|resident in) {resident}"
    - "{target} {visa} eligibility {citizen} national"
  book_interview:
    - "Schedule biometrics for {applicant} in {centre}."
    - "{visa} {speed} slot {centre}"
    - "need to get my fingerprints done"
    - "at {-centre}, no wait, {centre} is easier"
    - "I can't afford {-speed}, {speed} is fine"
    - "Are there {speed} appointments for {visa} applicants?"
    - "{sponsor} is sponsoring {applicant}, interview needed"
    - "been refreshing this page till my eyes hurt, anything in {centre} at all"
    - "Myself {applicant}, invited by {sponsor}, requesting slot at {centre}."
    - "book interview (for|under) {case/applicant}"
    - "{applicant} {case} {centre}"
    - "My employer, {sponsor}, asked me to arrange a {visa} interview."
    - "can u bump me to {speed}"
    - "I'd like the {centre} office and the {speed=fastest possible} service."
  track_case:
    - "What is the status of application {case}?"
    - "{applicant} {born} {case}"
    - "any decision yet"
    - "ref {-case}, no wait, that's my wife's, {case}"
    - "I'm not asking about the {-visa} one, I mean my {visa} application"
    - "applied {lodged} in {centre} and (heard nothing|not a peep)"
    - "Please look up {applicant/case}."
    - "paid for {speed} {lodged}, so where's my passport"
    - "born {born}, submitted {lodged}, lost the receipt"
    - "term starts soon and I can't sleep, has {case} moved"
    - "Has {applicant}'s {visa} visa been granted?"
    - "file is pending since {lodged}, kindly revert, DOB {born}"
    - "{visa} {centre} lodged {lodged} update?"
    - "(chase|track) {case} for me"
  send_documents:
    - "Attach my {paper} to case {case}."
    - "have {paper}, no {lacking}"
    - "where do i upload things"
    - "here's the {-paper}, no wait, that's the {paper}"
    - "ignore the {-paper} I sent, use this {paper}"
    - "Will you accept {paper} in place of {lacking}?"
    - "the {lacking} got ruined when our flat flooded"
    - "{case} {paper*} enclosed"
    - "{sponsor} hasn't sent me the {lacking} yet"
    - "PFA {paper} of {applicant}."
    - "I can't get {lacking*} but I do have {paper=a letter from the village head}"
    - "(Sending|Submitting) {paper} signed by my sponsor {sponsor}."
    - "is problem if {lacking} is not there?"
    - "{applicant} here with the {paper} you asked for"
remarks:
  - "these forms make my head spin"
  - "sorry for my bad writing"
  - "the website logged me out again"
  - "is this conversation confidential?"
  - "I've never been refused anything"
  - "give me a moment to find the folder"
