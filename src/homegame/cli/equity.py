"""`homegame equity`: each hand's share of the pot in any game, and the odds of a five-card draw."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.output import AsJson, fail, print_table
from homegame.cli.progress import progress_bar
from homegame.deck.draw_odds import draw_odds
from homegame.deck.equity.odds import Odds
from homegame.deck.notation import card_text, cards, parse_cards
from homegame.deck.ranges import Combo, starting_hand
from homegame.rules import catalogue
from homegame.rules.odds import equity, equity_by_hand

if TYPE_CHECKING:
    from homegame.deck.equity.by_hand import OddsByHand


def command(
    ranges: Annotated[
        list[str],
        typer.Argument(
            metavar="RANGE...",
            help="One for each player: AhKh, 'QQ+,AKs', '15%' or random. ?? is an unknown card.",
        ),
    ],
    game: Annotated[
        str | None,
        typer.Option(help="Such as plo or razz. In a draw game, give the cards that each keeps."),
    ] = None,
    board: Annotated[str, typer.Option(help="The flop, turn and river so far.")] = "",
    dead: Annotated[str, typer.Option(help="Cards that are out of play.")] = "",
    discard: Annotated[
        str | None,
        typer.Option(help="Five-card draw: give one hand, and here the cards to exchange."),
    ] = None,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="The equity of each hand in the first range.")
    ] = False,
    player: Annotated[
        int | None, typer.Option(help="As --by-hand, for the range in this place, from 1.")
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
    """Work out each hand's share of the pot, or the odds of a five-card draw."""
    try:
        if discard is not None:
            if board:
                fail("five-card draw has no board")
            if game not in (None, "draw", "limit-draw"):
                fail("--discard is for five-card draw: in other games, give the cards each keeps")
            _print_draw(" ".join(ranges), discard, dead, as_json)
            return
        with suppress(ValueError):
            if game is None and len(cards(" ".join(ranges))) == 5:
                fail("for a five-card draw hand, name the cards to exchange with --discard")
        variant = catalogue.game("nlhe" if game is None else game)
        if player is not None and not 1 <= player <= len(ranges):
            fail(f"--player is from 1 to {len(ranges)}, not {player}")
        solve: Callable[..., Odds | OddsByHand] = equity
        if by_hand or player:
            solve = partial(equity_by_hand, player=(player or 1) - 1)
        with progress_bar("Dealing") as progress:
            odds = solve(
                ranges,
                board,
                dead,
                game=variant,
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
        table = {"board": card_text(parse_cards(board)), "dead": card_text(cards(dead))}
        answer = {"ranges": ranges, **table, **odds.as_dict()}
        print(json.dumps(answer if game is None else {"game": game, **answer}))
    elif isinstance(odds, Odds):
        _print_odds(ranges, odds, is_split=len(variant.rankings) > 1)
    else:
        _print_by_hand(odds)


def _print_by_hand(odds: "OddsByHand") -> None:
    """A starting hand has one row, unless it matters which suits it has."""
    groups: dict[str, list[Combo]] = {}
    for hand in odds.shares:
        groups.setdefault(starting_hand(hand), []).append(hand)
    rows = []
    for name, hands in groups.items():
        if len(hands) > 1 and len({round(odds.shares[hand], 9) for hand in hands}) == 1:
            rows.append((name, hands))
        else:
            rows += [(card_text(hand), [hand]) for hand in hands]
    print(f"{'':5}  {'Equity':>8}  {'Held':>8}  Combinations")
    for name, hands in sorted(rows, key=lambda row: -round(odds.shares[row[1][0]], 9)):
        held = sum([odds.chances[hand] for hand in hands])
        print(f"{name:5}  {odds.shares[hands[0]]:8.2%}  {held:8.2%}  {len(hands):12}")
    print(f"{'All':5}  {odds.share:8.2%}  {1:8.2%}  {len(odds.shares):12,}")
    error = f"Sampled, with a standard error of at most {100 * odds.stderr:.2g}% for each hand."
    print("Exact." if odds.exact else error)


def _print_odds(ranges: list[str], odds: Odds, is_split: bool) -> None:
    names = [" ".join(text.split()) or "random" for text in ranges]
    names = [name if len(name) <= 48 else name[:45] + "..." for name in names]
    columns = {"Equity": odds.shares, "Win": odds.wins, "Tie": odds.ties}
    if is_split:
        columns = {"Equity": odds.shares, "High": odds.high, "Low": odds.low, "Scoop": odds.scoop}
    rows = [["", *[f"{title:>8}" for title in columns]]]
    for at, name in enumerate(names):
        rows.append([name, *[f"{column[at]:.2%}" for column in columns.values()]])
    print_table(rows)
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
