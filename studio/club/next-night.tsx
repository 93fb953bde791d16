// Asks who is coming, and seats them.

import { submitting, Tick } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { go, link } from "../parts/route";
import { useChange } from "./changing";
import type { ClubProps } from "./club";

export function NextNight({ project, club }: ClubProps) {
  const number = (club.nights.at(-1)?.number ?? 0) + 1;
  const members = club.players.filter((one) => one.is_member).map((one) => one.name);
  const [away, setAway] = useDraft<string[]>(`${project}/absent`, []);
  const absent = members.filter((name) => away.includes(name));
  const unplayed = club.nights.filter((night) => night.tables.some((table) => !table.seats[0].outcome));
  const { change, findings, isBusy } = useChange(project);
  async function seat() {
    if (!(await change("seat_next", { absent }, `Night ${number} is seated.`))) return;
    setAway([]);
    go("club", { project, tab: number });
  }
  return (
    <form class="panel" onSubmit={submitting(seat)}>
      <h2>Who is coming on night {number}?</h2>
      {unplayed.map((night) => (
        <p key={night.number} class="notice">
          <a href={link("club", { project, tab: night.number })}>Night {night.number}</a> is missing some results, so
          the seats will go by the standings without them.
        </p>
      ))}
      <div class="ticks">
        {members.map((name) => (
          <Tick
            key={name}
            checked={!absent.includes(name)}
            onChange={(on) => setAway(on ? absent.filter((one) => one !== name) : [...absent, name])}
          >
            {name}
          </Tick>
        ))}
      </div>
      <p class="quiet">You can still move anyone, or add a latecomer, once they are seated.</p>
      <ClubFindings findings={findings} />
      <button type="submit" class="primary" disabled={isBusy}>
        {isBusy ? "Seating…" : "Seat everyone"}
      </button>
    </form>
  );
}
