values:
  aspect: [battery life, build quality, price, packaging, instructions, noise level, weight, customer service, grip,
    warranty, design, ease of cleaning, delivery, durability, comfort, setup, finish, size, controls, power cord]
  stars: ["1", "2", "3", "4", "5", one, two, three, four, five, "4.5", "3.5", two and a half, four and a half]
  headline: [Does the job, Never again, Better than I expected, Worth every penny, Broke in a week, Good but loud,
    Wish I had bought it sooner, Not as pictured, Solid little thing, Save your money, Second one I've owned,
    Fine for light use, A pleasant surprise, Looks great and works badly, No complaints, Read the manual first]
  offence: [spam, fake, abusive language, advertising, wrong product, personal details, a duplicate, off topic,
    paid for, harassment, misleading, copied text, hate speech, a scam link]
slots:
  product:
    values: [tool, appliance, device, furniture]
    names: [product, item, article]
    questions: ["Which product?", "What item is it about?", "What is being reviewed?"]
    continuations: ["The product is the ___", "The reviews are about the ___", "I'll open the page for the ___"]
    answers: ["the {brand} {product}", "the {product}, not the {-product}"]
  brand:
    values: [brand, company]
    names: [brand, maker, manufacturer]
    questions: ["Which brand?", "Who makes it?", "What manufacturer is on the box?"]
    continuations: ["It is made by ___", "The brand is ___", "The manufacturer is called ___"]
    answers: ["it's (by|made by) {brand}", "{brand}, sorry, i said {-brand} before"]
  shop:
    values: [shop_name, url]
    names: [retailer, shop, seller]
    questions: ["Where did you buy it?", "Which shop?", "Who is the seller?"]
    continuations: ["It was sold by ___", "The retailer is ___", "You bought it at ___"]
    answers: ["(got it|ordered it) from {shop}"]
  rating:
    values: [stars]
    names: [rating, stars, score]
    questions: ["How many stars do you give it?", "What is your rating?", "What score should it have now?"]
    continuations: ["You give it ___ stars", "Your rating will be ___", "I'll publish a score of ___"]
    answers: ["{rating} (stars|from me)", "tempted to say {-rating} but {rating}"]
  old_rating:
    values: [stars]
    names: [previous_rating, old_score, "rating:from"]
    questions: ["What did you give it before?", "What was your earlier rating?", "Which score are we replacing?"]
    continuations: ["Before, you gave it ___ stars", "The earlier rating was ___", "I'll remove the old score of ___"]
    answers: ["i'd put {old_rating}", "{old_rating} at the time"]
  liked:
    values: [aspect]
    names: [pros, liked, strong_point]
    questions: ["What did you like?", "What is the best thing about it?", "What goes under pros?"]
    continuations: ["You were pleased with the ___", "Its strong point is the ___", "Under pros I'll list ___"]
    answers: ["the {liked*}, (definitely|for sure)", "can't fault the {liked}"]
  disliked:
    values: [aspect]
    names: [cons, disliked, weak_point]
    questions: ["What didn't you like?", "What let it down?", "What goes under cons?"]
    continuations: ["You were unhappy with the ___", "Its weak point is the ___", "Under cons I'll list ___"]
    answers: ["the {disliked} could be better", "only the {disliked*}"]
  headline:
    values: [headline]
    names: [headline, review_title, heading]
    questions: ["What headline should the review have?", "How would you title it?", "What goes in the heading?"]
    continuations: ["The review is headed ___", "The headline reads ___", "I'll title it ___"]
    answers: ["(call it|just put) {headline}"]
  owned_for:
    values: [duration]
    names: [time_owned, used_for, usage_period]
    questions: ["How long have you had it?", "For how long did you use it?", "How long has it been in use?"]
    continuations: ["You have used it for ___", "It has been yours for ___", "The period of use is ___"]
    answers: ["(going on|a bit over) {owned_for}"]
  concern:
    values: [aspect]
    names: [aspect, feature, keyword]
    questions: ["Which aspect matters to you?", "What should the reviews mention?", "Which feature do you want opinions on?"]
    continuations: ["I'll pick out comments on the ___", "The aspect you care about is ___", "Here is what buyers say about the ___"]
    answers: ["mainly {concern*}", "{concern}, i don't mind about {-concern}"]
  reviewer:
    values: [username, first_name]
    names: [reviewer, author, posted_by]
    questions: ["Who wrote the review?", "What is the reviewer's name?", "Which user posted it?"]
    continuations: ["It was written by ___", "The reviewer goes by ___", "___ posted the review"]
    answers: ["(a user called|it's signed) {reviewer}"]
  posted:
    values: [past_date]
    names: [date_posted, review_date, posted]
    questions: ["When was it posted?", "What date is on the review?", "When did it go up?"]
    continuations: ["The review went up ___", "The date of posting is ___", "It was written ___"]
    answers: ["it appeared {posted}"]
  reason:
    values: [offence]
    names: [reason, violation, report_type]
    questions: ["Why are you reporting it?", "What is wrong with the review?", "Which rule does it break?"]
    continuations: ["I'll flag it as ___", "The reason for the report is ___", "The moderators will check it for ___"]
    answers: ["looks like {reason} to me", "less {-reason}, more {reason}"]
intents:
  write_review:
    - "{rating} stars for the {product}"
    - "I have used this {brand} {product} for {owned_for} and would award it {rating} stars."
    - "love the {liked}, hate the {disliked}"
    - "the {disliked} is a joke but the {liked} almost makes up for it"
    - "i want to leave a review"
    - "title it {headline} and put {rating} stars"
    - "{product} from {shop}, pros {liked*}, cons {disliked*}"
    - "would be {-rating} stars if not for the {disliked}, so {rating}"
    - "my old {-brand} was nothing like this {brand}, what a difference in {liked}"
    - "after {owned_for} my only gripe is the {disliked}"
    - "not reviewing the {-product} yet, just the {product}"
    - "{shop} emailed asking what i thought of the {product}"
    - "what won me over was {liked=how little room it takes up}"
    - "Where can I tell people how bad this was?"
    - "expected to dislike the {liked} and it's the best part. headline: {headline}"
  change_review:
    - "change my {old_rating} stars to {rating}"
    - "it deserves {rating}, i was hasty giving it {old_rating}"
    - "I rated the {product} {old_rating} stars {posted} and would like to revise that."
    - "can i edit what i wrote"
    - "{product} died after {owned_for}. {rating} stars now"
    - "{brand} sent a replacement so make it {rating} instead of {old_rating}"
    - "new heading {headline}, get rid of {-headline}"
    - "add {disliked} to the cons"
    - "was {old_rating} now {rating}"
    - "finger slipped and it saved as {old_rating} stars"
    - "the {liked} has grown on me, please mention that"
    - "my review says {-shop} but i got it at {shop}"
    - "I have changed my mind about something I reviewed."
    - "it's the {disliked} that annoys me, you've written {-disliked}"
  read_reviews:
    - "is the {brand} {product} any good"
    - "what do people say about the {concern}"
    - "Please show me reviews of this {product} that discuss {concern*}."
    - "{product} reviews {shop}"
    - "is it worth buying?"
    - "anyone had one longer than {owned_for}"
    - "don't care about {-concern}, how's the {concern}"
    - "opinions on {brand/shop/product}?"
    - "what else has {reviewer} reviewed"
    - "ruled out {-brand}, how do owners rate {brand}"
    - "anything posted {posted} on the {product}"
    - "show me the bad ones first"
    - "{brand*}, which wins on {concern}"
    - "find the one titled {headline}"
  report_review:
    - "the review by {reviewer} is {reason}"
    - "I wish to report a review of our {product}, posted {posted}, as {reason}."
    - "flag {reviewer}"
    - "this can't be a real customer"
    - "{reason}, the one headed {headline}"
    - "{-reviewer} is fine, it's {reviewer} you should look at"
    - "we are {brand} and {reviewer} has never bought from us"
    - "How do I get a review taken down?"
    - "loads of identical {product} reviews went up {posted}"
    - "i ticked {-reason} but meant {reason}"
    - "report {reviewer*} for {reason}"
    - "pretty sure {shop} is writing its own reviews"
    - "{reviewer} {posted} {reason}"
    - "Could a moderator read what {reviewer} put under the {brand} {product}?"
remarks:
  - "I never normally bother with these"
  - "will my real name be shown?"
  - "let me go and find the box"
  - "it was a present, actually"
  - "do the companies even read this stuff"
  - "trying to be fair here"
