title: Veterans of War
short: Veterans
order: 2
colour: "#6e2230"
called: [veterans of war, veterans war, veterans]
alike: [[veteran, vet]]
tagline: War, but the survivors retire.
premise: Two armies of cards fight until one is wiped out. The survivors retire with honour, and then the rest go to war again.
facts: [2 players, '{{ _("15–30 minutes") if rules == original }}', One deck]
credit: ""
pages: {rules: Rules, quick-odds: Odds, odds: Odds tables, strategy: Strategy, play: Play}
tabs: {rules: Rules, quick-odds: Odds, strategy: Strategy, play: Play}
needs: One deck of 52 cards, with no Jokers.

page_answers:
  rules: [how is it different from ordinary War, is it like War, can more than two play, do we need dice]
  quick-odds: [which cards should I hold back, help me choose what to keep back, advisor, helper]

minute:
  - "**Split the deck.** One takes the red cards, one the black. Shuffle yours into a face-down stack."
  - "**Battle.** Both turn your top card. The higher survives and the lower is out; Ace is high. Equal cards are both out."
  - "**When a stack runs out,** count the cards that are not out. Each picks as many as the smaller army has, and stacks them in any order. Battle again."
  - "**When a side has no cards left,** the other retires its cards that have won a battle. They are veterans."
  - >-
    {{ _("**Take back all your other cards** and start again.") }}
    {{ ngettext("The first to one veteran wins.", "The first to {count:words} veterans wins.", rules.to_win) }}
pictures: [armies, battle, send, retire]

card:
  - "**Shuffle** all your cards but the veterans."
  - "**Battle** until a stack is empty. The higher card survives, and the lower is out. Equal cards are both out."
  - "**Send in,** in secret, as many cards as the smaller army holds. Battle again."
  - "**When one side has no cards,** the other retires its victor’s pile."
  - '{{ ngettext("**Repeat.** The first to one veteran wins.", "**Repeat.** The first to {count:words} veterans wins.", rules.to_win) }}'

player_card:
  steps:
    - words: "**Split** the deck, red and black. Shuffle yours face down."
    - words: "**Battle:** you both turn a card. The lower is out. If they are equal, both are out."
      picture: battle
    - words: "**When a stack runs out,** you each stack as many cards as the smaller army has left, in any order."
    - words: "**When one side has no cards,** the other retires its battle winners. Take back the rest, and start again."
    - words: '{{ ngettext("**To win,** retire one card.", "**To win,** retire {count:words} cards.", rules.to_win) }}'
  foot: Ace is high, two is low

one_page:
  steps:
    - {title: Split, words: "One takes the red cards, and one the black. Shuffle.", picture: armies}
    - {title: Battle, words: "Both turn a card. Ace is high. The lower is out, or both if they tie. Keep the winners apart.", picture: battle}
    - {title: Again, words: "When a stack runs out, each picks as many cards as the smaller army has, in any order. Battle again.", picture: send}
    - {title: Retire, words: "When one side has no cards, the other retires those that have won a battle. Start again with the rest.", picture: retire}
  goal: '{{ ngettext("The first to retire one card wins.", "The first to retire {count:words} cards wins.", rules.to_win) }}'

timing: From simulated games, allowing three seconds a battle, twenty to send cards in, and thirty between campaigns.

tips:
  - "**Hold back your lowest** cards when your army is the larger."
  - "**Shuffle what you send in.** Then nobody can out-guess you."
  - "**Aces and twos never retire.** An Ace falls only to an Ace; a two never wins."
  - "**Fresh cards cannot retire.** A card must win a battle first."
  - '{{ _("**Retire low cards.** Your high cards stay in the army.") if rules.to_win > 1 }}'

captions:
  armies: ""
  battle: "**The higher survives,** on its victor’s pile."
  tie: "**Equal cards** are both out."
  send: "**Each sends in** as many cards as the smaller army has left. You choose which."
  again: "**The rest stay** in their piles. Battle again."
  retire: "**When one side has no cards,** the other retires its victor’s pile."
  next: "**Take back** all your other cards, shuffle, and start again."
sheet_pictures: [armies, battle, send, retire]

sections:
  - id: setting-up
    title: Setting up
    rules:
      - id: armies
        title: The armies
        answers: [Ace high or low, does an Ace beat a King, Jokers, set up, how to deal, card values, how many cards do you deal,
          how many cards each, how do we split the deck, which card is highest, do we use Jokers, do suits matter, who takes red,
          how do we start, how many cards are dealt, how many cards do I get]
        text: One player takes the 26 red cards, the other the 26 black. These are your **army**. Ace is high and two is low; suits do not matter.
        brief: "**Split the deck.** One army is the 26 red cards, the other the 26 black. Ace is high, two is low."
      - id: piles
        title: Your piles
        answers: [count the piles, look at captured cards, what are the piles for, what is the fresh pile,
          what is the victor’s pile, how many piles]
        text: >-
          A game is a few long fights, called [campaigns](#campaign). Leave room for four piles: your face-down
          **stack**, which you play from; your **victor’s pile**, for cards that have won a battle; your **fresh pile**,
          for any that have not yet fought in this campaign; and your cards that are **out**. Anyone may count a pile,
          and look at the cards that are out.
        ruling: A card shows no sign of having fought, so only its pile can say so.

  - id: battles
    title: Battles
    rules:
      - id: battle
        title: A battle
        answers: [who wins a battle, higher card, where do captured cards go, who starts, where does the losing card go,
          where does the winning card go, do I take their card, who gets the cards, what do I do on my turn, who goes first,
          where do I put the card that lost, how does a fight work, do we turn at the same time, how does a turn go]
        text: >-
          There are no turns: both players turn up the top card of their stack at once. The higher goes to its owner’s victor’s pile. The lower is
          **captured**, and is out for the rest of the campaign.
        brief: "**Both turn** their top card. The higher goes on its owner’s victor’s pile, and the lower is out."
        example: battle
      - id: tie
        title: A tie
        answers: [both turn the same card, we both turned up a seven, we played the same card, is there a war on a tie,
          how many cards face down in a war, two equal cards, another tie in a row]
        text: Equal cards are both out for the rest of the campaign. There is no further fight over them.
        brief: "**Equal cards** are both out."
        example: tie

  - id: passes
    title: Passes
    rules:
      - id: first-pass
        title: The first pass
        answers: [when do we shuffle, shuffle between rounds, shuffle between passes, shuffle again, what is a pass,
          do I pick my card or take the top one, can I look at my cards, do I shuffle my pile]
        text: A **pass** is one run through the stacks, battle after battle. For the first pass of a campaign, both players shuffle their whole army into a stack. For later passes, you [choose the order](#send).
        brief: "**Shuffle** your army into a face-down stack, and battle through it. That is one pass."
      - id: pass-ends
        title: The end of a pass
        answers: [my stack runs out first, I ran out of cards, uneven stacks, extra cards, what do we do when the pile is finished,
          we have played all our cards]
        text: >-
          A pass ends when the shorter stack does. The other player’s unplayed cards survive as **reserves**; after a
          first pass they go to the [fresh pile](#piles).
        brief: "**Stop** when either stack is empty. Cards that have never fought go on a fresh pile."
        ruling: The original is silent on uneven stacks, but its advice only makes sense if the last cards of the longer one are spared.
      - id: send
        title: Sending cards in
        answers: [how many cards to send in, the opponent has more cards, rearrange my cards, hold back cards, choose the order,
          my pile is smaller, one of us has fewer cards, can I choose which cards to play, put my cards in order]
        text: >-
          Before each later pass, both players send in as many cards as the smaller army holds, not counting
          cards that are out. Take them from your
          victor’s pile, your fresh pile or both, and stack them in any order. The rest stay where they are.
        brief: "**For the next pass,** each secretly stacks as many cards as the smaller army has left, from either pile, in any order."
        ruling: Leaving cards in their piles shows which ones have fought.
        example: send
      - id: secret
        title: In secret
        answers: [look at the opponent’s order, who chooses first]
        text: Both players choose their order at the same time, without showing it.
        ruling: Whoever saw the other’s order could simply stack their own to beat it.

  - id: campaigns
    title: Campaigns
    rules:
      - id: campaign
        title: A campaign
        answers: [when does a campaign end, no cards left, what is a round, what is a campaign, I have no cards left]
        text: Play pass after pass until every card of one player, or of both, is out. That ends the **campaign**.
        brief: "**Play passes** until one side, or both, has no cards left."
      - id: retire
        title: Veterans retire
        answers: [how to get veterans, both run out together, which cards retire, what is a veteran, what does retire mean,
          when does a card retire, how does a card become a veteran, do retired cards come back,
          what happens to the cards that survive, where do I put the veterans]
        text: >-
          A player who still has cards retires those that have fought in this campaign: the
          [victor’s pile](#piles). These are **veterans**. They lie face up and play no further part. If both players
          run out together, nobody retires.
        brief: "**The other retires** its victor’s pile, face up. Those cards are veterans."
        ruling: Each campaign starts afresh, so battles in earlier ones do not count.
        example: retire
      - id: next-campaign
        title: The next campaign
        answers: [get my captured cards back, do veterans play again, after a campaign, do dead cards come back,
          how do we start the next round]
        text: Take back all your cards but the veterans, whether captured, tied or fresh, and play [a first pass](#first-pass).
        brief: "**Take back** all your cards but the veterans, and start again."
        ruling: The original says that captured cards leave play, but it also starts each campaign with everything except the veterans.
      - id: win
        title: Winning
        answers: [how to win, how many veterans, how many are needed to win, when does the game end, who wins at the end,
          what is the aim or goal of the game, how do we keep score]
        house: [to_win]
        text: >-
          {{ ngettext("The first player with one veteran or more wins.", "The first player with {count:words} veterans or more wins.", rules.to_win) }}
        brief: >-
          {{ ngettext("**The first with one veteran or more wins.**", "**The first with {count:words} veterans or more wins.**", rules.to_win) }}
        ruling: Several cards can retire at once, so you may get more veterans than you need.

  - id: mishaps
    title: Mishaps and manners
    rules:
      - id: wrong-army
        title: A card missing or astray
        answers: [wrong colour in my stack, a red card in the black stack, a card is missing, card fell on the floor, found a card under the table, misdeal]
        text: >-
          Before the first battle of a campaign, shuffle a stray card back into its own army. After that, it is out until
          the next campaign. If it turns up in the wrong stack, or is a Joker, put it aside and turn the next card.
        brief: A stray card is out until the next campaign, once a battle has been fought.
        ruling: The original says nothing of mishaps.
      - id: exposed-card
        title: A card turned up by accident
        answers: [turned two cards at once, turned a card over by mistake, knocked a stack over, accidentally saw a card]
        text: Put it back where it was, and play on. If the order of a stack is lost, shuffle that stack. If the other player saw your order before choosing their own, you may choose again.
        brief: If you turn a card too soon, put it back. If a stack gets mixed up, shuffle it.
        ruling: Once both stacks are made, seeing a card changes nothing.
      - id: wrong-count
        title: Sending in too many or too few
        answers: [sent in the wrong number of cards, sent too many cards, sent too few cards, stacks do not match]
        text: Before the first battle of the pass, choose again. After it, extra cards go back to their piles from the bottom of the stack. A short stack is made up from the bottom, with cards that the other player draws unseen from your piles.
        ruling: A miscount should not let anyone choose with more knowledge.
      - id: wrong-result
        title: A card on the wrong pile
        answers: [put a card on the wrong pile, mixed up the piles, gave the battle to the wrong card, noticed a mistake later, forgot which cards have fought]
        text: You may fix it before the next pass begins or veterans retire. After that, leave it as it is. If nobody knows where a card belongs, it counts as fresh.
        brief: You may fix a wrong pile until the next pass begins.
        ruling: Later choices were made with the piles as they stood.

questions:
  - {rule: battle, ask: "Do I keep the cards that I capture?", answer: No. They return to their owner for the next campaign.}
  - {rule: tie, ask: "Does a tie start a “war”?", answer: No. Both cards are simply out.}
  - {rule: retire, ask: "Can a reserve become a veteran?", answer: Only if it has won a battle earlier in this campaign.}
  - rule: retire
    ask: Why does an Ace never retire?
    answer: An Ace falls only in a tie with an Ace. By the time one side has no cards, all four are out.
  - {rule: piles, ask: "May I look at the cards that are out?", answer: "Yes, at both players’."}

departures:
  - {rule: next-campaign, departs: true, text: "The original removes captured cards from play, yet goes on with all but the veterans. We give them back for each campaign."}
  - {rule: pass-ends, departs: true, text: "The original has both players go through their whole hands. We stop with the shorter stack, as its own tips assume."}
  - {rule: piles, text: "A fresh pile shows which cards have not fought."}
  - {rule: secret, text: "Orders are chosen in secret, at the same time."}
  - {rule: retire, text: "Only this campaign’s battles count, and a campaign may retire nobody."}
  - {rule: wrong-army, text: What to do after a mishap.}

glossary:
  - {term: Battle, rule: battle, means: One card from each stack.}
  - {term: Campaign, rule: campaign, means: All the passes that you play until one side has no cards.}
  - {term: Fresh pile, rule: piles, means: Your cards that have not fought in this campaign.}
  - {term: Pass, rule: first-pass, means: Battles until a stack runs out.}
  - {term: Reserve, rule: pass-ends, means: A card that sits out a pass.}
  - {term: Veteran, rule: retire, means: A card that has retired.}
  - {term: Victor’s pile, rule: piles, means: Your cards that have won a battle in this campaign.}
