now: 2031-07-04 12:00
timezone: Europe/Dublin

conversations:
  - name: a typed answer fills the form
    turns:
      - user: a coffee please
        intent: order
        entities: {size: null}
        reply: which  SIZE
        buttons: [Small, Large]
        not_buttons: Medium
        form: order_form
        not_actions: action_order
      - user: medium
        entities: {size: medium}
        slots: {size: medium, requested_slot: null}
        actions: [order_form, action_order]
        reply_matches: '^One medium for \w+\.$'
        buttons: []
        form: null

  - name: two people keep their own forms and buttons
    turns:
      - user: coffee
        slots: {size: null}
      - user: hello
        as: Ann
        reply: Hello
        not_reply: size
        form: null
      - press: large
        reply: One large (16 oz)

  - name: the clock stands until it is moved
    turns:
      - user: what time is it
        reply: 2031-07-04 12:00:00 IST
      - user: and the time now
        now: 2031-12-25T08:30Z
        reply: 2031-12-25 08:30:00 GMT

  - name: the environment reaches the actions
    env: {SHOP: The Bean}
    turns:
      - user: which shop
        reply: This is The Bean.
