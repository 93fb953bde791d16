// What a club has on offer and has room for.

import type { ClubSettings } from "../engine/actions";
import { byGame, type Listed, playersText } from "../parts/catalogue";
import { Field, Select, Tick } from "../parts/controls";
import { PAPERS } from "../parts/handouts";
import { type Files, isSame } from "../work/files";
import { filesOf } from "../work/store";

const offerOf = ({ project, file }: Listed) => (project ? `scenarios/${project}/${file}` : file);

/** A club keeps a copy of an author's scenario, so that its folder is whole and a draft cannot break it. */
export function copiesFor(offers: string[], catalogue: Listed[], club: Files): Files {
  const own = catalogue.filter((one) => one.project && offers.includes(offerOf(one)));
  const copies = own.flatMap(({ project }) =>
    [...filesOf(project)].map(([path, content]) => [`scenarios/${project}/${path}`, content] as const),
  );
  return new Map(copies.filter(([path, content]) => !isSame(content, club.get(path))));
}

interface Props {
  settings: ClubSettings;
  catalogue: Listed[];
  /** The titles of those that the club has now. */
  offers?: Record<string, string>;
  onChange(settings: ClubSettings): void;
}

export function Offers({ settings, catalogue, offers = {}, onChange }: Props) {
  const set = (some: Partial<ClubSettings>) => onChange({ ...settings, ...some });
  const tick = (offer: string, words: string, detail = "") => (
    <Tick
      key={offer}
      checked={settings.scenarios.includes(offer)}
      onChange={(on) =>
        set({ scenarios: on ? [...settings.scenarios, offer] : settings.scenarios.filter((one) => one !== offer) })
      }
    >
      {words} <small>{detail}</small>
    </Tick>
  );
  const others = Object.entries(offers).filter(([offer]) => !catalogue.some((one) => offerOf(one) === offer));
  const chosen = catalogue.filter((one) => settings.scenarios.includes(offerOf(one)));
  const battlefields = new Map([
    ...Object.keys(settings.boards).map((id) => [id, id] as const),
    ...chosen.flatMap((one) => Object.entries(one.battlefields)),
  ]);
  const setBoards = (id: string, count: string) =>
    set({
      boards: Object.fromEntries(Object.entries({ ...settings.boards, [id]: count }).filter(([, n]) => n !== "")),
    });
  return (
    <>
      <section class="panel">
        <h2>Scenarios on offer</h2>
        {others.length > 0 && <div class="ticks">{others.map(([offer, title]) => tick(offer, title))}</div>}
        {byGame(catalogue).map(([game, listed]) => (
          <fieldset key={game}>
            <legend>{game}</legend>
            <div class="ticks">{listed.map((one) => tick(offerOf(one), one.title, playersText(one)))}</div>
          </fieldset>
        ))}
      </section>
      <section class="panel">
        <h2>The room</h2>
        <p class="quiet">Leave the numbers empty if there is no limit. If you count any boards, count them all.</p>
        <div class="row fields">
          <Field label="Tables">
            <input
              type="number"
              min={1}
              value={settings.most_tables ?? ""}
              onInput={(event) => set({ most_tables: event.currentTarget.value || null })}
            />
          </Field>
          {[...battlefields].map(([id, title]) => (
            <Field key={id} label={`${title} boards`}>
              <input
                type="number"
                min={0}
                value={settings.boards[id] ?? ""}
                onInput={(event) => setBoards(id, event.currentTarget.value)}
              />
            </Field>
          ))}
          <Field label="Paper">
            <Select label="Paper" options={PAPERS} value={settings.paper} onChange={(paper) => set({ paper })} />
          </Field>
        </div>
      </section>
    </>
  );
}
