# Every card and die is drawn from these, on screen and on paper. Cards are 50 × 70, dice 30 × 30.
card: <rect x="1" y="1" width="48" height="68" rx="5" fill="#fff" stroke="#22251f" stroke-width="1.2"/>
veiled: >-
  <rect x="1" y="1" width="48" height="68" rx="5" fill="#e9e2cf" stroke="#22251f" stroke-width="1.2" stroke-dasharray="4 2.5"/><path d="M33 1h11a5 5 0 0 1 5 5v11z" fill="#46512f"/>
back: >-
  <rect x="1" y="1" width="48" height="68" rx="5" fill="#46512f" stroke="#22251f" stroke-width="1.2"/><g fill="none" stroke="#e9e2cf"><rect x="5" y="5" width="40" height="60" rx="2"/><path d="M14 31l11-8 11 8M14 39l11-8 11 8M14 47l11-8 11 8" stroke-width="3"/></g>
mark-none: <path d="M18 57l7-5 7 5M18 62l7-5 7 5" fill="none" stroke="#9a2b1c" stroke-width="2"/>
# Red suits are hollow and black suits solid, so that they differ in greyscale.
mark-spades: <path d="M25 48c3 4 7.5 6 7.5 9.5a3.7 3.7 0 0 1-6.5 2.2l1.7 4.3h-5.4l1.7-4.3a3.7 3.7 0 0 1-6.5-2.2c0-3.5 4.5-5.5 7.5-9.5z" fill="#22251f"/>
mark-clubs: <g fill="#22251f"><circle cx="25" cy="52" r="3.8"/><circle cx="21" cy="57.5" r="3.8"/><circle cx="29" cy="57.5" r="3.8"/><path d="M25 54l2.7 10h-5.4z"/></g>
mark-hearts: <path d="M25 63c-3-4-7-6.3-7-10a3.6 3.6 0 0 1 7-1 3.6 3.6 0 0 1 7 1c0 3.7-4 6-7 10z" fill="none" stroke="#9a2b1c" stroke-width="1.7" stroke-linejoin="round"/>
mark-diamonds: <path d="M25 48.8l5.8 7.2-5.8 7.2-5.8-7.2z" fill="none" stroke="#9a2b1c" stroke-width="1.7" stroke-linejoin="round"/>
yankforce: >-
  <path d="M25 9l3.5 9.8 10.4.3-8.2 6.4 2.9 10-8.6-5.9-8.6 5.9 2.9-10-8.2-6.4 10.4-.3z" fill="none" stroke="#22251f" stroke-width="1.8" stroke-linejoin="round"/><path d="M11 50l14-8 14 8M11 56l14-8 14 8M11 62l14-8 14 8" fill="none" stroke="#22251f" stroke-width="2"/>
canuckblock: >-
  <g fill="none" stroke="#9a2b1c" stroke-linejoin="round"><path d="M25 40v-7l-8 1.5 1.5-4-7.5-6 3-1.2-1.5-5.3 6.5 2 2 2.5-1-9.5 3 1.2 2-5.2 2 5.2 3-1.2-1 9.5 2-2.5 6.5-2-1.5 5.3 3 1.2-7.5 6 1.5 4-8-1.5" stroke-width="1.6"/><path d="M10 44h30v18H10zM10 50h30M10 56h30M20 44v6M30 44v6M15 50v6M25 50v6M35 50v6M20 56v6M30 56v6" stroke-width="1.2"/></g>

# Ranks are single strokes in a 12 × 20 box, so no font is needed.
strokes:
  A: M-1 20L6 0l7 20M1.5 14h9
  "2": M.3 5a5.8 5.4 0 0 1 11.5.6C11.8 11 1 14.5 0 20h12
  "3": M1 0h10L5.5 7.8A6.2 6.1 0 1 1 0 16.5
  "4": M9 20V0L-.5 14H13
  "5": M11 0H2.2L1.2 9.4A6.3 6.1 0 1 1 0 17
  "6": M8.5 0L1 10.7M0 14a6 6 0 1 0 12 0 6 6 0 1 0-12 0
  "7": M0 0h12L4 20
  "8": M1.4 4.5a4.6 4.5 0 1 0 9.2 0 4.6 4.5 0 1 0-9.2 0M0 14.5a6 5.5 0 1 0 12 0 6 5.5 0 1 0-12 0
  "9": M3.5 20L11 9.3M0 6a6 6 0 1 0 12 0A6 6 0 1 0 0 6
  "10": M-6.5 3.5L-2.5 0v20M4.5 6a6 6 0 0 1 12 0v8a6 6 0 0 1-12 0z
  J: M11 0v14.5a5.5 5.5 0 0 1-11 0
  Q: M-1 7a7 7 0 0 1 14 0v6a7 7 0 0 1-14 0zM7.5 14.5l6.5 7
  K: M0 0v20M12 0L0 12.5M4 8.5L12.5 20
  Joker: M-3 19L-5 6l7 5 4-10 4 10 7-5-2 13zM-5.5 3.5v.1M6-1.5v.1M17.5 3.5v.1

pips:
  1: [[15, 15]]
  2: [[9, 21], [21, 9]]
  3: [[8.5, 21.5], [15, 15], [21.5, 8.5]]
  4: [[9, 9], [21, 9], [9, 21], [21, 21]]
  5: [[8.5, 8.5], [21.5, 8.5], [15, 15], [8.5, 21.5], [21.5, 21.5]]
  6: [[9, 8], [21, 8], [9, 15], [21, 15], [9, 22], [21, 22]]
