### French, model-translated.
### Glossary
### form of address: tu
### hit: tirer
### stand: rester
### double: doubler
### split: séparer
### surrender: abandonner
### insure, insurance: assurer, assurance
### move: coup
### dealer: croupier
### hand: main
### bust: sauter
### push: égalité (nul on a badge)
### soft, hard: souple, dur
### shoe, deck: sabot, paquet
### hole card: carte cachée
### bet: mise, miser
### chips: jetons
### stack, fresh stack: tapis, recave
### round, deal: manche, donne
### evening: soirée
### host, operator: hôte, admin
### table, seat: table, place
### sit out: passer son tour
### queue: file
### spectator: spectateur
### lobby: accueil
### party: fête
### knock-out: tournoi
### stage: phase
### the line: la barre
### comeback: repêchage
### last call: dernier appel
### the chart: le tableau
### running count, true count: compte courant, compte réel

language-name = Français
language-pick = Langue
language-locale = fr
language-direction = ltr
language-lowers-labels = yes
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } ou { $second }
with-label = { $label } : { $text }

game-classic = Blackjack classique
game-vegas = Blackjack Vegas
game-downtown = Blackjack Downtown
game-european = Blackjack européen
game-party = Blackjack en fête
game-open = Blackjack ouvert
game-solo = 21 solo
game-showdown = Duel de poker
game-with-house-rules = { $game }, règles maison
table-of-host = Chez { $host }
name-someone = Quelqu’un
name-numbered = { $name } ({ $number })
bot-basic = Bot basique
bot-counter = Bot compteur
bot-dealer = Bot croupier
bot-exact = Bot exact
poker-high-card = Carte haute
poker-one-pair = Paire
poker-two-pair = Deux paires
poker-three-of-a-kind = Brelan
poker-straight = Quinte
poker-flush = Couleur
poker-full-house = Full
poker-four-of-a-kind = Carré
poker-straight-flush = Quinte flush
poker-royal-flush = Quinte royale
move-hit = tirer
move-stand = rester
move-double = doubler
move-split = séparer
move-surrender = abandonner
move-insure = assurer
move-decline = refuser
action-hit = Tirer
action-stand = Rester
action-double = Doubler
action-split = Séparer
action-surrender = Abandonner
action-insure = Assurer
action-decline = Sans assurance

close-sheet = Fermer
button-cancel = Annuler
button-save = Valider
button-continue = Continuer
button-share = Partager
button-copy = Copier
copy-done = Copié
copy-failed = Copie manuelle
server-unreachable = Le serveur est injoignable. Réessaie dans un instant.
part-not-loaded = Une partie de la page n’a pas pu être chargée. Réessaie ou recharge.
needs-javascript = Upcard a besoin de JavaScript.
number-range = Entre un nombre entier de { $least } à { $most }.
and-more = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
ordinal-place = { ORDINAL($place) ->
    [one] { $place }er
   *[other] { $place }e
}
count-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
count-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
count-blackjacks = { $count ->
    [one] { $count } blackjack
   *[other] { $count } blackjacks
}
count-rebuys = { $count ->
    [one] { $count } recave
   *[other] { $count } recaves
}
count-watching = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
round-number = Manche { $round }
round-of = Manche { $round } sur { $rounds }
round-of-stage = Phase { $number }/{ $of }, manche { $round }/{ $rounds }
round-of-final = Finale, manche { $round } sur { $rounds }
last-round = Manche finale
evening-over = Soirée finie
edge-house = Avantage de la banque en jeu optimal : { $percent }.
edge-player = Avantage du joueur en jeu optimal : { $percent }.
column-player = Joueur
column-won = Vict.
column-pushed = Nuls
column-lost = Déf.
column-chips = Jetons
column-gain = Gain
link-connecting = Connexion…
link-connected = En ligne
link-reconnecting = Reconnexion…
link-blocked = Connexion bloquée
link-cannot-save = Non enregistré
link-move-kept = Le serveur ne peut pas enregistrer. Ton coup sera envoyé.
link-waiting = Le serveur ne peut pas enregistrer. Patiente…
link-no-room = Complet, patiente…
link-ended = Hors ligne
notice-title = Message de l’admin
notice-dismiss = Fermer le message

your-name = Ton nom
ask-name = Comment tu t’appelles ?
change-name = Changer de nom
no-cookies = Ce navigateur bloque les cookies. Autorise-les pour ce site, ou change de navigateur.
code-not-spent = Le code reste valable.
no-longer-me = Ce navigateur ne joue plus sous le nom { $name }. Recharge la page.
no-player-here = Ce navigateur n’a pas de joueur. Donne d’abord un nom.
forget-me = M’oublier
forget-warning = Ton nom, tes scores, tes places et ta progression seront supprimés pour de bon.
club-about = Cet accueil est réservé aux membres. Pour les invités, le lien ou le code d’une table suffit.
club-join = Rejoindre le club
club-passphrase = Mot de passe
other-device = Sur un autre appareil
transfer-terms = Quiconque ouvre ce lien joue sous le nom { $name }. Il sert une seule fois, dans les { $minutes } min.
transfer-link = Ton lien
transfer-cut-short = Ce lien est incomplet. Crées-en un nouveau sur ton autre appareil.
transfer-accept = Jouer ici aussi
transfer-as = Ce navigateur jouera sous le nom { $name }.
transfer-loss = Il perdra le nom { $name }.
sign-out = Déconnecter mes autres appareils
sign-out-warning = Seul ce navigateur jouera encore sous ton nom. Tu gardes tes places et tes scores.
sign-out-done = Les autres sont déconnectés
sign-out-has-code = Ton code de secours reste valable. Si quelqu’un d’autre a pu le voir, change-le.
sign-out-no-code = Ce navigateur est désormais ton seul accès : crée un code de secours.
recovery-offer = Garde nom et scores sur tout téléphone.
recovery-accept = Créer un code
recovery-decline = Non merci
recovery-get = Créer un code de secours
recovery-get-new = Nouveau code de secours
recovery-replace = Remplacer mon code
recovery-replace-warning = Tu as déjà un code de secours. Il ne marchera plus si tu en crées un nouveau.
recovery-title = Garder mon nom
recovery-write-down = Note ce code : il ne sera plus affiché. Il remplace tout code précédent.
recovery-yours = Ton code de secours
recovery-how = Sur n’importe quel appareil, choisis « J’ai un code de secours » et entre-le. Quiconque le connaît peut jouer sous le nom { $name } : garde-le pour toi.
recovery-written = C’est noté
recovery-have = J’ai un code de secours
recovery-field = Code de secours
recovery-use = Récupérer mon nom
recovery-lost = Perdu ? L’admin du serveur peut t’en donner un autre.
recovery-loss = Ce navigateur ne jouera plus sous le nom { $name }.
recovery-no-way-back = { $name } n’a pas de code de secours pour revenir.
recovery-welcome = Te revoilà !
recovery-done = Ce navigateur joue désormais sous le nom { $name }.

code-title = Entrer un code · Upcard
code-heading = Entre le code de la table
code-length = 6 caractères
code-as-tv = Utiliser cet écran comme TV
go-to-table = Aller à la table
go-to-lobby = Aller à l’accueil
missing-title = Pas de table ici · Upcard
missing-heading = Pas de table ici
missing-advice = Le lien est peut-être incomplet, ou la table n’existe plus. Demande un nouveau lien à l’hôte.
replaced-title = Ce lien a été remplacé · Upcard
replaced-heading = Ce lien a été remplacé
replaced-advice = L’hôte a remplacé les liens de la table. Demande-lui le nouveau.
too-old-to-play = Ce navigateur est trop ancien pour jouer.
too-old-update = Mets-le à jour, ou utilise au moins Chrome 112, Safari 16.5 ou Firefox 125.
too-old-but-tv = Il peut quand même servir de TV. Entre le code de la table :
too-old-show = Afficher la table
too-old-to-show = Ce navigateur est trop ancien pour afficher la table.
too-old-cast = Ouvre cette adresse sur un ordinateur ou un téléphone, puis branche-le ou diffuse sur la TV.
preview-lobby = Le blackjack entre amis. Sans inscription ni argent réel.
preview-table = Les cartes entre amis, dans ton navigateur. Sans inscription ni argent réel.
preview-tv = Une table Upcard, sur grand écran.

coach-hint = Aide
coach-review = Bilan
coach-watching = Le coach observe.
coach-recommended = Conseillé :
coach-no-choice = Il n’y a rien à décider dans ce jeu.
coach-take-seat = Prends place, et le coach te conseillera.
coach-wait = Le coach te conseille quand c’est ton tour.
coach-bars = Gain moyen par jeton misé.
coach-bust-chance = Tirer fait sauter dans { $percent } des cas.
brief-hint = { $gist }.
brief-thumb = en règle générale. { $gist }
brief-estimate = une estimation, car le sabot s’épuise.
brief-chart = Tableau : { $chart }.
brief-these-cards = le mieux avec ces cartes. Le tableau dit : { $chart }.
review-none = Pas de bilan
brief-nothing = rien à noter dans cette manche.
review-not-graded = Non noté
brief-not-graded = { $why ->
    [short_shoe] le sabot s’épuisait.
    [fault] le serveur a eu une panne.
   *[busy] le serveur était occupé.
}
review-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
brief-better = { $best } valait mieux que { $move }.
brief-share = Coups notés : { $graded } sur { $count }.
review-partly = Noté en partie
brief-partly = sans erreur pour { $graded } choix sur { $count }.
review-no-mistake = Sans erreur
brief-by-chart = le tableau dit « { $move } » ; ici, mieux valait { $best }.
brief-by-hint = tu as suivi le conseil.
review-best = Jeu parfait
brief-best = que des bons choix.
price-share = { $percent } d’une mise
price-chips = { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}
grade-best = Avec { $cards }, tu as choisi « { $move } », le meilleur coup.
grade-chart = Avec { $cards }, tu as choisi « { $move } », comme le dit le tableau : pas d’erreur. Avec ces cartes-là, { $best } rapportait { $price } de plus.
grade-hint = Avec { $cards }, tu as choisi « { $move } », comme conseillé : pas d’erreur. Vu les cartes sorties depuis, { $best } rapportait { $price } de plus.
grade-mistake = Avec { $cards }, tu as choisi « { $move } », mais mieux valait { $best }. Cela coûte { $price } en moyenne.
review-ungraded = { $why ->
    [short_shoe] Avec { $cards }, tu as choisi « { $move } ». Ce n’est pas noté, car le sabot s’épuisait.
    [fault] Avec { $cards }, tu as choisi « { $move } ». Ce n’est pas noté, car le serveur a eu une panne.
   *[busy] Avec { $cards }, tu as choisi « { $move } ». Ce n’est pas noté, car le serveur était occupé.
}
review-estimate = { $why ->
    [short_shoe] C’est une estimation, car le sabot s’épuisait.
    [fault] C’est une estimation, car le serveur a eu une panne.
   *[busy] C’est une estimation, car le serveur était occupé.
}
review-chart = Le tableau dit : { $chart }.
review-nothing = Le coach n’a rien à noter dans cette manche.
drill-add = Ajouter à réviser
drill-added = Ajouté. Voir « S’entraîner », à l’accueil
accuracy-day = Décisions analysées
accuracy-graded = Notées
accuracy-right = Justes
accuracy-unaided = Les coups joués avec aide ne comptent pas.
accuracy-share = { $graded } sur { $count }
chart-title = Tableau stratégique
chart-working = Calcul en cours…
chart-none = Ce jeu n’a pas de tableau stratégique.
chart-hand = Ta main
chart-play = Coup
chart-legend = { $code } : { $meaning }.
chart-row = { $kind ->
    [soft] { $label } souple
    [pair] paire { $label }
   *[hard] { $label } dur
}
hilo-running = Courant { $count }
hilo-true = Réel { $count }
# Any number.
hilo-decks-left = Paquets : { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hilo-new-shoe = Sabot neuf
hilo-waiting = Comptage…
hilo-off = Pas de compte : l’hôte a désactivé le coach.
quiz-start = Pars de 0
quiz-keep = Tiens le compte
quiz-restart = Repars de 0
quiz-ask = Compte ?
quiz-field = Compte courant ?
quiz-less = Un de moins
quiz-more = Un de plus
quiz-check = Valider
quiz-right = Exact : { $count }
quiz-wrong = Non, c’est { $count }
quiz-score = Score : { $right } sur { $count }
lesson-title = Le comptage Hi-Lo
lesson-start = Compter t’indique quand les cartes à venir te sont favorables. Pars de 0 à chaque mélange, et additionne chaque carte que tu vois, dans toutes les mains.
lesson-card = Carte
lesson-counts = Valeur
lesson-carry = Ainsi, { $cards } font +1. Garde ce compte courant de manche en manche. La carte cachée du croupier compte une fois retournée.
lesson-true-count = Divise-le par les paquets restants : c’est le compte réel. À partir de +2 environ, les 10 et les as à venir te favorisent, et on mise plus gros.
lesson-done = Compris

dock-label = Tes coups
dock-offline = La table est injoignable pour l’instant. Tu gardes ta place.
back-my-turn = À toi : retour à la table
back-dealing = Donne imminente : retour à la table
join-sit = S’asseoir
join-sitting = Installation…
join-queue = Attendre
join-unqueue = Quitter la file
join-return = Revenir à ma place
join-knock = Demander à entrer
join-wait = En attente de l’hôte…
need-play-link = Ce lien sert à regarder. Demande à l’hôte le lien pour jouer.
let-in-to-play = L’hôte t’a fait entrer.
let-in-to-chat = L’hôte t’a fait entrer. Tu peux discuter.
count-queueing = { $count } dans la file
keep-seat = Garder ma place
your-bet = Ta mise
bet-double = Doubler la mise
bet-undo = Annuler
bet-add = Ajouter { $chips }
thousands-brief = { $count }k
bet-range = Mise de { $least } à { $most }
bet-place = Miser { $chips }
bet-again = Rejouer { $chips }
bet-placed = Mise : { $chips }
bet-change = Passer à { $chips }
bet-take-back = Reprendre { $chips }
bet-is-in = Ta mise est faite. Pour la changer, choisis un autre montant et valide.
bet-not-whole = Une mise est un nombre entier de jetons, comme 25.
take-stack = Prendre une recave
deal-me-in = Je joue
deal-me-again = Rejouer
start-evening = { $count ->
    [0] Lancer
    [one] Lancer avec 1 joueur
   *[other] Lancer avec { $count } joueurs
}
resume-game = Reprendre le jeu
insure-for = Assurer ({ $chips })
even-money = Payé 1 pour 1
ahead-open = Choisir à l’avance
ahead-offer = { $action } à mon tour
ahead-chosen = Prévu : { $move } ✓
ahead-undo = Appuie à nouveau pour annuler.
game-is-paused = L’hôte a mis le jeu en pause.
cannot-now = Ce coup n’est pas permis sur cette main.
cannot-improve = Tu as 21, impossible de faire mieux.
cannot-surrender = Tu ne peux abandonner qu’au premier coup.
cannot-draw-ace = Un as séparé ne reçoit qu’une carte.
cannot-after-draw = { $move ->
    [split] Tu ne peux séparer qu’avec deux cartes.
   *[double] Tu ne peux doubler qu’avec deux cartes.
}
cannot-afford = { $move ->
    [split] Séparer demande une seconde mise de { $chips }, et tu n’as pas assez.
   *[double] Doubler demande une seconde mise de { $chips }, et tu n’as pas assez.
}
cannot-split-unequal = Tu ne peux séparer que deux cartes de même valeur.
cannot-resplit = Ici, on ne sépare les as qu’une fois.
cannot-split-more = Ici, on sépare en { $hands } mains au plus.
cannot-double-split = Ici, on ne double pas après séparation.
cannot-double-total = Ici, on ne double que sur un total dur de { $least } à { $most }.
caption-hit = Une carte de plus
caption-stand = Garde ta main
caption-double = Mise { $bet } de plus, pour une carte
caption-split = Mise { $bet } de plus, pour deux mains
caption-surrender = Tu perds { $half }
caption-insure = Gagne { $bet } si le croupier a blackjack
caption-decline = Continue, sans frais
effect-none = Tu gardes tes cartes
effect-draw = { $drawn ->
    [one] Tire une carte
   *[other] Tire { $drawn } cartes
}
effect-drop = { $dropped ->
    [one] Jette une carte
   *[other] Jette { $dropped } cartes
}
effect-swap = { $dropped ->
    [one] Jette une carte, tires-en { $drawn }
   *[other] Jette { $dropped } cartes, tires-en { $drawn }
}
repeat-start = Lancer la donne auto
repeat-stop = Arrêter la donne auto
repeat-stopped = Donne auto arrêtée.
repeat-stop-waits = L’arrêt attend la connexion
repeat-too-late = Trop tard : cette main était déjà distribuée. C’est la dernière.
repeat-no-bet = Mise d’abord. Ta mise pourra ensuite être répétée.
stopped-idle = Donne auto arrêtée : tu n’as rien fait depuis { $count } manches.
stopped-no-seat = Donne auto arrêtée : tu n’as pas de place.
stopped-sitting-out = Donne auto arrêtée : tu passes ton tour.
stopped-new-game = Donne auto arrêtée : le jeu a changé.
stopped-time-out = Donne auto arrêtée : temps écoulé.
stopped-missed = Donne auto arrêtée : tu as manqué une donne.
stopped-no-chips = Donne auto arrêtée : pas assez de jetons.
stopped-no-bet = Donne auto arrêtée : tu as repris ta mise.
prompt-watching = Tu regardes
prompt-queued = Tu es n° { $place } dans la file
prompt-locked = L’hôte a bloqué les places
prompt-seat-free = Il y a une place pour toi
prompt-full = La table est complète
prompt-turned-away = L’hôte t’a refusé l’entrée
prompt-at-door = Tu attends à l’entrée
prompt-must-knock = Entrée sur demande
prompt-watch-link = Tu as une place ici
prompt-lapsed = Te revoilà, après une absence
prompt-start = Tout le monde est là ?
prompt-you-are-in = Tu es de la partie !
prompt-bet = À toi de miser
prompt-ready = Quand tu veux
prompt-soon-bet = Vite, fais ta mise !
prompt-soon-join = Vite, rejoins la manche !
prompt-dealing = Distribution…
prompt-my-turn = À toi : tu as { $total }
prompt-my-hand = Main { $hand } : tu as { $total }
prompt-their-turn = À { $name } de jouer
prompt-insure = As visible. Assurance ?
prompt-insurance-open = Assurance proposée
prompt-waiting = On attend les autres
prompt-players = Les joueurs décident
prompt-dealer = Le croupier joue…
prompt-sitting-out = Tu passes ton tour
prompt-broke = Tu n’as plus de jetons
prompt-paused-for-host = Le jeu est en pause
prompt-paused = L’hôte a mis le jeu en pause
prompt-evening-over = La soirée est finie
detail-turned-away = Tu peux toujours regarder.
detail-at-door = Garde cette page ouverte, l’hôte va répondre.
detail-must-knock = Tu peux regarder en attendant.
detail-locked = Regarde, ou demande à l’hôte de les débloquer.
detail-watch-link = Ce lien sert à regarder.
detail-start = Lance le jeu pour distribuer les cartes.
detail-start-name = { $name } va lancer le jeu.
detail-start-host = L’hôte va lancer le jeu.
detail-leaving = Tu quittes ta place après cette manche.
detail-sitting-out = Tu passes ton tour.
sitting-out-next = Cette main se joue encore. Tu passes ton tour dès la prochaine manche.
detail-no-cards = Pas de cartes avant ton retour au jeu.
detail-next-round = Tu pourras jouer la prochaine manche.
detail-too-late = La soirée finit avec cette manche.
detail-aim = Fais mieux que le croupier, sans dépasser 21.
detail-aim-solo = Approche-toi de 21, sans le dépasser.
detail-insurance = Tu paries que la carte cachée vaut 10.
detail-insured = Ton assurance est de { $chips }.
detail-bet = Ta mise est de { $chips }.
detail-rebuy = La recave est gratuite.
detail-timed-out = Temps écoulé.
detail-last-round = Une dernière manche !
detail-rematch = Une revanche remet tout à zéro.
detail-await-name = { $name } peut lancer la revanche.
detail-await-host = L’hôte peut lancer la revanche.
verdict-blackjack = Blackjack !
verdict-win = Gagné !
verdict-push = Égalité.
verdict-lose = Le croupier gagne.
verdict-bust = Sauté !
verdict-surrender = Abandon.
result-void = La manche est annulée.
result-stand = Tu restes à { $total }.
result-even = Ni gain ni perte.
result-win = Tu gagnes { $chips }.
result-lose = Tu perds { $chips }.
result-ran-out = Plus de cartes : les mises sont rendues.
result-dealer-blackjack = Le croupier a blackjack.
result-dealer-busts = Le croupier saute avec { $total }.
result-both-blackjack = Blackjack des deux côtés.
result-all-bust = Toutes les mains sautent.
result-dealer-has = Le croupier a { $total }.
result-bust = Tu sautes avec { $total }.
result-surrendered = Tu abandonnes et récupères la moitié de ta mise.
result-pays = Le blackjack paie { $ratio } !
result-compared = Tu as { $mine }, le croupier { $theirs }.
result-insurance-pays = L’assurance paie { $chips }.
result-insurance-lost = L’assurance de { $chips } est perdue.
result-broke = Tu n’as plus de jetons.

finale-label = Résultat de la soirée
finale-rematch = Revanche
finale-nobody = Personne n’a joué : cette soirée n’a pas de résultat.
finale-offline = La table est injoignable pour l’instant.
evening-occasion = { $rounds ->
    [one] Soirée { $number } · { $rounds } manche · { $date }
   *[other] Soirée { $number } · { $rounds } manches · { $date }
}
winner-alone = { $name } a joué en solo
winner-one = { $name } gagne
winner-all = Égalité générale
winner-few = { $names } gagnent ex æquo
winner-many = { $count } joueurs gagnent ex æquo
podium-label = Podium
won-and-lost = { $wins } vict., { $losses } déf.
margin-ahead = { $count ->
    [one] { $count } main d’avance
   *[other] { $count } mains d’avance
}
margin-behind = { $count ->
    [one] { $count } main de retard
   *[other] { $count } mains de retard
}
margin-even = égalité
column-won-lost = Vict.–déf.
column-ahead = Écart
download-results = Exporter les résultats
column-reached = Parcours
placed-in-final = { $chips ->
    [one] Finale, { $chips } jeton
   *[other] Finale, { $chips } jetons
}
placed-by-stage = { $stage ->
    [0] En retard, { $gain }
   *[other] Phase { $stage }, { $gain }
}
teams-heading = Équipes
column-team = Équipe
column-members = Joueurs
column-mean-place = Rang moyen
team-winners = { $count ->
    [one] Meilleure équipe : { $teams }
   *[other] Meilleures équipes : { $teams }
}
team-placed = { $place }. { $team }, rang moyen { $mean }
mine-chips = { $company ->
    [alone] Tu finis avec { $gain }
    [joint] Tu finis { $place } ex æquo sur { $count }, avec { $gain }
   *[other] Tu finis { $place } sur { $count }, avec { $gain }
}
mine-even = { $company ->
    [alone] Tu finis sans gain ni perte
    [joint] Tu finis { $place } ex æquo sur { $count }, sans gain ni perte
   *[other] Tu finis { $place } sur { $count }, sans gain ni perte
}
mine-final = { $company ->
    [joint] Tu finis { $place } ex æquo sur { $count }, avec { $chips } en finale
   *[other] Tu finis { $place } sur { $count }, avec { $chips } en finale
}
mine-stage = { $company ->
    [joint] Tu finis { $place } ex æquo sur { $count }, en phase { $stage }
   *[other] Tu finis { $place } sur { $count }, en phase { $stage }
}
mine-late = { $company ->
    [joint] Tu finis { $place } ex æquo sur { $count }, en arrivant après le début
   *[other] Tu finis { $place } sur { $count }, en arrivant après le début
}
mine-hands = { $company ->
    [alone] Tu finis avec { $won } et { $lost }
    [joint] Tu finis { $place } ex æquo sur { $count }, avec { $won } et { $lost }
   *[other] Tu finis { $place } sur { $count }, avec { $won } et { $lost }
}
hands-won = { $count ->
    [0] 0 main gagnée
    [one] { $count } main gagnée
   *[other] { $count } mains gagnées
}
hands-lost = { $count ->
    [0] aucune perdue
    [one] { $count } perdue
   *[other] { $count } perdues
}
awards-label = Trophées
award-biggest_win = Plus gros gain
feat-biggest-win = { $gain } en une manche
award-best_comeback = Meilleure remontée
feat-comeback = depuis −{ $depth }
award-most_blackjacks = Record de blackjacks
award-longest_streak = Plus longue série
awarded-to = { $award } : { $names }, { $feat }
trail-chips = { $rounds ->
    [one] Gains et pertes sur { $rounds } manche
   *[other] Gains et pertes sur { $rounds } manches
}
trail-hands = { $rounds ->
    [one] Victoires moins défaites en { $rounds } manche
   *[other] Victoires moins défaites en { $rounds } manches
}
trail-line =  : minimum { $low }, maximum { $high }, finit à { $last }
season-heading = La saison
season-show = Voir la saison
season-evenings = Soirées
season-points = Points
season-rule = Une soirée jouée rapporte un point, plus un par personne moins bien classée.
past-evenings = Soirées passées
past-earlier = Soirées précédentes
past-none = Aucune soirée n’est encore finie ici. Chaque résultat comptera pour la saison.
share-title = Partager le résultat
share-send = Envoyer…
share-save = Garder l’image
share-copy = Copier le texte
share-picture = Le podium et le classement
share-text = En texte

tab-title = { $table } · Upcard
tab-my-turn = ▶ À toi · { $table } · Upcard
to-lobby = Accueil Upcard
open-invite = Inviter
open-rules = Règles
open-chat = Chat
felt-label = Table
the-dealer = Croupier
fill-with-bots = Ajouter des bots
seat-number = Place { $seat }
sit-here = S’asseoir
is-bot = bot
score-brief = { $wins }V { $pushes }N { $losses }D
bet-pile = Mise { $chips }
soft-total = { $total } souple
print-poker = La meilleure main gagne
print-solo = Vingt-et-un
print-blackjack = Blackjack
print-pays = Blackjack paie { $win } pour { $bet }
print-hits-17 = Le croupier tire à 17 souple
print-stands-17 = Le croupier reste à 17
outcome-blackjack = Blackjack !
outcome-win = Gagné
outcome-push = Nul
outcome-lose = Perdu
outcome-bust = Sauté
outcome-surrender = Abandon
plate-left = Parti·e
plate-leaving = S’en va
plate-offline = Hors ligne
plate-sitting-out = Passe
plate-ready = OK
plate-insured = Assurance
plate-next-round = Joue après
card-down = carte cachée
card-named = { $suit ->
    [S] { $rank } de pique
    [H] { $rank } de cœur
    [D] { $rank } de carreau
   *[C] { $rank } de trèfle
}
card-rank = { $rank ->
    [T] 10
    [J] valet
    [Q] dame
    [K] roi
    [A] as
   *[other] { $rank }
}
speaker-you = Toi
speaker-hand = { $who }, main { $hand }
told-card = { $who } : { $card }, total { $total }
told-discard = { $who } : défausse, { $card }
crowd-see-all = Tout voir
ladder-comeback = Pour le repêchage
crowd-see-hands = Voir les mains
every-hand = Les mains
find-a-name = Chercher un nom
nobody-found = Personne n’a ce nom ici.
crowd-leading = En tête
crowd-my-place = { $place } sur { $count }
crowd-leader = { $name } mène, { $gain }
crowd-leaders = { $count } en tête, { $gain }
crowd-have-bet = { $done ->
    [one] { $done }/{ $count } a misé
   *[other] { $done }/{ $count } ont misé
}
crowd-deciding = { $count ->
    [one] { $count } hésite encore
   *[other] { $count } hésitent encore
}
# Any number.
crowd-in-sum = Sautées : { $bust }, blackjacks : { $count }
last-call-to-bet = Dernier appel ! Mise vite
last-call-to-move = Dernier appel ! Joue vite
waiting-for = C’est à { $names }
waiting-for-you = toi
follow-player = Suivre un joueur
follow-switch = Changer
follow-stop = Ne plus suivre
follow-gone = { $name } n’est plus là. Touche un autre joueur pour le suivre.
rules-new-game = Nouveau jeu : { $game }.
rules-changed = L’hôte a changé les règles. Voir « Règles ».
rules-changed-on = L’hôte a changé les règles ({ $topics }). Voir « Règles ».
rules-changed-mark = (modifié)
deck-heading = Le paquet
deck-size = { $count } cartes
deck-notice = Ici, un paquet a { $count } cartes. Voir « Règles ».
deck-without = Un paquet a { $count } cartes, sans { $missing }.
deck-with = Un paquet a { $count } cartes, avec en plus { $extra }.
deck-both = Un paquet a { $count } cartes, sans { $missing }, et avec en plus { $extra }.
farewell-heading = Au revoir
farewell-closed = La table est fermée
farewell-gone = Tu n’es plus à cette table
farewell-shut = Tu n’as plus accès à cette table.
farewell-last-round = Ta dernière manche : { $result }
farewell-lobby = Retour à l’accueil
closed-not-loaded = Ses résultats n’ont pas pu être chargés. Recharge la page.
closed-no-evening = Aucune soirée n’a été menée à terme ici.
closed-last-shoe = Le dernier sabot :

summary-classic = Tire ou reste face au croupier. Sans jetons.
summary-vegas = Jetons et six paquets. Tu peux doubler, séparer, abandonner et t’assurer.
summary-downtown = Jetons et deux paquets. Le croupier tire à 17 souple.
summary-european = Jetons et six paquets. Le croupier n’a pas de carte cachée.
summary-party = Jetons, et jusqu’à 200 personnes qui jouent en même temps.
summary-open = Le croupier joue en premier, cartes visibles.
summary-solo = Pas de croupier : fais pile 21. L’as vaut 11.
summary-showdown = Tes cinq cartes contre celles du croupier.

doing-hit = tirer
doing-stand = rester
doing-double = doubler
doing-split = séparer
doing-surrender = abandonner
doing-decline = refuser
hint-double = { $outlook ->
    [close] Doubler : une carte de plus te donne l’avantage, mais { $other } vaut presque autant.
    [win] Doubler : une carte de plus te donne l’avantage. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Doubler : une carte de plus te donne l’avantage. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Doubler : une carte de plus te donne l’avantage. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-double = une carte de plus te donne l’avantage
hint-split = { $outlook ->
    [close] Séparer : deux mains valent mieux qu’une, mais { $other } vaut presque autant.
    [win] Séparer : deux mains valent mieux qu’une. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Séparer : deux mains valent mieux qu’une. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Séparer : deux mains valent mieux qu’une. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-split = deux mains valent mieux qu’une
hint-surrender = { $outlook ->
    [close] Abandonner : cette main coûte trop cher à jouer, mais { $other } vaut presque autant.
   *[lose] Abandonner : cette main coûte trop cher à jouer. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-surrender = cette main coûte trop cher à jouer
hint-hit-weak = { $outlook ->
    [close] Tirer : { $total } est trop faible, même si tirer fait sauter dans { $percent } % des cas, mais { $other } vaut presque autant.
    [win] Tirer : { $total } est trop faible, même si tirer fait sauter dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Tirer : { $total } est trop faible, même si tirer fait sauter dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Tirer : { $total } est trop faible, même si tirer fait sauter dans { $percent } % des cas. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-hit-weak = { $total } est trop faible
hint-hit-safe = { $outlook ->
    [close] Tirer : aucune carte ne te fait sauter, mais { $other } vaut presque autant.
    [win] Tirer : aucune carte ne te fait sauter. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Tirer : aucune carte ne te fait sauter. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Tirer : aucune carte ne te fait sauter. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-hit-safe = aucune carte ne te fait sauter
hint-stand-dealer = { $outlook ->
    [close] Rester : le croupier saute dans { $percent } % des cas, mais { $other } vaut presque autant.
    [win] Rester : le croupier saute dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Rester : le croupier saute dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Rester : le croupier saute dans { $percent } % des cas. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-stand-dealer = le croupier saute dans { $percent } % des cas
hint-stand-soft = { $outlook ->
    [close] Rester : mieux vaut garder { $total }, mais { $other } vaut presque autant.
    [win] Rester : mieux vaut garder { $total }. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Rester : mieux vaut garder { $total }. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Rester : mieux vaut garder { $total }. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-stand-soft = mieux vaut garder { $total }
hint-stand-risk = { $outlook ->
    [close] Rester : tirer fait sauter dans { $percent } % des cas, mais { $other } vaut presque autant.
    [win] Rester : tirer fait sauter dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } rapporte { $next } %.
    [swing] Rester : tirer fait sauter dans { $percent } % des cas. En moyenne, tu gagnes { $best } % de ta mise, alors que { $other } coûte { $next } %.
   *[lose] Rester : tirer fait sauter dans { $percent } % des cas. En moyenne, tu perds { $best } % de ta mise, alors que { $other } coûte { $next } %.
}
gist-stand-risk = tirer fait sauter dans { $percent } % des cas
hint-only-move = Rester : à 21, on reste d’office.
gist-only-move = il n’y a pas d’autre coup
hint-insurance = { $best ->
    [insure] Assurer : { NUMBER($percent, minimumFractionDigits: 1) } % des cartes non vues valent 10, et l’assurance n’est rentable qu’au-delà d’une sur trois.
   *[decline] Sans assurance : { NUMBER($percent, minimumFractionDigits: 1) } % des cartes non vues valent 10, et l’assurance n’est rentable qu’au-delà d’une sur trois.
}
gist-insurance = { $percent } % des cartes non vues valent 10
hint-open-ahead = Rester : ton { $ours } bat déjà le { $theirs } du croupier.
hint-open-behind = Tirer : si tu restes, ton { $ours } perd contre le { $theirs } du croupier.
hint-open-hopeless = Rester : aucune carte restante ne peut rattraper le { $theirs } du croupier.
hint-open-level-hit = Tirer : égalité à { $ours }, et tirer fait plus souvent gagner que perdre.
hint-open-level-stand = Rester : égalité à { $ours }, et tirer ne fait pas mieux.
gist-open = tu as { $ours }, le croupier { $theirs }
hint-solo-hit = Tirer : tu as plus de chances de faire 21 que de sauter.
gist-solo-hit = plus de chances de faire 21 que de sauter
hint-solo-risk = Rester : tirer fait sauter dans { $percent } % des cas, donc autant garder ton égalité.
hint-solo-safe = Rester : aucune carte ne te fait sauter, mais tirer ne fait pas mieux que ton égalité.
hint-chart-as-well = Le tableau dit « { $move } », ce qui n’est pas une erreur, mais avec ces cartes-là, { $doing } vaut presque autant.
hint-chart-worse = Le tableau dit « { $move } », ce qui n’est pas une erreur, mais avec ces cartes-là, { $doing } coûte { NUMBER($percent, minimumFractionDigits: 1) } % de ta mise en plus.
hint-estimate = Le sabot peut s’épuiser dans cette manche : ces chiffres sont des estimations.
hint-by-chart = { $why ->
    [short_shoe] { $move } : c’est la stratégie de base, car le sabot peut s’épuiser.
    [fault] { $move } : c’est la stratégie de base, car le serveur a eu une panne.
   *[busy] { $move } : c’est la stratégie de base, car le serveur est occupé.
}
gist-by-chart = { $why ->
    [short_shoe] stratégie de base, car le sabot peut s’épuiser
    [fault] stratégie de base, car le serveur a eu une panne
   *[busy] stratégie de base, car le serveur est occupé
}
chart-else = { $first }, sinon { $second }

history-title = Historique
history-about = Ton navigateur participe au mélange. Une fois ces cartes jouées, il vérifie que personne ne les a truquées et, au blackjack, que chaque main a été payée selon les règles.
history-json = Export JSON
history-csv = Export CSV
history-empty = Aucune manche n’a encore été jouée.
history-earlier = Manches passées
history-more = { $count } de plus
history-void = Annulée
history-forgotten = Joueur oublié
history-usual-deck = Les 52 cartes habituelles.
history-unopened = Contributions absentes de ces mélanges : { $count }. Cela arrive quand quelqu’un manque une donne.
history-sealed = { $cards ->
    [one] Après la manche { $round }, il reste { $percent } des cartes. Vérification au prochain mélange, dans environ { $cards } carte.
   *[other] Après la manche { $round }, il reste { $percent } des cartes. Vérification au prochain mélange, dans environ { $cards } cartes.
}
shoe-mark = Historique. La donne :
check-verified = Vérifiée
check-consistent = Cohérente, mais sans ta contribution
check-sealed = Pas encore révélée
check-mismatch = Non conforme
shoe-alarm = Le sabot de la manche { $round } n’est pas celui que le serveur avait promis.
replay-label = Revoir
replay-round = Revoir la manche { $round }
replay-back = Préc.
replay-next = Suiv.
replay-play = Lire
replay-pause = Pause
replay-link = Lien
replay-link-label = Lien pour la revoir
replay-live = Direct
replay-done = OK
replay-step = Manche { $round }, { $step }/{ $steps }.
replay-end = Fin.
replay-cards = Une carte pour chacun
replay-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
replay-results = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
replay-closed = C’est ton tour : la lecture s’est arrêtée.
replay-hurry = Donne imminente à la table. Appuie sur « Direct » pour jouer.
stats-title = Mes stats
stats-none = Tu n’as pas joué ici ce soir.
stats-line = { $title } : { $last } à présent, { $low } au plus bas, { $high } au plus haut
stats-gain = Gains et pertes
stats-lead = Victoires moins défaites
stats-extremes = Meilleure manche { $best }, pire { $worst }.

open-table = Ouvrir la table
table-name = Nom de table
field-optional = Facultatif
list-in-lobby = L’afficher à l’accueil, ouverte à tous
form-game = Jeu
house-rules = Règles maison
more-options = Plus d’options
more-games = Plus de jeux
stage-rounds = Manches par phase
turn-clock = Temps par tour
round-clock = Temps/manche
clock-seconds = { $seconds } s
clock-none = Aucun
in-percent = { $rule } (%)
allow-coach = Autoriser le coach
rounds-label = Manches
rounds-open-ended = Jusqu’à ce que l’hôte arrête
rounds-other = Autre…
rounds-how-many = Combien ?
rounds-so-far = { $count ->
    [one] Dont { $count } manche déjà jouée.
   *[other] Dont { $count } manches déjà jouées.
}
occasion-label = L’occasion
occasion-friends = Une table entre amis
occasion-friends-note = Jusqu’à 7, à tour de rôle
occasion-party = Une fête
occasion-party-note = Jusqu’à 200, en même temps
occasion-knockout = Un tournoi
occasion-knockout-note = Jusqu’à 200, par élimination
occasion-minutes = Environ { $few } min pour 10 joueurs, { $many } pour 30 et { $most } pour 200
teams-none = Sans équipe
team-name-label = Nom de l’équipe { $number }
team-colour-0 = Rouge
team-colour-1 = Bleue
team-colour-2 = Jaune
team-colour-3 = Verte
team-colour-4 = Violette
team-colour-5 = Orange
team-colour-6 = Rose
team-colour-7 = Blanche
teams-set = Créer les équipes
team-move = Vers l’équipe { $team }
invite-title = Inviter des amis
invite-code-at = Entre ce code sur { $address }
invite-play = Lien pour jouer
invite-watch = Lien pour regarder
invite-qr = QR code du lien ci-dessous
invite-other-address = Tes amis n’y arrivent pas ? Essaie une autre
open-tv = Ouvrir la TV
local-only = Seul cet ordinateur peut ouvrir ces liens. Pour d’autres appareils, lance le serveur avec { $host } pour ton réseau, ou derrière un tunnel avec { $url } et l’adresse qu’ils doivent ouvrir.
local-only-url = Seul cet ordinateur peut ouvrir ces liens. Pour d’autres appareils, lance le serveur avec { $url } et l’adresse qu’ils doivent ouvrir.
host-pause = Pause
host-resume = Reprise
deal-now = Distribuer
rounds-number = Nombre de manches
rounds-set = Régler les manches
start-rematch = Lancer la revanche
lock-seats = Bloquer les places
unlock-seats = Débloquer les places
rename-table = Renommer la table
change-game = Changer de jeu
clock-and-coach = Chrono et coach
change-stacks-note = Changer les jetons de départ remet tous les tapis à ce montant.
end-evening = Finir la soirée
end-evening-warning = Le nouveau jeu ne peut pas être classé avec celui-ci. La soirée finit maintenant, son résultat compte pour la saison, et tout le monde repart de zéro.
new-evening = Nouvelle soirée
new-evening-ends = La soirée finit maintenant sans podium, et son résultat compte pour la saison.
new-evening-warning = Les tapis et le classement seront réinitialisés.
replace-links = Remplacer les liens
replace-links-warning = Les anciens liens ne marcheront que pour toi et les joueurs assis. Les autres devront partir.
close-table = Fermer la table
close-warning = Le jeu s’arrête pour tout le monde, pour de bon.
close-settles = Les mains en cours restent telles quelles et sont réglées.
close-keeps = Les liens afficheront toujours les résultats et l’historique.
party-offer = { $count } personnes veulent jouer. Une fête a 200 places.
party-ends-evening = On y joue avec des jetons : cette soirée finit sur son résultat, et une autre commence.
party-switch = Passer en mode fête
party-not-now = Plus tard
party-switching = Passage en mode fête après cette manche.
allow-watchers-chat = Les spectateurs peuvent discuter et réagir
require-knock = Les nouveaux doivent demander à entrer
give-chips = Créditer
chips-for = Jetons pour { $name }
give-whole-chips = Donne un nombre entier de jetons, comme 100.
let-in = Admettre
let-back-in = Réadmettre
let-back-in-note = { $name } peut à nouveau utiliser le lien de la table.
host-mute = Muet
host-unmute = Rétablir
send-to-queue = Mettre dans la file
hand-over = Nommer hôte
hand-over-warning = { $name } sera l’hôte à ta place.
host-remove = Exclure
remove-warning = { $name } devra quitter cette table, jusqu’à ce que tu autorises son retour.
remove-warning-stand-in = { $name } devra quitter cette table, jusqu’à ce que l’hôte en titre autorise son retour.
door-label = La porte
door-title = À la porte
door-asks = demande à entrer
door-crowd = Une foule demande à entrer
door-admit-crowd = Tous admis
door-all = Les { $count }
door-admit = Ouvrir
door-admit-name = Ouvrir à { $name }
door-admit-all = Ouvrir aux { $count }
door-turn-away = Refuser
door-turn-away-name = Refuser { $name }
door-admitted = Entrée OK
door-turned-away = Entrée refusée
door-gone = Ne demande plus
bots-title = Bots
bots-style = Style
style-basic = Suit le tableau
style-exact = Suit les probas exactes
style-counter = Compte les cartes
style-dealer = Imite le croupier
bots-add = Ajouter un bot
bots-fill = Remplir la table
bots-remove = Retirer { $name }
bots-remove-all = Retirer tous les bots

topic-knockout = Le tournoi
knockout-rule-stages = { $rounds ->
    [one] À chaque manche
   *[other] Toutes les { $rounds } manches
}, la moitié qui a le plus de jetons se qualifie. En finale, le plus gros tapis gagne.
knockout-rule-bets = Les mises sont secrètes jusqu’à la donne, et la mise minimale monte à chaque manche.
knockout-rule-comeback = Hors course ? Continue : jusqu’à la finale, le meilleur des éliminés est repêché.
rules-bets-knockout = Tout le monde commence chaque phase avec { $stack } jetons. Tu peux miser tout ton tapis. Sans mise, tu joues le minimum, et tu le perds si tu pars ou passes ton tour. Une victoire paie 1:1 et un blackjack { $pays }.
rules-places-knockout = Les finalistes sont classés selon leurs jetons. Les autres le sont selon la dernière phase atteinte, puis selon leurs gains de toute la soirée.
outlook-busts = Le croupier saute :
outlook-gets = Le croupier fait { $totals } :
outlook-busts-or = Le croupier saute ou fait { $totals } :
outlook-run = { $from } à { $to }
outlook-blackjack = blackjack
outlook-others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
outlook-win = { $count ->
    [one] { $names } gagne
   *[other] { $names } gagnent ex æquo
}
outlook-me = tu te qualifies
outlook-not-me = tu ne te qualifies pas
outlook-cut = { $count ->
    [0] personne d’autre ne se qualifie
    [one] { $names } se qualifie
   *[other] { $names } se qualifient
}
race-ahead = { $prize ->
    [lead] Tu mènes de { $chips }
    [comeback] Repêchage : tu mènes de { $chips }
   *[line] Tu as { $chips } d’avance sur la barre
}
race-behind = { $prize ->
    [lead] Tu es à { $chips } de la tête
    [comeback] Hors course, à { $chips } du repêchage
   *[line] Tu es à { $chips } sous la barre
}
race-level = { $prize ->
    [lead] Égalité : le plus gros tapis gagne
    [comeback] Repêchage au plus gros tapis
   *[line] Pour l’instant, tu te qualifies
}
race-shared = Tu es en tête ex æquo
race-closing = La phase est finie
race-for-places = Hors course : joue pour ton rang
sealed-smallest = Minimum : { $chips }
sealed-half = Moitié : { $chips }
sealed-all = Tapis : { $chips }
sealed-line = { $prize ->
    [lead] Passer en tête : { $chips }
    [comeback] Repêchage : { $chips }
   *[line] Passer la barre : { $chips }
}
sealed-another = Autre montant
sealed-is-in = Ta mise secrète est de { $chips }.
sealed-default = Si tu ne choisis rien, tu mises { $chips }.
sealed-forfeit = Passer cette manche te coûte { $chips }.
broke-in-stage = Nouveaux jetons à la prochaine phase.
broke-in-final = Reste pour voir qui gagne.
cut-headline = { $cut ->
    [through] Tu te qualifies !
    [back] Tu reviens en lice !
    [out] Tu es hors course
   *[none] Pas dans cette phase
}
cut-to-stage = Place à la phase { $number } sur { $of }, avec de nouveaux jetons.
cut-to-final = Place à la finale. Le plus gros tapis gagne.
cut-come-back = Continue avec de nouveaux jetons : le meilleur des éliminés est repêché.
cut-play-on = Continue avec de nouveaux jetons : tes gains comptent pour ton rang.

count-not-whole = Entre un nombre entier, comme 3 ou -2.
count-right = C’était bien { $count }.
count-wrong = Le compte était { $count }, pas { $answer }.
count-excused = Il y a eu une interruption : cela ne te pénalise pas.
run-turn-first = Retourner la 1re carte
run-turn = Tourner
running-title = Compte courant
running-note = Additionne les cartes qui défilent
running-level = { $form ->
    [pairs] Par deux, { $pace } cartes par minute
    [rounds] Manches entières, { $pace } cartes par minute
   *[singles] Une à une, { $pace } cartes par minute
}
running-spoken = Tiens le compte courant. « Lancer » fait défiler les cartes en silence. Avec « À mon rythme », chacune est annoncée.
running-start = Lancer
running-by-hand = À mon rythme
running-broken-off = Arrêté pendant ton absence.
running-again = Suite
slip-missed = Une seule erreur l’expliquerait : l’oubli d’une carte qui vaut { $tag }.
slip-flipped = Une seule erreur l’expliquerait : le mauvais signe pour une carte qui vaut { $tag }.
steps-offer = Pas à pas
steps-line = Carte { $number } sur { $of }. Compte actuel : { $count }.
steps-card = { $card } vaut { $tag }.
steps-missed = Oublier cette carte donnerait ta réponse.
steps-flipped = Le mauvais signe pour cette carte donnerait ta réponse.
steps-back = Préc.
steps-forward = Suiv.
steps-done = OK
countdown-title = Compter un paquet
countdown-note = Contre la montre
countdown-best = Record : { NUMBER($seconds, minimumFractionDigits: 1) } s
countdown-lesson = Retourne les cartes aussi vite que tu peux les compter. Le chrono part à la première, et le record n’est validé que si le compte est juste.
countdown-held-back = { $count ->
    [one] Un paquet entier fait toujours 0, donc { $count } carte est retirée. Ton temps est ramené à 52 cartes.
   *[other] Un paquet entier fait toujours 0, donc { $count } cartes sont retirées. Ton temps est ramené à 52 cartes.
}
countdown-time = Soit { NUMBER($seconds, minimumFractionDigits: 1) } s pour un paquet entier.
countdown-new-best = C’est ton record !
countdown-best-stands = Ton record est de { NUMBER($seconds, minimumFractionDigits: 1) } s.
countdown-once-more = Après une erreur, il faut deux comptes justes de suite pour un record.
tray-title = Compte réel
tray-note = Estime les paquets restants, et mise
tray-lesson-title = Le compte réel
tray-lesson-judge = Les cartes jouées vont dans un bac. Estime-les au demi-paquet près, et soustrais-les du sabot entier pour avoir les paquets restants.
tray-lesson-divide = Divise le compte courant par les paquets restants, et arrondis vers le bas. Avec 2 paquets restants, +7 donne +3, et −7 donne −4.
tray-running = Compte courant : { $count }
tray-shoe = { $decks ->
    [one] Le sabot a { $decks } paquet.
   *[other] Le sabot a { $decks } paquets.
}
tray-marks = Un trait par paquet.
tray-spoken = { $cards ->
    [one] Le bac contient { $cards } carte jouée, à 52 par paquet.
   *[other] Le bac contient { $cards } cartes jouées, à 52 par paquet.
}
tray-question = Compte réel, arrondi vers le bas ?
tray-right = { $count } est un compte réel correct.
tray-wrong = Le compte réel est { $count }, pas { $answer }.
tray-decks = Paquets joués : environ { $gone }. Paquets restants : { $left }.
tray-division = { $running } divisé par { $left } donne { $count }.
tray-rounding = { $running } divisé par { $left } donne { $quotient }, arrondi vers le bas à { $count }.
ramp-lesson-title = La mise
ramp-lesson = Plus le compte réel est élevé, plus on mise gros.
ramp-count = Compte réel
ramp-bet = Mises minimales
ramp-row = { $end ->
    [low] { $count } ou moins
    [high] { $count } ou plus
   *[between] { $count }
}
ramp-question = À { $count }, combien de mises minimales ?
ramp-answer = { $bet ->
    [1] À { $count }, mise le minimum.
   *[other] À { $count }, mise { $bet } fois le minimum.
}

progress-outdated = Cette page n’est plus à jour. Recharge-la pour garder ta progression.
progress-banned = Tu n’as plus accès à ce serveur : ta progression reste dans ce navigateur.
progress-later = Le serveur a reçu trop de requêtes de ton réseau. Ta progression reste dans ce navigateur, et sera bientôt renvoyée.
progress-too-large = Ta progression est trop lourde pour ce serveur : elle reste dans ce navigateur.
progress-not-taken = Le serveur a refusé ta progression : elle reste dans ce navigateur.
progress-of-a-guest = Ce serveur n’enregistre que la progression des membres : la tienne reste dans ce navigateur.

learn-why-hit-safe = Aucune carte ne fait sauter { $total } : tirer ne peut qu’aider.
learn-why-stand-high = À partir de 17, la plupart des cartes te font sauter.
learn-why-stand-weak-dealer = De 2 à 6, le croupier est faible : ici, il saute dans { $busts } % des cas. Laisse-lui le risque.
learn-why-hit-strong-dealer = Du 7 à l’as, le croupier est fort : ici, il ne saute que dans { $busts } % des cas. Il faut mieux que { $total }.
learn-why-hit-dealer-not-weak = Peu de cartes font sauter { $total }, et avec { $dealer }, le croupier n’est pas assez faible pour attendre.
learn-why-stand-narrowly = Les deux coups perdent souvent ici, et rester perd un peu moins.
learn-why-double-ahead = Une carte change souvent { $total } en 20 ou 21, et tu pars devant le croupier.
learn-why-double-weak-dealer = { $total } est un bon départ, et ce croupier saute dans { $busts } % des cas.
learn-why-hit-not-double = { $total } n’a pas assez d’avance sur ce croupier pour doubler, et tirer te laisse le droit à une autre carte.
learn-why-no-peek = Ici, le croupier peut encore faire blackjack, et prendrait aussi la seconde mise.
learn-why-surrender = Contre ce croupier, jouer { $total } coûte en moyenne plus de la moitié de ta mise.
learn-why-soft-hit = { $total } souple ne gagne que si le croupier saute, et aucune carte ne te fait sauter : l’as peut valoir 1.
learn-why-soft-outgunned = Ce croupier égale ou bat souvent { $total }, et aucune carte ne fait sauter une main souple.
learn-why-soft-stand = { $total } souple suffit ici : une carte de plus le gâcherait le plus souvent.
learn-why-soft-double = Aucune carte ne fait sauter une main souple, et ce croupier saute dans { $busts } % des cas.
learn-why-split-aces = Chaque as commence une main à 11. Ensemble, ils ne font que 12.
learn-why-split-eights = 16 est le pire total, et deux mains qui partent de 8 font mieux.
learn-why-split-weak-dealer = Ce croupier saute dans { $busts } % des cas : joue deux mains contre lui.
learn-why-split-better-apart = Contre ce croupier, deux mains qui partent de { $pair } font mieux qu’un seul { $total }.
learn-why-keep-twenty = 20 gagne presque toujours : ne le sépare jamais.
learn-why-keep-stand = Contre ce croupier, { $total } fait mieux que deux mains qui partent de { $pair }.
learn-why-keep-hit = Contre ce croupier, séparer mettrait une seconde mise sur un mauvais départ. Tire à { $total }.
learn-why-keep-double = Ensemble, ces cartes font { $total }, un bon départ contre un croupier qui saute dans { $busts } % des cas.
learn-why-fives-double = Ne sépare jamais les 5 : ils font 10, et tu pars devant ce croupier.
learn-why-fives-hit = Ne sépare jamais les 5 : ils font 10, et aucune carte ne te fait sauter.
learn-why-no-double-hit = Avec trois cartes, tu ne peux pas doubler, mais { $total } a encore besoin d’une carte.
learn-why-no-double-stand = Avec trois cartes, tu ne peux pas doubler, et { $total } souple suffit.
learn-why-no-surrender-hit = Avec trois cartes, tu ne peux pas abandonner. Joue { $total } comme toujours contre un croupier fort : tire.
learn-why-no-surrender-stand = Avec trois cartes, tu ne peux pas abandonner, et trop de cartes font sauter { $total }.
learn-why-insurance = L’assurance n’est rentable que si plus d’un tiers des cartes valent 10, et un sabot plein en a moins.
learn-why-open-hit = Si tu restes, { $total } perd contre le { $dealer } du croupier.
learn-why-open-stand = { $total } bat déjà le { $dealer } du croupier.
learn-why-open-level-hit = Égalité, et aucune carte ne te fait sauter : tirer fait plus souvent gagner que perdre.
learn-why-open-level-stand = Égalité, et tirer ne fait pas mieux.
learn-why-solo-hit = À { $total }, tirer donne plus de chances de faire 21 que de sauter.
learn-why-solo-stand = À { $total }, tirer donne au moins autant de chances de sauter que de faire 21.
learn-why-index-stand = Reste à partir d’un compte réel de { $index } : avec plus de 10 à venir, on saute plus. En dessous, tire.
learn-why-index-double = Double à partir d’un compte réel de { $index } : ta carte a plus de chances d’être haute. En dessous, tire.
learn-why-index-surrender = Abandonne à partir d’un compte réel de { $index } : les 10 te font sauter et aident le croupier. En dessous, tire.
learn-why-index-split = Sépare les 10 à partir d’un compte réel de { $index } : ce croupier saute plus souvent. En dessous, reste.
learn-why-index-insure = N’assure qu’à partir d’un compte réel de { $index } : plus d’un tiers des cartes à venir valent alors 10.

learn-title = Apprends le blackjack
learn-lobby = Retour à l’accueil
learn-pitch = Quelques mains par jour, jusqu’à toutes les jouer à la perfection. Puis apprends à compter les cartes.
learn-loading = Préparation des cartes…
learn-retrying = Les mains de ces règles n’ont pas pu être chargées. Nouvel essai…
learn-today = Tes dix minutes du jour
learn-time-left = Encore { $time }
learn-done-today = Fini pour aujourd’hui. Continue si tu veux
learn-one-drill = Choisir un exercice
learn-my-chart = Ma progression
learn-test-out = Tu connais le tableau ? Passe le test
learn-step = Étape { $step } sur { $steps } : { $title }
learn-mistakes-wait = { $count ->
    [one] D’abord, une main de ta table.
   *[other] D’abord, { $count } mains de tes tables.
}
learn-figure = Par rapport au jeu parfait, tu perds { $cost } sur 100 jetons misés.
learn-assumed = Cette estimation s’affinera au fil des mains.
learn-kept = { $state ->
    [browser] Ta progression reste dans ce navigateur.
    [offline] Ta progression sera enregistrée au retour de la connexion.
    [saving] Enregistrement…
   *[saved] Ta progression est enregistrée sous ton nom.
}
learn-choose-name = Choisir un nom
learn-rules = Règles à apprendre
learn-rules-are = Règles : { $game }
learn-rules-carry = Tes acquis restent valables partout où le coup est le même.
learn-leave = Quitter l’exercice
learn-answers = Ta réponse
learn-next = Suite
learn-got-it = Compris
learn-strategy = Stratégie
learn-hands-learnt = { $learnt ->
    [one] { $learnt } main apprise sur { $total }
   *[other] { $learnt } mains apprises sur { $total }
}
learn-deviations = Déviations
learn-deviations-later = Les coups qui changent avec le compte. Apprends d’abord le tableau
learn-plays-learnt = { $learnt ->
    [one] { $learnt } coup appris sur { $total }
   *[other] { $learnt } coups appris sur { $total }
}
learn-test = Test de niveau
learn-hands-left = Encore { $count }
learn-your-move = Tu as { $total }. Que fais-tu ?
learn-from-table = Vu à ta table : { $game }.
learn-count-is = Le compte réel est de { $count }.
learn-you-hold = Tu as { $total } : { $cards }.
learn-dealer-shows = Le croupier montre { $cards }.
learn-which-move = Que fais-tu ?
learn-right = Exact : { $action }.
learn-right-against = Exact : { $action }, avec { $hand } contre { $dealer }.
learn-wrong = Non, le bon coup est « { $action } ».
learn-costs = { $action } coûte { $cost ->
    [one] { $cost } jeton
   *[other] { $cost } jetons
} sur 100 misés.
learn-costs-little = { $action } coûte moins de { $cost } sur 100 jetons misés.
learn-day-done = Tes dix minutes sont finies
learn-figure-before = La dernière fois, c’était { $cost }.
learn-day-questions = { $count ->
    [one] Tu as répondu à { $count } question aujourd’hui.
   *[other] Tu as répondu à { $count } questions aujourd’hui.
}
learn-chart-so-far = Tu as appris { $learnt } des { $total } mains du tableau.
learn-come-back = Reviens demain pour la suite.
learn-test-passed = Tu connais le tableau
learn-test-over = Le test est fini
learn-test-score = Ton score : { $right } sur { $count }.
learn-test-missed = Tes dix minutes par jour te feront revoir tes erreurs.
learn-mastery = { $mastery ->
    [learnt] acquis
    [learning] en cours
    [missed] raté
   *[unseen] pas encore vu
}
learn-show-all = Afficher les coups pas encore vus
learn-by-day = { $figure ->
    [pace] Cartes comptées en une minute, par jour
   *[cost] Jetons perdus, par jour
}
learn-line = De { $first } ({ $since }) à { $last } aujourd’hui.
learn-no-line = { $last } pour l’instant. La courbe commence au deuxième jour.
learn-lessons = Leçons
learn-step-done = { $title } (fait)
learn-lesson-basics = Tirer ou rester
learn-idea-basics = Finis plus près de 21 que le croupier. Au-delà de 21, tu sautes et tu perds. J, Q et K valent 10.
learn-rule-basics = « Tirer » donne une carte de plus, « Rester » garde ta main. Une carte risque-t-elle de te faire sauter ? Les autres boutons viendront après.
learn-lesson-stiff = De 12 à 16
learn-idea-stiff = Ces totaux gagnent rarement, et une carte peut te faire sauter. Regarde donc celle du croupier. Il doit tirer jusqu’à 17, et peut sauter aussi.
learn-rule-stiff = De 2 à 6, il est faible : en général, reste et laisse-lui le risque. Du 7 à l’as, il est fort : il te faut une meilleure main.
learn-lesson-doubles = Doubler
learn-idea-doubles = Avec tes deux premières cartes, tu peux « Doubler » : tu ajoutes la même mise, et reçois une seule carte.
learn-rule-doubles = Fais-le quand une carte a des chances de te mettre devant. Celles qui valent 10 sont les plus courantes : penses-y à 9, 10 et 11 contre une carte plus faible.
learn-lesson-surrender = Abandonner
learn-idea-surrender = Au premier coup, tu peux « Abandonner » : tu renonces à la main et récupères la moitié de ta mise.
learn-rule-surrender = Ce n’est rentable qu’avec les pires totaux, autour de 16, contre les plus fortes cartes du croupier.
learn-lesson-soft = Mains avec un as
learn-idea-soft = L’as vaut 11, ou 1 si 11 te fait sauter. Tant qu’il vaut 11, la main est souple : un as et un 6 font 17 souple. Toute autre main est dure.
learn-rule-soft = Aucune carte ne fait sauter une main souple, alors ose. Tire à des totaux où tu resterais d’habitude, et pense à doubler contre un croupier faible.
learn-lesson-pairs = Paires
learn-idea-pairs = Tu peux « Séparer » deux cartes de même valeur : tu ajoutes la même mise, et chaque carte commence une main.
learn-rule-pairs = Sépare pour sortir d’un mauvais total, ou pour miser plus contre un croupier faible. Ne casse pas un bon total.
learn-lesson-insurance = Assurance
learn-idea-insurance = Quand le croupier montre un as, on te propose l’assurance : tu paries à part que la carte cachée vaut 10. Elle paie 2 pour 1.
learn-rule-insurance = Cette cote n’est équitable que si une carte sur trois vaut 10. Un paquet en a 16 sur 52.
learn-lesson-open = Le croupier joue en premier
learn-idea-open = Finis plus près de 21 que le croupier, sans dépasser. Ici, il a déjà joué : tu connais le total à battre.
learn-rule-open = « Tirer » donne une carte de plus, « Rester » garde ta main. Seule l’égalité demande réflexion.
learn-lesson-solo = Faire 21
learn-idea-solo = Ici, pas de croupier, et l’as vaut toujours 11. Essaie de faire pile 21, sans dépasser.
learn-rule-solo = « Tirer » donne une carte de plus, « Rester » garde ta main. Tire tant que tu as plus de chances de faire 21 que de sauter.
learn-lesson-deviations = Déviations
learn-idea-deviations = Le tableau vaut pour un sabot plein. Un compte réel haut annonce plus de 10 et d’as, et quelques décisions serrées changent.
learn-rule-deviations = Chacune a un seuil à retenir. À partir de ce compte réel, joue un coup. En dessous, joue l’autre.

lobby-title = Upcard : le blackjack entre amis
lobby-heading = Le blackjack entre amis
lobby-pitch = Envoie un lien et distribue. Sans inscription ni argent réel.
have-a-code = Tu as un code ?
join-by-code = Entrer
be-the-tv = Mode TV
be-the-tv-note = Afficher la table sur cet écran
quick-play = Jouer
host-a-table = Créer une table
quick-bots = Battre 7 bots
quick-bots-note = Un petit tournoi
quick-practise = S’entraîner
practise-note = Stratégie et comptage
banned-heading = Accès interdit
my-tables = Mes tables récentes
all-my-tables = Voir mes { $count } tables
public-tables = Tables publiques
no-public-tables = Aucune table publique. Appuie sur « Jouer » pour en ouvrir une.
more-tables = Plus de tables
my-scores = Mes scores
leaders-heading = Classement
leaders-for = Classement pour
all-games = Tous les jeux
no-leaders = Gagne une main à une table publique pour y figurer.
listing-private = Privée
listing-at-once = en même temps
listing-bets = mises { $least }–{ $most }
listing-seats = { $seats ->
    [one] { $seated }/{ $seats } place
   *[other] { $seated }/{ $seats } places
}
listing-away = { $count ->
    [one] { $count } absent
   *[other] { $count } absents
}
listing-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
listing-evenings = { $count ->
    [one] { $count } soirée
   *[other] { $count } soirées
}
listing-full = Complet : file ouverte
listing-locked = Places bloquées
listing-ask = Pour jouer, vois l’hôte
listing-door = L’hôte valide les entrées
listing-results = Voir les résultats
listing-history = Voir l’historique
state-closed = Fermée
state-paused = En pause

menu-title = Menu
menu-me = Moi
menu-hosting = Hôte
menu-back = Retour au menu
menu-name = Mon nom
menu-settings = Réglages
menu-game = Le jeu
menu-table = La table
menu-people = Joueurs
menu-people-and-bots = Joueurs et bots
menu-removed = Exclus
menu-coach = Le coach
menu-device = Cet appareil
menu-grave = Irréversible
give-name = Donner mon nom
sit-out = Passer
sit-in = Revenir au jeu
leave-seat = Quitter ma place
leave-table = Quitter la table
leave-bet = Ta mise de { $chips } sera reprise, et ta place libérée.
leave-stake = { $chips ->
    [one] Tu as { $chips } jeton sur la table.
   *[other] Tu as { $chips } jetons sur la table.
}
leave-stands = Ta main restera telle quelle, et son résultat comptera.
leave-finished = Ta main sera terminée à ta place, et son résultat comptera.
setting-coach = Coach toujours actif
setting-count = Afficher le compte
setting-practice = S’entraîner à compter
setting-sound = Son
setting-buzz = Vibrer à mon tour
setting-four-colour = Cartes en 4 couleurs
setting-keys = Raccourcis clavier
why-notice = { $control } : { $why }.
why-in-round = Après cette manche
why-nobody-ready = Personne n’est prêt
why-paused = Reprends d’abord
why-not-started = Lance d’abord
last-round-ends-knockout = Le tournoi finit après cette manche, sans autre élimination. Le classement restera alors tel quel.
why-last-round = C’est déjà la dernière
why-no-chips = Ce jeu n’en a pas
why-they-stand = N’a pas de place
why-no-queue = Personne n’attend
why-watch-link = Pas en spectateur
why-no-seat = Tu n’as pas de place
why-you-leave = Tu pars après cette manche
why-bot-leaves = Part après cette manche
why-no-bots = Aucun à retirer
team-pick = Choisir l’équipe
team-change = Changer d’équipe
team-unpicked = Cette soirée se joue en équipes.
team-members = { $count ->
    [0] personne
    [one] { $count } joueur
   *[other] { $count } joueurs
}
board-in = En lice
board-final = La finale
board-out = Éliminés
board-line-through = Au-dessus de la barre, tu te qualifies
board-line-wins = Au-dessus de la barre, tu gagnes
board-line-back = Au-dessus de la barre, tu reviens

company-label = Classement et chat
this-evening = Cette soirée
standings-heading = Classement
remark-host = hôte
remark-left = parti·e
standings-queue = Dans la file : { $names }
standings-watching = { $count ->
    [one] { $count } spectateur : { $names }
   *[other] { $count } spectateurs : { $names }
}
chat-lines = Messages
chat-reactions = Réactions
chat-message = Message
chat-placeholder = Écris un mot
chat-send = Envoi
chat-give-name = Donne ton nom pour discuter
chat-no-spectators = Les spectateurs pourront discuter si l’hôte l’autorise.
chat-turned-away = L’hôte t’a refusé l’entrée. Tu peux toujours lire.
chat-has-asked = Tu as demandé à entrer.
chat-must-knock = Tu pourras discuter quand l’hôte t’aura fait entrer.
chat-muted = L’hôte t’a retiré la parole. Tu peux toujours lire.
chat-spectators-on = Les spectateurs peuvent discuter et réagir.
chat-spectators-off = L’hôte a désactivé le chat des spectateurs.
chat-join-in = Participe dans « Chat ».
event-sit = { $name } a pris place.
event-leave = { $name } a quitté la table.
event-timeout = Temps écoulé pour { $name }.
event-sit_out = { $name } passe son tour.
event-send_to_queue = L’hôte a mis { $name } dans la file.
event-rename = La table s’appelle désormais { $name }.
event-configure = L’hôte a changé le jeu.
event-start = L’hôte a lancé la soirée.
event-join_team = { $name } est dans l’équipe { $team }.
event-cut = { $count ->
    [one] La phase est finie, et { $count } joueur se qualifie.
   *[other] La phase est finie, et { $count } joueurs se qualifient.
}
news-comeback = { $count ->
    [one] { $names } revient en lice.
   *[other] { $names } reviennent en lice.
}
event-last_round = L’hôte a annoncé la dernière manche.
event-evening_over = La soirée est finie.
event-pause = L’hôte a mis le jeu en pause.
event-resume = Le jeu reprend.
event-mute = L’hôte a retiré la parole à { $name }.
event-unmute = L’hôte a rendu la parole à { $name }.
event-knock = { $name } demande à entrer.
event-admit = L’hôte a fait entrer { $name }.
event-turn_away = L’hôte a refusé l’entrée à { $name }.
event-require_approval = Les nouveaux doivent désormais demander à entrer.
event-open_door = L’entrée est désormais libre.
event-host = { $name } est désormais l’hôte.
event-hand_over = La table a été confiée à { $name }.
event-lock = L’hôte a bloqué les places.
event-unlock = L’hôte a débloqué les places.
event-rebuy = { $name } n’avait plus de jetons et a pris une recave.
event-grant = { $chips ->
    [one] L’hôte a donné { $chips } jeton à { $name }.
   *[other] L’hôte a donné { $chips } jetons à { $name }.
}
event-new_stacks = Tout le monde a désormais { $chips } jetons. Les gains et pertes passés comptent toujours.
event-new_evening = Nouvelle soirée : les tapis et le classement sont réinitialisés.
event-remove = L’hôte a exclu { $name }.
event-replace_links = L’hôte a remplacé les liens.
event-void = Plus de cartes : la manche est annulée, et les mises sont rendues.
news-next-is-last = La prochaine manche est la dernière !
news-this-is-last = C’est la dernière manche !
news-ends-after = La soirée finira après la manche { $round }.
news-no-end = La soirée n’a plus de fin prévue.
news-closing = La table ferme.
news-restored = Cette table a été restaurée depuis une sauvegarde. Tes vérifications des donnes repartent de zéro.
news-time-out = { $move ->
    [stand] Temps écoulé : ta main reste telle quelle.
   *[other] Temps écoulé : « { $move } » a été choisi pour toi.
}
news-no-insurance = Temps écoulé : tu n’as pas pris d’assurance.
news-past-time-out = { $move ->
    [stand] Temps écoulé dans une manche précédente : ta main est restée telle quelle.
   *[other] Temps écoulé dans une manche précédente : « { $move } » a été choisi pour toi.
}
news-won-chips = Tu as gagné { $chips }.
news-lost-chips = Tu as perdu { $chips }.
news-won = Tu as gagné.
news-lost = Tu as perdu.
news-even = Tu n’as ni gagné ni perdu.
news-evening-ended = La soirée { $number } est finie.
news-seat-lapsed = Tu ne jouais plus depuis un moment : ta place a été libérée.
news-seat-free = Une place s’est libérée : elle est à toi.
news-unqueued = Tu n’es plus dans la file.
news-to-queue-soon = L’hôte te met dans la file après cette manche.
news-to-queue = L’hôte t’a fait passer dans la file.
news-sitting-out = Tu passes ton tour jusqu’à ton retour au jeu.
news-missed-deal = Cette manche a été distribuée sans toi.
news-stand-in = L’hôte n’est pas là : à toi de mener le jeu. Les commandes sont dans le menu.
news-hosting = Tu es désormais l’hôte. Les commandes sont dans le menu.
news-other-host = Quelqu’un d’autre est désormais l’hôte.
news-unmuted = Tu peux à nouveau discuter.
news-signed-out = Cet appareil a été déconnecté. Désormais, tu regardes.
banner-last-round = Manche finale !
banner-make-it-count = Donne tout
banner-long-21 = { $cards ->
    [5] 21 en cinq cartes !
    [6] 21 en six cartes !
    [7] 21 en sept cartes !
    [8] 21 en huit cartes !
    [9] 21 en neuf cartes !
   *[other] 21 en { $cards } cartes !
}
banner-blackjack = { $count ->
    [one] Blackjack !
   *[other] { $count } blackjacks !
}
banner-dealer-busts = Le croupier saute !
banner-with = avec { $total }
banner-leader = Prend la tête
wins-in-a-row = { $count } victoires de suite
banner-others = { $count ->
    [one] { $name } et { $count } autre
   *[other] { $name } et { $count } autres
}

picker-note = Sauf l’anglais, les langues sont traduites par un modèle. Pour en corriger ou en ajouter une, modifie son fichier : voir docs/languages.md dans le code source d’Upcard.
picker-on-tv = ▼ Langue

no-name-yet = Donne d’abord un nom.
no-such-link = Ce lien ne mène à aucune table. Demande un nouveau lien.
closed-by-host = L’hôte a fermé cette table.
closed-by-operator = L’admin du serveur a fermé cette table.
you-are-banned = L’admin t’a interdit l’accès à ce serveur.
you-are-forgotten = Tu as demandé qu’on t’oublie.
you-are-removed = L’hôte t’a fait quitter cette table.
link-was-replaced = L’hôte a remplacé ce lien. Demande le nouveau.
link-only-watches = Ce lien sert seulement à regarder.
code-malformed = Ce code est incorrect : entre six lettres et chiffres, ou le lien entier d’une table. Pour un code de secours, choisis « J’ai un code de secours ».
code-wrong = Ce code est incorrect. Vérifie-le et réessaie.
code-too-old = Ce code a expiré. Demande le nouveau à l’hôte.
code-replaced = L’hôte a remplacé ce code. Demande le nouveau.
transfer-code-wrong = Ce code est incorrect, utilisé ou expiré. Crées-en un nouveau.
recovery-code-wrong = Ce code est incorrect, utilisé, remplacé ou expiré.
members-only = C’est réservé aux membres. Entre le mot de passe du club.
passphrase-wrong = Ce n’est pas le mot de passe. Demande-le à un membre.
not-let-in = L’hôte ne t’a pas fait entrer.
must-knock = Ici, l’hôte valide les entrées. Demande à entrer.
door-crowded = { $count } personnes demandent déjà à entrer.
name-is-dealers = C’est le nom du croupier. Choisis-en un autre.
name-blank = Un nom doit avoir au moins un caractère visible.
name-too-long = Un nom a au plus { $most } caractères, pas { $length }.
message-blank = Un message doit avoir au moins un caractère visible.
message-too-long = Un message a au plus { $most } caractères, pas { $length }.
too-many-bytes = Un message a au plus { $bytes } octets.
seat-needed = Prends d’abord une place.
seat-is-taken = Cette place est prise.
seats-all-taken = { $seats ->
    [one] La seule place est prise.
   *[other] Les { $seats } places sont prises.
}
seats-are-locked = L’hôte a bloqué les places.
already-seated = Tu as déjà une place à cette table.
queue-is-full = { $count } personnes attendent déjà.
evening-is-full = Une soirée accueille { $most } personnes, et celle-ci est complète. Rejoins la prochaine.
no-teams-here = Cette table n’a pas d’équipes.
team-is-settled = Tu as joué pour ton équipe. Il faut passer par l’hôte pour en changer.
already-sitting-out = Tu passes déjà ton tour.
not-sitting-out = Tu ne passes pas ton tour.
bet-is-whole = Une mise est un nombre entier de jetons.
bet-too-large = Ici, la mise maximale est de { $most }.
bet-too-small = Ici, la mise minimale est de { $least }.
bet-beyond-stack = { $chips ->
    [one] Tu n’as que { $chips } jeton.
   *[other] Tu n’as que { $chips } jetons.
}
bet-first = Mise d’abord.
already-ready = Tu as déjà validé.
cards-are-out = Les cartes sont déjà distribuées.
game-has-no-chips = Ce jeu n’a pas de jetons.
still-have-chips = Tu as encore des jetons.
wait-for-stage = Tu n’as plus de jetons jusqu’à la prochaine phase.
rebuy-first = Prends d’abord une recave.
not-on-offer = Ce choix ne t’est pas proposé.
no-turn-to-come = Tu n’as pas de tour à venir.
move-not-offered = Tu peux { $offered }, pas { $move }.
wrong-round = C’est la manche { $round }, pas la { $given }.
turn-is-over = Il est trop tard pour cette décision.
turn-is-anothers = C’est le tour d’une autre place.
not-your-turn = Ce n’est pas ton tour.
table-is-paused = La table est en pause.
evening-is-over = La soirée est finie. L’hôte peut lancer la prochaine.
you-are-muted = L’hôte t’a retiré la parole.
too-fast = Trop vite. Attends un instant.
coach-is-off = L’hôte a désactivé le coach.
coach-is-busy = Le coach est occupé. Réessaie dans un instant.
no-advice = Ce jeu n’a pas de conseil pour cette décision.
nothing-to-decide = Tu n’as rien à décider.
review-too-late = Le bilan n’est disponible que pour la manche encore affichée, une fois finie.
evening-not-kept = La soirée { $number } n’est pas finie, ou n’est plus conservée.
round-not-kept = La manche { $round } n’est pas finie, ou n’est plus conservée.
host-only = C’est réservé à l’hôte.
host-or-alone = C’est réservé à l’hôte, ou à une personne seule à la table.
no-such-bot = Il n’y a pas de bot à cette place.
start-first = Lance d’abord la soirée.
knockout-gives-no-chips = En tournoi, il n’y a ni jetons en plus ni recave.
store-away = Le serveur ne peut pas accéder à ses données. Réessaie dans un instant.
server-fault = Le serveur a eu un problème. Réessaie.
server-is-full = Ce serveur est complet. Réessaie plus tard.
request-cut-short = La requête est incomplète.
table-unknown-game = Cette table utilise un jeu absent de cette version d’Upcard, et reste telle quelle.
table-too-new = Cette table a été enregistrée par une version plus récente d’Upcard, et reste telle quelle.
table-damaged = Cette table a des données endommagées, et reste telle quelle.
history-damaged = L’historique de cette table est endommagé.
foreign-origin = Une requête vient de la page d’un autre site, ou un proxy a changé son en-tête Host. Un proxy doit transmettre Host avec son port (dans nginx, $http_host), sinon le serveur a besoin de --public-url.
no-upgrade = Un WebSocket n’a pas atteint le serveur. Un proxy placé devant doit transmettre les en-têtes Upgrade et Connection.
qr-busy = Trop de QR codes sont demandés. Réessaie dans un instant.
too-many-sockets = Une adresse peut ouvrir { $most } tables à la fois.
too-many-at-once = Trop de requêtes depuis cette adresse : la limite est de { $most } à la fois. Réessaie dans un instant.
too-many-alike = Trop de requêtes de ce type depuis cette adresse. Réessaie dans un instant.
quota-players = Trop de nouveaux joueurs depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-tables = Trop de nouvelles tables depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-links = Trop de liens incorrects depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-player-codes = Trop de codes de secours ou de transfert incorrects depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-join-codes = Trop de codes de table incorrects depuis cette adresse : la limite est de { $most } en { $minutes } min. Vérifie le tien et réessaie : un code qui a marché ici reste valable.
quota-more-join-codes = Encore trop de codes de table incorrects depuis cette adresse : la limite est de { $most } en { $minutes } min. Scanne le QR code, ou réessaie plus tard.
quota-passphrases = Trop de mots de passe incorrects depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-qr-codes = Trop de QR codes depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-history = Trop de requêtes d’historique depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-odds = Trop de requêtes de probabilités depuis cette adresse : la limite est de { $most } en { $minutes } min. Réessaie plus tard.
quota-all-join-codes = Trop de codes de table incorrects sur ce serveur : la limite est de { $most } en { $minutes } min. Vérifie le tien et réessaie, ou scanne le QR code.
quota-all-passphrases = Trop de mots de passe incorrects sur ce serveur : la limite est de { $most } en { $minutes } min. Réessaie plus tard.

topic-in-short = Comment jouer
rules-in-short =
    Finis plus près de 21 que le croupier, sans dépasser.
    Les figures valent 10, et l’as 1 ou 11.
    « Tirer » pour une carte. « Rester » pour t’arrêter.
    Si tu dépasses 21, tu perds.
    Le croupier joue en dernier, et tire jusqu’à 17 ou plus.
rules-in-short-open =
    Finis plus près de 21 que le croupier, sans dépasser.
    Les figures valent 10, et l’as 1 ou 11.
    Le croupier joue en premier, et tire jusqu’à 17 ou plus.
    « Tirer » pour une carte. « Rester » pour t’arrêter.
    Si tu dépasses 21, tu perds.
rules-fine-print = Dans le détail
topic-aim = Le but
rules-aim-solo = Fais pile 21. Il n’y a pas de croupier. Les cartes valent le chiffre indiqué, les figures 10, et l’as toujours 11.
rules-aim-poker = Tout le monde reçoit cinq cartes, le croupier aussi. Pas d’échange : ta main de poker bat celle du croupier, l’égale ou perd.
topic-turn = Ton tour
rules-turn = On joue dans l’ordre des places. Au-delà de 21, tu sautes et perds aussitôt, même si le croupier saute ensuite.
rules-turn-open = On joue dans l’ordre des places. Au-delà de 21, tu sautes et perds aussitôt.
rules-turn-party = Tout le monde joue en même temps, à son rythme. Au-delà de 21, tu sautes et perds aussitôt, même si le croupier saute ensuite.
rules-turn-solo = On joue dans l’ordre des places. Tire pour une carte, ou reste pour t’arrêter.
topic-dealer = Le croupier
rules-dealer-peeks = { $soft17 ->
    [hit] Avec un as ou un 10, le croupier vérifie s’il a blackjack. Après le dernier joueur, il retourne sa carte cachée et tire jusqu’à 17. Il tire à 17 souple.
   *[stand] Avec un as ou un 10, le croupier vérifie s’il a blackjack. Après le dernier joueur, il retourne sa carte cachée et tire jusqu’à 17. Il reste à 17 souple.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] Pas de carte cachée. Après le dernier joueur, le croupier tire jusqu’à 17. Il tire à 17 souple. Son blackjack prend aussi les mises doublées et séparées.
   *[stand] Pas de carte cachée. Après le dernier joueur, le croupier tire jusqu’à 17. Il reste à 17 souple. Son blackjack prend aussi les mises doublées et séparées.
}
rules-dealer-open = { $soft17 ->
    [hit] Le croupier joue en premier, cartes visibles, et tire jusqu’à 17. Il tire à 17 souple. S’il saute, tout le monde gagne aussitôt.
   *[stand] Le croupier joue en premier, cartes visibles, et tire jusqu’à 17. Il reste à 17 souple. S’il saute, tout le monde gagne aussitôt.
}
topic-winning = Qui gagne
rules-winning = Le total le plus élevé gagne ; à total identique, il y a égalité. Un as et une carte valant 10, reçus à la donne, font un blackjack, qui bat tout autre 21.
topic-result = Le résultat
rules-result-solo = Pile 21, c’est un blackjack et une victoire. Au-delà de 21, tu sautes et c’est une défaite. Rester vaut une égalité.
topic-hands = Les mains
rules-hands-poker = De la meilleure à la pire : quinte royale, quinte flush, carré, full, couleur, quinte, brelan, deux paires, paire, carte haute.
topic-ties = Égalités
rules-ties-poker = Entre mains de même type, les plus hautes cartes gagnent, puis les kickers. L’as est haut, sauf dans la quinte de l’as au 5. Les couleurs ne départagent jamais.
topic-bets = Mises
rules-bets = Mise de { $least } à { $most } jetons. Une victoire paie 1:1 et un blackjack { $pays }. Tu commences avec { $stack }, et peux prendre une recave quand tu n’as plus de jetons.
topic-double = Doubler
rules-no-double = On ne peut pas doubler.
rules-double-any = { $split ->
    [yes] Double ta mise et tire une seule carte, sur toute main de deux cartes, même après séparation.
    [no] Double ta mise et tire une seule carte, sur toute main de deux cartes, sauf après séparation.
   *[none] Double ta mise et tire une seule carte, sur toute main de deux cartes.
}
rules-double-9-11 = { $split ->
    [yes] Double ta mise et tire une seule carte, sur 9, 10 ou 11 dur, même après séparation.
    [no] Double ta mise et tire une seule carte, sur 9, 10 ou 11 dur, sauf après séparation.
   *[none] Double ta mise et tire une seule carte, sur 9, 10 ou 11 dur.
}
rules-double-10-11 = { $split ->
    [yes] Double ta mise et tire une seule carte, sur 10 ou 11 dur, même après séparation.
    [no] Double ta mise et tire une seule carte, sur 10 ou 11 dur, sauf après séparation.
   *[none] Double ta mise et tire une seule carte, sur 10 ou 11 dur.
}
topic-split = Séparer
rules-no-split = On ne peut pas séparer.
rules-split = Sépare deux cartes de même valeur, avec une mise sur chacune, en { $hands } mains au plus.
rules-aces-draw = { $again ->
    [yes] Les as séparés peuvent tirer, et peuvent être reséparés.
   *[no] Les as séparés peuvent tirer, mais ne peuvent pas être reséparés.
}
rules-aces-one-card = { $again ->
    [yes] Les as séparés reçoivent une carte chacun, et peuvent être reséparés.
   *[no] Les as séparés reçoivent une carte chacun, et ne peuvent pas être reséparés.
}
rules-split-21 = 21 sur une main séparée n’est pas un blackjack.
topic-surrender = Abandon
rules-no-surrender = On ne peut pas abandonner.
rules-surrender = Au premier coup, renonce à la main et récupère la moitié de ta mise.
rules-surrender-late = Un blackjack du croupier prend quand même tout.
topic-insurance = Assurance
rules-no-insurance = Il n’y a pas d’assurance.
rules-insurance = Quand le croupier montre un as, l’assurance coûte la moitié de ta mise. Elle paie 2:1 s’il a blackjack, sinon elle est perdue.
rules-even-money = Si tu as blackjack, il est alors payé 1 pour 1 : tu gagnes ta mise dans tous les cas.
topic-cards = Les cartes
rules-fresh-shoe = { $decks ->
    [one] Un paquet, mélangé avant chaque manche.
   *[other] { $decks } paquets, mélangés avant chaque manche.
}
rules-shoe = { $decks ->
    [one] Un paquet, mélangé quand { $percent } % des cartes sont distribuées.
   *[other] { $decks } paquets, mélangés quand { $percent } % des cartes sont distribuées.
}
rules-party-shoe = { $decks ->
    [one] Un paquet pour 30 joueurs, mélangé avant chaque manche.
   *[other] { $decks } paquets pour 30 joueurs, mélangés avant chaque manche.
}
rules-lanes = Tes cartes te sont réservées : peu importe qui va le plus vite, personne ne peut prendre ta carte.
topic-clock = Le chrono
rules-countdown = La donne a lieu quand tout le monde est prêt, ou { $seconds } secondes après le premier joueur prêt.
rules-no-clock = Les décisions ne sont pas chronométrées.
rules-turn-clock = { $then ->
    [stand] Tu as { $seconds } secondes par décision, puis ta main reste telle quelle.
   *[other] Tu as { $seconds } secondes par décision, puis le choix est fait pour toi.
}
rules-round-clock = { $then ->
    [stand] Tu as { $seconds } secondes pour jouer, ou { $grace } après ton dernier coup si c’est plus tard, puis tes mains restent telles quelles.
   *[other] Tu as { $seconds } secondes pour jouer, ou { $grace } après ton dernier coup si c’est plus tard, puis le choix est fait pour toi.
}
rules-last-call = À plus de { $players } joueurs, dès que neuf sur dix ont répondu, les autres ont { $seconds } secondes.
rules-sitting-out = Si tu laisses filer le chrono ou manques la donne deux fois de suite, tu passes ton tour.

newcomer-offer = Tu débutes ? Apprends en 1 min
taught-title = Pour s’entraîner
taught-next = Suite
taught-again = Encore une main
taught-done = Compris
taught-aim = Tu joues contre le croupier. Finis plus près de 21 que lui, sans dépasser.
taught-values = Additionne tes cartes. J, Q et K valent 10 : ton K et ton 3 font 13.
taught-hit = 13, c’est loin de 21. Appuie sur « Tirer » pour une carte de plus.
taught-stand = 20 ! Une carte de plus serait risquée. Appuie sur « Rester » pour t’arrêter.
taught-dealer = Le croupier montre sa carte cachée, et doit tirer jusqu’à 17 ou plus.
taught-won = Le croupier s’arrête à 19. Ton 20 est plus près de 21 : tu gagnes !
taught-ace = L’as (A) vaut 1 ou 11, selon ce qui t’arrange. À toi : « Tirer » ou « Rester » ?
taught-low-ace = Avec 11, tu dépasserais 21 : ton as vaut donc 1. « Tirer » ou « Rester » ?
taught-bust = Au-delà de 21, tu sautes et perds aussitôt.
taught-bets = Tu mises des jetons fictifs avant chaque main, et une victoire t’en rapporte autant. 21 en deux cartes, c’est un blackjack, qui paie plus.
taught-dealer-bust = Au-delà de 21, on saute et on perd. Le croupier a sauté : tu gagnes !

rule-decks = Paquets
rule-hit-soft-17 = Le croupier tire à 17 souple
rule-blackjack-pays = Le blackjack paie
rule-pays-3-2 = 3 pour 2
rule-pays-6-5 = 6 pour 5
rule-pays-1-1 = 1 pour 1
rule-double-on = Doubler sur
rule-double-any = Tout total
rule-double-9-11 = 9, 10 ou 11 dur
rule-double-10-11 = 10 ou 11 dur
rule-double-none = Jamais
rule-double-after-split = Doubler après séparation
rule-max-hands = Mains séparées max.
rule-resplit-aces = Reséparer les as
rule-hit-split-aces = Tirer sur as séparés
rule-surrender = Abandon tardif
rule-insurance = Assurance
rule-hole-card = Carte cachée
rule-hole-peek = Le croupier vérifie le blackjack
rule-hole-none = Aucune
rule-penetration = Part du sabot distribuée avant le mélange
rule-min-bet = Mise minimale
rule-max-bet = Mise maximale
rule-starting-chips = Jetons de départ
bad-rule-above-max = La mise minimale ({ $least }) ne peut pas dépasser la mise maximale ({ $most }).
bad-rule-above-stack = La mise minimale ({ $least }) ne peut pas dépasser les jetons de départ ({ $most }).
bad-rule-whole = « { $rule } » doit être un nombre entier de { $least } à { $most }.
bad-rule-number = « { $rule } » doit être un nombre de { $least } à { $most }.
owner-only = Tu assures l’intérim. C’est réservé à l’hôte en titre.
too-many-bots = Une table accueille au plus { $most } bots.
bots-do-not-queue = Un bot ne va pas dans la file. Retire-le plutôt.
not-host-or-bot = C’est impossible sur un hôte ou un bot.
already-started = La soirée a déjà commencé.
knockout-needs-party = Seule une table en mode fête peut accueillir un tournoi.
knockout-needs-two = Un tournoi demande au moins deux joueurs. Invite quelqu’un, ou ajoute un bot.
knockout-under-way = Cela ne peut pas changer en plein tournoi. Finis-le d’abord, avec la manche finale ou une nouvelle soirée.
already-paused = La table est déjà en pause.
not-paused = La table n’est pas en pause.
host-needs-seat = Seul un joueur assis peut devenir l’hôte.
queue-needs-seat = Seul un joueur assis peut être mis dans la file.
nobody-waiting = La file est vide : cette personne reprendrait aussitôt sa place.
too-few-seats = { $game } a { $seats } { $seats ->
    [one] place
   *[other] places
}, et il en faut { $taken } ici.
too-many-pledges = { $count } personnes participent au prochain mélange, et { $game } a { $seats } { $seats ->
    [one] place
   *[other] places
}. Joue d’abord une manche de plus.
door-is-open = L’entrée est libre à cette table.
already-in = Cette personne est déjà entrée. Exclus-la plutôt.
already-last-round = C’est déjà la dernière manche.
past-that-round = Cette soirée a dépassé la manche { $played }. Choisis plus de manches, ou annonce la manche finale.
clock-needed = Seule une table privée peut se passer de chrono.
table-name-blank = Un nom de table doit avoir au moins un caractère visible.
table-name-too-long = Un nom de table a au plus { $most } caractères, pas { $length }.
team-name-blank = Un nom d’équipe doit avoir au moins un caractère visible.
team-name-too-long = Un nom d’équipe a au plus { $most } caractères, pas { $length }.
team-names-alike = Deux équipes s’appellent { $name }. Donne à chacune son nom.
teams-range = Nomme de { $least } à { $most } équipes, ou aucune.
stage-rounds-range = Une phase a de { $least } à { $most } manches.
grant-range = Donne de { $least } à { $most } jetons.
rounds-range = Une soirée a de { $least } à { $most } manches, ou pas de fin prévue.
wait-for-round = Attends la fin de la manche.
no-such-player = Ce joueur n’est pas à cette table.
nobody-ready = Personne n’est encore prêt.

tv-title = { $name } · Upcard TV
tv-who = Qui est là
tv-result = Résultat
tv-how-to-join = Pour jouer
tv-season = Points de saison
tv-press = Une touche ou un clic pour le plein écran et le son
tv-sound-on = Son activé · M ou OK le coupe
tv-muted = Son coupé · M ou OK l’active
tv-other-code = Appuie sur OK pour entrer un code
tv-qr = QR code pour jouer
tv-scan = Scanne, ou va sur { $address }
tv-then-code = et entre le code
tv-starts-soon = Ça commence bientôt
tv-locked = Les places sont bloquées
tv-local-only = Pas encore d’accès par téléphone
tv-empty = On attend des joueurs…
tv-no-players = On attend des joueurs
tv-with-queue = { $count ->
    [one] { $count } joueur, { $queued } dans la file
   *[other] { $count } joueurs, { $queued } dans la file
}
tv-host-starts = L’hôte va lancer le jeu
tv-bet = Faites vos jeux
tv-press-ready = Appuie sur « { $button } »
tv-ready = On joue ?
tv-ready-count = { $ready ->
    [one] { $ready }/{ $count } prêt
   *[other] { $ready }/{ $count } prêts
}
tv-dealing-soon = Donne imminente
tv-last-round = Une dernière manche
tv-insurance = Assurance ?
tv-leads = { $name } est en tête
tv-biggest-bet = { $name } a la plus grosse mise
tv-waiting-for-many = On attend { $count } joueurs
tv-dealer = Le croupier joue
tv-void = La manche est annulée
tv-no-winner = Manche sans gagnant
tv-winner = { $name } gagne
tv-winner-gain = { $name } gagne { $gain }
tv-winners = { $count } joueurs gagnent
tv-winners-gain = { $count } joueurs gagnent { $gain }
tv-last-call = Dernier appel !
tv-count-bust = { $count ->
    [one] { $count } saute
   *[other] { $count } sautent
}
tv-count-won = { $count ->
    [one] { $count } gagne
   *[other] { $count } gagnent
}
tv-count-lost = { $count ->
    [one] { $count } perd
   *[other] { $count } perdent
}
tv-times = × { $count }
tv-stage = Phase { $number } sur { $count }
tv-final = La finale
tv-bet-in-secret = Faites vos jeux en secret
tv-before-cut = Dernière manche de la phase
tv-smallest = Mise minimale { $chips }
tv-line = { $count ->
    [one] ▲ { $count } se qualifie
   *[other] ▲ { $count } se qualifient
}
tv-comeback-line = ▲ Repêchage
tv-more-above = ▲ { $count } de plus
tv-more-below = ▼ { $count } de plus
tv-ahead = { $chips } d’avance
tv-behind = { $chips } de retard
tv-sealed = Mise ?
tv-stake = Mise { $chips }
tv-all-in = Tapis
tv-contenders = En lice
tv-comeback = Repêchage
tv-cut = Qui se qualifie
tv-to-stage = En phase { $number }
tv-to-final = En finale
tv-out = Éliminés
tv-out-for-now = Jouent encore
tv-back = De retour !
tv-reached = Phase { $number }
tv-teams = Équipes par rang moyen
tv-no-result = Personne n’a joué : pas de résultat.
tv-closed = Table fermée
tv-thanks = Merci d’avoir joué.
tv-banned = Ce navigateur est banni
tv-banned-why = L’admin a banni son joueur de ce serveur.
tv-new-code = Demande le nouveau code à l’hôte.
tv-shut = Cette table n’est plus ouverte
