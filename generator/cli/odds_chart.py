"""Odds as tables with bars, for the terminal."""

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..play.odds.overall import ScenarioOdds
from ..render.views.odds import OddsChart, fraction_text, odds_charts, odds_title

_BAR = 24


def show_odds(odds: ScenarioOdds) -> None:
    console = Console(highlight=False)
    console.print(Text(odds_title(odds), "bold"))
    for chart in odds_charts(odds):
        console.print()
        console.print(Text(chart.title, "bold" if chart.bars or chart.grid else ""))
        if chart.bars:
            block = "#" if console.options.ascii_only else "█"
            console.print(Padding.indent(_bars(chart, block), 2))
        elif chart.grid:
            console.print(Padding.indent(_grid(chart), 2))


def _bars(chart: OddsChart, block: str) -> Table:
    table = Table.grid(padding=(0, 2))
    for side in ("left", "right", "right", "left"):
        table.add_column(justify=side, overflow="fold")
    for words, chance in chart.bars:
        bar = block * max(round(chance * _BAR), chance > 0)
        table.add_row(Text(words), fraction_text(chance), f"{float(chance):.1%}", Text(bar, "cyan"))
    return table


def _grid(chart: OddsChart) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading in chart.grid[0]:
        table.add_column(Text(heading), justify="right", overflow="fold")
    for cells in chart.grid[1:]:
        table.add_row(*map(Text, cells))
    return table
