// Who plays in a club: their names and rosters, and who has left.

import { useState } from "preact/hooks";
import type { Player } from "../engine/actions";
import { Dialog, Field, NameField, submitting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import type { Files } from "../work/files";
import { useChange } from "./changing";
import type { ClubProps } from "./club";
import { RosterDrop } from "./new-club";

export function Players({ project, club }: ClubProps) {
  const [names, setNames] = useDraft(`${project}/names`, "");
  const [chosen, choose] = useState("");
  const { change, findings, isBusy } = useChange(project);
  const add = async () =>
    (await change("change_club", { settings: {}, names }, "They will be seated from the next night on.")) &&
    setNames("");
  const take = (rosters: Files) =>
    change("change_club", { settings: {}, names: "" }, "The rosters are read, in place of any older ones.", rosters);
  const player = club.players.find((one) => one.name === chosen);
  return (
    <section class="panel">
      <h2>{club.noun}</h2>
      <div class="columns">
        <ul class="lines">
          {club.players.map(({ name, models, rating, omissions, is_member }) => (
            <li key={name}>
              <span>
                {name} {!is_member && <span class="badge">Has left</span>}
                <small>
                  {[models && `${models} on the roster.`, rating !== null && `Rating ${rating}.`, ...omissions]
                    .filter(Boolean)
                    .join(" ")}
                </small>
              </span>
              <button type="button" class="plain" aria-label={`Change ${name}`} onClick={() => choose(name)}>
                Change
              </button>
            </li>
          ))}
        </ul>
        <form onSubmit={submitting(add)}>
          <Field label="More names" hint="One to a line, or with commas between.">
            <textarea required rows={3} value={names} onInput={(event) => setNames(event.currentTarget.value)} />
          </Field>
          <p>
            <button type="submit" disabled={isBusy}>
              Add them
            </button>
          </p>
          <RosterDrop onFiles={take} />
          <ClubFindings findings={findings} />
        </form>
      </div>
      {player && <PlayerDialog project={project} club={club} player={player} onClose={() => choose("")} />}
    </section>
  );
}

function PlayerDialog({ project, club, player, onClose }: ClubProps & { player: Player; onClose(): void }) {
  const { change, findings, isBusy } = useChange(project);
  const { name, is_member } = player;
  const comeOrGo = async () =>
    (await (is_member
      ? change("withdraw", { name }, `${name} has left. Any results stay.`)
      : change("rejoin", { name }, `${name} is back.`))) && onClose();
  return (
    <Dialog title={name} onClose={onClose}>
      <Rename project={project} club={club} name={name} onDone={onClose} />
      <ClubFindings findings={findings} />
      <p>
        <button type="button" class="wide" disabled={isBusy} onClick={comeOrGo}>
          {is_member ? "Remove from the club" : "Take back into the club"}
        </button>
      </p>
    </Dialog>
  );
}

export function Rename({ project, club, name, onDone }: ClubProps & { name: string; onDone(): void }) {
  const { change, findings, isBusy } = useChange(project);
  const [to, setTo] = useState(name);
  const roster = club.players.find((one) => one.name === name)?.roster;
  const sharing = club.players.filter((one) => one.roster === roster).length;
  const rename = async () => (await change("rename", { name, to }, `${name} is now ${to.trim()}.`)) && onDone();
  return (
    <>
      {roster ? (
        <p>
          Their name and models come from {roster}
          {sharing > 1 && `, which has ${sharing} rosters`}.{" "}
          <button
            type="button"
            class="plain"
            disabled={isBusy}
            onClick={() => change("remove_roster", { name }, `${roster} is removed. Its players stay.`)}
          >
            Remove that file
          </button>
        </p>
      ) : (
        <form class="row fields" onSubmit={submitting(rename)}>
          <NameField label="Correct their name" value={to} onChange={setTo} />
          <button type="submit" disabled={isBusy || to === name}>
            Rename
          </button>
        </form>
      )}
      <ClubFindings findings={findings} />
    </>
  );
}
