plot study:
  about: A downtime project that finds the villain's weakness.
  rows:
    - Collect gossip about their chief
    - Buy drinks for sacked henchmen
    - Go through the police files on their chief
    - Talk to people who have fought this outfit before
    - Study how their chief works
