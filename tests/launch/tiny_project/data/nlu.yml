version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
  - intent: order
    examples: |
      - coffee
  - intent: inform
    examples: |
      - [medium](size)
  - intent: ask_time
    examples: |
      - time
  - intent: ask_shop
    examples: |
      - shop
  - intent: crash
    examples: |
      - crash
  - lookup: size
    examples: |
      - medium
