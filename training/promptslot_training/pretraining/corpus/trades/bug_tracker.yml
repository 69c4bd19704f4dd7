values:
  summary: [save button does nothing, totals are rounded wrong, avatar upload hangs, blank page after logout,
    duplicate rows in export, tooltip covers the input, memory leak on resize, dates shift by one, emoji break search,
    spinner never stops, scroll jumps to top, links open twice, cursor disappears, undo loses text, icons look blurry,
    cannot paste passwords, null pointer on start, sorting ignores accents, footer overlaps form, add keyboard shortcuts]
  component: [parser, login page, checkout, REST API, installer, sidebar, scheduler, docs, CLI, renderer, onboarding,
    settings screen, payments, sync engine, admin panel, build system, editor, notifications, importer, video player]
  label: [needs-repro, good first issue, tech-debt, accessibility, i18n, flaky, security, perf, ux, upstream, stale,
    help wanted, breaking change, backport, customer-reported, quick win, cleanup, needs design, legacy, papercut]
  kind: [bug, feature request, epic, story, chore, regression, defect, enhancement, spike, subtask, proposal]
  severity: [blocker, critical, major, minor, trivial, cosmetic, P0, P2, sev1, showstopper, moderate]
  status: [open, in progress, in review, done, closed, backlog, triaged, resolved, on hold, ready for QA, wontfix]
  order: [newest, oldest, most voted, recently updated, most commented, latest, least active]
slots:
  summary:
    values: [summary]
    names: [summary, issue_title, headline]
    questions: ["What should the issue say?", "Sum up the problem in a line.", "Title of the report"]
    continuations: ["The issue is titled ___", "Summary: ___", "I'll write it up as ___"]
    answers: ["(basically|call it) {summary}"]
  kind:
    values: [kind]
    names: [issue_type, kind, work_item_type]
    questions: ["What type of issue is it?", "Which sort of work item?", "What do I file this as?"]
    continuations: ["The issue type is ___", "It counts as a ___", "Kind of item: ___"]
    answers: ["more of a {kind}"]
  component:
    values: [component]
    names: [component, module, product_area]
    questions: ["Which part of the product?", "What module is affected?", "Component concerned"]
    continuations: ["The affected module is ___", "It sits in the ___ area", "Component: ___"]
    answers: ["somewhere in the {component}"]
  severity:
    values: [severity]
    names: [severity, priority, seriousness]
    questions: ["How bad is it?", "What severity?", "How serious would you rate it?"]
    continuations: ["Its severity is ___", "I'll rate it ___", "Seriousness: ___"]
    answers: ["{severity} (imo|I'd say)"]
  issue:
    values: [code, digits]
    names: [issue_key, ticket, issue_id]
    questions: ["Which issue should I change?", "What's the ticket key?", "ID of the issue being edited"]
    continuations: ["Updating issue ___", "The ticket to edit is ___", "Changes apply to ___"]
    answers: ["(it's|number) {issue}"]
  assignee:
    values: [first_name, username, person]
    names: [assignee, owner, "user:assigned"]
    questions: ["Who is to work on it?", "Assigned to whom?", "Which developer owns the fix?"]
    continuations: ["It is assigned to ___", "___ will fix it", "The owner is ___"]
    answers: ["give it to {assignee}", "{-assignee} is away so {assignee}"]
  reporter:
    values: [first_name, username, person]
    names: [reporter, author, "user:reported_by"]
    questions: ["Who reported it?", "Who found the problem?", "Author of the report"]
    continuations: ["It was raised by ___", "___ spotted it", "The reporter is ___"]
    answers: ["{reporter} (filed|found) it"]
  old_status:
    values: [status]
    names: [previous_status, "status:from", current_column]
    questions: ["What state is it in at present?", "Which column is it leaving?", "Status before the change"]
    continuations: ["So far it was marked ___", "Taking it out of ___", "Previous status: ___"]
    answers: ["it's still {old_status}"]
  new_status:
    values: [status]
    names: [new_status, "status:to", target_column]
    questions: ["What state should it go to?", "Which column does it move into?", "Status after the change"]
    continuations: ["It is now marked ___", "Dropping the card into ___", "New status: ___"]
    answers: ["mark it {new_status}"]
  label:
    values: [label]
    names: [label, tag, "label:with"]
    questions: ["Which labels should it have?", "Tagged with what?", "Label that must be present"]
    continuations: ["It carries the tag ___", "Labelled ___", "The wanted label is ___"]
    answers: ["tag {label*}"]
  no_label:
    values: [label]
    names: [excluded_label, "label:without", hide_tag]
    questions: ["Any tags to filter out?", "Which label should I leave out?", "Label that must be absent"]
    continuations: ["Hiding anything tagged ___", "Results exclude the label ___", "Without the tag ___"]
    answers: ["(skip|hide) {no_label*}"]
  order:
    values: [order]
    names: [sort, ordering, sort_by]
    questions: ["How should I sort them?", "Which should come first?", "Order of the results"]
    continuations: ["Showing the ___ first", "Sorted by ___", "The ordering is ___"]
    answers: ["{order} (first|on top)"]
intents:
  file_issue:
    - "(File|Open) a {kind} against the {component}: {summary}."
    - "{severity} {component} {kind} {summary}"
    - "found another one"
    - "log a {-kind}, no wait, a {kind}"
    - "{summary}. it's {severity}, not {-severity}"
    - "{reporter} noticed that {summary=the app forgets your language after a restart}"
    - "Could you write up \"{summary}\" and tag it {label}?"
    - "was demoing to my mum of all people and {summary=the whole window went white}"
    - "new {kind}, {component/severity/label}"
    - "(pls|kindly) raise one {kind} on behalf of {reporter}"
    - "{component} is (borked|busted), {summary}"
    - "Create a {kind} called {summary=Let people export to PDF} with labels {label*}."
    - "Where do I report a {severity} {kind}?"
    - "in {component} is problem that {summary=text go outside from box}"
  assign_issue:
    - "(Assign|Hand) {issue} to {assignee}."
    - "{issue} {assignee}"
    - "someone needs to own this"
    - "give it to {-assignee}, no wait, {assignee}"
    - "{issue} to anyone except {-assignee}"
    - "Can {assignee} take the {kind} that {reporter} raised?"
    - "{assignee} broke the {component} so {assignee} gets to fix it"
    - "Reassign {issue} from {-assignee} to {assignee}."
    - "{reporter} keeps nagging me in the kitchen, put {assignee} on it"
    - "all {component/severity} stuff goes to {assignee}"
    - "(dump|stick) {issue*} on {assignee=the new intern}"
    - "Is {assignee} free for a {severity} {kind}?"
    - "owner {assignee} reporter {reporter}"
    - "Please (allot|allocate) the {component} {kind} to {assignee}."
  change_status:
    - "Move {issue} from {old_status} to {new_status}."
    - "{issue} {new_status}"
    - "update the board"
    - "mark it {-new_status}, no wait, {new_status}"
    - "don't set {issue} to {-new_status}, it's only {new_status}"
    - "Why is {issue} still {old_status}? It should be {new_status}."
    - "everything {old_status} in {component} can go to {new_status}"
    - "merged it on the train, miracle really, so {issue} is {new_status}"
    - "{new_status} (rather than|instead of) {old_status} for this {kind}"
    - "(Pull|Take) {issue} out of {old_status}."
    - "{issue*} r all {new_status}"
    - "Can I (flag|mark) the {kind} as {new_status=waiting on the vendor}?"
    - "{old_status} > {new_status}"
    - "(please|pls) make status {new_status} for {component} {kind}"
  search_issues:
    - "(Show|List) the {order} issues assigned to {assignee}."
    - "{component} {severity} {label} {order}"
    - "what's left to do"
    - "filed by {-reporter}, no wait, by {reporter}"
    - "I don't care about the {-component}, only the {component}"
    - "Which tickets are tagged {label} but not {no_label}?"
    - "anything {reporter} opened that {assignee} is working on"
    - "(find|got) anything under {component/label/severity}"
    - "standup's in a sec and I'm clueless, what has {assignee} got"
    - "Hide {no_label*} and put the {order} first."
    - "Is there a {severity} {kind} in the {component}?"
    - "{order} {kind} from {reporter}"
    - "(minus|without) {no_label}, with {label}"
    - "i want see every {kind} having {label} tag"
remarks:
  - "works on my machine"
  - "I'll attach a screenshot later"
  - "who designed this workflow"
  - "can't remember, let me scroll up"
  - "is that field mandatory?"
  - "brb, compiling"
