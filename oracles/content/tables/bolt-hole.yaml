bolt hole:
  about: Where a hunted villain is found, in whole sentences.
  rows:
    - The trail ends at a rented room over a shut shop. There is one chair, one cup and no lookout. [villain name] has planned for a great many things, and a knock at this door is not one of them.
    - You find [villain name] in the launderette, in a borrowed raincoat, watching the costume go round.
    - It is a houseboat, with the curtains drawn and rather too many milk bottles. You step aboard, and feel [villain name] stop moving.
    - The last bus to Sandy Point has one passenger. You sit down next to [villain name], and ring the bell.
    - Everybody has to see the dentist. You are in the waiting room, behind a magazine, when [villain name] comes out.
    - There is smoke coming from a beach hut, in the off season. Inside, [villain name] is trying to open a tin.
    - Every week somebody leaves flowers on a certain grave, at dusk. You let [villain name] finish, and wait by the gate.
    - The night watchman at the timber yard is new, and has excellent references, all in the same handwriting. It is [villain name].
    - You have the back row of the matinee to yourselves. When the lights go up, [villain name] sees who has been passing the toffees.
    - The allotment shed has a new padlock, on the inside. You can hear [villain name] deciding not to be in.
    - Room 9 of the Station Hotel has asked for its bill and an early call. You deliver both to [villain name] in person.
    - A furniture van has been parked under the viaduct for a fortnight, and has grown a stovepipe. You bang on the side, and [villain name] says a short word.

getaway:
  about: How a villain gets out of custody, in whole sentences.
  rows:
    - The van never reaches the station. [villain name] leaves it with help, and a bad limp.
    - Two policemen come and sign for [villain name]. Ten minutes later, so do two real ones.
    - They take [villain name] to have the damage seen to, and the Infirmary has a great many windows.
    - A very expensive lawyer finds a spelling mistake in the charge, and [villain name] hobbles out to a waiting car.
    - That night somebody borrows the back wall of the police station. [villain name] is helped over the rubble.
    - The magistrate, who has been sent a hamper, grants bail. [villain name] goes down the steps one at a time, wincing.
    - There is a fire drill at the cells, and when the roll is called, [villain name] has limped a long way.
    - The police launch is boarded in the fog, and [villain name] is lifted off it like a parcel, groaning.
