# The website.
site_title: Scénarios
site_title_game: "Scénarios pour {game}"
site_intro: Lisez les règles, tirez une mise en place et tenez le score pendant la partie.
site_skip: Aller au contenu
site_all: Tous les scénarios
site_pages: Ce scénario
site_page_rules: Règles
site_page_setup: Préparer
site_page_play: Jouer
site_theme: Thème sombre
site_close: Fermer
site_undo: Annuler
site_views: Vues de jeu
site_needs_script: Cette page a besoin de JavaScript. Les règles et les PDF s’en passent.
site_offline: Cette page n’est pas encore sur ce téléphone. Rouvrez-la une fois en ligne.
site_not_stored: Pas encore enregistré pour un usage hors ligne.
site_stored: Enregistré sur ce téléphone et utilisable hors ligne.
site_newer: Une édition plus récente de cette page est prête.
site_reload: Recharger
site_cutouts: À découper
site_link_to: "Lien vers {name}"
site_handouts: Imprimer et jouer
site_in_rules: Voir dans les règles
site_map: Plan
site_map_loading: Chargement du plan…
site_map_missing: Le plan se trouve sur la page des règles.
site_map_note: La feuille de mise en place imprimée suggère aussi où poser chaque élément.

# The index
site_search: Chercher dans toutes les règles
site_any: Peu importe
site_battlefield: Champ de bataille
site_none_found: Aucun scénario ne correspond.
site_found: "Scénarios affichés : {n}"
site_more_hits: "et {n} de plus"
site_resume: Reprendre votre partie

# Setups
site_undecided: À décider sur place
site_seed_is: "Graine {seed}"
site_quick: Laisser aussi les dés suggérer les décisions
site_roll: Lancer
site_reroll: Relancer
site_roll_again: Lancer à nouveau
site_pin: Figer
site_unpin: Libérer
site_set: "Fixer {name}"
site_set_by_hand: Fixer à la main
site_choose: Choisir…
site_place: "Rang {n}"
site_in_order: "Ordre : {seats}"
site_print: Imprimer
site_copy_link: Copier le lien
site_play_this: Jouer cette mise en place
site_new_setup: Nouvelle mise en place
site_change_setup: Modifier la mise en place
site_no_setup: Scannez le code QR de votre feuille de mise en place, ou tirez-en une ici.
site_state_rolled: Lancé
site_state_pinned: Fixé
site_state_suggested: Suggestion
site_state_fixed: Imposé
site_state_drawn: Pioché
site_state_worked: Calculé
site_card_n: "Carte {n}"
site_needs_all: Cela comptera une fois tout rempli.
site_rolled_a_choice: Ce jet laisse le choix. Prenez n’importe quel autre résultat.
site_redraw: Repiocher
site_timing_ahead: À lancer sur place
site_timing_decide: À vous de décider
site_timing_triggered: En jeu
site_timing_secret: Secret
site_timing_after: Après la bataille
site_with_quick: les dés suggèrent les décisions
site_remake: Refaire cette mise en place avec la commande
site_game_under_way: Une partie est en cours avec cette mise en place. Réglez-y ce qui reste ouvert, car un changement ici commence une nouvelle partie, vide.
site_go_to_game: Aller à cette partie
site_start_afresh: Cela commence une nouvelle partie, vide. Celle en cours reste sous « Parties sur ce téléphone ». Continuer ?
site_pins_dropped: "Ce n’est plus possible, donc plus figé : {names}."
site_pin_impossible: "{name} ne peut pas valoir « {value} » dans cette mise en place."
site_pin_unknown: "Ce scénario n’a rien à fixer qui s’appelle « {name} ». Il a peut-être changé depuis la création du lien."

# Links
site_cannot_open: Impossible d’ouvrir cette partie
site_link_garbled: Le lien est tronqué ou abîmé. Scannez à nouveau le code QR, ou demandez le lien entier.
site_link_players: "Le lien est pour {n} {player}, mais pas ce scénario.|Le lien est pour {n} {players}, mais pas ce scénario."
site_link_changed: Le scénario ou le lien a changé depuis le tirage de cette mise en place. Certains résultats peuvent différer de votre feuille.
site_link_written: Cette mise en place a été tirée sans règles maison, mais ce site les affiche, marquées ◆.
site_link_house: Cette mise en place a été tirée avec des règles maison, mais ce site en omet le texte.
site_copied: Copié.
site_copy_by_hand: Copiez ce texte.

# Play
site_view_setup: Départ
site_view_tally: Décompte
site_view_lookup: Chercher
site_view_score: Score
site_round_n: "Tour {n}"
site_of_rounds: "sur {n}"
site_last_round: dernier tour
site_previous_round: Tour précédent
site_next_round: Tour suivant
site_start_round: "Commencer le tour {n}"
site_battle_over: La bataille est terminée
site_still_open: "Reste à décider : {names}"
site_due_now: À faire maintenant
site_now: Maintenant
site_not_now: Pas à ce tour
site_done: "Fait : {name}"
site_nothing_due: Ce scénario ne prévoit rien selon le tour.
site_any_time: Jets à tout moment
site_who_earns: Qui l’obtient à ce tour ?
site_none_qualify: Personne ne remplit encore les conditions. Ajoutez et cochez dans Décompte.
site_this_round: À noter pour ce tour
site_undone: "Annulé : {what}"
site_find: Chercher une règle ou une table
site_victory: Victoire
site_rewards: Récompenses
site_no_match: Aucun résultat.
site_house_rule: Règle maison
site_house_why: Règle maison. Pourquoi ?
site_house_note: Ceci comble une lacune de l’original ou tranche ce qu’il laisse ouvert. Ce n’est pas de l’auteur.
site_left_blank: "Absent de l’original, à vous d’en décider : {what}"

# Rolling
site_roll_table: "Lancer : {table}"
site_who_rolls: Qui lance
site_anyone: N’importe qui
site_take_back: Annuler ce jet
site_log: Journal de bataille
site_log_empty: Rien n’a encore été lancé.
site_secret_rolls: Jets secrets
site_modifier: Autre modificateur
site_real_dice: "Ou saisissez votre propre jet de {dice}"
site_no_row: "La table n’a pas de ligne pour un total de {total}."
site_cannot_come_up: "{value} ne peut pas sortir sur {roll}."
site_test: "Test : {test}"
site_chosen: Choisi

# Cards
site_decks: Paquets
site_draw: Piocher
site_draw_from: "Piocher : {deck}"
site_who_draws: Qui pioche
site_cards_left: "{n} carte restante|{n} cartes restantes"
site_real_card: Ou indiquez la carte que vous avez piochée
site_real_cards: Ou indiquez vos propres cartes
site_put_back: Remettre
site_shuffle: Remélanger avec les cartes piochées
site_deal: "Distribuer {n} carte|Distribuer {n} cartes"
site_keep: Garder
site_keep_n: "Gardez-en {n}."
site_choose_again: Choisir à nouveau
site_hand_note: Secret. Regardez à l’écart, puis masquez avant de passer le téléphone.
site_too_few_cards: "Il ne reste pas assez de cartes dans « {deck} »."
site_hand_size: "il faut {n} carte.|il faut {n} cartes."
site_overdrawn: "il n’y a pas autant d’exemplaires de « {card} »."

# Tallies
site_the_battle: La bataille
site_name: Nom
site_name_of: "Nom : {name}"
site_model_n: "{Model} {n}"
site_add_model: "Ajouter : {model}"
site_add_thing: "Ajouter {name}"
site_remove: "Retirer {name}"
site_against: "Contre {name}"
site_nobody: Personne
site_none: Rien
site_less: "Moins : {name}"
site_more: "Plus : {name}"
site_about: "À propos : {name}"
site_work_out: Calculer
site_by_hand: "Fixé à la main. Le calcul donne {value}."
site_settle_first: À régler d’abord
site_out_of_range: "C’est hors des limites pour {name}."
site_not_number: "« {value} » n’est pas un nombre entier."
site_secret_note: Secret. Saisissez-le ici et masquez-le, ou gardez-le sur papier jusqu’à sa révélation.
site_sealed: Saisi
site_unsealed: Vide
site_without_secrets: Ces totaux omettent ce qui est secret.
site_uncover: Afficher
site_cover: Masquer

# Scoring
site_check_tally: "Nommer chaque {player} dans Décompte"
site_for_result: Le résultat
site_left_empty: "Encore vide : {names}."
site_count_as_none: Compter comme 0, non ou personne
site_score_secret: Le score dévoile ce qui était secret.
site_reveal: Révéler et compter
site_fill_first: "Reste à remplir : {names}."
site_roll_all: Tout lancer
site_copy_results: Copier en texte
site_save_battle: Enregistrer le fichier de bataille
site_same_role: "Deux {players} ont le même rôle."
site_one_side: "Chaque {player} est « {side} », cette bataille n’a donc qu’un seul camp."
site_side_count: "« {side} » est pour exactement {n} {player}.|« {side} » est pour exactement {n} {players}."
site_rounds_played: Tours joués
site_round_has_entries: "Le tour {n} a des saisies. Videz-les d’abord."
site_not_nobody: "« {name} » doit désigner quelqu’un ; « personne » n’est pas permis."
site_two_winners: "D’après les règles de victoire, {one} et {other} gagnent à la fois. Vérifiez les cases."
site_score_as_written: À compter avec --as-written.
site_only_one: "Une seule case peut être remplie : {name}."
site_no_result: "Aucune ligne des règles de victoire ne vaut pour {name}. Une case est-elle vide ?"
site_not_whole: "Cela ne donne pas un nombre entier de 15 chiffres au plus : {formula}."
site_divide_by_zero: Un calcul divise par zéro. Une case est-elle vide ?

# Saved games
site_saved_games: Parties sur ce téléphone
site_find_games: Chercher des parties sur ce téléphone
site_same_seed: Cette partie est vide, mais une autre avec la même graine est en cours.
site_failed: Cette page ne peut pas afficher la partie enregistrée. Elle est laissée telle quelle.
site_delete: Supprimer
site_delete_sure: Supprimer cette partie de ce téléphone ? C’est irréversible.
site_save_copy: Enregistrer une copie
site_not_saved: Ce navigateur n’enregistre pas votre partie, qui sera perdue au rechargement. Son stockage est peut-être plein ou désactivé.
site_save_damaged: La partie enregistrée pour cette mise en place est endommagée. Elle est laissée telle quelle.
site_save_newer: Cette partie a été enregistrée par une édition plus récente du site. Connectez-vous et rechargez. Elle est laissée telle quelle.
site_setup_changed: Le scénario a changé depuis le début de cette partie, et sa mise en place n’est plus tout à fait la même. Vos décomptes sont conservés.
site_understood: Compris
site_misfits: "{n} saisie enregistrée ne convient plus au scénario ou à la mise en place. Elle est conservée, mais pas comptée.|{n} saisies enregistrées ne conviennent plus au scénario ou à la mise en place. Elles sont conservées, mais pas comptées."
site_show_them: Détails
site_discard: Abandonner
