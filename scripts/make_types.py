"""Write the page's types from the server's structs: `python scripts/make_types.py`."""

import json
from pathlib import Path
from typing import Any

from msgspec import inspect

from happytable.coach.types import Review
from happytable.core.types import Event, Move
from happytable.games.market import views as market
from happytable.games.turkey import views as turkey
from happytable.games.turkey.coach.hints import Hint
from happytable.table import notices
from happytable.table.lessons.script import Lesson
from happytable.table.replays import Replay

TARGET = Path(__file__).parents[1] / "src" / "happytable" / "web" / "net" / "protocol.d.ts"
_PLAIN = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}

    def name(self, kind: Any) -> str:
        match kind:
            case inspect.StructType():
                return "Move" if kind.cls is Move else self.declare(kind)
            case inspect.UnionType():
                return " | ".join(map(self.name, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.ListType() | inspect.VarTupleType():
                return f"Array<{self.name(kind.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.name(kind.value_type)}>"
        return _PLAIN[type(kind)]

    def declare(self, kind: inspect.StructType) -> str:
        _, layer, part, *_ = kind.cls.__module__.split(".")
        name = (part.title() if layer == "games" else "") + kind.cls.__name__
        sparse = kind.cls.__struct_config__.omit_defaults
        lines = [f'type: "{kind.tag}"'] if kind.tag else []
        lines += [f"{f.name}{'?' * (sparse and not f.required)}: {self.name(f.type)}" for f in kind.fields]
        self.declared[name] = (
            f"export interface {name} {{\n" + "".join(f"  {line};\n" for line in lines) + "}"
        )
        return name

    def union(self, name: str, classes: list[Any]) -> None:
        members = " | ".join(self.name(inspect.type_info(each)) for each in classes)
        self.declared[name] = f"export type {name} = {members};"


def types() -> str:
    writer = Writer()
    for struct in (Hint, Review, Lesson, Replay, turkey.View, market.View):
        writer.name(inspect.type_info(struct))
    writer.union("Notice", notices.Notice.__subclasses__())
    for game in ("turkey", "market"):
        writer.union(
            f"{game.title()}Event", [e for e in Event.__subclasses__() if f".{game}." in e.__module__]
        )
    writer.declared["Move"] = "export type Move = { type: string; seat: number; [field: string]: any };"
    header = "// Written by scripts/make_types.py."
    return "\n\n".join([header, *(writer.declared[name] for name in sorted(writer.declared))]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(types(), encoding="utf-8", newline="\n")
