titles: [A Cold Snap, Unseasonable]
aim: hold
plan: freeze the harbour solid, with the whole fleet in it
site: the old ice works
test:
  title: Frost in the Fountain
  text: |
    The fountain in Fish Square freezes in mid-air, at noon, on the warmest day of the year. Then the frost sets off across the cobbles at a brisk walk.
    It gets as far as the number 9 tram, and closes over it like a lid. There are thirty people inside, and you can see their breath getting slower.
  goal: Get the passengers out of the ice.
  peril: Bitter Cold
  ways:
    prowess: Wrench the doors open
    expertise: Short the tram's heaters through the frame
    treatment: Show them how to keep each other warm
    perception: Find where the ice is thin
  win: They come out blue and indignant, and one asks for a refund. Under the fountain you find a coil of copper pipe, still ticking.
  lose: The fire brigade finish the job with blowlamps, and nine people go to hospital. By then whatever was under the fountain has been collected.
theft:
  title: The Polar Gallery
  thing: the Nansen flask
  place: the Maritime Museum
  ground: {like: hall, cover: [a stuffed walrus, a sledge], crowd: Attendant}
  lead: 'The coil in Fish Square ran dry in four minutes. To run for longer it would need a colder heart, and the Maritime Museum has one: a flask brought back from the ice in 1896, which has never been opened and has never stopped smoking.'
  without: Without the flask, the pipes are being packed with fishmonger's ice, and are dripping.
kidnap:
  title: The Refrigeration Man
  name: Anton Brisling
  about: Has kept the city's fish cold for forty years, and always wears a scarf.
  lead: Only one man in Saltmarket could make pipework like that behave on a large scale. Anton Brisling has kept the city's fish cold for forty years, and last week he turned down a very odd job.
  taken: His scarf is caught in the workshop door, and the rest of him is not there.
  without: With no Brisling to balance them, the compressors are knocking like bailiffs.
truth: Fish Square was a rehearsal. Miles of pipe run from the old ice works out under the harbour, and on the night the fleet comes in they will freeze it to the bottom.
flaw: The cold has to put its heat somewhere. It all goes through one red valve, and if that is shut, the machine cooks itself.
eve: The fleet comes in at dusk, sixty boats, low in the water. Gulls that settle on the harbour get up again in a hurry. Across the basin, the chimney of the old ice works is wearing a beard of icicles.
climax:
  title: The Ice Works
  text: Inside it is so cold that the lamplight looks brittle. Pipes as fat as bullocks go down through the floor to the sea, and on the gantry between them, one hand on the main wheel, is [villain].
  ground: {like: works, cover: [a compressor, blocks of ice], crowd: Stoker}
  hazard: Freezing Brine
late: Through the loading door you can hear hulls cracking. It has already begun.
wreck: You are on the floor, and your cheek has frozen to it. From down here you have an excellent view of a red valve.
victory: The harbour lets go with a long groan, and sixty boats bob up like corks. For a week there is free ice on every quay, and the children of Saltmarket are sick with lollies.
cost: Eleven boats were crushed before it stopped. Their crews sit along the wall in the mornings, out of habit.
defeat: |
  By morning you can walk to the lighthouse, and people do, not knowing what else to do. The fleet stands in the ice like cutlery.
  The council gives in on the third day. You spend the thaw carrying soup, and nobody says a word of blame, which is worse.
