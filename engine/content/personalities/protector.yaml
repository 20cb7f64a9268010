about: Puts itself between its allies and harm, and goes for whoever hurts them.
safety: 0.7
allies: 2.5
targets: attacker of an ally
likes: {Defend: 1.3, Aid: 1.3}
nerve: 0.85
breaks: surrender
