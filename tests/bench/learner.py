"""How many questions a scripted learner needs, with the trainer and with hands as dealt."""

from statistics import median

from tests.client.learn.strategy.training import mornings
from tests.strategy.terms import course_of

# For each habit in learner.js, some costs to reach, in chips for each 100 bet.
GOALS = {"novice": (2, 1), "guesser": (15, 3)}
HALF_LIFE_DAYS = 2
MOST_DAYS = 365


def questions_to(goals, habit, as_dealt, seeds):
    """For each goal, by seed, the questions until a morning on which play costs no more."""
    run = {"habit": habit, "halfLifeDays": HALF_LIFE_DAYS, "days": MOST_DAYS, "until": min(goals)}
    runs = mornings(course_of("vegas"), [run | {"asDealt": as_dealt, "seed": n} for n in seeds])
    return {
        goal: [next(day["questions"] for day in days if day["cost"] <= goal) for days in runs]
        for goal in goals
    }


def measure(quick):
    seeds = range(3 if quick else 15)
    return {
        habit: {
            way: {
                f"questions_to_{goal}": {"median": median(all_), "range": [min(all_), max(all_)]}
                for goal, all_ in questions_to(goals, habit, way == "as_dealt", seeds).items()
            }
            for way in ("trainer", "as_dealt")
        }
        for habit, goals in GOALS.items()
    }
