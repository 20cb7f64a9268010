"""The rules for scenes and campaigns that are not traits, and that nothing plays in full."""

from engine.combat.hooks import MISSING, Rule

_RULES = """
stance.poker-face | Poker Face | +5 to the DCs that your Deception sets against Insight.
stance.rushing | Rushing | Tasks take one Time rank less.
stance.stand-out | Stand Out | Far lesser NPCs get the impression of you that you want.
stance.suspicious | Suspicious | Anyone who tries to fool you must beat your Insight.
skill-action.convince | Convince | Deception: get someone to believe a claim.
skill-action.disguise | Disguise | Deception: pass for someone else.
skill-action.innuendo | Innuendo | Deception: hide a message in plain talk.
skill-action.apply-knowledge | Apply Knowledge | Expertise: bring your field to bear on a situation.
skill-action.be-prepared | Be Prepared | Expertise: happen to have an everyday item with you.
skill-action.hack | Hack | Expertise: get past a security measure.
skill-action.impress-others | Impress Others | Expertise: show off in your field.
skill-action.perform-task | Perform Task | Expertise: do a job in your field.
skill-action.recall-fact | Recall Fact | Expertise: know something.
skill-action.repair-sabotage-object | Repair/Sabotage Object | Expertise: quietly break an object.
skill-action.consider | Consider | Insight: think a situation over.
skill-action.evaluate | Evaluate | Insight: size someone up.
skill-action.intuit | Intuit | Insight: guess facts about someone.
skill-action.dominate | Dominate | Intimidation: cow someone.
skill-action.incite | Incite | Intimidation: stir up a strong feeling.
skill-action.assess-behavior | Assess Behavior | Investigation: work out what lies behind someone's acts.
skill-action.assess-clues | Assess Clues | Investigation: learn what evidence means.
skill-action.falsify-evidence | Falsify Evidence | Investigation: plant a false trail.
skill-action.gather-information | Gather Information | Investigation: ask around.
skill-action.interview | Interview | Investigation: draw out what a witness knows.
skill-action.refute-information | Refute Information | Investigation: weed out a false lead.
skill-action.search | Search | Perception: go over a place thoroughly.
skill-action.watch | Watch | Perception: keep a lookout.
skill-action.exchange | Exchange | Persuasion: trade one favour for another.
skill-action.negotiate | Negotiate | Persuasion: work towards terms.
skill-action.request | Request | Persuasion: ask for help.
skill-action.feat-of-prowess | Feat of Prowess | Prowess: pull off something showy.
skill-action.conceal | Conceal | Stealth: hide an object.
skill-action.medicate | Medicate | Treatment stands in for medical Expertise.
option.aid-inverse-aid | Inverse Aid | One character rolls for the group, at -2 for each who fails to keep up.
option.hack-bypass-security | Bypass Security | A Hack that gets you past a safeguard.
option.hack-commandeer-security | Commandeer Security | A Hack that makes a safeguard yours.
option.hack-conceal-traces | Conceal Traces | A Hack that leaves no sign.
option.hack-disable-item | Disable Item | A Hack that shuts something down.
option.hack-quicken-hack | Quicken Hack | A Hack that takes less time.
option.hack-restructure-security | Restructure Security | A Hack that changes who is let in.
option.insight-discern-reasoning | Discern Reasoning | Spend Insight edge to learn why someone acted.
option.insight-gain-understanding | Gain Understanding | Spend Insight edge to understand someone better.
option.insight-predict-reaction | Predict Reaction | Spend Insight edge to foresee someone's feelings.
option.insight-predict-response | Predict Response | Spend Insight edge to learn what someone would do.
option.insight-read-beliefs | Read Beliefs | Spend Insight edge to learn what someone believes.
surge.retry | Retry | For 10 points, try a one-shot action again.
task-failure.contest-failure | Contest Failure | A task is lost if a rival finishes first.
task-failure.peril-failure | Peril Failure | A task is lost if its danger stops you.
task-failure.time-failure | Time Failure | A task is lost if the clock runs out.
group-progress.assisted-progress | Assisted Progress | Everyone's degrees add to one deciding roll.
group-progress.combined-progress | Combined Progress | Everyone's degrees go into one total.
group-progress.independent-progress | Independent Progress | Each keeps a total, and one finishing is enough.
group-progress.individual-progress | Individual Progress | Each keeps a total, and stands or falls alone.
"""

for _key, _name, _summary in (line.split(" | ") for line in _RULES.strip().splitlines()):
    globals()[_key] = type(
        _name,
        (Rule,),
        {"id": _key, "name": _name, "summary": _summary, "status": MISSING, "__module__": __name__},
    )
