# Copy this file to venues.yml and list the restaurants that you run. The assistant confirms
# tables at those; anywhere else it can only note a request. This one is made up.
venues:
  - name: The Copper Kettle
    town: Dublin
    timezone: Europe/Dublin
    hours: Tu-Su 12:00-22:00     # OpenStreetMap's opening_hours syntax
    tables: [2, 2, 4, 4, 6]      # the seats at each table
    # The rest is optional.
    sitting_minutes: 90
    address: 1 Example Street
    phone: +1 555 0100
    type: restaurant
    cuisine: [irish, seafood]
    facilities: [wifi, outdoor seating]
    latitude: 53.34
    longitude: -6.26
