version: "3.1"

intents:
  - begruessung
  - abschied
  - ja
  - nein
  - bestellen
  - tisch_reservieren
  - lieferstatus
  - oeffnungszeiten
  - angabe
  - out_of_scope

entities:
  - gericht
  - groesse
  - anzahl
  - zutat:
      roles: [mit, ohne]
  - adresse
  - zeit
  - personen
  - name
  - bestellnummer

slots:
  gericht:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: gericht
  groesse:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: groesse
  lieferadresse:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: adresse
  kunde:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: name

forms:
  bestellung_form:
    required_slots:
      - gericht
      - groesse
      - lieferadresse
      - kunde

responses:
  utter_hallo:
    - text: Hallo! Was darf es sein?
  utter_tschuess:
    - text: Bis bald!
  utter_ask_gericht:
    - text: Was möchten Sie bestellen?
  utter_ask_groesse:
    - text: In welcher Größe?
  utter_ask_lieferadresse:
    - text: Wohin sollen wir liefern?
  utter_ask_kunde:
    - text: Auf welchen Namen?
  utter_bestellt:
    - text: "{gericht} ({groesse}) für {kunde}, {lieferadresse}."
  utter_tisch:
    - text: Ich gebe Ihre Anfrage weiter.
  utter_status:
    - text: Ich frage in der Küche nach.
  utter_zeiten:
    - text: Wir haben täglich von 11 bis 23 Uhr geöffnet.
  utter_sorry:
    - text: Das habe ich leider nicht verstanden.
