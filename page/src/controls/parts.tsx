// Parts of the page that are fetched when they are first wanted.

import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { UNREACHABLE } from "../browser/api";
import { Awaited } from "./Awaited";
import { Dialog } from "./Dialog";
import { Refused } from "./refusals";

const CUT_SHORT = "This part of the page did not arrive. Trying again may reload the page.";

type Load<Props> = () => Promise<ComponentType<Props>>;

/** Many browsers remember an import that failed, so none is begun while the room is out of reach. */
async function reachTheRoom() {
  const response = await fetch("/static/page.js", { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  if (!response?.ok) throw new Refused(UNREACHABLE);
}

function part<Props extends object>(
  load: Load<Props>,
  frame: (awaited: ComponentChildren) => ComponentChildren,
  hasJustAnswered: boolean,
) {
  let Loaded: ComponentType<Props> | undefined;

  async function fetchIt(isRetry: boolean) {
    if (isRetry || !hasJustAnswered) await reachTheRoom();
    Loaded = await load().catch(() => {
      // It was cut off half way, or the room has been upgraded and has other parts now.
      if (isRetry) location.reload();
      throw new Refused(CUT_SHORT);
    });
  }

  function Part(props: Props) {
    const [{ problem }, setOutcome] = useState<{ problem?: Refused }>({});
    function attempt(isRetry: boolean) {
      setOutcome({});
      fetchIt(isRetry).then(
        () => setOutcome({}),
        (problem) => setOutcome({ problem }),
      );
    }
    useLayoutEffect(() => void (Loaded || attempt(false)), []);
    if (Loaded) return <Loaded {...props} />;
    return <>{frame(<Awaited answer={{ problem, retry: () => attempt(true) }} />)}</>;
  }

  /** For a part that a tap is likely to want. If it does not come, that tap asks again. */
  const fetchAhead = () => void (Loaded || fetchIt(false).catch(() => {}));
  return Object.assign(Part, { fetchAhead });
}

/** A part whose styles are a file of their own, which bundle.js names. */
export async function withStyles<Part>(name: string, part: Promise<Part>) {
  const href = `/static/${name}.css`;
  if (![...document.styleSheets].some((sheet) => sheet.href?.endsWith(href))) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    await new Promise((loaded, failed) => {
      link.onload = loaded;
      link.onerror = () => failed(link.remove());
      document.head.append(link);
    });
  }
  return part;
}

export const screenPart = <Props extends object>(load: Load<Props>) =>
  part(load, (awaited) => <main class="doorstep">{awaited}</main>, true);

export const inlinePart = <Props extends object>(load: Load<Props>) =>
  part(load, (awaited) => awaited, false);

/** Unless it is fetched ahead, it cannot be opened offline. */
export const dialogPart = <Props extends object>(title: string, load: Load<Props>) =>
  part(load, (awaited) => <Dialog title={title}>{awaited}</Dialog>, false);
