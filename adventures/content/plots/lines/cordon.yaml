plot cordon:
  about: The police hold off the escort.
  rows:
    - Whistles are blowing outside. The police have had days to plan this, thanks to you, and nobody else is getting in.
    - Behind you, forty constables link arms across the only road. There will be no reinforcements.
    - '[villain] glances at the door by which the escort should be coming. The escort is in a police van.'
    - Your friends in blue have been hiding in a furniture van since dawn, and you can hear them enjoying themselves with the rearguard.
