values:
  folder: [Documents, Downloads, Camera Roll, Desktop, Scans, Client Work, Old Laptop, Invoices, /backups/db, Thesis,
    Team Drive, House Purchase, Raw Footage, Templates, projects/alpha, Misc, Payslips, Brand Assets, Recipes, tmp]
  kind: [photos, PDFs, spreadsheets, videos, slides, screenshots, zip files, documents, recordings, drawings, backups,
    images, ebooks, logs, presentations, fonts, CSVs, disk images, audio files, installers]
  right: [view, edit, comment, download, upload, manage, read, write, review]
  order: [largest, newest, oldest, smallest, biggest, most recent, least used, latest, heaviest]
slots:
  file:
    values: [file_name]
    names: [file, filename, document]
    questions: ["Which file?", "What is the file called at present?", "Name of the existing document"]
    continuations: ["The file in question is ___", "Selected document: ___", "I've located ___"]
    answers: ["(it's called|the one named) {file}"]
  new_name:
    values: [file_name]
    names: [new_name, rename_to, "filename:new"]
    questions: ["What should it be renamed to?", "And its new name?", "Name after renaming"]
    continuations: ["From now on it's called ___", "Renamed to ___", "The new file name is ___"]
    answers: ["(call|name) it {new_name}"]
  source:
    values: [folder]
    names: [source_folder, "directory:from", current_location]
    questions: ["Where is it stored now?", "Which directory holds it?", "Folder to read from"]
    continuations: ["It is kept in ___", "Reading from ___", "Present location: ___"]
    answers: ["(should be|it's) in {source}"]
  target:
    values: [folder]
    names: [destination, "directory:to", target_folder]
    questions: ["Where should it go?", "Which directory do I put it in?", "Folder to write to"]
    continuations: ["It will be placed in ___", "Saving into ___", "Destination: ___"]
    answers: ["drop it in {target}"]
  kind:
    values: [kind]
    names: [file_type, format, content_kind]
    questions: ["What type of files?", "Which sort of content?", "File format"]
    continuations: ["The type of file is ___", "Limiting it to ___", "Content kind: ___"]
    answers: ["(mainly|only) {kind*}"]
  person:
    values: [first_name, person, email]
    names: [share_with, collaborator, grantee]
    questions: ["Who should get access?", "Share it with whom?", "Recipient of the link"]
    continuations: ["I'll share it with ___", "___ gets the link", "Collaborator: ___"]
    answers: ["(with|just) {person*}"]
  owner:
    values: [first_name, person, username]
    names: [owner, uploaded_by, creator]
    questions: ["Who created it?", "Who uploaded that?", "Owner of the file"]
    continuations: ["It was uploaded by ___", "The owner is ___", "___ made it"]
    answers: ["{owner} (made|uploaded) it"]
  right:
    values: [right]
    names: [permission, access_right, allowed_action]
    questions: ["What may they do with it?", "Which permission?", "Right granted by the link"]
    continuations: ["They are allowed to ___", "The link gives ___ access", "Permission: ___"]
    answers: ["{right} only"]
  expiry:
    values: [duration, date]
    names: [expiry, link_lifetime, valid_until]
    questions: ["When should the link expire?", "How long does access last?", "Expiry of the share"]
    continuations: ["The link dies after ___", "Access runs out ___", "Expiry: ___"]
    answers: ["{expiry} (is enough|max)"]
  min_size:
    values: [data_size]
    names: [min_size, larger_than, "size:min"]
    questions: ["Bigger than what?", "What's the smallest size to include?", "Lower size limit"]
    continuations: ["Only files above ___", "They are at least ___", "Minimum size: ___"]
    answers: ["(over|upwards of) {min_size}"]
  max_size:
    values: [data_size]
    names: [max_size, smaller_than, "size:max"]
    questions: ["Smaller than what?", "What's the largest size to include?", "Upper size limit"]
    continuations: ["Only files below ___", "They are at most ___", "Maximum size: ___"]
    answers: ["(under|up to) {max_size}"]
  order:
    values: [order]
    names: [sort_order, ranking, superlative]
    questions: ["Which ones should be listed first?", "Sorted how?", "Ranking of the files"]
    continuations: ["Starting with the ___", "Sort order: ___", "The ___ ones are at the top"]
    answers: ["{order} first"]
  when:
    values: [past_date]
    names: [modified, last_changed, version_date]
    questions: ["From which day?", "When was it last touched?", "Date of that version"]
    continuations: ["It was changed ___", "The version dates from ___", "Last modified: ___"]
    answers: ["{when}, (roughly|i think)"]
intents:
  organise:
    - "(Move|Copy) {file} from {source} to {target}."
    - "Rename {file} to {new_name}."
    - "my drive is chaos"
    - "into {-target}, no wait, {target}"
    - "move the {kind} to {target} but not the {-kind}"
    - "mv {file} {new_name}"
    - "Could {target} hold all the {kind} now in {source}?"
    - "{new_name} is a (better|saner) name than {file}"
    - "boss is looking over my shoulder, get {file} off {source}"
    - "{source} {kind} -> {target}"
    - "(chuck|dump) {file/kind} in {target}"
    - "Save a copy in {target} as {new_name=final final use this one}."
    - "kindly shift {file*} to {target} folder"
    - "Can I (call|name) it {new_name} instead?"
  share:
    - "Share {file} with {person} so they can {right}."
    - "{file} {person} {right} {expiry}"
    - "get me a link"
    - "send to {-person}, no wait, {person}"
    - "{person} may {right} but not {-right}"
    - "(Give|Grant) {person*} {right} access to {source}."
    - "Can {person} have the {kind} that {owner} uploaded?"
    - "too big to email, been trying all through lunch, link {file} to {person}"
    - "link to {file/source}, (expires|expiry) {expiry}"
    - "Let {person=the whole accounts team} {right} it for {expiry=a fortnight}."
    - "{person} is telling he cannot {right} {file}"
    - "(open up|unlock) {source} for {person}"
    - "Would a link that lapses {expiry=at the end of term} be possible?"
    - "{owner} made it, {person} (needs|wants) it"
  find_files:
    - "(Find|Show) {kind} larger than {min_size}."
    - "{order} {kind} {source}"
    - "what's eating my space"
    - "over {-min_size}, no wait, {min_size}"
    - "search {source}, don't bother with {-source}"
    - "Are there any between {min_size} and {max_size}?"
    - "(where's|wheres) {file/kind} gone"
    - "the visa site is so fussy, need {kind} under {max_size}"
    - "List what {owner} uploaded {when}."
    - "{owner} {kind} {when}"
    - "Which is the {order} file in {source}?"
    - "< {max_size} and > {min_size}"
    - "i search {file=the letter for the landlord}, {owner} made it"
    - "(anything|stuff) by {owner}, {order} first"
  restore:
    - "(Restore|Recover) {file} to how it was {when}."
    - "undelete {file/kind/source}"
    - "oh no I deleted everything"
    - "the copy from {-when}, no wait, {when}"
    - "bring back the {kind}, I don't need the {-kind}"
    - "Can I get the {order} version of {file}?"
    - "cat walked on the keyboard and {source} is empty"
    - "Put the deleted {kind} from {source} into {target}."
    - "{file} {when} version"
    - "by mistake {file} got removed {when}, pls retrieve"
    - "Is there a backup of {file=my half written novel}?"
    - "(roll back|rewind) {source} to {when}"
    - "Recover {file} as {new_name} in {target}."
    - "(need|want) {file*} back"
remarks:
  - "is the cloud even safe?"
  - "it's still syncing"
  - "I never throw anything away"
  - "give me a moment to look"
  - "my naming system is a disgrace"
  - "phew, thank you"
