place: the chain ferry
text: You collect [expert] with minutes to spare, and make for the chain ferry. It is halfway over when the chain goes slack. The river police have seen your flare, but there are other boats nearer, with no lights.
ground: {like: quay, cover: [a baker's van, the engine house], crowd: Ferryman}
