"""Who may join a table or a night. These fields are the stored format: add with a default, never rename."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engines.contract import Refusal
from tables import refusals

MOST_INVITED = 100
"""Their mentions must fit the host's panel."""


@dataclass(frozen=True)
class Access:
    """It is asked only when somebody joins, so a lock, a role or a list takes nobody's seat."""

    removed: tuple[int, ...] = ()
    locked: bool = False
    role_id: int | None = None
    invited: tuple[int, ...] | None = None
    """`None` if no list was made. With a role too, either lets a person in."""
    erased: tuple[int, ...] = ()
    """In a game of teams: those who have erased their data, and still know their side's secrets."""

    @property
    def is_limited(self) -> bool:
        return self.role_id is not None or self.invited is not None

    def refusal(self, user_id: int, role_ids: Collection[int]) -> Refusal | None:
        if user_id in self.removed:
            return refusals.Removed()
        if user_id in self.erased:
            return refusals.NoChangingSides()
        if self.locked:
            return refusals.Locked()
        if self.is_limited and not (self.role_id in role_ids or user_id in (self.invited or ())):
            return refusals.NotInvited(self.role_id)
        return None

    def require(self, user_id: int, role_ids: Collection[int]) -> None:
        if refusal := self.refusal(user_id, role_ids):
            raise refusal

    def removing(self, user_id: int) -> "Access":
        access = self._without_person(user_id)
        return replace(access, removed=(*access.removed, user_id))

    def toggling_invitation(self, user_id: int) -> "Access":
        """Inviting somebody who was removed undoes that, and closes the door to nobody else."""
        without = self._without_person(user_id)
        if user_id in (self.invited or ()) or (user_id in self.removed and not self.is_limited):
            return without
        if len(self.invited or ()) >= MOST_INVITED:
            raise refusals.TooManyInvited
        return replace(without, invited=(*(self.invited or ()), user_id), locked=False)

    def about(self, user_id: int) -> str | None:
        """What is stored of a person, for the export of their data."""
        lists = {"removed": self.removed, "invited": self.invited or (), "took a side": self.erased}
        return next((name for name, people in lists.items() if user_id in people), None)

    def uninviting(self, user_id: int) -> "Access":
        """All that an erasure changes, or it would be a way back in. An empty list keeps everybody out."""
        return replace(self, invited=self.invited and tuple(one for one in self.invited if one != user_id))

    def without_people(self) -> "Access":
        return replace(self, removed=(), invited=self.invited and (), erased=())

    def _without_person(self, user_id: int) -> "Access":
        return replace(self.uninviting(user_id), removed=tuple(one for one in self.removed if one != user_id))
