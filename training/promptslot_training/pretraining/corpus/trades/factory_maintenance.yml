values:
  machine: [conveyor, hydraulic press, CNC lathe, palletiser, compressor, filler, extruder, chiller, welding robot, mixer,
    labeller, shrink tunnel, injection moulder, boiler, overhead crane, capper, band saw, dust collector, loom, curing oven]
  part: [bearing, drive belt, gearbox, seal, solenoid, limit switch, coupling, filter, nozzle, sprocket, contactor, o-ring,
    impeller, thermocouple, spindle, hose, encoder, relay, roller, heater band]
  fault: [seized, tripping, overheating, jammed, leaking, vibrating, running slow, smoking, worn out, misaligned, sheared,
    losing pressure, stuck open, screeching, not homing, shorting, slipping, corroded, drifting, burnt out]
  verb: [grease, inspect, calibrate, replace, tighten, flush, clean, drain, align, test, lubricate, descale, rebuild,
    balance, tension, bleed, sharpen, rewire, purge, oil]
  severity: [critical, minor, major, cosmetic, moderate, serious, low, high, P1, trivial]
slots:
  machine:
    values: [machine]
    names: [machine, asset, equipment]
    questions: ["Which machine?", "What piece of plant is it?", "The asset concerned"]
    continuations: ["The machine is the ___", "Lock out the ___", "Asset: ___"]
    answers: ["the (big|old) {machine}"]
  part:
    values: [part]
    names: [component, spare_part, subassembly]
    questions: ["Which component?", "What part inside it?", "Spare part involved"]
    continuations: ["The component is the ___", "Stores will issue the ___", "Spare: ___"]
    answers: ["looks like the {part}"]
  fault:
    values: [fault]
    names: [failure_mode, fault, condition]
    questions: ["How has it failed?", "What's it doing wrong?", "Failure mode"]
    continuations: ["It was found to be ___", "Failure mode: ___", "The operator says it's ___"]
    answers: ["(it's|keeps) {fault}"]
  line:
    values: [small_number]
    names: [line, production_line, line_number]
    questions: ["On which line?", "What line number is that?", "Production line"]
    continuations: ["This is on line ___", "Line number: ___", "Output is affected on line ___"]
    answers: ["(line|number) {line}"]
  alarm:
    values: [code]
    names: [alarm_code, error_code, hmi_code]
    questions: ["What code is on the panel?", "Any alarm number?", "Error code displayed"]
    continuations: ["The panel shows ___", "The alarm code is ___", "Looking up error ___"]
    answers: ["flashing {alarm}"]
  severity:
    values: [severity]
    names: [severity, priority, criticality]
    questions: ["How bad is it?", "What priority do I give it?", "Criticality rating"]
    continuations: ["It's rated ___", "Severity: ___", "I'll raise it as ___ priority"]
    answers: ["call it {severity}"]
  verb:
    values: [verb]
    names: [action, operation, task_type]
    questions: ["What has to be done to it?", "Which action is due?", "Maintenance operation"]
    continuations: ["The fitter's task is to ___ it", "Action: ___", "The routine says to ___"]
    answers: ["just {verb} it"]
  interval:
    values: [frequency]
    names: [interval, recurrence, pm_frequency]
    questions: ["How often is it due?", "At what interval?", "Recurrence of the task"]
    continuations: ["The task recurs ___", "It falls due ___", "Interval: ___"]
    answers: ["manual says {interval}"]
  tech:
    values: [first_name, person]
    names: [assignee, technician, "person:to"]
    questions: ["Who should take the job?", "Which technician gets it?", "Person assigned"]
    continuations: ["The job goes to ___", "___ will pick it up", "Assigned to: ___"]
    answers: ["give it to {tech}"]
  previous:
    values: [first_name, person]
    names: [previous_assignee, handed_over_by, "person:from"]
    questions: ["Who had the job before?", "Who is handing it over?", "Person being relieved"]
    continuations: ["I'll take it off ___", "It used to be with ___", "Handed over by: ___"]
    answers: ["{previous} started it"]
  order:
    values: [digits]
    names: [work_order, wo_number, job_card]
    questions: ["Which work order?", "What number is on the job card?", "WO number"]
    continuations: ["Updating work order ___", "The job card is numbered ___", "WO: ___"]
    answers: ["wo {order}"]
  lower:
    values: [temperature]
    names: [low_limit, "temperature:min", lower_threshold]
    questions: ["How cold may it get?", "What's the lower limit?", "Minimum temperature"]
    continuations: ["Warn if it falls below ___", "The low limit is ___", "It must stay warmer than ___"]
    answers: ["not under {lower}"]
  upper:
    values: [temperature]
    names: [high_limit, "temperature:max", upper_threshold]
    questions: ["How hot may it get?", "What's the upper limit?", "Maximum temperature"]
    continuations: ["Warn if it climbs past ___", "The high limit is ___", "It must stay cooler than ___"]
    answers: ["{upper} tops", "{lower} to {upper}"]
intents:
  report_breakdown:
    - "The {machine} on line {line} is {fault}."
    - "{machine} {part} {fault} {severity}"
    - "we're down, get someone over"
    - "error {-alarm}, no wait, {alarm}"
    - "The {-part} is fine; it's the {part} that's {fault}."
    - "What does {alarm} mean on the {machine}?"
    - "was just about to clock off when the {machine/part} started {fault=spitting oil everywhere}"
    - "(Raise|Open) a {severity} ticket for line {line}."
    - "line {line} {alarm} again!!"
    - "sir {machine} is {fault}, production fully stopped"
    - "Can we keep running with a {fault} {part}?"
    - "Only {severity}, but the {machine/part} is {fault}."
    - "the {machine=thing that folds the flaps} is {fault=kaput}"
    - "Log alarms {alarm*} (please|for me)."
  plan_maintenance:
    - "{verb} the {machine} {part} {interval}."
    - "pm {machine} {verb} {interval} {tech}"
    - "add something to the schedule"
    - "do it {-interval}, no wait, {interval}"
    - "Don't {-verb} the {part}, just {verb} it."
    - "Should we {verb} the {machine/part} {interval}?"
    - "auditor had a go at us so from now on {tech} has to {verb} the {machine}"
    - "(Remind|Tell) {tech} to {verb} the {part} on line {line}."
    - "{verb*} the {part}"
    - "When did we last {verb} the {machine}?"
    - "is necessary {verb} {part} {interval}"
    - "Have someone {verb=strip down} the {machine} {interval=every 500 running hours}."
    - "line {line} (routine|checks) {interval}"
    - "Put {machine*} on the plan."
  reassign_job:
    - "Reassign work order {order} from {previous} to {tech}."
    - "{order} {tech} {severity}"
    - "somebody else needs to take this"
    - "pass it to {-tech}, no wait, {tech}"
    - "{-tech} isn't trained on the {machine}, so use {tech}."
    - "Can {tech} (cover|take over) for {previous}?"
    - "{previous} has done his back in playing five a side, {tech} will finish {order}"
    - "Take {previous} off the {machine} job."
    - "handover {previous} to {tech} wo {order}"
    - "{tech} is relieving {previous} on the {machine}"
    - "kindly allot job card {order} to {tech}"
    - "Who's free for {order}? It's {severity}."
    - "(Give|Hand) {order*} to {tech}."
    - "{previous} cant crack it, try {tech}"
  set_limits:
    - "Keep the {machine} between {lower} and {upper}."
    - "{part} max {upper} min {lower}"
    - "change the alert thresholds"
    - "trip at {-upper} on the hot side, no wait, {upper}"
    - "A floor of {-lower} is no good; make it {lower}."
    - "Can you page {tech} if the {machine/part} goes over {upper}?"
    - "glue went like toffee over the shutdown so never let it under {lower}"
    - "(Alert|Warn) me when line {line} drops below {lower}."
    - "{machine} {lower}-{upper}"
    - "Anything above {upper} on the {part} needs an alert."
    - "must not be more hot than {upper} or more cold than {lower}"
    - "Is {upper} a safe ceiling for the {machine}?"
    - "(bump|lift) the high limit to {upper}"
    - "Sound the horn if the {machine} gets colder than {lower=freezing point}."
remarks:
  - "it was fine when I left it"
  - "we did turn it off and on"
  - "the manual's gone walkabout"
  - "management won't spend a penny"
  - "gloves on, slow typing"
  - "this place runs on cable ties"
