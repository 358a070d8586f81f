"""`homegame verify`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from homegame.cli.output import AsJson, fail

MAX_BYTES = 1_000_000


def command(
    receipt: Annotated[Path, typer.Argument(help="A hand's receipt, downloaded from the room.")],
    as_json: AsJson = False,
) -> None:
    """Check a deal, with no network. Exits 1 if the deal does not check out."""
    import msgspec

    from homegame.deck.notation import card_text
    from homegame.table.fair.places import Rigged
    from homegame.table.receipt import AnyReceipt, Receipt, verify

    try:
        with receipt.open("rb") as file:
            proof: AnyReceipt = msgspec.convert(json.loads(file.read(MAX_BYTES)), AnyReceipt)
    except OSError as error:
        fail(f"cannot read {receipt}: {error.strerror}")
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        fail(f"{receipt} is not a receipt: {error}")

    try:
        verify(proof)
        reason = None
    except Rigged as rigged:
        reason = str(rigged)
    parts = [part for pack in proof.packs for part in pack.contributions or []]
    seeds = sorted({part.name for part in parts if part.seed is not None})
    left_out = sorted({part.name for part in parts if part.seed is None})

    if as_json:
        report = {"hand": proof.hand, "verified": not reason, "reason": reason}
        labels = {"seeds": seeds, "left_out": left_out, "not_proven": ["hand", "names"]}
        print(json.dumps(report | labels))
    elif reason:
        print(f"This deal does NOT check out: {reason}.")
    else:
        print("Every card in this receipt came where the seeds put it: deal verified.")
        for seat in range(len(proof.seats)):
            if held := proof.seats[seat].held:
                print(f"  Seat {seat + 1} from the button held {card_text(held)}")
        for board in filter(None, proof.boards):
            print(f"  The board was {card_text(board)}")
        if not seeds:
            print("No player's seed went in: the server alone shuffled.")
        print("The proof does not cover these labels, which anyone could have changed:")
        print(f"  Hand {proof.hand}")
        if isinstance(proof, Receipt):
            print(f"  Game: {proof.variant.title}")
        print(f"  Seats: {', '.join(repr(seen.name) for seen in proof.seats)}")
        for label, names in ("Seeds", seeds), ("Seeds that did not arrive in time", left_out):
            if names:
                print(f"  {label}: {', '.join(map(repr, names))}")
    raise typer.Exit(1 if reason else 0)
