about: Takes on the biggest name there, with the flashiest move it has, and spends freely.
safety: 0.7
allies: 0.4
objective: 0.6
price: 0.5
targets: strongest
likes: {area attacks: 1.4, Manipulate: 1.5, Outclass: 1.8, Launch: 1.8, Stunt: 2, Counter: 1.5, Aid: 0, Interpose: 0, Duck Behind: 0}
nerve: 0.65
