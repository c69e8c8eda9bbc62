"""The types of the fields in queries, forms and JSON bodies."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from common.field_errors import BadFields
from common.text import without_nul


def _one_line(text: str) -> str:
    if not text.isprintable():
        raise ValueError("it holds a control character")
    return text.strip()


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("it is blank")
    return text


def _in_utc(moment: datetime) -> datetime:
    """Return the time in UTC, and within the years that both databases can reckon with."""
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return min(max(moment, datetime(1970, 1, 1, tzinfo=UTC)), datetime(9000, 1, 1, tzinfo=UTC)).astimezone(UTC)


Line = Annotated[str, AfterValidator(_one_line)]
# Words that were copied from a table or a chat may hold tabs, no-break spaces or characters that cannot be seen.
Words = Annotated[Line, BeforeValidator(lambda text: "".join(filter(str.isprintable, " ".join(str(text).split()))))]
NOT_BLANK = AfterValidator(_not_blank)  # `min_length` alone would count spaces
Text = Annotated[str, Field(max_length=10_000), AfterValidator(lambda text: without_nul(text).strip())]
Moment = Annotated[datetime, AfterValidator(_in_utc)]
OrNull = Annotated[str | None, BeforeValidator(lambda value: str(value) if value else None)]  # in an answer
RowId = Annotated[int, Field(ge=0, lt=2**63)]


def row_ids(texts: Iterable[str]) -> list[int]:
    """Return those of the texts that can be a row's id, such as the values of a form's ticked boxes."""
    return [int(text) for text in texts if re.fullmatch("[0-9]{1,17}", text)]


class Fields(BaseModel):
    """The fields of a query or a form. An empty one counts as left out, since a script's variable may be unset."""

    @model_validator(mode="before")
    @classmethod
    def _without_empty(cls, fields: Any) -> Any:
        return {name: value for name, value in fields.items() if value != ""} if isinstance(fields, Mapping) else fields

    @classmethod
    def parse(cls, fields: Mapping[str, object]) -> Self:
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise BadFields(cls, error) from None
