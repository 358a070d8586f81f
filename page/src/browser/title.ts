import { useLayoutEffect } from "preact/hooks";

export function useTitle(title: string) {
  useLayoutEffect(() => void (document.title = title), [title]);
}
