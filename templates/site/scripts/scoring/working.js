// A scored battle with its working. As text, it is what generator/render/working.py writes.

import { scenario } from "../engine/scenario.js";
import { label, numberWords, signedWords, valueWords } from "../engine/words.js";
import { gainsOf } from "./score.js";

/** @import { Earned, PlayerScore } from "./types.js" */

/** @param {PlayerScore} score */
export function workingOf({ player, line, points, earned, blanks }) {
  const gainOf = (/** @type {Earned} */ one) => scenario.rewards[one.reward].gain;
  const groups = [...new Set(earned.map(gainOf))].map((gain) => {
    const lines = earned.filter((one) => gainOf(one) === gain);
    const keys = [...new Set(lines.map((one) => one.reward))];
    return {
      gain: gain ? scenario.gains[gain] : null,
      total: gainsOf(lines)[0]?.[1] ?? 0,
      rewards: keys.map((key) => rewardWorking(lines.filter((one) => one.reward === key))),
    };
  });
  const models = player.groups.model.flatMap((model) => {
    const gains = gainsOf(earned.filter((one) => one.member === model));
    const listed = gains.map(([gain, amount]) => `${signedWords(amount)} ${scenario.gains[gain]}`);
    return listed.length ? `${model.name}: ${listed.join(", ")}` : [];
  });
  const headline = [line?.title, points === null ? "" : label("points_scored", { n: points })];
  return {
    name: player.name,
    headline: headline.filter(Boolean).join(", "),
    reason: line?.plain,
    groups,
    models,
    blanks,
  };
}

/** @param {Earned[]} lines All for one reward. */
function rewardWorking(lines) {
  const reward = scenario.rewards[lines[0].reward];
  const notes = lines.flatMap(({ member, amount }) =>
    member ? member.name + (Math.abs(amount) === 1 ? "" : ` ${numberWords(amount)}`) : [],
  );
  if (!notes.length && reward.gain && reward.amount && !["constant", "name"].includes(reward.amount.tree.kind)) {
    notes.push(
      reward.amount.words,
      ...lines[0].inputs.map(([name, value]) => `${scenario.names[name]} = ${valueWords(name, value || 0)}`),
    );
  }
  if (reward.onTheSpot) notes.push(label("already_given"));
  if (reward.house) notes.push(label("house_rule"));
  return { reward, total: lines.reduce((sum, line) => sum + line.amount, 0), notes: notes.join("; ") };
}

/** @param {PlayerScore[]} scores */
export function workingText(scores) {
  const players = scores.map(workingOf).map(({ name, headline, reason, groups, models, blanks }) => {
    const lines = [`${name}: ${headline}`.replace(/[: ]+$/, "")];
    if (reason) lines.push(`  ${reason}`);
    for (const group of groups) {
      if (group.gain) lines.push(`  ${group.gain} ${signedWords(group.total)}`);
      for (const { reward, total, notes } of group.rewards) {
        const text = notes ? `${reward.plain} (${notes})` : reward.plain;
        if (group.gain) lines.push(`    ${signedWords(total).padStart(5)}  ${text}`);
        else lines.push(total > 1 ? `  ${total} × ${text}` : `  ${text}`);
      }
    }
    const unsettled = blanks.map((what) => label("site_left_blank", { what }));
    return [...lines, ...[...models, ...unsettled].map((text) => `  ${text}`)].join("\n");
  });
  return [scenario.title, ...players].join("\n\n");
}
