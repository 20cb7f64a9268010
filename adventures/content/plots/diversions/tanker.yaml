title: Not Under Command
text: A coaster full of fertiliser is coming up the harbour with her wheel lashed and nobody aboard. She is smoking a little. She is aimed at the Sailors' Orphanage, where they have all come to the windows to wave.
label: Get aboard and turn her.
goal: Turn the coaster.
time: true
ways:
  prowess: Jump from the pier head
  expertise: Drop her anchors
  persuasion: Get the tugs to risk it
  flight: Land on the bridge
win: She goes off harmlessly on the mud, and it rains whelks. The matron, [bystander], says that you will be in their prayers, and that she also knows people.
lose: She takes the end off the orphanage. They had got the children to the back, but there is a lot of glass.
