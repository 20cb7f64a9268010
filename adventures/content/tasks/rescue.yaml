stakes: Not everyone gets out.
rounds: 4
peril: 'Falling Debris 6 [Constant, Physical]: Attack (Dazing Tree)'
group: combined
approaches:
  - text: Go in and carry them out
    skill: prowess
    success:
      - You come out with one under each arm.
      - Another, and the cat that she would not leave without.
    failure: The way that you came in is no longer there.
  - text: Listen for whoever is still inside
    skill: perception
    success: Somebody is tapping on a pipe.
    failure: Everything in here is groaning.
  - text: Get the bystanders working as a chain
    skill: persuasion
    success: A bank clerk takes off his jacket, and then everyone does.
    failure: They are very willing, and all in each other's way.
  - text: Get the injured fit to move
    skill: treatment
    success: A belt and a chair leg make a decent splint.
    failure: This one cannot be hurried.
  - text: Work out what is holding it all up
    skill: expertise
    success: That beam matters, and those three do not.
    failure: As far as you can tell, nothing is.
  - text: Shout until they stop freezing and move
    skill: intimidation
    success: They find that they are more afraid of you.
    failure: They hold on tighter.
