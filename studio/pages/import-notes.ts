// What was guessed or skipped in the last import, for the editor's page to show.

import type { Finding } from "../engine/actions";
import { observable } from "../parts/observable";

export const importNotes = observable<{ project: string; findings: Finding[] }>({ project: "", findings: [] });
