// Moves one player: to another's seat, to another table, out of the games or out of the night.

import type { Club, Night } from "../engine/actions";
import { Dialog } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useChange } from "./changing";
import type { NightProps } from "./night";
import { Rename } from "./players";

/** By name. Table 0 is for those who have no game. */
function seating(night: Night | undefined) {
  const seated = night?.tables.flatMap((table) => table.seats.map(({ name }) => [name, table.number] as const)) ?? [];
  return new Map([...seated, ...(night?.byes ?? []).map((name) => [name, 0] as const)]);
}

export function whoMoved(night: Night, after: Club) {
  const [was, now] = [seating(night), seating(after.nights.find((one) => one.number === night.number))];
  const moves = [...now].filter(([name, table]) => was.get(name) !== table);
  return (
    moves.map(([name, table]) => (table ? `${name}: table ${table}.` : `${name}: no game.`)).join(" ") ||
    "Nobody else has to move."
  );
}

export function MoveDialog({ project, club, night, name, onClose }: NightProps & { name: string; onClose(): void }) {
  const { change, findings, isBusy } = useChange(project);
  const [seats, told] = [seating(night), (after: Club) => whoMoved(night, after)];
  const move = async (table: number, swap = "") =>
    (await change("move", { night: night.number, name, table, swap }, told)) && onClose();
  const leave = async () =>
    (await change("at_the_door", { night: night.number, name, is_here: false }, told)) && onClose();
  const open = [...night.tables.filter((table) => !table.seats[0].outcome).map((table) => table.number), 0];
  return (
    <Dialog title={`Move ${name}`} onClose={onClose}>
      <ClubFindings findings={findings} />
      <fieldset disabled={isBusy}>
        <p>
          <button type="button" class="wide" onClick={leave}>
            Mark as absent
          </button>
        </p>
        {open
          .filter((table) => table !== seats.get(name))
          .map((table) => (
            <fieldset key={table}>
              <legend>{table ? `Table ${table}` : "No game"}</legend>
              <div class="row">
                {[...seats]
                  .filter(([, at]) => at === table)
                  .map(([other]) => (
                    <button type="button" key={other} onClick={() => move(table, other)}>
                      Swap with {other}
                    </button>
                  ))}
                <button type="button" class="plain" onClick={() => move(table)}>
                  {table ? `Join table ${table}` : "Sit this night out"}
                </button>
              </div>
            </fieldset>
          ))}
      </fieldset>
      <Rename project={project} club={club} name={name} onDone={onClose} />
    </Dialog>
  );
}
