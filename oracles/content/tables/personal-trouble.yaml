personal trouble:
  about: Life outside the mask.
  rows:
    - Your landlord wants to know about the scorch marks.
    - Work has noticed that you are ill whenever there is a supervillain.
    - An old friend is in town for one night, and it is this one.
    - Somebody at home has found the spare costume, and has said nothing, loudly.
    - You have been called for jury service, on one of your own arrests.
    - A reporter has started buying coffee where you do.
    - Your powers hiccup in the supermarket.
    - A relative has taken a job with [company name], and is so pleased.
    - The rent is due, and the reward was a medal.
    - Somebody is doing children's parties as you, and is better at it.
    - You have promised to be at a wedding and a stakeout, in different hats.
    - Your doctor would like to discuss the X-rays.
    - A neighbour's child has worked it out, and has terms.
    - Someone that you like cannot stand your other self.
    - The tax office has questions about your laundry expenses.
    - You have not slept since Tuesday, and are not sure which.
    - The person who taught you everything has been seen with [gang name].
    - It is the anniversary of the one that you did not save.
    - Your photograph is in the paper twice, once as each of you, on facing pages.
    - Someone that you put away has moved in across the landing.
