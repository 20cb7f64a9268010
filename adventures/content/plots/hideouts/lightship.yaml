place: the old lightship
title: The Lightship
text: The old lightship lies at the end of a long, bare jetty, rusting at her moorings. Somebody has oiled the gangway. You count [crew] on deck, and the lamp has been turned to sweep the shore.
ground: {like: quay, cover: [the lamp tower, a capstan]}
ways:
  prowess: Swim out and climb the chain
  stealth: Move between sweeps of the lamp
  expertise: Fuse the lamp from the shore
  flight: Drop onto the mast
