// The dock's big buttons when it is not the player's turn.

import { useEffect } from "preact/hooks";
import { navigation, openLayer } from "../../../browser/navigation";
import { Button } from "../../../controls/Button";
import { Tick } from "../../../controls/choices";
import { Card } from "../../../felt/Card";
import type { Ahead } from "../../../protocol";
import { written } from "../../../words/amounts";
import { highFirst } from "../../../words/cards";
import { buying } from "../../tournament/words";
import { BotLevel, useAddBot } from "../bots";
import { useTable } from "../context";
import { Order } from "../Order";

const GAMES_IN_THE_DOCK = 3;

export function Choices() {
  const { table, placed } = useTable();
  const { lobby, may, me, you, play, waiting } = table;
  if (lobby.status === "ended") {
    return (
      <a class="button" href={placed?.club ? `/c/${placed.club}` : "/"}>
        {placed?.club ? "See the standings" : "Start a new table"}
      </a>
    );
  }
  if (may.start) return <Starting />;
  // With chips in front of him, he has a hand to play while he waits.
  if (me?.request && !me.stack) {
    const { id: player, request } = me;
    return (
      <>
        <Order
          key="withdraw"
          command={{ type: "approve", player, amount: request.amount, approved: false }}
        >
          Withdraw request
        </Order>
        {may.call_host && (
          <Order key="call" command={{ type: "callhost" }}>
            Call the host
          </Order>
        )}
      </>
    );
  }
  if (may.must_rebuy && may.rebuy) {
    return (
      <Button key="rebuy" class="primary" does={() => openLayer({ name: "rebuy" })}>
        {buying(may.rebuy)}
      </Button>
    );
  }
  if (waiting.on === "deal" && waiting.until !== null) {
    return (
      <Button key="deal" class="primary" does={() => openLayer({ name: "deal" })}>
        See the deal
      </Button>
    );
  }
  if (may.sit_out && (me?.away || (me?.sitting_out && (!you.holding || play?.result)))) {
    return (
      <Order key="back" class="primary" command={{ type: "sitout", out: false }}>
        I'm back
      </Order>
    );
  }
  if (may.games && waiting.on === "choice") return <Calling />;
  if (may.watch && me?.place && !may.show) return <OtherTables />;
  if (waiting.on === "break") {
    return may.add_time ? (
      <Button key="skip" does={() => openLayer({ name: "skip" })}>
        End the break
      </Button>
    ) : null;
  }
  return play?.result ? <AfterTheHand /> : <MovesAhead />;
}

export const OtherTables = () => (
  <Button does={() => openLayer({ name: "lobby", id: "tables" })}>Watch another table</Button>
);

/** Dealer's choice. What the dock has no room for comes up by itself, since the clock is running. */
function Calling() {
  const { games = [], crowded_out } = useTable().table.may;
  const fits = games.length <= GAMES_IN_THE_DOCK && !crowded_out;
  const open = () =>
    navigation.value.layers.some(({ name }) => name === "choose") || openLayer({ name: "choose" });
  useEffect(() => void (fits || open()), []);
  if (!fits) {
    return (
      <Button class="primary" means="choose" does={open}>
        Choose a game
      </Button>
    );
  }
  return games.map(({ name, title }) => (
    <Order key={name} command={{ type: "choose", game: name }}>
      {title}
    </Order>
  ));
}

export function Starting() {
  const { may } = useTable().table;
  const addBot = useAddBot();
  return (
    <>
      {may.add_bot && <BotLevel />}
      {may.add_bot && <Button {...addBot}>Add bot</Button>}
      <Order key="start" class="primary" command={{ type: "start" }}>
        Start game
      </Order>
    </>
  );
}

/** Each box stands where the button for the same move will. */
function MovesAhead() {
  const { table, scene, link, ask } = useTable();
  const { deal, play, you, me } = table;
  const [seat, turn] = [you.holding?.seat, play?.turn];
  if (!deal || !scene || seat === undefined || turn?.phase !== "betting" || me?.leaving)
    return null;
  const { out, allIn, stack } = scene.seats[seat];
  if (out || allIn || (turn.seat === seat && !you.ahead)) return null;

  const price = turn.prices[seat];
  const round = { type: "ahead", hand: deal.number, street: turn.street } as const;
  const box = (move: Ahead["move"], label: string) => (
    <div class="ahead" key={move}>
      <Tick
        value={you.ahead === move}
        change={(on) => ask({ ...round, price, move: on ? move : null })}
        means={`${round.hand} ${round.street} ${label}`}
        disabled={!link.online}
      >
        {label}
      </Tick>
    </div>
  );
  // A call for all of a stack is never made ahead: it takes its two taps.
  return (
    <>
      {box("check/fold", "Check/fold")}
      {price < stack && box("call", price ? `Call ${written(price, deal.form.unit)}` : "Check")}
    </>
  );
}

function AfterTheHand() {
  const { deal, may } = useTable().table;
  if (!deal) return null;
  const [hand, hidden] = [deal.number, highFirst(may.show ?? [])];
  const oneByOne = deal.form.hole_cards <= 2 ? hidden : [];
  return (
    <>
      {oneByOne.map((card) => (
        <Order key={card} class="showing" command={{ type: "show", hand, cards: [card] }}>
          Show <Card card={card} />
        </Order>
      ))}
      {hidden.length > (oneByOne.length ? 1 : 0) && (
        <Order key="all" class="showing" command={{ type: "show", hand, cards: hidden }}>
          {oneByOne.length ? "Show both" : "Show my hand"}
        </Order>
      )}
      {may.rabbit && (
        <Order key="rabbit" class="showing" command={{ type: "rabbit", hand }}>
          Rabbit hunt
        </Order>
      )}
    </>
  );
}
