titles: [Safe Passage, Wrong Lights]
aim: money
plan: lure the bullion ship onto the Calf Rocks with a counterfeit harbour
site: the Calf Rocks
test:
  title: The Ten-Fifteen Ferry
  text: |
    The ten-fifteen ferry is coming in beautifully, dead between the harbour lights. The trouble is that the harbour is half a mile to the left.
    You can see both sets of lights from the sea wall, the true and the false, and the false ones look rather better. There are two hundred people aboard.
  goal: Turn the ferry before she strikes.
  time: true
  ways:
    expertise: Signal her with a car's headlamps
    prowess: Get out along the breakwater and aboard
    intimidation: Make the coastguard believe you
    flight: Fly out and hammer on the wheelhouse
  win: She goes by the rocks close enough to collect a limpet. The false lights wink out, and you reach the spot while the lamp is still warm.
  lose: She sits down on the sandbar with a noise like a wardrobe. Getting everyone off takes until dawn, and the tide has the evidence.
theft:
  title: The Old Lens
  thing: the bullseye lens
  place: Trinity Stores
  ground: {like: quay, cover: [a beached buoy, a heap of mooring chain], crowd: Storeman}
  lead: Those lights fooled a ferry at one mile. To fool a proper ship at ten, they would need the bullseye lens from the old lighthouse, which lies in straw at Trinity Stores and still glows a little on stormy nights.
  without: Without the lens, the false lighthouse is a row of bicycle lamps.
kidnap:
  title: The Scene Painter
  name: Lupe Arkwright
  about: Paints backcloths for the opera. Birds fly into them.
  lead: There was a town behind those false lights, with chimneys. It was canvas, and it was a poor copy of the work of Lupe Arkwright, who paints for the opera and has had to put up netting to keep birds out of her skies.
  taken: A line of wet blue footprints leads from the paint shop to the kerb, and in places it is dragging.
  without: Without Lupe Arkwright, the painted town looks like something done by a horse.
truth: The ferry was practice. A whole false Saltmarket is being built on the Calf Rocks, and on the night of the new moon the bullion ship Prudence will steer straight into it.
flaw: The false town is all one piece of canvas, and it hangs from a single stay.
eve: There is no moon. Somebody has cut the power to the waterfront, and the real city has gone out like a match. Two miles off, on the Calf Rocks, another one is lighting up.
climax:
  title: The Other Saltmarket
  text: 'It is all here, ten feet thick: the Customs House, the gasworks, your own street. Weed squelches under the painted pavement. In the door of the painted Town Hall, looking out to sea, is [villain].'
  ground: {like: quay, cover: [a plywood Customs House, a generator], crowd: Stagehand}
  hazard: Breaking Surf
late: The Prudence is already inside the buoys, sounding her horn for a pilot.
wreck: You are lying in a rock pool, behind the scenery. A wire as thick as your thumb goes up past your ear, singing with strain.
victory: The false city folds up and blows away towards Norway. The Prudence comes in on the morning tide, and her captain complains about the lighting.
cost: She left her bottom plates on the Calf, and the oil is on every beach for ten miles. You spend your Sundays washing ducks.
defeat: |
  The Prudence steams up the painted high street at twelve knots. You get her crew off, every one, and while you are doing it the gold goes the other way.
  For months, bits of your own neighbourhood keep washing up.
