values:
  skill: [Python, forklift licence, bookkeeping, cold calling, welding, SQL, first aid, AutoCAD, copywriting,
    people management, food hygiene, Kubernetes, phlebotomy, negotiation, touch typing, SAP, lesson planning,
    CNC machining, video editing, stock control]
  contract: [permanent, part time, full time, temp, freelance, fixed term, zero hours, seasonal, internship,
    apprenticeship, maternity cover, contract to hire, casual, job share, locum, term time]
  mode: [remote, hybrid, on site, office based, work from home, field based, WFH, in person]
  level: [junior, senior, lead, trainee, graduate, principal, entry level, mid level, experienced, fresher, chief,
    assistant, newly qualified, associate]
  stage: [phone screen, technical test, panel interview, final round, assessment day, trial shift, culture chat,
    portfolio review, case study, HR round, group exercise, video interview, presentation, second interview,
    pair programming, aptitude test, informal coffee, role play, site visit, whiteboard session]
slots:
  role:
    values: [occupation]
    names: [job_title, "role:wanted", vacancy]
    questions: ["What job is being sought?", "Which position is it for?", "Title of the vacancy?"]
    continuations: ["The opening is for a ___", "The position sought is ___", "I'll match vacancies titled ___"]
    answers: ["(ideally|something like) {role}"]
  current_role:
    values: [occupation]
    names: [current_job, "role:current", present_title]
    questions: ["What do you do at the moment?", "Present job title?", "What was your most recent job?"]
    continuations: ["You currently work as a ___", "Your background is as a ___", "Most recent post: ___"]
    answers: ["been a {current_role} for ages"]
  level:
    values: [level]
    names: [seniority, level, grade]
    questions: ["How senior?", "At what career level?", "Grade of the post?"]
    continuations: ["The seniority is ___", "It's pitched at ___ level", "Career grade: ___"]
    answers: ["{level} (or thereabouts|really)"]
  contract:
    values: [contract]
    names: [employment_type, contract, terms]
    questions: ["What kind of contract?", "On what employment terms?", "Permanent, temporary or something else?"]
    continuations: ["The contract is ___", "Employment type: ___", "It is offered on ___ terms"]
    answers: ["{contract} suits me"]
  mode:
    values: [mode]
    names: [work_mode, workplace_type, arrangement]
    questions: ["At home, in the office or a mix?", "What working arrangement?", "Workplace model?"]
    continuations: ["The working arrangement is ___", "The workplace model is ___", "Day to day it's ___ working"]
    answers: ["has to be {mode}"]
  city:
    values: [city]
    names: [job_city, town, city]
    questions: ["Which city is the work in?", "Near what town?", "City of employment?"]
    continuations: ["The job is in the city of ___", "You'd commute to the town of ___", "City: ___"]
    answers: ["in or around {city}"]
  country:
    values: [country]
    names: [job_country, country, nation]
    questions: ["Which country is the work in?", "What country would you move to?", "Country of employment?"]
    continuations: ["The job is in the country of ___", "You'd need a work visa for ___", "Country: ___"]
    answers: ["anywhere in {country}"]
  min_salary:
    values: [money]
    names: [salary_floor, "salary:min", lowest_pay]
    questions: ["What's the lowest acceptable pay?", "Bottom of the salary band?", "Where does the pay start?"]
    continuations: ["Pay starts at ___", "Nothing paying less than ___", "The bottom of the band is ___"]
    answers: ["at least {min_salary}", "{min_salary=45k} minimum"]
  max_salary:
    values: [money]
    names: [salary_cap, "salary:max", highest_pay]
    questions: ["What's the most you would pay?", "Top of the salary band?", "Where is the pay capped?"]
    continuations: ["Pay goes up to ___", "The budget stops at ___", "The top of the band is ___"]
    answers: ["can't go past {max_salary}"]
  skill:
    values: [skill]
    names: [skills, competency, expertise]
    questions: ["Which skills matter?", "What abilities should I list?", "Key competencies?"]
    continuations: ["The key skill is ___", "I'll highlight experience in ___", "Expertise: ___"]
    answers: ["{skill*} mainly"]
  employer:
    values: [company]
    names: [current_employer, company, works_at]
    questions: ["Who do you work for now?", "Name of your latest employer?", "Which firm are you with?"]
    continuations: ["You're employed by ___", "Your latest employer is ___", "We won't contact your firm, ___"]
    answers: ["i'm with {employer}"]
  candidate:
    values: [person, first_name]
    names: [candidate, applicant, "person:interviewee"]
    questions: ["Who is the applicant?", "Candidate's name?", "Who is going for the job?"]
    continuations: ["The applicant is ___", "___ is up for the job", "We are considering ___"]
    answers: ["applicant's name is {candidate}"]
  interviewer:
    values: [person, first_name]
    names: [interviewer, hiring_manager, "person:host"]
    questions: ["Who will ask the questions?", "Who's running the interview?", "Name of the interviewer?"]
    continuations: ["___ will conduct it", "The interviewer is ___", "The candidate will be assessed by ___"]
    answers: ["{interviewer} can take it"]
  stage:
    values: [stage]
    names: [interview_stage, round, assessment_type]
    questions: ["Which round is it?", "What sort of interview?", "Stage of the process?"]
    continuations: ["The next round is the ___", "The stage is ___", "The invitation is to a ___"]
    answers: ["the {stage}"]
  date:
    values: [date]
    names: [interview_date, day, date]
    questions: ["What day is the interview?", "Which date shall I offer them?", "Day of the meeting?"]
    continuations: ["The interview day is ___", "I'll offer them the date ___", "Diaries are blocked for ___"]
    answers: ["try {date}"]
intents:
  find_job:
    - "I'm (after|hunting for) a {contract} {role} job in {city/country}."
    - "{level} {role} {mode} {min_salary}+"
    - "gizza job"
    - "Any {contract/mode/level} {role} openings?"
    - "around {-city}, no wait, {city}"
    - "no more {-contract} work, I need {contract}"
    - "I'm a {current_role} but my knees have had it, fancy being a {role}"
    - "wouldn't get out of bed for less than {min_salary}"
    - "Is there vacancy of {role} in {country} for {level}?"
    - "{role} jobs {city} {country}"
    - "(Show|Send) me {mode} roles that use {skill*}."
    - "could i get hired as a {role} coming from {current_role}"
    - "partner's been posted to {city/country} so I need something {contract}"
    - "{skill} {contract} {city}"
  post_vacancy:
    - "We need a {level} {role}, paying {min_salary} to {max_salary}."
    - "{role} {contract} {city} upto {max_salary}"
    - "I'd like to advertise a job"
    - "must have {skill*}"
    - "cap it at {-max_salary}, no wait, {max_salary}"
    - "{-skill} isn't needed but {skill} is (essential|a must)"
    - "ours walked out mid shift so we're desperate for a {role}"
    - "Can you find a {mode/level/contract} {role} for under {max_salary}?"
    - "Urgent requirement: {role} with {skill}, {city} location."
    - "{max_salary} for the right person, otherwise from {min_salary}"
    - "(Post|List) it as {contract} {mode}."
    - "hiring a {role=Head of Customer Happiness}, {mode}"
    - "is {min_salary} too low a starting point for {city}"
    - "band {min_salary=30k}-{max_salary=38k} {level}"
  register_cv:
    - "I'm {candidate}, a {current_role} at {employer}."
    - "{candidate} {current_role} {skill*}"
    - "how do i get on your books"
    - "good at {-skill}, no wait, that's a stretch, put {skill}"
    - "I turned down {-employer}; I work for {employer}."
    - "{employer} is laying everyone off so here I am"
    - "Presently working as {current_role} in {employer}, seeking {role} profile."
    - "(Add|Put) {skill} on my CV."
    - "Will {employer} find out I've signed up?"
    - "aspiring {role}, day job {current_role}"
    - "name {candidate}, handy with {skill=anything that has an engine}"
    - "Please register {candidate} for {role} work."
    - "ex {employer} {current_role} here"
    - "does {skill} look (good|ok) on a resume"
  arrange_interview:
    - "Set up a {stage} for {candidate} with {interviewer} {date}."
    - "{candidate} {stage} {date}"
    - "let's get some people in to meet"
    - "Can {interviewer} (see|interview) {candidate}?"
    - "{-date}, no wait, {date} for the {stage}"
    - "pass on {-candidate}, bring in {candidate}"
    - "{candidate} is to be grilled by {interviewer*}"
    - "loved the CV, bit of a long cover letter, get {candidate} in {date}"
    - "Kindly line up {stage} for the {role} post."
    - "{-interviewer} is off sick so {interviewer} does the {stage}"
    - "this is {candidate}, when's my {stage}?"
    - "{role} intvw {date} host {interviewer}"
    - "(Invite|Call) {candidate*} back for the {stage}."
    - "{interviewer} wants another look at {candidate} for {role}"
remarks:
  - "the market is brutal right now"
  - "I hate being ghosted"
  - "can't talk loudly, open plan"
  - "fingers crossed"
  - "do people still read cover letters?"
  - "a friend recommended your agency"
