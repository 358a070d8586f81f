"""Prints the room's messages as TypeScript, so that `tsc` holds the page to them."""

import json

from msgspec import inspect

from homegame.server import imports, odds, table_api, tools_api
from homegame.table.table import COMMANDS
from homegame.table.views import Update

RECEIVED = (
    *(Update, imports.OpenedFile, table_api.Ledger, tools_api.About),
    *(odds.Shares, odds.Cell, odds.Chances),
)
SENT: dict[str, tuple[type, ...]] = {
    "Command": COMMANDS,
    "Question": (odds.Equities, odds.Grid, odds.DrawOdds),
}
PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",  # in base64
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}

declarations: dict[str, str] = {}


def spelled(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            if name not in declarations:
                declarations[name] = shape_of(kind)
            return name
        case inspect.UnionType():
            return " | ".join(map(spelled, kind.types))
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.ListType() | inspect.VarTupleType():
            return f"Array<{spelled(kind.item_type)}>"
        case inspect.TupleType():
            return f"[{', '.join(map(spelled, kind.item_types))}]"
        case inspect.DictType():
            return f"Record<{spelled(kind.key_type)}, {spelled(kind.value_type)}>"
    return PLAIN[type(kind)]


def shape_of(struct: inspect.StructType) -> str:
    if struct.array_like:
        return f"[{', '.join(f'{f.name}: {spelled(f.type)}' for f in struct.fields)}]"
    # Only what a page sends has a tag. It may leave out a default, as some of the room's parts do.
    is_sparse = struct.tag or struct.cls.__struct_config__.omit_defaults
    members = [f'type: "{struct.tag}"'] if struct.tag else []
    for field in struct.fields:
        mark = "?" if is_sparse and not field.required else ""
        members.append(f"{field.name}{mark}: {spelled(field.type)}")
    return "{\n" + "".join(f"  {member};\n" for member in members) + "}"


def spell_all(classes: tuple[type, ...]) -> str:
    return " | ".join(map(spelled, inspect.multi_type_info(classes)))


spell_all(RECEIVED)
for union, classes in SENT.items():
    declarations[union] = spell_all(classes)
print("// Made by page/protocol.py.")
for declared, shape in declarations.items():
    print(f"export type {declared} = {shape};")
