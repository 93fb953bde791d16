// The part of the address after #, which names the screen.

import { observable } from "./observable";

const read = () => new URLSearchParams(location.hash.slice(1));

export const route = observable(read());
addEventListener("hashchange", () => route.set(read()));

export function link(page: string, details: Record<string, string | number> = {}) {
  return `#${new URLSearchParams({ page, ...details })}`;
}

export function go(page: string, details: Record<string, string | number> = {}) {
  location.hash = link(page, details);
}
