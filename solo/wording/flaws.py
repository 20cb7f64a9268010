"""What flaws do to powers, and to those who use them."""

PURPOSES = {
    "hurdle": "to make the power work",
    "second accuracy": "to hit again",
    "second resistance": "Resistance a second time",
    "side effect": "Resistance against the side effect",
    "withstand": "Resistance against the power",
}
GRADED = ["second accuracy", "second resistance", "side effect"]
TELLINGS = {
    "backfires": ("result", "{actor} feels the side effect of {what}."),
    "capped": ("result", "{actor}'s {what} is capped at degree {amount}."),
    "fades": ("result", "{actor}'s {what}."),
    "falls short": ("result", "That is too few degrees for {actor}'s {what}."),
    "feeds back": ("result", "{actor} feels it too, through {what}."),
    "resists power": ("result", "{what} does not work against {actor}."),
    "returns": ("result", "{actor} reappears beside {target}."),
    "runs out": ("result", "{actor}'s {what} runs out."),
    "shares pain": ("result", "{actor} feels what {target} feels."),
}
VARIANTS = {"out": {"invested": ("result", "{actor} vanishes into the power.")}}
QUESTIONS = {"invested": "{actor} is out of play while the power lasts."}
