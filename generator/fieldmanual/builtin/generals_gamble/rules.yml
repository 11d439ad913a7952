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
  {rules: Rules, learn: Learn to play, quick-odds: Odds, advisor: Odds, odds: Odds tables, strategy: Strategy, practice: Practice, play: Play}
tabs: {rules: Rules, quick-odds: Odds, strategy: Strategy, play: Play}
invitations: {learn: Try three turns, quick-odds: Check the odds, practice: Practise your placing}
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

page_answers:
  rules: [how many dice do we need, how many decks, we have only two dice, what kind of dice, will an ordinary pack do,
    a pack of 32 or 40 cards]
  quick-odds: [where should I put my dice, tell me where the dice go, what are my chances with this roll, odds calculator,
    help me during a real game, advisor, quick odds, follow both sides, who is winning, best move, work out my odds,
    help me place my dice, check the odds]
  odds: [chance of beating a King, how likely am I to knock a card out, chances of hitting a card]
  strategy: [is it better to attack or defend, where should I put my high cards, does going first help,
    best way to arrange my cards, which card should I attack first, when should I defend, is defending worth it]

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
    {{ ngettext("Roll one die and put it on one of your cards. It adds to that card’s value until the card is removed.",
    "Roll {count:words} dice and put them on different cards of yours. Each adds to its card’s value until that card is removed.", rules.defense_dice) }}
    {% else %}
    {{ ngettext("Roll one die and put it on one of your cards. It adds to that card’s value until the card is next attacked.",
    "Roll {count:words} dice and put them on different cards of yours. Each adds to its card’s value until that card is next attacked.", rules.defense_dice) }}
    {% endif %}
    {{ _("No card goes above {cap}.", cap=rules.cap) if limited }}
    {% endif %}
  - "**Win** by removing all of your opponent’s cards."
pictures: [deal, opening, values, defending]

card:
  - >-
    {{ ngettext("**Attack:** roll one die, put it on an enemy card, and turn that card up.",
    "**Attack:** roll {count:words} dice, put them all on enemy cards, and turn those cards up.", rules.attack_dice) }}
    {% if rules.ties == "attacker" %}{{ _("A total that matches or beats a card removes it.") }}
    {% else %}{{ _("A total that beats a card removes it.") }} {{ tie_brief }}{% endif %}
  - >-
    {% if rules.defense_dice and rules.defense_stays %}
    {{ ngettext("**Or defend:** roll one die. It guards a card of yours until that card is removed.",
    "**Or defend:** roll {count:words} dice. Each guards a different card until that card is removed.", rules.defense_dice) }}
    {% elif rules.defense_dice %}
    {{ ngettext("**Or defend:** roll one die. It guards a card of yours until that card is next attacked.",
    "**Or defend:** roll {count:words} dice. Each guards a different card until that card is next attacked.", rules.defense_dice) }}
    {% endif %}
  - '{{ _("**A defense die** adds to its card’s value, up to {cap}.", cap=rules.cap) if rules.defense_dice }}'
  - "**The last player with cards wins.**"

player_card:
  steps:
    - words: >-
        {{ ngettext("**Deal** one card each, face down. Toss a coin to start.",
        "**Deal** {count:words} cards each, face down in a line. Toss a coin to start.", rules.deal) }}
    - title: Attack
      dice: attack-dice
      words: >-
        {% if rules.attack_dice > 1 %}{{ pgettext("card or poster", "Roll. Put all the dice on one opponent’s cards, together or apart. Turn those up.") }}
        {% else %}{{ pgettext("card or poster", "Roll. Put the die on one of their cards, and turn it up.") }}{% endif %}
      picture: outcomes
    - words: '{{ pgettext("card or poster", "**Roll off:** each rolls a die; the higher wins.") if rules.ties == "roll-off" }}'
    - title: Or defend
      dice: defense-dice
      words: '{% if rules.defense_dice %}{{ pgettext("card or poster", "Roll.") }} {{ what_defense_does }}{% endif %}'
    - words: "**The last player with cards wins.**"
  foot: "{{ short_values }}{% for each in unusual_kit %} · {{ each }}{% endfor %}"

one_page:
  steps:
    - title: Deal
      words: >-
        {% for each in unusual_kit %}{{ each }}. {% endfor %}
        {{ ngettext("One card each, face down. Toss a coin to start, then take turns.",
        "{Count:words} cards each, face down. Toss a coin to start, then take turns.", rules.deal) }}
      picture: deal
    - {title: Values, words: Other cards count their number., picture: worth}
    - title: Attack
      words: >-
        {{ ngettext("Roll one die. Put it on an enemy card. That turns up, and stays up.",
        "Roll {count:words} dice. Put them on one opponent’s cards. Those turn up, and stay up.", rules.attack_dice) }}
        {% if rules.ties == "attacker" %}{{ pgettext("card or poster", "The same total or higher removes a card.") }}
        {% elif rules.ties == "defender" %}{{ pgettext("card or poster", "Only a higher total removes a card.") }}
        {% else %}{{ pgettext("card or poster", "A higher total removes a card. On a tie, you each roll a die, and the higher wins.") }}{% endif %}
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
    {% elif rules.defense_dice > 1 %}{{ _("Each guards a different card of yours until it is attacked.") }}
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
    {{ _("**On a tie,** you each roll one die. The attacker needs the higher.") if rules.ties == "roll-off" else tie_brief }}
  defending: "A die adds to the card."
  highest: "**Take the highest card** you can, with only the dice it needs."
  ties: >-
    {% if rules.ties == "roll-off" and big_card %}{{ _("**If you can only tie** with a card under {value}, try a hidden one.", value=big_card) }}
    {% elif rules.ties == "roll-off" %}{{ _("**If you can only tie,** try a hidden card.") }}{% endif %}
  stack: >-
    {% if thumb.big_roll <= rules.best_roll and stack_takes_all %}
    {{ _("**With {total} or more** and no big card, put all on a hidden card.", total=thumb.big_roll) }}
    {% elif thumb.big_roll <= rules.best_roll %}
    {{ _("**With {total} or more** and no big card, put {total} on a hidden card.", total=thumb.big_roll) }}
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
        answers: [how many cards in the deck, how many Jokers, play without Jokers, do we take the Jokers out,
          do we use the Jokers, leave the Jokers in, is it a normal pack of 52, a full deck]
        house: [decks, jokers]
        text: >-
          {% if rules.jokers %}
          {{ ngettext("Play with {size} cards, one Joker among them.", "Play with {size} cards, {count:words} Jokers among them.", rules.decks * rules.jokers, size=rules.deck_size) }}
          {% else %}{{ _("Play with {size} cards, no Jokers among them.", size=rules.deck_size) }}{% endif %}
        ruling: '{{ _("The original gives the Joker a value but names no deck.") if rules.jokers }}'
      - id: values
        title: Card values
        answers: [Ace high or low, Jack Queen King Joker value, face cards, do suits matter, is the Joker wild,
          how much is an Ace worth, is the Ace 1 or 11, what do Kings and Queens do, picture cards, what does the Joker do,
          which card is the best or strongest, the highest card, do red and black matter, hearts and spades,
          how many points is a card]
        house: [values.ace, values.jack, values.queen, values.king, values.joker]
        text: >-
          {{ _("A number card is worth its number. The others: {values}. Suits do not matter.", values=court_values) }}
          {{ _("There are no Jokers.") if not rules.jokers }}
      - id: deal
        title: The deal
        answers: [how many cards each, hand size, draw new cards, the rest of the deck, set up, how many cards are dealt,
          how many cards do I get, how many cards do we start with, how many cards in a line, how do we set up,
          do I get more cards, pick up a new card, replace a lost card, what about the leftover cards, draw pile,
          do I choose my cards, who deals, ran out of cards in the pile, set up the game, how do we start the game, first step,
          do we hold cards in our hand, is a dead card replaced, how many cards does everyone get, how many cards per player]
        house: [deal]
        text: >-
          {{ ngettext("Shuffle, and deal every player one card.", "Shuffle, and deal every player {count:words} cards.", rules.deal) }}
          {{ _("Any equal number will do: more cards make a longer game. Undealt cards stay unseen.") }}
        brief: >-
          {{ ngettext("**Deal** one card each. The rest stay unseen.", "**Deal** {count:words} cards each. The rest stay unseen.", rules.deal) }}
        ruling: The original gives no deal size.
      - id: line
        title: Your line
        answers: [rearrange my cards, move my cards, order of my cards, how do I lay my cards out, which order do my cards go in,
          do I put my cards face down, change the places of my cards, shuffle my line, put my cards in a row,
          do the cards go face up or down, do I look at my cards at the start]
        text: >-
          Look at your cards, and lay them face down in a **line** in front of you, in any order. Do it before
          anyone knows [who starts](#toss), and never rearrange them.
        brief: "**Lay** yours face down in a line. You may look at them, but never move them."
        ruling: Laying the line is part of setting up, not a move.
      - id: looking
        title: What you may see
        answers: [look at my own cards, where do removed cards go, discard pile, can I see my cards, I forgot what my card is,
          look at my face-down cards, where do dead cards go, what do I do with a card that is knocked out,
          can I look at their cards]
        text: You may look at your own face-down cards at any time. Removed cards lie face up, open to all.
        ruling: Neither is a secret from you. You laid your own line, and the removed cards fell in plain view.
      - id: toss
        title: Who starts
        answers: [who starts, first move, who goes first, how do we decide who begins, flip a coin, does the youngest start]
        text: Toss a coin; the winner has the first turn. With three or more players, see [](#more-start).
        brief: "**Toss** a coin to see who starts. Then take turns."

  - id: attacking
    title: Attacking
    rules:
      - id: turn
        title: Your turn
        answers: [attack and defend in the same turn, roll before I choose or decide, skip or pass my turn, another turn,
          can I pass, what do I do on my turn, it is my go, how does a turn work, do I have to attack, attack and block at once,
          do the dice stay on the card after my turn, take my dice back, do I get another go after a kill,
          choose before or after rolling, do nothing, must I attack every turn, what are my options, attack or defend,
          what comes next, pass without doing anything, can I attack twice, how many actions, do I get my dice back,
          when do I pick my dice up, do I leave the dice on the card, how does a round go]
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
        answers: [how many dice do I roll, how many attack dice, reroll, can I roll again,
          keep some dice and roll the others again, how many dice to attack, roll again if I do not like it,
          what about doubles or triples, a second try at a bad roll, I rolled two sixes]
        house: [attack_dice, sides]
        text: >-
          {{ ngettext("Roll one die with {sides:words} sides.", "Roll {count:words} dice with {sides:words} sides.", rules.attack_dice, sides=rules.sides) }}
          {{ _("There are no rerolls, unless [a die goes astray](#stray-die).") }}
      - id: attack-place
        title: Place the dice
        answers: [stack attack dice on one card, spread the dice, split my dice between cards, use all the dice,
          attack a face-down card, attack two cards, how do I attack, put two dice on the same card, put all my dice on one card,
          can I attack any card, which card may I hit, only the end cards, several cards at once, must I place every die,
          save a die for later, a die left over, what is a 1 good for, attack a card that is already face up, two dice on one card,
          three dice on one card, where do I put the dice after rolling, what do I do with the dice,
          choose the card before or after rolling, I rolled a 1, one die for each card, attack the same card again,
          do I pick the target before rolling, kill two cards in one turn, can I hit the same card twice,
          several dice on the same card]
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
        answers: [change my mind, move the dice, take back a move, when do cards turn face up, when do I flip the cards,
          when do we turn the card over, I put a die on the wrong card, can I change where I put a die,
          see the card before I place the next die, who turns the card over, do I tell them what my card is,
          do I have to show my card when it is attacked, move a die after placing it, when do cards get flipped over,
          when is a card revealed]
        text: >-
          You may move the dice until you **confirm**, by saying that you are done. Only then is every card that carries attack dice turned face
          up. Settle those cards [one at a time](#compare), from left to right.
        brief: "**Turn up** those cards, once all dice are placed. They stay face up."
        ruling: The original sets no order, and no card may be seen while dice can still move.
      - id: compare
        title: '{{ _("Reach the target") if rules.ties == "attacker" else _("Beat the target") }}'
        answers: [how to remove a card, total is higher, total is lower, attack fails, roll too low, how do I knock out a card,
          what do I need to roll to beat a card, do I add the dice up, I rolled more than the card, I rolled less than the card,
          I rolled too high, it was not enough, what happens if I miss, does the card stay face up, turn it back over,
          does damage carry over, does the attacker lose anything, can a dead card come back, do I keep the card I killed,
          how do I beat a King with dice, higher or equal, my roll is too small, does a face-up card get turned back,
          do I get anything for knocking a card out, how do cards die, when is a card out, how can dice beat a ten,
          the card survived, do I lose a card if I fail, do I have to roll the exact number, what if I go over, is the card dead,
          my attack was not enough, a 5 on a 4, the card is bigger than my dice, is a card hurt or wounded, the card did not die,
          how do I know if I hit, what if my attack isn't enough, a card that was flipped stays up]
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
        answers: [total equals the card, dice add up to exactly the card, exactly the value, who wins a tie,
          I rolled the same number as the card, my dice match the card, it is a draw,
          '{{ _("tie in the roll-off") if rules.ties == "roll-off" else _("is there a roll-off") }}']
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
          {{ _("**On a tie,** you each roll one die. The card falls if the attacker’s is higher. Roll again if they match.") }}
          {% elif rules.ties == "defender" %}{{ _("**On a tie,** the card stays.") }}{% endif %}
        ruling: '{{ _("The original gives no method. This one is an even chance.") if rules.ties == "roll-off" }}'
        example: tie

  - id: defending
    title: '{{ _("Defending") if rules.defense_dice else _("No defending") }}'
    rules:
      - id: defend-roll
        title: '{{ _("Roll to defend") if rules.defense_dice else _("No defense dice") }}'
        answers: [how to defend, how many defense dice, how does defending work, how do I protect my cards, how do I block,
          can I fight back when I am attacked, what is defending, '{{ _("highest possible target") if not rules.defense_dice }}',
          '{{ _("when does a defense die come off") if not rules.defense_dice }}']
        house: [defense_dice]
        text: >-
          {% if rules.defense_dice %}
          {{ ngettext("Instead of attacking, roll one defense die.", "Instead of attacking, roll {count:words} defense dice.", rules.defense_dice) }}
          {% else %}{{ _("These rules have no defense dice, so there is no Defend.") }}{% endif %}
        ruling: '{{ _("With no dice to place, there is nothing to do.") if not rules.defense_dice }}'
      - id: defend-place
        title: Place the defense dice
        answers: [stack defense dice, replace a defense die, move a defense die, move a blue die to another card,
          defend a face-down card, use both defense dice, two defense dice on the same card, where do the defense dice go,
          defend a card that is face up, protect two cards, protect a card that has already been hit,
          is there a limit to defense dice on a card, how many shields on one card]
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
        ruling: With few cards left, a die may have no free card to go on. Only defense dice are limited to one a card. The original lets attack dice share one.
      - id: target
        title: A higher target
        answers: [what does a defense die do, what is it for, defense adds to the value, what are the blue dice for,
          how do I attack a defended card, how much is a card with a shield worth, why would I defend,
          what is the point of defending, does a defense die cancel an attack die]
        unused: "{{ not rules.defense_dice }}"
        text: A defended card’s target is its value plus its defense die.
        brief: >-
          {% if limited %}{{ _("**The die adds** to the card’s value, up to {cap}.", cap=rules.cap) }}
          {% else %}{{ _("**The die adds** to the card’s value.") }}{% endif %}
        example: defense
      - id: cap
        title: The limit
        answers: [highest possible target, go over the limit, King plus six, King with a six on it,
          how high can a card go with a shield, can a card be impossible to beat, the most that a card can be worth,
          '{{ _("does it go to {total}", total=rules.cap + 1) }}']
        house: [cap]
        unused: "{{ not rules.defense_dice }}"
        text: >-
          {{ _("No target is ever above {cap}. A die that would take it higher is legal, and makes the target {cap}. A
          total equal to the **limit** is a [tie](#roll-off) like any other.", cap=rules.cap) }}
        ruling: If the die were forbidden instead, nobody could police it on a face-down card, and obeying would hint at what the card is.
        example: cap
      - id: defense-ends
        title: How long it lasts
        answers: [how long does defense last, when does a defense die come off, blue die goes away,
          defense die stays after a failed attack, how many turns does a shield last, is defense for ever, how do I break a shield,
          when do I take the defense die away]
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
        answers: [how to win, when does the game end, lose, no cards left, who wins, how do you win,
          what is the aim or goal of the game, when is it over, I have only one card left, I lost all my cards,
          how do we keep score, when do I lose, the point of the game, can the game end in a draw]
        text: A player with no cards has lost. With two players, the other has won.
        brief: "A player with no cards is out. **The last with cards wins.**"

  - id: more-players
    title: Three or more players
    rules:
      - id: more-start
        title: Order of play
        answers: [three players, four players, more than two players, turn order, clockwise, which way play goes,
          can three people play, can we play with four or five, we are six, who starts with three players, whose turn is next,
          can five play]
        text: Everyone rolls a die, and the highest starts; those tied for highest roll again. Play passes to the left.
        brief: The highest roll starts. Play passes to the left.
        ruling: A coin has only two sides.
      - id: more-attack
        title: One opponent at a time
        answers: [attack two opponents, split dice between players, whom to attack, with three players who do I attack,
          attack more than one player, attack both of the others, attack two players at once]
        text: All the dice of an attack go on one opponent, whom you pick after rolling.
        brief: Roll, then pick one opponent for all your dice.
        ruling: The original speaks of a single opponent.
      - id: more-end
        title: Playing on
        answers: [a player is out, who wins with three players, short game, what happens when one of three players is out,
          do the others carry on, one of us is out, do the rest keep going]
        text: >-
          A player with no cards is out, and is skipped; the last with cards wins. For a **short game**, stop when the first player is out:
          whoever has the most cards left wins, and equal players share the win.
        brief: For a short game, stop when one player is out. Whoever has the most cards wins.
        ruling: The original ends with one loser, which leaves a larger table without a winner.

  - id: mishaps
    title: Mishaps and manners
    rules:
      - id: stray-die
        title: A die goes astray
        answers: [die fell off the table, die on the floor, dropped a die, cocked die, die lands crooked or tilted,
          die leans on something, die rolled off the table, does it count if it falls on the floor]
        text: If a die leaves the table, or does not lie flat, roll that die again. No other roll is ever repeated.
        brief: If a die leaves the table or is not flat, roll it again.
        ruling: &silent The original says nothing of mishaps.
      - id: early-roll
        title: Rolling too soon
        answers: [rolled before saying attack or defend, forgot to say attack or defend, rolled the wrong dice, rolled without declaring]
        unused: "{{ not rules.defense_dice }}"
        text: If you roll before saying “attack” or “defend”, it is an attack. If those were not the attack dice, roll the attack dice.
        brief: If you roll before you say which, it is an attack.
        ruling: Nobody should choose after seeing the dice.
      - id: exposed-card
        title: A card turned up by accident
        answers: [turned a card over by mistake, knocked a card over, accidentally saw a card, flipped the wrong card by mistake,
          someone peeked at my cards, he saw my card, I flipped my own card by accident, my friend peeked at my cards,
          someone cheated and looked]
        text: If you turn up your own card, it stays face up. If anyone else turns it up, you may lay all your face-down cards again.
        brief: If you turn up your own card, it stays up. If someone else does, lay your face-down cards again.
        ruling: A slip should cost only the player who made it.
      - id: misdeal
        title: A wrong deal
        answers: [misdeal, dealt by mistake, dealt too many cards, dealt too few cards, wrong number of cards, an extra card]
        text: If you notice before the first turn, deal again. If you notice later, play on.
        ruling: *silent
      - id: wrong-result
        title: A card wrongly removed or kept
        answers: [added up wrong, miscounted, removed a card by mistake, should have been removed, forgot to remove a card,
          noticed a mistake later, took away a card that was not dead]
        text: Put it right if the next player has not yet rolled. After that, leave it as it is.
        brief: You may fix a wrong result until the next player rolls.
        ruling: Later moves were chosen with the table as it stood.
      - id: table-talk
        title: Table talk
        answers: [gang up, team up, alliance, make a deal or a truce, break a promise, show someone my cards,
          can I lie about my cards, is bluffing allowed, everyone attacks me, can we play in teams, two against one, can we talk]
        text: With three or more, players may agree on whom to attack. Nobody has to keep a promise, and nobody may show a face-down card.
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
