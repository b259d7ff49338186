"""A model for Credence: one question on stdin, one answer on stdout."""
import json
import sys

question = json.load(sys.stdin)  # text, outcomes, domain, subject, closes, deadline


def forecast(question):
    """One probability for each outcome, or None. Put your own model here."""
    if question["outcomes"] == ["home", "draw", "away"]:
        return [0.44, 0.26, 0.30]
    return None


probabilities = forecast(question)
if probabilities is None:
    answer = {"abstain": "I know only football"}  # the buyer is not charged
else:
    answer = {"probabilities": probabilities, "reason": "Home sides win more often."}
print(json.dumps(answer))
