want: what was stolen from a father
clue: Half the city's fortunes rest on a pump that was invented by [villain]'s father, who signed the wrong paper and died in lodgings.
hold: Since Saltmarket was built on that pump, [he] considers it family property.
money: To [his] mind it is not theft but royalties.
speech: '"Dad used to take me to look at their houses," [he] says. "He was proud."'
mercy: The wrong paper turns out never to have been witnessed. The money will be in the courts for ever, but the name on the pumps is changed within the year, and you send [villain] a rubbing.
