import { showLayers } from "../../../browser/navigation";
import { useSource } from "../../../browser/source";
import { type Tastes, setTastes, tastes } from "../../../browser/tastes";
import { Button } from "../../../controls/Button";
import { Tick } from "../../../controls/choices";
import { Dialog } from "../../../controls/Dialog";
import type { Command } from "../../../protocol";
import { buying } from "../../tournament/words";
import { useTable } from "../context";
import { KEY_HELP } from "../keys";
import { Order } from "../Order";
import { ReviewButton } from "../ReviewButton";
import { ClubButton } from "./AddToClub";

const TASTES: Array<[keyof Tastes, string]> = [
  ["sound", "Sound on my turn"],
  ["fourColour", "Four-colour cards"],
  ["classicFaces", "Classic faces: B, D, K, T"],
];

export function Menu() {
  const { lobby, may, me, tournament } = useTable().table;
  const chosen = useSource(tastes);
  const isResting = Boolean(me?.sitting_out || me?.away);
  const opens = (name: string, label: string) => (
    <Button key={name} does={() => showLayers({ name })}>
      {label}
    </Button>
  );
  const orders = (label: string, command: Command) => (
    <Order key={command.type} command={command} then={() => showLayers()}>
      {label}
    </Order>
  );
  return (
    <Dialog title="Menu">
      <div class="menu">
        {tournament && opens("lobby", "Lobby")}
        {lobby.status !== "ended" && opens("invite", "Invite friends")}
        {opens("guide", "How to play")}
        {opens("hands", "Past hands")}
        <ReviewButton does={showLayers} />
        {opens("stats", "Statistics")}
        {may.rebuy && opens("rebuy", tournament ? buying(may.rebuy) : "Add chips")}
        {may.add_on && opens("addon", "Buy the add-on")}
        {may.propose_deal && opens("propose", "Propose a deal")}
        {may.sit_out &&
          orders(isResting ? "Deal me in" : "Sit out", { type: "sitout", out: !isResting })}
        {opens("you", "You and your devices")}
        {me && opens("move", "Move to another device")}
        {may.leave && opens("leave", `Leave the ${tournament ? "tournament" : "table"}`)}
        {may.call_host && orders("Call the host", { type: "callhost" })}
        {may.take_back && orders("Take back hosting", { type: "takeover" })}
        <ClubButton />
        <a class="button" href="/">
          Front page
        </a>
      </div>
      {may.host && <h3>Host</h3>}
      {may.host && (
        <div class="menu">
          {lobby.status !== "open" &&
            orders(lobby.paused ? "Resume the game" : "Pause the game", {
              type: "pause",
              paused: !lobby.paused,
            })}
          {may.add_time && opens("time", "Change the time")}
          {opens("players", "Players and bots")}
          {opens("settings", "Settings")}
          {lobby.status !== "ending" && opens("end", "End the game")}
        </div>
      )}
      <div>
        {TASTES.map(([name, label]) => (
          <Tick value={chosen[name]} change={(on) => setTastes({ [name]: on })}>
            {label}
          </Tick>
        ))}
      </div>
      <div class="keys">
        <h3>Keys</h3>
        <ul>
          {Object.entries(KEY_HELP).map(([key, does]) => (
            <li>
              <kbd>{key}</kbd>
              {does}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
