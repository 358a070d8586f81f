// Notices above the table: trouble, alarms, requests for the host, and passing messages.

import { written } from "./amounts.js";
import { Refused, button } from "./controls.js";
import { currentDialog } from "./dialogs.js";
import { byId, classes, h, paint } from "./dom.js";

const TOAST_MS = 4000;

/** A passing message. It lies over the bar, or a dialog's top, and hides no card. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const message = h("p", { class: "toast", role: "alert" }, text);
  (currentDialog() ?? byId("bar")).append(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/** A repeat, or a command that came too late, needs no message. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refused)) throw error;
  if (error.field !== "turn") toast(error.message);
}

/** Sends a command that has no form to show its refusal. @param {Connection} table @param {string} type @param {object} fields */
export const tell = (table, type, fields = {}) => table.ask(type, fields).catch(report);

/** @param {Connection} table */
export function drawBanners(table) {
  const { online, trouble, referee } = table;
  const lobby = table.ready ? table.state.lobby : null;
  const asking =
    lobby && table.keepsGameGoing
      ? Object.values(lobby.players).filter((player) => player.request)
      : [];
  const succession = lobby?.former_hosts.includes(table.me?.id ?? 0)
    ? "Take back hosting"
    : lobby?.host_gone && table.isSeated && !table.isHost && "Take over as host";
  const banner = (/** @type {Child} */ content, grave = false) =>
    h("div", { class: classes("banner", grave && "grave") }, content);

  paint(
    byId("banners"),
    [
      online,
      trouble,
      referee.alarm,
      succession,
      asking.map(({ name, request }) => [name, request]),
    ],
    () => [
      referee.alarm &&
        banner(
          `Warning: this deal does not check out. ${referee.alarm} The server may be cheating.`,
          true,
        ),
      trouble
        ? banner(trouble, true)
        : !online && banner("Reconnecting… Your seat and your chips are safe."),
      succession && banner(button(succession, () => tell(table, "takeover"), { class: "small" })),
      asking.map(({ id, name, seat, request }) => {
        const amount = request?.amount ?? 0;
        const answer = (/** @type {boolean} */ approved) => () =>
          tell(table, "approve", { player: id, amount, approved });
        return banner([
          h(
            "span",
            { class: "grow" },
            `${name} asks to ${seat === null ? "sit with" : "rebuy for"} ${written(amount, lobby?.settings.currency ?? "")}`,
          ),
          button("Decline", answer(false), { class: "small" }),
          button("Approve", answer(true), { class: "small primary" }),
        ]);
      }),
    ],
  );
}
