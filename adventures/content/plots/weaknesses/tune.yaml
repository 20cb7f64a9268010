clue: Their chief cannot bear a certain music-hall song, "Mind the Step, Matilda", and goes to pieces at the chorus.
shows: You begin to whistle. A muscle jumps in [his] cheek.
condition: Impaired
