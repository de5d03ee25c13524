### German, model-translated.
### Glossary
### address: du
### hit: Ziehen
### stand: Halten
### double: Doppeln
### split: Splitten
### surrender: Aufgeben
### insure, insurance: Versichern, Versicherung
### dealer: der Dealer
### hand: die Hand
### bust: sich überkaufen; Bust on badges and in counts
### push: das Patt
### soft, hard: Soft 17, Hard 16; weiche, harte Hand
### hole card: verdeckte Karte
### shoe, deck: der Schlitten, das Deck
### bet: der Einsatz, setzen
### chips, stack: Chips, der Stack
### round, evening, season: Runde, Abend, Saison
### host, operator: der Host, der Admin
### table, seat: Tisch, Platz
### place, standings: Platz or Rang, Rangliste
### queue: Warteliste
### spectator: Zuschauer
### sit out: aussetzen
### party: Party
### knock-out, stage: K.-o.-Turnier, Etappe
### the line: der Strich
### comeback: das Comeback
### last call: letzter Aufruf
### the chart: die Tabelle
### running count, true count: Running Count, True Count
### coach, hint, drill: Coach, Tipp, Übung
### recovery code: Rettungscode

language-name = Deutsch
language-pick = Sprache
language-locale = de
language-direction = ltr
language-lowers-labels = no
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } oder { $second }
with-label = { $label }: { $text }

game-classic = Klassisches Blackjack
game-vegas = Vegas-Blackjack
game-downtown = Downtown-Blackjack
game-european = Europäisches Blackjack
game-party = Party-Blackjack
game-open = Offenes Blackjack
game-solo = Solo 21
game-showdown = Poker-Showdown
game-with-house-rules = { $game }, Hausregeln
table-of-host = Bei { $host }
name-someone = Jemand
name-numbered = { $name } ({ $number })
bot-basic = Basis-Bot
bot-counter = Zähl-Bot
bot-dealer = Dealer-Bot
bot-exact = Rechen-Bot
poker-high-card = Hohe Karte
poker-one-pair = Ein Paar
poker-two-pair = Zwei Paare
poker-three-of-a-kind = Drilling
poker-straight = Straße
poker-flush = Flush
poker-full-house = Full House
poker-four-of-a-kind = Vierling
poker-straight-flush = Straight Flush
poker-royal-flush = Royal Flush
move-hit = Ziehen
move-stand = Halten
move-double = Doppeln
move-split = Splitten
move-surrender = Aufgeben
move-insure = Versichern
move-decline = Ablehnen
action-hit = Ziehen
action-stand = Halten
action-double = Doppeln
action-split = Splitten
action-surrender = Aufgeben
action-insure = Versichern
action-decline = Ablehnen

close-sheet = Schließen
button-cancel = Abbrechen
button-save = Sichern
button-continue = Weiter
button-share = Teilen
button-copy = Kopieren
copy-done = Kopiert
copy-failed = Selbst kopieren
server-unreachable = Der Server ist nicht erreichbar. Versuch es gleich noch mal.
part-not-loaded = Ein Teil der Seite wurde nicht geladen. Versuch es noch mal oder lade neu.
needs-javascript = Upcard braucht JavaScript.
number-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
and-more = und { $count } mehr
ordinal-place = { $place }.
# Any number.
count-players = { $count } Spieler
count-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
count-blackjacks = { $count ->
    [one] { $count } Blackjack
   *[other] { $count } Blackjacks
}
count-rebuys = { $count ->
    [one] { $count } neuer Stack
   *[other] { $count } neue Stacks
}
count-watching = { $count } Zuschauer
round-number = Runde { $round }
round-of = Runde { $round } von { $rounds }
round-of-stage = Etappe { $number }/{ $of }, Runde { $round }/{ $rounds }
round-of-final = Finale, Runde { $round } von { $rounds }
last-round = Letzte Runde
evening-over = Abend vorbei
edge-house = Hausvorteil bei bestem Spiel: { $percent }.
edge-player = Spielervorteil bei bestem Spiel: { $percent }.
column-player = Name
column-won = Sieg
column-pushed = Patt
column-lost = Verl.
column-chips = Chips
column-gain = Bilanz
link-connecting = Verbinden …
link-connected = Verbunden
link-reconnecting = Neu verbinden …
link-blocked = Keine Verbindung
link-cannot-save = Speicherfehler
link-move-kept = Der Server kann nicht speichern. Dein Zug wird nachgereicht.
link-waiting = Der Server kann nicht speichern. Warten …
link-no-room = Warten auf Platz …
link-ended = Getrennt
notice-title = Vom Admin
notice-dismiss = Hinweis schließen

your-name = Dein Name
ask-name = Wie heißt du?
change-name = Namen ändern
no-cookies = Dieser Browser blockiert Cookies. Erlaube sie für diese Seite oder nimm einen anderen.
code-not-spent = Der Code gilt weiterhin.
no-longer-me = Du spielst hier nicht mehr als { $name }. Lade die Seite neu.
no-player-here = In diesem Browser spielt noch niemand. Gib erst einen Namen ein.
forget-me = Vergiss mich
forget-warning = Dein Name, deine Ergebnisse, Plätze und dein Lernstand werden für immer gelöscht.
club-about = Diese Lobby ist für Mitglieder. Gäste brauchen nur den Link oder Code eines Tisches.
club-join = Club beitreten
club-passphrase = Passwort
other-device = Anderes Gerät nutzen
transfer-terms = Wer diesen Link öffnet, spielt als { $name }. Der Link gilt einmal, für { $minutes } Min.
transfer-link = Dein Link
transfer-cut-short = Der Link ist unvollständig. Erstelle auf dem anderen Gerät einen neuen.
transfer-accept = Auch hier spielen
transfer-as = Du spielst hier dann als { $name }.
transfer-loss = Als { $name } wirst du abgemeldet.
sign-out = Andere Geräte abmelden
sign-out-warning = Du spielst dann nur noch in diesem Browser. Deine Plätze und Ergebnisse bleiben.
sign-out-done = Die anderen sind abgemeldet
sign-out-has-code = Dein Rettungscode gilt weiterhin. Falls ihn noch jemand kennt, hol dir einen neuen.
sign-out-no-code = Dieser Browser ist jetzt dein einziger Zugang, also hol dir einen Rettungscode.
recovery-offer = Behalte Namen und Ergebnisse, auch auf einem neuen Handy.
recovery-accept = Code holen
recovery-decline = Nein danke
recovery-get = Rettungscode holen
recovery-get-new = Neuen Rettungscode holen
recovery-replace = Code ersetzen
recovery-replace-warning = Du hast schon einen Rettungscode. Holst du einen neuen, gilt der alte nicht mehr.
recovery-title = Namen behalten
recovery-write-down = Notiere den Code: Du siehst ihn nur jetzt. Er ersetzt jeden früheren.
recovery-yours = Dein Rettungscode
recovery-how = Wähle auf einem beliebigen Gerät „Rettungscode eingeben“ und gib ihn ein. Wer ihn hat, kann als { $name } spielen, also behalte ihn für dich.
recovery-written = Ist notiert
recovery-have = Rettungscode eingeben
recovery-field = Rettungscode
recovery-use = Namen zurückholen
recovery-lost = Verloren? Der Admin des Servers kann dir einen neuen geben.
recovery-loss = Du spielst hier dann nicht mehr als { $name }.
recovery-no-way-back = { $name } hat keinen Rettungscode, um zurückzukommen.
recovery-welcome = Da bist du wieder
recovery-done = Du spielst hier jetzt als { $name }.

code-title = Code eingeben · Upcard
code-heading = Gib den Tischcode ein
code-length = 6 Zeichen
code-as-tv = Diesen Bildschirm als TV nutzen
go-to-table = Zum Tisch
go-to-lobby = Zur Lobby
missing-title = Hier ist kein Tisch · Upcard
missing-heading = Hier ist kein Tisch
missing-advice = Der Link ist wohl unvollständig, oder den Tisch gibt es nicht mehr. Frag den Host nach einem neuen Link.
replaced-title = Dieser Link wurde ersetzt · Upcard
replaced-heading = Dieser Link wurde ersetzt
replaced-advice = Der Tisch hat neue Links. Frag den Host danach.
too-old-to-play = Dieser Browser ist zu alt zum Spielen.
too-old-update = Aktualisiere ihn oder nimm Chrome 112, Safari 16.5, Firefox 125 oder neuer.
too-old-but-tv = Als TV taugt er noch. Gib den Tischcode ein:
too-old-show = Tisch zeigen
too-old-to-show = Dieser Browser ist zu alt, um den Tisch zu zeigen.
too-old-cast = Öffne diese Adresse auf einem Laptop oder Handy und übertrage das Bild auf den TV.
preview-lobby = Blackjack mit Freunden. Ohne Anmeldung, nur mit Spielgeld.
preview-table = Karten mit Freunden, im Browser. Ohne Anmeldung, nur mit Spielgeld.
preview-tv = Ein Upcard-Tisch für den großen Bildschirm.

coach-hint = Tipp
coach-review = Analyse
coach-watching = Der Coach schaut zu.
coach-recommended = Empfohlen:
coach-no-choice = In diesem Spiel gibt es nichts zu entscheiden.
coach-take-seat = Nimm Platz, dann berät dich der Coach.
coach-wait = Der Coach gibt einen Tipp, wenn du dran bist.
coach-bars = Gewinn im Schnitt pro gesetztem Chip.
coach-bust-chance = Beim Ziehen überkaufst du dich zu { $percent }.
brief-hint = { $gist }.
brief-thumb = Faustregel. { $gist }
brief-estimate = geschätzt, der Schlitten ist fast leer.
brief-chart = Tabelle: { $chart }.
brief-these-cards = ideal für genau diese Karten. Tabelle: { $chart }.
review-none = Keine Analyse
brief-nothing = Es gab nichts zu bewerten.
review-not-graded = Nicht bewertet
brief-not-graded = { $why ->
    [short_shoe] Der Schlitten war fast leer.
    [fault] Der Server war gestört.
   *[busy] Der Server war ausgelastet.
}
# Any number.
review-mistakes = { $count } Fehler
brief-better = { $best } war besser als { $move }.
brief-share = { $graded } von { $count } bewertet.
review-partly = Teils bewertet
brief-partly = kein Fehler in { $graded } von { $count } Zügen.
review-no-mistake = Kein Fehler
brief-by-chart = laut Tabelle { $move }, hier war { $best } besser.
brief-by-hint = Du bist dem Tipp gefolgt.
review-best = Perfekt
brief-best = Du hast alles richtig gemacht.
price-share = { $percent } des Einsatzes
price-chips = { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}
grade-best = Mit { $cards } hast du { $move } gewählt, den besten Zug.
grade-chart = Mit { $cards } hast du { $move } gewählt, wie die Tabelle sagt: kein Fehler. Mit genau diesen Karten war { $best } um { $price } besser.
grade-hint = Mit { $cards } hast du { $move } gewählt, wie im Tipp: kein Fehler. Durch spätere Karten war { $best } um { $price } besser.
grade-mistake = Mit { $cards } hast du { $move } gewählt, am besten war { $best }. Das kostet im Schnitt { $price }.
review-ungraded = { $why ->
    [short_shoe] Mit { $cards } hast du { $move } gewählt. Nicht bewertet: Der Schlitten war fast leer.
    [fault] Mit { $cards } hast du { $move } gewählt. Nicht bewertet: Der Server war gestört.
   *[busy] Mit { $cards } hast du { $move } gewählt. Nicht bewertet: Der Server war ausgelastet.
}
review-estimate = { $why ->
    [short_shoe] Nur geschätzt: Der Schlitten war fast leer.
    [fault] Nur geschätzt: Der Server war gestört.
   *[busy] Nur geschätzt: Der Server war ausgelastet.
}
review-chart = Die Tabelle sagt { $chart }.
review-nothing = In dieser Runde gab es für den Coach nichts zu bewerten.
drill-add = Später üben
drill-added = Gemerkt. Zu finden in der Lobby unter „Üben“
accuracy-day = Analysierte Züge
accuracy-graded = Bewertet
accuracy-right = Richtig
accuracy-unaided = Züge mit Tipp zählen nicht.
accuracy-share = { $graded } von { $count }
chart-title = Strategietabelle
chart-working = Wird berechnet …
chart-none = Dieses Spiel hat keine Strategietabelle.
chart-hand = Deine Hand
chart-play = Zug
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] Soft { $label }
    [pair] Paar { $label }
   *[hard] Hard { $label }
}
hilo-running = Running { $count }
hilo-true = True { $count }
hilo-decks-left = Noch { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) } Decks
hilo-new-shoe = Neu gemischt
hilo-waiting = Zählen …
hilo-off = Kein Count: Der Host hat den Coach abgeschaltet.
quiz-start = Zähl ab 0
quiz-keep = Zähl mit
quiz-restart = Wieder ab 0
quiz-ask = Count?
quiz-field = Running Count?
quiz-less = Minus eins
quiz-more = Plus eins
quiz-check = Prüfen
quiz-right = Richtig: { $count }
quiz-wrong = Nein, Count { $count }
quiz-score = { $right } von { $count } richtig
lesson-title = Zählen mit Hi-Lo
lesson-start = Zählen verrät dir, wann die restlichen Karten gut für dich sind. Beginne nach jedem Mischen bei 0 und zähle jede Karte mit, die du siehst, in allen Händen.
lesson-card = Karte
lesson-counts = Wert
lesson-carry = { $cards } ergeben also +1. Diesen Running Count nimmst du von Runde zu Runde mit. Die verdeckte Karte des Dealers zählt, sobald sie offen liegt.
lesson-true-count = Geteilt durch die übrigen Decks ergibt er den True Count. Ab etwa +2 helfen dir die restlichen Zehner und Asse, und wer zählt, setzt mehr.
lesson-done = Alles klar

dock-label = Deine Züge
dock-offline = Der Tisch ist gerade nicht erreichbar. Dein Platz bleibt reserviert.
back-my-turn = Du bist dran: zurück zum Tisch
back-dealing = Gleich geht’s los: zurück zum Tisch
join-sit = Hinsetzen
join-sitting = Hinsetzen …
join-queue = Auf Warteliste
join-unqueue = Nicht mehr warten
join-return = Zu meinem Platz
join-knock = Anklopfen
join-wait = Warten auf den Host …
need-play-link = Dieser Link ist nur zum Zuschauen. Frag den Host nach dem Link zum Spielen.
let-in-to-play = Der Host hat dich reingelassen.
let-in-to-chat = Der Host hat dich reingelassen. Du kannst jetzt chatten.
count-queueing = { $count } auf der Warteliste
keep-seat = Platz behalten
your-bet = Einsatz
bet-double = Einsatz verdoppeln
bet-undo = Zurück
bet-add = Plus { $chips }
thousands-brief = { $count }k
bet-range = Setze { $least } bis { $most }
bet-place = { $chips } setzen
bet-again = Wieder { $chips }
bet-placed = { $chips } gesetzt
bet-change = Auf { $chips } ändern
bet-take-back = { $chips } zurück
bet-is-in = Dein Einsatz steht. Zum Ändern wähle einen anderen Betrag und bestätige.
bet-not-whole = Setze nur ganze Chips, etwa 25.
take-stack = Neuen Stack nehmen
deal-me-in = Bin dabei
deal-me-again = Noch mal
start-evening = { $count ->
    [0] Start
    [one] Start mit 1 Spieler
   *[other] Start mit { $count } Spielern
}
resume-game = Weiterspielen
insure-for = Versichern: { $chips }
even-money = 1:1 nehmen
ahead-open = Zug jetzt wählen
ahead-offer = Vorab: { $action }
ahead-chosen = Dann { $move } ✓
ahead-undo = Noch mal tippen nimmt es zurück.
game-is-paused = Der Host hat das Spiel pausiert.
cannot-now = Dieser Zug geht mit dieser Hand nicht.
cannot-improve = Du hast 21, besser geht es nicht.
cannot-surrender = Aufgeben geht nur als erster Zug.
cannot-draw-ace = Ein gesplittetes Ass bekommt nur eine Karte.
cannot-after-draw = { $move ->
    [split] Splitten geht nur mit zwei Karten.
   *[double] Doppeln geht nur mit zwei Karten.
}
cannot-afford = { $move ->
    [split] Splitten kostet noch mal { $chips }, und so viel hast du nicht.
   *[double] Doppeln kostet noch mal { $chips }, und so viel hast du nicht.
}
cannot-split-unequal = Splitten geht nur mit zwei Karten von gleichem Wert.
cannot-resplit = Asse werden hier nur einmal gesplittet.
cannot-split-more = Mehr als { $hands } Hände gehen hier nicht.
cannot-double-split = Nach dem Splitten wird hier nicht gedoppelt.
cannot-double-total = Doppeln geht hier nur mit Hard { $least } bis { $most }.
caption-hit = Noch eine Karte
caption-stand = Keine Karte mehr
caption-double = { $bet } mehr für genau eine Karte
caption-split = { $bet } mehr für zwei Hände
caption-surrender = Aussteigen und { $half } verlieren
caption-insure = Bringt { $bet } bei Dealer-Blackjack
caption-decline = Ohne Versicherung weiter
effect-none = Deine Karten bleiben so
effect-draw = { $drawn ->
    [one] Eine Karte ziehen
   *[other] { $drawn } Karten ziehen
}
effect-drop = { $dropped ->
    [one] Eine Karte ablegen
   *[other] { $dropped } Karten ablegen
}
effect-swap = { $dropped ->
    [one] Eine Karte ablegen, { $drawn } ziehen
   *[other] { $dropped } Karten ablegen, { $drawn } ziehen
}
repeat-start = Auto-Einsatz
repeat-stop = Automatik stoppen
repeat-stopped = Automatik gestoppt.
repeat-stop-waits = Stopp wartet auf die Verbindung
repeat-too-late = Stopp kam zu spät: Die Hand war schon gegeben. Es ist die letzte.
repeat-no-bet = Setze zuerst. Dann lässt sich der Einsatz wiederholen.
stopped-idle = Automatik gestoppt: Du hast { $count } Runden nichts getan.
stopped-no-seat = Automatik gestoppt: Du hast keinen Platz.
stopped-sitting-out = Automatik gestoppt: Du setzt aus.
stopped-new-game = Automatik gestoppt: Das Spiel wurde geändert.
stopped-time-out = Automatik gestoppt: Deine Zeit war um.
stopped-missed = Automatik gestoppt: Du hast eine Runde verpasst.
stopped-no-chips = Automatik gestoppt: Deine Chips reichen nicht.
stopped-no-bet = Automatik gestoppt: Einsatz zurückgenommen.
prompt-watching = Du schaust zu
prompt-queued = Warteliste: Du bist Nr. { $place }
prompt-locked = Die Plätze sind gesperrt
prompt-seat-free = Ein Platz ist für dich frei
prompt-full = Der Tisch ist voll
prompt-turned-away = Der Host lässt dich nicht rein
prompt-at-door = Du stehst vor der Tür
prompt-must-knock = Neue klopfen erst an
prompt-watch-link = Du hast hier einen Platz
prompt-lapsed = Du warst eine Weile weg
prompt-start = Sind alle da?
prompt-you-are-in = Du bist dabei!
prompt-bet = Dein Einsatz, bitte
prompt-ready = Bist du bereit?
prompt-soon-bet = Schnell noch setzen!
prompt-soon-join = Schnell noch mitmachen!
prompt-dealing = Karten kommen …
prompt-my-turn = Dein Zug: Du hast { $total }
prompt-my-hand = Hand { $hand }: Du hast { $total }
prompt-their-turn = { $name } ist dran
prompt-insure = Ein Ass! Versichern?
prompt-insurance-open = Versicherung möglich
prompt-waiting = Warten auf andere
prompt-players = Die Spieler sind dran
prompt-dealer = Der Dealer spielt …
prompt-sitting-out = Du setzt aus
prompt-broke = Du hast keine Chips mehr
prompt-paused-for-host = Das Spiel pausiert
prompt-paused = Der Host hat pausiert
prompt-evening-over = Der Abend ist vorbei
detail-turned-away = Zuschauen kannst du trotzdem.
detail-at-door = Lass die Seite offen, bis der Host antwortet.
detail-must-knock = So lange kannst du zuschauen.
detail-locked = Schau zu oder bitte den Host, sie freizugeben.
detail-watch-link = Dieser Link ist nur zum Zuschauen.
detail-start = Karten gibt es erst, wenn du startest.
detail-start-name = Warten, bis { $name } startet.
detail-start-host = Warten, bis der Host startet.
detail-leaving = Du stehst nach dieser Runde auf.
detail-sitting-out = Du setzt aus.
sitting-out-next = Diese Hand läuft noch. Ab der nächsten Runde setzt du aus.
detail-no-cards = Karten gibt es erst, wenn du wieder einsteigst.
detail-next-round = Nächste Runde kannst du mitspielen.
detail-too-late = Der Abend endet mit dieser Runde.
detail-aim = Komm näher an 21 als der Dealer, aber nicht darüber.
detail-aim-solo = Komm möglichst nah an 21, aber nicht darüber.
detail-insurance = Nebenwette auf einen verdeckten Zehner.
detail-insured = Du bist mit { $chips } versichert.
detail-bet = Dein Einsatz: { $chips }.
detail-rebuy = Ein neuer Stack ist gratis.
detail-timed-out = Deine Zeit war um.
detail-last-round = Eine letzte Runde!
detail-rematch = Bei einer Revanche fangen alle neu an.
detail-await-name = Warten, bis { $name } die Revanche startet.
detail-await-host = Warten, bis der Host die Revanche startet.
verdict-blackjack = Blackjack!
verdict-win = Gewonnen!
verdict-push = Patt.
verdict-lose = Der Dealer gewinnt.
verdict-bust = Überkauft!
verdict-surrender = Aufgegeben.
result-void = Die Runde ist ungültig.
result-stand = Du hältst bei { $total }.
result-even = Plus/minus null.
result-win = Du gewinnst { $chips }.
result-lose = Du verlierst { $chips }.
result-ran-out = Die Karten sind ausgegangen, alle Einsätze gehen zurück.
result-dealer-blackjack = Der Dealer hat Blackjack.
result-dealer-busts = Der Dealer überkauft sich mit { $total }.
result-both-blackjack = Ihr habt beide Blackjack.
result-all-bust = Alle Hände sind überkauft.
result-dealer-has = Der Dealer hat { $total }.
result-bust = Du überkaufst dich mit { $total }.
result-surrendered = Du gibst auf und behältst den halben Einsatz.
result-pays = Blackjack zahlt { $ratio }!
result-compared = Du: { $mine }, Dealer: { $theirs }.
result-insurance-pays = Die Versicherung zahlt { $chips }.
result-insurance-lost = Die Versicherung von { $chips } ist weg.
result-broke = Du hast keine Chips mehr.

finale-label = Ergebnis des Abends
finale-rematch = Revanche
finale-nobody = Niemand hat gespielt, also gibt es kein Ergebnis.
finale-offline = Der Tisch ist gerade nicht erreichbar.
evening-occasion = { $rounds ->
    [one] Abend { $number } · { $rounds } Runde · { $date }
   *[other] Abend { $number } · { $rounds } Runden · { $date }
}
winner-alone = { $name } hat allein gespielt
winner-one = { $name } gewinnt
winner-all = Alle gleichauf
winner-few = { $names } teilen sich den Sieg
winner-many = { $count } Spieler teilen sich den Sieg
podium-label = Podest
won-and-lost = { $wins } gewonnen, { $losses } verloren
margin-ahead = { $count ->
    [one] { $count } Hand im Plus
   *[other] { $count } Hände im Plus
}
margin-behind = { $count ->
    [one] { $count } Hand im Minus
   *[other] { $count } Hände im Minus
}
margin-even = ±0
column-won-lost = Gew.–Verl.
column-ahead = Bilanz
download-results = Ergebnis sichern
column-reached = Erreicht
placed-in-final = { $chips ->
    [one] Finale, { $chips } Chip
   *[other] Finale, { $chips } Chips
}
placed-by-stage = { $stage ->
    [0] Kam später, { $gain }
   *[other] Etappe { $stage }, { $gain }
}
teams-heading = Teams
column-team = Team
column-members = Spieler
column-mean-place = Ø-Platz
team-winners = { $count ->
    [one] Bestes Team: { $teams }
   *[other] Beste Teams: { $teams }
}
team-placed = { $place }. { $team }, im Schnitt Platz { $mean }
mine-chips = { $company ->
    [alone] Dein Endstand: { $gain }
    [joint] Du teilst dir den { $place } Platz von { $count }, Bilanz { $gain }
   *[other] { $place } Platz von { $count }, Bilanz { $gain }
}
mine-even = { $company ->
    [alone] Dein Endstand: ±0
    [joint] Du teilst dir den { $place } Platz von { $count }, Bilanz ±0
   *[other] { $place } Platz von { $count }, Bilanz ±0
}
mine-final = { $company ->
    [joint] Geteilter { $place } Platz von { $count }, mit { $chips } im Finale
   *[other] { $place } Platz von { $count }, mit { $chips } im Finale
}
mine-stage = { $company ->
    [joint] Geteilter { $place } Platz von { $count }, du kamst bis Etappe { $stage }
   *[other] { $place } Platz von { $count }, du kamst bis Etappe { $stage }
}
mine-late = { $company ->
    [joint] Du kamst später und teilst dir den { $place } Platz von { $count }
   *[other] Du kamst später und belegst den { $place } Platz von { $count }
}
mine-hands = { $company ->
    [alone] Dein Endstand: { $won } gewonnen, { $lost } verloren
    [joint] Du teilst dir den { $place } Platz von { $count }: { $won } gewonnen, { $lost } verloren
   *[other] Du belegst den { $place } Platz von { $count }: { $won } gewonnen, { $lost } verloren
}
hands-won = { $count ->
    [0] keine Hand
    [one] { $count } Hand
   *[other] { $count } Hände
}
hands-lost = { $count ->
    [0] keine
   *[other] { $count }
}
awards-label = Preise
award-biggest_win = Größter Gewinn
feat-biggest-win = { $gain } in einer Runde
award-best_comeback = Bestes Comeback
feat-comeback = war { $depth } im Minus
award-most_blackjacks = Meiste Blackjacks
award-longest_streak = Längste Serie
awarded-to = { $award }: { $names }, { $feat }
trail-chips = { $rounds ->
    [one] Chip-Bilanz über { $rounds } Runde
   *[other] Chip-Bilanz über { $rounds } Runden
}
trail-hands = { $rounds ->
    [one] Siege minus Niederlagen über { $rounds } Runde
   *[other] Siege minus Niederlagen über { $rounds } Runden
}
trail-line = : Tief { $low }, Hoch { $high }, am Ende { $last }
season-heading = Die Saison
season-show = Saison zeigen
season-evenings = Abende
season-points = Punkte
season-rule = Pro Abend gibt es einen Punkt fürs Mitspielen und einen für jede Person hinter dir.
past-evenings = Frühere Abende
past-earlier = Frühere Abende
past-none = Hier ging noch kein Abend zu Ende. Jedes Ergebnis zählt für die Saison.
share-title = Ergebnis teilen
share-send = Senden …
share-save = Bild sichern
share-copy = Text kopieren
share-picture = Podest und Rangliste
share-text = Als Text

tab-title = { $table } · Upcard
tab-my-turn = ▶ Dein Zug · { $table } · Upcard
to-lobby = Upcard-Lobby
open-invite = Einladen
open-rules = Regeln
open-chat = Chat
felt-label = Tisch
the-dealer = Dealer
fill-with-bots = Mit Bots füllen
seat-number = Platz { $seat }
sit-here = Hinsetzen
is-bot = Bot
score-brief = { $wins }–{ $pushes }–{ $losses }
bet-pile = Einsatz { $chips }
soft-total = Soft { $total }
print-poker = Das beste Blatt gewinnt
print-solo = Einundzwanzig
print-blackjack = Blackjack
print-pays = Blackjack zahlt { $win } zu { $bet }
print-hits-17 = Dealer zieht bei Soft 17
print-stands-17 = Dealer hält bei jeder 17
outcome-blackjack = Blackjack!
outcome-win = Sieg
outcome-push = Patt
outcome-lose = Verloren
outcome-bust = Bust!
outcome-surrender = Aufgabe
plate-left = Weg
plate-leaving = Geht
plate-offline = Offline
plate-sitting-out = Setzt aus
plate-ready = Bereit
plate-insured = Versichert
plate-next-round = Nächste Runde
card-down = verdeckte Karte
card-named = { $suit ->
    [S] Pik { $rank }
    [H] Herz { $rank }
    [D] Karo { $rank }
   *[C] Kreuz { $rank }
}
card-rank = { $rank ->
    [T] 10
    [J] Bube
    [Q] Dame
    [K] König
    [A] Ass
   *[other] { $rank }
}
speaker-you = Du
speaker-hand = { $who }, Hand { $hand }
told-card = { $who }: { $card }, zusammen { $total }
told-discard = { $who }: { $card } abgelegt
crowd-see-all = Alle
ladder-comeback = Ums Comeback
crowd-see-hands = Alle Hände sehen
every-hand = Alle Hände
find-a-name = Namen suchen
nobody-found = Hier heißt niemand so.
crowd-leading = Vorn
crowd-my-place = { $place } von { $count }
crowd-leader = { $name } führt, { $gain }
crowd-leaders = { $count } führen, { $gain }
crowd-have-bet = { $done } von { $count } gesetzt
crowd-deciding = Noch { $count } am Zug
crowd-in-sum = { $count ->
    [one] { $bust } überkauft, { $count } Blackjack
   *[other] { $bust } überkauft, { $count } Blackjacks
}
last-call-to-bet = Letzter Aufruf: Setz!
last-call-to-move = Letzter Aufruf: Wähle!
waiting-for = Warten auf { $names }
waiting-for-you = dich
follow-player = Jemandem folgen
follow-switch = Wechseln
follow-stop = Nicht mehr folgen
follow-gone = { $name } ist weg. Tippe auf jemand anderen, um zu folgen.
rules-new-game = Gespielt wird jetzt { $game }.
rules-changed = Der Host hat die Regeln geändert. Siehe „Regeln“.
rules-changed-on = Der Host hat die Regeln geändert ({ $topics }). Siehe „Regeln“.
rules-changed-mark = (geändert)
deck-heading = Das Deck
deck-size = { $count } Karten
deck-notice = Ein Deck hat hier { $count } Karten. Siehe „Regeln“.
deck-without = Ein Deck hat { $count } Karten, ohne { $missing }.
deck-with = Ein Deck hat { $count } Karten, zusätzlich mit { $extra }.
deck-both = Ein Deck hat { $count } Karten, ohne { $missing } und zusätzlich mit { $extra }.
farewell-heading = Tschüss
farewell-closed = Der Tisch ist geschlossen
farewell-gone = Du bist nicht mehr an diesem Tisch
farewell-shut = Du hast keinen Zugang mehr zu diesem Tisch.
farewell-last-round = Deine letzte Runde: { $result }
farewell-lobby = Zurück zur Lobby
closed-not-loaded = Die Ergebnisse wurden nicht geladen. Lade die Seite neu.
closed-no-evening = An diesem Tisch ging kein Abend zu Ende.
closed-last-shoe = Der letzte Schlitten:

summary-classic = Ziehen oder halten gegen den Dealer. Ohne Chips.
summary-vegas = Chips und sechs Decks. Doppeln, splitten, aufgeben, versichern.
summary-downtown = Chips und zwei Decks. Der Dealer zieht bei Soft 17.
summary-european = Chips und sechs Decks. Der Dealer hat keine verdeckte Karte.
summary-party = Chips und bis zu 200 Leute, die gleichzeitig spielen.
summary-open = Der Dealer beginnt, alle Karten liegen offen.
summary-solo = Ohne Dealer: Erreiche genau 21. Ein Ass zählt 11.
summary-showdown = Deine fünf Karten gegen die fünf des Dealers.

doing-hit = Ziehen
doing-stand = Halten
doing-double = Doppeln
doing-split = Splitten
doing-surrender = Aufgeben
doing-decline = Ablehnen
hint-double = { $outlook ->
    [close] Doppeln: Eine Karte bringt dich in Vorteil. { $other } ist fast so gut.
    [win] Doppeln: Eine Karte bringt dich in Vorteil. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Doppeln: Eine Karte bringt dich in Vorteil. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Doppeln: Eine Karte bringt dich in Vorteil. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-double = Eine Karte bringt dich in Vorteil
hint-split = { $outlook ->
    [close] Splitten: Getrennt sind die Karten stärker. { $other } ist fast so gut.
    [win] Splitten: Getrennt sind die Karten stärker. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Splitten: Getrennt sind die Karten stärker. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Splitten: Getrennt sind die Karten stärker. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-split = Getrennt sind die Karten stärker
hint-surrender = { $outlook ->
    [close] Aufgeben: Weiterspielen kostet zu viel. { $other } ist fast so gut.
   *[lose] Aufgeben: Weiterspielen kostet zu viel. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-surrender = Weiterspielen kostet zu viel
hint-hit-weak = { $outlook ->
    [close] Ziehen: { $total } ist zu schwach, auch wenn du dich zu { $percent } % überkaufst. { $other } ist fast so gut.
    [win] Ziehen: { $total } ist zu schwach, auch wenn du dich zu { $percent } % überkaufst. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Ziehen: { $total } ist zu schwach, auch wenn du dich zu { $percent } % überkaufst. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Ziehen: { $total } ist zu schwach, auch wenn du dich zu { $percent } % überkaufst. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-hit-weak = { $total } ist zu schwach
hint-hit-safe = { $outlook ->
    [close] Ziehen: Du kannst dich nicht überkaufen. { $other } ist fast so gut.
    [win] Ziehen: Du kannst dich nicht überkaufen. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Ziehen: Du kannst dich nicht überkaufen. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Ziehen: Du kannst dich nicht überkaufen. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-hit-safe = Du kannst dich nicht überkaufen
hint-stand-dealer = { $outlook ->
    [close] Halten: Der Dealer überkauft sich zu { $percent } %. { $other } ist fast so gut.
    [win] Halten: Der Dealer überkauft sich zu { $percent } %. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Halten: Der Dealer überkauft sich zu { $percent } %. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Halten: Der Dealer überkauft sich zu { $percent } %. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-stand-dealer = Der Dealer überkauft sich zu { $percent } %
hint-stand-soft = { $outlook ->
    [close] Halten: { $total } lässt du besser so. { $other } ist fast so gut.
    [win] Halten: { $total } lässt du besser so. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Halten: { $total } lässt du besser so. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Halten: { $total } lässt du besser so. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-stand-soft = { $total } lässt du besser so
hint-stand-risk = { $outlook ->
    [close] Halten: Sonst überkaufst du dich zu { $percent } %. { $other } ist fast so gut.
    [win] Halten: Sonst überkaufst du dich zu { $percent } %. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } { $next } %.
    [swing] Halten: Sonst überkaufst du dich zu { $percent } %. Im Schnitt gewinnst du { $best } % des Einsatzes, beim { $other } verlierst du { $next } %.
   *[lose] Halten: Sonst überkaufst du dich zu { $percent } %. Im Schnitt verlierst du { $best } % des Einsatzes, beim { $other } { $next } %.
}
gist-stand-risk = Sonst überkaufst du dich zu { $percent } %
hint-only-move = Halten: Bei 21 hältst du automatisch.
gist-only-move = Es gibt keinen anderen Zug
hint-insurance = { $best ->
    [insure] Versichern: { NUMBER($percent, minimumFractionDigits: 1) } % der unbekannten Karten sind Zehner, und Versichern lohnt erst über einem Drittel.
   *[decline] Ablehnen: { NUMBER($percent, minimumFractionDigits: 1) } % der unbekannten Karten sind Zehner, und Versichern lohnt erst über einem Drittel.
}
gist-insurance = { $percent } % der Restkarten sind Zehner
hint-open-ahead = Halten: Deine { $ours } schlägt schon die { $theirs } des Dealers.
hint-open-behind = Ziehen: Sonst verliert deine { $ours } gegen die { $theirs } des Dealers.
hint-open-hopeless = Halten: Keine übrige Karte holt die { $theirs } des Dealers ein.
hint-open-level-hit = Ziehen: Ihr habt beide { $ours }, und Ziehen gewinnt öfter, als es verliert.
hint-open-level-stand = Halten: Ihr habt beide { $ours }, und Ziehen bringt nicht mehr als das Patt.
gist-open = Du hast { $ours }, der Dealer { $theirs }
hint-solo-hit = Ziehen: Du kommst eher auf 21 als darüber.
gist-solo-hit = Du kommst eher auf 21 als darüber
hint-solo-risk = Halten: Sonst überkaufst du dich zu { $percent } %. Ziehen bringt also nicht mehr als das Patt.
hint-solo-safe = Halten: Du kannst dich zwar nicht überkaufen, aber Ziehen bringt nicht mehr als das Patt.
hint-chart-as-well = Die Tabelle sagt { $move }. Das ist kein Fehler, und mit genau diesen Karten ist { $doing } etwa gleich gut.
hint-chart-worse = Die Tabelle sagt { $move }. Das ist kein Fehler, aber mit genau diesen Karten ist { $doing } um { NUMBER($percent, minimumFractionDigits: 1) } % des Einsatzes schlechter.
hint-estimate = Der Schlitten kann in dieser Runde leer werden, die Zahlen sind also geschätzt.
hint-by-chart = { $why ->
    [short_shoe] { $move }: Basisstrategie, denn der Schlitten ist fast leer.
    [fault] { $move }: Basisstrategie, denn der Server war gestört.
   *[busy] { $move }: Basisstrategie, denn der Server ist ausgelastet.
}
gist-by-chart = { $why ->
    [short_shoe] Basisstrategie, Schlitten fast leer
    [fault] Basisstrategie, Server gestört
   *[busy] Basisstrategie, Server ausgelastet
}
chart-else = { $first }, sonst { $second }

history-title = Verlauf
history-about = Dein Browser mischt mit. Sind die Karten aufgebraucht, prüft er, dass niemand sie manipuliert hat und beim Blackjack jede Hand nach den Regeln bezahlt wurde.
history-json = JSON-Export
history-csv = CSV-Export
history-empty = Noch wurde keine Runde gespielt.
history-earlier = Frühere Runden
history-more = { $count } mehr
history-void = Ungültig
history-forgotten = Vergessene Person
history-usual-deck = Die üblichen 52 Karten.
history-unopened = Fehlende Beiträge zum Mischen: { $count }. Das passiert, wenn jemand eine Runde verpasst.
history-sealed = { $cards ->
    [one] Nach Runde { $round } sind { $percent } der Karten übrig. Geprüft wird beim nächsten Mischen, in etwa { $cards } Karte.
   *[other] Nach Runde { $round } sind { $percent } der Karten übrig. Geprüft wird beim nächsten Mischen, in etwa { $cards } Karten.
}
shoe-mark = Verlauf. Die Karten:
check-verified = Geprüft
check-consistent = Stimmig, aber ohne deinen Beitrag
check-sealed = Noch nicht offengelegt
check-mismatch = Stimmt nicht
shoe-alarm = Der Schlitten ab Runde { $round } passt nicht zu dem, was der Server zugesagt hat.
replay-label = Replay
replay-round = Runde { $round } abspielen
replay-back = Zurück
replay-next = Vor
replay-play = Start
replay-pause = Pause
replay-link = Link
replay-link-label = Link zum Ansehen
replay-live = Live
replay-done = Fertig
replay-step = Runde { $round }, { $step }/{ $steps }.
replay-end = Ende.
replay-cards = Eine Karte für alle
replay-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
replay-results = { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
}
replay-closed = Du bist dran, daher wurde das Replay geschlossen.
replay-hurry = Am Tisch geht’s gleich los. Tippe auf „Live“, um mitzuspielen.
stats-title = Statistik
stats-none = Du hast hier an diesem Abend noch nicht gespielt.
stats-line = { $title }: jetzt { $last }, Tief { $low }, Hoch { $high }
stats-gain = Chip-Bilanz
stats-lead = Siege minus Niederlagen
stats-extremes = Beste Runde { $best }, schlechteste { $worst }.

open-table = Tisch eröffnen
table-name = Tischname
field-optional = Optional
list-in-lobby = In der Lobby zeigen, offen für alle
form-game = Spiel
house-rules = Hausregeln
more-options = Mehr Optionen
more-games = Mehr Spiele
stage-rounds = Runden pro Etappe
turn-clock = Zeit pro Zug
round-clock = Zeit pro Runde
clock-seconds = { $seconds } s
clock-none = Ohne
in-percent = { $rule } (%)
allow-coach = Coach erlauben
rounds-label = Runden
rounds-open-ended = Bis der Host die letzte ansagt
rounds-other = Andere …
rounds-how-many = Wie viele?
# Any number.
rounds-so-far = Davon schon gespielt: { $count }.
occasion-label = Der Anlass
occasion-friends = Unter Freunden
occasion-friends-note = Bis zu 7, reihum
occasion-party = Party
occasion-party-note = Bis zu 200, alle gleichzeitig
occasion-knockout = Turnier
occasion-knockout-note = Bis zu 200, im K.-o.-System
occasion-minutes = Etwa { $few } Min. bei 10 Spielern, { $many } bei 30, { $most } bei 200
teams-none = Ohne Teams
team-name-label = Name von Team { $number }
team-colour-0 = Rot
team-colour-1 = Blau
team-colour-2 = Gelb
team-colour-3 = Grün
team-colour-4 = Lila
team-colour-5 = Orange
team-colour-6 = Pink
team-colour-7 = Weiß
teams-set = Teams festlegen
team-move = Ins Team { $team }
invite-title = Freunde einladen
invite-code-at = Gib diesen Code auf { $address } ein
invite-play = Link zum Spielen
invite-watch = Link zum Zuschauen
invite-qr = QR-Code für den Link unten
invite-other-address = Keine Verbindung? Probier eine andere Adresse
open-tv = TV öffnen
local-only = Nur dieser Computer kann die Links öffnen. Für andere Geräte starte den Server mit { $host } für dein Netzwerk, oder hinter einem Tunnel mit { $url } und der Adresse, die sie öffnen sollen.
local-only-url = Nur dieser Computer kann die Links öffnen. Für andere Geräte starte den Server mit { $url } und der Adresse, die sie öffnen sollen.
host-pause = Pause
host-resume = Weiter
deal-now = Jetzt geben
rounds-number = Zahl der Runden
rounds-set = Runden festlegen
start-rematch = Revanche starten
lock-seats = Plätze sperren
unlock-seats = Plätze freigeben
rename-table = Tisch umbenennen
change-game = Spiel ändern
clock-and-coach = Zeit und Coach
change-stacks-note = Bei anderen Startchips bekommen alle einen neuen Stack.
end-evening = Abend beenden
end-evening-warning = Das neue Spiel lässt sich nicht mit diesem werten. Der Abend endet jetzt, sein Ergebnis zählt für die Saison, und alle fangen neu an.
new-evening = Neuer Abend
new-evening-ends = Der Abend endet jetzt ohne Podest, sein Ergebnis zählt für die Saison.
new-evening-warning = Stacks und Rangliste werden zurückgesetzt.
replace-links = Links ersetzen
replace-links-warning = Die alten Links gelten nur noch für dich und alle mit Platz. Die anderen müssen gehen.
close-table = Tisch schließen
close-warning = Das Spiel endet für alle, endgültig.
close-settles = Laufende Hände werden so abgerechnet, wie sie liegen.
close-keeps = Die Links zeigen weiter Ergebnisse und Verlauf.
party-offer = { $count } wollen spielen. Eine Party hat 200 Plätze.
party-ends-evening = Dort gibt es Chips, also wird dieser Abend gewertet, und ein neuer beginnt.
party-switch = Zur Party wechseln
party-not-now = Später
party-switching = Nach dieser Runde beginnt die Party.
allow-watchers-chat = Zuschauer dürfen chatten und reagieren
require-knock = Neue müssen anklopfen
give-chips = Chips geben
chips-for = Chips für { $name }
give-whole-chips = Gib nur ganze Chips, etwa 100.
let-in = Reinlassen
let-back-in = Wieder zulassen
let-back-in-note = { $name } kann den Link zum Tisch wieder nutzen.
host-mute = Stumm
host-unmute = Stumm aus
send-to-queue = Auf die Warteliste
hand-over = Befördern
hand-over-warning = { $name } wird an deiner Stelle Host.
host-remove = Entfernen
remove-warning = { $name } muss den Tisch verlassen, bis du die Sperre aufhebst.
remove-warning-stand-in = { $name } muss den Tisch verlassen, bis der eigentliche Host die Sperre aufhebt.
door-label = Die Tür
door-title = Vor der Tür
door-asks = klopft an
door-crowd = Viele klopfen an
door-admit-crowd = Alle rein
door-all = Alle { $count }
door-admit = Herein
door-admit-name = { $name } reinlassen
door-admit-all = Alle { $count } reinlassen
door-turn-away = Abweisen
door-turn-away-name = { $name } abweisen
door-admitted = Ist drin
door-turned-away = Abgewiesen
door-gone = Wartet nicht mehr
bots-title = Bots
bots-style = Stil
style-basic = Spielt nach Tabelle
style-exact = Rechnet exakt
style-counter = Zählt Karten
style-dealer = Spielt wie der Dealer
bots-add = Neuer Bot
bots-fill = Tisch füllen
bots-remove = { $name } entfernen
bots-remove-all = Alle Bots entfernen

topic-knockout = Das K.-o.-Turnier
knockout-rule-stages = Alle { $rounds } Runden kommt die Hälfte mit den meisten Chips weiter. Im Finale gewinnt, wer die meisten hat.
knockout-rule-bets = Einsätze sind geheim, bis die Karten kommen, und der Mindesteinsatz steigt jede Runde.
knockout-rule-comeback = Raus? Spiel weiter: Wer unter den Ausgeschiedenen führt, darf bis zum Finale wieder einsteigen.
rules-bets-knockout = Alle beginnen jede Etappe mit { $stack ->
    [one] { $stack } Chip
   *[other] { $stack } Chips
}. Du darfst alles setzen. Ohne Einsatz gilt der Mindesteinsatz, und wenn du gehst oder aussetzt, verlierst du ihn. Ein Sieg zahlt 1:1, ein Blackjack { $pays }.
rules-places-knockout = Im Finale entscheiden die Chips über den Rang. Für alle anderen zählt die letzte erreichte Etappe, dann der Gewinn des ganzen Abends.
outlook-busts = Dealer-Bust:
outlook-gets = Dealer hat { $totals }:
outlook-busts-or = Bust oder { $totals }:
outlook-run = { $from } bis { $to }
outlook-blackjack = Blackjack
outlook-others = { $count } weitere
outlook-win = { $count ->
    [one] { $names } gewinnt
   *[other] { $names } teilen sich den Sieg
}
outlook-me = Du kommst weiter
outlook-not-me = Du kommst nicht weiter
outlook-cut = { $count ->
    [0] Sonst kommt niemand weiter
    [one] { $names } kommt weiter
   *[other] { $names } kommen weiter
}
race-ahead = { $prize ->
    [lead] Du führst mit { $chips } Vorsprung
    [comeback] Raus, aber { $chips } vorn fürs Comeback
   *[line] Du bist { $chips } über dem Strich
}
race-behind = { $prize ->
    [lead] Du bist { $chips } hinter der Spitze
    [comeback] Raus, noch { $chips } bis zum Comeback
   *[line] Du bist { $chips } unter dem Strich
}
race-level = { $prize ->
    [lead] Gleichauf: Der größte Stack siegt
    [comeback] Raus: Comeback für die meisten Chips
   *[line] Stand jetzt kommst du weiter
}
race-shared = Du teilst dir die Führung
race-closing = Die Etappe ist vorbei
race-for-places = Raus: Spiel um deine Platzierung
sealed-smallest = Minimum: { $chips }
sealed-half = Hälfte: { $chips }
sealed-all = All-in: { $chips }
sealed-line = { $prize ->
    [lead] In Führung: { $chips }
    [comeback] Comeback: { $chips }
   *[line] Über den Strich: { $chips }
}
sealed-another = Anderer Betrag
sealed-is-in = Dein geheimer Einsatz: { $chips }.
sealed-default = Wählst du nichts, setzt du { $chips }.
sealed-forfeit = Aussetzen kostet dich diese Runde { $chips }.
broke-in-stage = Zur nächsten Etappe gibt es neue Chips.
broke-in-final = Bleib und sieh, wer gewinnt.
cut-headline = { $cut ->
    [through] Du bist weiter!
    [back] Wieder dabei!
    [out] Du bist raus
   *[none] Diesmal nicht dabei
}
cut-to-stage = Auf zu Etappe { $number } von { $of }, mit neuen Chips.
cut-to-final = Auf ins Finale. Die meisten Chips gewinnen.
cut-come-back = Spiel mit neuen Chips weiter: Wer unter den Ausgeschiedenen vorn liegt, kommt zurück.
cut-play-on = Spiel mit neuen Chips weiter: Dein Gewinn zählt noch für die Platzierung.

count-not-whole = Gib eine ganze Zahl ein, etwa 3 oder -2.
count-right = Der Count war { $count }.
count-wrong = Der Count war { $count }, nicht { $answer }.
count-excused = Du wurdest unterbrochen, das zählt also nicht als Fehler.
run-turn-first = Erste Karte drehen
run-turn = Drehen
running-title = Running Count
running-note = Zähl Karte für Karte mit
running-level = { $form ->
    [pairs] Paare, { $pace } Karten pro Minute
    [rounds] Ganze Runden, { $pace } Karten pro Minute
   *[singles] Einzeln, { $pace } Karten pro Minute
}
running-spoken = Zähl den Running Count mit. „Start“ zeigt die Karten ohne Ton. Bei „Mein Tempo“ wird jede vorgelesen.
running-start = Start
running-by-hand = Mein Tempo
running-broken-off = Angehalten, während du weg warst.
running-again = Weiter
slip-missed = Vielleicht nur ein Patzer: eine Karte übersehen, die { $tag } zählt.
slip-flipped = Vielleicht nur ein Patzer: das falsche Vorzeichen bei einer Karte, die { $tag } zählt.
steps-offer = Durchgehen
steps-line = Karte { $number } von { $of }. Count bisher: { $count }.
steps-card = { $card } zählt { $tag }.
steps-missed = Ohne diese Karte käme deine Antwort heraus.
steps-flipped = Mit falschem Vorzeichen hier käme deine Antwort heraus.
steps-back = Zurück
steps-forward = Vor
steps-done = Fertig
countdown-title = Ein Deck durchzählen
countdown-note = Gegen die Uhr
countdown-best = Rekord: { NUMBER($seconds, minimumFractionDigits: 1) } s
countdown-lesson = Dreh die Karten so schnell um, wie du zählen kannst. Die Uhr läuft ab der ersten, und nur ein richtiger Count gilt als Rekord.
countdown-held-back = { $count ->
    [one] Ein ganzes Deck ergibt immer 0, daher fehlt { $count } Karte. Deine Zeit wird auf 52 hochgerechnet.
   *[other] Ein ganzes Deck ergibt immer 0, daher fehlen { $count } Karten. Deine Zeit wird auf 52 hochgerechnet.
}
countdown-time = Das sind { NUMBER($seconds, minimumFractionDigits: 1) } s für ein ganzes Deck.
countdown-new-best = Dein neuer Rekord!
countdown-best-stands = Dein Rekord ist { NUMBER($seconds, minimumFractionDigits: 1) } s.
countdown-once-more = Nach einem Fehler braucht ein Rekord zwei richtige Counts in Folge.
tray-title = True Count
tray-note = Übrige Decks schätzen und setzen
tray-lesson-title = Der True Count
tray-lesson-judge = Gespielte Karten kommen in die Ablage. Schätze sie auf ein halbes Deck genau und zieh das vom vollen Schlitten ab: Das sind die übrigen Decks.
tray-lesson-divide = Teile den Running Count durch die übrigen Decks und runde ab. Bei 2 Decks wird +7 also zu +3 und −7 zu −4.
tray-running = Running Count: { $count }
tray-shoe = { $decks ->
    [one] Der Schlitten hat { $decks } Deck.
   *[other] Der Schlitten hat { $decks } Decks.
}
tray-marks = Ein Strich pro Deck.
# Any number.
tray-spoken = Gespielte Karten in der Ablage: { $cards }, bei 52 pro Deck.
tray-question = True Count, abgerundet?
tray-right = { $count } passt als True Count.
tray-wrong = Der True Count ist { $count }, nicht { $answer }.
tray-decks = Decks: etwa { $gone } gespielt, { $left } übrig.
tray-division = { $running } durch { $left } ergibt { $count }.
tray-rounding = { $running } durch { $left } ergibt { $quotient }, abgerundet { $count }.
ramp-lesson-title = Der Einsatz
ramp-lesson = Je höher der True Count, desto mehr setzen Kartenzähler.
ramp-count = True Count
ramp-bet = Mindesteinsätze
ramp-row = { $end ->
    [low] bis { $count }
    [high] ab { $count }
   *[between] { $count }
}
ramp-question = Wie viele Mindesteinsätze bei { $count }?
ramp-answer = { $bet ->
    [1] Setze bei { $count } den Mindesteinsatz.
   *[other] Setze bei { $count } den { $bet }-fachen Mindesteinsatz.
}

progress-outdated = Diese Seite ist veraltet. Lade sie neu, um deinen Lernstand zu behalten.
progress-banned = Du bist auf diesem Server gesperrt. Dein Lernstand bleibt in diesem Browser.
progress-later = Zu viele Anfragen aus deinem Netzwerk. Dein Lernstand bleibt in diesem Browser und wird bald neu gesendet.
progress-too-large = Dein Lernstand ist zu groß für den Server und bleibt in diesem Browser.
progress-not-taken = Der Server hat deinen Lernstand nicht angenommen. Er bleibt in diesem Browser.
progress-of-a-guest = Der Server speichert nur für Mitglieder. Dein Lernstand bleibt in diesem Browser.

learn-why-hit-safe = Mit { $total } kannst du dich nicht überkaufen, eine Karte kann nur helfen.
learn-why-stand-high = Ab 17 überkaufst du dich mit den meisten Karten.
learn-why-stand-weak-dealer = 2 bis 6 ist schwach: Dieser Dealer überkauft sich zu { $busts } %, also lass ihm das Risiko.
learn-why-hit-strong-dealer = 7 bis Ass ist stark: Dieser Dealer überkauft sich nur zu { $busts } %, also reicht { $total } nicht.
learn-why-hit-dealer-not-weak = Mit { $total } überkaufst du dich selten, und die { $dealer } des Dealers ist nicht schwach genug zum Abwarten.
learn-why-stand-narrowly = Beide Züge verlieren hier meist, Halten etwas weniger.
learn-why-double-ahead = Eine Karte macht aus { $total } oft 20 oder 21, und du startest besser als der Dealer.
learn-why-double-weak-dealer = { $total } ist ein guter Start, und dieser Dealer überkauft sich zu { $busts } %.
learn-why-hit-not-double = Gegen diesen Dealer reicht { $total } nicht zum Doppeln, und so darfst du noch mal ziehen.
learn-why-no-peek = Der Dealer kann hier noch Blackjack bekommen und nähme auch den zweiten Einsatz.
learn-why-surrender = Gegen diesen Dealer verliert { $total } im Schnitt mehr als den halben Einsatz.
learn-why-soft-hit = Soft { $total } gewinnt nur, wenn sich der Dealer überkauft, und eine Karte ist ohne Risiko: Das Ass kann 1 zählen.
learn-why-soft-outgunned = Dieser Dealer schafft meist { $total } oder mehr, und eine Karte bringt eine weiche Hand nie über 21.
learn-why-soft-stand = Soft { $total } ist hier gut genug: Noch eine Karte würde eher schaden.
learn-why-soft-double = Eine Karte bringt eine weiche Hand nie über 21, und dieser Dealer überkauft sich zu { $busts } %.
learn-why-split-aces = Jedes Ass beginnt eine Hand mit 11. Zusammen ergeben sie nur 12.
learn-why-split-eights = 16 ist die schlechteste Summe, zwei Hände ab 8 sind besser.
learn-why-split-weak-dealer = Dieser Dealer überkauft sich zu { $busts } %, also spiel zwei Hände gegen ihn.
learn-why-split-better-apart = Gegen diesen Dealer sind zwei Hände ab { $pair } besser als eine { $total }.
learn-why-keep-twenty = 20 gewinnt fast immer, also splitte sie nie.
learn-why-keep-stand = Gegen diesen Dealer ist { $total } besser als zwei Hände ab { $pair }.
learn-why-keep-hit = Gegen diesen Dealer wäre Splitten ein zweiter Einsatz auf einen schlechten Start. Zieh bei { $total }.
learn-why-keep-double = Zusammen ergeben sie { $total }, ein guter Start: Dieser Dealer überkauft sich zu { $busts } %.
learn-why-fives-double = Splitte nie Fünfen: Sie ergeben 10, und damit startest du besser als dieser Dealer.
learn-why-fives-hit = Splitte nie Fünfen: Sie ergeben 10, und damit kannst du dich nicht überkaufen.
learn-why-no-double-hit = Mit drei Karten darfst du nicht doppeln, aber { $total } braucht noch eine Karte.
learn-why-no-double-stand = Mit drei Karten darfst du nicht doppeln, und Soft { $total } ist gut genug.
learn-why-no-surrender-hit = Mit drei Karten darfst du nicht aufgeben, also spiel { $total } wie sonst gegen einen starken Dealer: Zieh.
learn-why-no-surrender-stand = Mit drei Karten darfst du nicht aufgeben, und mit { $total } überkaufst du dich zu oft.
learn-why-insurance = Versichern lohnt nur, wenn über ein Drittel der Karten 10 zählt. Im vollen Schlitten sind es weniger.
learn-why-open-hit = Ohne Karte verliert { $total } gegen die { $dealer } des Dealers.
learn-why-open-stand = { $total } schlägt schon die { $dealer } des Dealers.
learn-why-open-level-hit = Ihr liegt gleichauf, und du kannst dich nicht überkaufen: Ziehen gewinnt öfter, als es verliert.
learn-why-open-level-stand = Ihr liegt gleichauf, und Ziehen bringt nicht mehr als das Patt.
learn-why-solo-hit = Von { $total } aus kommst du öfter auf 21 als darüber.
learn-why-solo-stand = Von { $total } aus kommst du mindestens so oft über 21 wie genau darauf.
learn-why-index-stand = Halte ab True Count { $index }: Mit mehr Zehnern überkauft man sich öfter. Darunter ziehst du.
learn-why-index-double = Dopple ab True Count { $index }: Dann ist deine eine Karte eher hoch. Darunter ziehst du.
learn-why-index-surrender = Gib ab True Count { $index } auf: Zehner bringen dich über 21 und helfen dem Dealer. Darunter ziehst du.
learn-why-index-split = Splitte Zehner ab True Count { $index }: Dann überkauft sich dieser Dealer öfter. Darunter hältst du.
learn-why-index-insure = Versichere erst ab True Count { $index }: Dann sind über ein Drittel der Restkarten Zehner.

learn-title = Blackjack lernen
learn-lobby = Zurück zur Lobby
learn-pitch = Ein paar Hände am Tag, bis du jede perfekt spielst. Dann lernst du Kartenzählen.
learn-loading = Karten werden vorbereitet …
learn-retrying = Die Hände für diese Regeln lassen sich noch nicht laden. Neuer Versuch …
learn-today = Zehn Minuten für heute
learn-time-left = Noch { $time }
learn-done-today = Für heute geschafft. Mach gern weiter
learn-one-drill = Übung wählen
learn-my-chart = Mein Lernstand
learn-test-out = Du kannst die Tabelle? Zum Test
learn-step = Schritt { $step } von { $steps }: { $title }
learn-mistakes-wait = { $count ->
    [one] Zuerst kommt eine Hand von deinem Tisch.
   *[other] Zuerst kommen { $count } Hände von deinen Tischen.
}
learn-figure = Gegenüber perfektem Spiel verschenkst du { $cost } von 100 gesetzten Chips.
learn-assumed = Geschätzt, bis du mehr gespielt hast.
learn-kept = { $state ->
    [browser] Dein Lernstand bleibt nur in diesem Browser.
    [offline] Dein Lernstand wird gespeichert, sobald du online bist.
    [saving] Lernstand wird gespeichert …
   *[saved] Dein Lernstand ist unter deinem Namen gespeichert.
}
learn-choose-name = Namen wählen
learn-rules = Regeln zum Lernen
learn-rules-are = Regeln: { $game }
learn-rules-carry = Was du gelernt hast, zählt überall weiter, wo der Zug gleich ist.
learn-leave = Übung beenden
learn-answers = Deine Antwort
learn-next = Weiter
learn-got-it = Alles klar
learn-strategy = Strategie
learn-hands-learnt = { $learnt } von { $total } Händen gelernt
learn-deviations = Abweichungen
learn-deviations-later = Züge, die vom Count abhängen. Lern erst die Tabelle
learn-plays-learnt = { $learnt } von { $total } Zügen gelernt
learn-test = Test
learn-hands-left = Noch { $count }
learn-your-move = Du hast { $total }. Dein Zug?
learn-from-table = Von deinem Tisch: { $game }.
learn-count-is = Der True Count ist { $count }.
learn-you-hold = Du hast { $total }: { $cards }.
learn-dealer-shows = Der Dealer zeigt { $cards }.
learn-which-move = Dein Zug?
learn-right = Richtig: { $action }.
learn-right-against = Richtig: { $action } bei { $hand } gegen { $dealer }.
learn-wrong = Nein, richtig ist { $action }.
learn-costs = { $action } kostet { $cost ->
    [one] { $cost } Chip
   *[other] { $cost } Chips
} pro 100 gesetzte Chips.
learn-costs-little = { $action } kostet unter { $cost } von 100 gesetzten Chips.
learn-day-done = Das waren deine zehn Minuten
learn-figure-before = Beim letzten Mal waren es { $cost }.
learn-day-questions = { $count ->
    [one] Du hast heute { $count } Frage beantwortet.
   *[other] Du hast heute { $count } Fragen beantwortet.
}
learn-chart-so-far = Du hast { $learnt } von { $total } Händen der Tabelle gelernt.
learn-come-back = Morgen geht’s weiter.
learn-test-passed = Du kannst die Tabelle
learn-test-over = Der Test ist vorbei
learn-test-score = Du hast { $right } von { $count } richtig.
learn-test-missed = Was falsch war, kommt in deinen zehn Minuten am Tag wieder dran.
learn-mastery = { $mastery ->
    [learnt] gelernt
    [learning] in Arbeit
    [missed] falsch
   *[unseen] noch nicht gefragt
}
learn-show-all = Auch noch unbekannte Züge zeigen
learn-by-day = { $figure ->
    [pace] Gezählte Karten pro Minute, je Tag
   *[cost] Verschenkte Chips, je Tag
}
learn-line = Von { $first } ({ $since }) auf jetzt { $last }.
learn-no-line = Bisher { $last }. Die Kurve beginnt an deinem zweiten Tag.
learn-lessons = Lektionen
learn-step-done = { $title } (fertig)
learn-lesson-basics = Ziehen oder halten
learn-idea-basics = Komm näher an 21 als der Dealer. Über 21 hast du dich überkauft und verlierst. J, Q und K zählen 10.
learn-rule-basics = Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr. Bringt dich die nächste wohl über 21? Die anderen Tasten kommen später.
learn-lesson-stiff = 12 bis 16
learn-idea-stiff = Diese Summen gewinnen selten, und eine Karte kann zu viel sein. Schau also auf die Karte des Dealers. Er muss bis 17 ziehen und kann sich auch überkaufen.
learn-rule-stiff = 2 bis 6 ist schwach: Halte meist und lass dem Dealer das Risiko. 7 bis Ass ist stark: Du brauchst eine bessere Hand.
learn-lesson-doubles = Doppeln
learn-idea-doubles = Mit den ersten zwei Karten darfst du „Doppeln“: Du setzt noch mal so viel und bekommst genau eine Karte.
learn-rule-doubles = Tu es, wenn dich eine Karte wohl nach vorn bringt. Zehner sind am häufigsten, also denk an 9, 10 und 11 gegen eine schwächere Karte.
learn-lesson-surrender = Aufgeben
learn-idea-surrender = Als ersten Zug darfst du „Aufgeben“: Du steigst aus und bekommst den halben Einsatz zurück.
learn-rule-surrender = Das lohnt nur mit den schlechtesten Summen, um die 16, gegen die stärksten Karten des Dealers.
learn-lesson-soft = Hände mit Ass
learn-idea-soft = Ein Ass zählt 11, oder 1, wenn 11 zu viel wäre. Solange es 11 zählt, ist die Hand weich: Ass und 6 sind Soft 17. Jede andere Hand ist hart („Hard“).
learn-rule-soft = Eine Karte bringt eine weiche Hand nie über 21, also trau dich. Zieh auch, wo du sonst halten würdest, und denk gegen einen schwachen Dealer ans Doppeln.
learn-lesson-pairs = Paare
learn-idea-pairs = Zwei Karten von gleichem Wert darfst du „Splitten“: Du setzt noch mal so viel, und jede Karte beginnt eine eigene Hand.
learn-rule-pairs = Splitte, um eine schlechte Summe loszuwerden oder gegen einen schwachen Dealer mehr zu setzen. Lass eine gute Summe zusammen.
learn-lesson-insurance = Versicherung
learn-idea-insurance = Zeigt der Dealer ein Ass, kannst du dich versichern: eine Nebenwette darauf, dass die verdeckte Karte 10 zählt. Sie zahlt 2 zu 1.
learn-rule-insurance = Fair ist das nur, wenn jede dritte Karte 10 zählt. Im Deck sind es 16 von 52.
learn-lesson-open = Der Dealer beginnt
learn-idea-open = Komm näher an 21 als der Dealer, aber nicht darüber. Hier hat er schon gespielt, du weißt also, was du schlagen musst.
learn-rule-open = Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr. Nur bei Gleichstand musst du überlegen.
learn-lesson-solo = Genau 21
learn-idea-solo = Hier gibt es keinen Dealer, und ein Ass zählt immer 11. Komm genau auf 21, aber nicht darüber.
learn-rule-solo = Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr. Zieh, solange du eher auf 21 kommst als darüber.
learn-lesson-deviations = Abweichungen
learn-idea-deviations = Die Tabelle gilt für einen vollen Schlitten. Bei hohem True Count kommen mehr Zehner und Asse, und ein paar knappe Entscheidungen kippen.
learn-rule-deviations = Zu jeder merkst du dir eine Zahl. Ab diesem True Count gilt der eine Zug, darunter der andere.

lobby-title = Upcard: Blackjack mit Freunden
lobby-heading = Blackjack mit Freunden
lobby-pitch = Link schicken und los. Ohne Anmeldung, nur mit Spielgeld.
have-a-code = Hast du einen Code?
join-by-code = Los
be-the-tv = Als TV
be-the-tv-note = Den Tisch auf diesem Bildschirm zeigen
quick-play = Losspielen
host-a-table = Tisch eröffnen
quick-bots = Gegen 7 Bots
quick-bots-note = Ein kurzes Turnier
quick-practise = Üben
practise-note = Strategie und Zählen
banned-heading = Du bist gesperrt
my-tables = Meine letzten Tische
all-my-tables = Alle meine { $count } Tische
public-tables = Offene Tische
no-public-tables = Gerade ist kein Tisch offen. Starte einen mit „Losspielen“.
more-tables = Mehr Tische
my-scores = Meine Bilanz
leaders-heading = Bestenliste
leaders-for = Bestenliste für
all-games = Alle Spiele
no-leaders = Gewinne eine Hand an einem offenen Tisch und mach den Anfang.
listing-private = Privat
listing-at-once = gleichzeitig
listing-bets = Einsatz { $least }–{ $most }
listing-seats = { $seated } von { $seats } Plätzen
listing-away = { $count } weg
listing-bots = { $count ->
    [one] { $count } Bot
   *[other] { $count } Bots
}
listing-evenings = { $count ->
    [one] { $count } Abend
   *[other] { $count } Abende
}
listing-full = Voll, mit Warteliste
listing-locked = Plätze gesperrt
listing-ask = Zum Spielen Host fragen
listing-door = Neue müssen anklopfen
listing-results = Ergebnisse ansehen
listing-history = Verlauf ansehen
state-closed = Beendet
state-paused = Pausiert

menu-title = Menü
menu-me = Ich
menu-hosting = Als Host
menu-back = Zurück zum Menü
menu-name = Mein Name
menu-settings = Optionen
menu-game = Das Spiel
menu-table = Der Tisch
menu-people = Leute
menu-people-and-bots = Leute und Bots
menu-removed = Entfernt
menu-coach = Coach
menu-device = Dieses Gerät
menu-grave = Endgültig
give-name = Namen eingeben
sit-out = Aussetzen
sit-in = Einsteigen
leave-seat = Aufstehen
leave-table = Tisch verlassen
leave-bet = Dein Einsatz von { $chips } geht zurück, und dein Platz wird frei.
leave-stake = { $chips ->
    [one] Du hast { $chips } Chip auf dem Tisch.
   *[other] Du hast { $chips } Chips auf dem Tisch.
}
leave-stands = Deine Hand bleibt, wie sie ist, und ihr Ergebnis zählt.
leave-finished = Deine Hand wird für dich zu Ende gespielt, und ihr Ergebnis zählt.
setting-coach = Coach immer an
setting-count = Count zeigen
setting-practice = Zählen üben
setting-sound = Ton
setting-buzz = Vibration
setting-four-colour = Deck in vier Farben
setting-keys = Tastenkürzel
why-notice = { $control }: { $why }.
why-in-round = Nach dieser Runde
why-nobody-ready = Niemand ist bereit
why-paused = Erst Pause beenden
why-not-started = Erst starten
last-round-ends-knockout = Das Turnier endet nach dieser Runde, ohne dass noch jemand ausscheidet. Die Platzierungen bleiben dann, wie sie sind.
why-last-round = Steht schon fest
why-no-chips = Das Spiel hat keine
why-they-stand = Hat keinen Platz
why-no-queue = Niemand wartet
why-watch-link = Nicht beim Zuschauen
why-no-seat = Du hast keinen Platz
why-you-leave = Du gehst nach dieser Runde
why-bot-leaves = Geht nach dieser Runde
why-no-bots = Keine da
team-pick = Team wählen
team-change = Team wechseln
team-unpicked = Heute wird in Teams gespielt.
team-members = { $count ->
    [0] noch niemand
    [one] { $count } Spieler
   *[other] { $count } Spieler
}
board-in = Noch dabei
board-final = Finale
board-out = Raus
board-line-through = Über dem Strich kommst du weiter
board-line-wins = Über dem Strich gewinnst du
board-line-back = Über dem Strich kommst du zurück

company-label = Rangliste und Chat
this-evening = Dieser Abend
standings-heading = Rangliste
remark-host = Host
remark-left = weg
standings-queue = Warteliste: { $names }
standings-watching = { $count } Zuschauer: { $names }
chat-lines = Nachrichten
chat-reactions = Reaktionen
chat-message = Nachricht
chat-placeholder = Schreib was
chat-send = Senden
chat-give-name = Zum Chatten Namen eingeben
chat-no-spectators = Zuschauer können chatten, sobald der Host es erlaubt.
chat-turned-away = Der Host hat dich nicht reingelassen. Mitlesen kannst du trotzdem.
chat-has-asked = Du hast angeklopft.
chat-must-knock = Du kannst chatten, sobald der Host dich reinlässt.
chat-muted = Der Host hat dich stummgeschaltet. Mitlesen kannst du trotzdem.
chat-spectators-on = Zuschauer dürfen chatten und reagieren.
chat-spectators-off = Der Host hat den Chat für Zuschauer abgeschaltet.
chat-join-in = Mach mit unter „Chat“.
event-sit = { $name } hat Platz genommen.
event-leave = { $name } ist gegangen.
event-timeout = Für { $name } war die Zeit um.
event-sit_out = { $name } setzt aus.
event-send_to_queue = Der Host hat { $name } auf die Warteliste gesetzt.
event-rename = Der Tisch heißt jetzt { $name }.
event-configure = Der Host hat das Spiel geändert.
event-start = Der Host hat den Abend gestartet.
event-join_team = { $name } ist im Team { $team }.
event-cut = { $count ->
    [one] Die Etappe ist vorbei, { $count } Person kommt weiter.
   *[other] Die Etappe ist vorbei, { $count } kommen weiter.
}
news-comeback = { $count ->
    [one] { $names } ist wieder dabei.
   *[other] { $names } sind wieder dabei.
}
event-last_round = Der Host hat die letzte Runde angesagt.
event-evening_over = Der Abend ist vorbei.
event-pause = Der Host hat das Spiel pausiert.
event-resume = Das Spiel geht weiter.
event-mute = Der Host hat { $name } stummgeschaltet.
event-unmute = Der Host lässt { $name } wieder chatten.
event-knock = { $name } klopft an.
event-admit = Der Host hat { $name } reingelassen.
event-turn_away = Der Host hat { $name } abgewiesen.
event-require_approval = Neue müssen jetzt anklopfen.
event-open_door = Neue müssen nicht mehr anklopfen.
event-host = { $name } ist jetzt Host.
event-hand_over = Der Tisch wurde an { $name } übergeben.
event-lock = Der Host hat die Plätze gesperrt.
event-unlock = Der Host hat die Plätze freigegeben.
event-rebuy = { $name } war pleite und hat einen neuen Stack genommen.
event-grant = { $chips ->
    [one] Der Host hat { $name } { $chips } Chip gegeben.
   *[other] Der Host hat { $name } { $chips } Chips gegeben.
}
event-new_stacks = { $chips ->
    [one] Alle haben jetzt { $chips } Chip. Bisherige Gewinne und Verluste zählen weiter.
   *[other] Alle haben jetzt { $chips } Chips. Bisherige Gewinne und Verluste zählen weiter.
}
event-new_evening = Neuer Abend: Stacks und Rangliste sind zurückgesetzt.
event-remove = Der Host hat { $name } entfernt.
event-replace_links = Der Host hat die Links ersetzt.
event-void = Die Karten sind ausgegangen. Die Runde ist ungültig, alle Einsätze gehen zurück.
news-next-is-last = Die nächste Runde ist die letzte!
news-this-is-last = Das ist die letzte Runde!
news-ends-after = Der Abend endet jetzt nach Runde { $round }.
news-no-end = Der Abend hat jetzt kein festes Ende.
news-closing = Der Tisch schließt.
news-restored = Der Tisch wurde aus einem Backup wiederhergestellt. Deine Prüfung der Karten beginnt neu.
news-time-out = { $move ->
    [stand] Deine Zeit war um, du hältst automatisch.
   *[other] Deine Zeit war um, für dich wurde „{ $move }“ gewählt.
}
news-no-insurance = Deine Zeit war um, du bist nicht versichert.
news-past-time-out = { $move ->
    [stand] In einer früheren Runde war deine Zeit um, du hast automatisch gehalten.
   *[other] In einer früheren Runde war deine Zeit um, für dich wurde „{ $move }“ gewählt.
}
news-won-chips = Du hast { $chips } gewonnen.
news-lost-chips = Du hast { $chips } verloren.
news-won = Du hast gewonnen.
news-lost = Du hast verloren.
news-even = Du hast weder gewonnen noch verloren.
news-evening-ended = Abend { $number } ist vorbei.
news-seat-lapsed = Du warst eine Weile weg oder hast ausgesetzt, daher wurde dein Platz frei.
news-seat-free = Ein Platz ist frei geworden und gehört dir.
news-unqueued = Du bist nicht mehr auf der Warteliste.
news-to-queue-soon = Der Host setzt dich nach dieser Runde auf die Warteliste.
news-to-queue = Der Host hat dich auf die Warteliste gesetzt.
news-sitting-out = Du setzt aus, bis du wieder einsteigst.
news-missed-deal = Diese Runde läuft ohne dich.
news-stand-in = Der Host ist weg, also leitest du das Spiel. Alles dafür ist im Menü.
news-hosting = Du bist jetzt Host. Alles dafür ist im Menü.
news-other-host = Jemand anderes ist jetzt Host.
news-unmuted = Du kannst wieder chatten.
news-signed-out = Dieses Gerät wurde abgemeldet. Du schaust jetzt zu.
banner-last-round = Letzte Runde!
banner-make-it-count = Jetzt zählt’s
banner-long-21 = { $cards ->
    [5] 21 mit 5 Karten!
    [6] 21 mit 6 Karten!
    [7] 21 mit 7 Karten!
    [8] 21 mit 8 Karten!
    [9] 21 mit 9 Karten!
   *[other] 21 mit { $cards } Karten!
}
banner-blackjack = { $count ->
    [one] Blackjack!
   *[other] { $count } Blackjacks!
}
banner-dealer-busts = Dealer überkauft!
banner-with = mit { $total }
banner-leader = Neue Spitze
wins-in-a-row = { $count } Siege in Folge
banner-others = { $count ->
    [one] { $name } und noch jemand
   *[other] { $name } und { $count } weitere
}

picker-note = Alles außer Englisch hat ein KI-Modell übersetzt. Zum Korrigieren oder Ergänzen einer Sprache bearbeite ihre Datei: siehe docs/languages.md im Quellcode von Upcard.
picker-on-tv = ▼ Sprache

no-name-yet = Gib erst einen Namen ein.
no-such-link = Dieser Link führt zu keinem Tisch. Frag nach einem neuen.
closed-by-host = Der Host hat diesen Tisch geschlossen.
closed-by-operator = Der Admin hat diesen Tisch geschlossen.
you-are-banned = Der Admin hat dich auf diesem Server gesperrt.
you-are-forgotten = Du wolltest vergessen werden.
you-are-removed = Der Host hat dich von diesem Tisch entfernt.
link-was-replaced = Der Host hat diesen Link ersetzt. Frag nach dem neuen.
link-only-watches = Dieser Link ist nur zum Zuschauen.
code-malformed = Der Code ist falsch: Gib sechs Buchstaben und Ziffern oder den ganzen Link zum Tisch ein. Ein Rettungscode gehört unter „Rettungscode eingeben“.
code-wrong = Der Code ist falsch. Prüf ihn und versuch es noch mal.
code-too-old = Der Code ist zu alt. Frag den Host nach dem neuen.
code-replaced = Der Host hat diesen Code ersetzt. Frag nach dem neuen.
transfer-code-wrong = Der Code ist falsch, benutzt oder zu alt. Erstelle einen neuen.
recovery-code-wrong = Der Code ist falsch, benutzt, ersetzt oder zu alt.
members-only = Das ist nur für Mitglieder. Gib das Passwort des Clubs ein.
passphrase-wrong = Das Passwort ist falsch. Frag ein Mitglied danach.
not-let-in = Der Host hat dich nicht reingelassen.
must-knock = Hier entscheidet der Host, wer reinkommt. Klopf an.
door-crowded = Es klopfen schon { $count } Leute an.
name-is-dealers = So heißt der Dealer. Wähle einen anderen Namen.
name-blank = Ein Name braucht mindestens ein sichtbares Zeichen.
name-too-long = Ein Name hat höchstens { $most } Zeichen, nicht { $length }.
message-blank = Eine Nachricht braucht mindestens ein sichtbares Zeichen.
message-too-long = Eine Nachricht hat höchstens { $most } Zeichen, nicht { $length }.
too-many-bytes = Eine Nachricht hat höchstens { $bytes } Byte.
seat-needed = Nimm erst Platz.
seat-is-taken = Der Platz ist besetzt.
seats-all-taken = Alle { $seats } Plätze sind besetzt.
seats-are-locked = Der Host hat die Plätze gesperrt.
already-seated = Du hast schon einen Platz an diesem Tisch.
queue-is-full = Es warten schon { $count } Leute.
evening-is-full = Dieser Abend ist mit { $most } Leuten voll. Spiel beim nächsten mit.
no-teams-here = Dieser Tisch hat keine Teams.
team-is-settled = Du hast schon für dein Team gespielt. Das kann jetzt nur der Host ändern.
already-sitting-out = Du setzt schon aus.
not-sitting-out = Du setzt nicht aus.
bet-is-whole = Setze nur ganze Chips.
bet-too-large = Der Höchsteinsatz ist hier { $most }.
bet-too-small = Der Mindesteinsatz ist hier { $least }.
bet-beyond-stack = { $chips ->
    [one] Du hast nur { $chips } Chip.
   *[other] Du hast nur { $chips } Chips.
}
bet-first = Setze zuerst.
already-ready = Du bist schon bereit.
cards-are-out = Die Karten sind schon gegeben.
game-has-no-chips = Dieses Spiel hat keine Chips.
still-have-chips = Du hast noch Chips.
wait-for-stage = Du hast bis zur nächsten Etappe keine Chips mehr.
rebuy-first = Nimm erst einen neuen Stack.
not-on-offer = Das kannst du nicht wählen.
no-turn-to-come = Du kommst nicht mehr dran.
move-not-offered = Möglich ist { $offered }, nicht { $move }.
wrong-round = Das ist Runde { $round }, nicht { $given }.
turn-is-over = Das ist schon entschieden.
turn-is-anothers = Jemand anderes ist am Zug.
not-your-turn = Du bist nicht dran.
table-is-paused = Das Spiel pausiert.
evening-is-over = Der Abend ist vorbei. Der Host kann den nächsten starten.
you-are-muted = Der Host hat dich stummgeschaltet.
too-fast = Das war zu schnell. Warte kurz.
coach-is-off = Der Host hat den Coach abgeschaltet.
coach-is-busy = Der Coach hat zu tun. Frag gleich noch mal.
no-advice = Dafür gibt es in diesem Spiel keinen Tipp.
nothing-to-decide = Du hast nichts zu entscheiden.
review-too-late = Analysieren lässt sich nur die Runde auf dem Tisch, sobald sie vorbei ist.
evening-not-kept = Abend { $number } ist nicht beendet oder nicht mehr gespeichert.
round-not-kept = Runde { $round } ist nicht beendet oder nicht mehr gespeichert.
host-only = Das darf nur der Host.
host-or-alone = Das darf nur der Host oder wer allein am Tisch ist.
no-such-bot = Auf dem Platz sitzt kein Bot.
start-first = Starte erst den Abend.
knockout-gives-no-chips = Im K.-o.-Turnier gibt es weder Extra-Chips noch neue Stacks.
store-away = Der Server erreicht seinen Speicher nicht. Versuch es gleich noch mal.
server-fault = Im Server ging etwas schief. Versuch es noch mal.
server-is-full = Der Server ist voll. Versuch es später noch mal.
request-cut-short = Die Anfrage ist unvollständig.
table-unknown-game = Diese Version von Upcard kennt das Spiel an diesem Tisch nicht. Er bleibt unverändert.
table-too-new = Dieser Tisch stammt aus einer neueren Version von Upcard. Er bleibt unverändert.
table-damaged = Dieser Tisch ist im Speicher beschädigt. Er bleibt unverändert.
history-damaged = Der Verlauf dieses Tisches ist beschädigt.
foreign-origin = Eine Anfrage kam von einer fremden Seite, oder ein Proxy hat ihren Host-Header geändert. Ein Proxy muss Host samt Port weitergeben (in nginx $http_host), sonst braucht der Server --public-url.
no-upgrade = Ein WebSocket kam nicht zum Server durch. Ein Proxy davor muss die Header Upgrade und Connection weitergeben.
qr-busy = Zu viele QR-Codes auf einmal. Versuch es gleich noch mal.
too-many-sockets = { $most ->
    [one] Eine Adresse darf nur { $most } Tisch offen haben.
   *[other] Eine Adresse darf { $most } Tische gleichzeitig offen haben.
}
too-many-at-once = Zu viele Anfragen von dieser Adresse: Das Limit ist { $most } gleichzeitig. Versuch es gleich noch mal.
too-many-alike = Zu viele solche Anfragen von dieser Adresse. Versuch es gleich noch mal.
quota-players = Zu viele neue Spieler von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-tables = Zu viele neue Tische von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-links = Zu viele falsche Links von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-player-codes = Zu viele falsche Rettungs- oder Gerätecodes von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-join-codes = Zu viele falsche Tischcodes von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Prüf deinen und versuch es noch mal: Ein Code, der hier schon ging, geht weiterhin.
quota-more-join-codes = Zu viele weitere falsche Tischcodes von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Scanne den QR-Code oder versuch es später noch mal.
quota-passphrases = Zu viele falsche Passwörter von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-qr-codes = Zu viele QR-Codes von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-history = Zu viele Anfragen zum Verlauf von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-odds = Zu viele Anfragen zu Chancen von dieser Adresse: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.
quota-all-join-codes = Zu viele falsche Tischcodes auf diesem Server: Das Limit ist { $most } in { $minutes } Min. Prüf deinen und versuch es noch mal, oder scanne den QR-Code.
quota-all-passphrases = Zu viele falsche Passwörter auf diesem Server: Das Limit ist { $most } in { $minutes } Min. Versuch es später noch mal.

topic-in-short = So geht’s
rules-in-short =
    Komm näher an 21 als der Dealer, aber nicht darüber.
    Bilder zählen 10, ein Ass 1 oder 11.
    Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr.
    Über 21 hast du verloren.
    Der Dealer spielt zuletzt und zieht bis mindestens 17.
rules-in-short-open =
    Komm näher an 21 als der Dealer, aber nicht darüber.
    Bilder zählen 10, ein Ass 1 oder 11.
    Der Dealer spielt zuerst und zieht bis mindestens 17.
    Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr.
    Über 21 hast du verloren.
rules-fine-print = Das Kleingedruckte
topic-aim = Das Ziel
rules-aim-solo = Erreiche genau 21. Es gibt keinen Dealer. Zahlen zählen ihren Wert, Bilder 10, ein Ass immer 11.
rules-aim-poker = Alle bekommen fünf Karten, auch der Dealer. Getauscht wird nicht: Deine Pokerhand ist besser als seine, gleich gut oder schlechter.
topic-turn = Dein Zug
rules-turn = Gespielt wird reihum. Über 21 hast du dich überkauft und verlierst sofort, auch wenn sich der Dealer später überkauft.
rules-turn-open = Gespielt wird reihum. Über 21 hast du dich überkauft und verlierst sofort.
rules-turn-party = Alle spielen gleichzeitig, im eigenen Tempo. Über 21 hast du dich überkauft und verlierst sofort, auch wenn sich der Dealer später überkauft.
rules-turn-solo = Gespielt wird reihum. Mit „Ziehen“ nimmst du eine Karte, mit „Halten“ keine mehr.
topic-dealer = Der Dealer
rules-dealer-peeks = { $soft17 ->
    [hit] Bei Ass oder Zehner prüft der Dealer auf Blackjack. Sind alle fertig, deckt er seine verdeckte Karte auf und zieht bis 17. Bei Soft 17 zieht er.
   *[stand] Bei Ass oder Zehner prüft der Dealer auf Blackjack. Sind alle fertig, deckt er seine verdeckte Karte auf und zieht bis 17. Bei Soft 17 hält er.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] Es gibt keine verdeckte Karte. Sind alle fertig, zieht der Dealer bis 17. Bei Soft 17 zieht er. Hat er Blackjack, verlierst du auch die Einsätze fürs Doppeln und Splitten.
   *[stand] Es gibt keine verdeckte Karte. Sind alle fertig, zieht der Dealer bis 17. Bei Soft 17 hält er. Hat er Blackjack, verlierst du auch die Einsätze fürs Doppeln und Splitten.
}
rules-dealer-open = { $soft17 ->
    [hit] Der Dealer spielt zuerst, mit offenen Karten, und zieht bis 17. Bei Soft 17 zieht er. Überkauft er sich, gewinnen sofort alle.
   *[stand] Der Dealer spielt zuerst, mit offenen Karten, und zieht bis 17. Bei Soft 17 hält er. Überkauft er sich, gewinnen sofort alle.
}
topic-winning = Wer gewinnt
rules-winning = Die höhere Summe gewinnt, Gleichstand ist ein Patt. Ass und Zehner als erste zwei Karten sind ein Blackjack, der jede andere 21 schlägt.
topic-result = Das Ergebnis
rules-result-solo = Genau 21 ist ein Blackjack und zählt als Sieg. Über 21 hast du dich überkauft und verlierst. Halten ist ein Patt.
topic-hands = Die Hände
rules-hands-poker = Von stark nach schwach: Royal Flush, Straight Flush, Vierling, Full House, Flush, Straße, Drilling, zwei Paare, ein Paar, hohe Karte.
topic-ties = Gleichstand
rules-ties-poker = Bei Händen gleicher Art gewinnen die höheren Karten, dann die Kicker. Das Ass ist hoch, außer in der Straße von Ass bis Fünf. Die Farbe entscheidet nie.
topic-bets = Einsätze
rules-bets = Setze { $least } bis { $most ->
    [one] { $most } Chip
   *[other] { $most } Chips
}. Ein Sieg zahlt 1:1, ein Blackjack { $pays }. Du beginnst mit { $stack } und darfst einen neuen Stack nehmen, wenn du pleite bist.
topic-double = Doppeln
rules-no-double = Doppeln gibt es nicht.
rules-double-any = { $split ->
    [yes] Verdopple den Einsatz und nimm genau eine Karte, bei zwei beliebigen Karten, auch nach dem Splitten.
    [no] Verdopple den Einsatz und nimm genau eine Karte, bei zwei beliebigen Karten, aber nicht nach dem Splitten.
   *[none] Verdopple den Einsatz und nimm genau eine Karte, bei zwei beliebigen Karten.
}
rules-double-9-11 = { $split ->
    [yes] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 9, 10 oder 11, auch nach dem Splitten.
    [no] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 9, 10 oder 11, aber nicht nach dem Splitten.
   *[none] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 9, 10 oder 11.
}
rules-double-10-11 = { $split ->
    [yes] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 10 oder 11, auch nach dem Splitten.
    [no] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 10 oder 11, aber nicht nach dem Splitten.
   *[none] Verdopple den Einsatz und nimm genau eine Karte, bei Hard 10 oder 11.
}
topic-split = Splitten
rules-no-split = Splitten gibt es nicht.
rules-split = Splitte zwei Karten von gleichem Wert in höchstens { $hands } Hände, jede mit eigenem Einsatz.
rules-aces-draw = { $again ->
    [yes] Gesplittete Asse dürfen ziehen und erneut gesplittet werden.
   *[no] Gesplittete Asse dürfen ziehen, aber nicht erneut gesplittet werden.
}
rules-aces-one-card = { $again ->
    [yes] Gesplittete Asse bekommen je eine Karte und dürfen erneut gesplittet werden.
   *[no] Gesplittete Asse bekommen je eine Karte und dürfen nicht erneut gesplittet werden.
}
rules-split-21 = 21 nach dem Splitten ist kein Blackjack.
topic-surrender = Aufgeben
rules-no-surrender = Aufgeben gibt es nicht.
rules-surrender = Als ersten Zug darfst du aufgeben und bekommst den halben Einsatz zurück.
rules-surrender-late = Hat der Dealer Blackjack, verlierst du trotzdem den ganzen Einsatz.
topic-insurance = Versicherung
rules-no-insurance = Es gibt keine Versicherung.
rules-insurance = Zeigt der Dealer ein Ass, kannst du dich für den halben Einsatz versichern. Hat er Blackjack, zahlt die Versicherung 2:1, sonst ist sie weg.
rules-even-money = Mit eigenem Blackjack heißt das „1:1 nehmen“: Du gewinnst deinen Einsatz so oder so.
topic-cards = Die Karten
rules-fresh-shoe = { $decks ->
    [one] Ein Deck, vor jeder Runde gemischt.
   *[other] { $decks } Decks, vor jeder Runde gemischt.
}
rules-shoe = { $decks ->
    [one] Ein Deck, neu gemischt, sobald { $percent } % der Karten gegeben sind.
   *[other] { $decks } Decks, neu gemischt, sobald { $percent } % der Karten gegeben sind.
}
rules-party-shoe = { $decks ->
    [one] Ein Deck pro 30 Spieler, vor jeder Runde gemischt.
   *[other] { $decks } Decks pro 30 Spieler, vor jeder Runde gemischt.
}
rules-lanes = Deine Karten sind für dich reserviert. Es ist also egal, wer schneller ist: Niemand kann dir deine Karte wegnehmen.
topic-clock = Die Zeit
rules-countdown = Sobald jemand bereit ist, bleiben den anderen { $seconds } Sekunden. Sind alle bereit, wird sofort gegeben.
rules-no-clock = Züge haben kein Zeitlimit.
rules-turn-clock = { $then ->
    [stand] Pro Zug hast du { $seconds } Sekunden, dann hältst du automatisch.
   *[other] Pro Zug hast du { $seconds } Sekunden, dann wird für dich entschieden.
}
rules-round-clock = { $then ->
    [stand] Alle haben { $seconds } Sekunden, mindestens aber { $grace } ab ihrem letzten Zug. Dann hältst du automatisch.
   *[other] Alle haben { $seconds } Sekunden, mindestens aber { $grace } ab ihrem letzten Zug. Dann wird für dich entschieden.
}
rules-last-call = Bei mehr als { $players } Spielern hat der Rest noch { $seconds } Sekunden, sobald neun von zehn gewählt haben.
rules-sitting-out = Verpasst du zweimal in Folge deinen Zug oder eine Runde, setzt du aus.

newcomer-offer = Neu? Blackjack in einer Minute
taught-title = Nur zum Üben
taught-next = Weiter
taught-again = Noch eine Hand
taught-done = Alles klar
taught-aim = Du spielst gegen den Dealer. Komm näher an 21 als er, aber nicht darüber.
taught-values = Zähl deine Karten zusammen. J, Q und K zählen je 10, K und 3 ergeben also 13.
taught-hit = 13 ist weit weg von 21. Tippe auf „Ziehen“ für noch eine Karte.
taught-stand = 20! Noch eine Karte wäre riskant. Tippe auf „Halten“, um aufzuhören.
taught-dealer = Jetzt deckt der Dealer auf und muss ziehen, bis er mindestens 17 hat.
taught-won = Der Dealer hält bei 19. Deine 20 ist näher an 21, also gewinnst du!
taught-ace = Ein Ass (A) zählt 1 oder 11, wie es für dich besser ist. Deine Wahl: Ziehen oder Halten?
taught-low-ace = Mit 11 wärst du über 21, also zählt dein Ass jetzt 1. Ziehen oder Halten?
taught-bust = Über 21 hast du dich überkauft und verlierst sofort.
taught-bets = Vor jeder Hand setzt du Spielchips, und ein Sieg bringt noch mal so viel. 21 mit zwei Karten ist ein Blackjack und bringt mehr.
taught-dealer-bust = Wer über 21 kommt, hat sich überkauft und verliert. Das ist dem Dealer passiert, also gewinnst du!

rule-decks = Decks
rule-hit-soft-17 = Dealer zieht bei Soft 17
rule-blackjack-pays = Blackjack zahlt
rule-pays-3-2 = 3 zu 2
rule-pays-6-5 = 6 zu 5
rule-pays-1-1 = 1 zu 1
rule-double-on = Doppeln bei
rule-double-any = Jeder Starthand
rule-double-9-11 = Hard 9, 10 oder 11
rule-double-10-11 = Hard 10 oder 11
rule-double-none = Kein Doppeln
rule-double-after-split = Doppeln nach Splitten
rule-max-hands = Max. Hände beim Splitten
rule-resplit-aces = Asse neu splitten
rule-hit-split-aces = Ziehen nach Ass-Split
rule-surrender = Spätes Aufgeben
rule-insurance = Versicherung
rule-hole-card = Verdeckte Karte
rule-hole-peek = Dealer prüft auf Blackjack
rule-hole-none = Keine
rule-penetration = Gespielter Anteil bis zum Mischen
rule-min-bet = Mindesteinsatz
rule-max-bet = Höchsteinsatz
rule-starting-chips = Startchips
bad-rule-above-max = Der Mindesteinsatz ({ $least }) darf nicht über dem Höchsteinsatz ({ $most }) liegen.
bad-rule-above-stack = Der Mindesteinsatz ({ $least }) darf nicht über den Startchips ({ $most }) liegen.
bad-rule-whole = „{ $rule }“ muss eine ganze Zahl von { $least } bis { $most } sein.
bad-rule-number = „{ $rule }“ muss eine Zahl von { $least } bis { $most } sein.
owner-only = Du bist nur die Vertretung. Das darf nur der eigentliche Host.
too-many-bots = Ein Tisch hat höchstens { $most } Bots.
bots-do-not-queue = Ein Bot kommt nicht auf die Warteliste. Entferne ihn stattdessen.
not-host-or-bot = Das geht nicht bei einem Host oder Bot.
already-started = Der Abend hat schon begonnen.
knockout-needs-party = Ein K.-o.-Turnier geht nur an einem Party-Tisch.
knockout-needs-two = Ein K.-o.-Turnier braucht mindestens zwei Spieler. Lade jemanden ein oder nimm einen Bot dazu.
knockout-under-way = Das lässt sich im K.-o.-Turnier nicht ändern. Beende es erst, mit der letzten Runde oder einem neuen Abend.
already-paused = Das Spiel pausiert schon.
not-paused = Das Spiel pausiert nicht.
host-needs-seat = Nur wer einen Platz hat, kann Host werden.
queue-needs-seat = Nur wer einen Platz hat, kann auf die Warteliste gesetzt werden.
nobody-waiting = Niemand wartet, die Person säße also gleich wieder.
too-few-seats = { $game } hat { $seats } Plätze, und hier sind { $taken } besetzt.
too-many-pledges = { $count } Leute tragen zum nächsten Mischen bei, und { $game } hat { $seats } Plätze. Spielt erst noch eine Runde.
door-is-open = An diesem Tisch müssen Neue nicht anklopfen.
already-in = Die Person ist schon drin. Entferne sie stattdessen.
already-last-round = Das ist schon die letzte Runde.
past-that-round = Runde { $played } ist schon vorbei. Wähle mehr Runden oder sag die letzte an.
clock-needed = Ohne Zeitlimit geht es nur an privaten Tischen.
table-name-blank = Ein Tischname braucht mindestens ein sichtbares Zeichen.
table-name-too-long = Ein Tischname hat höchstens { $most } Zeichen, nicht { $length }.
team-name-blank = Ein Teamname braucht mindestens ein sichtbares Zeichen.
team-name-too-long = Ein Teamname hat höchstens { $most } Zeichen, nicht { $length }.
team-names-alike = Zwei Teams heißen { $name }. Gib jedem einen eigenen Namen.
teams-range = Nenne { $least } bis { $most } Teams oder keins.
stage-rounds-range = Eine Etappe hat { $least } bis { $most } Runden.
grant-range = Gib { $least } bis { $most } Chips.
rounds-range = Ein Abend hat { $least } bis { $most } Runden oder kein festes Ende.
wait-for-round = Warte, bis die Runde vorbei ist.
no-such-player = Diese Person ist nicht an diesem Tisch.
nobody-ready = Noch ist niemand bereit.

tv-title = { $name } · Upcard TV
tv-who = Wer ist da
tv-result = Ergebnis
tv-how-to-join = So spielst du mit
tv-season = Saisonpunkte
tv-press = Taste drücken oder tippen für Vollbild und Ton
tv-sound-on = Ton an · M oder OK für stumm
tv-muted = Stumm · M oder OK für Ton
tv-other-code = OK drücken, um einen Code einzugeben
tv-qr = QR-Code zum Mitspielen
tv-scan = Scanne oder öffne { $address }
tv-then-code = und gib den Code ein
tv-starts-soon = Gleich beginnt die Show
tv-locked = Die Plätze sind gesperrt
tv-local-only = Handys kommen noch nicht rein
tv-empty = Warten auf Spieler …
tv-no-players = Warten auf Spieler
# Any number.
tv-with-queue = { $count } Spieler, { $queued } auf der Warteliste
tv-host-starts = Warten, bis der Host startet
tv-bet = Einsätze, bitte
tv-press-ready = Tippt auf „{ $button }“
tv-ready = Seid ihr bereit?
tv-ready-count = { $ready } von { $count } bereit
tv-dealing-soon = Gleich geht’s los
tv-last-round = Eine letzte Runde
tv-insurance = Versichern?
tv-leads = { $name } führt
tv-biggest-bet = { $name } setzt am meisten
tv-waiting-for-many = Warten auf { $count } Spieler
tv-dealer = Der Dealer spielt
tv-void = Die Runde ist ungültig
tv-no-winner = Diesmal gewinnt niemand
tv-winner = { $name } gewinnt
tv-winner-gain = { $name } gewinnt { $gain }
tv-winners = { $count } Spieler gewinnen
tv-winners-gain = { $count } Spieler gewinnen { $gain }
tv-last-call = Letzter Aufruf!
tv-count-bust = { $count } Bust
tv-count-won = { $count } gewonnen
tv-count-lost = { $count } verloren
tv-times = × { $count }
tv-stage = Etappe { $number } von { $count }
tv-final = Finale
tv-bet-in-secret = Geheime Einsätze, bitte
tv-before-cut = Letzte Runde der Etappe
tv-smallest = Mindesteinsatz { $chips }
tv-line = { $count ->
    [one] ▲ { $count } kommt weiter
   *[other] ▲ { $count } kommen weiter
}
tv-comeback-line = ▲ Kommt zurück
tv-more-above = ▲ { $count } mehr
tv-more-below = ▼ { $count } mehr
tv-ahead = { $chips } vorn
tv-behind = { $chips } hinten
tv-sealed = Setzt ?
tv-stake = Setzt { $chips }
tv-all-in = All-in
tv-contenders = Noch dabei
tv-comeback = Ums Comeback
tv-cut = Wer kommt weiter
tv-to-stage = Weiter in Etappe { $number }
tv-to-final = Weiter ins Finale
tv-out = Raus
tv-out-for-now = Raus, aber am Tisch
tv-back = Zurück!
tv-reached = Etappe { $number }
tv-teams = Teams nach Ø-Platz
tv-no-result = Niemand hat gespielt, also gibt es kein Ergebnis.
tv-closed = Tisch geschlossen
tv-thanks = Danke fürs Mitspielen.
tv-banned = Dieser Browser ist gesperrt
tv-banned-why = Der Admin hat die Person dahinter auf diesem Server gesperrt.
tv-new-code = Frag den Host nach dem neuen Code.
tv-shut = Dieser Tisch ist nicht mehr offen
