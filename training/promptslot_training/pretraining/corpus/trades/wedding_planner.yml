values:
  setting: [barn, castle, vineyard, beach, marquee, town hall, rooftop, country house, banquet hall, chapel, orangery,
    brewery, woodland, riverboat, ballroom, farmhouse, museum, palace, walled garden, pub]
  style: [rustic, boho, elegant, intimate, vintage, traditional, minimalist, lavish, outdoor, black tie, relaxed, gothic,
    art deco, whimsical, modern, tropical, glamorous, low key, romantic, royal]
  vendor: [florist, photographer, DJ, caterer, celebrant, videographer, string quartet, mehndi artist, cake maker, piper,
    makeup artist, toastmaster, chauffeur, ceilidh band, harpist, calligrapher, dhol player, magician, officiant, seamstress]
  moment: [first dance, cake cutting, processional, bouquet toss, vows, sangeet, cocktail hour, grand entrance, send off,
    signing, speeches, baraat, last dance, recessional, rehearsal dinner, haldi, toast, receiving line, ring exchange,
    afterparty]
slots:
  setting:
    values: [setting]
    names: [venue_type, setting, kind_of_place]
    questions: ["What kind of venue do you dream of?", "In what sort of place?", "Type of setting"]
    continuations: ["The kind of venue is a ___", "You picture marrying in a ___", "Setting: ___"]
    answers: ["(maybe|always wanted) a {setting}"]
  style:
    values: [style]
    names: [style, theme, mood]
    questions: ["What feel are you going for?", "Describe the mood in a word.", "Overall style"]
    continuations: ["The mood will be ___", "Everything should feel ___", "Theme: ___"]
    answers: ["something {style*}"]
  city:
    values: [city]
    names: [city, town, wedding_city]
    questions: ["Near which city?", "What town are you marrying in?", "Host city"]
    continuations: ["Guests will travel to the city of ___", "The town is ___", "Host city: ___"]
    answers: ["close to {city}"]
  country:
    values: [country]
    names: [country, destination_country, nation]
    questions: ["Which country will it be in?", "If abroad, what country?", "Host country"]
    continuations: ["The country is ___", "You'll marry under the laws of ___", "Host nation: ___"]
    answers: ["back home in {country}"]
  month:
    values: [month]
    names: [month, wedding_month, time_of_year]
    questions: ["Which month?", "What month have you set your hearts on?", "Month of the wedding"]
    continuations: ["You'll marry in the month of ___", "It's a ___ wedding on the calendar", "Month: ___"]
    answers: ["(early|late) {month}"]
  adults:
    values: [number, small_number]
    names: [adults, "guests:adult", grown_ups]
    questions: ["How many adults?", "How many grown-ups are coming?", "Adult head count"]
    continuations: ["We'll lay places for ___ adults", "Grown-ups: ___", "The adult guests number ___"]
    answers: ["{adults} plus {children} kids"]
  children:
    values: [small_number]
    names: [children, "guests:child", kids]
    questions: ["How many children?", "Any little ones, and how many?", "Child head count"]
    continuations: ["There will be ___ children", "Kids: ___", "The youngsters number ___"]
    answers: ["only {children} little ones"]
  vendor:
    values: [vendor]
    names: [vendor_type, supplier, professional]
    questions: ["What kind of supplier?", "Who do you need to hire?", "Type of professional"]
    continuations: ["I'll shortlist a good ___", "You're hiring a ___", "Supplier type: ___"]
    answers: ["still need a {vendor*}"]
  budget:
    values: [money]
    names: [budget, spend, price_limit]
    questions: ["What have you set aside?", "How much can go on this?", "Budget"]
    continuations: ["We'll keep it within ___", "You've set aside ___", "The budget is ___"]
    answers: ["{budget} all in"]
  guest:
    values: [first_name, person]
    names: [guest, invitee, person_to_seat]
    questions: ["Which guest are we seating?", "Whose place is this about?", "Guest being placed"]
    continuations: ["The place card is for ___", "We're finding a seat for ___", "Guest: ___"]
    answers: ["it's about {guest}"]
  beside:
    values: [first_name, person]
    names: [seat_next_to, "neighbour:wanted", companion]
    questions: ["Who should they sit next to?", "Who'd be good company for them?", "Preferred neighbour"]
    continuations: ["They'll sit beside ___", "In the next chair will be ___", "Seat them with ___"]
    answers: ["next to {beside}"]
  apart:
    values: [first_name, person]
    names: [keep_away_from, "neighbour:avoid", conflict]
    questions: ["Who must they be kept away from?", "Is there anyone they don't get on with?", "Person to avoid"]
    continuations: ["They'll be well away from ___", "They mustn't share a table with ___", "Keep apart from: ___"]
    answers: ["nowhere near {apart}"]
  song:
    values: [title]
    names: [song, track, song_title]
    questions: ["Which song?", "What's the track called?", "Title of the piece"]
    continuations: ["The song is called ___", "We'll cue up the track ___", "Title: ___"]
    answers: ["has to be {song}"]
  artist:
    values: [performer]
    names: [artist, singer, recorded_by]
    questions: ["Who sings it?", "Whose recording?", "Recording artist"]
    continuations: ["It's sung by ___", "The artist is ___", "We'll use the version by ___"]
    answers: ["the {artist} version"]
  moment:
    values: [moment]
    names: [moment, part_of_wedding, ceremony_stage]
    questions: ["For which part of the day?", "At what point in the celebrations?", "Stage of the wedding"]
    continuations: ["It's planned for the ___", "The moment is the ___", "This happens during the ___"]
    answers: ["during the {moment}"]
intents:
  find_venue:
    - "We'd love a {style} {setting} in {city/country}."
    - "{setting} {city} {month} {adults} adults {children} kids"
    - "just got engaged!! where do we even start"
    - "{-month}, no wait, exams, {month}"
    - "Please, no {-setting}. We're more {setting} people."
    - "Is there a {setting} that holds {adults} grown-ups and {children} children?"
    - "his mother wants a circus but we just want {style}, under {budget}"
    - "(Find|Suggest) somewhere in {country/city} for {month}."
    - "daughter's marriage is in {month}, need {setting} at {city}"
    - "What would {budget} get us in {city}, {country}?"
    - "{children} kids {adults} adults {style} vibes"
    - "Look for a {setting=ruined abbey} that feels {style=a bit wild}."
    - "(eloping|running off) to {country/city}, ideas?"
    - "Show me {style/setting} options."
  hire_vendor:
    - "We need a {vendor} for the {moment}."
    - "{vendor} {city/country} {budget}"
    - "who haven't we booked yet"
    - "spend {-budget}, no wait, {budget}"
    - "We already have a {-vendor}, but not a {vendor}."
    - "Do you know a {style} {vendor} in {city}?"
    - "our {vendor} has ghosted us and its in {month}, i feel sick"
    - "(Get|Collect) quotes for a {vendor*}."
    - "is {budget} normal for a {vendor}"
    - "we search {vendor} who can travel in {country}"
    - "Hire {vendor=someone to mind the dog} for the {moment}."
    - "{vendor} recs {month} (pls|anyone)"
    - "Keep the {vendor} below {budget}."
    - "Could a {vendor} cover just the {moment*}?"
  arrange_seating:
    - "Seat {guest} next to {beside}."
    - "{guest} with {beside} away from {apart}"
    - "the table plan is a nightmare"
    - "put {guest} by {-beside}, no wait, by {beside}"
    - "{-guest} isn't coming, so give the chair to {guest}."
    - "Can we keep {guest} (far from|out of sight of) {apart}?"
    - "long story involving a caravan but {guest} cant be near {apart}"
    - "Beside {beside} is where {guest} should go."
    - "Whatever you do, avoid {apart*} when you place {guest}."
    - "pls make {guest} sit along with {beside} only"
    - "Find a spot for {guest=Great Aunt Vi}."
    - "{guest} is bringing {children} kids, need more chairs"
    - "Would {guest} (mind|enjoy) being with {beside}?"
    - "Make {guest}'s table {adults} adults and {children} children."
  choose_music:
    - "Play {song} by {artist} for the {moment}."
    - "{moment} {artist} {song}"
    - "we cant agree on the music"
    - "use {-song}, no wait, {song}"
    - "Absolutely no {-artist}; put on {artist} instead."
    - "Is {song} too (cheesy|slow) for the {moment}?"
    - "{song} was on in the chip shop the night we met so it has to be that"
    - "(Add|Queue) {song/artist} to the playlist."
    - "for {moment} we are wanting {artist} songs"
    - "Can the band learn {song}?"
    - "bit of {artist*} for the {moment}"
    - "Start {song} at the {moment=bit where we walk out}."
    - "{artist}'s {song} (obvs|no question)"
    - "What goes well with the {moment}?"
remarks:
  - "I keep bursting into tears"
  - "everyone has an opinion apparently"
  - "still can't stop looking at the ring"
  - "you're a lifesaver"
  - "I've made a spreadsheet, naturally"
  - "is it normal to be this stressed?"
