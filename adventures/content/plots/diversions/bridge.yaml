title: The Swing Bridge
text: The swing bridge starts to open in the middle of the rush hour, with a tram on it. The tram is now half on the bridge and half on nothing, and nodding. The bridge keeper has been locked in his own lavatory.
label: Save the tram.
goal: Get the passengers off before it tips.
time: true
ways:
  prowess: Hang on to the back
  expertise: Reverse the bridge
  persuasion: Move them down the car, one at a time
  intimidation: Make the fat man sit still
win: The tram goes in empty. Its conductor, [bystander], is last off, and gives you a ticket marked ALL ROUTES, FOR LIFE.
lose: It goes in with a dozen still aboard. The river police get them all, but it is a cold day.
