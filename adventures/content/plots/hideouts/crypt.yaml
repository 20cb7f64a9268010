place: the crypt of St Olave's
title: Among the Aldermen
text: St Olave's was bombed, but its cellar was not. The city's best families are down there on shelves, and have been moved up to make room. The only stair is held by [crew], with a candle.
ground: {like: vault, cover: [a marble tomb, a stack of coffins]}
ways:
  deception: Be a ghost
  stealth: Come down the coffin chute
  investigation: Find the body snatchers' tunnel
  intimidation: Blow out the candle, and breathe
