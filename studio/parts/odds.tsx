// The exact odds of a scenario's rolls, as bar charts.

import type { Odds } from "../engine/actions";

const percent = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 1 });

export function OddsCharts({ odds }: { odds: Odds }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="odds" aria-label={odds.title} tabIndex={0}>
      <p class="kicker">{odds.title}</p>
      {odds.charts.map(({ title, bars, grid }, at) =>
        bars.length || grid.length ? (
          <table key={at} class={grid.length ? "figures" : "bars"}>
            <caption>{title}</caption>
            <tbody>
              {bars.map(([words, fraction, chance], row) => (
                <tr key={row}>
                  <th scope="row">{words}</th>
                  <td class="bar-cell">
                    <span style={{ width: `${100 * chance}%` }} />
                  </td>
                  <td>{percent.format(chance)}</td>
                  <td class="quiet">{fraction}</td>
                </tr>
              ))}
              {grid.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (row ? <td key={column}>{cell}</td> : <th key={column}>{cell}</th>))}
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          <p key={at}>{title}</p>
        ),
      )}
    </section>
  );
}
