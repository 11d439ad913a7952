# Every string is a Jinja template. **Bold**, [a link](#rule-id) and [](#rule-id) are the only markup.
title: General’s Gamble
short: Gamble
order: 1
colour: "#3b4629"
called: [generals, gamble]
tagline: A war of dice against cards you cannot see.
premise: Each general hides an army of cards. Throw your dice at theirs, learn what they have, and remove it all before they remove yours.
facts: [2+ players, "{% if minutes %}About {{ minutes }} minutes{% endif %}", "Deck and dice"]
credit: ""
pages:
  {rules: Rules, learn: Learn to play, quick-odds: Quick odds, odds: Odds tables, advisor: Advisor, strategy: Strategy, practice: Practice, play: Play}
tabs: {rules: Rules, quick-odds: Odds, advisor: Advisor, strategy: Strategy, play: Play}
needs: >-
  {{ rules.decks | counted("deck") | sentence }} with {{ (rules.decks * rules.jokers) | counted("Joker") }}, and
  {{ rules.sides | number }}-sided dice: {{ rules.attack_dice | number }} to attack with
  {%- if rules.ties == "roll-off" %}, two for roll-offs{% endif %}
  {%- if rules.defense_dice %}, and {{ [rules.defense_dice * 2, 4] | max | number }} or more of another colour (blue, with cut corners, in our pictures) to defend with{% endif %}.

minute:
  - "**Deal** {{ rules.deal | counted('card') }} each. Lay yours face down in a line. Then take turns."
  - "**Attack.** Roll {{ rules.attack_dice | counted('die') }} and put {{ 'them on enemy cards, together or apart. Those cards turn' if rules.attack_dice > 1 else 'it on an enemy card. That card turns' }} face up."
  - >-
    {% if rules.ties == "attacker" %}**Match or beat a card’s value** with the dice on it, and it falls. If not, it stays face up.
    {% else %}**Beat a card’s value** with the dice on it, and it falls. With less, it stays face up. {{ tie_brief }}{% endif %}
    Values: {{ court_values }}.
  - "{% if rules.defense_dice %}**Or defend,** instead of attacking. Roll {{ rules.defense_dice | counted('die') }} and add {{ 'at most one to each' if rules.defense_dice > 1 else 'it to one' }} of your cards, {{ lasts_brief }}. {% if limited %}No card goes above {{ rules.cap }}.{% endif %}{% endif %}"
  - "**Win** by removing all of your opponent’s cards."
pictures: [deal, opening, values, defending]

card:
  - "**Attack:** roll {{ rules.attack_dice }}, place all, then turn those cards up. {{ falls_brief }}"
  - "{% if rules.defense_dice %}**Or defend:** roll {{ rules.defense_dice }}, {{ 'at most one' if rules.defense_dice > 1 else 'put it' }} on a card, {{ lasts_brief }}.{% endif %}"
  - "{% if rules.defense_dice %}**A defense die** adds to its card’s value, up to {{ rules.cap }}.{% endif %}"
  - "**The last player with cards wins.**"

player_card:
  steps:
    - words: "**Deal** {{ rules.deal | number }} each, face down in a line. Toss for who starts."
    - title: Attack
      dice: attack-dice
      words: "{{ 'Roll. Put the dice on their cards, together or apart. Turn those up.' if rules.attack_dice > 1 else 'Roll. Put the die on one of their cards, and turn it up.' }}"
      picture: outcomes
    - words: "{% if rules.ties == 'roll-off' %}**Roll off:** one die each; higher wins.{% endif %}"
    - title: Or defend
      dice: defense-dice
      words: >-
        {% if rules.defense_dice %}Roll. {{ "Each adds to a different card of yours" if rules.defense_dice > 1 else "It adds to one of your cards" }}{% if limited %}, up to {{ rules.cap }},{% endif %}
        {{ "until it falls" if rules.defense_stays else "for one attack" }}.{% endif %}
    - words: "**Win:** be the last with cards."
  foot: "{{ short_values }}{% if unusual_deck %} · {{ unusual_deck }}{% endif %}"

one_page:
  steps:
    - title: Deal
      words: >-
        {% if unusual_deck %}{{ unusual_deck }}. {% endif %}{{ rules.deal | counted("card") | sentence }} each, face down.
        Toss for who starts, then take turns.
      picture: deal
    - {title: Values, words: Other cards count their number., picture: worth}
    - title: Attack
      words: >-
        Roll {{ rules.attack_dice | counted("die") }}. {{ "Put them on one or more enemy cards. Those turn up, and stay up." if rules.attack_dice > 1 else "Put it on an enemy card. That turns up, and stays up." }}
        {% if rules.ties == "attacker" %}The same total or higher removes a card.
        {% elif rules.ties == "defender" %}Only a higher total removes a card.
        {% else %}A higher total removes a card. Equal? Each roll one die: higher wins.{% endif %}
      picture: opening
    - title: Or defend
      words: >-
        {% if rules.defense_dice %}Roll {{ rules.defense_dice | counted("die") }}. {{ "Each adds to a different card of yours" if rules.defense_dice > 1 else "It adds to one of your cards" }}{% if limited %}, up to {{ rules.cap }},{% endif %}
        {{ "until it falls" if rules.defense_stays else "for one attack" }}.{% endif %}
      picture: defending
  goal: The last player with cards wins.

timing: >-
  From simulated games between good players{{ " who seldom defend" if rules.defense_dice and defend_ruled_out }}, allowing a minute to deal and half a minute a turn.
  The [short game](#more-end) stops when the first player is out.

tips:
  - "**Highest first.** Remove the highest face-up card you can, with the lowest total{{ '. Repeat' if rules.attack_dice > 1 }}."
  - "{% if rules.ties == 'roll-off' %}**Few ties.** While any card is face down, settle for a tie only against a card worth {{ thumb.big_card }} or more.{% endif %}"
  - >-
    {% if thumb.big_roll <= rules.best_roll %}**Use a big roll.** If you roll {{ thumb.big_roll }} or more, and can reach no
    face-up card worth {{ thumb.big_card }} or more, put {{ "it all" if stack_takes_all else "just enough to make " ~ thumb.big_roll }}
    on one face-down card.{% endif %}
  - "**Scout.** {{ 'Spare dice go on face-down cards, one each' if rules.attack_dice > 1 else 'A die that can reach nothing goes on a face-down card' }}."
  - "{% if rules.defense_dice and defend_ruled_out %}**Attack.** With two players, Defend never does better.{% elif rules.defense_dice %}**Defend** only when it should cost the enemy more than one turn.{% endif %}"

# The few words under a picture on a card or a cheat sheet, mostly by the name of its example.
captions:
  attack: "Put {{ 'all ' ~ rules.attack_dice | number if rules.attack_dice > 2 else 'both' if rules.attack_dice > 1 else 'it' }} on enemy cards, then turn those cards up."
  defend: "Put {{ 'each on a different card of yours' if rules.defense_dice > 1 else 'it on one of your cards' }}, {{ 'for good' if rules.defense_stays else 'until that is attacked' }}."
  target: "**Value + die** is the target{{ ', up to ' ~ rules.cap if rules.value[rules.highest_card] + rules.sides > rules.cap }}. The die {{ 'stays' if rules.defense_stays else 'goes after one attack' }}."
  opening: "Dice go on, and those cards turn up."
  values: "{{ '**A total that matches or beats the value** removes the card.' if rules.ties == 'attacker' else '**A total above the value** removes the card.' }}"
  worth: Other cards count their number.
  equal: "**Equal?** {{ 'Roll one die each. The attacker needs the higher.' if rules.ties == 'roll-off' else tie_brief }}"
  defending: "A die adds to the card."
  highest: "**Highest first,** with the lowest total that removes it."
  ties: "{% if rules.ties == 'roll-off' %}**Only a tie,** on a card under {{ thumb.big_card }}? Try a hidden one.{% endif %}"
  stack: "{% if thumb.big_roll <= rules.best_roll %}**{{ thumb.big_roll }} or more,** and no big card to hit? {{ 'All on one.' if stack_takes_all else 'Make ' ~ thumb.big_roll ~ ' on one.' }}{% endif %}"
  scout: "**Spare dice** go on hidden cards, one each."
  always: "{% if rules.defense_dice and defend_ruled_out %}With two players, always attack{% endif %}"
sheet_pictures: [worth, opening, defending]

sections:
  - id: setting-up
    title: Setting up
    rules:
      - id: deck
        title: The deck
        answers: [how many cards in the deck, how many Jokers, play without Jokers]
        house: [decks, jokers]
        text: Play with {{ rules.deck_size }} cards, {{ (rules.decks * rules.jokers) | counted("Joker") }} among them.
        ruling: "{% if rules.jokers %}The original gives the Joker a value but names no deck.{% endif %}"
      - id: values
        title: Card values
        answers: [Ace high or low, Jack Queen King Joker value, face cards, do suits matter, is the Joker wild]
        house: [values.ace, values.jack, values.queen, values.king, values.joker]
        text: "A number card is worth its number. The others: {{ court_values }}. Suits do not matter.{% if not rules.jokers %} There are no Jokers.{% endif %}"
      - id: deal
        title: The deal
        answers: [how many cards each, hand size, draw new cards, the rest of the deck, set up]
        house: [deal]
        text: >-
          Shuffle, and deal every player {{ rules.deal | counted("card") }}. Any equal number will do: more cards make
          a longer game. Undealt cards stay unseen.
        brief: "**Deal** {{ rules.deal | counted('card') }} each. The rest stay unseen."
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
          Players take turns. {% if rules.defense_dice %}On yours, either **attack** or [defend](#defend-roll), not both.
          Say which before you roll.{% else %}Every turn is an **attack**.{% endif %} Then your turn is over, and you take
          back your attack dice.
        brief: "{% if rules.defense_dice %}**Say** “attack” or “defend” before you roll.{% endif %}"
        ruling: "{% if rules.defense_dice %}In the original, the two use different numbers of dice.{% endif %}"
      - id: attack-roll
        title: Roll to attack
        answers: [how many dice do I roll, how many attack dice, reroll, can I roll again, keep some dice and roll the others again]
        house: [attack_dice, sides]
        text: Roll {{ rules.attack_dice | counted("die") }} with {{ rules.sides | number }} sides. There are no rerolls, unless [a die goes astray](#stray-die).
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
          Put every die, number up, on an opponent’s card.
          {% if rules.attack_dice > 1 %}Stack them, spread them, or do some of each.{% endif %}
          A die too small to win still turns a card up
          {%- if rules.defense_dice and not rules.defense_stays %} and [strips its defense die](#defense-ends){% endif %}.
        brief: "**Roll** {{ rules.attack_dice | counted('die') }} and put {{ 'every one on enemy cards, together or apart' if rules.attack_dice > 1 else 'it on an enemy card' }}."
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
        title: "{{ 'Reach the target' if rules.ties == 'attacker' else 'Beat the target' }}"
        answers: [how to remove a card, total is higher, total is lower, attack fails, roll too low]
        text: >-
          Add up the attack dice on each card, and compare the **total** with the card’s **target**: its value
          {%- if rules.defense_dice %}, plus any [defense die](#target){% endif %}. {{ "At or above the target" if rules.ties == "attacker" else "Above the target" }}, the card
          falls: it is **removed** from the line for good. Below it, the card holds, and stays face up from now on.
          For a tie, see [](#roll-off).
        brief: "**Add up** the dice on each card. {{ 'If they match or beat its value, remove it.' if rules.ties == 'attacker' else 'If they beat its value, remove it.' }} Nothing carries over."
        example: attack
      - id: roll-off
        title: Ties
        answers: [total equals the card, dice add up to exactly the card, exactly the value, who wins a tie, "{{ 'tie in the roll-off' if rules.ties == 'roll-off' else 'is there a roll-off' }}"]
        house: [ties]
        text: >-
          {% if rules.ties == "roll-off" %}If the total equals the target, a **roll-off** decides. Attacker and
          defender each roll one plain die, and roll again if they match. If the attacker’s is higher, the card is
          removed; if not, it stays.
          {% else %}If the total equals the target, the {{ rules.ties }} wins the tie: the card
          {{ "is removed" if rules.ties == "attacker" else "stays" }}.{% endif %}
        brief: >-
          {% if rules.ties == "roll-off" %}**Equal?** Each of you rolls one die. The card falls if the attacker’s is higher. Roll again on a match.
          {% elif rules.ties == "defender" %}**Equal?** The card stays.{% endif %}
        ruling: "{% if rules.ties == 'roll-off' %}The original gives no method. This one is an even chance.{% endif %}"
        example: tie

  - id: defending
    title: "{{ 'Defending' if rules.defense_dice else 'No defending' }}"
    rules:
      - id: defend-roll
        title: "{{ 'Roll to defend' if rules.defense_dice else 'No defense dice' }}"
        answers: [how to defend, how many defense dice, "{{ 'highest possible target' if not rules.defense_dice }}", "{{ 'when does a defense die come off' if not rules.defense_dice }}"]
        house: [defense_dice]
        text: >-
          {% if rules.defense_dice %}Instead of attacking, roll {{ rules.defense_dice | counted("defense die") }}.
          {% else %}These rules have no defense dice, so there is no Defend.{% endif %}
        ruling: "{% if not rules.defense_dice %}With no dice to place, there is nothing to do.{% endif %}"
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
          Put {{ 'them on' if rules.defense_dice > 1 else 'it on one of' }} your own cards, at most one **defense die**
          on a card. A new die may replace an old one, and you
          may leave a die unplaced. A placed die never moves. Everyone may see it, even on a face-down card.
        brief: "**Roll** {{ rules.defense_dice | counted('die') }} instead of attacking. Put {{ 'at most one on each' if rules.defense_dice > 1 else 'it on one' }} of your cards. A new die may replace an old one."
        ruling: Replacing and skipping are needed when few cards are left. The limit of one is for defense dice only; the original stacks attack dice.
      - id: target
        title: A higher target
        answers: [what does a defense die do, what is it for, defense adds to the value]
        unused: "{{ not rules.defense_dice }}"
        text: A defended card’s target is its value plus its defense die.
        brief: "**The die adds** to the card’s value{% if limited %}, up to {{ rules.cap }}{% endif %}."
        example: defense
      - id: cap
        title: The limit
        answers: [highest possible target, go over the limit, King plus six, King with a six on it, "does it go to {{ rules.cap + 1 }}"]
        house: [cap]
        unused: "{{ not rules.defense_dice }}"
        text: >-
          No target is ever above {{ rules.cap }}. A die that would take it higher is legal, and makes the target
          {{ rules.cap }}. A total equal to the **limit** is a [tie](#roll-off) like any other.
        ruling: If the die were forbidden instead, nobody could police it on a face-down card, and obeying would hint at what the card is.
        example: cap
      - id: defense-ends
        title: How long it lasts
        answers: [how long does defense last, when does a defense die come off, blue die goes away, defense die stays after a failed attack]
        house: [defense_lasts]
        unused: "{{ not rules.defense_dice }}"
        text: >-
          {% if rules.defense_stays %}Leave a defense die on, attack after attack, until its card is removed.
          {% else %}Take a defense die off once any attack on its card has been settled, whatever the result.{% endif %}
        brief: "**It stays** {{ lasts_brief }}."
        ruling: "{% if not rules.defense_stays %}The original takes it off after the next attack, not the next success.{% endif %}"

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
  - {rule: roll-off, ask: "What happens on a tie?", answer: "{{ tie_brief }}{{ {'attacker': ' The card falls.', 'defender': ' The card holds.'}.get(rules.ties, '') }}"}
  - rule: values
    ask: What is a Joker worth?
    answer: "{% if rules.jokers %}{{ rules.value.Joker }}. It is a card like any other, and is not wild.{% endif %}"
  - {rule: attack-place, ask: "May I keep a die back?", answer: No. Every attack die is placed.}
  - {rule: confirm, ask: "May I see one card, then place the next die?", answer: "No. Place every die and confirm; then the cards turn."}
  - {rule: compare, ask: "Does damage add up over turns?", answer: No. Each attack starts from nothing.}
  - {rule: compare, ask: "Does a card that survives turn face down again?", answer: No. It stays face up.}
  - {rule: defend-place, ask: "May I put two defense dice on one card?", answer: "No, but a new one may replace the old."}
  - rule: cap
    ask: May a defense die take a card past {{ rules.cap }}?
    answer: You may place it, but the target stops at {{ rules.cap }}.
  - rule: defense-ends
    ask: Does a failed attack take the defense die off?
    answer: "{{ 'No. It stays until the card is removed.' if rules.defense_stays else 'Yes, even an attack of one die.' }}"

departures:
  - {rule: more-end, departs: true, text: "The original stops when the first player is out, and names only that loser. We play on, and keep its ending as the short game."}
  - {rule: deal, text: "The size of the deck and of the deal, and that a line is never rearranged."}
  - {rule: confirm, text: "{{ 'You declare before rolling, place every die, and see no card until you confirm.' if rules.defense_dice else 'You place every die, and see no card until you confirm.' }}"}
  - {rule: roll-off, text: "{% if rules.ties == 'roll-off' %}How a roll-off is rolled.{% endif %}"}
  - {rule: cap, text: "A die that would pass the limit is legal, and a defense die may be replaced or left unplaced."}
  - {rule: more-attack, text: "With three or more, who starts, and that an attack goes on one opponent."}
  - {rule: stray-die, text: What to do after a mishap.}

glossary:
  - {term: Attack, rule: attack-place, means: A turn spent putting dice on an opponent’s cards.}
  - {term: Confirm, rule: confirm, means: To say that your dice are where you want them.}
  - {term: Defense die, rule: target, means: A die on your own card that raises its target.}
  - {term: Joker, rule: values, means: "{% if rules.jokers %}A card worth {{ rules.value.Joker }}.{% endif %}"}
  - {term: Limit, rule: cap, means: "The highest that a target can be: {{ rules.cap }}."}
  - {term: Line, rule: line, means: "A player’s cards, in the order laid."}
  - {term: Roll-off, rule: roll-off, means: "{% if rules.ties == 'roll-off' %}One die each, to settle a tie.{% endif %}"}
  - {term: Target, rule: compare, means: "The number that an attack must {{ 'match or ' if rules.ties == 'attacker' }}beat."}
  - {term: Tie, rule: roll-off, means: A total equal to the target.}
  - {term: Total, rule: compare, means: The sum of the attack dice on one card.}
