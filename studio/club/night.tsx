// A night: its tables, who is not at one, and its printing.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Club, Finding, Night } from "../engine/actions";
import { DropZone, FileButton, NameField, Select, submitting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { notify } from "../parts/notices";
import { go } from "../parts/route";
import { read } from "../work/files";
import { note, projects, save } from "../work/store";
import { useChange } from "./changing";
import type { ClubProps } from "./club";
import { MoveDialog, whoMoved } from "./move";
import { PrintDialog } from "./print-dialog";
import { TableCard } from "./table";

export type NightProps = ClubProps & { night: Night };

export function NightView(props: NightProps) {
  const { project, club, night } = props;
  const [moving, setMoving] = useState("");
  const [printing, setPrinting] = useState<number[]>();
  const printed = projects.use().get(project)?.printed ?? {};
  const keyOf = (table: number) => `${night.number}/${table}`;
  const wasPrinted = keyOf(0) in printed;
  const changed = night.tables
    .filter((one) => wasPrinted && printed[keyOf(one.number)] !== one.on_paper)
    .map((one) => one.number);
  const notePrinted = () => {
    const tables = night.tables.filter((one) => !printing?.length || printing.includes(one.number));
    const now = Object.fromEntries(tables.map((one) => [keyOf(one.number), one.on_paper]));
    // Table 0 stands for the whole pack.
    note(project, { printed: { ...printed, ...now, ...(!printing?.length && { [keyOf(0)]: "" }) } });
  };
  // A move takes away the button that began it, and with that the keyboard's place.
  const lastMoved = useRef("");
  useEffect(() => {
    if (moving) lastMoved.current = moving;
    else if (lastMoved.current && document.activeElement === document.body) {
      const moves = [...document.querySelectorAll<HTMLElement>("button[aria-label^='Move ']")];
      (moves.find((one) => one.ariaLabel === `Move ${lastMoved.current}`) ?? moves[0])?.focus({ preventScroll: true });
    }
  }, [moving, night]);
  const named = (tables: number[]) =>
    `table${tables.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(tables.map(String))}`;
  return (
    <>
      <div class="choices">
        {club.nights.length > 1 && (
          <Select
            label="Night"
            options={club.nights.map(({ number }) => [`${number}`, `Night ${number}`])}
            value={`${night.number}`}
            onChange={(tab) => go("club", { project, tab })}
          />
        )}
        <button type="button" class={wasPrinted ? "" : "primary"} onClick={() => setPrinting([])}>
          Print the night
        </button>
        {changed.length > 0 && (
          <button type="button" class="primary" onClick={() => setPrinting(changed)}>
            Print what changed: {named(changed)}
          </button>
        )}
      </div>
      {night.rematches.map(([one, other]) => (
        <p key={one + other} class="quiet">
          {one} and {other} have played each other before.
        </p>
      ))}
      <div class="tables">
        {night.tables.map((table) => (
          <TableCard
            key={[table.number, ...table.seats.map((seat) => seat.name)].join("\n")}
            {...props}
            table={table}
            onMove={setMoving}
            onPrint={() => setPrinting([table.number])}
          />
        ))}
      </div>
      <div class="columns">
        <Door {...props} onMove={setMoving} />
        <Battles {...props} />
      </div>
      {night === club.nights.at(-1) && !night.tables.some((table) => table.seats[0].outcome) && (
        <button
          type="button"
          class="plain"
          onClick={() =>
            notify(`Night ${night.number} is no longer seated.`, save(project, new Map([[night.file, undefined]])))
          }
        >
          Discard these seats
        </button>
      )}
      {moving && <MoveDialog {...props} name={moving} onClose={() => setMoving("")} />}
      {printing && (
        <PrintDialog
          title={`Print ${printing.length ? named(printing) : "the night"}`}
          project={project}
          night={{ file: night.file, tables: printing }}
          onPrint={notePrinted}
          onClose={() => setPrinting(undefined)}
        />
      )}
    </>
  );
}

function Door({ project, club, night, onMove }: NightProps & { onMove(name: string): void }) {
  const here = [...night.byes, ...night.tables.flatMap((table) => table.seats.map((seat) => seat.name))];
  const away = club.players.filter((one) => one.is_member && !here.includes(one.name));
  const [newcomer, setNewcomer] = useState("");
  const { change, findings, isBusy } = useChange(project);
  const told = (after: Club) => whoMoved(night, after);
  const arrive = (name: string) => change("at_the_door", { night: night.number, name, is_here: true }, told);
  return (
    <section class="panel">
      <h2>At the door</h2>
      <ul class="lines">
        {night.byes.map((name) => (
          <li key={name}>
            <span>
              {name} <span class="badge">No game</span>
            </span>
            <button type="button" aria-label={`Move ${name}`} onClick={() => onMove(name)}>
              Move
            </button>
          </li>
        ))}
        {away.map(({ name }) => (
          <li key={name}>
            <span>
              {name} <span class="badge">Absent</span>
            </span>
            <button type="button" aria-label={`${name} has come`} disabled={isBusy} onClick={() => arrive(name)}>
              Has come
            </button>
          </li>
        ))}
      </ul>
      {night.byes.length > 1 && (
        <p>
          <button
            type="button"
            disabled={isBusy}
            onClick={() => change("seat_the_rest", { night: night.number }, told)}
          >
            Give them a table
          </button>
        </p>
      )}
      <form class="row fields" onSubmit={submitting(async () => (await arrive(newcomer.trim())) && setNewcomer(""))}>
        <NameField label="Someone new" value={newcomer} onChange={setNewcomer} />
        <button type="submit" disabled={isBusy}>
          Seat them
        </button>
      </form>
      <ClubFindings findings={findings} />
    </section>
  );
}

function Battles({ project, night }: NightProps) {
  const { change } = useChange(project);
  const [findings, setFindings] = useState<Finding[]>([]);
  async function take(files: File[]) {
    const refused: Finding[] = [];
    for (const [dropped, content] of await read(files, "dropped/")) {
      const [values, added] = [{ dropped, night: night.number, table: 0 }, new Map([[dropped, content]])];
      await change("take_battle", values, `${dropped.slice(8)} is counted.`, added, (faults) =>
        refused.push(...faults.map((one) => ({ ...one, file: dropped }))),
      );
    }
    setFindings(refused);
  }
  return (
    <section class="panel">
      <h2>From the phones</h2>
      <DropZone onFiles={take}>
        <p>Drop the battle files that players saved on the club's site. Each finds its own table.</p>
        <FileButton onFiles={take}>Choose battle files</FileButton>
      </DropZone>
      <ClubFindings findings={findings} />
    </section>
  );
}
