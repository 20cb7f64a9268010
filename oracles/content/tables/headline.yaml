headline:
  about: The front page of the Evening Packet.
  capitals: true
  rows:
    - "[villain name] walks free on spelling error"
    - '"Nothing to worry about," says mayor from boat'
    - Masked menace or public utility? Readers write
    - "[company name] denies everything in advance"
    - Third night of singing from drains
    - "Chaos at [place]: pictures, pages 2 to 19"
    - "[hero name] quits, cites knees"
    - Police baffled, say police
    - '[gang name] "not a gang", says man with crowbar'
    - Missing [occupation] found on own roof, ten years younger
    - Who pays for the windows?
    - "[street] moved in night"
    - Bank robbed twice in queue mix-up
    - Harbour "no more haunted than usual"
    - Thing on beach had ticket
    - "[ship name] home after sixty years, crew asks for overtime"
    - Council to license capes
    - Curfew as statues change places
    - Local [occupation] foils raid by mistake
    - Eclipse not ours, says observatory
    - "[villain name] to publish memoirs, names names"
    - Flower show goes ahead
