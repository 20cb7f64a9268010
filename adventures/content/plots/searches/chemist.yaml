text: There is one hope. Wherever [expert] is, certain pills are needed at six o'clock, and a prisoner who is wanted for skilled work has to be kept well. The city has forty chemists.
goal: Find who has collected the prescription.
time: true
ways:
  treatment: Know which would stock it
  investigation: Ring round
  prowess: Visit all forty
  deception: Pose as the doctor
