import { useEffect } from "preact/hooks";
import { post } from "../../browser/api";
import { refreshMe } from "../../browser/me";
import { navigation } from "../../browser/navigation";
import { useSource } from "../../browser/source";
import { report } from "../../controls/refusals";

/** The link that the room's terminal prints makes this device the owner's. */
export function useOwnersLink() {
  const code = useSource(navigation).link?.get("owner");
  useEffect(() => {
    if (code) post("/api/me/owner", { code }).then(refreshMe, report);
  }, [code]);
}
