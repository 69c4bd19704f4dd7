values:
  water: [the Solent, Chesapeake Bay, Lake Garda, the Minch, Hauraki Gulf, Biscay, Puget Sound, Falmouth harbour,
    the Ionian, Lough Derg, Bass Strait, Windermere, Firth of Clyde, Kiel Bight, Long Island Sound, Menai Strait,
    Dogger, Georgian Bay, the Whitsundays, Palk Bay]
  trail: [Helvellyn, Ben Nevis, Half Dome, the Pennine Way, Tongariro Crossing, Kedarkantha, Crib Goch, Angels Landing,
    Tour du Mont Blanc, Mount Washington, West Highland Way, Kinder Scout, the GR20, Hampta Pass, Trolltunga, Cradle Mountain,
    Table Mountain, Carrauntoohil, Bright Angel Trail, Laugavegur]
  reading: [wind speed, gusts, swell, visibility, wave height, snow depth, freezing level, cloud base, wind chill,
    pressure, sea state, UV index, rainfall, water temperature, avalanche risk, river level, humidity, current,
    wind direction, lightning risk]
  boat: [dinghy, yacht, catamaran, kayak, paddleboard, sloop, RIB, Laser, ketch, trimaran, canoe, windsurfer, day sailer,
    Optimist, skiff, gaffer, motor cruiser, keelboat, rowing boat, Wayfarer]
  tide: [high water, low water, slack, high tide, low tide, ebb, flood, springs, neaps, half tide]
  unit: [knots, mph, km/h, metres, feet, Beaufort, m/s, millibars, Celsius, Fahrenheit, kts, inches]
  level: [beginner, novice, experienced, intermediate, expert, rusty, unfit, seasoned, confident, nervous, competent]
  gear: [crampons, ice axe, microspikes, poles, gaiters, snowshoes, waterproofs, helmet, head torch, trail runners, rope,
    bear spray, wellies, goggles, sun hat, down jacket, water filter, midge net, boots, bivvy bag]
slots:
  water:
    values: [water]
    names: [sea_area, waters, sailing_area]
    questions: ["Which waters?", "Where are you sailing?", "For which sea area or lake?"]
    continuations: ["You'll be afloat on ___", "The sea area is ___", "Here is the marine outlook for ___"]
    answers: ["out on {water}"]
  trail:
    values: [trail]
    names: [trail, peak, hike]
    questions: ["Which hill or trail?", "Where are you walking?", "What are you climbing?"]
    continuations: ["You're hiking ___", "The trail is ___", "Here is the mountain report for ___"]
    answers: ["(up|doing) {trail}"]
  reading:
    values: [reading]
    names: [measurement, parameter, metric]
    questions: ["Which reading do you want?", "What should I measure?", "Which figure matters to you?"]
    continuations: ["The measurement is ___", "I'll chart the ___", "You're watching the ___"]
    answers: ["mainly {reading*}"]
  boat:
    values: [boat]
    names: [craft, boat_type, vessel]
    questions: ["What are you going out in?", "What kind of boat?", "Type of craft?"]
    continuations: ["You're taking out a ___", "The craft is a ___", "This advice is for a ___"]
    answers: ["a little {boat}"]
  tide:
    values: [tide]
    names: [tide_state, tide_phase, tidal_event]
    questions: ["Which state of the tide?", "High or low water?", "What part of the tide do you need?"]
    continuations: ["The tidal state is ___", "I'll look in the tide table for ___", "You're waiting for ___"]
    answers: ["next {tide}"]
  unit:
    values: [unit]
    names: [unit, scale, unit_of_measure]
    questions: ["In what units?", "Which scale do you use?", "How should I express it?"]
    continuations: ["Figures are in ___", "The unit of measure is ___", "I'll convert it to ___"]
    answers: ["{unit}, i'm old school"]
  level:
    values: [level]
    names: [experience, skill_level, ability]
    questions: ["How experienced are you?", "What's your level?", "How would you rate your ability?"]
    continuations: ["Your level is ___", "You describe yourself as ___", "The advice suits someone ___"]
    answers: ["fairly {level}"]
  gear:
    values: [gear]
    names: [equipment, kit, gear]
    questions: ["Which bit of kit?", "What equipment are you thinking of?", "What gear will you carry?"]
    continuations: ["Pack your ___", "The equipment is ___", "You'll be carrying ___"]
    answers: ["i've got {gear*}"]
  day:
    values: [date]
    names: [forecast_day, date, outing_date]
    questions: ["For which day?", "What day are you heading out?", "Forecast date?"]
    continuations: ["This is the outlook for ___", "You head out ___", "The forecast day is ___"]
    answers: ["{day} {hour}"]
  hour:
    values: [time, part_of_day]
    names: [time_of_day, hour, forecast_time]
    questions: ["What time of day?", "At which hour?", "Morning, afternoon or a set time?"]
    continuations: ["The time of day is ___", "The hourly figure is for ___", "On the clock that's ___"]
    answers: ["{hour} or so"]
  weather:
    values: [weather]
    names: [weather, condition, hazard]
    questions: ["What weather worries you?", "Which conditions should I look out for?", "What kind of weather?"]
    continuations: ["I'll look out for ___", "The weather in question is ___", "You're wary of ___"]
    answers: ["any sign of {weather}"]
  floor:
    values: [small_number]
    names: [lower_limit, minimum, "threshold:min"]
    questions: ["What's the lower limit?", "At least how much?", "Where does your range start?"]
    continuations: ["The minimum is ___", "It must be at least ___", "Your range starts at ___"]
    answers: ["{floor} or more"]
  ceiling:
    values: [small_number, age]
    names: [upper_limit, maximum, "threshold:max"]
    questions: ["What's the upper limit?", "At most how much?", "Where does your range stop?"]
    continuations: ["The maximum is ___", "It must stay below ___", "Your range tops out at ___"]
    answers: ["nothing over {ceiling}", "{floor} to {ceiling}"]
intents:
  marine_forecast:
    - "Give me {reading} for {water} {day} in {unit}."
    - "{water} {reading} {hour}"
    - "is it sailable"
    - "for {-water}, no wait, {water}"
    - "I don't need {-reading}, only {reading}"
    - "Is {water} safe for a {level} in a {boat}?"
    - "finally got the {boat} varnished, any {weather} due {day}?"
    - "{day} {hour} {reading*}"
    - "gonna be (lumpy|blowing a hoolie) on {water} {day/hour}?"
    - "we are {level} sailors, can go with {boat} {day}?"
    - "{reading} in {unit} (please|skipper)"
    - "Will the {weather} have cleared off {water} by {hour}?"
    - "what's it doing {water=just outside the breakwater}"
    - "Read me the inshore forecast for a {boat} crossing {water}."
  tide_times:
    - "When is {tide} in {water} {day}?"
    - "{tide} {water} {unit}"
    - "tide table please"
    - "time of {-tide}, no wait, {tide}"
    - "{-day} is off, give me {day}'s tides"
    - "Can I launch the {boat} at {hour/tide}?"
    - "spent last trip sat on a mudbank so tell me {tide} for {day}"
    - "height at {tide} in {unit}"
    - "is it coming in or going out (at|around) {hour}"
    - "List {tide*} for {water}."
    - "at what time is coming {tide} {day}"
    - "enough depth for a {boat} in {water} {hour}?"
    - "{day} {water} tides"
    - "(need|want) {tide=the last of the ebb} to get round the point"
  trail_report:
    - "What are conditions like on {trail} {day}?"
    - "{trail} {reading} {hour}"
    - "good day for the hills?"
    - "we're doing {-trail}, no wait, {trail}"
    - "I don't own {-gear}, will {gear} do"
    - "Do I need {gear*} for {trail}?"
    - "taking my {level} brother-in-law up {trail}, he moans if there's {weather}"
    - "any {weather} on the tops {day/hour}"
    - "Is {trail} trek advisable for {level} persons {day}?"
    - "{gear} or {gear} {trail}"
    - "(Check|Fetch) the summit {reading} for {hour}."
    - "how boggy is {trail=the path behind the reservoir}"
    - "{level} hiker, {gear} only, {trail} ok?"
    - "{reading/weather} (on|for) {trail} pls"
  set_alert:
    - "Alert me when {reading} on {water/trail} is between {floor} and {ceiling} {unit}."
    - "{reading} {floor}-{ceiling} {unit} notify"
    - "can you warn me if things change"
    - "upper limit {-ceiling}, no wait, {ceiling}"
    - "don't bother me about {-weather}, only {weather}"
    - "ping me if {weather} is heading for {trail/water}"
    - "I keep missing the good days, shout when there's at least {floor} {unit} on {water}"
    - "max {ceiling} min {floor}"
    - "Could you watch {trail/water} for me {day}?"
    - "send message when {reading} stays under {ceiling}"
    - "Set a {weather} warning for {day}."
    - "my window is {floor=12} to {ceiling=18} {unit=knots}, (buzz|text) me"
    - "{water/trail} {reading} alerts on"
    - "no more than {ceiling} and no less than {floor}, that's for {reading}"
remarks:
  - "my knees aren't what they were"
  - "the flask is already filled"
  - "you lot got it wrong last time"
  - "I always tell someone where I'm going"
  - "hard to type with cold fingers"
  - "nothing beats being out there"
