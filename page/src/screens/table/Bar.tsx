// The bar above the table: the hand, the stakes, the deal's seal and the table's buttons.

import { openLayer } from "../../browser/navigation";
import { Button, classes } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import { written } from "../../words/amounts";
import { TimeLeft } from "../tournament/times";
import { nameOfTable } from "../tournament/words";
import { useAddBot } from "./bots";
import { Seconds, useTable } from "./context";
import { TalkButton } from "./Talk";

const SEALS = {
  verified: "Deal verified",
  inherited: "Deal verified",
  elsewhere: "Deal verified, seeded on your other device",
  partly: "Deal verified without your seed",
  rigged: "Deal does not check out",
};

export function Bar() {
  const { table, myTurn } = useTable();
  const { deal, house, finding, may, lobby } = table;
  const seal = finding.alarm ? "rigged" : finding.verdict;
  const addBot = useAddBot();
  return (
    <header class={classes("bar", myTurn && "my-turn")}>
      <div class="about">
        <div class="row">
          <h1 class={classes(!deal && "clip")}>{deal ? `Hand ${deal.number}` : house.title}</h1>
          {seal && (
            <Button class={`seal ${seal}`} does={() => openLayer({ name: "seal" })}>
              {seal !== "rigged" && <Icon name="tick" />}
              {SEALS[seal]}
            </Button>
          )}
        </div>
        <p class="detail">
          {myTurn && (
            <b>
              Your turn · {myTurn.on_bank && "bank "}
              <Seconds until={myTurn.ends} />{" "}
            </b>
          )}
          <Stakes />
        </p>
      </div>
      <nav class="tools" aria-label="Table">
        {/* In a tournament a stray tap would be an entry, which cannot be taken back. */}
        {may.add_bot && lobby.status === "playing" && !table.tournament && (
          <Button {...addBot}>
            <Icon name="bot" />
            Add bot
          </Button>
        )}
        <TalkButton />
        <Button does={() => openLayer({ name: "ledger" })}>
          <Icon name="ledger" />
          Ledger
        </Button>
        <Button does={() => openLayer({ name: "menu" })}>
          <Icon name="menu" />
          Menu
        </Button>
      </nav>
    </header>
  );
}

function Stakes() {
  const { table } = useTable();
  const { lobby, house, deal, play, tournament: board } = table;
  // New stakes, or a new game, begin with the next hand.
  const { title, stakes } = deal && !play?.result ? deal.form : house.form;
  // Any other game has a line of its own under the bar, once hands are dealt.
  const hasLine = deal && !house.playing.is_plain && lobby.status !== "ended";
  const name = house.playing.mix || (hasLine ? "" : title);
  // Stakes that are blinds do not name the ante, which in a tournament changes with each level.
  const game = board && deal?.form.stakes === stakes ? deal.variant : undefined;
  const ante = game?.opens === "blinds" && game.blinds[1] && (game.ante || game.big_blind_ante);
  const where = board ? nameOfTable(table) : lobby.orbit > 0 && `orbit ${lobby.orbit}`;
  return (
    <span class="stakes">
      <span class={classes("clip", hasLine && "unless-short")}>{name && `${name} `}</span>
      {hasLine && (
        <Button
          class="when-short"
          aria-label={`Rules of ${house.playing.title}`}
          does={() => openLayer({ name: "guide" })}
        >
          <span class="clip" data-game={house.playing.title} />
        </Button>
      )}
      <span class="clip">
        {ante ? `${stakes}, ante ${written(ante, house.form.unit)}` : stakes}
        {where && <span class="where">{` · ${where}`}</span>}
      </span>
      {board && lobby.status === "playing" && (
        <span class="instead-of-strip">
          {` · ${board.on_break ? "break" : `L${board.level}`} `}
          <TimeLeft until={board.ends} />
        </span>
      )}
    </span>
  );
}
