values:
  metric: [revenue, gross margin, churn, headcount, net profit, units sold, EBITDA, refunds, average order value, NPS,
    cash flow, conversion rate, operating costs, footfall, ARR, stock turnover, overtime, ad spend, signups, bad debt]
  dimension: [region, product line, store, channel, salesperson, customer segment, supplier, cost centre, SKU, campaign,
    department, warehouse, age group, brand, category, branch, plan tier, territory, shift, device type]
  period: [Q1, Q2, Q3, Q4, last quarter, this year, FY25, H1, last month, year to date, week 32, the second half,
    last week, FY 2023-24, this month, the past 90 days, last summer, peak season, the prior year, MTD]
  report: [Board Pack, Profit and Loss, Sales Flash, Aged Debtors, balance sheet, KPI Scorecard, Trading Update, MIS,
    Stock Valuation, Investor Summary, Budget Variance, Funnel Overview, Ops Digest, trial balance, VAT summary,
    People Dashboard, Store League Table, Cohort Analysis, Spend Tracker, Risk Register]
  chart: [bar chart, pie, line graph, heatmap, table, waterfall, scatter plot, histogram, treemap, donut, pivot]
  format: [PDF, Excel, CSV, PowerPoint, xlsx, Google Sheets, PNG, HTML, Word]
  rank: [top, bottom, best, worst, highest, lowest, strongest, weakest, fastest growing]
slots:
  metric:
    values: [metric]
    names: [metric, kpi, measure]
    questions: ["Which figure do you want?", "What are we measuring?", "KPI to report"]
    continuations: ["The numbers show ___", "The KPI is ___", "I'll add up ___"]
    answers: ["{metric*} (please|mainly)"]
  dimension:
    values: [dimension]
    names: [group_by, dimension, breakdown]
    questions: ["Broken down by what?", "How should I slice it?", "Grouping field"]
    continuations: ["One row for each ___", "Grouped by ___", "The breakdown is per ___"]
    answers: ["(by|per) {dimension}"]
  period:
    values: [period, month, year]
    names: [period, timeframe, "period:main"]
    questions: ["Which period should it cover?", "What timeframe are you interested in?", "Reporting period"]
    continuations: ["The report covers ___", "These are the results for ___", "Period under review: ___"]
    answers: ["(for|just) {period}"]
  baseline:
    values: [period, month, year]
    names: [baseline, compared_with, "period:comparison"]
    questions: ["Compared with when?", "Which period is the benchmark?", "Baseline period"]
    continuations: ["Measured against ___", "The baseline is ___", "Growth is relative to ___"]
    answers: ["(versus|against) {baseline}"]
  country:
    values: [country]
    names: [country, national_market, nation]
    questions: ["For which country?", "Which national market?", "Country filter"]
    continuations: ["Filtered to the country ___", "The national market is ___", "Country: ___"]
    answers: ["{country} only"]
  city:
    values: [city]
    names: [city, office_city, town]
    questions: ["For which city?", "Which town's figures?", "City filter"]
    continuations: ["Filtered to the city ___", "The office is in the town of ___", "City: ___"]
    answers: ["the {city} office"]
  chart:
    values: [chart]
    names: [chart_type, visualisation, display_as]
    questions: ["How should I draw it?", "What kind of chart?", "Type of visual"]
    continuations: ["I'll plot it as a ___", "The visual is a ___", "Chart type: ___"]
    answers: ["a simple {chart}"]
  rank:
    values: [rank]
    names: [direction, rank_order, extreme]
    questions: ["Which end of the ranking?", "Leaders or laggards?", "Direction of the ranking"]
    continuations: ["Listing the ___ performers", "Ranking direction: ___", "You want the ___ ones"]
    answers: ["the {rank} ones"]
  limit:
    values: [small_number]
    names: [limit, row_count, top_n]
    questions: ["How many rows?", "How many should I list?", "Number of entries"]
    continuations: ["I'll stop after ___ rows", "The list has ___ entries", "Row limit: ___"]
    answers: ["{limit} is plenty"]
  report:
    values: [report]
    names: [report, report_name, saved_view]
    questions: ["Which report?", "What's the saved report called?", "Title of the report"]
    continuations: ["Generating the ___", "The report is named ___", "Saved view: ___"]
    answers: ["the (usual|standard) {report}"]
  format:
    values: [format]
    names: [format, export_as, file_type]
    questions: ["In what file format?", "How should it be exported?", "Output format"]
    continuations: ["Exporting as ___", "You'll get a ___ file", "Format: ___"]
    answers: ["{format} if you can"]
  reader:
    values: [person, first_name, email]
    names: [recipient, subscriber, send_to]
    questions: ["Who should receive it?", "Who's on the distribution list?", "Reader of the report"]
    continuations: ["It will be delivered to ___", "___ gets a copy", "Subscriber: ___"]
    answers: ["send to {reader*}"]
  cadence:
    values: [frequency]
    names: [schedule, cadence, frequency]
    questions: ["How often should it go out?", "On what schedule?", "Delivery frequency"]
    continuations: ["It is sent ___", "The schedule is ___", "A fresh copy arrives ___"]
    answers: ["{cadence} (would do|is fine)"]
intents:
  show_metric:
    - "(Show|Plot) {metric} by {dimension} for {period}."
    - "{metric} {country} {period} {chart}"
    - "how are we doing"
    - "{-metric}, no wait, {metric}"
    - "a {chart} please, no {-chart}"
    - "What was {metric} in {city/country/period}?"
    - "the boss cornered me in the lift, need {period} {metric} fast"
    - "{dimension} wise {metric} for {city} kindly share"
    - "Draw a {chart} of {metric*}."
    - "(gimme|lemme see) {city/country} numbers"
    - "Can you split {metric=money lost on late deliveries} per {dimension}?"
    - "{period} {city} {country} {metric}"
    - "(Slice|Cut) that by {dimension} as a {chart}."
    - "how much we make {metric=profit} in {period=the run-up to Easter}"
  compare:
    - "Compare {metric} in {period} (with|against) {baseline}."
    - "{period} vs {baseline} {metric}"
    - "are we up or down"
    - "against {-baseline}, no wait, {baseline}"
    - "benchmark on {baseline}, {-baseline} was a freak"
    - "Relative to {baseline}, how did {period} go?"
    - "Did {city/country} beat {baseline} on {metric}?"
    - "everyone's panicking over {period} but is {metric} really worse than {baseline}"
    - "(variance|delta) {metric} {country} since {baseline}"
    - "Using {baseline} as the base, show growth by {dimension}."
    - "{metric} of {period} is more or less from {baseline}?"
    - "Put {period} (next to|beside) {baseline=the same week a year ago}."
    - "(did|has) {metric} tank in {city}"
    - "{country} {period} over {baseline}, per {dimension}"
  ranking:
    - "(List|Give me) the {rank} {limit} by {metric}."
    - "{rank} {limit} {dimension} {period}"
    - "who's winning"
    - "{rank} {-limit}, no wait, {limit}"
    - "not the {-rank}, the {rank}"
    - "Which {dimension} had the {rank} {metric} in {period}?"
    - "bonuses are coming up, awkward, so {limit} {rank} {dimension=reps} please"
    - "Rank every {dimension} in {city/country}."
    - "(leaderboard|league table) {metric} {period}"
    - "Name our {limit} {rank=least profitable} {dimension=products}."
    - "which {dimension} is {rank} one in {country}"
    - "(just|only) {limit} rows, on {metric}"
    - "Where was {metric} {rank} during {period}?"
    - "{city} {rank} {dimension} (pls|thx)"
  send_report:
    - "(Send|Email) the {report} to {reader} {cadence}."
    - "{report} {period} {format}"
    - "export this"
    - "as {-format}, no wait, {format}"
    - "{reader} should get it, {-reader} shouldn't"
    - "Can I have the {report} in {format}?"
    - "{reader} prints everything out, bless, so {format} {cadence}"
    - "Subscribe {reader*} to {report}."
    - "(make|run) it {cadence/format}"
    - "pls share {period} {report} with {reader} sir"
    - "Change the {report} from {-cadence} to {cadence}."
    - "{cadence} {report} {reader}"
    - "Could {reader=the auditors} get {report=Where The Money Went} for {period}?"
    - "(download|grab) {report} as {format}"
remarks:
  - "those numbers look off to me"
  - "where does this data come from?"
  - "I'm presenting shortly"
  - "maths was never my thing"
  - "keep it confidential"
  - "hmm, interesting"
