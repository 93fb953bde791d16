// Two ways for a screen to hold a value: a draft that outlasts a reload, and the newest answer.

import { useEffect, useRef, useState } from "preact/hooks";

/** Storage can be full or blocked. The draft then lasts as long as the page. */
export function useDraft<T>(name: string, empty: T): [T, (value: T, replaced?: T) => void] {
  const key = `skirmishpress-studio:${location.pathname}:${name}`;
  const [value, set] = useState<T>(() => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? empty;
    } catch {
      return empty;
    }
  });
  const newest = useRef(value);
  /** Given what is to be `replaced`, it leaves anything that has been typed since. */
  const keep = (next: T, replaced = newest.current) => {
    if (replaced !== newest.current) return;
    newest.current = next;
    set(next);
    try {
      if (JSON.stringify(next) === JSON.stringify(empty)) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(next));
    } catch {}
  };
  return [value, keep];
}

/** Works one thing out at a time, and passes over all but the last of those asked for meanwhile. */
export function useLatest<T>(work: () => Promise<T>, inputs: unknown[]): [T | undefined, boolean] {
  const [state, set] = useState<{ result?: T; inputs?: unknown[] }>({});
  const job = useRef<{ next?: () => Promise<void>; isRunning?: boolean }>({}).current;
  useEffect(() => {
    job.next = async () => set({ result: await work(), inputs });
    const drain = async () => {
      job.isRunning = true;
      for (let next = job.next; next; next = job.next) {
        job.next = undefined;
        await next();
      }
      job.isRunning = false;
    };
    if (!job.isRunning) drain();
  }, inputs);
  return [state.result, inputs.some((input, at) => input !== state.inputs?.[at])];
}
