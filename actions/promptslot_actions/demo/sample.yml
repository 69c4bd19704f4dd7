# Sample data. Towns and titles are real; the restaurants, cinemas and their details are made up.
towns:  # name, region, country, code, latitude, longitude, zone, population
  - [Dublin, Leinster, Ireland, IE, 53.333, -6.249, Europe/Dublin, 1024027]
  - [Dublin, California, United States, US, 37.702, -121.936, America/Los_Angeles, 57721]
  - [Dublin, Ohio, United States, US, 40.099, -83.114, America/New_York, 45098]
  - [Cork, Munster, Ireland, IE, 51.898, -8.471, Europe/Dublin, 190384]
  - [Galway, Connacht, Ireland, IE, 53.272, -9.051, Europe/Dublin, 79934]
  - [London, England, United Kingdom, GB, 51.509, -0.126, Europe/London, 8961989]
  - [London, Ontario, Canada, CA, 42.983, -81.233, America/Toronto, 422324]
  - [Portland, Oregon, United States, US, 45.523, -122.676, America/Los_Angeles, 652503]
  - [Portland, Maine, United States, US, 43.657, -70.259, America/New_York, 66881]
  - [New York, New York, United States, US, 40.714, -74.006, America/New_York, 8804190]
  - [San Francisco, California, United States, US, 37.775, -122.419, America/Los_Angeles, 864816]
  - [Chicago, Illinois, United States, US, 41.85, -87.65, America/Chicago, 2720546]
  - [Paris, Île-de-France, France, FR, 48.853, 2.349, Europe/Paris, 2138551]
  - [Paris, Texas, United States, US, 33.661, -95.556, America/Chicago, 24782]
  - [Berlin, Berlin, Germany, DE, 52.524, 13.411, Europe/Berlin, 3426354]
  - [Madrid, Madrid, Spain, ES, 40.417, -3.703, Europe/Madrid, 3255944]
  - [Oslo, Oslo, Norway, "NO", 59.913, 10.746, Europe/Oslo, 580000]
  - [Tokyo, Tokyo, Japan, JP, 35.69, 139.692, Asia/Tokyo, 8336599]
  - [Sydney, New South Wales, Australia, AU, -33.868, 151.207, Australia/Sydney, 4627345]
features:  # name, kind, town, state, country, code, latitude, longitude
  - [Texas, state, "", Texas, United States, US, 31.264, -98.546]
  - [Ohio, state, "", Ohio, United States, US, 40.225, -82.688]
  - [Alaska, state, "", Alaska, United States, US, 64.446, -149.681]
  - [Portugal, country, "", "", Portugal, PT, 39.662, -8.135]
  - [Ireland, country, "", "", Ireland, IE, 52.865, -7.979]
  - [Yosemite National Park, protected_area, "", California, United States, US, 37.839, -119.516]
  - [Phoenix Park, park, Dublin, Leinster, Ireland, IE, 53.36, -6.325]
restaurants:  # every sample town has these, so many km north of its centre
  - {km: 0.3, name: Trattoria Lucciola, amenity: restaurant, cuisine: italian;pizza,
     opening_hours: "Tu-Su 12:00-22:30", phone: +1 555 0101, outdoor_seating: "yes"}
  - {km: 0.6, name: Sakura House, amenity: restaurant, cuisine: japanese;sushi,
     opening_hours: "Mo-Su 17:00-23:00", phone: +1 555 0102}
  - {km: 0.8, name: The Drowsy Heron, amenity: pub, opening_hours: "Mo-Su 11:00-24:00",
     phone: +1 555 0103, internet_access: wlan}
  - {km: 0.9, name: Café Marmalade, amenity: cafe, cuisine: coffee_shop;cake,
     opening_hours: "Mo-Su 07:00-16:00"}
  - {km: 1.6, name: Osteria Nebbia, amenity: restaurant, cuisine: italian,
     opening_hours: "Mo-Su 18:00-23:00", phone: +1 555 0104}
  - {km: 2.5, name: Saffron Garden, amenity: restaurant, cuisine: indian;curry,
     website: "https://example.org/saffron"}
books:  # title, author, year
  - [Dune, Frank Herbert, 1965]
  - [Dune Messiah, Frank Herbert, 1969]
  - [Children of Dune, Frank Herbert, 1976]
  - [Middlemarch, George Eliot, 1871]
  - [Emma, Jane Austen, 1815]
  - [Pride and Prejudice, Jane Austen, 1813]
  - [The Hobbit, J.R.R. Tolkien, 1937]
  - [Moby Dick, Herman Melville, 1851]
  - [Frankenstein, Mary Shelley, 1818]
songs:  # title, artist, album, genre, year
  - [So What, Miles Davis, Kind of Blue, Jazz, 1959]
  - [Blue in Green, Miles Davis, Kind of Blue, Jazz, 1959]
  - [Tutu, Miles Davis, Tutu, Jazz, 1986]
  - [Feeling Good, Nina Simone, I Put a Spell on You, Soul, 1965]
  - [Dreams, Fleetwood Mac, Rumours, Rock, 1977]
  - [The Chain, Fleetwood Mac, Rumours, Rock, 1977]
  - [Jóga, Björk, Homogenic, Electronic, 1997]
  - [Purple Rain, Prince, Purple Rain, Pop, 1984]
  - [Bohemian Rhapsody, Queen, A Night at the Opera, Progressive Rock, 1975]
shows: [[The Wire, 2002], [Breaking Bad, 2008], [Twin Peaks, 1990]]
others:  # label, description
  - [Casablanca, city in Morocco]
  - [Casablanca, 1942 film by Michael Curtiz]
  - [Tetris, 1985 puzzle video game]
  - [The Starry Night, painting by Vincent van Gogh]
  - [Dune, 1965 novel by Frank Herbert]
  - [Dune, 2021 film by Denis Villeneuve]
  - [Rumours, 1977 studio album by Fleetwood Mac]
cinemas:
  lantern.example-soho: {name: Lantern Cinema, latitude: 51.513, longitude: -0.131}
  regent.example-acton: {name: Regent Acton, latitude: 51.524, longitude: -0.281}
films:  # title, genre, and the hours at which it shows each day
  - [Casablanca, Drama, [14, 20]]
  - [Spirited Away, Animation, [11, 17]]
  - [Alien, Horror, [22]]
