version: "3.1"

intents:
  - AddToPlaylist
  - BookRestaurant
  - GetWeather
  - PlayMusic
  - RateBook
  - SearchCreativeWork
  - SearchScreeningEvent
  - list_bookings
  - change_booking
  - cancel_booking
  - booking_calendar
  - pause_music
  - resume_music
  - skip_track
  - now_playing
  - show_playlist
  - remove_from_playlist
  - list_ratings
  - set_home
  - forget_me
  - inform
  - affirm
  - deny
  - cancel
  - hesitate
  - greet
  - help
  - out_of_scope
  - thanks
  - goodbye

entities:
  - album
  - artist
  - best_rating
  - city
  - condition_description
  - condition_temperature
  - country
  - cuisine
  - current_location
  - entity_name
  - facility
  - genre
  - geographic_poi
  - location_name
  - movie_name
  - movie_type
  - music_item
  - object_location_type
  - object_name
  - object_part_of_series_type
  - object_select
  - object_type
  - party_size_description
  - party_size_number
  - playlist
  - playlist_owner
  - poi
  - rating_unit
  - rating_value
  - restaurant_name
  - restaurant_type
  - served_dish
  - service
  - sort
  - spatial_relation
  - state
  - timeRange
  - track
  - year

slots:
  # The open request with all its values, the last finished one and what "it" means.
  conversation:
    type: any
    mappings: [{type: custom}]
  # Each slot that a skill asks for. The model reads a bare answer as the mapped entity.
  timeRange:
    type: any
    mappings:
      - {type: from_entity, entity: timeRange, conditions: [{active_loop: request_form}]}
  city:
    type: any
    mappings:
      - {type: from_entity, entity: city, conditions: [{active_loop: request_form}]}
  party_size_number:
    type: any
    mappings:
      - {type: from_entity, entity: party_size_number, conditions: [{active_loop: request_form}]}
  restaurant_name:
    type: any
    mappings:
      - {type: from_entity, entity: restaurant_name, conditions: [{active_loop: request_form}]}
  playlist:
    type: any
    mappings:
      - {type: from_entity, entity: playlist, conditions: [{active_loop: request_form}]}
  entity_name:
    type: any
    mappings:
      - {type: from_entity, entity: entity_name, conditions: [{active_loop: request_form}]}
  artist:
    type: any
    mappings:
      - {type: from_entity, entity: artist, conditions: [{active_loop: request_form}]}
  object_name:
    type: any
    mappings:
      - {type: from_entity, entity: object_name, conditions: [{active_loop: request_form}]}
  object_select:
    type: any
    mappings:
      - {type: from_entity, entity: object_select, conditions: [{active_loop: request_form}]}
  rating_value:
    type: any
    mappings:
      - {type: from_entity, entity: rating_value, conditions: [{active_loop: request_form}]}
  best_rating:
    type: any
    mappings:
      - {type: from_entity, entity: best_rating, conditions: [{active_loop: request_form}]}

forms:
  # One form serves every skill. validate_request_form decides which slot to ask for.
  request_form:
    required_slots: []

actions:
  - validate_request_form

responses:
  utter_default:  # for an intent that no rule handles
    - text: Sorry, that isn't something I can do.
  utter_welcome:
    - text: You're welcome.
  utter_goodbye:
    - text: Goodbye!

session_config:
  session_expiration_time: 60  # minutes; bookings, ratings, playlists and home outlast it
  carry_over_slots_to_new_session: false
