about: Wades in, hits whoever hit it last, and leaves caution to others.
safety: 0.4
allies: 0.2
objective: 0.6
price: 0.7
targets: own attacker
likes: {close attacks: 1.4, Charge: 1.2, Grab: 1.5, Launch: 1.5, Trip: 1.3, Aid: 0, Interpose: 0, Defend: 0, Duck Behind: 0}
nerve: 0.9
breaks: flee
