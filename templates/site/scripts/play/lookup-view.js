// Everything that is looked up mid-game, and that applies to this setup, under one search box.

import { h } from "../app/dom.js";
import { applies, bodyView, cardView, houseMark, rowView } from "../app/entries.js";
import { entryView } from "../app/entry-sheet.js";
import { redraw } from "../app/events.js";
import { fold, recallHere, rememberHere } from "../app/place.js";
import { rollButtons } from "../app/roller.js";
import { stepResult } from "../app/step-result.js";
import { searcher, snippet } from "../common/search.js";
import { withValues } from "../engine/evaluate.js";
import { scenario } from "../engine/scenario.js";
import { label } from "../engine/words.js";
import { withKeptCards } from "./piles.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Section } from "../app/entries.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Topic
 * @property {string} key
 * @property {string} group
 * @property {string} title
 * @property {HTMLElement} body
 * @property {string} [about] Its stage or phase, which is searched too.
 * @property {number} [weight] Moves it up among the hits.
 * @property {Child} [shortcut] Stands for it in the full list.
 */

/** @param {Game} game */
export function lookupView(game) {
  const words = recallHere("words");
  const topics = topicsOf(game);
  const field = h("input.search", {
    type: "search",
    "aria-label": label("site_find"),
    placeholder: label("site_find"),
    value: words,
    oninput: (event) => {
      rememberHere("words", event.target.value);
      redraw();
    },
  });
  return [
    h("h2.unseen", {}, label("site_view_lookup")),
    field,
    words.trim() ? hitsView(topics, words) : groupsView(topics),
  ];
}

/** @param {Topic[]} topics */
function groupsView(topics) {
  const panels = [...new Set(topics.map((topic) => topic.group))].map((group) => {
    const items = topics
      .filter((topic) => topic.group === group)
      .map(({ key, title, body, shortcut }) => shortcut || fold("", key, false, title, body));
    return h("section.panel.lookup", { "data-key": group }, h("h2", {}, group), items);
  });
  return h("div.panels", {}, panels);
}

/**
 * @param {Topic[]} topics
 * @param {string} words
 */
function hitsView(topics, words) {
  const passages = topics.map((topic) => ({
    ...topic,
    heading: `${topic.group} ${topic.about ?? ""}`,
    text: textOf(topic.body),
  }));
  const items = searcher(passages)(words).map(({ passage: { key, group, title, text, body }, terms }) => {
    const summary = [title, h("span.quiet", {}, group), h("span.snippet", {}, snippet(text, terms))];
    return fold("", `hit ${key}`, false, summary, body);
  });
  if (!items.length) return h("p.quiet", { role: "status" }, label("site_no_match"));
  return h("section.panel.lookup", { "data-key": "hits" }, items);
}

/**
 * Its words without those of its buttons, and with a space between blocks.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const text = node.matches("button") ? "" : [...node.childNodes].map(textOf).join("");
  return node.matches("a, em, span") ? text : `${text} `;
}

/**
 * @param {Game} game
 * @returns {Topic[]}
 */
function topicsOf(game) {
  /** @type {(section: Section, groupOf: (key: string) => string | false) => Topic[]} */
  const entries = (section, groupOf) =>
    Object.entries(scenario[section]).flatMap(([key, entry]) => {
      const group = applies(entry, game.setupScope) && groupOf(key);
      if (!group) return [];
      return {
        key: `${section}.${key}`,
        group,
        title: entry.title + (entry.house ? " ◆" : ""),
        body: entryView(section, key, game.now),
        about: section === "setup" ? stageOf(key) : section === "rules" ? headingOf(key) : "",
        shortcut: section === "tables" && rollButtons({ tables: [key] }, game.now),
      };
    });
  return [
    ...rolledTopics(game),
    ...entries("tables", (key) => Boolean(scenario.tables[key].inPlay) && label("tables")),
    ...entries("decks", () => label("site_decks")),
    ...entries("terms", (key) => scenario.terms[key].kind),
    ...entries("profiles", () => label("profiles")),
    ...entries("rules", () => label("site_page_rules")),
    ...scoringTopics(game),
    ...entries("cutouts", () => label("site_cutouts")),
    ...entries("setup", () => label("site_view_setup")),
  ];
}

/** @param {string} step */
function stageOf(step) {
  const keys = Object.keys(scenario.setup);
  const stages = keys.slice(0, keys.indexOf(step) + 1).flatMap((key) => scenario.setup[key].stage ?? []);
  return stages.pop();
}

/** @param {string} key */
function headingOf(key) {
  const { section, phase } = scenario.rules[key];
  const sections = {
    battle: "",
    ending: label("ending"),
    victory: label("site_victory"),
    rewards: label("site_rewards"),
  };
  return `${sections[section]} ${scenario.phases[phase ?? ""] ?? ""}`;
}

/**
 * The rows and cards that came up in this battle's setup.
 * @param {Game} game
 * @returns {Topic[]}
 */
function rolledTopics(game) {
  const setup = withKeptCards(game);
  return Object.entries(scenario.setup).flatMap(([name, { title }]) => {
    const { words, rows = [], cards = [] } = stepResult(setup, name, (seat) => game.seatName(seat));
    const views = rows.flatMap(({ row, lets }) =>
      row?.text
        ? [rowView(row, withValues(game.shown, lets)), rollButtons({ ...row, title: row.title || title }, game.now)]
        : [],
    );
    views.push(...cards.map(({ deck, card }) => cardView(deck, card, game.shown)));
    if (!views.length) return [];
    return {
      key: `rolled.${name}`,
      weight: 3,
      group: label("this_battle"),
      title: `${title}: ${words}`,
      body: h("div.entry", {}, views),
    };
  });
}

/**
 * @param {Game} game
 * @returns {Topic[]}
 */
function scoringTopics(game) {
  const { victory, rewards, gains } = scenario;
  const lines = victory.results.flatMap(({ title, plain, when, house }) =>
    plain || when ? h("li", {}, h("strong", {}, title), houseMark(house), " ", plain ?? when) : [],
  );
  const earned = Object.values(rewards)
    .filter((reward) => reward.plain && applies(reward, game.setupScope))
    .map(({ plain, gain, amount, house }) =>
      h("li", {}, plain, houseMark(house), " ", gain && h("strong", {}, `${gains[gain]}: ${amount?.words}`)),
    );
  const topics = [
    {
      key: "victory",
      title: label("site_victory"),
      body: h(
        "div.entry",
        {},
        bodyView(victory, game.shown),
        victory.pointsInWords && h("p", {}, label("points_are", { formula: victory.pointsInWords })),
        lines.length > 0 && h("ul", {}, lines),
      ),
    },
    {
      key: "rewards",
      title: label("site_rewards"),
      body: h("div.entry", {}, earned.length > 0 && h("ul", {}, earned)),
    },
  ];
  return topics.filter(({ body }) => body.textContent).map((topic) => ({ ...topic, group: label("site_view_score") }));
}
