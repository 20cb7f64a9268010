about: Cares only for the cause and its leader's word, and never gives up.
safety: 0.2
allies: 0.6
objective: 2
price: 0.5
obedience: 1
likes: {Defend: 0}
