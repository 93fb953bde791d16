// One table of a night: its scenario, its seats and its results.

import type { Table, TypedResults } from "../engine/actions";
import { DropZone, FileButton, Select, Switch } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { read } from "../work/files";
import { useChange } from "./changing";
import type { NightProps } from "./night";

const OUTCOMES: [string, string][] = [
  ["win", "Win"],
  ["draw", "Draw"],
  ["loss", "Loss"],
];

type Props = NightProps & { table: Table; onMove(name: string): void; onPrint(): void };

export function TableCard({ project, club, night, table, onMove, onPrint }: Props) {
  const [where, title] = [{ night: night.number, table: table.number }, `Table ${table.number}`];
  const { change, findings, isBusy } = useChange(project);
  // The engine takes a table's results only when they are whole and can be true.
  const [draft, setDraft] = useDraft<TypedResults>(
    [project, night.number, ...table.seats.map((seat) => seat.name)].join("/"),
    {},
  );
  const isPlayed = !!table.seats[0].outcome;
  const hasDraft = Object.keys(draft).length > 0;

  async function enter(name: string, typed: TypedResults[string]) {
    const results = { ...draft, [name]: { ...draft[name], ...typed } };
    setDraft(results);
    if (!table.seats.every((seat) => results[seat.name]?.result ?? seat.outcome)) return;
    if (await change("enter_results", { ...where, results }, `${title} has its results.`)) setDraft({}, results);
  }
  function clear() {
    setDraft({});
    change("enter_results", { ...where, results: {} }, `${title} has no results now.`);
  }
  async function takeBattle(files: File[]) {
    const added = await read(files.slice(0, 1), "dropped/");
    if (await change("take_battle", { ...where, dropped: [...added.keys()][0] }, `${title} has its results.`, added))
      setDraft({});
  }

  return (
    <DropZone class="table-holder" onFiles={takeBattle}>
      <section class={`panel table${isPlayed && !hasDraft ? " is-played" : ""}`} aria-label={title} aria-busy={isBusy}>
        <header>
          <h2>{title}</h2>
          {isPlayed ? (
            <b>{table.scenario}</b>
          ) : (
            <Select
              label={`Scenario at table ${table.number}`}
              options={Object.entries({ ...club.offers, [table.offer]: table.scenario })}
              value={table.offer}
              onChange={(offer) => change("change_scenario", { ...where, offer }, `${title} has a new scenario.`)}
            />
          )}
          <small>{table.battlefield}</small>
        </header>
        {table.seats.map(({ name, outcome, result, points, gains }) => (
          <div key={name} class="seat">
            <span class="name">{name}</span>
            {!isPlayed && (
              <button type="button" class="plain" aria-label={`Move ${name}`} onClick={() => onMove(name)}>
                Move
              </button>
            )}
            {table.battle ? (
              <span>
                {result}
                {points !== null && `, ${points}`}
              </span>
            ) : (
              <div class="result">
                <Switch
                  look="keys"
                  label={`Result of ${name}`}
                  options={OUTCOMES}
                  value={draft[name]?.result ?? outcome}
                  onChange={(word) => enter(name, { result: word })}
                />
                {table.has_points && (
                  <input
                    type="number"
                    aria-label={`Points of ${name}`}
                    placeholder="Points"
                    value={draft[name]?.points ?? points ?? ""}
                    onInput={(event) =>
                      setDraft({ ...draft, [name]: { ...draft[name], points: event.currentTarget.value } })
                    }
                    onChange={(event) => enter(name, { points: event.currentTarget.value })}
                  />
                )}
              </div>
            )}
            {gains && <small>{gains}</small>}
          </div>
        ))}
        {hasDraft && !isBusy && (
          <p class="quiet">
            {isPlayed
              ? "This change is not counted."
              : findings.length
                ? "Not counted."
                : "Give each one's result, and they are counted."}
          </p>
        )}
        <ClubFindings findings={findings} />
        <footer>
          <button type="button" class="plain" onClick={onPrint}>
            Print this table
          </button>
          {isPlayed || hasDraft ? (
            <button type="button" class="plain" onClick={clear}>
              Clear the results
            </button>
          ) : (
            <FileButton onFiles={takeBattle}>Add its battle file</FileButton>
          )}
        </footer>
      </section>
    </DropZone>
  );
}
