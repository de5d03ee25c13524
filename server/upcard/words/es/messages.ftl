### Spanish, model-translated.
### Glossary
### form of address: tú, never vosotros or vos; simple past; words shared by Spain and Latin America
### hit: pedir
### stand: plantarse
### double: doblar
### split: dividir
### surrender: rendirse
### insure, insurance: asegurar, seguro
### move: jugada
### dealer: el crupier
### hand: mano
### bust: pasarse
### push: empate
### soft, hard: blando, duro
### deck, shoe: baraja, zapato
### hole card: carta oculta
### bet: apuesta, apostar
### chips: fichas
### fresh stack: recarga
### round: ronda
### evening, season: partida, temporada
### host: el anfitrión
### table, seat: mesa, asiento
### sit out: descansar
### queue: fila
### spectator, watch: espectador, mirar
### lobby: el inicio
### party: fiesta
### knock-out, stage: eliminatoria, fase
### the line, go through: el corte (as drawn: la línea), avanzar
### comeback: rescate (the award: remontada)
### last call: último aviso
### coach, hint: entrenador, pista
### the chart: la tabla
### running count, true count: conteo corrido, conteo real

language-name = Español
language-pick = Idioma
language-locale = es
language-direction = ltr
language-lowers-labels = yes
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } o { $second }
with-label = { $label }: { $text }

game-classic = Blackjack clásico
game-vegas = Blackjack Vegas
game-downtown = Blackjack Downtown
game-european = Blackjack europeo
game-party = Blackjack de fiesta
game-open = Blackjack abierto
game-solo = 21 solitario
game-showdown = Duelo de póker
game-with-house-rules = { $game }, reglas propias
table-of-host = Mesa de { $host }
name-someone = Alguien
name-numbered = { $name } ({ $number })
bot-basic = Bot básico
bot-counter = Bot contador
bot-dealer = Bot crupier
bot-exact = Bot exacto
poker-high-card = Carta alta
poker-one-pair = Pareja
poker-two-pair = Doble pareja
poker-three-of-a-kind = Trío
poker-straight = Escalera
poker-flush = Color
poker-full-house = Full
poker-four-of-a-kind = Póker
poker-straight-flush = Escalera de color
poker-royal-flush = Escalera real
move-hit = pedir
move-stand = plantarse
move-double = doblar
move-split = dividir
move-surrender = rendirse
move-insure = asegurar
move-decline = no asegurar
action-hit = Pedir
action-stand = Plantarse
action-double = Doblar
action-split = Dividir
action-surrender = Rendirse
action-insure = Asegurar
action-decline = Sin seguro

close-sheet = Cerrar
button-cancel = Cancelar
button-save = Guardar
button-continue = Continuar
button-share = Compartir
button-copy = Copiar
copy-done = Copiado
copy-failed = Cópialo a mano
server-unreachable = No hay conexión con el servidor. Prueba en un momento.
part-not-loaded = No se cargó parte de la página. Prueba de nuevo o recárgala.
needs-javascript = Upcard necesita JavaScript.
number-range = Escribe un número entero de { $least } a { $most }.
and-more = y { $count } más
# Any number.
ordinal-place = { $place }.º
count-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
count-rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
count-blackjacks = { $count ->
    [one] { $count } blackjack
   *[other] { $count } blackjacks
}
count-rebuys = { $count ->
    [one] { $count } recarga
   *[other] { $count } recargas
}
count-watching = { $count } mirando
round-number = Ronda { $round }
round-of = Ronda { $round } de { $rounds }
round-of-stage = Fase { $number } de { $of }, ronda { $round } de { $rounds }
round-of-final = Final, ronda { $round } de { $rounds }
last-round = Última ronda
evening-over = Fin de partida
edge-house = Ventaja de la casa con juego óptimo: { $percent }.
edge-player = Ventaja del jugador con juego óptimo: { $percent }.
column-player = Jugador
column-won = Gana
column-pushed = Empata
column-lost = Pierde
column-chips = Fichas
column-gain = Saldo
link-connecting = Conectando…
link-connected = En línea
link-reconnecting = Reconectando…
link-blocked = No conecta
link-cannot-save = No se guarda
link-move-kept = El servidor no puede guardar. Tu jugada se enviará.
link-waiting = El servidor no puede guardar. Esperando…
link-no-room = Esperando lugar…
link-ended = Sin conexión
notice-title = Aviso del operador
notice-dismiss = Cerrar el aviso

your-name = Tu nombre
ask-name = ¿Cómo te llamamos?
change-name = Cambiar mi nombre
no-cookies = Este navegador bloquea las cookies. Permítelas en este sitio o usa otro.
code-not-spent = El código sigue sin usar.
no-longer-me = Este navegador ya no juega como { $name }. Recarga la página.
no-player-here = Este navegador no tiene jugador. Primero pon un nombre.
forget-me = Borrarme
forget-warning = Tu nombre, resultados, asientos y progreso se borrarán para siempre.
club-about = Esta página es para miembros. A los invitados les basta el enlace o el código de una mesa.
club-join = Unirme al club
club-passphrase = Contraseña
other-device = Usar otro dispositivo
transfer-terms = Quien abra este enlace jugará como { $name }. Sirve una vez y vence en { $minutes } min.
transfer-link = Tu enlace
transfer-cut-short = El enlace está incompleto. Crea uno nuevo en tu otro dispositivo.
transfer-accept = Jugar aquí también
transfer-as = Este navegador jugará como { $name }.
transfer-loss = Dejará de ser { $name }.
sign-out = Cerrar mis otras sesiones
sign-out-warning = Solo este navegador jugará con tu nombre. Conservas tus asientos y resultados.
sign-out-done = Otras sesiones cerradas
sign-out-has-code = Tu código de recuperación aún sirve. Si alguien más puede tenerlo, crea otro.
sign-out-no-code = Ahora solo puedes entrar con este navegador: crea un código de recuperación.
recovery-offer = Conserva tu nombre y puntos en otro teléfono.
recovery-accept = Crear código
recovery-decline = No, gracias
recovery-get = Crear código de recuperación
recovery-get-new = Nuevo código de recuperación
recovery-replace = Cambiar mi código
recovery-replace-warning = Ya tienes un código de recuperación. Dejará de servir si creas otro.
recovery-title = Mi nombre, a salvo
recovery-write-down = Anota este código: solo se muestra ahora. Reemplaza a los anteriores.
recovery-yours = Tu código de recuperación
recovery-how = En cualquier dispositivo, elige «Tengo código de recuperación» y escríbelo. Quien lo tenga puede jugar como { $name }, así que no lo compartas.
recovery-written = Ya lo anoté
recovery-have = Tengo código de recuperación
recovery-field = Código de recuperación
recovery-use = Recuperar mi nombre
recovery-lost = ¿Lo perdiste? El operador del servidor puede darte otro.
recovery-loss = Este navegador dejará de ser { $name }.
recovery-no-way-back = { $name } no tiene código de recuperación para volver.
recovery-welcome = Hola de nuevo
recovery-done = Este navegador ahora juega como { $name }.

code-title = Escribe un código · Upcard
code-heading = Escribe el código de la mesa
code-length = 6 caracteres
code-as-tv = Usar esta pantalla como TV
go-to-table = Ir a la mesa
go-to-lobby = Ir al inicio
missing-title = Aquí no hay mesa · Upcard
missing-heading = Aquí no hay mesa
missing-advice = El enlace está incompleto o la mesa ya no existe. Pide otro al anfitrión.
replaced-title = Este enlace cambió · Upcard
replaced-heading = Este enlace cambió
replaced-advice = El anfitrión cambió los enlaces de la mesa. Pídele el nuevo.
too-old-to-play = Este navegador es muy antiguo para jugar.
too-old-update = Actualízalo o usa Chrome 112, Safari 16.5, Firefox 125 o posteriores.
too-old-but-tv = Aún sirve como TV. Escribe el código de la mesa:
too-old-show = Mostrar la mesa
too-old-to-show = Este navegador es muy antiguo para mostrar la mesa.
too-old-cast = Abre esta dirección en un portátil o un teléfono, y conéctalo o transmite a la TV.
preview-lobby = Blackjack con amigos. Sin registro ni dinero real.
preview-table = Cartas con amigos, en tu navegador. Sin registro ni dinero real.
preview-tv = Una mesa de Upcard, para la pantalla grande.

coach-hint = Pista
coach-review = Repaso
coach-watching = El entrenador observa.
coach-recommended = Se recomienda:
coach-no-choice = En este juego no hay nada que decidir.
coach-take-seat = Siéntate y el entrenador te aconsejará.
coach-wait = El entrenador te da una pista en tu turno.
coach-bars = Ganancia media por ficha apostada.
coach-bust-chance = Al pedir te pasas el { $percent } de las veces.
brief-hint = { $gist }.
brief-thumb = regla general. { $gist }
brief-estimate = estimación; quedan pocas cartas.
brief-chart = Tabla: { $chart }.
brief-these-cards = lo mejor con estas cartas. La tabla dice { $chart }.
review-none = Sin repaso
brief-nothing = no hubo nada que evaluar.
review-not-graded = Sin evaluar
brief-not-graded = { $why ->
    [short_shoe] quedaban pocas cartas.
    [fault] el servidor falló.
   *[busy] el servidor estaba ocupado.
}
review-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
brief-better = era mejor { $best } que { $move }.
brief-share = Evaluadas: { $graded } de { $count }.
review-partly = Repaso parcial
brief-partly = sin error en { $graded } de { $count } decisiones.
review-no-mistake = Sin errores
brief-by-chart = la tabla dice { $move }; aquí era mejor { $best }.
brief-by-hint = seguiste la pista.
review-best = Perfecto
brief-best = elegiste bien en todo.
price-share = un { $percent } de la apuesta
price-chips = { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}
grade-best = Con { $cards } elegiste «{ $move }», la mejor jugada.
grade-chart = Con { $cards } elegiste «{ $move }», como dice la tabla: no es error. Con estas cartas, «{ $best }» era mejor por { $price }.
grade-hint = Con { $cards } elegiste «{ $move }», como decía la pista: no es error. Con las cartas que salieron después, «{ $best }» era mejor por { $price }.
grade-mistake = Con { $cards } elegiste «{ $move }», y era mejor «{ $best }». Eso cuesta { $price } en promedio.
review-ungraded = { $why ->
    [short_shoe] Con { $cards } elegiste «{ $move }». No se evalúa porque quedaban pocas cartas.
    [fault] Con { $cards } elegiste «{ $move }». No se evalúa porque el servidor falló.
   *[busy] Con { $cards } elegiste «{ $move }». No se evalúa porque el servidor estaba ocupado.
}
review-estimate = { $why ->
    [short_shoe] Es una estimación porque quedaban pocas cartas.
    [fault] Es una estimación porque el servidor falló.
   *[busy] Es una estimación porque el servidor estaba ocupado.
}
review-chart = La tabla dice { $chart }.
review-nothing = En esta ronda no hubo decisiones que evaluar.
drill-add = Añadir a mi práctica
drill-added = Añadida. Está en Practicar, en el inicio
accuracy-day = Decisiones repasadas
accuracy-graded = Evaluadas
accuracy-right = Bien
accuracy-unaided = Las jugadas con pista no cuentan.
accuracy-share = { $graded } de { $count }
chart-title = Tabla de estrategia
chart-working = Calculando…
chart-none = Este juego no tiene tabla de estrategia.
chart-hand = Tu mano
chart-play = Jugada
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] { $label } blando
    [pair] pareja de { $label }
   *[hard] { $label } duro
}
hilo-running = Corrido { $count }
hilo-true = Real { $count }
hilo-decks-left = Quedan { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) } barajas
hilo-new-shoe = Zapato nuevo
hilo-waiting = Contando…
hilo-off = Sin conteo: el anfitrión desactivó el entrenador.
quiz-start = Cuenta desde 0
quiz-keep = Lleva el conteo
quiz-restart = Ahora desde 0
quiz-ask = ¿Conteo?
quiz-field = ¿Conteo corrido?
quiz-less = Uno menos
quiz-more = Uno más
quiz-check = Revisar
quiz-right = Bien: { $count }
quiz-wrong = No, es { $count }
quiz-score = { $right } de { $count } bien
lesson-title = Contar con Hi-Lo
lesson-start = Contar te dice cuándo te favorecen las cartas que quedan. Empieza en 0 cada vez que se baraje y suma todas las cartas que veas, en cualquier mano.
lesson-card = Carta
lesson-counts = Vale
lesson-carry = Así, { $cards } suman +1. Lleva este conteo corrido de ronda en ronda. La carta oculta del crupier cuenta al descubrirse.
lesson-true-count = Divídelo entre las barajas que quedan y tendrás el conteo real. Desde +2, más o menos, los dieces y ases por salir te favorecen, y quien cuenta apuesta más.
lesson-done = Listo

dock-label = Tus jugadas
dock-offline = No hay conexión con la mesa. Te guardamos el asiento.
back-my-turn = Tu turno: vuelve a la mesa
back-dealing = Van a repartir: vuelve a la mesa
join-sit = Sentarme
join-sitting = Sentándote…
join-queue = Hacer fila
join-unqueue = Dejar la fila
join-return = A mi asiento
join-knock = Pedir entrar
join-wait = Esperando al anfitrión…
need-play-link = Este enlace es solo para mirar. Pide al anfitrión el de jugar.
let-in-to-play = El anfitrión te dejó entrar.
let-in-to-chat = El anfitrión te dejó entrar. Ya puedes chatear.
count-queueing = { $count } en la fila
keep-seat = Sigo aquí
your-bet = Tu apuesta
bet-double = Doblar la apuesta
bet-undo = Atrás
bet-add = Añadir { $chips }
thousands-brief = { $count }k
bet-range = Apuesta { $least }–{ $most }
bet-place = Apostar { $chips }
bet-again = Repetir { $chips }
bet-placed = { $chips } en juego
bet-change = Cambiar a { $chips }
bet-take-back = Retirar { $chips }
bet-is-in = Apuesta hecha. Para cambiarla, pon otra cantidad y confirma.
bet-not-whole = La apuesta es un número entero de fichas, como 25.
take-stack = Recargar fichas
deal-me-in = Quiero jugar
deal-me-again = Jugar otra
start-evening = { $count ->
    [0] Iniciar
    [one] Iniciar con 1 jugador
   *[other] Iniciar con { $count } jugadores
}
resume-game = Reanudar el juego
insure-for = Asegurar por { $chips }
even-money = Cobrar 1 a 1
ahead-open = Elegir ya mi jugada
ahead-offer = { $action } luego
ahead-chosen = Luego: { $move } ✓
ahead-undo = Toca de nuevo para anularla.
game-is-paused = El anfitrión pausó el juego.
cannot-now = Esa jugada no vale en esta mano.
cannot-improve = Tienes 21: no se puede mejorar.
cannot-surrender = Solo puedes rendirte en tu primera jugada.
cannot-draw-ace = Un as dividido recibe una sola carta.
cannot-after-draw = { $move ->
    [split] Solo puedes dividir con dos cartas.
   *[double] Solo puedes doblar con dos cartas.
}
cannot-afford = { $move ->
    [split] Dividir exige otra apuesta de { $chips }, y tienes menos.
   *[double] Doblar exige otra apuesta de { $chips }, y tienes menos.
}
cannot-split-unequal = Solo puedes dividir dos cartas de igual valor.
cannot-resplit = Aquí los ases se dividen solo una vez.
cannot-split-more = Aquí puedes dividir hasta en { $hands } manos.
cannot-double-split = Aquí no se dobla tras dividir.
cannot-double-total = Aquí solo se dobla con manos duras de { $least } a { $most }.
caption-hit = Toma otra carta
caption-stand = Quédate así
caption-double = Pon { $bet } más y toma una carta
caption-split = Pon { $bet } más y juega 2 manos
caption-surrender = Pierdes solo { $half }
caption-insure = Gana { $bet } si el crupier tiene blackjack
caption-decline = Sigue sin pagar nada
effect-none = Tus cartas quedan igual
effect-draw = { $drawn ->
    [one] Toma una carta
   *[other] Toma { $drawn } cartas
}
effect-drop = { $dropped ->
    [one] Deja una carta
   *[other] Deja { $dropped } cartas
}
effect-swap = { $dropped ->
    [one] Deja una carta y toma { $drawn }
   *[other] Deja { $dropped } cartas y toma { $drawn }
}
repeat-start = Repetir siempre
repeat-stop = Dejar de repetir
repeat-stopped = Dejaste de repetir.
repeat-stop-waits = Parará al volver la conexión
repeat-too-late = Paraste tarde: esa mano ya estaba repartida. No habrá más.
repeat-no-bet = Primero apuesta. Luego podrás repetir.
stopped-idle = Dejaste de repetir: no hiciste nada en { $count } rondas.
stopped-no-seat = Dejaste de repetir: no tienes asiento.
stopped-sitting-out = Dejaste de repetir: estás descansando.
stopped-new-game = Dejaste de repetir: el juego cambió.
stopped-time-out = Dejaste de repetir: se te acabó el tiempo.
stopped-missed = Dejaste de repetir: te perdiste un reparto.
stopped-no-chips = Dejaste de repetir: te faltan fichas.
stopped-no-bet = Dejaste de repetir: retiraste tu apuesta.
prompt-watching = Estás mirando
prompt-queued = Tu lugar en la fila: { $place }
prompt-locked = Asientos bloqueados
prompt-seat-free = Hay un asiento para ti
prompt-full = La mesa está llena
prompt-turned-away = No te dejaron entrar
prompt-at-door = Estás en la puerta
prompt-must-knock = Primero pide entrar
prompt-watch-link = Tienes asiento aquí
prompt-lapsed = Te ausentaste un rato
prompt-start = ¿Ya están todos?
prompt-you-are-in = ¡Estás dentro!
prompt-bet = Haz tu apuesta
prompt-ready = Cuando quieras
prompt-soon-bet = Van a repartir: apuesta ya
prompt-soon-join = Van a repartir: únete
prompt-dealing = Repartiendo…
prompt-my-turn = Tu turno: tienes { $total }
prompt-my-hand = Mano { $hand }: tienes { $total }
prompt-their-turn = Juega { $name }
prompt-insure = Hay un as. ¿Aseguras?
prompt-insurance-open = Se ofrece seguro
prompt-waiting = Esperando al resto
prompt-players = Los jugadores deciden
prompt-dealer = Juega el crupier…
prompt-sitting-out = Estás descansando
prompt-broke = No te quedan fichas
prompt-paused-for-host = Juego en pausa
prompt-paused = El anfitrión pausó el juego
prompt-evening-over = La partida terminó
detail-turned-away = Aún puedes mirar.
detail-at-door = No cierres la página hasta que el anfitrión responda.
detail-must-knock = Mientras, puedes mirar.
detail-locked = Puedes mirar o pedir al anfitrión que los desbloquee.
detail-watch-link = Este enlace es solo para mirar.
detail-start = Se reparte cuando tú digas.
detail-start-name = Empezamos cuando diga { $name }.
detail-start-host = Empezamos cuando diga el anfitrión.
detail-leaving = Dejas tu asiento tras esta ronda.
detail-sitting-out = Estás descansando.
sitting-out-next = Esta mano aún se juega. Descansas desde la próxima ronda.
detail-no-cards = No recibes cartas hasta que vuelvas a jugar.
detail-next-round = Puedes unirte en la próxima ronda.
detail-too-late = La partida termina con esta ronda.
detail-aim = Acércate más a 21 que el crupier, sin pasarte.
detail-aim-solo = Acércate a 21 todo lo que puedas, sin pasarte.
detail-insurance = Es apostar a que la carta oculta vale 10.
detail-insured = Tienes un seguro de { $chips }.
detail-bet = Tu apuesta es de { $chips }.
detail-rebuy = La recarga es gratis.
detail-timed-out = Se te acabó el tiempo.
detail-last-round = ¡Queda una ronda!
detail-rematch = En la revancha todos empiezan de cero.
detail-await-name = Esperando a que { $name } inicie la revancha.
detail-await-host = Esperando a que el anfitrión inicie la revancha.
verdict-blackjack = ¡Blackjack!
verdict-win = ¡Ganas!
verdict-push = Empate.
verdict-lose = Gana el crupier.
verdict-bust = ¡Te pasas!
verdict-surrender = Te rendiste.
result-void = La ronda se anula.
result-stand = Te plantas con { $total }.
result-even = Ni ganas ni pierdes.
result-win = Ganas { $chips }.
result-lose = Pierdes { $chips }.
result-ran-out = Se acabaron las cartas y se devolvieron las apuestas.
result-dealer-blackjack = El crupier tiene blackjack.
result-dealer-busts = El crupier se pasa con { $total }.
result-both-blackjack = Ambos tienen blackjack.
result-all-bust = Todas las manos se pasan.
result-dealer-has = El crupier tiene { $total }.
result-bust = Te pasas con { $total }.
result-surrendered = Te rendiste y recuperas media apuesta.
result-pays = ¡El blackjack paga { $ratio }!
result-compared = Tienes { $mine }; el crupier, { $theirs }.
result-insurance-pays = El seguro paga { $chips }.
result-insurance-lost = Pierdes el seguro de { $chips }.
result-broke = No te quedan fichas.

finale-label = Resultado de la partida
finale-rematch = Revancha
finale-nobody = Nadie jugó, así que la partida no tiene resultado.
finale-offline = No hay conexión con la mesa.
evening-occasion = { $rounds ->
    [one] Partida { $number } · { $rounds } ronda · { $date }
   *[other] Partida { $number } · { $rounds } rondas · { $date }
}
winner-alone = { $name } jugó a solas
winner-one = Gana { $name }
winner-all = Todos empatan
winner-few = { $names } comparten la victoria
winner-many = { $count } jugadores comparten la victoria
podium-label = Podio
won-and-lost = ganó { $wins }, perdió { $losses }
margin-ahead = { $count ->
    [one] { $count } mano a favor
   *[other] { $count } manos a favor
}
margin-behind = { $count ->
    [one] { $count } mano en contra
   *[other] { $count } manos en contra
}
margin-even = a la par
column-won-lost = Ganó–perdió
column-ahead = Saldo
download-results = Descargar resultados
column-reached = Llegó a
placed-in-final = { $chips ->
    [one] Final, { $chips } ficha
   *[other] Final, { $chips } fichas
}
placed-by-stage = { $stage ->
    [0] Llegó tarde, { $gain }
   *[other] Fase { $stage }, { $gain }
}
teams-heading = Equipos
column-team = Equipo
column-members = Jugadores
column-mean-place = Puesto medio
team-winners = { $count ->
    [one] Mejor equipo: { $teams }
   *[other] Mejores equipos: { $teams }
}
team-placed = { $place }. { $team }, puesto medio { $mean }
mine-chips = { $company ->
    [alone] Terminaste con { $gain }
    [joint] Compartes el puesto { $place } de { $count }, con { $gain }
   *[other] Quedaste { $place } de { $count }, con { $gain }
}
mine-even = { $company ->
    [alone] Terminaste sin ganar ni perder
    [joint] Compartes el puesto { $place } de { $count }, sin ganar ni perder
   *[other] Quedaste { $place } de { $count }, sin ganar ni perder
}
mine-final = { $company ->
    [joint] Compartes el puesto { $place } de { $count }, con { $chips } en la final
   *[other] Quedaste { $place } de { $count }, con { $chips } en la final
}
mine-stage = { $company ->
    [joint] Compartes el puesto { $place } de { $count }; llegaste a la fase { $stage }
   *[other] Quedaste { $place } de { $count }; llegaste a la fase { $stage }
}
mine-late = { $company ->
    [joint] Llegaste tarde y compartes el puesto { $place } de { $count }
   *[other] Llegaste tarde y quedaste { $place } de { $count }
}
mine-hands = { $company ->
    [alone] Terminaste: { $won } y { $lost }
    [joint] Compartes el puesto { $place } de { $count }: { $won } y { $lost }
   *[other] Quedaste { $place } de { $count }: { $won } y { $lost }
}
hands-won = { $count ->
    [0] no ganaste ninguna mano
    [one] ganaste { $count } mano
   *[other] ganaste { $count } manos
}
hands-lost = { $count ->
    [0] no perdiste ninguna
   *[other] perdiste { $count }
}
awards-label = Premios
award-biggest_win = Mayor ganancia
feat-biggest-win = { $gain } en una ronda
award-best_comeback = Mejor remontada
feat-comeback = tras ir { $depth } abajo
award-most_blackjacks = Más blackjacks
award-longest_streak = Mejor racha
awarded-to = { $award }: { $names }, { $feat }
trail-chips = { $rounds ->
    [one] Saldo de fichas en { $rounds } ronda
   *[other] Saldo de fichas en { $rounds } rondas
}
trail-hands = { $rounds ->
    [one] Saldo de victorias en { $rounds } ronda
   *[other] Saldo de victorias en { $rounds } rondas
}
trail-line = : mínimo { $low }, máximo { $high }, terminó con { $last }
season-heading = La temporada
season-show = Ver la temporada
season-evenings = Partidas
season-points = Puntos
season-rule = Cada partida da un punto por jugar y otro por cada persona que quede detrás.
past-evenings = Partidas pasadas
past-earlier = Partidas anteriores
past-none = Aquí aún no hay partidas terminadas. Cada resultado sumará a la temporada.
share-title = Compartir resultado
share-send = Enviar…
share-save = Guardar imagen
share-copy = Copiar texto
share-picture = El podio y las posiciones
share-text = En texto

tab-title = { $table } · Upcard
tab-my-turn = ▶ Tu turno · { $table } · Upcard
to-lobby = Inicio de Upcard
open-invite = Invitar
open-rules = Reglas
open-chat = Chat
felt-label = Mesa
the-dealer = Crupier
fill-with-bots = Llenar con bots
seat-number = Asiento { $seat }
sit-here = Siéntate
is-bot = bot
score-brief = { $wins }G { $pushes }E { $losses }P
bet-pile = Apuesta de { $chips }
soft-total = { $total } blando
print-poker = Gana la mejor mano
print-solo = Veintiuno
print-blackjack = Blackjack
print-pays = Blackjack paga { $win } a { $bet }
print-hits-17 = Crupier pide con 17 blando
print-stands-17 = El crupier se planta con 17
outcome-blackjack = ¡Blackjack!
outcome-win = Gana
outcome-push = Empate
outcome-lose = Pierde
outcome-bust = Se pasa
outcome-surrender = Se rinde
plate-left = Salió
plate-leaving = Se va
plate-offline = Sin red
plate-sitting-out = Descansa
plate-ready = Listo
plate-insured = Aseguró
plate-next-round = Próx. ronda
card-down = carta boca abajo
card-named = { $suit ->
    [S] { $rank } de picas
    [H] { $rank } de corazones
    [D] { $rank } de diamantes
   *[C] { $rank } de tréboles
}
card-rank = { $rank ->
    [T] 10
    [J] jota
    [Q] reina
    [K] rey
    [A] as
   *[other] { $rank }
}
speaker-you = Tú
speaker-hand = { $who }, mano { $hand }
told-card = { $who }: { $card }, total { $total }
told-discard = { $who }: se descarta { $card }
crowd-see-all = Ver todo
ladder-comeback = Por el rescate
crowd-see-hands = Ver las manos
every-hand = Las manos
find-a-name = Buscar nombre
nobody-found = Aquí nadie se llama así.
crowd-leading = En cabeza
crowd-my-place = { $place } de { $count }
crowd-leader = Lidera { $name }, { $gain }
crowd-leaders = Lideran { $count }, { $gain }
crowd-have-bet = { $done ->
    [one] Apostó { $done } de { $count }
   *[other] Apostaron { $done } de { $count }
}
crowd-deciding = { $count } por decidir
crowd-in-sum = { $count ->
    [one] { $bust } con más de 21, { $count } blackjack
   *[other] { $bust } con más de 21, { $count } blackjacks
}
last-call-to-bet = ¡Último aviso! Apuesta
last-call-to-move = ¡Último aviso! Elige ya
waiting-for = Pendientes de { $names }
waiting-for-you = ti
follow-player = Seguir a alguien
follow-switch = Cambiar
follow-stop = Dejar de seguir
follow-gone = { $name } se fue. Toca a quien quieras seguir.
rules-new-game = Ahora se juega { $game }.
rules-changed = El anfitrión cambió las reglas. Mira en Reglas.
rules-changed-on = El anfitrión cambió las reglas ({ $topics }). Mira en Reglas.
rules-changed-mark = (cambió)
deck-heading = La baraja
deck-size = { $count } cartas
deck-notice = Aquí la baraja tiene { $count } cartas. Mira en Reglas.
deck-without = La baraja tiene { $count } cartas, sin { $missing }.
deck-with = La baraja tiene { $count } cartas, con { $extra } de más.
deck-both = La baraja tiene { $count } cartas, sin { $missing } y con { $extra } de más.
farewell-heading = Adiós
farewell-closed = La mesa cerró
farewell-gone = Ya no estás en esta mesa
farewell-shut = Ya no puedes entrar a esta mesa.
farewell-last-round = Tu última ronda: { $result }
farewell-lobby = Volver al inicio
closed-not-loaded = No se cargaron sus resultados. Recarga la página.
closed-no-evening = En esta mesa no se terminó ninguna partida.
closed-last-shoe = El último zapato:

summary-classic = Pide o plántate contra el crupier. Sin fichas.
summary-vegas = Fichas y seis barajas. Dobla, divide, ríndete y asegura.
summary-downtown = Fichas y dos barajas. El crupier pide con 17 blando.
summary-european = Fichas y seis barajas. El crupier no tiene carta oculta.
summary-party = Fichas y hasta 200 personas jugando a la vez.
summary-open = El crupier juega primero, con todo a la vista.
summary-solo = Sin crupier: llega justo a 21. El as vale 11.
summary-showdown = Tus cinco cartas contra las cinco del crupier.

doing-hit = pedir
doing-stand = plantarte
doing-double = doblar
doing-split = dividir
doing-surrender = rendirte
doing-decline = no asegurar
hint-double = { $outlook ->
    [close] Doblar: una carta más te da ventaja, aunque { $other } rinde casi igual.
    [win] Doblar: una carta más te da ventaja, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Doblar: una carta más te da ventaja, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Doblar: una carta más te da ventaja, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-double = una carta más te da ventaja
hint-split = { $outlook ->
    [close] Dividir: estas cartas van mejor separadas, aunque { $other } rinde casi igual.
    [win] Dividir: estas cartas van mejor separadas, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Dividir: estas cartas van mejor separadas, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Dividir: estas cartas van mejor separadas, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-split = estas cartas van mejor separadas
hint-surrender = { $outlook ->
    [close] Rendirse: jugar esta mano sale muy caro, aunque { $other } rinde casi igual.
   *[lose] Rendirse: jugar esta mano sale muy caro, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-surrender = jugar esta mano sale muy caro
hint-hit-weak = { $outlook ->
    [close] Pedir: { $total } es muy poco, aun si te pasas el { $percent } % de las veces, aunque { $other } rinde casi igual.
    [win] Pedir: { $total } es muy poco, aun si te pasas el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Pedir: { $total } es muy poco, aun si te pasas el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Pedir: { $total } es muy poco, aun si te pasas el { $percent } % de las veces, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-hit-weak = { $total } es muy poco
hint-hit-safe = { $outlook ->
    [close] Pedir: con una carta no puedes pasarte, aunque { $other } rinde casi igual.
    [win] Pedir: con una carta no puedes pasarte, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Pedir: con una carta no puedes pasarte, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Pedir: con una carta no puedes pasarte, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-hit-safe = con una carta no puedes pasarte
hint-stand-dealer = { $outlook ->
    [close] Plantarse: el crupier se pasa el { $percent } % de las veces, aunque { $other } rinde casi igual.
    [win] Plantarse: el crupier se pasa el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Plantarse: el crupier se pasa el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Plantarse: el crupier se pasa el { $percent } % de las veces, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-stand-dealer = el crupier se pasa el { $percent }% de las veces
hint-stand-soft = { $outlook ->
    [close] Plantarse: { $total } está mejor así, aunque { $other } rinde casi igual.
    [win] Plantarse: { $total } está mejor así, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Plantarse: { $total } está mejor así, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Plantarse: { $total } está mejor así, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-stand-soft = { $total } está mejor así
hint-stand-risk = { $outlook ->
    [close] Plantarse: con otra carta te pasas el { $percent } % de las veces, aunque { $other } rinde casi igual.
    [win] Plantarse: con otra carta te pasas el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, frente al { $next } % al { $other }.
    [swing] Plantarse: con otra carta te pasas el { $percent } % de las veces, y en promedio ganas el { $best } % de tu apuesta, en vez de perder el { $next } % al { $other }.
   *[lose] Plantarse: con otra carta te pasas el { $percent } % de las veces, y en promedio pierdes el { $best } % de tu apuesta, frente al { $next } % al { $other }.
}
gist-stand-risk = riesgo de pasarte: { $percent }%
hint-only-move = Plantarse: una mano de 21 se planta sola.
gist-only-move = no hay otra jugada
hint-insurance = { $best ->
    [insure] Asegurar: el { NUMBER($percent, minimumFractionDigits: 1) } % de las cartas sin ver son dieces, y el seguro solo conviene con más de un tercio.
   *[decline] Sin seguro: el { NUMBER($percent, minimumFractionDigits: 1) } % de las cartas sin ver son dieces, y el seguro solo conviene con más de un tercio.
}
gist-insurance = queda un { $percent }% de dieces
hint-open-ahead = Plantarse: tu { $ours } ya le gana al { $theirs } del crupier.
hint-open-behind = Pedir: si no, tu { $ours } pierde con el { $theirs } del crupier.
hint-open-hopeless = Plantarse: no queda ninguna carta que alcance el { $theirs } del crupier.
hint-open-level-hit = Pedir: empatas a { $ours }, y al pedir ganas más veces de las que pierdes.
hint-open-level-stand = Plantarse: empatas a { $ours }, y pedir no mejora el empate.
gist-open = tienes { $ours }; el crupier, { $theirs }
hint-solo-hit = Pedir: es más probable llegar a 21 que pasarte.
gist-solo-hit = 21 es más probable que pasarte
hint-solo-risk = Plantarse: con otra carta te pasas el { $percent } % de las veces, así que pedir no mejora el empate.
hint-solo-safe = Plantarse: con una carta no puedes pasarte, pero pedir no mejora el empate.
hint-chart-as-well = La tabla dice { $move }, y no es error: con estas cartas, { $doing } rinde casi igual.
hint-chart-worse = La tabla dice { $move }, y no es error, pero con estas cartas { $doing } te cuesta el { NUMBER($percent, minimumFractionDigits: 1) } % de tu apuesta.
hint-estimate = Las cartas pueden acabarse en esta ronda, así que las cifras son estimadas.
hint-by-chart = { $why ->
    [short_shoe] { $move }: es la estrategia básica, porque quedan pocas cartas.
    [fault] { $move }: es la estrategia básica, porque el servidor falló.
   *[busy] { $move }: es la estrategia básica, porque el servidor está ocupado.
}
gist-by-chart = { $why ->
    [short_shoe] estrategia básica; quedan pocas cartas
    [fault] estrategia básica; el servidor falló
   *[busy] estrategia básica; servidor ocupado
}
chart-else = { $first }; si no, { $second }

history-title = Historial
history-about = Tu navegador ayuda a barajar. Cuando esas cartas se acaban, comprueba que nadie las ordenó y, en el blackjack, que cada mano se pagó según las reglas.
history-json = Guardar JSON
history-csv = Guardar CSV
history-empty = Aún no hay rondas jugadas.
history-earlier = Rondas anteriores
history-more = { $count } más
history-void = Nula
history-forgotten = Jugador borrado
history-usual-deck = Las 52 cartas de siempre.
history-unopened = Aportes omitidos al barajar: { $count }. Pasa cuando alguien se pierde un reparto.
history-sealed = { $cards ->
    [one] Tras la ronda { $round } queda el { $percent } de las cartas. Se comprobará al barajar, dentro de { $cards } carta, más o menos.
   *[other] Tras la ronda { $round } queda el { $percent } de las cartas. Se comprobará al barajar, dentro de { $cards } cartas, más o menos.
}
shoe-mark = Historial. El reparto:
check-verified = Verificado
check-consistent = Coherente, pero sin tu aporte
check-sealed = Aún sin revelar
check-mismatch = No coincide
shoe-alarm = El zapato de la ronda { $round } no coincide con lo que prometió el servidor.
replay-label = Repetición
replay-round = Ver la ronda { $round }
replay-back = Atrás
replay-next = Sigue
replay-play = Ver
replay-pause = Pausa
replay-link = Enlace
replay-link-label = Enlace para verla
replay-live = En vivo
replay-done = Listo
replay-step = Ronda { $round }, { $step }/{ $steps }.
replay-end = Fin.
replay-cards = Una carta para todos
replay-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
replay-results = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
replay-closed = Es tu turno, así que se cerró la repetición.
replay-hurry = Van a repartir en la mesa. Toca «En vivo» para unirte.
stats-title = Estadísticas
stats-none = Aún no has jugado en esta partida.
stats-line = { $title }: ahora { $last }, mínimo { $low }, máximo { $high }
stats-gain = Saldo de fichas
stats-lead = Saldo de victorias
stats-extremes = Mejor ronda: { $best }; peor: { $worst }.

open-table = Abrir la mesa
table-name = Nombre de mesa
field-optional = Opcional
list-in-lobby = Mostrarla en el inicio, abierta a todos
form-game = Juego
house-rules = Reglas propias
more-options = Más opciones
more-games = Más juegos
stage-rounds = Rondas por fase
turn-clock = Reloj de turno
round-clock = Reloj de ronda
clock-seconds = { $seconds } s
clock-none = No
in-percent = { $rule } (%)
allow-coach = Permitir entrenador
rounds-label = Rondas
rounds-open-ended = Hasta que diga el anfitrión
rounds-other = Otro…
rounds-how-many = ¿Cuántas?
rounds-so-far = { $count ->
    [one] Incluye { $count } ronda ya jugada.
   *[other] Incluye { $count } rondas ya jugadas.
}
occasion-label = La ocasión
occasion-friends = Una mesa de amigos
occasion-friends-note = Hasta 7, por turnos
occasion-party = Una fiesta
occasion-party-note = Hasta 200, todos a la vez
occasion-knockout = Un torneo
occasion-knockout-note = Hasta 200, con eliminatoria
occasion-minutes = Unos { $few } min con 10 jugadores, { $many } min con 30 y { $most } min con 200
teams-none = Sin equipos
team-name-label = Nombre del equipo { $number }
team-colour-0 = Rojo
team-colour-1 = Azul
team-colour-2 = Amarillo
team-colour-3 = Verde
team-colour-4 = Morado
team-colour-5 = Naranja
team-colour-6 = Rosa
team-colour-7 = Blanco
teams-set = Fijar equipos
team-move = Mover a { $team }
invite-title = Invitar amigos
invite-code-at = Escribe este código en { $address }
invite-play = Enlace para jugar
invite-watch = Enlace para mirar
invite-qr = Código QR del enlace de abajo
invite-other-address = ¿No logran conectarse? Prueba otra
open-tv = Abrir la TV
local-only = Estos enlaces solo se abren en esta máquina. Para que entren otros dispositivos, inicia el servidor con { $host } para tu red, o detrás de un túnel con { $url } y la dirección que deben abrir.
local-only-url = Estos enlaces solo se abren en esta máquina. Para que entren otros dispositivos, inicia el servidor con { $url } y la dirección que deben abrir.
host-pause = Pausar
host-resume = Reanudar
deal-now = Repartir ya
rounds-number = Número de rondas
rounds-set = Fijar las rondas
start-rematch = Iniciar revancha
lock-seats = Bloquear asientos
unlock-seats = Desbloquear asientos
rename-table = Renombrar la mesa
change-game = Cambiar de juego
clock-and-coach = Reloj y entrenador
change-stacks-note = Si cambias las fichas iniciales, todos empiezan con esa cantidad.
end-evening = Terminar la partida
end-evening-warning = El nuevo juego no puede puntuar con este. La partida termina ya, su resultado suma a la temporada y todos empiezan de cero.
new-evening = Nueva partida
new-evening-ends = La partida termina ya, sin podio, y su resultado suma a la temporada.
new-evening-warning = Se reinician las fichas y las posiciones.
replace-links = Cambiar los enlaces
replace-links-warning = Los enlaces viejos solo servirán para ti y quienes tienen asiento. El resto queda fuera.
close-table = Cerrar la mesa
close-warning = El juego termina para todos y para siempre.
close-settles = Las manos en juego se plantan y se liquidan.
close-keeps = Los enlaces seguirán mostrando los resultados y el historial.
party-offer = { $count } quieren jugar. En una fiesta caben 200.
party-ends-evening = Lleva fichas, así que esta partida termina con su resultado y empieza otra.
party-switch = Cambiar a fiesta
party-not-now = Ahora no
party-switching = Se cambiará a fiesta tras esta ronda.
allow-watchers-chat = Quienes miran pueden chatear y reaccionar
require-knock = Solo se entra con permiso
give-chips = Dar fichas
chips-for = Fichas para { $name }
give-whole-chips = Escribe un número entero de fichas, como 100.
let-in = Admitir
let-back-in = Readmitir
let-back-in-note = { $name } puede volver a usar el enlace de la mesa.
host-mute = Silenciar
host-unmute = Dar voz
send-to-queue = Enviar a la fila
hand-over = Ceder mesa
hand-over-warning = { $name } llevará la mesa en tu lugar.
host-remove = Expulsar
remove-warning = { $name } quedará fuera de esta mesa hasta que le permitas volver.
remove-warning-stand-in = { $name } quedará fuera de esta mesa hasta que el anfitrión titular le permita volver.
door-label = La puerta
door-title = En la puerta
door-asks = pide entrar
door-crowd = Mucha gente pide entrar
door-admit-crowd = Admitir a todos
door-all = Los { $count }
door-admit = Admitir
door-admit-name = Admitir a { $name }
door-admit-all = Admitir a los { $count }
door-turn-away = Rechazar
door-turn-away-name = Rechazar a { $name }
door-admitted = Entró
door-turned-away = No entró
door-gone = Ya no pide entrar
bots-title = Bots
bots-style = Estilo
style-basic = Sigue la tabla
style-exact = Usa el cálculo exacto
style-counter = Cuenta cartas
style-dealer = Imita al crupier
bots-add = Añadir bot
bots-fill = Llenar la mesa
bots-remove = Quitar a { $name }
bots-remove-all = Quitar los bots

topic-knockout = La eliminatoria
knockout-rule-stages = { $rounds ->
    [one] Cada ronda avanza la mitad con más fichas, y gana quien tenga más en la final.
   *[other] Cada { $rounds } rondas avanza la mitad con más fichas, y gana quien tenga más en la final.
}
knockout-rule-bets = Las apuestas son secretas hasta el reparto, y la mínima sube cada ronda.
knockout-rule-comeback = Si quedas fuera, sigue: hasta la final, se rescata al mejor eliminado.
rules-bets-knockout = Todos empiezan cada fase con { $stack } fichas. Puedes apostarlo todo. Si no apuestas, juegas la mínima, y si te vas o descansas, la pierdes. Ganar paga 1:1 y el blackjack, { $pays }.
rules-places-knockout = Los finalistas se ordenan por sus fichas. El resto, por la última fase a la que llegó y luego por lo que ganó en toda la partida.
outlook-busts = Si el crupier se pasa:
outlook-gets = Si el crupier saca { $totals }:
outlook-busts-or = Si el crupier se pasa o saca { $totals }:
outlook-run = de { $from } a { $to }
outlook-blackjack = blackjack
outlook-others = { $count } más
outlook-win = { $count ->
    [one] gana { $names }
   *[other] ganan { $names }
}
outlook-me = avanzas
outlook-not-me = no avanzas
outlook-cut = { $count ->
    [0] no avanza nadie más
    [one] avanza { $names }
   *[other] avanzan { $names }
}
race-ahead = { $prize ->
    [lead] Lideras por { $chips }
    [comeback] Fuera, lideras el rescate por { $chips }
   *[line] Pasas el corte por { $chips }
}
race-behind = { $prize ->
    [lead] Estás a { $chips } del líder
    [comeback] Fuera, a { $chips } del rescate
   *[line] Estás a { $chips } del corte
}
race-level = { $prize ->
    [lead] Empate: gana quien tenga más fichas
    [comeback] Fuera: vuelve quien tenga más fichas
   *[line] Por ahora, avanzas
}
race-shared = Compartes el primer puesto
race-closing = La fase terminó
race-for-places = Fuera: ahora juegas por el puesto
sealed-smallest = Mínima: { $chips }
sealed-half = Mitad: { $chips }
sealed-all = Todo: { $chips }
sealed-line = { $prize ->
    [lead] Liderar: { $chips }
    [comeback] Volver: { $chips }
   *[line] Pasar el corte: { $chips }
}
sealed-another = Otra cantidad
sealed-is-in = Tu apuesta secreta es de { $chips }.
sealed-default = Si no eliges, apuestas { $chips }.
sealed-forfeit = Descansar te cuesta { $chips } esta ronda.
broke-in-stage = Tendrás fichas nuevas en la próxima fase.
broke-in-final = Quédate a ver quién gana.
cut-headline = { $cut ->
    [through] ¡Avanzas!
    [back] ¡Vuelves a entrar!
    [out] Quedas fuera
   *[none] Fuera de esta fase
}
cut-to-stage = A la fase { $number } de { $of }, con fichas nuevas.
cut-to-final = A la final. Gana quien tenga más fichas.
cut-come-back = Sigue jugando, con fichas nuevas: se rescata al mejor de los eliminados.
cut-play-on = Sigue jugando, con fichas nuevas: lo que ganes cuenta para tu puesto.

count-not-whole = Escribe un número entero, como 3 o -2.
count-right = El conteo era { $count }.
count-wrong = El conteo era { $count }, no { $answer }.
count-excused = Te interrumpieron, así que esta no cuenta.
run-turn-first = Sacar la primera carta
run-turn = Sacar
running-title = Conteo corrido
running-note = Suma las cartas según pasan
running-level = { $form ->
    [pairs] De dos en dos, { $pace } cartas por minuto
    [rounds] Rondas enteras, { $pace } cartas por minuto
   *[singles] De una en una, { $pace } por minuto
}
running-spoken = Lleva el conteo corrido. «Iniciar» pasa las cartas en silencio. «A mi ritmo» lee cada una en voz alta.
running-start = Iniciar
running-by-hand = A mi ritmo
running-broken-off = Se detuvo mientras no estabas.
running-again = Seguir
slip-missed = Un despiste lo explicaría: saltarte una carta que vale { $tag }.
slip-flipped = Un despiste lo explicaría: cambiar el signo de una carta que vale { $tag }.
steps-offer = Paso a paso
steps-line = Carta { $number } de { $of }. Conteo: { $count }.
steps-card = { $card } vale { $tag }.
steps-missed = Saltarte esta carta daría tu respuesta.
steps-flipped = Cambiar el signo de esta carta daría tu respuesta.
steps-back = Atrás
steps-forward = Adelante
steps-done = Listo
countdown-title = Cuenta una baraja
countdown-note = Contra el reloj
countdown-best = Récord: { NUMBER($seconds, minimumFractionDigits: 1) } s
countdown-lesson = Saca las cartas tan rápido como puedas contarlas. El reloj empieza con la primera, y solo un conteo correcto vale como récord.
countdown-held-back = { $count ->
    [one] Una baraja entera siempre suma 0, así que se aparta { $count } carta. Tu tiempo se ajusta a las 52.
   *[other] Una baraja entera siempre suma 0, así que se apartan { $count } cartas. Tu tiempo se ajusta a las 52.
}
countdown-time = Son { NUMBER($seconds, minimumFractionDigits: 1) } s por baraja entera.
countdown-new-best = ¡Es tu récord!
countdown-best-stands = Tu récord es de { NUMBER($seconds, minimumFractionDigits: 1) } s.
countdown-once-more = Tras un error, el récord exige dos aciertos seguidos.
tray-title = Conteo real
tray-note = Calcula las barajas y apuesta
tray-lesson-title = El conteo real
tray-lesson-judge = Las cartas jugadas van a una bandeja. Calcúlalas a ojo, en medias barajas, y réstalas del zapato entero: esas son las barajas que quedan.
tray-lesson-divide = Divide el conteo corrido entre las barajas que quedan y redondea hacia abajo. Con 2 barajas, +7 da +3 y −7 da −4.
tray-running = Conteo corrido: { $count }
tray-shoe = { $decks ->
    [one] El zapato tiene { $decks } baraja.
   *[other] El zapato tiene { $decks } barajas.
}
tray-marks = Cada marca es una baraja.
tray-spoken = { $cards ->
    [one] En la bandeja hay { $cards } carta jugada; cada baraja tiene 52.
   *[other] En la bandeja hay { $cards } cartas jugadas; cada baraja tiene 52.
}
tray-question = Conteo real: redondea a la baja
tray-right = { $count } es un buen conteo real.
tray-wrong = El conteo real es { $count }, no { $answer }.
tray-decks = Barajas jugadas: cerca de { $gone }. Por jugar: { $left }.
tray-division = { $running } entre { $left } da { $count }.
tray-rounding = { $running } entre { $left } da { $quotient }, que se redondea hacia abajo a { $count }.
ramp-lesson-title = La apuesta
ramp-lesson = Cuanto más alto el conteo real, más se apuesta.
ramp-count = Conteo real
ramp-bet = Veces la apuesta mínima
ramp-row = { $end ->
    [low] { $count } o menos
    [high] { $count } o más
   *[between] { $count }
}
ramp-question = Con { $count }, ¿cuántas veces la mínima?
ramp-answer = { $bet ->
    [1] Con { $count }, apuesta la mínima.
   *[other] Con { $count }, apuesta { $bet } veces la mínima.
}

progress-outdated = Esta página está desactualizada. Recárgala para guardar tu progreso.
progress-banned = No tienes acceso a este servidor, así que tu progreso queda en este navegador.
progress-later = El servidor recibió demasiado de tu red. Tu progreso queda en este navegador y se reenviará pronto.
progress-too-large = Tu progreso no cabe en este servidor, así que queda en este navegador.
progress-not-taken = El servidor no aceptó tu progreso, así que queda en este navegador.
progress-of-a-guest = Este servidor solo guarda el progreso de sus miembros, así que el tuyo queda en este navegador.

learn-why-hit-safe = Con { $total } no puedes pasarte, así que otra carta solo puede ayudar.
learn-why-stand-high = Con 17 o más, lo más probable es pasarse al pedir.
learn-why-stand-weak-dealer = Del 2 al 6 el crupier es débil: se pasa el { $busts } % de las veces, así que deja que se arriesgue.
learn-why-hit-strong-dealer = Del 7 al as el crupier es fuerte: solo se pasa el { $busts } % de las veces, así que debes mejorar tu { $total }.
learn-why-hit-dealer-not-weak = Con { $total } te pasas poco, y el { $dealer } del crupier no es tan débil como para esperar.
learn-why-stand-narrowly = Aquí ambas jugadas suelen perder, y plantarse pierde algo menos.
learn-why-double-ahead = Una carta a menudo convierte { $total } en 20 o 21, y partes con ventaja sobre el crupier.
learn-why-double-weak-dealer = { $total } es un buen comienzo, y este crupier se pasa el { $busts } % de las veces.
learn-why-hit-not-double = { $total } no da tanta ventaja como para doblar, y si pides puedes volver a pedir.
learn-why-no-peek = Aquí el crupier aún puede sacar blackjack, y se llevaría también la segunda apuesta.
learn-why-surrender = Contra este crupier, jugar { $total } pierde en promedio más de media apuesta.
learn-why-soft-hit = { $total } blando solo gana si el crupier se pasa, y con una carta no puedes pasarte: el as puede valer 1.
learn-why-soft-outgunned = Este crupier suele igualar o superar { $total }, y una mano blanda no se pasa con una carta.
learn-why-soft-stand = Aquí { $total } blando basta: otra carta suele empeorarlo.
learn-why-soft-double = Una mano blanda no se pasa con una carta, y este crupier se pasa el { $busts } % de las veces.
learn-why-split-aces = Cada as empieza una mano con 11. Juntos solo suman 12.
learn-why-split-eights = 16 es el peor total, y dos manos que empiezan con 8 van mejor.
learn-why-split-weak-dealer = Este crupier se pasa el { $busts } % de las veces, así que juégale dos manos.
learn-why-split-better-apart = Contra este crupier, dos manos que empiezan con { $pair } van mejor que un { $total }.
learn-why-keep-twenty = 20 gana casi siempre: nunca lo dividas.
learn-why-keep-stand = Contra este crupier, un { $total } va mejor que dos manos que empiezan con { $pair }.
learn-why-keep-hit = Contra este crupier, dividir sería apostar dos veces a un mal comienzo. Pide con { $total }.
learn-why-keep-double = Juntas suman { $total }, un buen comienzo contra un crupier que se pasa el { $busts } % de las veces.
learn-why-fives-double = Nunca dividas cincos: suman 10, que te da ventaja sobre este crupier.
learn-why-fives-hit = Nunca dividas cincos: suman 10, y con una carta no puedes pasarte.
learn-why-no-double-hit = Con tres cartas no puedes doblar, pero { $total } aún necesita otra.
learn-why-no-double-stand = Con tres cartas no puedes doblar, y { $total } blando basta.
learn-why-no-surrender-hit = Con tres cartas no puedes rendirte, así que juega { $total } como siempre contra un crupier fuerte: pide.
learn-why-no-surrender-stand = Con tres cartas no puedes rendirte, y con { $total } es muy fácil pasarte.
learn-why-insurance = El seguro solo conviene si más de un tercio de las cartas valen diez, y en un zapato entero son menos.
learn-why-open-hit = Si no pides, { $total } pierde con el { $dealer } del crupier.
learn-why-open-stand = { $total } ya le gana al { $dealer } del crupier.
learn-why-open-level-hit = Empatas, y con una carta no puedes pasarte: al pedir ganas más veces de las que pierdes.
learn-why-open-level-stand = Empatas, y pedir no mejora el empate.
learn-why-solo-hit = Con { $total }, al pedir llegas a 21 más veces de las que te pasas.
learn-why-solo-stand = Con { $total }, al pedir te pasas al menos tantas veces como llegas a 21.
learn-why-index-stand = Plántate con un conteo real de { $index } o más: con más dieces es más fácil pasarse. Con menos, pide.
learn-why-index-double = Dobla con un conteo real de { $index } o más: es más probable que tu carta sea alta. Con menos, pide.
learn-why-index-surrender = Ríndete con un conteo real de { $index } o más: los dieces te hacen pasarte y ayudan al crupier. Con menos, pide.
learn-why-index-split = Divide dieces con un conteo real de { $index } o más: este crupier se pasa más veces. Con menos, plántate.
learn-why-index-insure = Asegura solo con un conteo real de { $index } o más: más de un tercio de las cartas que quedan son dieces.

learn-title = Aprende blackjack
learn-lobby = Volver al inicio
learn-pitch = Unas manos al día, hasta jugarlas todas a la perfección. Luego, aprende a contar cartas.
learn-loading = Preparando las cartas…
learn-retrying = Aún no se cargan las manos de estas reglas. Reintentando…
learn-today = Tus 10 min de hoy
learn-time-left = Quedan { $time }
learn-done-today = Listo por hoy. Sigue si quieres
learn-one-drill = Elegir práctica
learn-my-chart = Mi progreso
learn-test-out = ¿Ya sabes la tabla? Demuéstralo
learn-step = Paso { $step } de { $steps }: { $title }
learn-mistakes-wait = { $count ->
    [one] Primero, una mano de tu mesa.
   *[other] Primero, { $count } manos de tus mesas.
}
learn-figure = Frente al juego perfecto, regalas { $cost } fichas por cada 100 apostadas.
learn-assumed = Es una estimación hasta que pruebes más manos.
learn-kept = { $state ->
    [browser] Tu progreso solo se guarda en este navegador.
    [offline] Tu progreso se guardará al volver la conexión.
    [saving] Guardando tu progreso…
   *[saved] Tu progreso se guarda con tu nombre.
}
learn-choose-name = Elegir nombre
learn-rules = Reglas de práctica
learn-rules-are = Reglas: { $game }
learn-rules-carry = Lo aprendido se conserva donde la jugada sea la misma.
learn-leave = Dejar la práctica
learn-answers = Tu respuesta
learn-next = Seguir
learn-got-it = Listo
learn-strategy = Estrategia
learn-hands-learnt = { $learnt } de { $total } manos aprendidas
learn-deviations = Desviaciones
learn-deviations-later = Jugadas que cambian con el conteo. Primero aprende la tabla
learn-plays-learnt = { $learnt } de { $total } jugadas aprendidas
learn-test = Prueba de nivel
learn-hands-left = { $count } más
learn-your-move = Tienes { $total }. ¿Qué haces?
learn-from-table = De tu mesa: { $game }.
learn-count-is = El conteo real es { $count }.
learn-you-hold = Tienes { $total }: { $cards }.
learn-dealer-shows = El crupier muestra { $cards }.
learn-which-move = ¿Qué haces?
learn-right = Bien: { $action }.
learn-right-against = Bien: { $action }, con { $hand } contra { $dealer }.
learn-wrong = No, lo correcto es { $action }.
learn-costs = { $action } cuesta { $cost ->
    [one] { $cost } ficha
   *[other] { $cost } fichas
} por cada 100 apostadas.
learn-costs-little = { $action } cuesta menos de { $cost } fichas por cada 100 apostadas.
learn-day-done = Cumpliste tus diez minutos
learn-figure-before = La última vez fue { $cost }.
learn-day-questions = { $count ->
    [one] Hoy respondiste { $count } pregunta.
   *[other] Hoy respondiste { $count } preguntas.
}
learn-chart-so-far = Ya sabes { $learnt } de las { $total } manos de la tabla.
learn-come-back = Vuelve mañana para seguir.
learn-test-passed = Te sabes la tabla
learn-test-over = La prueba terminó
learn-test-score = Acertaste { $right } de { $count }.
learn-test-missed = Repasarás tus errores en tus diez minutos diarios.
learn-mastery = { $mastery ->
    [learnt] aprendida
    [learning] en curso
    [missed] fallada
   *[unseen] sin ver
}
learn-show-all = Mostrar las jugadas sin ver
learn-by-day = { $figure ->
    [pace] Cartas contadas en un minuto, por día
   *[cost] Fichas regaladas, por día
}
learn-line = De { $first } ({ $since }) a { $last } ahora.
learn-no-line = { $last } por ahora. La línea empieza en tu segundo día.
learn-lessons = Lecciones
learn-step-done = { $title } (listo)
learn-lesson-basics = Pedir o plantarse
learn-idea-basics = Acércate más a 21 que el crupier. Si te pasas, pierdes. J, Q y K valen 10.
learn-rule-basics = Con Pedir tomas otra carta y con Plantarse te quedas así. ¿Es probable que te pases con una más? Los otros botones vienen luego.
learn-lesson-stiff = De 12 a 16
learn-idea-stiff = Estos totales ganan poco, y con otra carta puedes pasarte. Mira la carta del crupier: debe pedir hasta 17, y también puede pasarse.
learn-rule-stiff = Del 2 al 6 es débil: casi siempre plántate y deja que se arriesgue. Del 7 al as es fuerte: necesitas una mano mejor.
learn-lesson-doubles = Doblar
learn-idea-doubles = Con tus dos primeras cartas puedes Doblar: apuestas otro tanto y recibes una sola carta más.
learn-rule-doubles = Hazlo si es probable que una carta te dé ventaja. Las que valen 10 son las más comunes: piensa en 9, 10 y 11 contra una carta más débil.
learn-lesson-surrender = Rendirse
learn-idea-surrender = Tu primera jugada puede ser Rendirse: abandonas la mano y recuperas media apuesta.
learn-rule-surrender = Solo conviene con los peores totales, cerca de 16, contra las cartas más fuertes del crupier.
learn-lesson-soft = Manos con as
learn-idea-soft = El as vale 11, o 1 si con 11 te pasas. Mientras vale 11, la mano es blanda: un as y un 6 son 17 blando. Las demás manos son duras.
learn-rule-soft = Una mano blanda no se pasa con una carta, así que atrévete. Pide con totales en los que te plantarías, y piensa en doblar contra un crupier débil.
learn-lesson-pairs = Parejas
learn-idea-pairs = Puedes Dividir dos cartas de igual valor: apuestas otro tanto y cada carta empieza una mano.
learn-rule-pairs = Divide para salir de un mal total o para apostar más contra un crupier débil. No separes un buen total.
learn-lesson-insurance = El seguro
learn-idea-insurance = Si el crupier muestra un as, te ofrece seguro: apuestas aparte a que la carta oculta vale 10. Paga 2 a 1.
learn-rule-insurance = Solo es un precio justo si una de cada tres cartas vale 10. En la baraja son 16 de 52.
learn-lesson-open = El crupier juega primero
learn-idea-open = Acércate más a 21 que el crupier, sin pasarte. Aquí el crupier ya jugó, así que sabes qué total superar.
learn-rule-open = Con Pedir tomas otra carta y con Plantarse te quedas así. Solo hay que pensar si empatas.
learn-lesson-solo = Llegar a 21
learn-idea-solo = Aquí no hay crupier, y el as siempre vale 11. Intenta llegar justo a 21, sin pasarte.
learn-rule-solo = Con Pedir tomas otra carta y con Plantarse te quedas así. Pide mientras sea más probable llegar a 21 que pasarte.
learn-lesson-deviations = Desviaciones
learn-idea-deviations = La tabla vale para un zapato entero. Con un conteo real alto quedan más dieces y ases, y cambian algunas decisiones ajustadas.
learn-rule-deviations = Cada una tiene un número que recordar. Con ese conteo real o más, haz una jugada. Con menos, la otra.

lobby-title = Upcard: blackjack con amigos
lobby-heading = Blackjack con amigos
lobby-pitch = Envía un enlace y reparte. Sin registro ni dinero real.
have-a-code = ¿Tienes código?
join-by-code = Entrar
be-the-tv = Modo TV
be-the-tv-note = Muestra la mesa en esta pantalla
quick-play = Jugar ya
host-a-table = Crear mesa
quick-bots = Vence a 7 bots
quick-bots-note = Un torneo corto
quick-practise = Practicar
practise-note = Estrategia y conteo
banned-heading = Acceso prohibido
my-tables = Mis mesas recientes
all-my-tables = Mis { $count } mesas
public-tables = Mesas públicas
no-public-tables = No hay mesas públicas. Toca «Jugar ya» y abre una.
more-tables = Más mesas
my-scores = Mis puntos
leaders-heading = Clasificación
leaders-for = Clasificación de
all-games = Todos
no-leaders = Gana una mano en una mesa pública para estrenarla.
listing-private = Privada
listing-at-once = todos a la vez
listing-bets = apuestas { $least }–{ $most }
listing-seats = { $seated } de { $seats } asientos
listing-away = { $count ->
    [one] { $count } ausente
   *[other] { $count } ausentes
}
listing-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
listing-evenings = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
listing-full = Llena: puedes hacer fila
listing-locked = Mesa bloqueada
listing-ask = Pide jugar al anfitrión
listing-door = El anfitrión decide quién entra
listing-results = Ver resultados
listing-history = Ver historial
state-closed = Cerrada
state-paused = En pausa

menu-title = Menú
menu-me = Yo
menu-hosting = Anfitrión
menu-back = Volver al menú
menu-name = Mi nombre
menu-settings = Ajustes
menu-game = El juego
menu-table = La mesa
menu-people = Gente
menu-people-and-bots = Gente y bots
menu-removed = Expulsados
menu-coach = Entrenador
menu-device = Dispositivo
menu-grave = Sin vuelta atrás
give-name = Poner mi nombre
sit-out = Descansar
sit-in = Volver a jugar
leave-seat = Dejar mi asiento
leave-table = Dejar la mesa
leave-bet = Se retirará tu apuesta de { $chips } y tu asiento quedará libre.
leave-stake = { $chips ->
    [one] Tienes { $chips } ficha en la mesa.
   *[other] Tienes { $chips } fichas en la mesa.
}
leave-stands = Tu mano se quedará como está, y su resultado contará.
leave-finished = Tu mano se jugará sola, y su resultado contará.
setting-coach = Entrenador siempre activo
setting-count = Mostrar el conteo
setting-practice = Practicar el conteo
setting-sound = Sonido
setting-buzz = Vibrar en mi turno
setting-four-colour = Baraja de 4 colores
setting-keys = Atajos de teclado
why-notice = { $control }: { $why }.
why-in-round = Tras esta ronda
why-nobody-ready = Nadie está listo
why-paused = Primero reanuda
why-not-started = Primero inicia
last-round-ends-knockout = El torneo termina tras esta ronda, sin más cortes. Los puestos quedarán como estén.
why-last-round = Ya es la última
why-no-chips = En este juego no hay
why-they-stand = No tiene asiento
why-no-queue = Nadie espera
why-watch-link = Tu enlace es para mirar
why-no-seat = No tienes asiento
why-you-leave = Te vas tras esta ronda
why-bot-leaves = Se va tras esta ronda
why-no-bots = No hay ninguno
team-pick = Elegir equipo
team-change = Cambiar equipo
team-unpicked = Esta partida es por equipos.
team-members = { $count ->
    [0] nadie aún
    [one] { $count } jugador
   *[other] { $count } jugadores
}
board-in = Siguen
board-final = La final
board-out = Fuera
board-line-through = Sobre esta línea, avanzas
board-line-wins = Sobre esta línea, ganas
board-line-back = Sobre esta línea, vuelves

company-label = Posiciones y chat
this-evening = Esta partida
standings-heading = Posiciones
remark-host = anfitrión
remark-left = salió
standings-queue = Esperando asiento: { $names }
standings-watching = { $count } mirando: { $names }
chat-lines = Mensajes
chat-reactions = Reacciones
chat-message = Mensaje
chat-placeholder = Di algo
chat-send = Enviar
chat-give-name = Pon tu nombre para chatear
chat-no-spectators = Los espectadores podrán chatear si el anfitrión lo permite.
chat-turned-away = El anfitrión no te dejó entrar. Aún puedes leer.
chat-has-asked = Ya pediste entrar.
chat-must-knock = Podrás chatear cuando el anfitrión te deje entrar.
chat-muted = El anfitrión te silenció. Aún puedes leer.
chat-spectators-on = Los espectadores pueden chatear y reaccionar.
chat-spectators-off = El anfitrión desactivó el chat de espectadores.
chat-join-in = Participa en Chat.
event-sit = { $name } se sentó.
event-leave = { $name } se fue.
event-timeout = A { $name } se le acabó el tiempo.
event-sit_out = { $name } está descansando.
event-send_to_queue = El anfitrión envió a { $name } a la fila.
event-rename = La mesa ahora se llama { $name }.
event-configure = El anfitrión cambió el juego.
event-start = El anfitrión inició la partida.
event-join_team = { $name } está en el equipo { $team }.
event-cut = { $count ->
    [one] La fase terminó y avanza { $count } jugador.
   *[other] La fase terminó y avanzan { $count } jugadores.
}
news-comeback = { $count ->
    [one] { $names } vuelve a entrar.
   *[other] { $names } vuelven a entrar.
}
event-last_round = El anfitrión anunció la última ronda.
event-evening_over = La partida terminó.
event-pause = El anfitrión pausó el juego.
event-resume = El juego sigue.
event-mute = El anfitrión silenció a { $name }.
event-unmute = El anfitrión devolvió la voz a { $name }.
event-knock = { $name } pide entrar.
event-admit = El anfitrión dejó entrar a { $name }.
event-turn_away = El anfitrión no dejó entrar a { $name }.
event-require_approval = Ahora hay que pedir entrar.
event-open_door = Ya no hay que pedir entrar.
event-host = Ahora { $name } lleva la mesa.
event-hand_over = La mesa pasó a manos de { $name }.
event-lock = El anfitrión bloqueó los asientos.
event-unlock = El anfitrión desbloqueó los asientos.
event-rebuy = { $name } se quedó sin fichas y recargó.
event-grant = { $chips ->
    [one] El anfitrión dio { $chips } ficha a { $name }.
   *[other] El anfitrión dio { $chips } fichas a { $name }.
}
event-new_stacks = { $chips ->
    [one] Ahora todos tienen { $chips } ficha. Lo ganado y lo perdido sigue contando.
   *[other] Ahora todos tienen { $chips } fichas. Lo ganado y lo perdido sigue contando.
}
event-new_evening = Nueva partida: se reinician las fichas y las posiciones.
event-remove = El anfitrión expulsó a { $name }.
event-replace_links = El anfitrión cambió los enlaces.
event-void = Se acabaron las cartas. La ronda se anula y se devuelven las apuestas.
news-next-is-last = ¡La próxima ronda es la última!
news-this-is-last = ¡Esta es la última ronda!
news-ends-after = Ahora la partida termina tras la ronda { $round }.
news-no-end = Ahora la partida no tiene final fijo.
news-closing = La mesa va a cerrar.
news-restored = Esta mesa se restauró de una copia de seguridad. Tus comprobaciones de sus repartos empiezan de cero.
news-time-out = { $move ->
    [stand] Se te acabó el tiempo, así que te plantas.
   *[other] Se te acabó el tiempo, así que se eligió «{ $move }» por ti.
}
news-no-insurance = Se te acabó el tiempo, así que vas sin seguro.
news-past-time-out = { $move ->
    [stand] Se te acabó el tiempo en una ronda anterior, así que te plantaste.
   *[other] Se te acabó el tiempo en una ronda anterior, así que se eligió «{ $move }» por ti.
}
news-won-chips = Ganaste { $chips }.
news-lost-chips = Perdiste { $chips }.
news-won = Ganaste.
news-lost = Perdiste.
news-even = Ni ganaste ni perdiste.
news-evening-ended = La partida { $number } terminó.
news-seat-lapsed = Pasaste un rato sin jugar, así que tu asiento quedó libre.
news-seat-free = Quedó un asiento libre, y es tuyo.
news-unqueued = Ya no estás en la fila.
news-to-queue-soon = El anfitrión te enviará a la fila tras esta ronda.
news-to-queue = El anfitrión te envió a la fila.
news-sitting-out = Descansas hasta que elijas volver a jugar.
news-missed-deal = Esta ronda se repartió sin ti.
news-stand-in = El anfitrión no está, así que tú llevas la mesa. Los controles están en el menú.
news-hosting = Ahora tú llevas la mesa. Los controles están en el menú.
news-other-host = Ahora otra persona lleva la mesa.
news-unmuted = Ya puedes volver a chatear.
news-signed-out = Se cerró la sesión de este dispositivo. Ahora estás mirando.
banner-last-round = ¡Última ronda!
banner-make-it-count = Aprovéchala
banner-long-21 = { $cards ->
    [5] ¡21 con 5 cartas!
    [6] ¡21 con 6 cartas!
    [7] ¡21 con 7 cartas!
    [8] ¡21 con 8 cartas!
    [9] ¡21 con 9 cartas!
   *[other] ¡21 con { $cards } cartas!
}
banner-blackjack = { $count ->
    [one] ¡Blackjack!
   *[other] ¡{ $count } blackjacks!
}
banner-dealer-busts = ¡El crupier se pasa!
banner-with = con { $total }
banner-leader = Cambio de líder
wins-in-a-row = { $count } victorias seguidas
# Any number.
banner-others = { $name } y { $count } más

picker-note = Salvo el inglés, los idiomas los tradujo un modelo de IA. Para corregir o añadir uno, edita su archivo: mira docs/languages.md en el código de Upcard.
picker-on-tv = ▼ Idioma

no-name-yet = Primero pon un nombre.
no-such-link = Este enlace no lleva a ninguna mesa. Pide otro.
closed-by-host = El anfitrión cerró esta mesa.
closed-by-operator = El operador del servidor cerró esta mesa.
you-are-banned = El operador te prohibió el acceso a este servidor.
you-are-forgotten = Pediste borrar tus datos.
you-are-removed = El anfitrión te expulsó de esta mesa.
link-was-replaced = El anfitrión cambió este enlace. Pide el nuevo.
link-only-watches = Este enlace es solo para mirar.
code-malformed = Código incorrecto: escribe seis letras y números, o el enlace completo de una mesa. Si es de recuperación, va en «Tengo código de recuperación».
code-wrong = Código incorrecto. Revísalo y prueba de nuevo.
code-too-old = Ese código venció. Pide el nuevo al anfitrión.
code-replaced = El anfitrión cambió ese código. Pide el nuevo.
transfer-code-wrong = Código incorrecto, usado o vencido. Crea otro.
recovery-code-wrong = Código incorrecto, usado, reemplazado o vencido.
members-only = Es solo para miembros. Escribe la contraseña del club.
passphrase-wrong = Esa no es la contraseña. Pídesela a un miembro.
not-let-in = El anfitrión no te dejó entrar.
must-knock = Aquí el anfitrión decide quién entra. Pide entrar.
door-crowded = Ya hay { $count } personas pidiendo entrar.
name-is-dealers = Ese nombre es del crupier. Elige otro.
name-blank = El nombre necesita al menos un carácter visible.
name-too-long = El nombre admite hasta { $most } caracteres, no { $length }.
message-blank = El mensaje necesita al menos un carácter visible.
message-too-long = El mensaje admite hasta { $most } caracteres, no { $length }.
too-many-bytes = El mensaje admite hasta { $bytes } bytes.
seat-needed = Primero siéntate.
seat-is-taken = Ese asiento está ocupado.
seats-all-taken = Los { $seats } asientos están ocupados.
seats-are-locked = El anfitrión bloqueó los asientos.
already-seated = Ya tienes asiento en esta mesa.
queue-is-full = Ya hay { $count } personas esperando.
evening-is-full = En una partida caben { $most } personas, y esta está llena. Únete a la próxima.
no-teams-here = Esta mesa no tiene equipos.
team-is-settled = Ya jugaste con tu equipo. Solo el anfitrión puede moverte.
already-sitting-out = Ya estás descansando.
not-sitting-out = No estás descansando.
bet-is-whole = La apuesta es un número entero de fichas.
bet-too-large = Aquí la apuesta máxima es { $most }.
bet-too-small = Aquí la apuesta mínima es { $least }.
bet-beyond-stack = { $chips ->
    [one] Solo tienes { $chips } ficha.
   *[other] Solo tienes { $chips } fichas.
}
bet-first = Primero apuesta.
already-ready = Ya confirmaste que juegas.
cards-are-out = Las cartas ya están repartidas.
game-has-no-chips = Este juego no tiene fichas.
still-have-chips = Aún tienes fichas.
wait-for-stage = No tienes fichas hasta la próxima fase.
rebuy-first = Primero recarga fichas.
not-on-offer = No tienes esa opción.
no-turn-to-come = No te queda ningún turno.
move-not-offered = Ahora vale { $offered }, no { $move }.
wrong-round = Esta es la ronda { $round }, no la { $given }.
turn-is-over = Esa decisión ya pasó.
turn-is-anothers = Ese turno es de otro asiento.
not-your-turn = No es tu turno.
table-is-paused = La mesa está en pausa.
evening-is-over = La partida terminó. El anfitrión puede iniciar otra.
you-are-muted = El anfitrión te silenció.
too-fast = Vas muy rápido. Espera un momento.
coach-is-off = El anfitrión desactivó el entrenador.
coach-is-busy = El entrenador está ocupado. Prueba en un momento.
no-advice = Este juego no tiene consejos para esa decisión.
nothing-to-decide = No tienes nada que decidir.
review-too-late = Solo se puede repasar la ronda que está en la mesa, cuando termina.
evening-not-kept = La partida { $number } no ha terminado o ya no se guarda.
round-not-kept = La ronda { $round } no ha terminado o ya no se guarda.
host-only = Solo puede hacerlo el anfitrión.
host-or-alone = Solo puede hacerlo el anfitrión o quien esté a solas en la mesa.
no-such-bot = No hay ningún bot en ese asiento.
start-first = Primero inicia la partida.
knockout-gives-no-chips = En una eliminatoria no hay fichas extra ni recargas.
store-away = El servidor no puede acceder a sus datos. Prueba en un momento.
server-fault = Algo falló en el servidor. Prueba de nuevo.
server-is-full = Este servidor está lleno. Prueba más tarde.
request-cut-short = La solicitud llegó incompleta.
table-unknown-game = Esta mesa usa un juego que esta versión de Upcard no tiene, y se dejó como estaba.
table-too-new = Esta mesa se guardó con una versión más nueva de Upcard, y se dejó como estaba.
table-damaged = Los datos de esta mesa están dañados, y se dejó como estaba.
history-damaged = El historial de esta mesa está dañado.
foreign-origin = Llegó una solicitud de otro sitio, o un proxy cambió su cabecera Host. El proxy debe pasar Host con su puerto (en nginx, $http_host); si no, el servidor necesita --public-url.
no-upgrade = Un WebSocket no llegó al servidor. Si hay un proxy delante, debe pasar las cabeceras Upgrade y Connection.
qr-busy = Hay demasiadas solicitudes de códigos QR. Prueba en un momento.
too-many-sockets = Una dirección puede tener { $most } mesas abiertas a la vez.
too-many-at-once = Demasiadas solicitudes desde esta dirección: el límite es { $most } a la vez. Prueba en un momento.
too-many-alike = Demasiadas solicitudes así desde esta dirección. Prueba en un momento.
quota-players = Demasiados jugadores nuevos desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-tables = Demasiadas mesas nuevas desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-links = Demasiados enlaces incorrectos desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-player-codes = Demasiados códigos de recuperación o traspaso incorrectos desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-join-codes = Demasiados códigos de mesa incorrectos desde esta dirección: el límite es { $most } en { $minutes } min. Revisa el tuyo y prueba de nuevo: un código que ya sirvió aquí aún sirve.
quota-more-join-codes = Otra vez demasiados códigos de mesa incorrectos desde esta dirección: el límite es { $most } en { $minutes } min. Escanea el código QR o prueba más tarde.
quota-passphrases = Demasiadas contraseñas incorrectas desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-qr-codes = Demasiados códigos QR desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-history = Demasiadas solicitudes de historial desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-odds = Demasiadas solicitudes de probabilidades desde esta dirección: el límite es { $most } en { $minutes } min. Prueba más tarde.
quota-all-join-codes = Demasiados códigos de mesa incorrectos en este servidor: el límite es { $most } en { $minutes } min. Revisa el tuyo y prueba de nuevo, o escanea el código QR.
quota-all-passphrases = Demasiadas contraseñas incorrectas en este servidor: el límite es { $most } en { $minutes } min. Prueba más tarde.

topic-in-short = Cómo se juega
rules-in-short =
    Acércate más a 21 que el crupier, sin pasarte.
    Las figuras valen 10, y el as, 1 u 11.
    Pedir te da una carta. Plantarse es parar.
    Si te pasas de 21, pierdes.
    El crupier juega al final y pide hasta tener 17 o más.
rules-in-short-open =
    Acércate más a 21 que el crupier, sin pasarte.
    Las figuras valen 10, y el as, 1 u 11.
    El crupier juega primero y pide hasta tener 17 o más.
    Pedir te da una carta. Plantarse es parar.
    Si te pasas de 21, pierdes.
rules-fine-print = La letra pequeña
topic-aim = Objetivo
rules-aim-solo = Llega justo a 21. No hay crupier. Las cartas valen su número; las figuras, 10, y el as, siempre 11.
rules-aim-poker = Todos reciben cinco cartas, también el crupier. No hay descarte: tu mano de póker gana, empata o pierde con la suya.
topic-turn = Tu turno
rules-turn = Se juega por orden de asiento. Si te pasas de 21 pierdes en el acto, aunque el crupier se pase después.
rules-turn-open = Se juega por orden de asiento. Si te pasas de 21 pierdes en el acto.
rules-turn-party = Todos juegan a la vez, a su ritmo. Si te pasas de 21 pierdes en el acto, aunque el crupier se pase después.
rules-turn-solo = Se juega por orden de asiento. Pide para tomar una carta o plántate para parar.
topic-dealer = El crupier
rules-dealer-peeks = { $soft17 ->
    [hit] Si muestra un as o un diez, el crupier mira si tiene blackjack. Tras el último jugador, descubre su carta oculta y pide hasta 17; con 17 blando, pide.
   *[stand] Si muestra un as o un diez, el crupier mira si tiene blackjack. Tras el último jugador, descubre su carta oculta y pide hasta 17; con 17 blando, se planta.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] No hay carta oculta. Tras el último jugador, el crupier pide hasta 17; con 17 blando, pide. Su blackjack se lleva también lo doblado y lo dividido.
   *[stand] No hay carta oculta. Tras el último jugador, el crupier pide hasta 17; con 17 blando, se planta. Su blackjack se lleva también lo doblado y lo dividido.
}
rules-dealer-open = { $soft17 ->
    [hit] El crupier juega primero, con todo a la vista, y pide hasta 17; con 17 blando, pide. Si se pasa, todos ganan en el acto.
   *[stand] El crupier juega primero, con todo a la vista, y pide hasta 17; con 17 blando, se planta. Si se pasa, todos ganan en el acto.
}
topic-winning = Quién gana
rules-winning = Gana el total más alto, y a igual total hay empate. Un as y un diez de entrada son blackjack, que le gana a cualquier otro 21.
topic-result = El resultado
rules-result-solo = 21 justo es blackjack y cuenta como victoria. Pasarse de 21 es derrota. Plantarse es empate.
topic-hands = Las manos
rules-hands-poker = De mejor a peor: escalera real, escalera de color, póker, full, color, escalera, trío, doble pareja, pareja, carta alta.
topic-ties = Empates
rules-ties-poker = Entre manos del mismo tipo ganan las cartas más altas, y luego deciden las restantes. El as es alto, salvo en la escalera del as al cinco. Los palos nunca desempatan.
topic-bets = Apuestas
rules-bets = Apuesta de { $least } a { $most } fichas. Ganar paga 1:1 y el blackjack, { $pays }. Empiezas con { $stack } y puedes recargar si se te acaban.
topic-double = Doblar
rules-no-double = No se puede doblar.
rules-double-any = { $split ->
    [yes] Dobla tu apuesta y toma una sola carta, con dos cartas cualesquiera, también tras dividir.
    [no] Dobla tu apuesta y toma una sola carta, con dos cartas cualesquiera, pero no tras dividir.
   *[none] Dobla tu apuesta y toma una sola carta, con dos cartas cualesquiera.
}
rules-double-9-11 = { $split ->
    [yes] Dobla tu apuesta y toma una sola carta, con 9, 10 u 11 duro, también tras dividir.
    [no] Dobla tu apuesta y toma una sola carta, con 9, 10 u 11 duro, pero no tras dividir.
   *[none] Dobla tu apuesta y toma una sola carta, con 9, 10 u 11 duro.
}
rules-double-10-11 = { $split ->
    [yes] Dobla tu apuesta y toma una sola carta, con 10 u 11 duro, también tras dividir.
    [no] Dobla tu apuesta y toma una sola carta, con 10 u 11 duro, pero no tras dividir.
   *[none] Dobla tu apuesta y toma una sola carta, con 10 u 11 duro.
}
topic-split = Dividir
rules-no-split = No se puede dividir.
rules-split = Divide dos cartas de igual valor, con una apuesta en cada una, hasta en { $hands } manos.
rules-aces-draw = { $again ->
    [yes] Con ases divididos se puede pedir y volver a dividir.
   *[no] Con ases divididos se puede pedir, pero no volver a dividir.
}
rules-aces-one-card = { $again ->
    [yes] Cada as dividido recibe una sola carta, y se puede volver a dividir.
   *[no] Cada as dividido recibe una sola carta, y no se puede volver a dividir.
}
rules-split-21 = 21 en una mano dividida no es blackjack.
topic-surrender = Rendirse
rules-no-surrender = No puedes rendirte.
rules-surrender = En tu primera jugada, abandona la mano y recupera media apuesta.
rules-surrender-late = Aun así, un blackjack del crupier se lleva todo.
topic-insurance = Seguro
rules-no-insurance = No hay seguro.
rules-insurance = Si el crupier muestra un as, puedes asegurar por media apuesta. El seguro paga 2:1 si el crupier tiene blackjack; si no, se pierde.
rules-even-money = Si tú tienes blackjack, es cobrar 1 a 1: ganas tu apuesta pase lo que pase.
topic-cards = Las cartas
rules-fresh-shoe = { $decks ->
    [one] Una baraja, que se mezcla antes de cada ronda.
   *[other] { $decks } barajas, que se mezclan antes de cada ronda.
}
rules-shoe = { $decks ->
    [one] Una baraja, que se mezcla tras repartir el { $percent } % de las cartas.
   *[other] { $decks } barajas, que se mezclan tras repartir el { $percent } % de las cartas.
}
rules-party-shoe = { $decks ->
    [one] Una baraja por cada 30 jugadores, que se mezcla antes de cada ronda.
   *[other] { $decks } barajas por cada 30 jugadores, que se mezclan antes de cada ronda.
}
rules-lanes = Tus cartas se apartan para ti: da igual quién vaya más rápido, y nadie puede quitarte tu carta.
topic-clock = El reloj
rules-countdown = Se reparte cuando todos están listos, o { $seconds } segundos después de que lo esté el primero.
rules-no-clock = Se decide sin reloj.
rules-turn-clock = { $then ->
    [stand] Tienes { $seconds } segundos por decisión; luego, la mano se planta.
   *[other] Tienes { $seconds } segundos por decisión; luego, se decide por ti.
}
rules-round-clock = { $then ->
    [stand] Tienes { $seconds } segundos para jugar, o { $grace } desde tu última jugada si eso te da más; luego, tus manos se plantan.
   *[other] Tienes { $seconds } segundos para jugar, o { $grace } desde tu última jugada si eso te da más; luego, se decide por ti.
}
rules-last-call = Con más de { $players } jugadores, cuando responden nueve de cada diez, el resto tiene { $seconds } segundos.
rules-sitting-out = Si agotas el tiempo o te pierdes el reparto dos veces seguidas, pasas a descansar.

newcomer-offer = ¿Primera vez? Aprende en 1 min
taught-title = Mano de práctica
taught-next = Seguir
taught-again = Otra mano
taught-done = Listo
taught-aim = Juegas contra el crupier. Acércate más a 21 que el crupier, sin pasarte.
taught-values = Suma tus cartas. J, Q y K valen 10, así que tu K y tu 3 suman 13.
taught-hit = 13 queda lejos de 21. Toca Pedir para tomar otra carta.
taught-stand = ¡20! Otra carta sería un riesgo. Toca Plantarse para parar aquí.
taught-dealer = Ahora el crupier descubre su carta oculta, y debe pedir hasta tener 17 o más.
taught-won = El crupier se planta con 19. Tu 20 está más cerca de 21: ¡ganas!
taught-ace = El as (A) vale 1 u 11, lo que más te convenga. Tú eliges: ¿Pedir o Plantarse?
taught-low-ace = Con 11 te pasarías de 21, así que tu as ahora vale 1. ¿Pedir o Plantarse?
taught-bust = Superar 21 es pasarse, y pierdes en el acto.
taught-bets = Antes de cada mano apuestas fichas de mentira; si ganas, las duplicas. 21 con dos cartas es blackjack, y paga más.
taught-dealer-bust = Superar 21 es pasarse, y quien se pasa pierde. El crupier se pasó: ¡ganas!

rule-decks = Barajas
rule-hit-soft-17 = Crupier pide con 17 blando
rule-blackjack-pays = El blackjack paga
rule-pays-3-2 = 3 a 2
rule-pays-6-5 = 6 a 5
rule-pays-1-1 = 1 a 1
rule-double-on = Doblar con
rule-double-any = Cualquier total
rule-double-9-11 = 9, 10 u 11 duro
rule-double-10-11 = 10 u 11 duro
rule-double-none = No se dobla
rule-double-after-split = Doblar tras dividir
rule-max-hands = Máximo de manos al dividir
rule-resplit-aces = Redividir ases
rule-hit-split-aces = Pedir al dividir ases
rule-surrender = Rendición tardía
rule-insurance = Seguro
rule-hole-card = Carta oculta
rule-hole-peek = Crupier mira si tiene blackjack
rule-hole-none = Sin carta oculta
rule-penetration = Parte del zapato repartida antes de barajar
rule-min-bet = Apuesta mínima
rule-max-bet = Apuesta máxima
rule-starting-chips = Fichas iniciales
bad-rule-above-max = La apuesta mínima ({ $least }) no puede superar la máxima ({ $most }).
bad-rule-above-stack = La apuesta mínima ({ $least }) no puede superar las fichas iniciales ({ $most }).
bad-rule-whole = «{ $rule }» debe ser un número entero de { $least } a { $most }.
bad-rule-number = «{ $rule }» debe ser un número de { $least } a { $most }.
owner-only = Solo eres suplente. Eso le toca al anfitrión titular.
too-many-bots = Una mesa admite hasta { $most } bots.
bots-do-not-queue = Los bots no hacen fila. Mejor quítalo.
not-host-or-bot = No se le puede hacer eso a un anfitrión ni a un bot.
already-started = La partida ya empezó.
knockout-needs-party = Solo una mesa de fiesta admite eliminatorias.
knockout-needs-two = Una eliminatoria necesita al menos dos jugadores. Invita a alguien o añade un bot.
knockout-under-way = Eso no se cambia durante una eliminatoria. Primero termínala, con la última ronda o una nueva partida.
already-paused = La mesa ya está en pausa.
not-paused = La mesa no está en pausa.
host-needs-seat = Solo puedes ceder la mesa a quien tenga asiento.
queue-needs-seat = Solo puedes enviar a la fila a quien tenga asiento.
nobody-waiting = Nadie espera, así que volvería a sentarse enseguida.
too-few-seats = { $game } tiene { $seats } asientos, y aquí hay { $taken } ocupados.
too-many-pledges = { $count } personas ayudan a barajar la próxima vez, y { $game } tiene { $seats } asientos. Primero juega otra ronda.
door-is-open = A esta mesa se entra sin pedir permiso.
already-in = Ya entró. Usa Expulsar.
already-last-round = Esta ya es la última ronda.
past-that-round = La partida ya pasó la ronda { $played }. Elige más rondas o anuncia la última.
clock-needed = Solo una mesa privada puede ir sin reloj de turno.
table-name-blank = El nombre de la mesa necesita al menos un carácter visible.
table-name-too-long = El nombre de la mesa admite hasta { $most } caracteres, no { $length }.
team-name-blank = El nombre del equipo necesita al menos un carácter visible.
team-name-too-long = El nombre del equipo admite hasta { $most } caracteres, no { $length }.
team-names-alike = Dos equipos se llaman { $name }. Ponles nombres distintos.
teams-range = Pon de { $least } a { $most } equipos, o ninguno.
stage-rounds-range = Una fase tiene de { $least } a { $most } rondas.
grant-range = Da de { $least } a { $most } fichas.
rounds-range = Una partida tiene de { $least } a { $most } rondas, o no tiene final fijo.
wait-for-round = Espera a que termine la ronda.
no-such-player = Ese jugador no está en esta mesa.
nobody-ready = Nadie está listo aún.

tv-title = { $name } · Upcard TV
tv-who = Quién está
tv-result = Resultado
tv-how-to-join = Cómo unirse
tv-season = Temporada
tv-press = Toca la pantalla o una tecla: pantalla completa y sonido
tv-sound-on = Con sonido · M u OK silencia
tv-muted = Sin sonido · M u OK lo activa
tv-other-code = Pulsa OK para escribir un código
tv-qr = Código QR para unirse
tv-scan = Escanea o entra en { $address }
tv-then-code = y escribe el código
tv-starts-soon = Empezamos pronto
tv-locked = Asientos bloqueados
tv-local-only = Aún no pueden unirse teléfonos
tv-empty = Esperando jugadores…
tv-no-players = Esperando jugadores
tv-with-queue = { $count ->
    [one] { $count } jugador, { $queued } en la fila
   *[other] { $count } jugadores, { $queued } en la fila
}
tv-host-starts = Empezamos cuando diga el anfitrión
tv-bet = Hagan sus apuestas
tv-press-ready = Toca «{ $button }»
tv-ready = ¿Jugamos?
tv-ready-count = { $ready } de { $count } listos
tv-dealing-soon = Van a repartir
tv-last-round = Queda una ronda
tv-insurance = ¿Aseguran?
tv-leads = { $name } va en cabeza
tv-biggest-bet = { $name } tiene la mayor apuesta
tv-waiting-for-many = Esperando a { $count } jugadores
tv-dealer = Juega el crupier
tv-void = La ronda se anula
tv-no-winner = Nadie gana esta ronda
tv-winner = Gana { $name }
tv-winner-gain = { $name } gana { $gain }
tv-winners = Ganan { $count } jugadores
tv-winners-gain = { $count } jugadores ganan { $gain }
tv-last-call = ¡Último aviso!
tv-count-bust = { $count ->
    [one] { $count } se pasa
   *[other] { $count } se pasan
}
tv-count-won = { $count ->
    [one] { $count } gana
   *[other] { $count } ganan
}
tv-count-lost = { $count ->
    [one] { $count } pierde
   *[other] { $count } pierden
}
tv-times = × { $count }
tv-stage = Fase { $number } de { $count }
tv-final = La final
tv-bet-in-secret = Hagan sus apuestas secretas
tv-before-cut = Última ronda de esta fase
tv-smallest = Apuesta mínima: { $chips }
tv-line = { $count ->
    [one] ▲ Avanza { $count }
   *[other] ▲ Avanzan { $count }
}
tv-comeback-line = ▲ Rescate
tv-more-above = ▲ { $count } más
tv-more-below = ▼ { $count } más
tv-ahead = { $chips } arriba
tv-behind = { $chips } abajo
tv-sealed = Va ?
tv-stake = Va { $chips }
tv-all-in = Va todo
tv-contenders = Siguen
tv-comeback = Por el rescate
tv-cut = Quién avanza
tv-to-stage = A la fase { $number }
tv-to-final = A la final
tv-out = Fuera
tv-out-for-now = Fuera, y jugando
tv-back = ¡Vuelve!
tv-reached = Fase { $number }
tv-teams = Equipos: puesto medio
tv-no-result = Nadie jugó, así que no hay resultado.
tv-closed = Mesa cerrada
tv-thanks = Gracias por jugar.
tv-banned = Navegador sin acceso
tv-banned-why = El operador prohibió a este jugador el acceso al servidor.
tv-new-code = Pide el nuevo código al anfitrión.
tv-shut = Esta mesa ya no está abierta
