"""Every sentence that the coach may say at Sheephead, and what must be so for it to be true."""

from tests.coach.sheephead_claims.burying import BURYING
from tests.coach.sheephead_claims.called_suit import CALLED_SUIT
from tests.coach.sheephead_claims.figures import FIGURES
from tests.coach.sheephead_claims.following import FOLLOWING
from tests.coach.sheephead_claims.keeping import KEEPING
from tests.coach.sheephead_claims.leads import LEADS
from tests.coach.sheephead_claims.leaster import LEASTER
from tests.coach.sheephead_claims.picking import PICKING
from tests.coach.sheephead_claims.plans import EXCEPTIONS, PLANS
from tests.coach.sheephead_claims.rules import RULES
from tests.coach.sheephead_claims.sameness import SAMENESS
from tests.coach.sheephead_staged import staged
from tests.coach.sheephead_truth import SheepheadTruth

__all__ = ["CLAIMS", "TRUTH", "staged"]

TRUTH = SheepheadTruth


def or_as_a_second_sentence(check):
    """A check that also passes a reason's second sentence, which answers some third card.

    The sentence before it must have held against the rival itself.
    """

    def checked(t, **places):
        may_be_second, t.has_argued = t.has_argued, bool(check(t, **places))
        thirds = (t.with_rival(card) for card in t.others)
        return t.has_argued or (may_be_second and any(check(each, **places) for each in thirds))

    return checked


FOR_A_CARD = {
    sentence: or_as_a_second_sentence(check)
    for sentence, check in (KEEPING | CALLED_SUIT | FOLLOWING | LEADS | LEASTER).items()
} | {"You have your trick.": lambda t: t.leaster and t.has_a_trick}
CLAIMS = PICKING | BURYING | PLANS | EXCEPTIONS | FIGURES | SAMENESS | RULES | FOR_A_CARD
