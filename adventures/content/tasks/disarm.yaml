stakes: It goes off.
time: {limit: 3 minutes, each: 1 minute}
group: assisted
approaches:
  - text: Take it apart in the right order
    skill: expertise
    field: technology
    tools: needed
    harder: -5  # which makeshift tools put back
    success:
      - One of the several ticking noises stops.
      - Only the part that matters is left.
    failure: That screw was holding in a spring.
  - text: Trace what connects to what
    skill: perception
    success: Half of these wires go nowhere. They are there for you.
    failure: They are all red.
  - text: Think like whoever built it
    skill: insight
    success: Anyone this vain would leave themselves an off switch.
    failure: You think like them for a moment, and feel unwell.
  - text: Reach the part that nobody was meant to
    skill: prowess
    success: Two fingers, at full stretch, and it comes free.
    failure: Your sleeve catches, and you stop breathing for a while.
  - text: Look for the maker's shortcuts
    skill: investigation
    success: The casing is new, but the timer came out of a cooker.
    failure: It is depressingly well made.
