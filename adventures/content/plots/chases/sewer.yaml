title: The Low Road
text: A manhole cover is still spinning in the road. Below it, splashes are going away in the dark, and the tide has started up the outfall to meet them.
goal: Overtake them underground.
peril: Foul Water
ways:
  perception: Follow the splashing
  prowess: Take the overflow, on your back
  expertise: Shut a penstock ahead of them
  stealth: Close up without a light
win: They drop their burden and scatter. You bring [expert] up in the middle of a flower market, which is a help.
lose: The water drives you up a ladder. The only dry branch from there comes out under [hideout].
