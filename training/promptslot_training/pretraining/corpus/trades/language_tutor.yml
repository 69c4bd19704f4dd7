values:
  register: [formal, casual, polite, rude, friendly, informal, respectful, businesslike, flirty, neutral]
  phrase: [good morning, where is the toilet, I miss you, the bill please, cheers, nice to meet you, I'm lost,
    too expensive, see you soon, bless you, umbrella, happy birthday, slow down, never mind, left luggage,
    well done, mind your head, spoon, it's raining, keep the change]
  verb: [eat, go, be, have, tener, aller, essere, sprechen, run, sleep, bring, hacer, vouloir, think, swim, buy,
    fahren, choose, falar, write]
  tense: [present, simple past, future, imperfect, subjunctive, conditional, preterite, pluperfect, imperative]
  skill: [pronunciation, listening, grammar, small talk, spelling, vocab, idioms, reading, essay writing, slang,
    phrasal verbs, tones, articles, prepositions, conversation, handwriting, plurals, word order, accent, kanji]
slots:
  target:
    values: [language]
    names: [target_language, "language:to", learning]
    questions: ["Into which language?", "Which language are you aiming for?", "Target language?"]
    continuations: ["The target language is ___", "Here it is in ___", "We're working towards ___"]
    answers: ["into {target}"]
  source:
    values: [language]
    names: [source_language, "language:from", original_language]
    questions: ["From which language?", "What language are we starting from?", "Source language?"]
    continuations: ["The original is in ___", "Starting from ___", "Source language: ___"]
    answers: ["from {source}"]
  phrase:
    values: [phrase]
    names: [phrase, expression, text]
    questions: ["What shall I translate?", "Which phrase?", "What do you want to say?"]
    continuations: ["The phrase is ___", "You want to say ___", "Text to translate: ___"]
    answers: ["the words {phrase}"]
  register:
    values: [register]
    names: [register, formality, tone]
    questions: ["How formal?", "In what tone?", "Which register?"]
    continuations: ["The tone should be ___", "Register: ___", "I'll make it sound ___"]
    answers: ["fairly {register}"]
  verb:
    values: [verb]
    names: [verb, infinitive, lemma]
    questions: ["Which verb?", "What shall we conjugate?", "Infinitive?"]
    continuations: ["The verb is ___", "Let's conjugate ___", "Infinitive: ___"]
    answers: ["to {verb}"]
  tense:
    values: [tense]
    names: [tense, mood, verb_form]
    questions: ["Which tense?", "In what mood or tense?", "Verb form wanted?"]
    continuations: ["The tense is ___", "Put it in the ___", "Verb form: ___"]
    answers: ["the {tense}"]
  skill:
    values: [skill]
    names: [skill, focus, topic]
    questions: ["What shall we work on?", "Your weak spot?", "Which skill?"]
    continuations: ["We'll focus on ___", "Skill: ___", "You need practice with ___"]
    answers: ["mostly {skill*}"]
  tutor:
    values: [first_name]
    names: [tutor, teacher, teacher_name]
    questions: ["Which tutor?", "Who should teach you?", "Teacher's name?"]
    continuations: ["Your tutor is ___", "___ will teach you", "Teacher: ___"]
    answers: ["{tutor} again"]
  length:
    values: [duration]
    names: [lesson_length, duration, span]
    questions: ["How long a session?", "For how long?", "Lesson length?"]
    continuations: ["It will last ___", "Length: ___", "We'll keep going for ___"]
    answers: ["{length} is plenty"]
  often:
    values: [frequency]
    names: [frequency, cadence, recurrence]
    questions: ["How often?", "How regularly shall we meet?", "Lesson frequency?"]
    continuations: ["Lessons repeat ___", "Frequency: ___", "We'll meet ___"]
    answers: ["ideally {often}"]
  cards:
    values: [small_number]
    names: [question_count, cards, items]
    questions: ["How many questions?", "Number of flashcards?", "How many shall I ask?"]
    continuations: ["I'll ask ___ questions", "Cards: ___", "The quiz has ___ items"]
    answers: ["give me {cards}"]
intents:
  translate:
    - "How do I say {phrase} in {target}?"
    - "{source} to {target} {phrase}"
    - "translate something"
    - "in {-target}, no wait, {target}"
    - "{register}, not {-register}"
    - "What's the {target} for {phrase}?"
    - "Put {phrase=my landlord never fixes anything} into {target}."
    - "meeting the in-laws, need a {register} {phrase}"
    - "{phrase=tengo prisa} is {source}, what it means"
    - "{target} (version|translation) of this {source} text"
    - "make it {target/register}"
    - "Translate {phrase} from {source}."
    - "{phrase} {target} {register}"
    - "hw do u (say|write) {phrase=sorry I'm late}"
  conjugate:
    - "Conjugate {verb} in the {tense}."
    - "{verb} {tense}"
    - "endings confuse me"
    - "{-verb}, no wait, {verb}"
    - "I know the {-tense}; show the {tense}."
    - "Is {verb} irregular?"
    - "What's the {register} {tense} of {verb}?"
    - "test soon and I keep blanking on {verb*}"
    - "(table|chart) for {verb/tense}"
    - "how {verb} becomes in {tense}"
    - "Explain the {tense=past continuous}."
    - "all forms of {verb=get up}"
    - "{tense*} for {verb} (pls|ta)"
    - "Give me the {register} ending."
  book_lesson:
    - "Book {length} of {target} with {tutor}."
    - "{target} {skill} {often}"
    - "i want lessons"
    - "{-often}, no wait, {often}"
    - "anyone but {-tutor}"
    - "Does {tutor} teach {target/skill}?"
    - "My mother tongue is {source}, I want learn {target}"
    - "moving abroad eek, need {skill*} fast"
    - "Can we (do|meet) {length} {often}?"
    - "Find a {target} tutor who can explain in {source}."
    - "{tutor} {often} {length}"
    - "I need help with {skill=rolling my Rs}."
    - "(more|extra) {skill} w/ {tutor}"
    - "Set up {often} classes."
  quiz:
    - "Ask me {cards} questions on {skill}."
    - "{target} {skill} drill {length}"
    - "test me"
    - "{-cards}, no wait, {cards}"
    - "no {-skill}, do {skill}"
    - "(Quiz|Grill) me on {skill/tense/target}."
    - "stuck on the bus for {length}, flashcards?"
    - "Show {source}, I'll answer in {target}."
    - "Can I have {cards} more?"
    - "I want exercise of {tense}"
    - "{cards} cards {source} to {target}"
    - "Let's (revise|review) {skill*}."
    - "practise {skill=food words} for {length}"
    - "{cards} {tense} gap fills"
remarks: ["natives talk so fast", "I forgot everything from school", "am I improving?", "my brain is full",
  "the app didn't help", "I get shy"]
