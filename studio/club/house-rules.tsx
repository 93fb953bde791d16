// The club's own rules, which are printed with every scenario.

import { Field, submitting } from "../parts/controls";
import { ClubFindings } from "../parts/findings";
import { useDraft } from "../parts/hooks";
import { useChange } from "./changing";
import type { ClubProps } from "./club";

const EMPTY = { key: "", title: "", text: "" };

export function HouseRules({ project, club }: ClubProps) {
  const [rule, setRule] = useDraft(`${project}/house rule`, EMPTY);
  const { change, findings, isBusy } = useChange(project);
  const add = async () => (await change("set_house_rule", rule, "The house rule is added.")) && setRule(EMPTY);
  return (
    <section class="panel">
      <h2>House rules</h2>
      <div class="columns">
        <div>
          <p class="quiet">Each is added to every scenario, and marked as the club's own.</p>
          <ul class="lines">
            {club.house_rules.map(({ id: key, title, text }) => (
              <li key={key}>
                <span>
                  <b>{title}</b> {text}
                </span>
                <button
                  type="button"
                  class="plain"
                  aria-label={`Remove ${title}`}
                  onClick={() => change("set_house_rule", { ...EMPTY, key }, `${title} is removed.`)}
                >
                  Remove
                </button>
              </li>
            ))}
          </ul>
        </div>
        <form onSubmit={submitting(add)}>
          <Field label="A new rule's title">
            <input
              required
              value={rule.title}
              onInput={(event) => setRule({ ...rule, title: event.currentTarget.value })}
            />
          </Field>
          <Field label="What it says">
            <textarea
              required
              rows={2}
              value={rule.text}
              onInput={(event) => setRule({ ...rule, text: event.currentTarget.value })}
            />
          </Field>
          <ClubFindings findings={findings} />
          <button type="submit" disabled={isBusy}>
            {isBusy ? "Checking each scenario…" : "Add the rule"}
          </button>
        </form>
      </div>
    </section>
  );
}
