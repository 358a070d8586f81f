// A link to pass on.

import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Field } from "./Form";

export function CopyLink({ link, hint }: { link: string; hint: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState("Copy link");
  function copy() {
    // navigator.clipboard does not exist on plain HTTP.
    box.current?.select();
    setSaid(document.execCommand("copy") ? "Copied" : "Copy it from the box");
  }
  return (
    <>
      <Field name="link" label="Link" hint={hint}>
        {(attributes) => (
          <input
            ref={box}
            type="text"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
            {...attributes}
          />
        )}
      </Field>
      <div class="row">
        <Button class="primary grow" does={copy}>
          {said}
        </Button>
        {"share" in navigator && (
          // It also rejects when the player closes the share sheet.
          <Button class="grow" does={() => void navigator.share({ url: link }).catch(() => {})}>
            Share…
          </Button>
        )}
      </div>
    </>
  );
}
