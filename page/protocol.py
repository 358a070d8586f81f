"""Prints the room's messages as TypeScript, so that `tsc` holds the page to them."""

import json

from msgspec import inspect

from homegame.club import commands, import_plan, me, page, played
from homegame.events.handlers import COMMANDS
from homegame.events.tournament.scoreboard import Standings
from homegame.events.views import Update
from homegame.review import GivenRange, HandReview, NightReview
from homegame.server import (
    imports,
    jobs,
    odds,
    owner_api,
    plan_api,
    statistics,
    study,
    table_api,
    tools_api,
)
from homegame.solver import grid

RECEIVED = (
    *(statistics.Counted, played.SeasonTables),
    *(Update, Standings, imports.OpenedFile, table_api.Ledger, tools_api.About),
    *(table_api.Placed, me.Me, page.ClubPage, owner_api.Owned, owner_api.Company),
    *(import_plan.Import, import_plan.Preview),
    *(odds.OddsForm, odds.Shares, odds.SharesByHand, odds.Cell, odds.Chances),
    *(jobs.JobState, HandReview, NightReview, GivenRange),
    *(study.StudySpot, study.Solved, grid.NodeSummary),
    *(plan_api.Wish, plan_api.Proposal),
)
SENT: dict[str, tuple[type, ...]] = {
    "Command": COMMANDS,
    "ClubCommand": commands.CLUB_COMMANDS,
    "OwnerCommand": owner_api.OWNER_COMMANDS,
    "Question": (odds.Games, odds.Equities, odds.EquitiesByHand, odds.Grid, odds.DrawOdds),
}
PLAIN: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",  # in base64
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
    inspect.StrType: "string",
}

declarations: dict[str, str] = {}
classes: dict[str, type] = {}


def spelled(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            name = kind.cls.__name__
            if name not in declarations:
                declarations[name] = shape_of(kind)
            if classes.setdefault(name, kind.cls) is not kind.cls:
                raise TypeError(f"two of the room's messages are called {name}")
            return name
        case inspect.TypedDictType():
            members = [f"{f.name}{'?' * (not f.required)}: {spelled(f.type)}" for f in kind.fields]
            declarations[kind.cls.__name__] = "{\n" + "".join(f"  {m};\n" for m in members) + "}"
            return kind.cls.__name__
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


def spell_all(kinds: tuple[type, ...]) -> str:
    return " | ".join(map(spelled, inspect.multi_type_info(kinds)))


spell_all(RECEIVED)
for union, kinds in SENT.items():
    declarations[union] = spell_all(kinds)
print("// Made by page/protocol.py.")
for declared, shape in declarations.items():
    print(f"export type {declared} = {shape};")
