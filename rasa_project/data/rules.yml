version: "3.1"

rules:
  - rule: Hand the message to the skills
    steps:
      - or:
          - intent: AddToPlaylist
          - intent: BookRestaurant
          - intent: GetWeather
          - intent: PlayMusic
          - intent: RateBook
          - intent: SearchCreativeWork
          - intent: SearchScreeningEvent
          - intent: list_bookings
          - intent: change_booking
          - intent: cancel_booking
          - intent: booking_calendar
          - intent: pause_music
          - intent: resume_music
          - intent: skip_track
          - intent: now_playing
          - intent: show_playlist
          - intent: remove_from_playlist
          - intent: list_ratings
          - intent: set_home
          - intent: forget_me
          - intent: inform
          - intent: affirm
          - intent: deny
          - intent: cancel
          - intent: hesitate
          - intent: greet
          - intent: help
          - intent: out_of_scope
          - intent: nlu_fallback
      - action: request_form
      - active_loop: request_form

  - rule: Listen once the request is finished
    condition:
      - active_loop: request_form
    steps:
      - action: request_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null

  # The form passes on any intent that the skills don't know, and then asks its question again.
  - rule: Answer thanks
    steps:
      - intent: thanks
      - action: utter_welcome

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Say goodbye without asking the open question again
    condition:
      - active_loop: request_form
    steps:
      - intent: goodbye
      - action: utter_goodbye
