place: the roof of Provident Mansions
text: You are on the stairs with [expert] when the street door comes in, so you go up instead of down. The roof of Provident Mansions has a pigeon loft, a water tank and no other way off. Somebody across the road is already shouting for the police.
ground: {like: roof, cover: [the water tank, a pigeon loft], crowd: Pigeon fancier}
