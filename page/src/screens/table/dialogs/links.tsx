// Links to pass on, with their QR codes: the table's, one hand's, and a player's own seat.

import { useState } from "preact/hooks";
import { get, post, useAnswer } from "../../../browser/api";
import type { Layer } from "../../../browser/navigation";
import { newSecret } from "../../../browser/storage";
import { Awaited } from "../../../controls/Awaited";
import { CopyLink } from "../../../controls/CopyLink";
import { Dialog, Gone } from "../../../controls/Dialog";
import type { About } from "../../../protocol";
import { useTable } from "../context";

const IS_OWN_MACHINE = /^(localhost|127\.|\[::1\])/;

interface Props {
  title: string;
  hint: string;
  fragment?: string;
  /** What must be done before the link works. */
  first?: () => Promise<void>;
}

function LinkDialog({ title, hint, fragment = "", first }: Props) {
  const { id } = useTable();
  const answer = useAnswer(fragment, async () => {
    const [{ url }] = await Promise.all([get<About>("/api/room"), first?.()]);
    // The host may be at an address that means nothing on another device.
    const isLocal = IS_OWN_MACHINE.test(location.hostname);
    return {
      link: `${(isLocal && url) || location.origin}/t/${id}${fragment}`,
      isStuck: isLocal && !url,
    };
  });
  return (
    <Dialog title={title}>
      <Awaited answer={answer} />
      {answer.value?.isStuck && (
        <p class="problem">
          Only this computer can open this link. For phones on your network, start the room with
          --share.
        </p>
      )}
      {answer.value && <CopyLink link={answer.value.link} hint={hint} />}
      {answer.value && <QrCode link={answer.value.link} />}
    </Dialog>
  );
}

function QrCode({ link }: { link: string }) {
  const answer = useAnswer(link, () => post<string[]>("/api/qr", link));
  if (answer.problem) return <Awaited answer={answer} />;
  const rows = answer.value;
  const squares = rows?.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <div class="qr">
      {rows && (
        <svg
          viewBox={`-4 -4 ${rows.length + 8} ${rows.length + 8}`}
          role="img"
          aria-label="QR code of the link"
          shape-rendering="crispEdges"
        >
          <path d={squares?.join("")} />
        </svg>
      )}
    </div>
  );
}

export const Invite = () => (
  <LinkDialog
    title="Invite friends"
    hint="It lets anyone watch or ask for a seat. It gives away nobody's seat or cards."
  />
);

export const HandLink = ({ hand }: Layer) => (
  <LinkDialog
    title={`Link to #${hand}`}
    hint="It opens this hand at this table. Others see only the cards that they could see at the time."
    fragment={`#hand=${hand}`}
  />
);

export function MoveSeat() {
  const { table, ask } = useTable();
  const [code] = useState(() => newSecret().slice(0, 32));
  if (!table.me) return <Gone />;
  return (
    <LinkDialog
      title="Move to another device"
      hint="Whoever opens this takes over your seat and sees your cards, so keep it to yourself. It works once, within ten minutes."
      fragment={`#seat=${code}`}
      first={() => ask({ type: "offerseat", code })}
    />
  );
}
