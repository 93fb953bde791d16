// The scenarios that there are to choose from: the user's own, and then the bundled ones.

import { contents } from "../contents";
import type { ScenarioSummary } from "../engine/actions";
import { ask } from "../engine/client";
import { isClub } from "../work/files";
import { projects } from "../work/store";
import { useLatest } from "./hooks";

/** `project` is empty for a bundled one. */
export type Listed = ScenarioSummary & { project: string };

export function useCatalogue(): Listed[] {
  const names = [...projects.use()].filter(([, one]) => !isClub(one.files)).map(([name]) => name);
  const listOf = async (project: string) =>
    ((await ask("catalogue", project, {})).answer ?? []).map((one) => ({ ...one, project }));
  const [own = []] = useLatest(() => Promise.all(names.map(listOf)), [names.join("/")]);
  return [...own.flat(), ...contents.scenarios.map((one) => ({ ...one, project: "" }))];
}

export function byGame(listed: Listed[]) {
  return [...Map.groupBy(listed, (one) => (one.project ? "Your own" : one.game))];
}

export function playersText({ players }: ScenarioSummary) {
  const isRun = players.length > 2 && players.at(-1) === players[0] + players.length - 1;
  return `${isRun ? `${players[0]}–${players.at(-1)}` : players.join(" or ")} players`;
}
