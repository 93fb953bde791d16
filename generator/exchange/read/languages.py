"""The words that head a dice table, in the languages that `import` knows."""

import re

# D; W in German; K in Polish and Czech; К or Д in Russian; and the wide letter of Japanese.
DICE = re.compile(
    r"(?i)(?<![0-9a-zÀ-ӿ０-９])([0-9０-９]{0,2})[dwkкдｄ]([0-9０-９]{1,4}|%)(?![0-9a-wyzÀ-ÖØ-ӿ０-９])"
)
ROLL_WORD = re.compile(
    r"(?i)(?:dice |die )?(?:rolls?|die|dice|d|range|result|score|total)|#|no\.?|nr\.?|from"
    r"|wurf|würfel|tirada|dados?|jet|dés?|бросок|кубик|кость|出目|ダイス目?|ロール"
)
# Headings that say only that a column holds the results.
RESULT_WORD = re.compile(
    r"(?i)|results?|effects?|outcomes?|title|text|description|details?"
    r"|ergebnis(?:se)?|effekt|wirkung|beschreibung|resultados?|efectos?|descripción"
    r"|résultats?|effets?|результат|эффект|описание|結果|効果|内容"
)
CHANCE_WORD = re.compile(
    r"(?i)(?:|chances?|probability|odds|percent(?:age)?|likelihood|wahrscheinlichkeit"
    r"|probabilidad|probabilité|шанс|вероятность|確率) ?\(?%?\)?"
)
WEIGHT_WORD = re.compile(r"(?i)weight(?:s|ing)?|frequency|gewicht(?:ung)?|peso|poids|вес|重み")
CREDIT = {
    **dict.fromkeys(("author", "autor", "autorin", "auteur", "автор"), "author"),
    **dict.fromkeys(("licence", "license", "lizenz", "licencia", "лицензия"), "licence"),
    **dict.fromkeys(("source", "quelle", "fuente", "источник"), "source"),
}
PLAYERS = ("players", "spieler", "jugadores", "joueurs", "игроки")
