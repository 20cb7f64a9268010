about: Sets up its allies, saves points for when they count, and withdraws from a lost fight.
safety: 1.1
allies: 1.2
objective: 1.3
price: 1.1
obedience: 0.3
likes: {Aid: 1.6, Outclass: 1.5, Manipulate: 1.4, Ready: 1.3, Interpose: 0.6, area attacks: 1.1}
nerve: 0.7
