# How search reads a question. Endings such as -s, -ed and -ing are dropped before any of this applies.
ignored: >-
  a about allowed am an and any anyone are as at be been being but by can cannot cant could did do does doesnt doing dont
  exactly for from get gets got had happen happens has have he her here him his how i if ill im in into is isnt it its ive
  just legal let may me mean might must my now of ok okay on or our please possible really rule rules she should so
  someone supposed than that the their them then there these they this those to us was we were what whats when where which
  while why will with work would you your

# The first of each group stands for the rest. A game lists its own words in its rule source, under `alike`.
alike:
  - [tie, tied, draw, drew, drawn, equal, equals, match, matches, level, same as, same number, same value, same rank, same card]
  - [roll-off, roll off, rolloff, tie break, tie breaker, tiebreak, tiebreaker]
  - [remove, kill, destroy, eliminate, defeat, beat, knock out, take out, fall, fell, capture, dead, killed]
  - [defense, defence, defend, defensive, shield, protect, guard, block, armour, armor, fortify]
  - [run, ran]
  - [attack, hit, strike, assault]
  - [die, dice, dices]
  - [roll, throw, threw, thrown]
  - [value, worth, count as, point, rank]
  - [face-down, face down, facedown, hidden, concealed, unrevealed]
  - [face-up, face up, faceup, turn up, turn over, turned over, flip, reveal, expose]
  - [start, begin, go first, goes first, first player, plays first, play first, first turn, lead]
  - [win, won, winner, victory]
  - [lose, lost, loser]
  - [end, finish, game over, stop]
  - [look, peek, see, check, inspect]
  - [place, put, assign, allocate]
  - [stack, pile up, combine, double up, together]
  - [spread, split, divide, share out, different cards]
  - [limit, cap, maximum, max, ceiling]
  - [rearrange, reorder, swap, switch]
  - [opponent, enemy, other player, rival]
  - [player, people, person]
  - [reserve, hold back, held back, keep back, sit out, left over, leftover, unplayed]
  - [survive, stay, hold, remain]
  - [fail, miss, unsuccessful]
  - [odds, chance, probability, likely, percentage]
  - [colour, color]
  - [practice, practise]
  - [two, "2", both]
  - [three, "3"]
  - [four, "4"]
  - [one, "1", single]
  - [six, "6"]
  - [child, children, kid, youngster]
  - [mistake, accident, accidentally, error, oops]
  - [predict, prediction, guess]
