now: 2027-03-10 12:00  # a Wednesday
timezone: Europe/Dublin

conversations:
  - name: a rating is matched to Open Library
    turns:
      - user: rate Middlemarch 4 out of 5
        reply: [“Middlemarch” by George Eliot 4 out of 5, openlibrary.org]

  - name: a rating in words
    turns:
      - user: give The Hobbit five stars
        reply: 5 out of 5 stars

  - name: a decimal
    turns:
      - user: rate Frankenstein 3.5 stars
        reply: 3.5 out of 5

  - name: a fraction
    turns:
      - user: rate Moby Dick 9/10
        reply: 9 out of 10

  - name: seven out of five is questioned
    turns:
      - user: rate Middlemarch 7 out of 5
        reply: more than the top mark
        not_reply: Saved
      - user: 4
        reply: 4 out of 5

  - name: a high score with no scale is asked about
    turns:
      - user: rate the book Middlemarch an 8
        reply: 8 out of what
      - press: 10
        reply: 8 out of 10

  - name: it asks for the book, then the score
    turns:
      - user: i would like to rate a book
        reply: Which book
      - user: Pride and Prejudice
        reply: What rating
      - user: 4
        reply: “Pride and Prejudice” by Jane Austen 4 out of 5

  - name: rating again replaces
    turns:
      - user: rate Frankenstein 2 out of 5
        reply: Saved
      - user: rate Frankenstein 4 out of 5
        reply: was 2 out of 5
      - user: show me all my ratings
        reply: 4 out of 5
        not_reply: 2 out of 5

  - name: a rating is corrected
    turns:
      - user: rate The Hobbit 3 stars
        reply: Saved
      - user: sorry, make that 4 stars
        reply: 4 out of 5

  - name: a book that Open Library lacks
    turns:
      - user: rate The Glass Orchard 3 out of 5
        reply: [Saved, as you typed it]

  - name: rating a search result
    turns:
      - user: find me the book Dune
        reply: ["1. “Dune”", "2. “Dune Messiah”", openlibrary.org]
      - user: rate the second one 4
        reply: “Dune Messiah” by Frank Herbert 4 out of 5

  - name: this book is the one just found
    turns:
      - user: look up the novel Middlemarch
        reply: George Eliot
      - user: give this book 5 stars
        reply: “Middlemarch” by George Eliot 5 out of 5
