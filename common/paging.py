"""How lists are paged: every list in the API, and the pages that are too long to count."""

import re
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.core import paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from ninja import Schema
from ninja.pagination import LimitOffsetPagination
from pydantic import Field

from common.fields import Fields

Item = TypeVar("Item")
Row = TypeVar("Row", bound=Model)
Finder = Callable[[int, int], tuple[int, list[Any]]]  # from an offset and a limit to the count and the page


class Paging(LimitOffsetPagination):
    """Pages a list of the API. A view returns rows, or a `Finder` if it can count and slice them faster itself."""

    class Input(Fields):
        limit: int = Field(default=50, ge=1, le=200)
        offset: int = Field(default=0, ge=0, le=10**9)

    def paginate_queryset(self, queryset: Any, pagination: Any, request: HttpRequest, **params: Any) -> Any:
        if not callable(queryset):
            return super().paginate_queryset(queryset, pagination, request, **params)
        return dict(zip(("count", "items"), queryset(pagination.offset, pagination.limit), strict=True))


class Page(Schema, Generic[Item]):
    """A list that is given whole, in the shape of a paged one."""

    count: int
    items: list[Item]


def page_number(text: str) -> int:
    return int(text) if re.fullmatch("[1-9][0-9]{0,8}", text) else 1


class CappedPaginator(paginator.Paginator[Any]):
    """Counts only up to the next multiple of `step` after the page. `is_capped` says that there are more than `cap`.

    `first(n)` gives the first n rows that match, or their keys.
    """

    def __init__(
        self, first: Callable[[int], QuerySet[Any, Any] | list[int]], per_page: int, wanted: str, step: int
    ) -> None:
        self.wanted = page_number(wanted)
        self.cap = (self.wanted * per_page // step + 1) * step
        super().__init__(first(self.cap + 1), per_page)
        self.is_capped = self.count > self.cap

    def page_from(self, whole: QuerySet[Row]) -> paginator.Page[Row]:
        """Return the page, with the rows for its keys read from `whole`, which may join more.

        The keys are read first. Given them as a subquery, PostgreSQL may join every row of the table for a late page.
        """
        page = self.get_page(self.wanted)
        keys = list(page.object_list)
        page.object_list = sorted(whole.filter(pk__in=keys), key=lambda row: keys.index(row.pk))
        return page
