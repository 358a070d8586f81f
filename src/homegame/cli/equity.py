"""`homegame equity`: hold'em equities, and the odds of a five-card draw."""

import json
from contextlib import suppress
from typing import Annotated

import typer

from homegame.cli.output import AsJson, fail
from homegame.cli.progress import progress_bar
from homegame.deck.draw_odds import draw_odds
from homegame.deck.equity.odds import Odds
from homegame.deck.notation import card_text, cards
from homegame.rules.odds import equity


def command(
    ranges: Annotated[
        list[str],
        typer.Argument(metavar="RANGE...", help="One for each player: AhKh, 'QQ+,AKs' or random."),
    ],
    board: Annotated[str, typer.Option(help="The flop, turn and river so far.")] = "",
    dead: Annotated[str, typer.Option(help="Cards that are out of play.")] = "",
    discard: Annotated[
        str | None,
        typer.Option(help="Five-card draw: give one hand, and here the cards to exchange."),
    ] = None,
    exact: Annotated[
        bool | None,
        typer.Option("--exact/--sample", help="Insist on one. By default, exact if that is quick."),
    ] = None,
    stderr: Annotated[
        float | None, typer.Option(help="Sample down to this standard error, such as 0.0001.")
    ] = None,
    time_limit: Annotated[float | None, typer.Option(help="Answer in this many seconds.")] = None,
    seed: Annotated[int | None, typer.Option(help="Makes a sample repeatable.")] = None,
    threads: Annotated[int | None, typer.Option(help="Cores to use. By default, all.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out each hand's share of a hold'em pot, or the odds of a five-card draw."""
    try:
        if discard is not None:
            if board:
                fail("five-card draw has no board")
            _print_draw(" ".join(ranges), discard, dead, as_json)
            return
        with suppress(ValueError):
            if len(cards(" ".join(ranges))) == 5:
                fail("for a five-card draw hand, name the cards to exchange with --discard")
        with progress_bar("Dealing") as progress:
            odds = equity(
                ranges,
                board,
                dead,
                exact=exact,
                stderr=stderr,
                time_limit=time_limit,
                seed=seed,
                threads=threads,
                progress=progress,
            )
    except (ValueError, TimeoutError) as problem:
        fail(problem)
    if as_json:
        table = {"board": card_text(cards(board)), "dead": card_text(cards(dead))}
        print(json.dumps({"ranges": ranges, **table, **odds.as_dict()}))
    else:
        _print_odds(ranges, odds)


def _print_odds(ranges: list[str], odds: Odds) -> None:
    names = [" ".join(text.split()) for text in ranges]
    names = [name if len(name) <= 48 else name[:45] + "..." for name in names]
    width = max(map(len, names))
    print(f"{'':{width}}  {'Equity':>8}  {'Win':>8}  {'Tie':>8}")
    for name, share, win, tie in zip(names, odds.shares, odds.wins, odds.ties, strict=True):
        print(f"{name:{width}}  {share:8.2%}  {win:8.2%}  {tie:8.2%}")
    showdowns = f"{odds.deals:,} showdown{'' if odds.deals == 1 else 's'}"
    if odds.exact:
        print(f"Exact, over {showdowns}.")
    else:
        print(f"Sampled from {showdowns}, with a standard error of {100 * odds.stderr:.2g}%.")


def _print_draw(hand: str, discard: str, dead: str, as_json: bool) -> None:
    chances = draw_odds(hand, discard, dead)
    if as_json:
        given = {"hand": hand, "discard": discard, "dead": dead}
        tidy = {name: card_text(cards(text)) for name, text in given.items()}
        print(json.dumps({**tidy, "chances": chances}))
        return
    for kind, chance in chances.items():
        if chance:
            print(f"{kind:15}  {chance:9.4%}  1 in {1 / chance:,.1f}".removesuffix(".0"))
