"""Every sentence that the coach may say at Hearts, and what must be so for it to be true."""

from tests.coach.hearts_claims.contesting import CONTESTING
from tests.coach.hearts_claims.discarding import DISCARDING
from tests.coach.hearts_claims.following import FOLLOWING
from tests.coach.hearts_claims.jack import JACK
from tests.coach.hearts_claims.leading import LEADING
from tests.coach.hearts_claims.moon import MOON
from tests.coach.hearts_claims.outlooks import FORECASTS
from tests.coach.hearts_claims.passing import PASSING
from tests.coach.hearts_claims.plans import PLANS
from tests.coach.hearts_claims.rare import staged
from tests.coach.hearts_claims.rules import EXCEPTIONS, RULES
from tests.coach.hearts_claims.third_card import THIRD_CARD
from tests.coach.hearts_claims.verdicts import VERDICTS
from tests.coach.hearts_truth import HeartsTruth

__all__ = ["CLAIMS", "TRUTH", "staged"]

TRUTH = HeartsTruth
CLAIMS = {
    **PLANS,
    **PASSING,
    **CONTESTING,
    **FOLLOWING,
    **LEADING,
    **DISCARDING,
    **THIRD_CARD,
    **JACK,
    **MOON,
    **FORECASTS,
    **EXCEPTIONS,
    **VERDICTS,
    **RULES,
}
