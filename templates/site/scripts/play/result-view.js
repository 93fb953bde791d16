// Each player's result, and their rewards with the working.

import { h } from "../app/dom.js";
import { houseMark } from "../app/entries.js";
import { label, signedWords } from "../engine/words.js";
import { workingOf } from "../scoring/working.js";

/** @import { PlayerScore } from "../scoring/types.js" */

/**
 * Who won, while the rewards may still be open.
 * @param {PlayerScore[]} scores
 */
export function outcomesView(scores) {
  const items = scores.flatMap((score, index) => {
    const { name, headline } = workingOf(score, []);
    return headline
      ? h(`li.seat-${index + 1}.is-${score.line?.outcome ?? "open"}`, {}, name, " ", h("strong", {}, headline))
      : [];
  });
  return items.length > 0 && h("ul.outcomes", { "data-key": "outcomes" }, items);
}

/**
 * @param {PlayerScore} score
 * @param {number} index
 * @param {PlayerScore[]} all
 */
export function resultView(score, index, all) {
  const { name, headline, reason, parts, groups, models, leftBlank, house } = workingOf(
    score,
    all.map(({ player }) => player.name),
  );
  const lines = groups.map(({ gain, total, rewards }) => {
    const items = rewards.map(({ reward, total: amount, notes }) =>
      h(
        "li",
        {},
        h("span.amount", {}, gain ? signedWords(amount) : `${amount}×`),
        h("span", {}, reward.plain, houseMark(reward.house), notes && h("small", {}, notes)),
      ),
    );
    return h(
      "div.gain",
      {},
      h("h4", {}, h("span", {}, gain ?? label("instructions")), gain && h("span", {}, signedWords(total))),
      h("ul", {}, items),
    );
  });
  return h(
    `section.panel.player.scored.seat-${index + 1}`,
    { "data-key": score.player.key },
    h("h3", {}, name),
    headline && h(`p.headline.is-${score.line?.outcome ?? "open"}`, {}, headline, houseMark(house)),
    reason && h("p.quiet", {}, reason),
    parts.length > 0 &&
      h(
        "div.gain.parts",
        {},
        h(
          "ul",
          {},
          parts.map(({ words, amount }) =>
            h("li", {}, h("span.amount", {}, signedWords(amount)), h("span", {}, words)),
          ),
        ),
      ),
    lines,
    models.length > 0 &&
      h(
        "ul.models",
        {},
        models.map((line) => h("li", {}, line)),
      ),
    leftBlank.map((what) => h("p.withheld", {}, label("site_left_blank", { what }))),
  );
}
