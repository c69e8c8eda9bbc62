"""Finds the collectives of a group in which some ranks waited for others that came too late, or never."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from kb.engine.collectives.groups import Group
from kb.engine.scan.file_scan import Collective, FileScan

_CALIBRATING_CALLS = 5
_MOST_IN_FLIGHT = 4  # gloo calls that a rank is taken to make without waiting for the first
_LONGEST_SHUTDOWN = 300  # seconds. A job that worked on for longer after a delay survived it


@dataclass
class Wait:
    waiting: dict[int, Collective]
    late: dict[int, Collective] = field(default_factory=dict)
    late_seconds: dict[int, float] = field(default_factory=dict)
    behind: set[int] = field(default_factory=set)  # their dumps end before the collective
    undumped: set[int] = field(default_factory=set)


def waits_in(group: Group, dumps: Mapping[int, FileScan], logged_timeout: float | None) -> Iterator[Wait]:
    """Yield the waits in order. `logged_timeout` is the one that the job's logs say ran out, if they say so."""
    reached = {rank: group.last(rank) for rank in group.members & dumps.keys() if _shows_all(dumps[rank], group, rank)}
    undumped = group.members - dumps.keys()
    furthest = max(map(group.last, group.calls))
    suspects = {last + 1 for last in reached.values()} | ({furthest} if logged_timeout else set())
    for calls in group.calls.values():
        suspects |= {call.sequence for call in calls.values() if _may_be_late(call, logged_timeout)}
        suspects.add(next((call.sequence for call in calls.values() if call.finished is False), 0))
    for sequence in sorted(suspects):
        records = group.at(sequence)
        late = _lateness(group, records, logged_timeout)
        behind = {rank for rank, last in reached.items() if last < sequence}
        # Gloo retires a call that timed out, so only a missing rank or the logs show that it did.
        is_suspect = bool(behind or late or (logged_timeout and undumped and sequence == furthest))
        waiting = {
            rank: call
            for rank, call in records.items()
            if rank not in late
            and (
                call.finished is False
                or (is_suspect and call.finished is None and _stopped_at(dumps[rank], call, logged_timeout))
                or (late and _was_held(group.calls[rank], call, max(late.values())))
            )
        }
        if late and any(_worked_on(dumps[rank], call, max(late.values())) for rank, call in waiting.items()):
            continue
        if waiting:
            yield Wait(waiting, {rank: records[rank] for rank in late}, late, behind, undumped)


def _shows_all(dump: FileScan, group: Group, rank: int) -> bool:
    """Return whether the dump shows how far the rank got in the group. A ring buffer may have overwritten that."""
    if group.calls.get(rank):
        return True
    return not dump.collectives or (rank not in group.calls and dump.collectives[0].number == 0)


def _may_be_late(call: Collective, logged_timeout: float | None) -> bool:
    timeout = call.timeout or logged_timeout
    return bool(timeout and (call.sequence == 1 if call.pause is None else call.pause > timeout / 2))


def _lateness(group: Group, records: dict[int, Collective], logged_timeout: float | None) -> dict[int, float]:
    """Return the ranks that made the call after the first rank's timeout had run out, with their delay in seconds."""
    if len(records) < 2 or not any(_may_be_late(call, logged_timeout) for call in records.values()):
        return {}
    reference = group.calls[min(records)]
    arrivals = {}
    for rank, call in records.items():
        timeout = call.timeout or logged_timeout
        if timeout and call.created_at and (skew := _skew(group.calls[rank], reference, call, timeout)) is not None:
            arrivals[rank] = (call.created_at - skew, timeout)
    first, timeout = min(arrivals.values(), default=(0, 0))
    return {rank: arrival - first for rank, (arrival, _) in arrivals.items() if arrival - first > timeout}


def _skew(own: dict[int, Collective], other: dict[int, Collective], call: Collective, timeout: float) -> float | None:
    """Return how far one rank's clock is ahead of another's, going by the collectives that both made before `call`."""
    ahead = {
        sequence: mine.created_at - theirs
        for sequence, mine in own.items()
        if mine.created_at and sequence in other and (theirs := other[sequence].created_at)
    }
    earlier = [seconds for sequence, seconds in ahead.items() if sequence < call.sequence][-_CALIBRATING_CALLS:]
    if len(earlier) >= 3:
        from statistics import median  # slow to import

        return median(earlier)
    # With so few, a delay cannot be told from a wrong clock, unless the clocks are seen to agree.
    least = min(ahead.values(), key=abs, default=timeout)
    return least if abs(least) < timeout / 4 else None


def _stopped_at(dump: FileScan, call: Collective, logged_timeout: float | None) -> bool:
    """Return whether the rank got no further. One that is far ahead of the others may only have been dumped later."""
    return logged_timeout is not None or dump.collectives[-1].number - call.number < _MOST_IN_FLIGHT


def _was_held(calls: dict[int, Collective], call: Collective, seconds: float) -> bool:
    """Return whether a finished call shows the wait. If it does not, the late rank's clock was only set forward."""
    later = [other.pause or 0 for other in calls.values() if other.sequence > call.sequence]
    return call.finished is True and (not call.retired or not later or max(later) > seconds / 2)


def _worked_on(dump: FileScan, call: Collective, seconds: float) -> bool:
    last = dump.collectives[-1].created_at
    return bool(call.finished and last and call.created_at and last - call.created_at > seconds + _LONGEST_SHUTDOWN)
