feud:
  about: What one person is to another, when it is not.
  rows: [
    rival, sworn enemy, blackmailer, creditor, jilted lover, bitter ex, accuser, sacked assistant, betrayer,
    victim, disowned heir, chief critic, swindled partner, old bully, estranged sibling, rival in love,
    evicted tenant, resentful understudy, nemesis, unpaid supplier
  ]
