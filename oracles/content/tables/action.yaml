action:
  about: A verb to spark an idea.
  rows: [
    abandon, accuse, ambush, bargain over, betray, borrow, break, bury, chase, confess, copy, corrupt,
    defend, demand, disguise, divide, drown, escape, expose, follow, forge, forgive, guard, hide, hunt,
    imitate, inherit, interrupt, mend, mislay, mourn, outbid, poison, postpone, ransom, recruit, release,
    repay, replace, rescue, return, sabotage, sell, silence, smuggle, steal, summon, test, wake, warn of
  ]
