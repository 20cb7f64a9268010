about: Picks on the weak from a safe distance, and runs when things go badly.
safety: 2.2
allies: 0.1
objective: 0.5
targets: weakest
obedience: 0.3
likes: {ranged attacks: 1.3, close attacks: 0.7, Charge: 0.7, Interpose: 0}
nerve: 0.25
