// A scenario's handouts, map and odds, with the choices for rolling and printing them.

import { useRef, useState } from "preact/hooks";
import type { Choices, Preview } from "../engine/actions";
import { ask, type Reply } from "../engine/client";
import { filesOf } from "../work/store";
import { Field, Select, Switch, Tick, Waiting } from "./controls";
import { useDraft, useLatest } from "./hooks";
import { notify } from "./notices";
import { OddsCharts } from "./odds";
import { type Printer, Sheets } from "./sheets";

export const PAPERS: [string, string][] = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];
const VIEWS: [string, string][] = [
  ["rules", "Rules"],
  ["cards", "Cards"],
  ["setup", "Setup"],
  ["worksheet", "Worksheet"],
  ["referee", "Referee"],
  ["map", "Map"],
  ["odds", "Odds"],
];

export function usePaper() {
  return useDraft("paper", /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");
}

/** Checks the file again whenever the project or a choice changes. */
export function usePreview(project: string, file: string) {
  const [paper, setPaper] = usePaper();
  const first = {
    view: "rules",
    players: null,
    battlefield: "",
    seed: "",
    colour: false,
    large_print: false,
    as_written: false,
  };
  const [own, setOwn] = useState<Omit<Choices, "paper">>(first);
  const choices = { ...own, paper };
  const choose = ({ paper: newPaper, ...others }: Partial<Choices>) => {
    if (newPaper) setPaper(newPaper);
    setOwn((before) => ({ ...before, ...others }));
  };
  const [reply, isStale] = useLatest(
    () => ask("preview", project, { file, choices }),
    [project, file, own, paper, filesOf(project)],
  );
  // While the file has a fault, the last sound version stays on show.
  const good = useRef<Reply<Preview>>(undefined);
  if (reply?.answer?.page || reply?.answer?.odds || (reply?.answer?.scenario && !reply.findings.length))
    good.current = reply;
  const roll = async () => {
    const players = own.players ?? good.current?.answer?.scenario?.players[0] ?? null;
    const { answer: seed, findings } = await ask("fresh_seed", project, { file, choices: { ...choices, players } });
    if (seed) choose({ seed, players, view: own.view === "map" ? "map" : "setup" });
    else notify(findings[0].message);
  };
  return { reply, good: good.current, isStale, choices, choose, roll };
}

export function Handouts({ reply, good, isStale, choices, choose, roll }: ReturnType<typeof usePreview>) {
  const printer = useRef<Printer>(null);
  if (!reply) return <Waiting>Setting the type…</Waiting>;
  if (!good?.answer?.scenario) return <p class="empty">The handouts will show here once the faults are mended.</p>;
  const { scenario, page, odds } = good.answer;
  const lacks = { referee: !scenario.has_referee, map: !scenario.has_board } as Record<string, boolean>;
  const battlefields = Object.entries(scenario.battlefields);
  const isOld = good !== reply;
  return (
    <div class="handouts" aria-busy={isStale}>
      <div class="choices">
        {scenario.players.length > 1 && (
          <Select
            label="Players"
            options={[
              ["", "Any number"],
              ...scenario.players.map((count): [string, string] => [`${count}`, `${count} players`]),
            ]}
            value={`${choices.players ?? ""}`}
            onChange={(count) => choose({ players: count ? Number(count) : null })}
          />
        )}
        {battlefields.length > 1 && (
          <Select
            label="Battlefield"
            options={[["", "Any battlefield"], ...battlefields]}
            value={choices.battlefield}
            onChange={(battlefield) => choose({ battlefield })}
          />
        )}
        <button type="button" onClick={roll} disabled={isOld}>
          Roll a fresh setup
        </button>
        <details class="more">
          <summary class="button">Options</summary>
          <div>
            <Field label="Paper">
              <Select label="Paper" options={PAPERS} value={choices.paper} onChange={(paper) => choose({ paper })} />
            </Field>
            <Field label="Seed" hint="Any word. The same seed always rolls the same setup.">
              <input
                value={choices.seed}
                maxLength={100}
                onInput={(event) => choose({ seed: event.currentTarget.value })}
              />
            </Field>
            <Tick checked={choices.colour} onChange={(colour) => choose({ colour })}>
              In colour
            </Tick>
            <Tick checked={choices.large_print} onChange={(large_print) => choose({ large_print })}>
              Large print
            </Tick>
            <Tick checked={choices.as_written} onChange={(as_written) => choose({ as_written })}>
              As written, with no stand-ins
            </Tick>
          </div>
        </details>
        <button
          type="button"
          class="primary"
          disabled={!page || isOld || isStale}
          onClick={() => printer.current?.print()}
        >
          Print
        </button>
      </div>
      <Switch
        look="tabs"
        label="Handout"
        options={VIEWS.filter(([view]) => !lacks[view])}
        value={choices.view}
        onChange={(view) => choose({ view })}
      />
      {isOld && <p class="notice">This is the last version that had no faults.</p>}
      {page ? (
        <Sheets page={page} attachments={good.attachments} printer={printer} />
      ) : odds ? (
        <OddsCharts odds={odds} />
      ) : (
        <p class="empty">This scenario has none.</p>
      )}
    </div>
  );
}
