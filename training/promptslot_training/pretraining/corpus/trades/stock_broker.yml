values:
  ticker: [AAPL, Tesla, NVDA, Rolls-Royce, Infosys, Berkshire Hathaway, VOO, Shell, Tata Motors, msft, BP, Unilever,
    HDFC Bank, Novo Nordisk, ASML, Legal and General, Coca-Cola, QQQ, Rio Tinto, Vanguard Total World, amd, Airbus]
  order_type: [market, limit, stop, stop limit, trailing stop, fill or kill, good till cancelled, bracket, iceberg,
    all or none, intraday, after hours, market on close, immediate or cancel, pegged, one cancels other]
  side: [buy, sell, short, purchase, dump, offload, grab, unload, acquire, liquidate]
  asset: [stocks, ETFs, bonds, mutual funds, REITs, gilts, options, futures, index funds, investment trusts, shares,
    warrants, treasuries, preferred shares, debentures, ADRs, trackers, convertibles, hedge funds, equities]
  sector: [tech, mining, pharma, banking, oil and gas, tobacco, defence, utilities, retail, semiconductors, airlines,
    clean energy, gambling, biotech, shipping, telecoms, consumer staples, agriculture, luxury goods, construction]
  trait: [cheap, undervalued, safe, volatile, high yield, ethical, liquid, defensive, risky, oversold, boring,
    trending, low cost, speculative, stable, fast growing, small cap, blue chip, top rated, profitable]
  exchange: [NYSE, Nasdaq, LSE, NSE, BSE, Euronext, Xetra, ASX, TSX, AIM, HKEX, JSE, SIX, Borsa Italiana, SGX,
    Tokyo Stock Exchange, Cboe, B3, KRX, Oslo Bors]
slots:
  security:
    values: [ticker, company]
    names: [ticker, security, symbol]
    questions: ["Which stock?", "What's the ticker or company?", "Name of the security concerned?"]
    continuations: ["The symbol is ___", "I've pulled up the chart for ___", "This concerns shares in ___"]
    answers: ["{security} (obviously|again)", "the ticker's {security}"]
  side:
    values: [side]
    names: [side, action, trade_direction]
    questions: ["Buying or selling?", "Which side of the trade are you on?", "What do you want to do with them?"]
    continuations: ["Your instruction is to ___", "The side of the order is ___", "I'm about to ___ the shares"]
    answers: ["{side} (them|em)"]
  shares:
    values: [number, small_number]
    names: [share_count, qty, units]
    questions: ["How many shares?", "Size of the order in units?", "What number of shares shall I enter?"]
    continuations: ["The order is for ___ shares", "Units: ___", "The share count is ___"]
    answers: ["{shares} (shares|to start with)"]
  order_type:
    values: [order_type]
    names: [order_type, execution_style, order_kind]
    questions: ["What type of order?", "How should it be executed?", "Which kind of order ticket?"]
    continuations: ["It goes in as a ___ order", "The order type is ___", "Execution style: ___"]
    answers: ["plain {order_type} order"]
  price:
    values: [money, decimal]
    names: [price, price_per_share, limit_price]
    questions: ["At what price per share?", "What price should the order carry?", "What's your bid or ask?"]
    continuations: ["The order is priced at ___", "Each share goes for ___", "I'll try to fill at ___"]
    answers: ["{price} (apiece|a share)"]
  exchange:
    values: [exchange]
    names: [exchange, venue, bourse]
    questions: ["On which exchange?", "Where is it listed?", "Which trading venue?"]
    continuations: ["It trades on ___", "The exchange is ___", "I'll use the ___ listing"]
    answers: ["the {exchange} listing"]
  floor:
    values: [money, decimal]
    names: [lower_threshold, "price:below", floor]
    questions: ["How low before I warn you?", "What is the downside trigger?", "Alert if it falls to what?"]
    continuations: ["I'll warn you if it drops to ___", "The lower trigger is ___", "Your floor is ___"]
    answers: ["if it (sinks|dips) to {floor}"]
  ceiling:
    values: [money, decimal]
    names: [upper_threshold, "price:above", ceiling]
    questions: ["How high before I tell you?", "What is the upside trigger?", "Alert if it climbs to what?"]
    continuations: ["I'll tell you if it rises to ___", "The upper trigger is ___", "Your ceiling is ___"]
    answers: ["once it (tops|clears) {ceiling}"]
  asset:
    values: [asset]
    names: [asset_class, instrument_type, product_kind]
    questions: ["What sort of investment?", "Which asset class?", "What type of instrument shall I screen?"]
    continuations: ["The asset class is ___", "The type of instrument is ___", "I'll screen the universe of ___"]
    answers: ["(mainly|stick to) {asset*}"]
  sector:
    values: [sector]
    names: [sector, "industry:include", theme]
    questions: ["Which industry interests you?", "What sector do you want exposure to?", "Sector to include?"]
    continuations: ["I'll focus on the ___ sector", "You want exposure to ___", "The favoured industry is ___"]
    answers: ["i'm bullish on {sector*}"]
  avoid_sector:
    values: [sector]
    names: [excluded_sector, "industry:exclude", blacklist]
    questions: ["Any industry you won't touch?", "Which sector should be screened out?", "Sector to exclude?"]
    continuations: ["I'll steer clear of ___", "You want no exposure to ___", "The banned industry is ___"]
    answers: ["keep me out of {avoid_sector*}"]
  trait:
    values: [trait]
    names: [style, characteristic, quality]
    questions: ["What quality should they have?", "How would you describe the ideal pick?", "Investing style?"]
    continuations: ["You want picks that are ___", "The style filter is ___", "I'll favour ___ ones"]
    answers: ["something {trait}"]
  old_holding:
    values: [ticker]
    names: [outgoing_holding, "holding:from", switch_out]
    questions: ["Which holding are you leaving?", "What are we switching out of?", "Position to be closed?"]
    continuations: ["You're getting out of ___", "The position being closed is ___", "We'll raise the cash from ___"]
    answers: ["done with {old_holding}"]
  new_holding:
    values: [ticker]
    names: [incoming_holding, "holding:to", switch_in]
    questions: ["What should replace it?", "What are we switching into?", "Position to be opened?"]
    continuations: ["You're moving into ___", "The position being opened is ___", "The proceeds go to ___"]
    answers: ["plough it into {new_holding}"]
  portion:
    values: [percent]
    names: [portion, share_of_position, percentage]
    questions: ["What part of the position?", "What percentage should be switched?", "All of it or a fraction?"]
    continuations: ["The portion switched is ___", "I'll move ___ of the holding", "Fraction affected: ___"]
    answers: ["{portion} of it", "{portion=a third} maybe"]
intents:
  place_order:
    - "{side} {shares} {security} @ {price}"
    - "Please enter a {order_type} order to {side} {shares} shares of {security}."
    - "ready to make a trade"
    - "{security} {exchange} {side} {shares} {order_type}"
    - "{side} {-shares}, no wait {shares}, of {security}"
    - "not a {-order_type} order, I got burned before. {order_type}"
    - "Can I {side} {security} on {exchange} (before the bell|from here)?"
    - "earnings were a car crash, {side=get rid of} {security}"
    - "I'd pay {price} each for {shares} {security}"
    - "yolo {side} {security*}"
    - "(Kindly|Pls) {side=square off} {shares} qty {security}."
    - "{order_type} at {price}, {shares} units"
    - "My barber swears by {security}, so {side} me {shares=a couple dozen}."
    - "route it (via|through) {exchange} at {price}"
  price_alert:
    - "(Ping|Text) me if {security} falls under {floor}."
    - "tell me when {security} breaks above {ceiling}"
    - "I can't keep staring at charts, set an alarm"
    - "{security} low {floor} high {ceiling}"
    - "upper alert {-ceiling}, no wait, {ceiling}"
    - "forget {-security}, watch {security}"
    - "Will you let me know if it leaves the {floor} to {ceiling} range?"
    - "over {ceiling} or under {floor}, either way I want to hear"
    - "off camping with no wifi, email if {security} tanks to {floor}"
    - "alrt {security} {exchange} >{ceiling}"
    - "Keep an eye on {security*}."
    - "when {security} moons past {ceiling} wake me up"
    - "notify me in case price is coming down till {floor} on {exchange}"
    - "(support|bottom) {floor}, (resistance|top) {ceiling}, {security}"
  screen:
    - "Find me {trait} {sector} {asset}."
    - "{asset} without {avoid_sector*}"
    - "what should I invest in"
    - "{exchange} {sector/trait} {asset}"
    - "{-sector}, no wait, {sector} is what I meant"
    - "I don't want {-asset}; show {trait} {asset} instead."
    - "Are there (any|decent) {sector/trait} {asset} on {exchange}?"
    - "grandad would turn in his grave if I held {avoid_sector}, {sector} is fine tho"
    - "{sector} yes, {avoid_sector} no"
    - "retiring soon so it has to be {trait}"
    - "(Exclude|Strip out) {avoid_sector} and rank the {asset}."
    - "suggest some {trait} {asset} in {sector} space"
    - "already overweight {avoid_sector} so skip that, looking at {sector*}"
    - "which {asset} are {trait} rn"
  switch_holding:
    - "Switch {portion} of my {old_holding} into {new_holding}."
    - "out {old_holding} in {new_holding}"
    - "time to rebalance I think"
    - "(get|load up on) {new_holding} with the money from {old_holding}"
    - "rotate into {-new_holding}, no wait, {new_holding}"
    - "Leave {-old_holding} as it is and trim {old_holding} by {portion}."
    - "Could {new_holding} replace {old_holding} in my pension?"
    - "{old_holding} has done nothing for years, put {portion=half} in {new_holding}"
    - "{portion} {old_holding} -> {new_holding}"
    - "I'd rather own {new_holding} than {old_holding}"
    - "(cash in|redeem) {portion=the lot} and spread it over {new_holding*}"
    - "sick of bagholding {old_holding}"
    - "Is there tax if I swap {old_holding} for {new_holding}?"
    - "reallocate {portion} only"
remarks:
  - "what a week it's been on the markets"
  - "yes I know the value can go down"
  - "I'm pretty new to all this"
  - "the chart won't load"
  - "don't tell my husband"
  - "what commission do you take?"
