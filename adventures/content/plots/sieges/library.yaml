place: the branch library
text: For once you are in time. You find [expert] at the branch library, and are explaining the danger in a whisper when the street lamps go out. The librarian locks the door, rings the police, and starts moving the heavier authors to the front.
ground: {like: hall, cover: [the encyclopaedias, the issue desk], crowd: Librarian}
