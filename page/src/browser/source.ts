// A value that changes outside the page's components, which draw again when it does.

import { useLayoutEffect, useState } from "preact/hooks";

export class Source<T> {
  readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }
}

export function useSource<T>(source: Source<T>): T {
  const [, setSeen] = useState(source.value);
  useLayoutEffect(() => {
    const listener = () => setSeen(source.value);
    source.listeners.add(listener);
    listener();
    return () => void source.listeners.delete(listener);
  }, [source]);
  return source.value;
}
