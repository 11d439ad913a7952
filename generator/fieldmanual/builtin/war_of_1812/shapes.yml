# The emblems of the two forces, on a card of 50 × 70.
yankforce: >-
  <path d="M25 8l3.9 10.8 11.4.4-9 7 3.2 11-9.5-6.4-9.5 6.4 3.2-11-9-7 11.4-.4z" fill="#1f3a5f"/><path d="M10 49l15-7 15 7v4l-15-7-15 7zM10 56l15-7 15 7v4l-15-7-15 7zM10 63l15-7 15 7v3l-15-6-15 6z" fill="#1f3a5f"/>
canuckblock: >-
  <path d="M24.2 41v-8l-7.2 1.5 1.5-4-7.5-6 3-1.2-1.5-5.3 6.5 2 2 2.5-1-9.5 3 1.2 2-5.7 2 5.7 3-1.2-1 9.5 2-2.5 6.5-2-1.5 5.3 3 1.2-7.5 6 1.5 4-7.2-1.5v8z" fill="#b3321e"/><path d="M10 45h30v18H10zM10 51h30M10 57h30M20 45v6M30 45v6M15 51v6M25 51v6M35 51v6M20 57v6M30 57v6" fill="none" stroke="#b3321e" stroke-width="1.4" stroke-linejoin="round"/>
