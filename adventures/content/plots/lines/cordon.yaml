plot cordon:
  about: The police hold off the escort.
  rows:
    - Whistles are blowing outside. The police have had days to plan this, thanks to you, and nobody else is getting in.
    - Behind you, forty constables link arms across the only road. There will be no reinforcements.
    - '[villain] glances at the door by which the escort should be coming. The escort is in a police van.'
    - Your friends in blue have been hiding in a furniture van since dawn, and you can hear them enjoying themselves with the rearguard.
    - The river police have the back, and the Specials have the front. Whoever is here already is all that there will be.
    - From outside comes the sound of an escort being read its rights.
    - The Inspector has kept her word. Every lane for half a mile has a handcart across it, and a constable behind the handcart.
    - Somebody presses a bell for the guard, and presses it again. The guard is lying down in the yard, with its hands on its head.
    - You gave the police the address in good time, and they have brought everybody, including the band.
