// Starts a club: its name, who plays, and what is on offer.

import { useState } from "preact/hooks";
import { contents } from "../contents";
import type { ClubSettings } from "../engine/actions";
import { ProjectCards } from "../pages/files";
import { useCatalogue } from "../parts/catalogue";
import { DropZone, Field, FileButton, Masthead, submitting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { usePaper } from "../parts/handouts";
import { useDraft } from "../parts/hooks";
import { notify } from "../parts/notices";
import { go } from "../parts/route";
import { type Files, isClub, read } from "../work/files";
import { freeName, projects } from "../work/store";
import { useChange } from "./changing";
import { copiesFor, Offers } from "./offers";

export function RosterDrop({ onFiles }: { onFiles(files: Files): unknown }) {
  const take = async (dropped: File[]) => {
    const other = dropped.find(
      (file) => !contents.rosterSuffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix)),
    );
    if (other) notify(`${other.name} is not a roster. A roster's name ends in ${contents.rosterSuffixes.join(", ")}.`);
    else onFiles(await read(dropped, "rosters/"));
  };
  return (
    <DropZone onFiles={take}>
      <p>
        Or drop rosters here, to have the models' names on the slips: YakTribe, Munda Manager, BattleScribe, New Recruit
        or a spreadsheet's CSV.
      </p>
      <FileButton onFiles={take}>Choose rosters</FileButton>
    </DropZone>
  );
}

export function NewClub() {
  const clubs = [...projects.use()].filter(([, one]) => isClub(one.files)).map(([name]) => name);
  const empty: ClubSettings = {
    title: "",
    scenarios: [],
    most_tables: null,
    boards: {},
    paper: usePaper()[0],
    url: "",
  };
  const [settings, setSettings] = useDraft("new club", empty);
  const [names, setNames] = useDraft("new club's names", "");
  const [rosters, setRosters] = useState<Files>(new Map());
  const [catalogue, project] = [useCatalogue(), freeName(settings.title)];
  const { change, findings, isBusy } = useChange(project);

  async function start() {
    if (!names.trim() && !rosters.size) return notify("Give the players' names, or their rosters.");
    if (!settings.scenarios.length) return notify("Tick at least one scenario.");
    const added = new Map([...rosters, ...copiesFor(settings.scenarios, catalogue, new Map())]);
    if (!(await change("start_club", { settings, names }, `${project} is started.`, added))) return;
    setSettings(empty);
    setNames("");
    go("club", { project });
  }

  return (
    <>
      <Masthead kicker="For organisers" title="Run a club night">
        <p class="tagline">One evening, or a campaign that goes on from week to week.</p>
      </Masthead>
      <ProjectCards title="Carry on with" names={clubs} />
      <form onSubmit={submitting(start)}>
        <section class="panel">
          <h2>{clubs.length ? "Start another" : "Who plays"}</h2>
          <Field label="The club or campaign's name">
            <input
              required
              maxLength={80}
              value={settings.title}
              onInput={(event) => setSettings({ ...settings, title: event.currentTarget.value })}
            />
          </Field>
          <div class="columns">
            <Field label="Names" hint="One to a line, or with commas between.">
              <textarea rows={6} value={names} onInput={(event) => setNames(event.currentTarget.value)} />
            </Field>
            <div>
              <RosterDrop onFiles={(files) => setRosters(new Map([...rosters, ...files]))} />
              <ul class="lines">
                {[...rosters.keys()].map((path) => (
                  <li key={path}>
                    <span>{path.replace("rosters/", "")}</span>
                    <button
                      type="button"
                      class="plain"
                      onClick={() => setRosters(new Map([...rosters].filter(([other]) => other !== path)))}
                    >
                      Remove
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          </div>
        </section>
        <Offers settings={settings} catalogue={catalogue} onChange={setSettings} />
        <ClubFindings findings={findings} />
        <button type="submit" class="primary" disabled={isBusy}>
          {isBusy ? "Checking…" : "Start the club"}
        </button>
      </form>
    </>
  );
}
