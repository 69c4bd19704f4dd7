values:
  thing: [road bike, pram, record player, lawnmower, box of Lego, fish tank, sewing machine, kayak, drum kit, treadmill,
    golf clubs, stroller, tent, typewriter, dog crate, scooty, comic collection, roof rack, air cooler, doll's house]
  wear: [like new, well loved, barely used, for parts, good, fair, unopened, a bit rusty, immaculate, worn, restored,
    scuffed, fully working, faded, boxed, tatty, excellent, needs repair, unused, second hand but tidy]
  order: [cheapest, newest, nearest, most watched, ending soonest, latest, closest, oldest, priciest, best rated]
  whose: [my, our, his, her, their, my dad's, my neighbour's, my late aunt's, my flatmate's, the club's]
slots:
  thing:
    values: [thing, furniture, instrument, appliance]
    names: [item, listing_item, object]
    questions: ["What's the item?", "What is the listing for?", "Which object are we talking about?"]
    continuations: ["The advert is for a ___", "The item changing hands is ___", "Listed object: ___"]
    answers: ["an old {thing}"]
  wear:
    values: [wear]
    names: [condition, wear, state]
    questions: ["What shape is it in?", "How worn is it?", "Condition?"]
    continuations: ["The condition is described as ___", "Wear and tear: ___", "Its state is ___"]
    answers: ["pretty much {wear}"]
  whose:
    values: [whose]
    names: [owner, belongs_to, possessor]
    questions: ["Whose is it?", "Who does it belong to?", "Is it yours or someone else's?"]
    continuations: ["In your words it is ___ item", "Ownership: ___", "You called it ___ property"]
    answers: ["it's {whose} stuff"]
  brand:
    values: [brand]
    names: [brand, make, maker]
    questions: ["Do you know the make?", "Is it branded?", "Who made it?"]
    continuations: ["The maker's mark says ___", "It was made by ___", "Brand field: ___"]
    answers: ["genuine {brand}"]
  asking:
    values: [money]
    names: [asking_price, "price:listed", list_price]
    questions: ["What's the asking price?", "How much is it listed at?", "What does the seller want for it?"]
    continuations: ["It's advertised at ___", "The asking price is ___", "The seller wants ___"]
    answers: ["{asking} ono"]
  offer:
    values: [money]
    names: [offer, "price:bid", bid]
    questions: ["What's your offer?", "How much will you bid?", "What is the buyer prepared to pay?"]
    continuations: ["You're offering ___", "The bid is ___", "The buyer proposes ___"]
    answers: ["i'd go to {offer}"]
  member:
    values: [username]
    names: [username, other_party, handle]
    questions: ["Which user are you dealing with?", "What's their handle?", "Who is the other member?"]
    continuations: ["I'll message the user ___", "Their handle is ___", "The other party is ___"]
    answers: ["goes by {member}"]
  area:
    values: [district, city]
    names: [area, locality, neighbourhood]
    questions: ["Which area?", "Whereabouts is it?", "In what town or neighbourhood?"]
    continuations: ["The item is located in ___", "The area is ___", "Showing ads around ___"]
    answers: ["over {area} way"]
  order:
    values: [order]
    names: [sort_order, sort, ranking]
    questions: ["Which ads should come first?", "How shall I sort them?", "Order the results how?"]
    continuations: ["I'll show the ___ first", "Results are sorted by ___", "Sort order: ___"]
    answers: ["{order} first"]
  spot:
    values: [station, landmark, shop_name]
    names: [meeting_point, handover_place, rendezvous]
    questions: ["Where will you meet?", "Which public place for the handover?", "Meeting point?"]
    continuations: ["You'll meet outside ___", "The handover takes place at ___", "The meeting point is ___"]
    answers: ["in front of {spot}"]
  time:
    values: [time]
    names: [meeting_time, time, handover_time]
    questions: ["What time will you meet?", "When's the handover, by the clock?", "At what hour?"]
    continuations: ["Be there at ___", "The handover time is ___", "They'll expect you at ___"]
    answers: ["i finish work at {time} so then"]
  payment:
    values: [payment_method]
    names: [payment, settle_by, payment_type]
    questions: ["How will the money change hands?", "Paying how?", "Which form of payment?"]
    continuations: ["You'll settle up by ___", "The form of payment is ___", "Money goes via ___"]
    answers: ["{payment} only"]
intents:
  list_item:
    - "(List|Advertise|Put up) {whose} {thing} for {asking}."
    - "{brand} {thing} {wear} {asking} {area}"
    - "how do i sell something"
    - "flogging {whose} {thing}, {wear}"
    - "price it at {-asking}, no wait, {asking}"
    - "keeping the {-thing}, selling the {thing}"
    - "Would {asking} be too much for a {wear} {thing}?"
    - "we're emigrating so {whose} {thing} has to go"
    - "paid {-asking} new, want {asking}"
    - "For sale in {area}: {thing*}."
    - "i wish to sell {whose} {brand} {thing}, condition is {wear}"
    - "{thing=job lot of vinyl}, {asking=fifty quid}, buyer collects"
    - "Mark it as {wear=missing one wheel}."
    - "Can I post an ad for {whose} {thing}?"
  search_ads:
    - "Find the {order} {thing} in {area}."
    - "{thing} {area} {order}"
    - "any bargains"
    - "Is anyone (selling|getting rid of) a {brand/wear} {thing}?"
    - "near {-area}, no wait, {area}"
    - "{thing} wanted, no {-brand}"
    - "What else has {member} got listed?"
    - "mine got nicked so iso a {thing}, {wear} is fine"
    - "search {thing/brand/area/member}"
    - "Sort by {order}, please."
    - "used {thing} is available in {area} side?"
    - "Alert me if a {thing=left handed banjo} turns up."
    - "{order} {brand} stuff"
    - "Hide {-member} and show me ads from {member}."
  haggle:
    - "Offer {member} {offer} for the {thing}."
    - "listed {asking}, would u take {offer}"
    - "is the price negotiable"
    - "{offer} {payment} final"
    - "bid {-offer}, no wait, {offer}"
    - "no way i'm paying {-offer}, tell them {offer}"
    - "{asking} is daylight robbery for a {thing}"
    - "Would {offer} be cheeky when they're asking {asking}?"
    - "{member} wants {asking} but I've only got {offer}"
    - "last price? i give {offer}"
    - "(Counter|Go back) with {offer}."
    - "{thing} {member} {offer}"
    - "I can do {offer} by {payment} instead of the {asking} on the ad."
    - "meet me halfway, {offer=35}"
  arrange_handover:
    - "Tell {member} I'll be at {spot} at {time}."
    - "{spot} {time} {payment}"
    - "how do we do the swap safely"
    - "Can I (collect|pick up|view) the {thing} at {time}?"
    - "{-time}, no wait, {time}"
    - "not {-spot}, there's no parking. {spot}"
    - "Does {member} take {payment}?"
    - "i'll be the one in the daft hat outside {spot}"
    - "Let's meet at {spot=the big Tesco car park}."
    - "bringing the {thing} {time}, have {payment} ready"
    - "we can meet near {spot} by {time} if convenient"
    - "running late, let {member} know {time}"
    - "How about {spot/time}?"
    - "I won't use {-payment}, so {payment} on collection."
remarks: ["so many time wasters on here", "one man's trash and all that", "the loft is crammed",
  "photos are a bit blurry sorry", "first time using this app", "hope it's not a scam"]
