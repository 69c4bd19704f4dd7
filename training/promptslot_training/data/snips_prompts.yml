prompts:
  AddToPlaylist:
    artist:
      question: Which artist should I add?
      continuation: I'll add music by the artist ___
    entity_name:
      question: Which song or album should I add?
      continuation: The title that I'll add is ___
    music_item:
      question: A song, an album or an artist?
      continuation: The kind of item that I'll add is a ___
    playlist:
      question: Which playlist?
      continuation: I'll add it to the playlist called ___
    playlist_owner:
      question: Whose playlist is it?
      continuation: I'll add it to ___ own playlist
  BookRestaurant:
    city:
      question: In which city is the restaurant?
      continuation: I'll look for a table in the city of ___
    country:
      question: In which country is the restaurant?
      continuation: I'll look for a table in the country of ___
    cuisine:
      question: Which cuisine?
      continuation: You would like to eat ___ food
    facility:
      question: What should the place have?
      continuation: I'll make sure that the place has ___
    party_size_description:
      question: Who is coming?
      continuation: The guests at the table will be ___
    party_size_number:
      question: For how many people?
      continuation: I'll book a table for ___ people
    poi:
      question: Near which landmark?
      continuation: I'll look for a table close to ___
    restaurant_name:
      question: Which restaurant?
      continuation: I'll book a table for you at ___
    restaurant_type:
      question: What kind of place?
      continuation: The kind of place to eat at is a ___
    served_dish:
      question: Which dish?
      continuation: I'll find a place that serves ___
    sort:
      question: How should I rank the places?
      continuation: I'll pick the ___ place of them all
    spatial_relation:
      question: How far away may the restaurant be?
      continuation: As for distance, the place should be ___
    state:
      question: In which state is the restaurant?
      continuation: I'll look for a table in the state of ___
    timeRange:
      question: When is the table for?
      continuation: The day and time of your table will be ___
  GetWeather:
    city:
      question: The weather in which city?
      continuation: Here is the forecast for the city of ___
    condition_description:
      question: Which kind of weather?
      continuation: I'll check the sky for ___
    condition_temperature:
      question: Hot or cold?
      continuation: I'll check whether the temperature feels ___
    country:
      question: The weather in which country?
      continuation: Here is the forecast for the country of ___
    current_location:
      question: The weather where you are?
      continuation: You called the place where you are now ___
    geographic_poi:
      question: The weather at which park or landmark?
      continuation: Here is the forecast for the park or landmark ___
    spatial_relation:
      question: How far from there?
      continuation: As for distance, the forecast is for somewhere ___
    state:
      question: The weather in which state?
      continuation: Here is the forecast for the state of ___
    timeRange:
      question: The forecast for when?
      continuation: The day and time of the forecast is ___
  PlayMusic:
    album:
      question: Which album?
      continuation: I'll play the album called ___
    artist:
      question: Which artist should I play?
      continuation: I'll play music by the artist ___
    genre:
      question: Which genre?
      continuation: I'll play music in the style of ___
    music_item:
      question: A song or a whole album?
      continuation: The kind of item that I'll play is a ___
    playlist:
      question: Which playlist should I play?
      continuation: I'll put on the playlist called ___
    service:
      question: On which music service?
      continuation: I'll stream it on ___
    sort:
      question: The newest or the most popular?
      continuation: I'll start with the ___ of them all
    track:
      question: Which song?
      continuation: I'll play the song called ___
    year:
      question: From which year or decade?
      continuation: I'll play music from the year ___
  RateBook:
    best_rating:
      question: Out of how many?
      continuation: The highest possible rating is ___
    object_name:
      question: Which book?
      continuation: I'll rate the book called ___
    object_part_of_series_type:
      question: What is the book a part of?
      continuation: The books together make up a ___
    object_select:
      question: Which one of them?
      continuation: Of those books, I'll rate the ___ one
    object_type:
      question: What kind of writing is it?
      continuation: The kind of writing that I'll rate is a ___
    rating_unit:
      question: Stars or points?
      continuation: The rating is counted in ___
    rating_value:
      question: What rating do you give it?
      continuation: I'll give it a rating of ___
  SearchCreativeWork:
    object_name:
      question: What is the title?
      continuation: I'll search for the work called ___
    object_type:
      question: What kind of work is it?
      continuation: The kind of work that I'll search for is a ___
  SearchScreeningEvent:
    location_name:
      question: Which cinema?
      continuation: I'll check what is showing at the cinema called ___
    movie_name:
      question: Which film?
      continuation: I'll find showtimes for the film called ___
    movie_type:
      question: What kind of films?
      continuation: The kind of thing that you want to watch is ___
    object_location_type:
      question: What kind of venue?
      continuation: The kind of venue is a ___
    object_type:
      question: What would you like to know about the screenings?
      continuation: From the listings I'll show you the ___
    spatial_relation:
      question: How far away may the cinema be?
      continuation: As for distance, the cinema should be ___
    timeRange:
      question: When do you want to see it?
      continuation: The day and time of the screening is ___
