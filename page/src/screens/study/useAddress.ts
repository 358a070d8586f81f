// Each step is an entry in the browser's history, so Back takes it back. On a phone an open hand is
// a sheet over the page, with an entry of its own, so Back closes that first.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Address, addressLink, readAddress } from "./address";

type How = "pushState" | "replaceState";
export type Go = (changes: Partial<Address>, how?: How) => void;

const isSheet = (hand: string) => !!hand && !matchMedia("(min-width: 900px)").matches;

export function useAddress() {
  const [fragment, setFragment] = useState(location.hash);
  /** The entry that was added for a sheet. It stays when that is closed, for the next step. */
  const added = useRef("");
  const isOnAdded = () => added.current === location.href;
  useEffect(() => {
    function follow() {
      const isOpen = !!readAddress(location.hash).hand;
      if (isOnAdded() && !isOpen) history.back();
      if (!isOnAdded() || !isOpen) added.current = "";
      setFragment(location.hash);
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function write(how: How, changes: Partial<Address>) {
    history[how](history.state, "", addressLink({ ...readAddress(location.hash), ...changes }));
    setFragment(location.hash);
  }
  function open(hand: string) {
    const hasEntry = isOnAdded();
    write("replaceState", { hand: isSheet(hand) && !hasEntry ? "" : hand });
    if (isSheet(hand) && !hasEntry) write("pushState", { hand });
    if (isSheet(hand) || hasEntry) added.current = location.href;
  }
  const go: Go = (changes, how = "pushState") => {
    const now = readAddress(location.hash);
    const next = { ...now, ...changes };
    if (addressLink(next) === addressLink(now)) return setFragment(location.hash);
    write(isOnAdded() ? "replaceState" : how, changes);
    added.current = "";
    open(next.hand);
  };
  return { address: readAddress(fragment), go, open };
}
