# What the cards are called in print. A card is written as its rank and suit (10H, NS), or M0 to M21.

standard:
  ranks: {A: Ace, 2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine, 10: Ten, J: Jack, Q: Queen, K: King}
  suits: {C: Clubs, H: Hearts, D: Diamonds, S: Spades}

tarot:
  ranks: {A: Ace, 2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine, 10: Ten, J: Page, N: Knight, Q: Queen, K: King}
  suits: {C: Wands, H: Cups, D: Pentacles, S: Swords}
  arcana:
    - The Fool
    - The Magician
    - The High Priestess
    - The Empress
    - The Emperor
    - The Hierophant
    - The Lovers
    - The Chariot
    - Strength
    - The Hermit
    - Wheel of Fortune
    - Justice
    - The Hanged Man
    - Death
    - Temperance
    - The Devil
    - The Tower
    - The Star
    - The Moon
    - The Sun
    - Judgement
    - The World
