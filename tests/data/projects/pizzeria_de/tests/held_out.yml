version: "3.1"
nlu:
- intent: bestellen
  examples: |
    - ich hätte gerne [acht](anzahl) [kleine](groesse) [Pizza Parma](gericht)
    - einmal [Ravioli](gericht) mit [Salbei]{"entity": "zutat", "role": "mit"} bitte
    - Eine [große](groesse) [Frutti di Mare](gericht) ohne [Muscheln]{"entity": "zutat", "role": "ohne"}
    - liefert bitte [Linguine](gericht) in die [Kastanienallee 77](adresse)
    - [4](anzahl) [pizza gorgonzola](gericht) für [21 uhr](zeit)
    - Ich möchte [Vitello Tonnato](gericht) und [Arancini](gericht) bestellen
    - mit [Artischocken]{"entity": "zutat", "role": "mit"} und ohne [Paprika]{"entity": "zutat", "role": "ohne"}, eine [Pizza Contadina](gericht)
    - Bestellung auf [Zimmermann](name), [zwei](anzahl) [Fettuccine Alfredo](gericht)
    - bringt uns [morgen Mittag](zeit) [neun](anzahl) [Panini](gericht) zum [Uferweg 18](adresse)
    - ich würde gern was zu essen bestellen
    - ne [mittlere](groesse) [boscaiola](gericht) mit [speck]{"entity": "zutat", "role": "mit"}
    - [Tomatensuppe](gericht) nach [Friedrich-Ebert-Str. 4](adresse)
- intent: tisch_reservieren
  examples: |
    - einen Tisch für [elf](personen) Personen am [Montagabend](zeit)
    - habt ihr [Freitag um 19:45](zeit) was für [3](personen) frei?
    - Reservierung auf [Lehmann](name) für [den 9. Oktober](zeit)
    - wir sind [sieben](personen) und wollen [nächsten Samstag](zeit) kommen
    - kann man bei euch einen Tisch buchen
- intent: lieferstatus
  examples: |
    - wo ist Bestellung [63904](bestellnummer)?
    - kommt [B-2291](bestellnummer) bald
    - die Bestellung von [Schäfer](name) fehlt noch
    - wann ist der Fahrer da
- intent: oeffnungszeiten
  examples: |
    - habt ihr an [Ostern](zeit) geöffnet
    - ab wann ist offen?
- intent: begruessung
  examples: |
    - guten Morgen
- intent: abschied
  examples: |
    - bis zum nächsten Mal
- intent: out_of_scope
  examples: |
    - wann fährt der nächste Zug
    - spiel Musik
- intent: angabe
  metadata: {requested_slot: gericht}
  examples: |
    - [Pizza Siciliana](gericht)
    - die [maccheroni](gericht) bitte
- intent: angabe
  metadata: {requested_slot: groesse}
  examples: |
    - [riesig](groesse)
    - [26 cm](groesse)
- intent: angabe
  metadata: {requested_slot: lieferadresse}
  examples: |
    - [Gartenstraße 52](adresse)
    - in den [tulpenweg 1](adresse)
    - [Unter den Eichen 16, 12203 Berlin](adresse)
- intent: angabe
  metadata: {requested_slot: kunde}
  examples: |
    - [Köhler](name)
    - ich heiße [Mia Richter](name)
    - [nowak](name)
