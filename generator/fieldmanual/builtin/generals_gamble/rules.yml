# A plain string is one message for translators. Any other is a Jinja template, which chooses among whole sentences.
# **Bold**, [a link](#rule-id) and [](#rule-id) are the only markup.
title: General’s Gamble
short: Gamble
order: 1
colour: "#3b4629"
called: [generals, gamble]
tagline: A war of dice against cards you cannot see.
premise: Each general hides an army of cards. Throw your dice at theirs, learn what they have, and remove it all before they remove yours.
facts:
  - 2+ players
  - '{{ ngettext("About {count} minute", "About {count} minutes", minutes) if minutes }}'
  - Deck and dice
credit: ""
pages:
  {rules: Rules, learn: Learn to play, quick-odds: Quick odds, odds: Odds tables, advisor: Advisor, strategy: Strategy, practice: Practice, play: Play}
tabs: {rules: Rules, quick-odds: Odds, advisor: Advisor, strategy: Strategy, play: Play}
invitations: {learn: Try three turns, quick-odds: "Odds: where do my dice go?", practice: Practise your placing}
needs: >-
  {% set jokers = rules.decks * rules.jokers %}
  {% set jokers = ngettext("one Joker", "{count:words} Jokers", jokers) if jokers else _("no Jokers") %}
  {% set deck = ngettext("One deck with {jokers}", "{Count:words} decks with {jokers}", rules.decks, jokers=jokers) %}
  {% set holes = {"deck": deck, "sides": rules.sides, "attack": rules.attack_dice, "defend": [rules.defense_dice * 2, 4] | max} %}
  {% if rules.ties == "roll-off" and rules.defense_dice %}
  {{ _("{deck}, and {sides:words}-sided dice: {attack:words} to attack with, two for roll-offs, and {defend:words} or more of another colour (blue, with cut corners, in our pictures) to defend with.", **holes) }}
  {% elif rules.defense_dice %}
  {{ _("{deck}, and {sides:words}-sided dice: {attack:words} to attack with, and {defend:words} or more of another colour (blue, with cut corners, in our pictures) to defend with.", **holes) }}
  {% elif rules.ties == "roll-off" %}
  {{ _("{deck}, and {sides:words}-sided dice: {attack:words} to attack with, two for roll-offs.", **holes) }}
  {% else %}
  {{ _("{deck}, and {sides:words}-sided dice: {attack:words} to attack with.", **holes) }}
  {% endif %}

minute:
  - >-
    {{ ngettext("**Deal** one card each. Lay yours face down in a line. Then take turns.",
    "**Deal** {count:words} cards each. Lay yours face down in a line. Then take turns.", rules.deal) }}
  - >-
    {{ ngettext("**Attack.** Roll one die and put it on an enemy card. That card turns face up.",
    "**Attack.** Roll {count:words} dice and put them on enemy cards, together or apart. Those cards turn face up.", rules.attack_dice) }}
  - >-
    {% if rules.ties == "attacker" %}
    {{ _("**Match or beat a card’s value** with the dice on it, and it falls. If not, it stays face up.") }}
    {% else %}
    {{ _("**Beat a card’s value** with the dice on it, and it falls. With less, it stays face up.") }} {{ tie_brief }}
    {% endif %}
    {{ _("Values: {values}.", values=court_values) }}
  - >-
    {% if rules.defense_dice %}
    {{ _("**Or defend,** instead of attacking.") }}
    {% if rules.defense_stays %}
    {{ ngettext("Roll one die and add it to one of your cards, until that card is removed.",
    "Roll {count:words} dice and add at most one to each of your cards, until that card is removed.", rules.defense_dice) }}
    {% else %}
    {{ ngettext("Roll one die and add it to one of your cards, until that card is next attacked.",
    "Roll {count:words} dice and add at most one to each of your cards, until that card is next attacked.", rules.defense_dice) }}
    {% endif %}
    {{ _("No card goes above {cap}.", cap=rules.cap) if limited }}
    {% endif %}
  - "**Win** by removing all of your opponent’s cards."
pictures: [deal, opening, values, defending]

card:
  - >-
    {{ _("**Attack:** roll {attack}, place all, then turn those cards up.", attack=rules.attack_dice) }}
    {% if rules.ties == "attacker" %}{{ _("A total that matches or beats a card removes it.") }}
    {% else %}{{ _("A total that beats a card removes it.") }} {{ tie_brief }}{% endif %}
  - >-
    {% if rules.defense_dice and rules.defense_stays %}
    {{ ngettext("**Or defend:** roll {count}, put it on a card, until that card is removed.",
    "**Or defend:** roll {count}, at most one on a card, until that card is removed.", rules.defense_dice) }}
    {% elif rules.defense_dice %}
    {{ ngettext("**Or defend:** roll {count}, put it on a card, until that card is next attacked.",
    "**Or defend:** roll {count}, at most one on a card, until that card is next attacked.", rules.defense_dice) }}
    {% endif %}
  - '{{ _("**A defense die** adds to its card’s value, up to {cap}.", cap=rules.cap) if rules.defense_dice }}'
  - "**The last player with cards wins.**"

player_card:
  steps:
    - words: >-
        {{ ngettext("**Deal** one each, face down in a line. Toss for who starts.",
        "**Deal** {count:words} each, face down in a line. Toss for who starts.", rules.deal) }}
    - title: Attack
      dice: attack-dice
      words: >-
        {% if rules.attack_dice > 1 %}{{ pgettext("card or poster", "Roll. Put all the dice on one opponent’s cards, together or apart. Turn those up.") }}
        {% else %}{{ pgettext("card or poster", "Roll. Put the die on one of their cards, and turn it up.") }}{% endif %}
      picture: outcomes
    - words: '{{ pgettext("card or poster", "**Roll off:** one die each; higher wins.") if rules.ties == "roll-off" }}'
    - title: Or defend
      dice: defense-dice
      words: '{% if rules.defense_dice %}{{ pgettext("card or poster", "Roll.") }} {{ what_defense_does }}{% endif %}'
    - words: "**Win:** be the last with cards."
  foot: "{{ short_values }}{% for each in unusual_kit %} · {{ each }}{% endfor %}"

one_page:
  steps:
    - title: Deal
      words: >-
        {% for each in unusual_kit %}{{ each }}. {% endfor %}
        {{ ngettext("One card each, face down. Toss for who starts, then take turns.",
        "{Count:words} cards each, face down. Toss for who starts, then take turns.", rules.deal) }}
      picture: deal
    - {title: Values, words: Other cards count their number., picture: worth}
    - title: Attack
      words: >-
        {{ ngettext("Roll one die. Put it on an enemy card. That turns up, and stays up.",
        "Roll {count:words} dice. Put them on one opponent’s cards. Those turn up, and stay up.", rules.attack_dice) }}
        {% if rules.ties == "attacker" %}{{ pgettext("card or poster", "The same total or higher removes a card.") }}
        {% elif rules.ties == "defender" %}{{ pgettext("card or poster", "Only a higher total removes a card.") }}
        {% else %}{{ pgettext("card or poster", "A higher total removes a card. Equal? Each roll one die: higher wins.") }}{% endif %}
      picture: opening
    - title: Or defend
      words: >-
        {% if rules.defense_dice %}
        {{ ngettext("Roll one die.", "Roll {count:words} dice.", rules.defense_dice) }} {{ what_defense_does }}
        {% endif %}
      picture: defending
  goal: The last player with cards wins.

timing: >-
  {% if rules.defense_dice and defend_ruled_out %}
  {{ _("From simulated games between good players who seldom defend, allowing a minute to deal and half a minute a turn.") }}
  {% else %}
  {{ _("From simulated games between good players, allowing a minute to deal and half a minute a turn.") }}
  {% endif %}
  {{ _("The [short game](#more-end) stops when the first player is out.") }}

tips:
  - >-
    {{ _("**Highest first.** Remove the highest face-up card you can, with the lowest total.") }}
    {{ _("Repeat.") if rules.attack_dice > 1 }}
  - >-
    {% if rules.ties == "roll-off" and not big_card %}
    {{ _("**No ties.** While any card is face down, do not settle for a tie.") }}
    {% elif rules.ties == "roll-off" %}
    {{ _("**Few ties.** While any card is face down, settle for a tie only against a card worth {value} or more.", value=big_card) }}
    {% endif %}
  - >-
    {% set holes = {"total": thumb.big_roll, "value": big_card} %}
    {% if thumb.big_roll <= rules.best_roll and not big_card %}
    {{ _("**Use a big roll.** If you roll {total} or more, put just enough to make {total} on one face-down card.", **holes) }}
    {% elif thumb.big_roll <= rules.best_roll and stack_takes_all %}
    {{ _("**Use a big roll.** If you roll {total} or more, and can reach no face-up card worth {value} or more, put it all on one face-down card.", **holes) }}
    {% elif thumb.big_roll <= rules.best_roll %}
    {{ _("**Use a big roll.** If you roll {total} or more, and can reach no face-up card worth {value} or more, put just enough to make {total} on one face-down card.", **holes) }}
    {% endif %}
  - >-
    {% if rules.attack_dice > 1 %}{{ _("**Scout.** Spare dice go on face-down cards, one each.") }}
    {% else %}{{ _("**Scout.** A die that can reach nothing goes on a face-down card.") }}{% endif %}
  - >-
    {% if rules.defense_dice and defend_ruled_out %}{{ _("**Attack.** With two players, Defend never does better.") }}
    {% elif rules.defense_dice %}{{ _("**Defend** only when it should cost the enemy more than one turn.") }}{% endif %}

# The few words under a picture on a card or a cheat sheet, mostly by the name of its example.
captions:
  attack: >-
    {% if rules.attack_dice > 2 %}{{ _("Put all {attack:words} on one opponent’s cards, then turn those up.", attack=rules.attack_dice) }}
    {% elif rules.attack_dice == 2 %}{{ _("Put both on one opponent’s cards, then turn those up.") }}
    {% else %}{{ _("Put it on an enemy card, then turn that card up.") }}{% endif %}
  defend: >-
    {% if rules.defense_dice > 1 and rules.defense_stays %}{{ _("Put each on a different card of yours, for good.") }}
    {% elif rules.defense_dice > 1 %}{{ _("Put each on a different card of yours, until that is attacked.") }}
    {% elif rules.defense_stays %}{{ _("Put it on one of your cards, for good.") }}
    {% else %}{{ _("Put it on one of your cards, until that is attacked.") }}{% endif %}
  target: >-
    {{ _("**Value + die** is the target, up to {cap}.", cap=rules.cap) if limited else _("**Value + die** is the target.") }}
    {{ _("The die stays.") if rules.defense_stays else _("The die goes after one attack.") }}
  opening: "Dice go on, and those cards turn up."
  values: >-
    {% if rules.ties == "attacker" %}{{ _("**A total that matches or beats the value** removes the card.") }}
    {% else %}{{ _("**A total above the value** removes the card.") }}{% endif %}
  worth: Other cards count their number.
  equal: >-
    {{ _("**Equal?**") }} {{ _("Roll one die each. The attacker needs the higher.") if rules.ties == "roll-off" else tie_brief }}
  defending: "A die adds to the card."
  highest: "**Highest first,** with the lowest total that removes it."
  ties: >-
    {% if rules.ties == "roll-off" and big_card %}{{ _("**Only a tie,** on a card under {value}? Try a hidden one.", value=big_card) }}
    {% elif rules.ties == "roll-off" %}{{ _("**Only a tie?** Try a hidden card.") }}{% endif %}
  stack: >-
    {% if thumb.big_roll <= rules.best_roll and stack_takes_all %}
    {{ _("**{total} or more,** and no big card to hit? All on one.", total=thumb.big_roll) }}
    {% elif thumb.big_roll <= rules.best_roll %}
    {{ _("**{total} or more,** and no big card to hit? Make {total} on one.", total=thumb.big_roll) }}
    {% endif %}
  scout: "**Spare dice** go on hidden cards, one each."
  always: '{{ _("With two players, always attack") if rules.defense_dice and defend_ruled_out }}'
sheet_pictures: [worth, opening, defending]

sections:
  - id: setting-up
    title: Setting up
    rules:
      - id: deck
        title: The deck
        answers: [how many cards in the deck, how many Jokers, play without Jokers]
        house: [decks, jokers]
        text: >-
          {% if rules.jokers %}
          {{ ngettext("Play with {size} cards, one Joker among them.", "Play with {size} cards, {count:words} Jokers among them.", rules.decks * rules.jokers, size=rules.deck_size) }}
          {% else %}{{ _("Play with {size} cards, no Jokers among them.", size=rules.deck_size) }}{% endif %}
        ruling: '{{ _("The original gives the Joker a value but names no deck.") if rules.jokers }}'
      - id: values
        title: Card values
        answers: [Ace high or low, Jack Queen King Joker value, face cards, do suits matter, is the Joker wild]
        house: [values.ace, values.jack, values.queen, values.king, values.joker]
        text: >-
          {{ _("A number card is worth its number. The others: {values}. Suits do not matter.", values=court_values) }}
          {{ _("There are no Jokers.") if not rules.jokers }}
      - id: deal
        title: The deal
        answers: [how many cards each, hand size, draw new cards, the rest of the deck, set up]
        house: [deal]
        text: >-
          {{ ngettext("Shuffle, and deal every player one card.", "Shuffle, and deal every player {count:words} cards.", rules.deal) }}
          {{ _("Any equal number will do: more cards make a longer game. Undealt cards stay unseen.") }}
        brief: >-
          {{ ngettext("**Deal** one card each. The rest stay unseen.", "**Deal** {count:words} cards each. The rest stay unseen.", rules.deal) }}
        ruling: The original gives no deal size.
      - id: line
        title: Your line
        answers: [rearrange my cards, move my cards, order of my cards]
        text: >-
          Look at your cards, and lay them face down in a **line** in front of you, in any order. Do it before
          anyone knows [who starts](#toss), and never rearrange them.
        brief: "**Lay** yours face down in a line. You may look at them, but never move them."
        ruling: Laying the line is part of setting up, not a move.
      - id: looking
        title: What you may see
        answers: [look at my own cards, where do removed cards go, discard pile]
        text: You may look at your own face-down cards at any time. Removed cards lie face up, open to all.
        ruling: Neither is a secret from you. You laid your own line, and the removed cards fell in plain view.
      - id: toss
        title: Who starts
        answers: [who starts, first move]
        text: Toss a coin; the winner has the first turn. With three or more players, see [](#more-start).
        brief: "**Toss** a coin for who starts. Then take turns."

  - id: attacking
    title: Attacking
    rules:
      - id: turn
        title: Your turn
        answers: [attack and defend in the same turn, roll before I choose or decide, skip or pass my turn, another turn]
        house: [defense_dice]
        text: >-
          {{ _("Players take turns.") }}
          {% if rules.defense_dice %}{{ _("On yours, either **attack** or [defend](#defend-roll), not both. Say which before you roll.") }}
          {% else %}{{ _("Every turn is an **attack**.") }}{% endif %}
          {{ _("Then your turn is over, and you take back your attack dice.") }}
        brief: '{{ _("**Say** “attack” or “defend” before you roll.") if rules.defense_dice }}'
        ruling: '{{ _("In the original, the two use different numbers of dice.") if rules.defense_dice }}'
      - id: attack-roll
        title: Roll to attack
        answers: [how many dice do I roll, how many attack dice, reroll, can I roll again, keep some dice and roll the others again]
        house: [attack_dice, sides]
        text: >-
          {{ ngettext("Roll one die with {sides:words} sides.", "Roll {count:words} dice with {sides:words} sides.", rules.attack_dice, sides=rules.sides) }}
          {{ _("There are no rerolls, unless [a die goes astray](#stray-die).") }}
      - id: attack-place
        title: Place the dice
        answers:
          - stack attack dice on one card
          - spread the dice
          - split my dice between cards
          - use all the dice
          - attack a face-down card
          - attack two cards
        text: >-
          {% if rules.attack_dice > 1 %}{{ _("Put every die, number up, on an opponent’s card.") }}
          {{ _("Stack them, spread them, or do some of each.") }}
          {% else %}{{ _("Put the die, number up, on an opponent’s card.") }}{% endif %}
          {% if rules.defense_dice and not rules.defense_stays %}
          {{ _("A die too small to win still turns a card up and [strips its defense die](#defense-ends).") }}
          {% else %}{{ _("A die too small to win still turns a card up.") }}{% endif %}
        brief: >-
          {{ ngettext("**Roll** one die and put it on an enemy card.",
          "**Roll** {count:words} dice and put every one on enemy cards, together or apart.", rules.attack_dice) }}
        ruling: No die may be kept back, because the original places each one.
      - id: confirm
        title: Confirm
        answers: [change my mind, move the dice, take back a move, when do cards turn face up, when do I flip the cards]
        text: >-
          You may move the dice until you **confirm**, by saying that you are done. Only then is every card that carries attack dice turned face
          up. Settle those cards [one at a time](#compare), from left to right.
        brief: "**Turn up** those cards, once all dice are placed. They stay face up."
        ruling: The original sets no order, and no card may be seen while dice can still move.
      - id: compare
        title: '{{ _("Reach the target") if rules.ties == "attacker" else _("Beat the target") }}'
        answers: [how to remove a card, total is higher, total is lower, attack fails, roll too low]
        text: >-
          {% if rules.defense_dice %}
          {{ _("Add up the attack dice on each card, and compare the **total** with the card’s **target**: its value, plus any [defense die](#target).") }}
          {% else %}
          {{ _("Add up the attack dice on each card, and compare the **total** with the card’s **target**: its value.") }}
          {% endif %}
          {% if rules.ties == "attacker" %}
          {{ _("At or above the target, the card falls: it is **removed** from the line for good.") }}
          {% else %}
          {{ _("Above the target, the card falls: it is **removed** from the line for good.") }}
          {% endif %}
          {{ _("Below it, the card holds, and stays face up from now on. For a tie, see [](#roll-off).") }}
        brief: >-
          {% if rules.ties == "attacker" %}
          {{ _("**Add up** the dice on each card. If they match or beat its value, remove it. Nothing carries over.") }}
          {% else %}
          {{ _("**Add up** the dice on each card. If they beat its value, remove it. Nothing carries over.") }}
          {% endif %}
        example: attack
      - id: roll-off
        title: Ties
        answers:
          - total equals the card
          - dice add up to exactly the card
          - exactly the value
          - who wins a tie
          - '{{ _("tie in the roll-off") if rules.ties == "roll-off" else _("is there a roll-off") }}'
        house: [ties]
        text: >-
          {% if rules.ties == "roll-off" %}
          {{ _("If the total equals the target, a **roll-off** decides. Attacker and defender each roll one plain die, and
          roll again if they match. If the attacker’s is higher, the card is removed; if not, it stays.") }}
          {% elif rules.ties == "attacker" %}
          {{ _("If the total equals the target, the attacker wins the tie: the card is removed.") }}
          {% else %}
          {{ _("If the total equals the target, the defender wins the tie: the card stays.") }}
          {% endif %}
        brief: >-
          {% if rules.ties == "roll-off" %}
          {{ _("**Equal?** Each of you rolls one die. The card falls if the attacker’s is higher. Roll again on a match.") }}
          {% elif rules.ties == "defender" %}{{ _("**Equal?** The card stays.") }}{% endif %}
        ruling: '{{ _("The original gives no method. This one is an even chance.") if rules.ties == "roll-off" }}'
        example: tie

  - id: defending
    title: '{{ _("Defending") if rules.defense_dice else _("No defending") }}'
    rules:
      - id: defend-roll
        title: '{{ _("Roll to defend") if rules.defense_dice else _("No defense dice") }}'
        answers:
          - how to defend
          - how many defense dice
          - '{{ _("highest possible target") if not rules.defense_dice }}'
          - '{{ _("when does a defense die come off") if not rules.defense_dice }}'
        house: [defense_dice]
        text: >-
          {% if rules.defense_dice %}
          {{ ngettext("Instead of attacking, roll one defense die.", "Instead of attacking, roll {count:words} defense dice.", rules.defense_dice) }}
          {% else %}{{ _("These rules have no defense dice, so there is no Defend.") }}{% endif %}
        ruling: '{{ _("With no dice to place, there is nothing to do.") if not rules.defense_dice }}'
      - id: defend-place
        title: Place the defense dice
        answers:
          - stack defense dice
          - replace a defense die
          - move a defense die
          - move a blue die to another card
          - defend a face-down card
          - use both defense dice
        unused: "{{ not rules.defense_dice }}"
        text: >-
          {% if rules.defense_dice > 1 %}{{ _("Put them on your own cards, at most one **defense die** on a card.") }}
          {% else %}{{ _("Put it on one of your own cards, at most one **defense die** on a card.") }}{% endif %}
          {{ _("A new die may replace an old one, and you may leave a die unplaced. A placed die never moves. Everyone may
          see it, even on a face-down card.") }}
        brief: >-
          {{ ngettext("**Roll** one die instead of attacking. Put it on one of your cards.",
          "**Roll** {count:words} dice instead of attacking. Put at most one on each of your cards.", rules.defense_dice) }}
          {{ _("A new die may replace an old one.") }}
        ruling: Replacing and skipping are needed when few cards are left. The limit of one is for defense dice only; the original stacks attack dice.
      - id: target
        title: A higher target
        answers: [what does a defense die do, what is it for, defense adds to the value]
        unused: "{{ not rules.defense_dice }}"
        text: A defended card’s target is its value plus its defense die.
        brief: >-
          {% if limited %}{{ _("**The die adds** to the card’s value, up to {cap}.", cap=rules.cap) }}
          {% else %}{{ _("**The die adds** to the card’s value.") }}{% endif %}
        example: defense
      - id: cap
        title: The limit
        answers: [highest possible target, go over the limit, King plus six, King with a six on it, '{{ _("does it go to {total}", total=rules.cap + 1) }}']
        house: [cap]
        unused: "{{ not rules.defense_dice }}"
        text: >-
          {{ _("No target is ever above {cap}. A die that would take it higher is legal, and makes the target {cap}. A
          total equal to the **limit** is a [tie](#roll-off) like any other.", cap=rules.cap) }}
        ruling: If the die were forbidden instead, nobody could police it on a face-down card, and obeying would hint at what the card is.
        example: cap
      - id: defense-ends
        title: How long it lasts
        answers: [how long does defense last, when does a defense die come off, blue die goes away, defense die stays after a failed attack]
        house: [defense_lasts]
        unused: "{{ not rules.defense_dice }}"
        text: >-
          {% if rules.defense_stays %}{{ _("Leave a defense die on, attack after attack, until its card is removed.") }}
          {% else %}{{ _("Take a defense die off once any attack on its card has been settled, whatever the result.") }}{% endif %}
        brief: >-
          {% if rules.defense_stays %}{{ _("**It stays** until that card is removed.") }}
          {% else %}{{ _("**It stays** until that card is next attacked.") }}{% endif %}
        ruling: '{{ _("The original takes it off after the next attack, not the next success.") if not rules.defense_stays }}'

  - id: winning
    title: Winning
    rules:
      - id: end
        title: The last card
        answers: [how to win, when does the game end, lose, no cards left]
        text: A player with no cards has lost. With two players, the other has won.
        brief: "A player with no cards is out. **The last with cards wins.**"

  - id: more-players
    title: Three or more players
    rules:
      - id: more-start
        title: Order of play
        answers: [three players, four players, more than two players, turn order, clockwise, which way play goes]
        text: Everyone rolls a die, and the highest starts; those tied for highest roll again. Play passes to the left.
        brief: The highest die starts. Play passes left.
        ruling: A coin has only two sides.
      - id: more-attack
        title: One opponent at a time
        answers: [attack two opponents, split dice between players, whom to attack]
        text: All the dice of an attack go on one opponent, whom you pick after rolling.
        brief: Roll, then pick one opponent for all your dice.
        ruling: The original speaks of a single opponent.
      - id: more-end
        title: Playing on
        answers: [a player is out, who wins with three players, short game]
        text: >-
          A player with no cards is out, and is skipped; the last with cards wins. For a **short game**, stop when the first player is out:
          whoever has the most cards left wins, and equal players share the win.
        brief: For a short game, stop when one is out. The most cards wins.
        ruling: The original ends with one loser, which leaves a larger table without a winner.

  - id: mishaps
    title: Mishaps and manners
    rules:
      - id: stray-die
        title: A die goes astray
        answers: [die fell off the table, die on the floor, dropped a die, cocked die, die lands crooked or tilted, die leans on something]
        text: If a die leaves the table, or does not lie flat, roll that die again. No other roll is ever repeated.
        brief: A die off the table, or not flat? Roll it again.
        ruling: &silent The original says nothing of mishaps.
      - id: early-roll
        title: Rolling too soon
        answers: [rolled before saying attack or defend, forgot to say attack or defend, rolled the wrong dice, rolled without declaring]
        unused: "{{ not rules.defense_dice }}"
        text: If you roll before saying “attack” or “defend”, it is an attack. If those were not the attack dice, roll the attack dice.
        brief: Rolled before saying which? It is an attack.
        ruling: Nobody should choose after seeing the dice.
      - id: exposed-card
        title: A card turned up by accident
        answers: [turned a card over by mistake, knocked a card over, accidentally saw a card, flipped the wrong card by mistake]
        text: If you turn up your own card, it stays face up. If anyone else turns it up, you may lay all your face-down cards again.
        brief: Turned up your own card? It stays up. If another did, lay your face-down cards again.
        ruling: A slip should cost only the player who made it.
      - id: misdeal
        title: A wrong deal
        answers: [misdeal, dealt by mistake, dealt too many cards, dealt too few cards, wrong number of cards, an extra card]
        text: Before the first turn, deal again. After it, play on.
        ruling: *silent
      - id: wrong-result
        title: A card wrongly removed or kept
        answers: [added up wrong, miscounted, removed a card by mistake, should have been removed, forgot to remove a card, noticed a mistake later]
        text: Put it right if the next player has not yet rolled. After that, it stands.
        brief: Put a wrong result right until the next player rolls.
        ruling: Later moves were chosen with the table as it stood.
      - id: table-talk
        title: Table talk
        answers: [gang up, team up, alliance, make a deal or a truce, break a promise, show someone my cards]
        text: With three or more, players may agree on whom to attack. No promise binds, and nobody shows a face-down card.
        ruling: The original says nothing of deals between players.

questions:
  - rule: roll-off
    ask: What happens on a tie?
    answer: '{{ tie_brief }} {{ {"attacker": _("The card falls."), "defender": _("The card holds.")}.get(rules.ties, "") }}'
  - rule: values
    ask: What is a Joker worth?
    answer: '{{ _("{value}. It is a card like any other, and is not wild.", value=rules.value.Joker) if rules.jokers }}'
  - {rule: attack-place, ask: "May I keep a die back?", answer: No. Every attack die is placed.}
  - {rule: confirm, ask: "May I see one card, then place the next die?", answer: "No. Place every die and confirm; then the cards turn."}
  - {rule: compare, ask: "Does damage add up over turns?", answer: No. Each attack starts from nothing.}
  - {rule: compare, ask: "Does a card that survives turn face down again?", answer: No. It stays face up.}
  - {rule: defend-place, ask: "May I put two defense dice on one card?", answer: "No, but a new one may replace the old."}
  - rule: cap
    ask: '{{ _("May a defense die take a card past {cap}?", cap=rules.cap) }}'
    answer: '{{ _("You may place it, but the target stops at {cap}.", cap=rules.cap) }}'
  - rule: defense-ends
    ask: Does a failed attack take the defense die off?
    answer: '{{ _("No. It stays until the card is removed.") if rules.defense_stays else _("Yes, even an attack of one die.") }}'

departures:
  - {rule: more-end, departs: true, text: "The original stops when the first player is out, and names only that loser. We play on, and keep its ending as the short game."}
  - {rule: deal, text: "The size of the deck and of the deal, and that a line is never rearranged."}
  - rule: confirm
    text: >-
      {% if rules.defense_dice %}{{ _("You declare before rolling, place every die, and see no card until you confirm.") }}
      {% else %}{{ _("You place every die, and see no card until you confirm.") }}{% endif %}
  - {rule: roll-off, text: '{{ _("How a roll-off is rolled.") if rules.ties == "roll-off" }}'}
  - {rule: cap, text: "A die that would pass the limit is legal, and a defense die may be replaced or left unplaced."}
  - {rule: more-attack, text: "With three or more, who starts, and that an attack goes on one opponent."}
  - {rule: stray-die, text: What to do after a mishap.}

glossary:
  - {term: Attack, rule: attack-place, means: A turn spent putting dice on an opponent’s cards.}
  - {term: Confirm, rule: confirm, means: To say that your dice are where you want them.}
  - {term: Defense die, rule: target, means: A die on your own card that raises its target.}
  - {term: Joker, rule: values, means: '{{ _("A card worth {value}.", value=rules.value.Joker) if rules.jokers }}'}
  - {term: Limit, rule: cap, means: '{{ _("The highest that a target can be: {cap}.", cap=rules.cap) }}'}
  - {term: Line, rule: line, means: "A player’s cards, in the order laid."}
  - {term: Roll-off, rule: roll-off, means: '{{ _("One die each, to settle a tie.") if rules.ties == "roll-off" }}'}
  - term: Target
    rule: compare
    means: >-
      {% if rules.ties == "attacker" %}{{ _("The number that an attack must match or beat.") }}
      {% else %}{{ _("The number that an attack must beat.") }}{% endif %}
  - {term: Tie, rule: roll-off, means: A total equal to the target.}
  - {term: Total, rule: compare, means: The sum of the attack dice on one card.}
