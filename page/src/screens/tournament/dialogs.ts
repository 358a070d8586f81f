// A tournament's dialogs, which are fetched together when the first is opened.

export { Deal, Propose } from "./Deal";
export { Entrants, Skip, Time } from "./directing";
export { Lobby } from "./Lobby";
