title: Bells and Lights
text: An ambulance is leaving the end of the street, and nobody sent for one. It has its bell going, and every policeman on the route is holding up the traffic to help.
goal: Stop the ambulance.
against: The ambulance
ways:
  prowess: Go through the market and out the other side
  treatment: Spot what is wrong with it, and tell the police
  intimidation: Stand in the road
  investigation: Guess its route
win: You open the doors on [expert], bandaged from head to foot and perfectly well.
lose: It is found in a lay-by, with the bell still going. The mileage, and the mud, point to [hideout].
