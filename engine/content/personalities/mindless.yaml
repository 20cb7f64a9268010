about: Goes straight for the nearest enemy, heedless of danger, until it is destroyed.
safety: 0.1
allies: 0
targets: nearest
fixation: 4
only: [Attack, Charge, Move, Jump, Stand, Escape]
