capture:
  about: Where a beaten hero wakes up.
  rows:
    - You wake in a shipping container, and it is being lifted.
    - You wake tied to a chair at a very good dinner.
    - You wake in a police cell, charged with all of it.
    - You wake in a lobster pot built to your measurements.
    - You wake in a glass case, with a label and a lot number.
    - You wake in the cold room of the fish market, between two halibut.
    - You wake in a hospital bed. The window is painted on.
    - You wake in the chain locker of [ship name], under way.
    - You wake in a bank vault with a time lock, on the Friday of a long weekend.
    - You wake in a diving bell, with a telephone.
    - You wake in a laboratory at [company name], halfway through being weighed.
    - You wake set to the waist in the foundations of a car park.
    - You wake in a mail sack, addressed abroad.
    - You wake on a stage, in a cabinet, to applause.
    - You wake in a lighthouse with the stairs taken out.
    - You wake handcuffed to a [occupation] who has been here for a week and has a system.
    - You wake in a nursery, where everything is slightly too large.
    - You wake in a crate of straw marked "This Way Up". It is not.
    - You wake in the dock of a court made up of people whom you have arrested.
    - You wake in your own bed, with a note pinned to you saying where not to go.
