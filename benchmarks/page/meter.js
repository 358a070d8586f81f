// Runs in the page before its own script. It times from an input to the paint of a change.
{
  const stateOf = (selector) => {
    const found = document.querySelectorAll(selector);
    return `${found.length} ${found[0]?.textContent}`;
  };

  /** The change is in how many elements match, or in what the first says. */
  window.timeChangeOf = (selector, began) => {
    const before = stateOf(selector);
    const begin = (event) => (began ??= event.timeStamp);
    for (const type of ["pointerdown", "input"])
      addEventListener(type, begin, { capture: true, once: true });
    window.timed = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (began === undefined || stateOf(selector) === before) return;
        observer.disconnect();
        // A message that is sent as a frame begins arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - began);
        requestAnimationFrame(() => port2.postMessage(0));
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      observer.observe(document, all);
      setTimeout(() => resolve(null), 30_000);
    });
  };

  /** Keeps back the room's messages from the first that matches, until a finger comes down. */
  let holdFrom = null;
  window.held = [];
  window.holdFrom = (pattern) => (holdFrom = new RegExp(pattern));
  const deliverHeld = () => {
    held.shift()?.();
    if (held.length) setTimeout(deliverHeld);
  };
  addEventListener("pointerdown", deliverHeld, true);
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(receive) {
      set.call(this, (message) => {
        if (!held.length && !holdFrom?.test(message.data)) return receive?.(message);
        holdFrom = null;
        held.push(() => receive?.(message));
      });
    },
  });
}
