"""A table's rules, for someone who has never played."""

from homegame.table.settings import GameName, Settings, has_blinds, make_game, rules_for
from homegame.table.text import counted, written

HOLDEM = (
    "You get two cards. Five shared ones come as three, one and one, with betting in between. "
    "Your best five count."
)
DRAW = (
    "You get five cards. Bet, swap any of them once or stand pat (keep them all), and bet again. "
    "If all the others fold with no bet made, checking takes the pot and folding carries it over."
)
TURNS = (
    "On your turn check (pass), bet, call (match a bet), raise it, or fold (give up). The best "
    "hand wins, or the last player left. A beaten hand is mucked: thrown away unseen."
)
CAP_LIFTED = {
    "two dealt in": ", but any number when only two are dealt in",
    "two in round": ", but any number in a round that begins with two players",
    "never": "",
}


def guide(stakes: Settings, name: GameName) -> list[str]:
    draw = name == "draw"
    paragraphs = [DRAW if draw else HOLDEM, TURNS, betting(stakes, name), extras(stakes, name)]
    return [paragraph for paragraph in paragraphs if paragraph]


def betting(stakes: Settings, name: GameName) -> str:
    game = make_game(name, rules_for(stakes, name, bomb_pot=False))
    small, big, ante, bet, big_bet = (
        written(amount, stakes.chip_currency)
        for amount in (*game.blinds, game.ante, game.min_bet, game.big_bet)
    )
    later = "after the draw" if game.has_draw else "in the last two rounds"
    cap = f"at most {counted(stakes.cap, 'raise')} a round{CAP_LIFTED[stakes.cap_lifted]}"
    rules = [
        (game.ante, f"Everyone antes {ante}."),
        (game.blinds[1], f"The two left of the dealer (D) post blinds of {small} and {big}."),
        (game.big_blind_ante, f"The big blind also antes {big}."),
        (game.limit, f"Bets are {bet}, then {big_bet} {later}, with {cap}."),
        (not game.limit, f"Bet from {bet} up to all that you have."),
    ]
    return " ".join(text for applies, text in rules if applies)


def extras(stakes: Settings, name: GameName) -> str:
    holdem = name != "draw"
    red_black, seven_deuce, bomb = (
        written(amount, stakes.chip_currency)
        for amount in (stakes.red_black, stakes.seven_deuce, stakes.bomb_ante)
    )
    dead = ", but not then raise first" * (stakes.straddle == "dead")
    rules = [
        (stakes.pass_out and not holdem, "A first round that all check carries over too."),
        (
            stakes.straddles and has_blinds(stakes, name),
            f"Straddle: after the blinds you may post double, unseen{dead}.",
        ),
        (
            stakes.red_black and holdem,
            "Red-black: if the first three shared cards are all your colour, each who picked the "
            f"other pays you {red_black}.",
        ),
        (stakes.seven_deuce and holdem, f"Win with 7-2 and everyone pays you {seven_deuce}."),
        (stakes.bomb_every, f"Every {stakes.bomb_every} hands, all pay {bomb} into a bomb pot."),
        (stakes.run_it_twice and holdem, "All-in players may agree to two boards."),
        (stakes.rotation != "none", "The game changes each orbit."),
    ]
    return " ".join(text for applies, text in rules if applies)
