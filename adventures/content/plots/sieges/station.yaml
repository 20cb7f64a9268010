place: Cable Street police station
text: You take [expert] to Cable Street police station, for safety. It turns out that the entire shift has been called to a riot, which is not taking place. There remain a cadet and a lost dog. The cadet has recalled the others, and thinks they might be ten minutes.
ground: {like: vault, cover: [the charge desk, the lost property], crowd: Cadet}
