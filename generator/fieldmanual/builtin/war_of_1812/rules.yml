title: The Second War of 1812
short: "1812"
order: 3
colour: "#1f3a5f"
called: [war of 1812, "1812"]
alike: [[ouija, ouiji, seance]]
tagline: Brian Train’s one-turn invasion.
premise: >-
  Once More With Feeling. It is 1925, and the United States, overcome by anniversary fever, is invading Canada again.
  This simulation models the whole conflict, with no detail left out that could affect the result.
facts: [2 players, '{{ _("About a minute") if rules.sides > 1 else _("For ever") }}', One die]
credit: >-
  A game by Brian Train, first printed in Strategist, volume XXVI, number 4 (issue 289), April 1996. The wording and
  artwork here are our own.
pages: {rules: Rules, odds: Combat table and odds, play: Play}
tabs: {rules: Rules, odds: Odds, play: Play}
needs: >-
  {{ ngettext("Two cards, marked YankForce and CanuckBlock, and one die with one side.",
  "Two cards, marked YankForce and CanuckBlock, and one die with {count:words} sides.", rules.sides) }}

page_answers:
  rules: [is this a joke, is it a real game, is that all, why is it called that]

minute:
  - "**Movement.** One player is YankForce, the other CanuckBlock. Put CanuckBlock’s card on the table, and YankForce’s beside it."
  - '{{ _("**Combat.** YankForce rolls.") }} {{ combat }}'
  - >-
    {% if rules.ouija != "off" %}
    {% if rules.ouija == "every-roll" %}{{ _("**The ouija board.** First, CanuckBlock may predict each roll.") }}
    {% else %}{{ _("**The ouija board.** First, CanuckBlock may predict the roll, once.") }}{% endif %}
    {{ _("If that is right, YankForce owes a drink and rolls again. If not, YankForce wins.") }}
    {% endif %}
  - "**Victory.** YankForce wins if CanuckBlock is eliminated. Otherwise CanuckBlock does."
pictures: [movement, roll]

card:
  - "**Move** both cards to the table."
  - "**Combat:** YankForce rolls."
  - "**Victory** goes to YankForce if CanuckBlock is eliminated."
  - '{{ _("**If the ouija board is right,** YankForce owes a drink and rolls again. If not, YankForce wins.") if rules.ouija != "off" }}'

player_card:
  steps:
    - words: "**Move** both cards to the table, side by side."
    - words: '{{ _("**YankForce rolls.**") }} {{ combat }}'
      picture: roll
    - words: >-
        {% if rules.ouija != "off" %}
        {{ _("**CanuckBlock may predict** each roll.") if rules.ouija == "every-roll" else _("**CanuckBlock may predict** one roll.") }}
        {{ _("If that is right, YankForce owes a drink and rolls again. If not, YankForce wins.") }}
        {% endif %}
    - words: "**YankForce wins** if CanuckBlock is eliminated. If not, CanuckBlock does."
  foot: A game by Brian Train

one_page:
  steps:
    - {title: Move, words: "Put both cards on the table, side by side.", picture: movement}
    - {title: Combat, words: '{{ _("YankForce rolls.") }} {{ combat }}', picture: roll}
    - title: Ouija board
      words: >-
        {% if rules.ouija != "off" %}
        {{ _("CanuckBlock may predict each roll.") if rules.ouija == "every-roll" else _("CanuckBlock may predict one roll.") }}
        {{ _("If that is right, YankForce owes a drink and rolls again. If not, YankForce wins.") }}
        {% endif %}
      picture: ouija
  goal: YankForce wins if CanuckBlock is eliminated.
  foot: A game by Brian Train

tips: []

captions:
  movement: "**Move** both cards to the table."
  roll: '{{ _("**YankForce rolls.**") }} {{ combat }}'
  ouija: >-
    {{ _("**CanuckBlock may predict every roll.**") if rules.ouija == "every-roll" else _("**CanuckBlock may predict one roll.**") }}
    {{ _("If that is right, YankForce owes a drink and rolls again. If not, YankForce wins at once.") }}
sheet_pictures: [movement, roll]

sections:
  - id: setting-up
    title: Setting up
    rules:
      - id: forces
        title: The forces
        answers: [who is Canada, who is the United States, which side am I, what are YankForce and CanuckBlock]
        text: One player commands **YankForce**, the other **CanuckBlock**. Each takes the card of that name; any two scraps of card will serve. The game lasts one turn, of three phases.
        brief: One player is YankForce, the other CanuckBlock. There is one turn.
      - id: die
        title: The die
        answers: [which die, how many sides, what is n, use a d20, use a d8 or d10 or d12, what is the die for]
        house: [sides]
        text: '{{ _("Agree on a die. It may have any number of sides, called **n**. Here n is {sides}.", sides=rules.sides) }}'
        brief: >-
          {{ ngettext("Use a die with one side, or agree on another.", "Use a die with {count:words} sides, or agree on another.", rules.sides) }}
        ruling: The original does not say who chooses.

  - id: the-turn
    title: The turn
    rules:
      - id: movement
        title: Movement
        text: Put CanuckBlock face up on the table, and YankForce beside it. The campaign of manoeuvre is now complete.
        brief: Put CanuckBlock face up on the table, and YankForce beside it.
      - id: combat
        title: Combat
        answers: [who rolls, roll the highest number, roll again, roll a six, what do I need to roll,
          what do the numbers on the die mean, what happens when I roll, what do I need on the die to win,
          how does the battle work, how to attack, what do I do with the die]
        text: YankForce rolls the [die](#die). Its highest number, n, is rolled again. Any other result eliminates CanuckBlock.
        brief: '{{ _("YankForce rolls.") }} {{ combat }}'
        example: combat
      - id: victory
        title: Victory
        answers: [how to win, can Canada win, who wins the war, can Canada ever win, when does it end, how do you win this game]
        text: >-
          {{ _("YankForce wins if CanuckBlock is eliminated. CanuckBlock wins if YankForce fails in this: by rolling {die},
          for instance; or if lightning should turn its player into a pillar of salt; or if that player, drawing breath,
          should draw in the die.", die=rules.sides + 1) }}
        brief: >-
          {{ _("YankForce wins if CanuckBlock is eliminated; CanuckBlock wins if YankForce fails, as by rolling {die}.", die=rules.sides + 1) }}
      - id: one-side
        title: The one-sided die
        text: A die with one side is legal. Every roll is then rolled again, and the war is an endless **stalemate**.
        brief: With a die of one side, the war never ends.
        ruling: It is the original’s closing joke, and CanuckBlock’s best hope.

  - id: optional-rule
    title: The optional rule
    rules:
      - id: ouija
        title: The ouija board
        answers: [who predicts, Mackenzie King, what is the ouija board for, ghosts, spirits]
        house: [ouija]
        text: >-
          {{ _("At the start of [combat](#combat), CanuckBlock may seek the counsel of Prime Minister Mackenzie King’s
          **ouija board**, which predicts the next roll. CanuckBlock speaks for it, and names a number from 1 to n.") }}
          {% if rules.ouija == "off" %}{{ _("Play without the board, unless you agree otherwise.") }}
          {% else %}{{ _("Play with the board, unless you agree otherwise.") }}{% endif %}
        brief: >-
          {% if rules.ouija == "off" %}{{ _("If you agree to use it, CanuckBlock may have the ouija board predict the next roll.") }}
          {% else %}{{ _("CanuckBlock may have the ouija board predict the next roll.") }}{% endif %}
        ruling: The original does not say who speaks for the board.
      - id: ouija-result
        title: Right and wrong
        answers: [the prediction is right, the prediction is wrong, drink]
        text: >-
          If the board is right, YankForce owes CanuckBlock a drink and rolls again, even after a roll below n. If it is wrong,
          YankForce wins a **Sudden Death Victory**, even after a roll of n.
        brief: If it is right, YankForce owes a drink and rolls again. If it is wrong, YankForce wins a Sudden Death Victory.
        ruling: The original has YankForce roll again, so a correct prediction replaces the combat result.
        example: ouija
      - id: ouija-again
        title: How often
        answers: [predict again, every roll]
        house: [ouija]
        text: >-
          {% if rules.ouija == "every-roll" %}{{ _("The board may predict every roll.") }}
          {% else %}{{ _("The board predicts one roll. You may agree to let it predict every roll.") }}{% endif %}
        brief: '{{ _("The board predicts every roll.") if rules.ouija == "every-roll" else _("The board predicts one roll.") }}'
        ruling: In the original it is consulted once, about the next roll.

questions:
  - {rule: victory, ask: "Can CanuckBlock win?", answer: The rules provide for it. The die does not.}
  - {rule: ouija-result, ask: "Does the board prolong the war?", answer: "No. With it or without it, just one face leads to another roll."}
  - {rule: one-side, ask: "What if our die has one side?", answer: Agree on a stalemate. It will save time.}

departures:
  - {rule: die, text: "The players agree on the die, and one with a single side is legal."}
  - {rule: ouija, text: CanuckBlock speaks for the ouija board.}
  - {rule: ouija-result, text: A right prediction sets the combat result aside.}
  - rule: ouija-again
    text: >-
      {% if rules.ouija == "every-roll" %}{{ _("The board may predict every roll.") }}
      {% else %}{{ _("The board predicts one roll, unless you agree otherwise.") }}{% endif %}

glossary:
  - {term: CanuckBlock, rule: forces, means: The defence of Canada.}
  - {term: Ouija board, rule: ouija, means: Canada’s intelligence service.}
  - {term: Sudden Death Victory, rule: ouija-result, means: YankForce’s reward for a wrong prediction.}
  - {term: YankForce, rule: forces, means: The invasion.}
