"""A route is declared once, above its handler. The app and its OpenAPI both come from that."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from upcard.web.json_api import whole_number

Handler = Callable[[Request], Awaitable[Response]]
Identity = Literal["ignored", "optional", "needed", "operator"]

HTML = "text/html"


class Number(NamedTuple):
    """In the query. One without a default is an upper bound."""

    name: str
    least: int
    most: int
    default: int | None = None

    @property
    def kind(self) -> object:
        return Annotated[int, Meta(ge=self.least, le=self.most)]

    def of(self, request: Request) -> int:
        default = self.most if self.default is None else self.default
        typed = request.query_params.get(self.name, str(default))
        return whole_number(self.name, typed, range(self.least, self.most + 1))


OFFSET = Number("offset", 0, 1_000_000, default=0)


class Operation(NamedTuple):
    method: str
    path: str
    handler: Handler
    name: str
    summary: str
    # Its possible bodies, or the media type of one that is not JSON.
    gives: tuple[object, ...]
    takes: type[Struct] | None
    # A name alone stands for text.
    query: tuple[Number | str, ...]
    identity: Identity

    @property
    def documented_path(self) -> str:
        return self.path.replace(":path}", "}")


class Routes(list[Operation]):
    def __call__(
        self,
        route: str,
        summary: str,
        *gives: object,
        takes: type[Struct] | None = None,
        query: tuple[Number | str, ...] = (),
        identity: Identity = "ignored",
        name: str | None = None,
    ) -> Callable[[Handler], Handler]:
        """Generated clients call it by `name`, or else by its handler's, so that must stay."""

        def declare(handler: Handler) -> Handler:
            method, path = route.split()
            first, *others = (name or handler.__name__).split("_")
            id = first + "".join(map(str.title, others))
            self.append(
                Operation(method, path, handler, id, summary, gives, takes, query, identity)
            )
            return handler

        return declare
