// A scored battle with its working. As text, it is what generator/render/working.py writes.

import { Unknown } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label, numberWords, signedWords, valueWords } from "../engine/words.js";
import { gainsOf } from "./score.js";

/** @import { Formula } from "../compiled.js" */
/** @import { Value } from "../engine/types.js" */
/** @import { Earned, PlayerScore } from "./types.js" */

/**
 * @param {PlayerScore} score
 * @param {string[]} seatNames
 */
export function workingOf({ player, line, points, parts, earned, leftBlank }, seatNames) {
  const gainOf = (/** @type {Earned} */ one) => scenario.rewards[one.reward].gain;
  const groups = [...new Set(earned.map(gainOf))].map((gain) => {
    const lines = earned.filter((one) => gainOf(one) === gain);
    const keys = [...new Set(lines.map((one) => one.reward))];
    return {
      gain: gain ? scenario.gains[gain] : null,
      total: gainsOf(lines)[0]?.[1] ?? 0,
      rewards: keys.map((key) =>
        rewardWorking(
          lines.filter((one) => one.reward === key),
          seatNames,
        ),
      ),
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
    house: scenario.victory.house ?? line?.house,
    reason: line?.plain,
    parts,
    groups,
    models,
    leftBlank,
  };
}

/**
 * @param {Formula} input
 * @param {Value} value
 * @param {string[]} seatNames
 */
function inputWords({ tree }, value, seatNames) {
  const name = tree.kind === "name" ? tree.id : "";
  if (scenario.record[name]?.kind === "player") return seatNames[Number(value) - 1] ?? label("word_nobody");
  if (typeof value === "boolean") return valueWords("", value);
  return valueWords(name, String(value) ? (value ?? 0) : 0);
}

/**
 * @param {Earned[]} lines All for one reward.
 * @param {string[]} seatNames
 */
function rewardWorking(lines, seatNames) {
  const reward = scenario.rewards[lines[0].reward];
  const notes = lines.flatMap(({ member, amount }) =>
    member ? member.name + (Math.abs(amount) === 1 ? "" : ` ${numberWords(amount)}`) : [],
  );
  if (!notes.length && reward.gain && reward.amount && !["constant", "name"].includes(reward.amount.tree.kind)) {
    notes.push(reward.amount.words);
    reward.inputs.forEach((input, index) => {
      const value = lines[0].inputs[index];
      if (!(value instanceof Unknown)) notes.push(`${input.words} = ${inputWords(input, value, seatNames)}`);
    });
  }
  if (reward.onTheSpot) notes.push(label("already_given"));
  if (reward.house) notes.push(label("house_rule"));
  return { reward, total: lines.reduce((sum, line) => sum + line.amount, 0), notes: notes.join("; ") };
}

/** @param {PlayerScore[]} scores */
export function workingText(scores) {
  const seatNames = scores.map(({ player }) => player.name);
  const players = scores.map((score) => {
    const { name, headline, house, reason, parts, groups, models, leftBlank } = workingOf(score, seatNames);
    const lines = [headline ? `${name}: ${headline}${house ? ` (${label("house_rule")})` : ""}` : name];
    if (reason) lines.push(`  ${reason}`);
    for (const { words, amount } of parts) lines.push(`    ${signedWords(amount).padStart(5)}  ${words}`);
    for (const group of groups) {
      if (group.gain) lines.push(`  ${group.gain} ${signedWords(group.total)}`);
      for (const { reward, total, notes } of group.rewards) {
        const text = notes ? `${reward.plain} (${notes})` : reward.plain;
        if (group.gain) lines.push(`    ${signedWords(total).padStart(5)}  ${text}`);
        else lines.push(total > 1 ? `  ${total} × ${text}` : `  ${text}`);
      }
    }
    const unsettled = leftBlank.map((what) => label("left_blank", { what }));
    return [...lines, ...[...models, ...unsettled].map((text) => `  ${text}`)].join("\n");
  });
  return [scenario.title, ...players].join("\n\n");
}
