// Changes who plays in a club, and what it has on offer.

import type { ClubSettings } from "../engine/actions";
import { useCatalogue } from "../parts/catalogue";
import { Field, submitting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { filesOf } from "../work/store";
import { useChange } from "./changing";
import type { ClubProps } from "./club";
import { HouseRules } from "./house-rules";
import { copiesFor, Offers } from "./offers";
import { Players } from "./players";

export function Settings({ project, club }: ClubProps) {
  const [draft, setDraft] = useDraft<ClubSettings | null>(`${project}/settings`, null);
  const [settings, catalogue] = [draft ?? club.settings, useCatalogue()];
  const { change, findings, isBusy } = useChange(project);
  // Saving other settings must not bring in a scenario's newer version, which may be half written.
  const wanted = settings.scenarios.filter((offer) => !draft || !club.settings.scenarios.includes(offer));
  const copies = copiesFor(wanted, catalogue, filesOf(project));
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
            <ClubFindings findings={findings} />
            {!draft && <p>You have changed a scenario since the club took its copy.</p>}
            <button type="submit" class="primary" disabled={isBusy}>
              {isBusy ? "Checking…" : draft ? "Save the settings" : "Take the new version"}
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
