values:
  fault: [keeps freezing, won't boot, blue screens, runs really slowly, overheats, crashes on launch, won't charge,
    drops the wifi, flickers, hangs at login, restarts by itself, has no sound, won't update, times out, beeps,
    shows a black screen, lags, won't sync, logs me out, is stuck loading]
  os: [Windows 11, Windows 10, macOS, Ubuntu, Fedora, ChromeOS, iOS, Android, Debian, Sonoma, win10, Linux Mint,
    Red Hat, iPadOS, Windows Server, Arch, Sequoia, openSUSE, FreeBSD, Ventura]
  department: [finance, HR, legal, payroll, marketing, procurement, facilities, customer care, internal audit, design,
    accounts payable, logistics, research, compliance, reception, field sales, press office, treasury, QA, dispatch]
  urgency: [urgent, critical, low, routine, high, medium, blocking, minor, P1, P3, non-urgent]
  access: [admin, read-only, editor, guest, full, viewer, superuser, contributor, standard, approver, write]
slots:
  device:
    values: [device]
    names: [device, hardware, equipment]
    questions: ["Which piece of kit is it?", "What hardware are we talking about?", "Type of equipment concerned"]
    continuations: ["The hardware in question is a ___", "Equipment: ___", "A technician will see to the ___"]
    answers: ["(my|the office) {device}", "the {-device} is fine, it's the {device}"]
  app:
    values: [software]
    names: [application, program, software]
    questions: ["Which program is it?", "What application do you mean?", "Name of the software"]
    continuations: ["The application is ___", "This concerns a program called ___", "Software: ___"]
    answers: ["(mostly|just) {app}", "{app} on {os}"]
  fault:
    values: [fault]
    names: [symptom, problem, fault]
    questions: ["What is it doing wrong?", "How does the problem show itself?", "Describe the fault."]
    continuations: ["The trouble is that it ___", "Reported symptom: ___", "So the thing ___, understood"]
    answers: ["it (just|sort of) {fault}", "{fault} since {since}"]
  os:
    values: [os]
    names: [os, operating_system, platform]
    questions: ["Which operating system?", "What OS is it running?", "Do you know which system it boots into?"]
    continuations: ["The machine runs ___", "Operating system: ___", "I'll send the steps for the ___ OS"]
    answers: ["{os} i think", "was {-os}, now {os}"]
  since:
    values: [past_date]
    names: [onset, started_on, first_seen]
    questions: ["When did it start?", "Since when has this been happening?", "Day the fault first appeared"]
    continuations: ["It began ___", "The problem dates from ___", "First noticed: ___"]
    answers: ["(ever since|started) {since}"]
  urgency:
    values: [urgency]
    names: [priority, urgency, impact]
    questions: ["How pressing is this?", "What priority should it get?", "Level of urgency"]
    continuations: ["I'll flag the ticket as ___", "Its priority is ___", "We treat this as a ___ matter"]
    answers: ["(i'd say|pretty) {urgency}"]
  ticket:
    values: [code, digits]
    names: [ticket_id, case_number, incident_ref]
    questions: ["Got a ticket number?", "Which case is this about?", "Incident reference"]
    continuations: ["Pulling up ticket ___", "The case number is ___", "Incident ___ is on my screen"]
    answers: ["the email says {ticket}"]
  user:
    values: [username, person]
    names: [user, account_holder, employee]
    questions: ["Which user is it for?", "Whose account needs the change?", "Who needs to get in?"]
    continuations: ["Access goes to ___", "The user being set up is ___", "___ will be able to log in"]
    answers: ["it's for {user}"]
  approver:
    values: [person, first_name]
    names: [approver, authorised_by, "person:approver"]
    questions: ["Who signed this off?", "Which manager approves?", "Name of the authoriser"]
    continuations: ["It was approved by ___", "I'll confirm the sign-off with ___", "___ gave permission"]
    answers: ["{approver} (okayed it|said yes)"]
  access:
    values: [access]
    names: [access_level, role, rights]
    questions: ["What level of rights?", "Which role should the account have?", "How much access is needed?"]
    continuations: ["The account gets ___ rights", "Role granted: ___", "The access level is ___"]
    answers: ["{access} (is enough|pls)"]
  department:
    values: [department]
    names: [department, business_unit, team]
    questions: ["Which department?", "What part of the company is it for?", "Business unit"]
    continuations: ["I'll charge it to the ___ team", "The department is ___", "This is for staff in ___"]
    answers: ["(we're in|over in) {department}"]
  old_device:
    values: [device]
    names: [returned_device, "device:old", trade_in]
    questions: ["What are you handing back?", "Which device is being retired?", "What is the old equipment?"]
    continuations: ["We'll collect your old ___", "The ___ goes back to stores", "Device returned: ___"]
    answers: ["my ancient {old_device}"]
  new_device:
    values: [device]
    names: [replacement, "device:new", requested_device]
    questions: ["What would you like in its place?", "Which device should we issue?", "What is the replacement?"]
    continuations: ["We'll issue you a new ___", "The replacement is a ___", "Device to order: ___"]
    answers: ["a {new_device} (ideally|if there's budget)"]
intents:
  report_fault:
    - "My {device/app} {fault} and I cannot get any work done."
    - "{app} {os} {fault}"
    - "since {since} the {device} {fault}, (pls help|any ideas)"
    - "{urgency}: {app} {fault=eats all my attachments}"
    - "nothing works lol"
    - "it's the {-device}, no wait, the {device} that {fault}"
    - "Not {-app}, that one's fine. {app} {fault}."
    - "Is anyone else finding that {app/os} {fault}?"
    - "Dear team, my {device} is {fault=not getting switched on} from {since}, kindly do the needful"
    - "so i got back from lunch and the {device} {fault=smells of burning plastic}"
    - "(raise|log) a ticket, {urgency} priority, {os} {device}"
    - "(why|how come) it {fault} whenever I open {app}"
    - "Updated to {os} {since} and now it {fault}."
    - "(somthing|sumthing) wrong w {device/app/os}"
  request_access:
    - "Please give {user} {access} rights in {app}."
    - "{user} {department} {app} {access}"
    - "{approver} (says|has agreed) that {user} can have {app*}"
    - "how do i get permissions"
    - "make {user} {-access}, no wait, {access}"
    - "I need {access} access but definitely not {-access}."
    - "New starter in {department}, name of {user}, approved by {approver}."
    - "(can|could) everyone in {department} get into {app}?"
    - "{user} is locked out again, third time, bless"
    - "With the blessing of {approver}, add {user} to {app=the expenses portal}."
    - "i am needing {app} login, my boss is {approver}"
    - "(bump|upgrade) me from {-access} to {access}"
    - "Does {approver} have to sign before {user} gets {access}?"
    - "(set up|sort) accounts for {user*}"
  swap_equipment:
    - "I'd like to exchange my {old_device} for a {new_device}."
    - "{new_device} instead of {old_device} (pls|thx)"
    - "am I due an upgrade"
    - "order a {-new_device}, no wait, a {new_device}"
    - "Don't send another {-new_device}; I asked for a {new_device}."
    - "{department} {new_device} {urgency}"
    - "the {old_device} went in the canal, long story, need a {new_device}"
    - "Where do I (drop off|return) the {old_device}?"
    - "{approver} approved a {new_device=second curved monitor} for {department}"
    - "(can i get|any chance of) a {new_device} with {os}"
    - "Please replace the {old_device} in {department}; it is {urgency}."
    - "kindly issue one {new_device}, old {old_device} is surrendered"
    - "out: {old_device} in: {new_device}"
    - "Would a {new_device} be (an option|allowed) if I gave up my {old_device}?"
  chase_ticket:
    - "(Any news on|Where are we with) {ticket}?"
    - "{ticket} {urgency}"
    - "has anybody even looked at my ticket"
    - "close {-ticket}, no wait, {ticket}"
    - "It isn't {-urgency}, it's {urgency}."
    - "Please escalate case {ticket} to {urgency}."
    - "still waiting on the {device/app} thing"
    - "Reopen {ticket}; the {device} still {fault}."
    - "(list|show) all {urgency} tickets from {department}"
    - "your colleague was very nice but {app} {fault} same as before, ref {ticket}"
    - "(eta|status) {ticket*}"
    - "Who has picked up the {department} {device} job?"
    - "u can cancel {ticket} it fixed itself"
    - "Please revert on complaint no. {ticket} at the earliest."
remarks:
  - "I'm really not a technical person"
  - "yes I did try turning it off and on"
  - "can you just remote in"
  - "one sec, crawling under the desk"
  - "where would I find that"
  - "you lot are lifesavers"
