"""The rules for tasks and downtime that adventures play. They are in the registry to be looked up."""

from typing import ClassVar, final

from engine.combat.hooks import Rule


class StoryRule(Rule):
    core: ClassVar[bool] = True


@final
class OpportunityFailure(StoryRule):
    id: ClassVar[str] = "task-failure.opportunity-failure"
    name: ClassVar[str] = "Opportunity Failure"
    summary: ClassVar[str] = "A task is lost if it is not done within so many rounds."


@final
class ChallengeRewards(StoryRule):
    id: ClassVar[str] = "hp-award.challenge-rewards"
    name: ClassVar[str] = "Challenge Rewards"
    summary: ClassVar[str] = "40 Hero Points for a task or an even fight, scaled by Power Value."


@final
class AccomplishTask(StoryRule):
    id: ClassVar[str] = "downtime.accomplish-task"
    name: ClassVar[str] = "Accomplish Task"
    summary: ClassVar[str] = "Downtime: gather successes towards a project's milestones."


@final
class TakeItEasy(StoryRule):
    id: ClassVar[str] = "downtime.take-it-easy"
    name: ClassVar[str] = "Take it Easy"
    summary: ClassVar[str] = "Downtime: gain 20 Hero Points, and +2 on your next project."
