# Model-labelled phrases that belong to no project.

# What people say around a request. An intent that takes these is never a request of its own.
pleasantries: [hi, hello, hey there, good morning, good evening, how are you, thanks, thank you,
  thanks a lot, "yes", yes please, sure, ok, that's right, sounds good, "no", no thanks,
  that's wrong, sorry, please, please help, bye, goodbye, hmm, wait, great]

# What a bot may be sent and not serve. Training drops any that resemble the project's examples.
off_topic: [
  # Shops and deliveries
  do you have this jacket in a larger size, is the blue sofa back in stock, my parcel was left in the rain,
  can i pay on delivery, the voucher code is rejected at checkout, what is the warranty on this,
  do you ship to new zealand, i'd like to swap these boots, price of the small one, any offers today,
  is there a showroom near me, can you gift wrap it, i want a bulk quote for my company,
  the box arrived empty, what is it made of, send me your catalogue, how do i become a reseller,
  which one is better for a beginner, unsubscribe me from the newsletter, leave it with the neighbour,
  # Money, insurance and law
  i want to remortgage, should i buy index funds, my landlord kept the deposit, how do i write a will,
  claim for a cracked windscreen, is flood damage covered, i need a copy of last year's invoice,
  student loan repayment options, open a business account, what is inflation, appeal a parking fine,
  how do i get a divorce, register a trademark, when can i draw my pension, raise my overdraft,
  donate to the food bank, stop my standing order, price of gold per ounce, i need a solicitor,
  # Health
  i have a rash on my arm, book me in with the dentist, can i take ibuprofen while pregnant,
  repeat prescription please, are my blood results back, i can't sleep at night, my back is killing me,
  is this mole dangerous, my son has a fever, i need new glasses, how do i quit smoking,
  stretches for tight hamstrings, i think i need therapy, where do i get the flu jab,
  # Computers and phones
  the printer keeps jamming, my laptop won't boot, excel crashes when i save, the wifi drops every hour,
  write a python script to sort a list, how do i install linux, my screen is cracked, i forgot my login,
  port my number to another network, no signal in the house, the app logs me out, what is an api key,
  recover deleted photos, upgrade to fibre, my controller won't pair, error 500 on the website,
  # Travel and getting about
  is the ferry running, i left my bag on the train, late checkout on sunday, renew my passport,
  does the room have a sea view, where can i park overnight, hire a campervan, aisle seat please,
  which platform for leeds, best beaches in portugal, my driving test is next month, buy a monthly bus pass,
  where can i charge an electric car, the brakes are squeaking, sell my old motorbike,
  # Work, school and the council
  are you hiring, i'd like to send my cv, i'm off sick today, my payslip is wrong, reserve a meeting room,
  how do i ask for a promotion, when does term start, enrol in the evening course, proofread my essay,
  what are the tuition fees, the bins were not collected, report a pothole, how do i register to vote,
  apply for planning permission, get a birth certificate, renew my library books, i need a reference letter,
  # Home, food and pets
  the boiler is making a noise, submit a meter reading, there is a power cut on my street, i need a plumber,
  two bedroom flats to rent, get wine out of a carpet, when do i prune roses, we have mice in the loft,
  how do i put up a shelf, dim the bedroom lamp, my sourdough won't rise, two large pizzas with olives,
  is this gluten free, what wine goes with lamb, my puppy keeps biting, can rabbits eat celery,
  find a babysitter, order flowers for mum, the washing machine won't drain, what colour should i paint the hall,
  # Leisure
  who won the cup in 1998, league table, explain the offside rule, cancel my gym membership,
  tickets for the concert, recommend a good thriller, who plays the villain in that series, how do i tune a ukulele,
  best opening in chess, how do i beat the final boss, what's my horoscope, put ten pounds on the favourite,
  lottery numbers, ideas for a birthday party, how do i get more followers, what should i wear to a wedding,
  learn to swim as an adult, good hiking trails, put on a podcast, is it going to snow, wake me at six,
  # Knowledge
  what is the capital of peru, why did rome fall, how do vaccines work, who painted the ceiling of that chapel,
  how hot is the sun, what is a black hole, longest river in africa, population of canada, solve x squared minus four,
  what do owls eat, who is the prime minister, latest headlines, when did the war end, what causes earthquakes,
  how is paper made, synonym for happy, say good luck in japanese, do whales have teeth, is there a god,
  how many players in a rugby team, who founded that company, what's the difference between a frog and a toad,
  # Talk to and about the bot
  are you a real person, get me a human, you are useless, do you love me, who built you, sing me a song,
  tell me a story, make me laugh, what do you think about politics, do you dream, call me back,
  i want to complain, what's your email address, what time do you close, where is your head office,
  can we speak spanish, what do you do with my data, is there an app, who owns this business, i have a suggestion,
  # Remarks
  my daughter starts school next week, i went for a run this morning, it's been a long day, i'm on the bus,
  my wife told me to ask, i just moved house, the neighbours are having a party, i'm bored, we got a new kitten,
  my grandad was a sailor, i had toast for breakfast, that film was awful, i'm thirty four, it was my friend's idea,
  i saw it on the telly, people are strange, my boss is driving me mad, i like trains, nobody told me that,
  # Fragments and noise
  asdfgh, qwerty uiop, jjjjj, xkcd zzz, blah blah blah, test, lorem ipsum dolor, banana, purple, elephant,
  the, of the and, i want, can you, what about, how to, my, where is, tell me, i need a, is it, abc, "000000",
  "*#*#", dsfkj sdlkfj, mnbvc, potato salad, umbrella, spaceship, oxygen, http www, aaaa bbb,
]
