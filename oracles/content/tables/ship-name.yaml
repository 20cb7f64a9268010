ship name:
  about: A vessel, with its article.
  rows: [
    the Reasonable Doubt, the Patient Margaret, the Late Apology, the Gross Tonnage, the Fond Hope,
    the Third Attempt, the Widow's Mite, the Prior Engagement, the Modest Proposal, the Northern Aunt,
    the Sunk Cost, the Fair Exchange, the Plain Sailing, the Mother's Ruin, the Benefit of Hindsight,
    the Sudden Departure, the Usual Channels, the Good Intent, the Distant Cousin, the Final Demand
  ]
