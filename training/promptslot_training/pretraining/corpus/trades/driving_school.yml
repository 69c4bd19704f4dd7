values:
  move: [parallel parking, roundabouts, hill starts, bay parking, emergency stop, reversing, clutch control,
    three point turn, merging, junctions, overtaking, lane discipline, mirrors, motorways, U-turns, signalling,
    towing, box junctions, gear changes, skid control]
  gearbox: [manual, automatic, stick shift, auto, semi-automatic, stick]
  test: [theory, practical, hazard perception, road, mock, written, permit, extended]
slots:
  move:
    values: [move]
    names: [manoeuvre, driving_skill, practice_area]
    questions: ["Which manoeuvre?", "What needs practice?", "Driving skill concerned?"]
    continuations: ["We'll practise ___", "Manoeuvre: ___", "The skill in question is ___"]
    answers: ["definitely {move*}"]
  gearbox:
    values: [gearbox]
    names: [transmission, gearbox, gear_type]
    questions: ["Which transmission?", "With or without a clutch?", "Gearbox type?"]
    continuations: ["The gearbox is ___", "Transmission: ___", "You'll learn in a ___"]
    answers: ["{gearbox} is fine"]
  test:
    values: [test]
    names: [test_type, exam, assessment]
    questions: ["Which test?", "What kind of exam?", "Which part are you sitting?"]
    continuations: ["It's the ___ test", "Exam type: ___", "You're entered for the ___"]
    answers: ["my {test}"]
  instructor:
    values: [first_name]
    names: [instructor, adi, teacher]
    questions: ["Who's your instructor?", "Who do you drive with?", "Instructor's name?"]
    continuations: ["Beside you will be ___", "Instructor: ___", "You drive with ___"]
    answers: ["usually {instructor}"]
  pickup:
    values: [street_address, station]
    names: [pickup, "place:start", meeting_point]
    questions: ["Where do we fetch you?", "Starting point?", "Where does the lesson begin?"]
    continuations: ["We'll fetch you from ___", "Start: ___", "Wait for the car at ___"]
    answers: ["outside {pickup}"]
  dropoff:
    values: [street_address, station]
    names: [dropoff, "place:end", finish_point]
    questions: ["Where do we leave you?", "Finishing point?", "Where does the lesson end?"]
    continuations: ["We'll leave you at ___", "Finish: ___", "The drive ends at ___"]
    answers: ["back to {dropoff}"]
  date:
    values: [date]
    names: [date, driving_day, booking_date]
    questions: ["What day are you driving?", "Which date?", "Day wanted?"]
    continuations: ["You're at the wheel ___", "Day: ___", "The date booked is ___"]
    answers: ["{date} suits"]
  time:
    values: [time]
    names: [time, set_off_time, slot]
    questions: ["What time do we set off?", "Which hour?", "Time wanted?"]
    continuations: ["We set off at ___", "Time: ___", "Engine on at ___"]
    answers: ["{time} sharp"]
  minors:
    values: [small_number]
    names: [minor_faults, minors, "faults:minor"]
    questions: ["How many minors?", "Number of small faults?", "Minor errors marked?"]
    continuations: ["You had ___ minors", "Small faults: ___", "Minor errors total ___"]
    answers: ["{minors} little ones"]
  majors:
    values: [small_number]
    names: [serious_faults, majors, "faults:major"]
    questions: ["How many majors?", "Number of serious faults?", "Failing errors marked?"]
    continuations: ["You had ___ majors", "Serious faults: ___", "Major errors total ___"]
    answers: ["{majors} serious"]
  city:
    values: [city]
    names: [test_centre, centre_town, city]
    questions: ["Which test centre?", "In what town will you sit it?", "Centre location?"]
    continuations: ["The centre is in ___", "Test town: ___", "You'll be examined in ___"]
    answers: ["{city} if possible"]
intents:
  book_lesson:
    - "Book a {gearbox} lesson {date} at {time}."
    - "{instructor} {date} {time} {gearbox}"
    - "i wanna learn to drive"
    - "{-time}, no wait, {time}"
    - "{gearbox} please, never {-gearbox}"
    - "Is {instructor} free {date/time}?"
    - "nearly took out a bollard, more {move} pls"
    - "I want learn {gearbox} car"
    - "Can we (cover|go over) {move*}?"
    - "I'd like {instructor} for {move}."
    - "(owt|anything) going {date}"
    - "teach me {move=not stalling at lights}"
    - "Reserve {time} with {instructor}."
    - "{move} refresher {date}"
  pickup:
    - "Fetch me from {pickup} and finish at {dropoff}."
    - "{pickup} to {dropoff} {time}"
    - "different meeting spot"
    - "start at {-pickup}, no wait, {pickup}"
    - "end at {dropoff}, not {-dropoff}"
    - "Could {instructor} drop me at {dropoff}?"
    - "crashing at a mate's so come to {pickup}"
    - "Pick me from {pickup} {date}"
    - "I must end up at {dropoff}, leaving from {pickup}."
    - "(meet|grab) me at {pickup=the college gates}"
    - "Tell {instructor} I'm waiting at {pickup}."
    - "drop off {dropoff=work} {date}"
    - "Can we (finish|stop) near {dropoff}?"
    - "{date} {time} pickup {pickup}"
  book_test:
    - "Book my {test} test in {city}."
    - "{test} {city} {date}"
    - "reckon i'm ready"
    - "{-city}, no wait, {city}"
    - "passed the {-test}, need the {test}"
    - "Any cancellations (for|) {date/time/city}?"
    - "job depends on it, {test} {date} please"
    - "I have to give {test} exam in {gearbox}"
    - "Can I take it in a {gearbox}?"
    - "Enter me for {date} at {time}."
    - "wait times {city*}"
    - "(resit|retake) {test} {time}"
    - "Is {city} doing the {test}?"
    - "{gearbox} {test} slots"
  share_result:
    - "I got {minors} minors and {majors} majors."
    - "{test} {majors} serious {minors} minor"
    - "well that went badly"
    - "{-minors} minors, no wait, {minors}"
    - "it wasn't {-move}, it was {move}"
    - "Is {minors} minors a pass?"
    - "examiner was so grumpy, {majors} majors for {move}"
    - "I am failed in {test} due to {move}"
    - "Tell {instructor} I passed in {city}."
    - "(smashed|nailed) the {test}!!"
    - "Record {majors} dangerous faults."
    - "marked down on {move*}"
    - "(only|just) {minors} small slips, cheers {instructor}"
    - "majors {majors} minors {minors}"
remarks: ["my palms are sweating", "insurance is going to cost a fortune", "can I wear sandals?",
  "everyone else seems to find it easy", "I'm sick of the bus", "other drivers are so impatient"]
