from audiogame.narration.message import say
from audiogame.ui.jobs import Jobs


def in_steps(steps):
    for step in range(steps):
        yield (step + 1) / steps
    return say("Done.")


def test_a_long_job_tells_its_progress_soon_and_then_at_least_every_minute():
    jobs = Jobs()
    assert not jobs.start(in_steps(301))
    told = {second: words for second in range(301) if (words := jobs.work(second).speech)}
    assert list(told) == [3, 9, 21, 45, 93, 153, 213, 273, 300]
    assert (told[3], told[153], told[300]) == (
        "Exported 1 percent.",
        "Exported 51 percent.",
        "Done.",
    )
    assert not jobs


def test_a_short_job_is_answered_like_a_key():
    assert Jobs().start(in_steps(2)).speech == "Done."
