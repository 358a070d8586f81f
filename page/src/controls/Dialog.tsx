// Dialogs: one for each layer of the navigation. Those underneath keep their place and their typing.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { type Layer, closeLayersFrom, navigation, showLayers } from "../browser/navigation";
import { useSource } from "../browser/source";
import { Button, classes } from "./Button";
import { Form, Submit } from "./Form";
import { Icon } from "./Icon";
import { toasts } from "./refusals";

interface Stacking {
  depth: number;
  isTop: boolean;
  aside?: boolean;
  notice?: ComponentChildren;
}

const LayerContext = createContext<Stacking>({ depth: 0, isTop: true });

interface LayersProps {
  draw: (layer: Layer) => ComponentChildren;
  /** Out of the way for now, as it was left. */
  aside?: boolean;
  /** Something that must be seen and reached whichever dialog is open. */
  notice?: ComponentChildren;
}

export function Layers({ draw, aside, notice }: LayersProps) {
  const { layers } = useSource(navigation);
  return (
    <>
      {layers.map((layer, depth) => (
        <LayerContext.Provider
          key={`${depth} ${layer.name} ${layer.player} ${layer.id}`}
          value={{ depth, isTop: depth === layers.length - 1, aside, notice }}
        >
          {!layer.drawer && draw(layer)}
        </LayerContext.Provider>
      ))}
      {(aside || layers.every(({ drawer }) => drawer)) && <Toast />}
    </>
  );
}

/** For a dialog that the one under it draws, so that they share their state. */
export function Over({ name, children }: { name: string; children: ComponentChildren }) {
  const stacking = useContext(LayerContext);
  const { layers } = useSource(navigation);
  const depth = stacking.depth + 1;
  if (layers[depth]?.name !== name) return null;
  const value = { ...stacking, depth, isTop: depth === layers.length - 1 };
  return <LayerContext.Provider value={value}>{children}</LayerContext.Provider>;
}

function Toast() {
  const text = useSource(toasts);
  return text ? (
    <p class="toast" role="alert">
      {text}
    </p>
  ) : null;
}

/** In place of a dialog that no longer has anything to be about. */
export function Gone() {
  const { depth } = useContext(LayerContext);
  useLayoutEffect(() => closeLayersFrom(depth), []);
  return null;
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  class?: string;
}

export function Dialog({ title, children, class: look }: DialogProps) {
  const { depth, isTop, aside, notice } = useContext(LayerContext);
  const element = useRef<HTMLDialogElement>(null);
  const close = () => closeLayersFrom(depth);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (aside || !dialog) return;
    dialog.showModal();
    return () => dialog.close();
  }, [aside]);

  return (
    <dialog
      ref={element}
      class={classes(look, !isTop && "covered")}
      aria-label={title}
      onCancel={(event) => {
        // Choosing no file sends the same event up from its input.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        close();
      }}
      // A stray tap outside must not throw away a form.
      onClick={({ target, currentTarget }) =>
        target === currentTarget &&
        !currentTarget.querySelector("form :is(input, textarea)") &&
        close()
      }
    >
      <header>
        <h2>{title}</h2>
        <Button class="close" aria-label="Close" does={close}>
          <Icon name="close" />
        </Button>
        {isTop && !aside && notice}
      </header>
      <div class="contents" tabIndex={0} role="group" aria-label="Contents">
        {children}
      </div>
      {isTop && !aside && <Toast />}
    </dialog>
  );
}

interface AskProps {
  title: string;
  verb: string;
  does: () => unknown;
  children: ComponentChildren;
  /** It cannot be undone. */
  grave?: boolean;
  then?: () => void;
}

/** A dialog with one button. Once the room has done what it asks, the screen is in view again. */
export const Ask = ({ title, verb, does, children, grave, then = showLayers }: AskProps) => (
  <Dialog title={title}>
    <Form
      sends={async () => {
        await does();
        then();
      }}
    >
      {children}
      <Submit class={grave ? "danger" : "primary pinned"} means={grave ? title : undefined}>
        {verb}
      </Submit>
    </Form>
  </Dialog>
);
