title: Veterans of War
order: 2
tagline: A card war for two, in which the survivors retire.
credit: The original names no designer.
pages: {rules: Rules, odds: Odds tables, strategy: Strategy and advisor, play: Play}
needs: One 52-card deck{% if rules.to_win == original.to_win %}, and 15 to 30 minutes{% endif %}.

minute:
  - "**One takes the red cards, one the black.** Shuffle. Ace is high, two is low."
  - "**Battle:** both turn a card. The higher survives; the lower is captured; equal cards are both out."
  - "**When a stack runs out,** send in your survivors again, in any order. The larger army holds some back."
  - "**When a side has no cards left,** the other retires its cards that have fought. They are veterans."
  - "**Take back all the other cards** and start again. The first to {{ rules.to_win | counted('veteran') }} wins."

card:
  - "**Shuffle** all your cards but the veterans."
  - "**Battle** until a stack is empty. Higher card to its victor’s pile, lower is out; equal, both are out."
  - "**Send in,** in secret, as many cards as the smaller army holds. Battle again."
  - "**One side empty?** The other retires its victor’s pile."
  - "**Repeat.** First to {{ rules.to_win | counted('veteran') }} wins."

tips:
  - "**Hold back your lowest** cards when your army is the larger."
  - "**Shuffle what you send in.** Then nobody can out-guess you."
  - "**Aces and twos never retire.** An Ace falls only to an Ace; a two never wins."
  - "**Fresh cards cannot retire.** A card must win a battle first."
  - "{% if rules.to_win > 1 %}**Low veterans are best.** They leave your army stronger.{% endif %}"

sections:
  - id: setting-up
    title: Setting up
    rules:
      - id: armies
        title: The armies
        text: One player takes the 26 red cards, the other the 26 black. Ace is high and two is low.
        brief: One takes the 26 red cards, one the 26 black. Ace is high, two is low.
      - id: piles
        title: Your piles
        text: >-
          The cards that you are about to play are your **stack**. Cards that have won a battle lie in your **victor’s
          pile**. Cards that have not fought in this campaign lie apart, in your **fresh pile**. Anyone may count a
          pile, and look at the cards that are out.
        brief: Keep cards that have not fought in this campaign in a separate fresh pile. Pile sizes are public.
        ruling: A card shows no sign of having fought, so only its pile can say so.

  - id: battles
    title: Battles
    rules:
      - id: battle
        title: A battle
        text: >-
          Both players turn the top card of their stack. The higher goes to its owner’s victor’s pile. The lower is
          **captured**, and is out for the rest of the campaign.
        brief: Both turn their top card. The higher goes to its owner’s victor’s pile; the lower is captured.
        example: battle
      - id: tie
        title: A tie
        text: Equal cards are both out.
        brief: Equal cards are both out.
        example: tie

  - id: passes
    title: Passes
    rules:
      - id: first-pass
        title: The first pass
        text: A **pass** is a run of battles. For the first pass of a campaign, both players shuffle all their cards.
        brief: For the first pass of a campaign, shuffle all your cards.
      - id: pass-ends
        title: The end of a pass
        text: >-
          A pass ends when the shorter stack does. The other player’s unplayed cards survive as **reserves**; after a
          first pass they go to the [fresh pile](#piles).
        brief: A pass ends with the shorter stack. Unplayed cards survive.
        ruling: The original is silent on uneven stacks, but its advice only makes sense if the last cards of the longer one are spared.
      - id: send
        title: Sending cards in
        text: >-
          Before each later pass, both players send in as many cards as the smaller army holds. Take them from your
          victor’s pile, your fresh pile or both, and stack them in any order. The rest stay where they are.
        brief: Before a later pass, each sends in as many cards as the smaller army holds, from either pile, in any order.
        ruling: Cards that stay in their piles keep the record of which have fought.
        example: send
      - id: secret
        title: In secret
        text: Both players choose their order at the same time, without showing it.
        brief: Choose in secret, at the same time.
        ruling: Whoever saw the other’s order could simply stack their own to beat it.

  - id: campaigns
    title: Campaigns
    rules:
      - id: campaign
        title: A campaign
        text: A **campaign** is a run of passes. It ends when one player, or both, has no cards left.
        brief: Play passes until one or both have no cards.
      - id: retire
        title: Veterans retire
        text: >-
          A player who still has cards retires those that have fought in this campaign: the
          [victor’s pile](#piles). These are **veterans**. They lie face up and play no further part. If both players
          run out together, nobody retires.
        brief: Whoever has cards left retires those that fought in this campaign, face up, as veterans.
        ruling: Each campaign starts afresh, so battles in earlier ones do not count.
        example: retire
      - id: next-campaign
        title: The next campaign
        text: Take back all your cards but the veterans, whether captured, tied or fresh, and play [a first pass](#first-pass).
        brief: Take back all your cards but the veterans, and start again.
        ruling: The original says that captured cards leave play, but it also starts each campaign with everything except the veterans.
      - id: win
        title: Winning
        house: [to_win]
        text: The first player with {{ rules.to_win | counted("veteran") }} or more wins.
        brief: The first with {{ rules.to_win | counted("veteran") }} or more wins.
        ruling: Several cards retire at once, so the count may be passed.

questions:
  - {rule: battle, ask: Do I keep the cards that I capture?, answer: No. They return to their owner for the next campaign.}
  - {rule: tie, ask: Does a tie start a “war”?, answer: No. Both cards are simply out.}
  - {rule: retire, ask: Can a reserve become a veteran?, answer: Only if it has won a battle earlier in this campaign.}
  - rule: retire
    ask: Why does an Ace never retire?
    answer: An Ace falls only in a tie with an Ace. By the time one side has no cards, all four are out.
  - {rule: piles, ask: May I look at the cards that are out?, answer: "Yes, at both players’."}

glossary:
  - {term: Battle, rule: battle, means: One card from each stack.}
  - {term: Campaign, rule: campaign, means: Passes until a side has no cards.}
  - {term: Fresh pile, rule: piles, means: Your cards that have not fought in this campaign.}
  - {term: Pass, rule: first-pass, means: Battles until a stack runs out.}
  - {term: Reserve, rule: pass-ends, means: A card that sits out a pass.}
  - {term: Veteran, rule: retire, means: A card that has retired.}
  - {term: Victor’s pile, rule: piles, means: Your cards that have won a battle in this campaign.}
