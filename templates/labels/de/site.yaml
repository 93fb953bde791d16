# The website.
site_title: Szenarien
site_title_game: "Szenarien für {game}"
site_intro: Regeln lesen, einen Aufbau würfeln und am Tisch mitzählen.
site_skip: Zum Inhalt springen
site_all: Alle Szenarien
site_pages: Dieses Szenario
site_page_rules: Regeln
site_page_setup: Aufbau
site_page_play: Spielen
site_theme: Dunkles Design
site_close: Schließen
site_undo: Rückgängig
site_views: Spielansichten
site_needs_script: Diese Seite braucht JavaScript. Die Regeln und die PDFs brauchen es nicht.
site_offline: Diese Seite ist noch nicht auf diesem Handy. Öffne sie wieder, wenn du online bist.
site_not_stored: Noch nicht für die Nutzung ohne Netz gespeichert.
site_stored: Auf diesem Handy gespeichert und ohne Netz nutzbar.
site_newer: Eine neuere Ausgabe dieser Seite liegt bereit.
site_reload: Neu laden
site_cutouts: Zum Ausschneiden
site_link_to: "Link zu {name}"
site_handouts: Drucken und spielen
site_in_rules: In den Regeln zeigen
site_map: Plan
site_map_loading: Der Plan wird geladen…
site_map_missing: Der Plan steht auf der Regelseite.
site_map_note: Ein gedrucktes Aufbaublatt schlägt auch vor, wohin jedes Element kommt.

# The index
site_search: Alle Regeln durchsuchen
site_any: Egal
site_battlefield: Schlachtfeld
site_none_found: Kein Szenario passt.
site_found: "Angezeigte Szenarien: {n}"
site_more_hits: "und {n} weitere"
site_resume: Spiel fortsetzen

# Setups
site_undecided: Am Tisch entscheiden
site_seed_is: "Startwert {seed}"
site_quick: Die Würfel auch Entscheidungen vorschlagen lassen
site_roll: Würfeln
site_reroll: Neu würfeln
site_roll_again: Noch einmal würfeln
site_pin: Fixieren
site_unpin: Lösen
site_set: "{name} festlegen"
site_set_by_hand: Von Hand festlegen
site_choose: Wählen…
site_place: "Platz {n}"
site_in_order: "Reihenfolge: {seats}"
site_print: Drucken
site_copy_link: Link kopieren
site_play_this: Diesen Aufbau spielen
site_new_setup: Neuen Aufbau würfeln
site_change_setup: Aufbau ändern
site_no_setup: Scanne den QR-Code auf deinem Aufbaublatt oder würfle hier einen Aufbau.
site_state_rolled: Gewürfelt
site_state_pinned: Festgelegt
site_state_suggested: Vorschlag
site_state_fixed: Vorgegeben
site_state_drawn: Gezogen
site_state_worked: Errechnet
site_card_n: "Karte {n}"
site_needs_all: Das zählt, sobald alles ausgefüllt ist.
site_rolled_a_choice: Dieser Wurf lässt die Wahl. Wähle ein beliebiges anderes Ergebnis.
site_redraw: Neu ziehen
site_timing_ahead: Am Tisch würfeln
site_timing_decide: Ihr entscheidet
site_timing_triggered: Im Spiel
site_timing_secret: Geheim
site_timing_after: Nach dem Gefecht
site_with_quick: Würfel schlagen die Entscheidungen vor
site_remake: Diesen Aufbau per Befehl erzeugen
site_game_under_way: Mit diesem Aufbau läuft ein Spiel. Kläre Offenes dort, denn eine Änderung hier beginnt ein neues, leeres Spiel.
site_go_to_game: Zu diesem Spiel
site_start_afresh: Damit beginnt ein neues, leeres Spiel. Das laufende bleibt unter „Spiele auf diesem Handy“. Fortfahren?
site_pins_dropped: "Nicht mehr möglich und daher nicht mehr fixiert: {names}."
site_pin_impossible: "{name} kann in diesem Aufbau nicht „{value}“ sein."
site_pin_unknown: "In diesem Szenario lässt sich nichts namens „{name}“ festlegen. Vielleicht wurde es geändert, seit der Link entstand."

# Links
site_cannot_open: Dieses Spiel lässt sich nicht öffnen
site_link_garbled: Der Link ist unvollständig oder beschädigt. Scanne den QR-Code erneut oder bitte um den ganzen Link.
site_link_players: "Der Link ist für {n} {player}, dieses Szenario aber nicht.|Der Link ist für {n} {players}, dieses Szenario aber nicht."
site_link_changed: Das Szenario oder der Link hat sich geändert, seit dieser Aufbau gewürfelt wurde. Manche Ergebnisse können von deinem Blatt abweichen.
site_link_written: Dieser Aufbau wurde ohne Hausregeln gewürfelt, doch diese Website zeigt sie, mit ◆ markiert.
site_link_house: Dieser Aufbau wurde mit Hausregeln gewürfelt, doch diese Website lässt deren Text weg.
site_copied: Kopiert.
site_copy_by_hand: Kopiere diesen Text.

# Play
site_view_setup: Aufbau
site_view_tally: Zählung
site_view_lookup: Suchen
site_view_score: Wertung
site_round_n: "Runde {n}"
site_of_rounds: "von {n}"
site_last_round: letzte Runde
site_previous_round: Vorige Runde
site_next_round: Nächste Runde
site_start_round: "Runde {n} beginnen"
site_battle_over: Das Gefecht ist vorbei
site_still_open: "Noch zu klären: {names}"
site_due_now: Jetzt fällig
site_now: Jetzt
site_not_now: Nicht in dieser Runde
site_done: "Erledigt: {name}"
site_nothing_due: Dieses Szenario bindet nichts an bestimmte Runden.
site_any_time: Würfe zu jeder Zeit
site_who_earns: Wer bekommt es in dieser Runde?
site_none_qualify: Noch kommt niemand infrage. Unter „Zählung“ hinzufügen und markieren.
site_this_round: Für diese Runde eintragen
site_undone: "Rückgängig gemacht: {what}"
site_find: Regel oder Tabelle suchen
site_victory: Sieg
site_rewards: Belohnungen
site_no_match: Keine Treffer.
site_house_rule: Hausregel
site_house_why: Hausregel. Warum?
site_house_note: Das füllt eine Lücke der Vorlage oder klärt, was sie offenlässt. Es stammt nicht vom Autor.
site_left_blank: "Nicht in der Vorlage, klärt es also selbst: {what}"

# Rolling
site_roll_table: "Würfeln: {table}"
site_who_rolls: Wer würfelt
site_anyone: Egal wer
site_take_back: Diesen Wurf zurücknehmen
site_log: Gefechtsprotokoll
site_log_empty: Es wurde noch nichts gewürfelt.
site_secret_rolls: Geheime Würfe
site_modifier: Weiterer Modifikator
site_real_dice: "Oder eigenen Wurf mit {dice} eingeben"
site_no_row: "Die Tabelle hat keine Zeile für das Ergebnis {total}."
site_cannot_come_up: "{value} kann mit {roll} nicht fallen."
site_test: "Probe: {test}"
site_chosen: Gewählt

# Cards
site_decks: Stapel
site_draw: Ziehen
site_draw_from: "Ziehen: {deck}"
site_who_draws: Wer zieht
site_cards_left: "noch {n} Karte|noch {n} Karten"
site_real_card: Oder die selbst gezogene Karte angeben
site_real_cards: Oder eigene Karten angeben
site_put_back: Zurücklegen
site_shuffle: Gezogene Karten wieder einmischen
site_deal: "{n} Karte austeilen|{n} Karten austeilen"
site_keep: Behalten
site_keep_n: "Behalte {n} davon."
site_choose_again: Neu wählen
site_hand_note: Geheim. Sieh es dir allein an und verdecke es, bevor du das Handy weitergibst.
site_too_few_cards: "„{deck}“ hat nicht mehr genug Karten."
site_hand_size: "das sollte {n} Karte sein.|das sollten {n} Karten sein."
site_overdrawn: "so oft gibt es „{card}“ nicht."

# Tallies
site_the_battle: Das Gefecht
site_name: Name
site_name_of: "Name: {name}"
site_model_n: "{Model} {n}"
site_add_model: "{Model} hinzufügen"
site_add_thing: "{name} hinzufügen"
site_remove: "{name} entfernen"
site_against: "Gegen {name}"
site_nobody: Niemand
site_none: Nichts
site_less: "Weniger: {name}"
site_more: "Mehr: {name}"
site_about: "Über {name}"
site_work_out: Ausrechnen
site_by_hand: "Von Hand gesetzt. Errechnet wäre es {value}."
site_settle_first: Zuerst dies klären
site_out_of_range: "Das liegt außerhalb des Bereichs für {name}."
site_not_number: "„{value}“ ist keine ganze Zahl."
site_secret_note: Geheim. Trage es hier ein und verdecke es, oder lass es bis zum Aufdecken auf Papier.
site_sealed: Eingetragen
site_unsealed: Leer
site_without_secrets: In diesen Summen fehlt, was geheim ist.
site_uncover: Zeigen
site_cover: Verdecken

# Scoring
site_check_tally: "{Players} unter „Zählung“ benennen"
site_for_result: Das Ergebnis
site_left_empty: "Noch leer: {names}."
site_count_as_none: Als 0, nein oder niemand zählen
site_score_secret: Die Wertung verrät, was geheim war.
site_reveal: Aufdecken und werten
site_fill_first: "Noch auszufüllen: {names}."
site_roll_all: Alle würfeln
site_copy_results: Als Text kopieren
site_save_battle: Gefechtsdatei speichern
site_same_role: "Zwei {players} haben dieselbe Rolle."
site_one_side: "Alle {players} sind „{side}“, das Gefecht hat also nur eine Seite."
site_side_count: "„{side}“ ist für genau {n} {player}.|„{side}“ ist für genau {n} {players}."
site_rounds_played: Gespielte Runden
site_round_has_entries: "Runde {n} hat Einträge. Leere sie zuerst."
site_not_nobody: "Bei „{name}“ muss jemand stehen; „niemand“ geht nicht."
site_two_winners: "Nach den Siegregeln gewinnen sowohl {one} als auch {other}. Prüfe die Felder."
site_score_as_written: Mit --as-written werten.
site_only_one: "Nur eines darf ausgefüllt sein: {name}."
site_no_result: "Keine Zeile der Siegregeln trifft auf {name} zu. Ist ein Feld leer?"
site_not_whole: "Das ergibt keine ganze Zahl mit höchstens 15 Stellen: {formula}."
site_divide_by_zero: Eine Rechnung teilt durch null. Ist ein Feld leer?

# Saved games
site_saved_games: Spiele auf diesem Handy
site_find_games: Auf diesem Handy nach Spielen suchen
site_same_seed: Dieses Spiel ist leer, aber ein anderes mit demselben Startwert läuft.
site_failed: Diese Seite kann das gespeicherte Spiel nicht anzeigen. Es bleibt unverändert.
site_delete: Löschen
site_delete_sure: Dieses Spiel von diesem Handy löschen? Das lässt sich nicht rückgängig machen.
site_save_copy: Kopie speichern
site_not_saved: Dieser Browser speichert dein Spiel nicht, beim Neuladen geht es also verloren. Sein Speicher ist vielleicht voll oder abgeschaltet.
site_save_damaged: Das gespeicherte Spiel zu diesem Aufbau ist beschädigt. Es bleibt unverändert.
site_save_newer: Dieses Spiel wurde von einer neueren Ausgabe der Website gespeichert. Geh online und lade neu. Es bleibt unverändert.
site_setup_changed: Das Szenario hat sich seit Spielbeginn geändert, und sein Aufbau ist nicht mehr ganz derselbe. Deine Einträge bleiben erhalten.
site_understood: Verstanden
site_misfits: "{n} gespeicherter Eintrag passt nicht mehr zum Szenario oder Aufbau. Er bleibt erhalten, zählt aber nicht.|{n} gespeicherte Einträge passen nicht mehr zum Szenario oder Aufbau. Sie bleiben erhalten, zählen aber nicht."
site_show_them: Einzelheiten
site_discard: Verwerfen
