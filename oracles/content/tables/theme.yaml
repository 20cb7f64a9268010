theme:
  about: A subject to spark an idea.
  rows: [
    a debt, a mask, the tide, an heir, a promise, the evidence, a machine, an old enemy, the law, a home,
    a reputation, the dead, a cure, a weapon, the press, a child, the weather, a fortune, a rival, a map,
    the truth, a prisoner, an experiment, a monument, a friendship, the power supply, a signal, a cargo,
    a memory, an election, a monster, a contract, a refuge, the crowd, a key, a ritual, a double, a border,
    an apology, a secret name
  ]
