"""A question to a phone's player, with the answers that get a button."""

from battlemat.phones.view import Data, PhoneView
from battlemat.wording import Wording
from battlemat_core.dice import Die
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.rules.questions import Question, usual_answers


def question_data(view: PhoneView, question: Question, me: str, words: Wording) -> Data:
    known, terms, phrases = view.known, words.terms, words.phone
    rules, other = known.rules, known.figures[question.other].name if question.other else None
    is_amount = question.kind == "amount"
    if is_amount:
        dice, about = words.formulas.sum(rules, question.sum), terms.action(rules, question.action or "")
    else:
        dice, about = terms.dice(question.dice[question.best]), words.log.about(rules, question, other)
    title = phrases.asked(question.kind == "defence", dice)
    return {
        "id": view.stamp(question),
        "title": title if question.id == me else f"{known.figures[question.id].name}: {title}",
        "about": about,
        "other": view.handles.get(question.other or ""),
        "wants": phrases.wanted(is_amount, rules.die.adds),
        "best": question.best,
        "choices": [
            {"key": key, "name": terms.defence(rules, key)}
            | {"dice": "" if key == NO_DEFENCE else terms.dice(count)}
            | _answers(rules.die, question, key)
            for key, count in question.dice.items()
        ],
    }


def _answers(die: Die, question: Question, key: str) -> Data:
    """No numbers where no real dice are rolled. `more` is whether any other can come up."""
    if not question.real or key == NO_DEFENCE:
        return {"numbers": None, "more": False}
    dice = question.dice[key]
    numbers = list(usual_answers(die, question, dice))
    most = dice + max(die.faces) if die.adds else dice * max(die.faces)
    more = question.kind == "amount" or bool(die.again) or most not in numbers
    return {"numbers": numbers, "more": more}
