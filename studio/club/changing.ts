// Makes a change to a club through the engine, and holds what was wrong with it if it is refused.

import { useState } from "preact/hooks";
import type { Actions, Club, Finding } from "../engine/actions";
import { ask, type Reply } from "../engine/client";
import { notify } from "../parts/notices";
import type { Files } from "../work/files";
import { filesOf } from "../work/store";

type Change = { [K in keyof Actions]: Actions[K][1] extends Club ? K : never }[keyof Actions];

// A change answers with the club as it then stands, which saves asking for that again.
const known = new WeakMap<Files, Reply<Club>>();

export async function overviewOf(project: string) {
  return known.get(filesOf(project)) ?? ask("overview", project, {});
}

export function useChange(project: string) {
  const [findings, setFindings] = useState<Finding[]>([]);
  const [busy, setBusy] = useState(0);
  /** `done` words the notice. Gives the club, or null if the change was refused. */
  async function change<K extends Change>(
    action: K,
    values: Actions[K][0],
    done: string | ((club: Club) => string),
    added?: Files,
    onRefusal: (faults: Finding[]) => unknown = setFindings,
  ) {
    setBusy((count) => count + 1);
    const reply = (await ask(action, project, values, added)) as Reply<Club>;
    setBusy((count) => count - 1);
    if (!reply.answer) onRefusal(reply.findings.filter((one) => one.severity === "error"));
    else {
      setFindings([]);
      known.set(reply.files, reply);
      notify(typeof done === "string" ? done : done(reply.answer), reply.undo);
    }
    return reply.answer;
  }
  return { change, findings, isBusy: busy > 0 };
}
