"""The rules that find what a job survived, which is not why it died.

They go by the work that followed an error, and never by the number of lines: an epilog, a dump of settings or the
tracebacks of a hundred peers say nothing of whether the job went on.
"""

from collections import Counter

from kb.engine.knowledge import signs
from kb.engine.rank.earlier_runs import NEAR_OUTPUT, STEPS_AFTER_AN_ERROR
from kb.engine.rank.job_events import JobEvent
from kb.engine.rank.job_state import JobState
from kb.engine.rank.progress import has_finished, last_stop
from kb.engine.scan.activity import ENOUGH
from kb.engine.scan.file_scan import Activity

_TIMES_TO_BE_ROUTINE = 2
_STEPS_OF_A_WORKING_SERVER, _STEPS_AFTER_A_BAD_REQUEST = 5, 1
_STEPS_AFTER_A_LOGGED_SLIP = 3
_STEPS_AFTER_AN_EXCEPTION = 10
# Other ranks run on for a while after a crash, and their buffered output arrives late. Progress bars are not buffered.
_STEPS_AFTER_A_CRASH, _BARS_AFTER_A_CRASH = 150, 10
_STEPS_AFTER_A_NOTICE = ENOUGH  # a scheduler gives a job time to finish
_LINES_OF_A_BUFFER = 30  # at the least
_SECONDS_OF_A_HANG = 300
_OUTPUT_OF_ANOTHER_COMMAND, _OUTPUT_BEFORE_A_FINISH = 20, 5


def work_went_on(job: JobState) -> None:
    """An error after which the job took enough steps is not why it died."""
    for run in job.last_runs():
        for event in run:
            if not event.kernel and _has_enough_steps(event, job):
                job.set_aside([event], "survived", "The job took more steps after it than a dying job does.")


def worked_until_stopped(job: JobState) -> None:
    """A job that kept taking steps between an exception and the scheduler's notice did not hang at that exception."""
    for run in job.last_runs():
        notice = next((e for e in reversed(run) if e.stands and e.is_notice), None)
        for event in run:
            if notice and event.index < notice.index and event.tone == "raised" and _kept_working(event, notice):
                job.set_aside([event], "survived", "The job kept taking steps until the scheduler ended it.")


def finished_after(job: JobState) -> None:
    """An error after which the job says that it finished, or that it is ready to serve, is not why it died."""
    for run in job.last_runs():
        succeeded, exited = _last(run, signs.SUCCEEDED), _last(run, signs.EXITED_WELL)
        finished = _last(run, signs.FINISHED, signs.READY)
        for event in run:
            ends = [end if end and end.index > event.index else None for end in (succeeded, finished, exited)]
            if any(ends) and not event.kernel and _came_to_an_end(event, *ends):
                line = next(filter(None, ends)).line
                job.set_aside([event], "survived", f"The job went on to its goal, as line {line:,} says.")


def routine_exception(job: JobState) -> None:
    """An exception that the job has got over several times is no worse for being the last thing logged."""
    for events in job.files.values():
        survived: Counter[tuple[str, str]] = Counter()
        for event in events:
            raised = event.raised
            is_caught = raised and (raised.place or raised.was_logged) and not raised.script
            if raised and is_caught and (not event.entries or _is_own(event, job)):
                kind = raised.name, "a logger" if raised.was_logged and _is_own(event, job) else str(raised.place)
                if survived[kind] >= _TIMES_TO_BE_ROUTINE:
                    job.set_aside([event], "survived", "The job had caught the same exception before, and went on.")
                # What a worker prints as it takes up its next task can look like the start of another run.
                survived[kind] += event.fate == "survived" or (event.fate == "earlier-run" and raised.was_logged)


def first_crash(job: JobState) -> None:
    """If all that is left is the others' reaction, the rank that crashed while they worked on is the cause."""
    for run in job.last_runs():
        left = [event for event in run if event.stands]
        if not left or not all(map(job.is_reaction, left)):
            continue
        ends = [e.index for e in run if e.fate and e.ends_process and job.is_in("launcher_reports", e)]
        since = max([*ends, *(e.index for e in run if e.shows(signs.START) and not e.is_failure)], default=-1)
        reacting = {event.rank for event in left}
        for event in run:
            is_crash = event.is_uncaught or event.speaks_for_a_crash or _is_a_ranks_last_word(event, reacting)
            if event.fate and is_crash and event.index > since:
                event.fate = None
                job.record(event, "counted", "Other ranks worked on after it, but then failed for want of it.")


def buffered_steps(job: JobState) -> None:
    """Steps that all stand below a crash, and lead to no ending, were held in a buffer until the process died."""
    for run in () if has_finished(job) or last_stop(job) else job.last_runs():
        for event in () if any(e.stands or e.shows(signs.READY) for e in run) else run:
            is_crash = event.fate == "survived" and (event.is_uncaught or event.speaks_for_a_crash)
            may_be_buffered = event.activity.steps < ENOUGH and event.activity.bars < _BARS_AFTER_A_CRASH
            if is_crash and may_be_buffered and not event.steps_before:
                event.fate, event.activity = None, Activity()
                job.record(event, "counted", "No step stands above it, so those below it were printed late.")


def wrong_results_stand(job: JobState) -> None:
    """Wrong results are a failure however well the job went on."""
    for event in job.events:
        if event.fate == "survived" and event.is_failure and job.is_in("wrong_results", event):
            event.fate, event.activity = None, Activity()
            job.record(event, "counted", "The job went on, but what it computed was wrong.")


def orderly_stop(job: JobState) -> None:
    """What a job prints between a request to stop and its orderly end is no failure. A scheduler's reason still is."""
    for run in job.last_runs():
        asked = next((e for e in run if e.shows(signs.ASKED_TO_STOP) and not e.activity.steps > NEAR_OUTPUT), None)
        stopped = _last(run, signs.STOPPED)
        if asked is None or stopped is None or stopped.index < asked.index:
            continue
        if any(e.stands and not e.is_notice and e.tone == "raised" for e in run if e.index < asked.index):
            continue
        noise = [e for e in run if asked.index <= e.index <= stopped.index and not _names_a_reason(e, job)]
        statuses = [e for e in job.events if e.is_failure and job.kb.ranking.says("terminated", e.text)]
        reason = f"The job was asked to stop at line {asked.line:,}, and did so in good order."
        job.set_aside([*noise, *(e for e in statuses if not _names_a_reason(e, job))], "stopping", reason)


def stall_that_passed(job: JobState) -> None:
    """A stall is not why a job died if a later report from the same node shows that it went on."""
    for stall in [event for event in job.events if job.is_in("stalls", event)]:
        logs = [file for file in job.files if file.host == stall.file.host and file.scan.activity.rounds]
        then = [file for file in logs if file.report == stall.file.report]
        later = [file for file in logs if (file.failed_at or 0) > (stall.file.failed_at or float("inf"))]
        if any(new.name == old.name and new.scan.numbers.last_step != old.scan.numbers.last_step
               for old in then for new in later):  # fmt: skip
            earlier = [event for old in then for event in job.files[old]]
            job.set_aside([stall, *earlier], "survived", "A later report shows that the job took more steps.")


def long_before_the_end(job: JobState) -> None:
    """An error that much of the job's own output follows counts for less than one near the end."""
    for run in job.last_runs():
        anchor: JobEvent | None = None
        for event in reversed(run):
            # All that lies within a traceback is part of its failure.
            is_head = bool(anchor and anchor.raised and event.shows(signs.TRACEBACK) and not event.fate)
            is_far = event.output_until(anchor) > NEAR_OUTPUT and not event.kernel
            if is_head or (event.stands and (event.ends_process or not is_far)):
                anchor = event
            elif is_far:
                event.distant = True
                if event.stands:
                    job.record(event, "weakened", "The job printed much more of its own output after it.")


def outlived_complaint(job: JobState) -> None:
    """A vague complaint counts for less than the exception or the scheduler's notice that later ended the job."""
    for run in job.last_runs():
        ends = [e for e in run if e.stands and (e.is_uncaught or e.is_notice) and not job.is_reaction(e)]
        ends = [e for e in ends if e.entries and not any(map(job.kb.is_symptom, e.entries))]
        for event in run if ends else ():
            is_vague = all(entry.specificity != "specific" and not entry.explains for entry in event.entries)
            is_complaint = event.stands and event.tone == "stated" and not event.kernel
            if is_complaint and is_vague and event.index < ends[-1].index:
                event.outlived = True
                job.record(event, "weakened", f"The job outlived it, and ended at line {ends[-1].line:,}.")


def _last(run: list[JobEvent], *names: str) -> JobEvent | None:
    return next((e for e in reversed(run) if e.signs and e.shows(*names) and not e.is_failure), None)


def _is_own(event: JobEvent, job: JobState) -> bool:
    return len(event.entries) == 1 and job.is_in("own_exceptions", event)


def _is_crash(event: JobEvent) -> bool:
    return event.ends_process or bool(event.raised and event.raised.ended == "cell")


def _is_a_ranks_last_word(event: JobEvent, reacting: set[int | None]) -> bool:
    """Return whether a rank raised this, and the steps below it are only a few that every other rank printed."""
    lines = event.activity.steps
    if event.fate != "survived" or event.tone != "raised" or event.rank is None or event.rank in reacting:
        return False
    last = event.file.scan.numbers.last_steps[-lines:] if 0 < lines < ENOUGH else []
    return bool(last) and lines * len(set(last)) / len(last) < _STEPS_AFTER_AN_EXCEPTION


def _names_a_reason(event: JobEvent, job: JobState) -> bool:
    return any(entry.specificity == "specific" and not job.kb.is_symptom(entry) for entry in event.entries)


def _has_enough_steps(event: JobEvent, job: JobState) -> bool:
    work = event.activity
    if not _is_crash(event):
        return work.rounds >= (_steps_to_survive(event, job) if event.tone == "raised" else STEPS_AFTER_AN_ERROR)
    if event.is_notice:
        return work.steps + work.bars >= _STEPS_AFTER_A_NOTICE
    return work.steps >= _STEPS_AFTER_A_CRASH or work.bars >= _BARS_AFTER_A_CRASH


def _kept_working(event: JobEvent, notice: JobEvent) -> bool:
    """Return whether the steps after an exception are neither a buffer's content nor the other ranks' last ones."""
    numbers, lines = event.file.scan.numbers, event.activity.steps
    if event.is_notice or not lines:
        return False
    if numbers.step_stamp and notice.own_time and event.earliest_time:
        worked_at = numbers.step_stamp.near(notice.own_time)
        return abs(notice.own_time - worked_at) < _SECONDS_OF_A_HANG < worked_at - event.earliest_time
    # A buffer is written out when it is full, so the steps above came from none if they are too few to have filled it.
    is_unbuffered = event.steps_before > 0 and event.line < max(lines, _LINES_OF_A_BUFFER)
    steps = numbers.last_steps[-lines - 1 :]
    return is_unbuffered and steps == sorted(steps) and len(set(steps)) > STEPS_AFTER_AN_ERROR


def _steps_to_survive(event: JobEvent, job: JobState) -> int:
    """Return how many steps show that the job survived an exception. Few do, if a logger or a server caught it."""
    raised = event.raised
    if raised is None or not _is_own(event, job):
        return _STEPS_AFTER_AN_EXCEPTION
    if raised.ended == "request" and event.steps_before >= _STEPS_OF_A_WORKING_SERVER:
        return _STEPS_AFTER_A_BAD_REQUEST
    was_logged = raised.was_logged or raised.place is None or event.own_time is not None
    return _STEPS_AFTER_A_LOGGED_SLIP if was_logged else _STEPS_AFTER_AN_EXCEPTION


def _came_to_an_end(
    event: JobEvent, succeeded: JobEvent | None, finished: JobEvent | None, exited: JobEvent | None
) -> bool:
    """Return whether the job finished after the event. A script prints that after a crash too, so steps must follow."""
    rounds = event.activity.rounds
    if _is_crash(event):
        if event.is_notice:
            return bool(succeeded and rounds)
        ran_again = bool(succeeded or finished) and rounds >= STEPS_AFTER_AN_ERROR
        return ran_again or bool(succeeded and event.output_until(succeeded) > _OUTPUT_OF_ANOTHER_COMMAND)
    if succeeded or ((finished or exited) and rounds):
        return True
    goal = finished or exited
    return event.tone != "raised" and goal is not None and event.output_until(goal) > _OUTPUT_BEFORE_A_FINISH
