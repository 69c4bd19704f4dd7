version: "3.1"
rules:
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: tell the time
    steps: [{intent: ask_time}, {action: action_time}]
  - rule: name the shop
    steps: [{intent: ask_shop}, {action: action_shop}]
  - rule: crash
    steps: [{intent: crash}, {action: action_crash}]
  - rule: start an order
    steps: [{intent: order}, {action: order_form}, {active_loop: order_form}]
  - rule: finish an order
    condition: [{active_loop: order_form}]
    steps: [{action: order_form}, {active_loop: null}, {action: action_order}]
