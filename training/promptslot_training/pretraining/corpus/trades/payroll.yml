values:
  element: [overtime, bonus, commission, holiday pay, sick pay, night allowance, tips, back pay, shift premium,
    on call pay, dearness allowance, severance, car allowance, per diem, maternity pay, hazard pay, gratuity,
    referral reward, London weighting, basic pay]
  deduction: [pension, 401k, union fees, health insurance, student loan, provident fund, cycle scheme, dental plan,
    child support, parking, canteen, share plan, season ticket loan, gym membership, HSA, payroll giving,
    life cover, salary advance, childcare vouchers, lottery syndicate]
  department: [warehouse, sales, accounts, front of house, engineering, dispatch, customer care, maintenance, legal,
    marketing, security, housekeeping, IT support, packing, research, catering, quality control, transport,
    procurement, assembly line]
  basis: [hour, day, week, month, year, annum, shift, fortnight, hr, session]
  change: [start, stop, pause, increase, reduce, cancel, resume, raise, lower, suspend, restart, double]
slots:
  employee:
    values: [person, first_name]
    names: [employee, worker, staff_name]
    questions: ["Whose pay is this about?", "Which employee, by name?", "Who is the worker?"]
    continuations: ["I've opened the pay record of ___", "The employee is ___", "___ is the one being paid"]
    answers: ["it's for {employee}", "{employee} in {department}"]
  staff_no:
    values: [digits, code]
    names: [payroll_number, employee_id, staff_no]
    questions: ["What's the payroll number?", "Employee ID?", "Which number is at the top of the payslip?"]
    continuations: ["The payroll number is ___", "Looking up staff ID ___", "The badge number reads ___"]
    answers: ["badge says {staff_no}"]
  department:
    values: [department]
    names: [department, team, unit]
    questions: ["Which department?", "What team do they work in?", "Organisational unit?"]
    continuations: ["The department is ___", "They work over in ___", "The cost falls on the ___ team"]
    answers: ["(over in|the lot in) {department}"]
  month:
    values: [month]
    names: [pay_period, month, pay_run]
    questions: ["Which month's pay?", "What pay period?", "In which month's run?"]
    continuations: ["The pay period is ___", "It belongs in the ___ run", "I'm looking at the month of ___"]
    answers: ["the {month} one"]
  element:
    values: [element]
    names: [pay_element, earning_type, component]
    questions: ["Which part of the pay?", "What type of earnings?", "Pay component concerned?"]
    continuations: ["The earnings line is ___", "It is paid as ___", "The pay element is ___"]
    answers: ["(my|the) {element*}"]
  expected:
    values: [money]
    names: [expected_pay, "amount:due", should_be]
    questions: ["What should you have received?", "How much were you expecting?", "Correct amount due?"]
    continuations: ["You should have had ___", "You were expecting ___", "The right figure is ___"]
    answers: ["by my sums {expected}"]
  received:
    values: [money]
    names: [actual_pay, "amount:paid", received]
    questions: ["What did you actually get?", "How much reached your bank?", "Amount really paid?"]
    continuations: ["You were actually paid ___", "What arrived was ___", "The payslip wrongly shows ___"]
    answers: ["only {received} came in"]
  hours:
    values: [small_number, decimal]
    names: [hours, hours_worked, time_logged]
    questions: ["How many hours?", "Number of hours to be paid?", "What do the hours add up to?"]
    continuations: ["I'll log ___ hours", "Hours worked: ___", "The timesheet total is ___"]
    answers: ["{hours} (hrs|in total)"]
  worked_on:
    values: [past_date]
    names: [work_date, shift_date, day_worked]
    questions: ["When was the shift?", "Which day was it worked?", "Date on the timesheet?"]
    continuations: ["The shift was worked ___", "The timesheet is dated ___", "Day of work: ___"]
    answers: ["that was {worked_on}"]
  old_rate:
    values: [money]
    names: [current_rate, "rate:old", previous_salary]
    questions: ["What are they on at present?", "Rate before the change?", "What was the old wage?"]
    continuations: ["Until now they earned ___", "The old rate was ___", "Their pay moves up from ___"]
    answers: ["currently on {old_rate}"]
  new_rate:
    values: [money]
    names: [new_rate, "rate:new", revised_salary]
    questions: ["What will they earn from now on?", "Rate after the change?", "What is the new wage?"]
    continuations: ["They will now earn ___", "The revised rate is ___", "Their pay moves to ___"]
    answers: ["we agreed {new_rate}"]
  basis:
    values: [basis]
    names: [pay_basis, rate_unit, per]
    questions: ["Is that per hour, per year or something else?", "Per what period?", "Unit of the rate?"]
    continuations: ["The rate is quoted per ___", "The pay unit is the ___", "That figure is for each ___"]
    answers: ["per {basis}"]
  deduction:
    values: [deduction]
    names: [deduction, withholding, scheme]
    questions: ["Which deduction?", "What is being taken from your pay?", "Which scheme do you mean?"]
    continuations: ["The deduction is for ___", "Money is withheld for ___", "I'll amend your ___ contribution"]
    answers: ["the {deduction} bit"]
  change:
    values: [change]
    names: [action, operation, change_type]
    questions: ["What should I do to the deduction?", "How should it change?", "Action requested?"]
    continuations: ["You'd like me to ___ it", "The action is to ___", "Payroll will ___ the deduction"]
    answers: ["just {change} it"]
  percent:
    values: [percent]
    names: [contribution_rate, percentage, share_of_salary]
    questions: ["What percentage of salary?", "At what contribution rate?", "What share of your pay goes in?"]
    continuations: ["You'll contribute ___ of salary", "The percentage is ___", "Contribution rate: ___"]
    answers: ["{percent} of gross"]
intents:
  query_pay:
    - "I got {received} in {month} but it should (be|have been) {expected}."
    - "{month} {element} missing"
    - "my payslip looks wrong"
    - "was promised {expected} {element}, bank shows {received}"
    - "the {-month} slip, no wait, {month}"
    - "{-element} is fine, it's the {element} that's short"
    - "Where's my {element*}?"
    - "rent's due and I open the app to {received}, are you having a laugh"
    - "Emp ID {staff_no}, {month} salary credited {received} instead of {expected}."
    - "{employee} says the {element} ought to be {expected}"
    - "(hi|hello) {employee} here, {staff_no}, think i was overpaid"
    - "Why {received} and not the usual {expected}?"
    - "due {expected} paid {received} pls fix"
    - "Please recheck {month} for {employee/staff_no}."
  log_hours:
    - "Put {hours} hours of {element} through for {employee}."
    - "{employee} {worked_on} {hours}h"
    - "got some timesheets to add"
    - "{-hours} hours, no wait, {hours}, forgot the break"
    - "{-employee} never showed, {employee} covered {worked_on}"
    - "Can you add {element} for (everyone in|all of) {department}?"
    - "clock machine was on the blink {worked_on} but I did {hours} hrs"
    - "{staff_no} {element} {hours}"
    - "{employee*} stayed late {worked_on}"
    - "(Credit|Pay) {employee/department} for {hours=seven and a half} hours."
    - "is it too late to submit for {worked_on}"
    - "I have done {hours} hours {element=OT} in {department} section"
    - "Record the {worked_on} shift as {element} under number {staff_no}."
    - "{department} {employee} {hours} hours ta"
  change_rate:
    - "(Raise|Bump) {employee} from {old_rate} to {new_rate} per {basis}."
    - "{employee} {new_rate}/{basis} from {month}"
    - "need to put a pay rise through"
    - "{new_rate} going forward, was {old_rate}"
    - "new rate {-new_rate}, no wait, {new_rate}"
    - "That's per {basis}, not per {-basis}!"
    - "Why is {employee} still on {old_rate}?"
    - "we'll lose {employee} to the competition unless it's {new_rate} a {basis}"
    - "All of {department} goes to {new_rate} in {month}."
    - "CTC revised to {new_rate=9 lakh} per {basis=annum} for {employee}"
    - "(replace|overwrite) {old_rate} with {new_rate}"
    - "{department} {employee} raise {month}"
    - "Can the uplift for {employee/department} be backdated to {month}?"
    - "{old_rate} each {basis} is below minimum wage now, make it {new_rate}"
  change_deduction:
    - "Please {change} my {deduction} from {month}."
    - "{deduction} {percent} {month}"
    - "too much is coming out of my wages"
    - "(Can I|How do I) {change} the {deduction} deduction?"
    - "{-percent}, no wait, {percent} into {deduction}"
    - "don't {-change} it, just {change} it"
    - "baby on the way so I'd better {change} {deduction*}"
    - "I want to {change=opt out of} {deduction}."
    - "{staff_no} {change} {deduction}"
    - "does the firm match {percent}"
    - "Leave {-deduction} alone but set {deduction} at {percent}."
    - "pls {change} {deduction=PF} wef {month}, id {staff_no}"
    - "why am i paying for {deduction}, never used it"
    - "Come {month}, (take|withhold) {percent}."
remarks:
  - "payday can't come soon enough"
  - "is this confidential?"
  - "the portal forgot my password again"
  - "I'm on my break so be quick"
  - "no rush, I know you're swamped"
  - "my manager told me to ask you"
