import type { ComponentChildren } from "preact";
import { post } from "../../../browser/api";
import { Button } from "../../../controls/Button";
import { useTable } from "../context";

/** The file comes from a real address, because the browsers inside apps save nothing else. */
export function Download({ path, children }: { path: string; children: ComponentChildren }) {
  const { id, secret } = useTable();
  async function download() {
    const href = await post<string>(`/api/tables/${id}/link`, path, secret);
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }
  return (
    <Button class="small" does={download}>
      {children}
    </Button>
  );
}
