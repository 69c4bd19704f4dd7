values:
  gadget: [lamp, ceiling fan, blinds, spotlights, smart plug, sprinklers, radiator, air purifier, LED strip, heater,
    dehumidifier, fairy lights, robot vacuum, towel rail, geyser, aircon, shutters, night light, downlights, extractor]
  scene: [Movie Night, Good Morning, Away, Bedtime, Dinner Party, Focus, Cosy, Wind Down, Welcome Home, Reading, Disco,
    Eco, Nap Time, School Run, Date Night, Deep Clean, Sunrise Glow, Game On, All Quiet, Lazy Brunch]
  trigger: [the doorbell rings, I get home, everyone leaves, the sun sets, motion is detected, it starts raining,
    the alarm goes off, a window opens, the wash finishes, smoke is detected, the gate opens, it gets dark, I wake up,
    the baby cries, humidity rises, the car arrives, power comes back, a parcel arrives, it freezes, the cat comes in]
  action: [turn on, turn off, switch off, start, stop, pause, toggle, restart, activate, power down, shut off]
  mode: [heating, cooling, auto, dry, fan only, boost, frost protection, heat, cool]
slots:
  gadget:
    values: [gadget, appliance]
    names: [device, accessory, appliance]
    questions: ["Which device should I control?", "What do you want me to operate?", "Accessory to be controlled"]
    continuations: ["Sending the command to the ___", "The device is the ___", "Accessory: ___"]
    answers: ["the {gadget}", "the {room} {gadget}"]
  room:
    values: [room]
    names: [room, zone, area]
    questions: ["In which room?", "Whereabouts in the house?", "Zone of the home"]
    continuations: ["The room is the ___", "That applies to everything in the ___", "Zone: ___"]
    answers: ["(in|just) the {room}"]
  action:
    values: [action]
    names: [action, command, operation]
    questions: ["What should I do with it?", "Which command?", "Operation to carry out"]
    continuations: ["Okay, I'll ___ it", "The command is ___", "You asked me to ___ the device"]
    answers: ["(just|please) {action} that"]
  delay:
    values: [duration]
    names: [duration, run_time, how_long]
    questions: ["For how long?", "How long should it stay that way?", "Running time"]
    continuations: ["It stays like that for ___", "The timer is set to ___", "I'll undo it after ___"]
    answers: ["{delay} (or so|is plenty)"]
  colour:
    values: [colour]
    names: [colour, hue, light_color]
    questions: ["What colour?", "Which shade would you like?", "Hue of the light"]
    continuations: ["The bulbs will glow ___", "The colour is ___", "Tinting it ___"]
    answers: ["a nice {colour}"]
  brightness:
    values: [percent]
    names: [brightness, dim_level, intensity]
    questions: ["How bright?", "What level shall I dim to?", "Light intensity"]
    continuations: ["Dimming to ___", "Brightness is now ___", "The light level will be ___"]
    answers: ["(try|about) {brightness}"]
  scene:
    values: [scene]
    names: [scene, preset, routine_name]
    questions: ["Which scene?", "What is the preset called?", "Name of the routine"]
    continuations: ["Running the ___ scene", "The preset is called ___", "Routine name: ___"]
    answers: ["the {scene} one"]
  low:
    values: [temperature]
    names: [min_temperature, "temperature:min", lower_setpoint]
    questions: ["What's the coldest it may get?", "Lowest temperature allowed?", "Lower set point"]
    continuations: ["It won't fall below ___", "The lower limit is ___", "I'll keep it warmer than ___"]
    answers: ["never under {low}"]
  high:
    values: [temperature]
    names: [max_temperature, "temperature:max", upper_setpoint]
    questions: ["What's the warmest it may get?", "Highest temperature allowed?", "Upper set point"]
    continuations: ["It won't climb past ___", "The upper limit is ___", "I'll keep it cooler than ___"]
    answers: ["{high} at most"]
  mode:
    values: [mode]
    names: [hvac_mode, thermostat_mode, mode]
    questions: ["Which thermostat mode?", "What mode should the climate system use?", "HVAC setting"]
    continuations: ["The thermostat goes into ___ mode", "Climate mode: ___", "The HVAC is set to ___"]
    answers: ["leave it on {mode}"]
  trigger:
    values: [trigger]
    names: [trigger, condition, event]
    questions: ["What should set it off?", "On what event?", "Condition that starts the automation"]
    continuations: ["It runs whenever ___", "The trigger is that ___", "As soon as ___, I'll do it"]
    answers: ["(when|if) {trigger}"]
  time:
    values: [time]
    names: [time, run_at, clock_time]
    questions: ["At what time should it run?", "What o'clock?", "Scheduled time"]
    continuations: ["The clock will start it at ___", "It's scheduled for ___", "Time of day: ___"]
    answers: ["{time} sharp"]
intents:
  control_device:
    - "(Please|Could you) {action} the {gadget} in the {room}."
    - "{room} {gadget} {action=off}"
    - "do the thing"
    - "{action} the {-gadget}, no wait, the {gadget}"
    - "{action} everything in the {room} except the {-gadget}"
    - "{action=run} the {gadget} for {delay}"
    - "i'm under a sleeping dog so can u {action=close} the {gadget=curtains}"
    - "{action=Unlock} the {gadget=back door} for {delay}, please."
    - "{gadget/room} {action=on} (pls|now)"
    - "Would you mind if we {action} the {gadget*}?"
    - "kindly {action=off} the {gadget}, nobody is in {room}"
    - "{action=kill} the {gadget} (already|will ya)"
    - "Give the {room} {gadget} another {delay}."
    - "Can you {action=mute} the {gadget=speaker by the stairs}?"
  set_lighting:
    - "(Make|Turn) the {room} {colour}."
    - "{room} {colour} {brightness}"
    - "too bright in here"
    - "go {-colour}, no wait, {colour}"
    - "{scene} please, but not in the {-room}"
    - "(Set|Put) it to {colour/brightness/scene}."
    - "Can I have the {room} at {brightness}?"
    - "got a splitting headache, {brightness=barely glowing} and {colour=warm amber} please"
    - "Save {colour} at {brightness} as {scene}."
    - "(gimme|hit me with) {scene} vibes"
    - "down from {-brightness} to {brightness}"
    - "i like that {room} become {colour}"
    - "What would {scene} look like in the {room}?"
    - "{brightness} in the {room*} (ta|thanks)"
  set_climate:
    - "Keep the {room} between {low} and {high}."
    - "{mode} {low} - {high}"
    - "brr"
    - "max {-high}, no wait, {high}"
    - "use {mode}, not {-mode}"
    - "(Don't|Never) let the {room} drop below {low}."
    - "Could you run {mode} for {delay}?"
    - "the hamster hates anything over {high} and he lives in the {room}"
    - "{high} tops and {low} at the (least|very lowest)"
    - "{room} {mode} {delay}"
    - "Start {mode} whenever it goes above {high}."
    - "is too much cold, minimum {low} (please|pls)"
    - "(Switch|Flip) the thermostat over to {mode}."
    - "We're away for {delay}; hold it above {low}."
  create_automation:
    - "(When|Whenever) {trigger}, {action} the {gadget}."
    - "{scene} {time}"
    - "can this happen automatically"
    - "at {-time}, no wait, {time}"
    - "not when {-trigger}, only when {trigger}"
    - "Launch {scene} (if|once) {trigger}."
    - "Could the {gadget} {action=come on} at {time}?"
    - "keep stubbing my toe so {action} the {room} {gadget} when {trigger=someone walks past the sensor}"
    - "{time} {action} {gadget}"
    - "Make a routine named {scene=Grandma Is Visiting}."
    - "(schedule|automate) {scene/gadget} for {time}"
    - "if {trigger} then {scene}"
    - "by {time} itself {gadget} should {action=start}"
    - "I want the {gadget} to {action} the moment {trigger=my phone leaves the wifi}."
remarks:
  - "I wasn't talking to you"
  - "this house is cleverer than me"
  - "are you always listening?"
  - "a normal switch was easier"
  - "that's better, thanks"
  - "hmm let me ask the others"
