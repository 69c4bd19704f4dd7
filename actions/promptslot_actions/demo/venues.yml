# A made-up restaurant whose tables the demo confirms.
venues:
  - name: The Copper Kettle
    town: Dublin
    timezone: Europe/Dublin
    phone: +1 555 0100
    cuisine: [irish, seafood]
    facilities: [parking]
    hours: Mo-Su 12:00-22:00
    tables: [2, 4, 6]
    latitude: 53.34
    longitude: -6.26
