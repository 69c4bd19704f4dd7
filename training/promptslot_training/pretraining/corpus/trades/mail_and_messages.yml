values:
  topic: [the invoice, holiday plans, contract renewal, lost keys, rent increase, school trip, refund, job offer,
    wedding photos, parking permit, tax return, boiler repair, meeting notes, flight change, price list, the lease,
    overdue payment, surprise party, insurance claim, exam results]
  folder: [inbox, spam, archive, Receipts, trash, drafts, Newsletters, Promotions, Clients, junk, Travel, Read Later,
    Bills, Old Projects, Family, bin, Follow Up, School Stuff, Tax Papers, Updates]
  channel: [email, text, WhatsApp, SMS, Signal, Telegram, iMessage, DM, Slack, voice note, Messenger]
  flag: [unread, starred, flagged, important, unanswered, pinned, snoozed, unopened, muted]
  tone: [formal, friendly, polite, firm, casual, brief, apologetic, cheerful, blunt, warm, professional, funny, gentle,
    stern, grateful, neutral, diplomatic, chatty, sympathetic, respectful]
slots:
  recipient:
    values: [first_name, person, email, relative]
    names: [recipient, to, addressee]
    questions: ["Who is it going to?", "To whom is it addressed?", "The To field"]
    continuations: ["It's addressed to ___", "___ receives it", "To: ___"]
    answers: ["(to|it's for) {recipient*}"]
  sender:
    values: [first_name, person, email, company]
    names: [sender, from, author]
    questions: ["Who was it from?", "Who wrote to you?", "The From field"]
    continuations: ["It came from ___", "___ sent it", "From: ___"]
    answers: ["(from|sent by) {sender}"]
  cc:
    values: [first_name, person, email]
    names: [cc, copied_to, "recipient:copy"]
    questions: ["Anyone to copy in?", "Who goes on cc?", "The carbon copy field"]
    continuations: ["I'll copy in ___", "Cc: ___", "___ is kept in the loop"]
    answers: ["(loop in|cc) {cc}"]
  body:
    values: [message_text]
    names: [body, message, content]
    questions: ["What should it say?", "Go ahead and dictate.", "Text of the message"]
    continuations: ["Your message reads ___", "I've typed ___", "Body: ___"]
    answers: ["(say|just write) {body}"]
  topic:
    values: [topic]
    names: [subject, topic, regarding]
    questions: ["What is it about?", "What's the subject line?", "Topic of the thread"]
    continuations: ["The subject is ___", "Re: ___", "The thread concerns ___"]
    answers: ["(about|something to do with) {topic}"]
  channel:
    values: [channel]
    names: [channel, medium, message_type]
    questions: ["By what means?", "Which messaging service?", "Kind of message"]
    continuations: ["It goes by ___", "The channel is ___", "Delivered via ___"]
    answers: ["{channel} is (fine|quickest)"]
  attachment:
    values: [file_name]
    names: [attachment, attached_file, enclosure]
    questions: ["Which file is attached?", "What should go with it?", "Name of the attachment"]
    continuations: ["Attached is ___", "The enclosed file is ___", "Attachment: ___"]
    answers: ["attach {attachment}"]
  tone:
    values: [tone]
    names: [tone, style, register]
    questions: ["How should it sound?", "What tone are you after?", "Writing style"]
    continuations: ["I'll keep the wording ___", "The tone is ___", "It should come across as ___"]
    answers: ["(keep it|fairly) {tone}"]
  flag:
    values: [flag]
    names: [status, flag, marked_as]
    questions: ["How are they marked?", "Which status should I filter on?", "Flag on the messages"]
    continuations: ["Only those marked ___", "Their status is ___", "Filtering to ___ items"]
    answers: ["the {flag} ones"]
  received:
    values: [past_date]
    names: [received_on, date, sent_date]
    questions: ["When did it arrive?", "What day was it sent?", "Date on the message"]
    continuations: ["It landed ___", "The message is dated ___", "Received: ___"]
    answers: ["(probably|came) {received}"]
  from_folder:
    values: [folder]
    names: [source_folder, "folder:from", current_mailbox]
    questions: ["Which folder is it in now?", "Where should I look?", "Mailbox that holds it"]
    continuations: ["It's currently sitting in ___", "Looking inside ___", "Source folder: ___"]
    answers: ["it ended up in {from_folder}"]
  to_folder:
    values: [folder]
    names: [target_folder, "folder:to", file_under]
    questions: ["Where shall I file it?", "Into which folder?", "Mailbox it moves to"]
    continuations: ["Filing it under ___", "From now on you'll find it in ___", "Target folder: ___"]
    answers: ["stick it in {to_folder}"]
intents:
  compose:
    - "{channel} {recipient} (saying|to say) {body}"
    - "Write a {tone} {channel} to {recipient} about {topic}."
    - "new message"
    - "send it to {-recipient}, no wait, {recipient}"
    - "by {channel}, never {-channel}: {body}"
    - "(tell|let) {recipient} {body=the key's under the blue pot}"
    - "{recipient} {channel} {body}"
    - "Could you send {attachment} to {recipient} and copy {cc}?"
    - "hands covered in flour, ping {recipient} that {body}"
    - "to {recipient} cc {cc} subj {topic}"
    - "Please drop a {channel=mail} to {recipient} regarding {topic}, keeping {cc} in loop."
    - "\"{body}\" - that's for {recipient*}"
    - "(Draft|Knock up) something {tone} on {topic=why the fence is still broken}."
    - "With {cc} on copy, ask {recipient} {body=whether the samples have shipped}."
  reply_or_forward:
    - "(Reply to|Answer) the {channel} from {sender} with {body}."
    - "Forward what {sender} sent to {recipient}."
    - "pass that on"
    - "fwd to {-recipient}, no wait, {recipient}"
    - "reply but (drop|leave off) {-cc}, add {cc} on cc"
    - "{recipient} needs to see the {topic} thing from {sender}"
    - "Can you write a {tone} response about {topic}?"
    - "fw {attachment} {recipient}"
    - "{sender} wrote again, honestly the cheek, respond {body=we already paid in full}"
    - "(Bounce|Send) {attachment/topic} on to {recipient}, cc {cc}."
    - "pls revert on the note from {sender} that {body}"
    - "re {topic}: {body}"
    - "Make my answer {tone} and (include|attach) {attachment}."
    - "Would you share the one from {sender} with {recipient} over {channel}?"
  search_mail:
    - "(Any|Do I have) {flag} messages from {sender}?"
    - "{sender} {topic} {received}"
    - "anything new"
    - "from {-sender}, no wait, from {sender}"
    - "look in {from_folder}, not {-from_folder}"
    - "Find the {channel} I sent {recipient} {received}."
    - "(search|dig) for {sender/topic/attachment}"
    - "i swear {sender} sent {attachment}, unless i dreamt it"
    - "What did {sender} write to {recipient} about {topic}?"
    - "{from_folder} {flag} {received}"
    - "(Read|Show) me the {flag} ones in {from_folder}."
    - "is any {channel} came {received} for {topic}"
    - "Where is that thread on {topic=the neighbour's overhanging tree}?"
    - "did {sender} (get back to me|ever reply)"
  file_mail:
    - "Move it from {from_folder} to {to_folder}."
    - "{sender} -> {to_folder}"
    - "tidy this mess up"
    - "put it in {-to_folder}, no wait, {to_folder}"
    - "don't send those to {-to_folder}, they belong in {to_folder}"
    - "(File|Put) everything about {topic} under {to_folder}."
    - "Why does {sender} land in {from_folder}? I want it in {to_folder}."
    - "(rescue|get) the {flag} stuff out of {from_folder}"
    - "bought one sock from {sender} and they never stop, straight to {to_folder}"
    - "{flag} {received} {to_folder}"
    - "Can {to_folder} take whatever is left in {from_folder}?"
    - "shift all {sender/topic} mails into {to_folder}"
    - "(Chuck|Sweep) what came {received} into {to_folder=Deal With Eventually}."
    - "Empty {from_folder}, please."
remarks:
  - "I get far too many of these"
  - "autocorrect hates me"
  - "can that be unsent?"
  - "hold on, someone's at the door"
  - "don't read it aloud"
  - "not sure how to put it"
