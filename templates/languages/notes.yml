# What a translator is told in every catalogue. `fieldmanual translate` adds these to the messages that they are about.
header: |-
  # The words of Field Manual. The manual's page on languages has a glossary and the steps.
  #
  # Keep every {hole}, every figure, and all **bold**, [links](address) and `code`. You may move them about.
  # {Card} gives a hole a capital letter. {count:words} spells a number out, and {count:feminine} does so for a
  # feminine noun. A plural form may leave {count} out only if just one number takes that form.
  # A message that breaks these rules, is empty, or is marked as needing work is shown in English.

contexts:
  "list: questions": Not shown. What a player might type into search to find this. Give any number, with semicolons between them.
  "list: names": Not shown. Short names for a game, for search. Keep the English ones too.
  "list: words alike": Not shown. Words and phrases of up to three words that search takes for the same, with semicolons between them.
  "list: words to ignore": Not shown. Words and short phrases too common to search for, with semicolons between them.
  tab: Five of these stand side by side on a phone.
  tag: One or two short words on a picture of a card. They describe the card.
  "tag: the total": One word above a picture, comparing the total of the dice with the card.
  card or poster: Printed where there is little room. Keep it short.
  button: Two or three buttons stand side by side on a phone.
  how often: 'It ends a sentence such as "A King falls to three dice …".'

holes:
  advice: a whole sentence, which may be empty
  card: 'a card with its article, as in "the King" or "a 9", or else "card 3"'
  cards: a list of cards, or a number of them
  chance: 'a percentage with its sign, perhaps with "about" before it'
  changes: house rules, as sentences
  dice: 'what the dice show, as in "6 + 4" or "6, 4 and 2"'
  die: what one die shows
  moment: 'a heading, as in "Campaign 2, pass 3"'
  name: 'a player, as in "Ann" or "the Colonel", of any gender; never "you"'
  often: 'as in "about one time in five"'
  other: another player, of any gender
  other_card: another card, with its article
  placing: 'where the dice go, as in "6+4 on the 9"'
  points: 'with its unit, as in "3 points"'
  rank: 'a card with no article, as in "King"'
  setting: a key of a rules file, or its label in the picker
  sum: 'as in "6 + 4 = 10"'
  turns: 'with its unit, as in "1.5 turns"'
  typed: what was given, which is wrong
  why: the cause, as a sentence of its own
