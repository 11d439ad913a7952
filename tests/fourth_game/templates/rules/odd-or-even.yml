title: Odd or Even
order: 4
tagline: Call the die.
credit: A test of the recipe for adding a game.
pages: {rules: Rules, odds: Odds, play: Play}
needs: One die.
minute: ["**Call** odd or even, and roll."]
card: ["**Call**, then roll."]
tips: ["**Either** will do."]
sections:
  - id: playing
    title: Playing
    rules:
      - {id: call, title: The call, text: The caller wins if the call is right., brief: Call and roll.}
questions: []
glossary: []
