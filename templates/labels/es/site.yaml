# The website.
site_title: Escenarios
site_title_game: "Escenarios de {game}"
site_intro: Lee las reglas, genera una preparación y lleva la cuenta en la mesa.
site_skip: Saltar al contenido
site_all: Todos los escenarios
site_pages: Este escenario
site_page_rules: Reglas
site_page_setup: Preparar
site_page_play: Jugar
site_theme: Tema oscuro
site_close: Cerrar
site_undo: Deshacer
site_views: Vistas de juego
site_needs_script: Esta página necesita JavaScript. Las reglas y los PDF, no.
site_offline: Esta página aún no está en este móvil. Vuelve a abrirla cuando tengas conexión.
site_not_stored: Aún no se ha guardado para usar sin conexión.
site_stored: Guardado en este móvil y listo para usar sin conexión.
site_newer: Hay una edición más reciente de esta página.
site_reload: Recargar
site_cutouts: Recortables
site_link_to: "Enlace a {name}"
site_handouts: Imprimir y jugar
site_in_rules: Ver en las reglas
site_map: Mapa
site_map_loading: Cargando el mapa…
site_map_missing: El mapa está en la página de reglas.
site_map_note: La hoja de preparación impresa también sugiere dónde poner cada elemento.

# The index
site_search: Buscar en todas las reglas
site_any: Cualquiera
site_battlefield: Campo de batalla
site_none_found: Ningún escenario coincide.
site_found: "Escenarios mostrados: {n}"
site_more_hits: "y {n} más"
site_resume: Reanudar tu partida

# Setups
site_undecided: Decidir en la mesa
site_seed_is: "Semilla {seed}"
site_quick: Que los dados sugieran también las decisiones
site_roll: Tirar
site_reroll: Repetir
site_roll_again: Tirar otra vez
site_pin: Fijar
site_unpin: Soltar
site_set: "Fijar {name}"
site_set_by_hand: Fijar a mano
site_choose: Elegir…
site_place: "Puesto {n}"
site_in_order: "Orden: {seats}"
site_print: Imprimir
site_copy_link: Copiar enlace
site_play_this: Jugar esta preparación
site_new_setup: Generar otra preparación
site_change_setup: Cambiar la preparación
site_no_setup: Escanea el código QR de tu hoja de preparación, o genera una aquí.
site_state_rolled: Tirado
site_state_pinned: Fijado
site_state_suggested: Sugerencia
site_state_fixed: Fijo
site_state_drawn: Robado
site_state_worked: Calculado
site_card_n: "Carta {n}"
site_needs_all: Cuenta cuando esté todo rellenado.
site_rolled_a_choice: Esa tirada permite elegir. Escoge cualquier otro resultado.
site_redraw: Robar de nuevo
site_timing_ahead: Tirar en la mesa
site_timing_decide: A elegir
site_timing_triggered: En la partida
site_timing_secret: Secreto
site_timing_after: Tras la batalla
site_with_quick: los dados sugieren las decisiones
site_remake: Generar esta preparación con el comando
site_game_under_way: Hay una partida en curso con esta preparación. Resuelve allí lo pendiente, pues un cambio aquí empieza una partida nueva y vacía.
site_go_to_game: Ir a esa partida
site_start_afresh: Esto empieza una partida nueva y vacía. La actual queda en «Partidas en este móvil». ¿Continuar?
site_pins_dropped: "Ya no es posible, así que deja de estar fijado: {names}."
site_pin_impossible: "{name} no puede ser «{value}» en esta preparación."
site_pin_unknown: "En este escenario no hay nada llamado «{name}» que fijar. Quizá haya cambiado desde que se creó el enlace."

# Links
site_cannot_open: No se puede abrir esta partida
site_link_garbled: El enlace está cortado o dañado. Vuelve a escanear el código QR, o pide el enlace completo.
site_link_players: "El enlace es para {n} {player}, y este escenario no.|El enlace es para {n} {players}, y este escenario no."
site_link_changed: El escenario o el enlace han cambiado desde que se generó esta preparación. Algunos resultados pueden diferir de tu hoja.
site_link_written: Esta preparación se generó sin reglas de la casa, pero este sitio las muestra, marcadas con ◆.
site_link_house: Esta preparación se generó con reglas de la casa, pero este sitio omite su texto.
site_copied: Copiado.
site_copy_by_hand: Copia este texto.

# Play
site_view_setup: Inicio
site_view_tally: Recuento
site_view_lookup: Consulta
site_view_score: Resultado
site_round_n: "Ronda {n}"
site_of_rounds: "de {n}"
site_last_round: última ronda
site_previous_round: Ronda anterior
site_next_round: Ronda siguiente
site_start_round: "Empezar la ronda {n}"
site_battle_over: La batalla ha terminado
site_still_open: "Falta decidir: {names}"
site_due_now: Toca ahora
site_now: Ahora
site_not_now: No en esta ronda
site_done: "Hecho: {name}"
site_nothing_due: Este escenario no fija nada por rondas.
site_any_time: Tiradas en cualquier momento
site_who_earns: "¿Quién lo consigue en esta ronda?"
site_none_qualify: Aún nadie cumple los requisitos. Añade y marca en Recuento.
site_this_round: Anotar en esta ronda
site_undone: "Deshecho: {what}"
site_find: Buscar una regla o tabla
site_victory: Victoria
site_rewards: Recompensas
site_no_match: No hay coincidencias.
site_house_rule: Regla de la casa
site_house_why: Regla de la casa. ¿Por qué?
site_house_note: Cubre una laguna del original o resuelve lo que deja abierto. No es del autor.
site_left_blank: "No figura en el original, así que hay que acordarlo: {what}"

# Rolling
site_roll_table: "Tirar: {table}"
site_who_rolls: Quién tira
site_anyone: Cualquiera
site_take_back: Anular esta tirada
site_log: Diario de batalla
site_log_empty: Aún no se ha tirado nada.
site_secret_rolls: Tiradas secretas
site_modifier: Otro modificador
site_real_dice: "O indica tu propia tirada de {dice}"
site_no_row: "La tabla no tiene fila para un total de {total}."
site_cannot_come_up: "{value} no puede salir en {roll}."
site_test: "Chequeo: {test}"
site_chosen: Elegido

# Cards
site_decks: Mazos
site_draw: Robar
site_draw_from: "Robar: {deck}"
site_who_draws: Quién roba
site_cards_left: "queda {n} carta|quedan {n} cartas"
site_real_card: O indica la carta que has robado
site_real_cards: O indica tus propias cartas
site_put_back: Devolver
site_shuffle: Barajar de nuevo con las cartas robadas
site_deal: "Repartir {n} carta|Repartir {n} cartas"
site_keep: Conservar
site_keep_n: "Quédate con {n}."
site_choose_again: Elegir de nuevo
site_hand_note: Secreto. Míralo a solas y ocúltalo antes de pasar el móvil.
site_too_few_cards: "No quedan suficientes cartas en «{deck}»."
site_hand_size: "debería ser {n} carta.|deberían ser {n} cartas."
site_overdrawn: "no hay tantas copias de «{card}»."

# Tallies
site_the_battle: La batalla
site_name: Nombre
site_name_of: "Nombre: {name}"
site_model_n: "{Model} {n}"
site_add_model: "Añadir {model}"
site_add_thing: "Añadir {name}"
site_remove: "Quitar {name}"
site_against: "Contra {name}"
site_nobody: Nadie
site_none: Nada
site_less: "Menos: {name}"
site_more: "Más: {name}"
site_about: "Acerca de {name}"
site_work_out: Calcular
site_by_hand: "Fijado a mano. El cálculo da {value}."
site_settle_first: Resuelve esto primero
site_out_of_range: "Eso queda fuera del intervalo de {name}."
site_not_number: "«{value}» no es un número entero."
site_secret_note: Secreto. Anótalo aquí y ocúltalo, o guárdalo en papel hasta que se revele.
site_sealed: Anotado
site_unsealed: Vacío
site_without_secrets: Estos totales no incluyen lo secreto.
site_uncover: Mostrar
site_cover: Ocultar

# Scoring
site_check_tally: "Poner nombre a cada {player} en Recuento"
site_for_result: El resultado
site_left_empty: "Aún sin rellenar: {names}."
site_count_as_none: Contar como 0, no o nadie
site_score_secret: Al puntuar se desvela lo que era secreto.
site_reveal: Revelar y puntuar
site_fill_first: "Falta rellenar: {names}."
site_roll_all: Tirar todo
site_copy_results: Copiar como texto
site_save_battle: Guardar archivo de batalla
site_same_role: "Dos {players} tienen el mismo papel."
site_one_side: "Cada {player} es «{side}», así que esta batalla solo tiene un bando."
site_side_count: "«{side}» es para exactamente {n} {player}.|«{side}» es para exactamente {n} {players}."
site_rounds_played: Rondas jugadas
site_round_has_entries: "La ronda {n} tiene anotaciones. Vacíalas primero."
site_not_nobody: "En «{name}» debe figurar alguien; no vale «nadie»."
site_two_winners: "Según las reglas de victoria, ganan tanto {one} como {other}. Revisa las casillas."
site_score_as_written: Puntúa esto con --as-written.
site_only_one: "Solo se puede rellenar una casilla: {name}."
site_no_result: "Ninguna línea de las reglas de victoria se cumple para {name}. ¿Hay una casilla vacía?"
site_not_whole: "Esto no da un número entero de 15 cifras o menos: {formula}."
site_divide_by_zero: Un cálculo divide entre cero. ¿Hay una casilla vacía?

# Saved games
site_saved_games: Partidas en este móvil
site_find_games: Buscar partidas en este móvil
site_same_seed: Esta partida está vacía, pero hay otra en curso con la misma semilla.
site_failed: Esta página no puede mostrar la partida guardada. Se ha dejado como estaba.
site_delete: Eliminar
site_delete_sure: "¿Eliminar esta partida de este móvil? No se puede deshacer."
site_save_copy: Guardar una copia
site_not_saved: Este navegador no está guardando tu partida, así que se perderá al recargar. Puede que su almacenamiento esté lleno o desactivado.
site_save_damaged: La partida guardada de esta preparación está dañada. Se ha dejado como estaba.
site_save_newer: Esta partida se guardó con una edición más reciente del sitio. Conéctate y recarga. Se ha dejado como estaba.
site_setup_changed: El escenario ha cambiado desde que empezó esta partida, y su preparación ya no es del todo igual. Tus anotaciones se conservan.
site_understood: Entendido
site_misfits: "{n} anotación guardada ya no encaja con el escenario o la preparación. Se conserva, pero no cuenta.|{n} anotaciones guardadas ya no encajan con el escenario o la preparación. Se conservan, pero no cuentan."
site_show_them: Detalles
site_discard: Descartar
