values:
  list: [Groceries, Work, House Jobs, Someday, Packing, Errands, Wedding Prep, Garden, Uni, Admin, Moving Day, DIY,
    Side Project, Chores, Gift Ideas, Bucket List, Kids, Car Stuff, Big Shop, Reading Pile, Camping Kit]
  chore: [descale the kettle, renew passport, pay the window cleaner, water the ferns, return library books, iron shirts,
    bleed the radiators, book a plumber, submit expenses, defrost the freezer, post the parcel, mow the lawn,
    back up photos, sharpen knives, cancel the trial, clear the gutters, buy stamps, wash the car, fix the gate, hoover]
  priority: [high, low, urgent, top, medium, normal, important, optional, crucial, p1]
  state: [overdue, completed, unfinished, pending, done, outstanding, upcoming, skipped, remaining, snoozed]
  whose: [my, our, the shared, her, his, this, that, the current, their]
slots:
  task:
    values: [chore, task_text]
    names: [task, todo, item]
    questions: ["What needs doing?", "Which to-do?", "Wording of the task"]
    continuations: ["The job is to ___", "To do: ___", "The item reads ___"]
    answers: ["i (have|need) to {task}", "{task*}"]
  list:
    values: [list]
    names: [list, list_name, project]
    questions: ["Which list?", "What is the list called?", "Name of the checklist"]
    continuations: ["Opening the list named ___", "The checklist is ___", "List: ___"]
    answers: ["(the one called|under) {list}"]
  whose:
    values: [whose]
    names: [list_owner, whose, determiner]
    questions: ["Whose list is it?", "Whose checklist do you mean?", "Word that points to the list"]
    continuations: ["You mean ___ list", "It belongs on ___ checklist", "Owner word: ___"]
    answers: ["{whose} (one|list)"]
  due:
    values: [date]
    names: [due_date, deadline, due]
    questions: ["When is it due?", "By what day?", "Deadline for the task"]
    continuations: ["It must be done by ___", "The deadline is ___", "Due ___"]
    answers: ["{due} (latest|at a push)"]
  remind:
    values: [time, part_of_day]
    names: [reminder_time, alert_at, nudge]
    questions: ["When shall I nudge you?", "What time should the reminder ring?", "Time of the alert"]
    continuations: ["I'll buzz you at ___", "The reminder rings ___", "Alert time: ___"]
    answers: ["(ping|poke) me {remind}"]
  priority:
    values: [priority]
    names: [priority, importance, rank]
    questions: ["How much does it matter?", "Which priority?", "Importance of the item"]
    continuations: ["It's ranked ___", "I'll give it ___ priority", "Importance: ___"]
    answers: ["make it {priority}"]
  repeat:
    values: [frequency]
    names: [repeat, frequency, interval]
    questions: ["How often does it come round?", "Should it repeat?", "Repeat interval"]
    continuations: ["It comes back ___", "You do this ___", "Repeats ___"]
    answers: ["{repeat} (ideally|in theory)"]
  doer:
    values: [first_name, relative]
    names: [assignee, responsible, doer]
    questions: ["Whose job is it?", "Who's going to do it?", "Person responsible"]
    continuations: ["That's a job for ___", "___ is in charge of it", "Responsible: ___"]
    answers: ["{doer} can do it"]
  state:
    values: [state]
    names: [status, progress, completion_state]
    questions: ["In what state?", "Which status do you mean?", "Progress of the items"]
    continuations: ["Their status is ___", "Items that count as ___", "Progress: ___"]
    answers: ["(only|just) the {state} ones"]
  position:
    values: [ordinal]
    names: [position, index, place_in_list]
    questions: ["Which one, counting from the top?", "At what position is it?", "Place of the item in the list"]
    continuations: ["It's the ___ one down", "Position: ___", "Counting from the top it comes ___"]
    answers: ["the {position} one"]
  from_list:
    values: [list]
    names: [source_list, "list:from", old_list]
    questions: ["Which list is it on at the moment?", "Off which list?", "List it leaves"]
    continuations: ["Taking it off ___", "It used to be on ___", "Old list: ___"]
    answers: ["it's on {from_list} now"]
  to_list:
    values: [list]
    names: [target_list, "list:to", new_list]
    questions: ["Which list should it go on instead?", "Onto which list?", "List it joins"]
    continuations: ["It moves across to ___", "You'll now see it on ___", "New list: ___"]
    answers: ["over to {to_list}"]
intents:
  add_task:
    - "(Add|Put) {task} on {whose} {list} list."
    - "{task} {due} {priority}"
    - "one more thing"
    - "{task} by {-due}, no wait, {due}"
    - "{doer} has to {task}, not {-doer}"
    - "(Nudge|Remind) me at {remind=8.15} to {task}."
    - "Can you note that we must {task} {repeat}?"
    - "the smell is getting biblical so {task=find whatever died in the fridge}, {priority}"
    - "{list}: {task*}"
    - "(gotta|need 2) {task} {due/repeat/remind}"
    - "Create a {priority} item for {doer}: {task}."
    - "please to write {task=giving clothes for ironing} in {whose} list"
    - "{task} {repeat}, alert {remind}"
    - "By {due} I (should|really must) {task}."
  tick_off:
    - "(Tick|Cross|Check) off {task}."
    - "{list} {position} {state=done}"
    - "get rid of that one"
    - "the {-position}, no wait, the {position} item"
    - "strike {task} but leave {-task}"
    - "Mark the {position} thing on {whose} list as {state}."
    - "took three plasters and a lot of swearing but {task=build the wardrobe} is {state=finished}"
    - "Can you clear the {state} items from {list}?"
    - "{doer} managed to {task} (at last|somehow)"
    - "(remove|scrap) {task} from {whose} {list}"
    - "{task} {state=sorted} innit"
    - "No need to {task} any more."
    - "(wipe|reset) {whose} checklist"
    - "{position} task {doer} has {state=completed} already"
  review_list:
    - "What's on {whose} {list} list?"
    - "{state} {priority} {list}"
    - "what am i forgetting"
    - "open {-list}, no wait, {list}"
    - "skip the {-state} ones, show {state}"
    - "(Show|Give) me everything {state/priority}."
    - "What does {doer} have due {due}?"
    - "kids are finally asleep, anything {state} in {list}"
    - "(Read|Tell me) the {position} item."
    - "{doer} jobs {due}"
    - "Did I write down {task}?"
    - "how many works are {state} in {whose} list"
    - "(pull up|bring up) {list=Things The Landlord Promised}"
    - "Is anything {priority} due by {due}?"
  move_task:
    - "Move {task} from {from_list} to {to_list}."
    - "{from_list} > {to_list} {position} item"
    - "that's on the wrong list"
    - "into {-to_list}, no wait, {to_list}"
    - "not {-task}, it's {task} that goes in {to_list}"
    - "(Merge|Fold) {from_list} into {to_list}."
    - "Could {to_list} have the {state} things from {from_list}?"
    - "let's be honest i'm never going to {task}, shove it in {to_list}"
    - "Take the {position} one off {from_list}."
    - "{task} belongs in {to_list} (rather than|instead of) {from_list}"
    - "(transfer|shift) all {state/priority} to {to_list}"
    - "why's {task} under {from_list} lol"
    - "Copy the {priority} entries over to {to_list=Before We Fly}."
    - "(mv|move) {task} {to_list}"
remarks:
  - "I love crossing things out"
  - "it never gets any shorter"
  - "it was on the tip of my tongue"
  - "does this sync with the tablet?"
  - "stop nagging"
  - "I'm such a procrastinator"
