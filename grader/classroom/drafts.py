"""Each pupil has one draft of a workshop. This is how a save changes it, from any computer and with any partner."""

from dataclasses import replace

from grader.classroom.handing_in import hand_in, is_too_often
from grader.classroom.store import Classroom, Draft, Seat
from grader.classroom.work import Save, Version, Work

_A_MOMENT = 0.001  # seconds


class Drafts:
    """Those that the one or two pupils at a computer have of one workshop. Make it anew after a change."""

    def __init__(self, classroom: Classroom, seat: Seat, workshop: str) -> None:
        self._classroom, self._seat, self._workshop = classroom, seat, workshop
        self.own = [draft for pupil in seat if (draft := classroom.draft(pupil, workshop))]
        # A pair goes on from the text that either has typed last.
        self.shown = max(self.own, key=lambda draft: (draft.typed, draft.touched), default=None)

    def save(self, sent: Save, is_stub: bool, now: float, counts_best: bool) -> bool:
        """Returns whether two texts disagreed, in which case both are kept."""
        shown, work, typed = self.shown, sent.work, sent.typed(now)
        is_same_tab = shown and shown.writer == sent.writer
        if shown and is_same_tab and sent.count <= shown.count:
            return False  # It was sent again, since our answer did not arrive.
        held = self._classroom.work(shown) if shown else work
        if not shown or not shown.typed:
            self._write(work.with_notes_of(held), 0 if is_stub else typed, now, sent.writer, sent.count)
            return False
        if work.digest == shown.digest:
            self._note(shown, work.with_notes_of(held), now, sent)
            return False
        has_typed_nothing = work.digest == sent.base if sent.base else is_stub
        if has_typed_nothing and not is_same_tab:  # That tab is behind.
            self._note(shown, held.with_notes_of(work), now, sent)
            return False
        has_clashed = shown.digest != sent.base and not is_same_tab
        if has_clashed and typed < shown.typed:
            self.keep(work.as_version("other_computer"), now)
            if counts_best and shown.authors != self._seat:  # As the latest, it would take the newer text's place.
                self._hand_in_on_parting(self._draft(self._seat[0], work, typed, now, sent.writer, sent.count), work)
            return True
        if has_clashed:
            self.keep(held.as_version("other_computer"), now)
        self._write(work.with_notes_of(held), max(typed, shown.typed + _A_MOMENT), now, sent.writer, sent.count)
        return has_clashed

    def share(self, shown: Draft, now: float) -> Draft:
        """Makes one partner's text both partners', as handing it in together does."""
        if set(self._seat) <= set(shown.authors) and len(self._holders(shown)) == len(self._seat):
            return shown
        return self._write(self._classroom.work(shown), shown.typed + _A_MOMENT, now, shown.writer, shown.count)

    def keep(self, version: Version, now: float) -> None:
        """A version of the shown text is only for those who have that text."""
        shown = self.shown
        pupils = [draft.pupil for draft in self._holders(shown)] if shown and shown.digest == version.digest else None
        for pupil in pupils or self._seat:
            self._classroom.add_version(pupil, self._workshop, version, now)

    def versions(self) -> list[tuple[float, Version]]:
        """With their times. A partner's draft that is not the one shown is among them."""
        found = [each for pupil in self._seat for each in self._classroom.versions(pupil, self._workshop)]
        found += [(draft.saved, self._classroom.work(draft).as_version("other_seat")) for draft in self._not_shown]
        return list({(version.why, version.digest): (saved, version) for saved, version in found}.values())

    @property
    def _not_shown(self) -> list[Draft]:
        return [draft for draft in self.own if draft.typed and self.shown and draft.digest != self.shown.digest]

    def _holders(self, shown: Draft) -> list[Draft]:
        return [draft for draft in self.own if draft.digest == shown.digest]

    def _write(self, work: Work, typed: float, now: float, writer: str, count: int) -> Draft:
        """Gives everyone at the computer this text. What they wrote in other company is handed in first."""
        classroom, seat = self._classroom, self._seat
        for draft in self.own:
            if draft.is_waiting and draft.authors != seat:
                self._hand_in_on_parting(draft, classroom.work(draft))
        for draft in self._not_shown:
            classroom.add_version(draft.pupil, draft.workshop, classroom.work(draft).as_version("other_seat"), now)
        for pupil in seat:
            self._put(new := self._draft(pupil, work, typed, now, writer, count), work)
        return new

    def _draft(self, pupil: str, work: Work, typed: float, now: float, writer: str, count: int) -> Draft:
        return Draft(pupil, self._workshop, self._seat, work.digest, typed, now, now, writer, count, bool(typed))

    def _hand_in_on_parting(self, draft: Draft, work: Work) -> None:
        if not is_too_often(self._classroom, draft, "partner", draft.saved):
            hand_in(self._classroom, draft, work, "partner", draft.saved)

    def _put(self, draft: Draft, work: Work) -> None:
        """Each of a pair keeps the guesses that she had made before."""
        for earlier in self.own:
            if len(self._seat) > 1 and earlier.pupil == draft.pupil:
                work = work.model_copy(update={"guesses": work.guesses | self._classroom.work(earlier).guesses})
        self._classroom.put_draft(draft, work)

    def _note(self, shown: Draft, work: Work, now: float, sent: Save) -> None:
        """For guesses, hints and checks. Looking at a partner's text gives it to nobody, and hands nothing in."""
        for draft in self._holders(shown):
            count = sent.count if draft.writer == sent.writer else draft.count
            self._put(replace(draft, touched=now, count=count), work)
