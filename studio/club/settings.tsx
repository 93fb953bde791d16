// Changes who plays in a club, and what it has on offer.

import type { ClubSettings } from "../engine/actions";
import { useCatalogue } from "../parts/catalogue";
import { Field, submitting } from "../parts/controls";
import { Findings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { filesOf } from "../work/store";
import { forOrganiser, isDropped, useChange } from "./changing";
import type { ClubProps } from "./club";
import { HouseRules } from "./house-rules";
import { RosterDrop } from "./new-club";
import { copiesFor, Offers } from "./offers";

export function Settings({ project, club }: ClubProps) {
  const [draft, setDraft] = useDraft<ClubSettings | null>(`${project}/settings`, null);
  const [settings, catalogue] = [draft ?? club.settings, useCatalogue()];
  const { change, findings, isBusy } = useChange(project);
  const copies = copiesFor(settings.scenarios, catalogue, filesOf(project));
  const save = async () =>
    (await change("change_club", { settings, names: "" }, "The settings are saved.", copies)) && setDraft(null);
  return (
    <>
      <Players project={project} club={club} />
      <HouseRules project={project} club={club} />
      <form onSubmit={submitting(save)}>
        <Offers settings={settings} catalogue={catalogue} offers={club.offers} onChange={setDraft} />
        <section class="panel">
          <h2>Name, site and scores</h2>
          <Field label="The club or campaign's name">
            <input
              maxLength={80}
              value={settings.title}
              onInput={(event) => setDraft({ ...settings, title: event.currentTarget.value })}
            />
          </Field>
          <Field
            label="The site's address"
            hint="Where you have put the club's site, for the QR codes on setup sheets."
          >
            <input
              type="url"
              value={settings.url}
              onInput={(event) => setDraft({ ...settings, url: event.currentTarget.value })}
            />
          </Field>
          <div class="row fields">
            {["win", "draw", "loss", "bye"].map((result) => (
              <Field key={result} label={`A ${result} scores`}>
                <input
                  type="number"
                  value={settings.score?.[result] ?? ""}
                  onInput={(event) =>
                    setDraft({ ...settings, score: { ...settings.score, [result]: event.currentTarget.value } })
                  }
                />
              </Field>
            ))}
          </div>
        </section>
        {(draft || copies.size > 0) && (
          <div class="unsaved">
            <Findings findings={forOrganiser(findings)} />
            {!draft && <p>You have changed a scenario since the club took its copy.</p>}
            <button type="submit" class="primary" disabled={isBusy}>
              {draft ? "Save the settings" : "Take the new version"}
            </button>
            {draft && (
              <button type="button" onClick={() => setDraft(null)}>
                Discard
              </button>
            )}
          </div>
        )}
      </form>
    </>
  );
}

function Players({ project, club }: ClubProps) {
  const [names, setNames] = useDraft(`${project}/names`, "");
  const { change, findings, isBusy } = useChange(project);
  const add = (typed: string) =>
    change("change_club", { settings: {}, names: typed }, "They will be seated from the next night on.");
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
              {is_member ? (
                <button
                  type="button"
                  class="plain"
                  aria-label={`Remove ${name}`}
                  onClick={() => change("withdraw", { name }, `${name} has left. Any results stay.`)}
                >
                  Remove
                </button>
              ) : (
                <button
                  type="button"
                  class="plain"
                  aria-label={`Take ${name} back`}
                  onClick={() => change("rejoin", { name }, `${name} is back.`)}
                >
                  Take back
                </button>
              )}
            </li>
          ))}
        </ul>
        <form onSubmit={submitting(async () => (await add(names)) && setNames(""))}>
          <Field label="More names" hint="One to a line, or with commas between.">
            <textarea required rows={3} value={names} onInput={(event) => setNames(event.currentTarget.value)} />
          </Field>
          <p>
            <button type="submit" disabled={isBusy}>
              Add them
            </button>
          </p>
          <RosterDrop
            onFiles={(rosters) =>
              change(
                "change_club",
                { settings: {}, names: "" },
                "The rosters are read, in place of any older ones of those players.",
                rosters,
              )
            }
          />
          <Findings findings={forOrganiser(findings)} isDropped={isDropped} />
        </form>
      </div>
    </section>
  );
}
