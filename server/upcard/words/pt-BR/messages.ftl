### Brazilian Portuguese, model-translated.
### Glossary
### form of address: você, informal; buttons in the infinitive
### hit: pedir
### stand: parar
### double: dobrar
### split: dividir
### surrender: desistir
### insurance, insure: seguro, fazer seguro
### dealer: o dealer
### hand: mão
### bust: estourar
### push: empate
### soft, hard: macio, duro (17 macio, mão dura)
### shoe, deck: monte, baralho
### hole card: carta oculta
### bet: aposta, apostar
### chips: fichas
### stack, fresh stack: fichas, recarga
### round: rodada
### evening, season: noite, temporada
### host: anfitrião
### table: mesa
### seat: lugar
### place: posição
### sit out: ficar de fora
### queue: fila
### spectator, watch: espectador, assistir
### party: festa
### team: time
### knock-out: mata-mata
### stage, go through: fase, avançar
### the line: o corte, a linha
### comeback: repescagem (the award: virada)
### last call: última chamada
### coach: coach
### the chart: a tabela
### running count, true count: contagem corrente, contagem real

language-name = Português (Brasil)
language-pick = Idioma
language-locale = pt-BR
language-direction = ltr
language-lowers-labels = yes
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } ou { $second }
with-label = { $label }: { $text }

game-classic = Blackjack clássico
game-vegas = Blackjack Vegas
game-downtown = Blackjack Downtown
game-european = Blackjack europeu
game-party = Blackjack de festa
game-open = Blackjack aberto
game-solo = 21 solo
game-showdown = Duelo de pôquer
game-with-house-rules = { $game }, regras da casa
table-of-host = Mesa de { $host }
name-someone = Alguém
name-numbered = { $name } ({ $number })
bot-basic = Bot básico
bot-counter = Bot contador
bot-dealer = Bot dealer
bot-exact = Bot exato
poker-high-card = Carta alta
poker-one-pair = Um par
poker-two-pair = Dois pares
poker-three-of-a-kind = Trinca
poker-straight = Sequência
poker-flush = Flush
poker-full-house = Full house
poker-four-of-a-kind = Quadra
poker-straight-flush = Straight flush
poker-royal-flush = Royal flush
move-hit = pedir
move-stand = parar
move-double = dobrar
move-split = dividir
move-surrender = desistir
move-insure = fazer seguro
move-decline = recusar o seguro
action-hit = Pedir
action-stand = Parar
action-double = Dobrar
action-split = Dividir
action-surrender = Desistir
action-insure = Seguro
action-decline = Sem seguro

close-sheet = Fechar
button-cancel = Cancelar
button-save = Salvar
button-continue = Continuar
button-share = Enviar
button-copy = Copiar
copy-done = Copiado
copy-failed = Copie à mão
server-unreachable = Sem conexão com o servidor. Tente de novo em instantes.
part-not-loaded = Parte da página não carregou. Tente de novo ou recarregue.
needs-javascript = O Upcard precisa de JavaScript.
number-range = Digite um número inteiro de { $least } a { $most }.
and-more = e mais { $count }
# Any number.
ordinal-place = { $place }º
count-players = { $count ->
    [0] 0 jogadores
    [one] { $count } jogador
   *[other] { $count } jogadores
}
count-rounds = { $count ->
    [0] 0 rodadas
    [one] { $count } rodada
   *[other] { $count } rodadas
}
count-blackjacks = { $count ->
    [0] 0 blackjacks
    [one] { $count } blackjack
   *[other] { $count } blackjacks
}
count-rebuys = { $count ->
    [one] { $count } recarga
   *[other] { $count } recargas
}
count-watching = { $count } assistindo
round-number = Rodada { $round }
round-of = Rodada { $round } de { $rounds }
round-of-stage = Fase { $number } de { $of }, rodada { $round } de { $rounds }
round-of-final = Final, rodada { $round } de { $rounds }
last-round = Última rodada
evening-over = Fim da noite
edge-house = Vantagem da casa com jogo perfeito: { $percent }.
edge-player = Vantagem do jogador com jogo perfeito: { $percent }.
column-player = Jogador
column-won = Vit.
column-pushed = Emp.
column-lost = Der.
column-chips = Fichas
column-gain = Saldo
link-connecting = Conectando…
link-connected = Conectado
link-reconnecting = Reconectando…
link-blocked = Sem conexão
link-cannot-save = Erro ao salvar
link-move-kept = O servidor não consegue salvar. Sua jogada será enviada.
link-waiting = O servidor não consegue salvar. Aguarde…
link-no-room = Aguardando vaga…
link-ended = Desconectado
notice-title = Aviso do operador
notice-dismiss = Fechar o aviso

your-name = Seu nome
ask-name = Como você se chama?
change-name = Mudar meu nome
no-cookies = Este navegador bloqueia cookies. Permita-os neste site ou use outro navegador.
code-not-spent = O código não foi usado.
no-longer-me = Este navegador não joga mais como { $name }. Recarregue a página.
no-player-here = Este navegador não tem jogador. Digite um nome primeiro.
forget-me = Apagar dados
forget-warning = Seu nome, pontos, lugares e progresso no treino serão apagados para sempre.
club-about = Este lobby é para membros. Convidados só precisam do link ou código da mesa.
club-join = Entrar no clube
club-passphrase = Senha
other-device = Usar outro aparelho
transfer-terms = Quem abrir este link joga como { $name }. Vale uma vez, por { $minutes } min.
transfer-link = Seu link
transfer-cut-short = Esse link está incompleto. Gere um novo no outro aparelho.
transfer-accept = Jogar aqui também
transfer-as = Este navegador vai jogar como { $name }.
transfer-loss = Ele deixará de ser { $name }.
sign-out = Sair dos outros aparelhos
sign-out-warning = Só este navegador vai jogar como você. Seus lugares e pontos ficam.
sign-out-done = Saiu dos outros
sign-out-has-code = Seu código de recuperação ainda vale. Se mais alguém puder ter acesso a ele, gere um novo.
sign-out-no-code = Agora você só entra por este navegador, então gere um código de recuperação.
recovery-offer = Leve seu nome e pontos para outro celular.
recovery-accept = Gerar código
recovery-decline = Não, valeu
recovery-get = Gerar código de recuperação
recovery-get-new = Novo código de recuperação
recovery-replace = Trocar meu código
recovery-replace-warning = Você já tem um código de recuperação. Ele deixa de valer se você gerar um novo.
recovery-title = Guardar meu nome
recovery-write-down = Anote este código: ele só aparece agora e substitui qualquer anterior.
recovery-yours = Código de recuperação
recovery-how = Em qualquer aparelho, escolha “Tenho código de recuperação” e digite-o. Quem tiver o código joga como { $name }, então não mostre a ninguém.
recovery-written = Já anotei
recovery-have = Tenho código de recuperação
recovery-field = Seu código
recovery-use = Recuperar meu nome
recovery-lost = Perdeu o código? Peça outro ao operador do servidor.
recovery-loss = Este navegador deixará de ser { $name }.
recovery-no-way-back = { $name } não tem código de recuperação para voltar.
recovery-welcome = Olá de novo
recovery-done = Este navegador agora joga como { $name }.

code-title = Digite o código · Upcard
code-heading = Digite o código da mesa
code-length = 6 caracteres
code-as-tv = Usar esta tela como TV
go-to-table = Ir para a mesa
go-to-lobby = Ir ao lobby
missing-title = Não há mesa aqui · Upcard
missing-heading = Não há mesa aqui
missing-advice = O link pode estar incompleto, ou a mesa não existe mais. Peça um novo ao anfitrião.
replaced-title = Este link foi trocado · Upcard
replaced-heading = Este link foi trocado
replaced-advice = O anfitrião trocou os links da mesa. Peça o novo.
too-old-to-play = Este navegador é antigo demais para jogar.
too-old-update = Atualize-o ou use Chrome 112, Safari 16.5, Firefox 125 ou mais recente.
too-old-but-tv = Ele ainda pode ser a TV. Digite o código da mesa:
too-old-show = Mostrar a mesa
too-old-to-show = Este navegador é antigo demais para mostrar a mesa.
too-old-cast = Abra este endereço em um notebook ou celular e conecte ou espelhe na TV.
preview-lobby = Blackjack com amigos. Sem cadastro e sem dinheiro de verdade.
preview-table = Cartas com amigos, no navegador. Sem cadastro e sem dinheiro de verdade.
preview-tv = Uma mesa do Upcard, para o telão.

coach-hint = Dica
coach-review = Análise
coach-watching = O coach está de olho.
coach-recommended = Recomendado:
coach-no-choice = Não há nada para decidir neste jogo.
coach-take-seat = Sente-se para receber dicas do coach.
coach-wait = O coach dá uma dica na sua vez.
coach-bars = Ganho médio por ficha apostada.
coach-bust-chance = Ao pedir, você estoura { $percent } das vezes.
brief-hint = { $gist }.
brief-thumb = regra geral. { $gist }
brief-estimate = estimativa, pois o monte está no fim.
brief-chart = Tabela: { $chart }.
brief-these-cards = o melhor com estas cartas. A tabela manda { $chart }.
review-none = Sem análise
brief-nothing = nada para avaliar nesta rodada.
review-not-graded = Sem avaliação
brief-not-graded = { $why ->
    [short_shoe] o monte estava no fim.
    [fault] o servidor falhou.
   *[busy] o servidor estava ocupado.
}
review-mistakes = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
brief-better = { $best } era melhor que { $move }.
brief-share = Avaliadas: { $graded } de { $count }.
review-partly = Análise parcial
brief-partly = sem erro em { $graded } de { $count } decisões.
review-no-mistake = Sem erro
brief-by-chart = a tabela manda { $move }; aqui era melhor { $best }.
brief-by-hint = você seguiu a dica.
review-best = Perfeito
brief-best = você acertou tudo.
price-share = { $percent } da aposta
price-chips = { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}
grade-best = Com { $cards }, você escolheu { $move }, a melhor jogada.
grade-chart = Com { $cards }, você escolheu { $move }, como manda a tabela: sem erro. Com estas cartas, { $best } rendia { $price } a mais.
grade-hint = Com { $cards }, você escolheu { $move }, como dizia a dica: sem erro. Com as cartas que saíram depois, { $best } rendia { $price } a mais.
grade-mistake = Com { $cards }, você escolheu { $move }, mas o melhor era { $best }. Isso custa { $price } em média.
review-ungraded = { $why ->
    [short_shoe] Com { $cards }, você escolheu { $move }. Sem avaliação, pois o monte estava no fim.
    [fault] Com { $cards }, você escolheu { $move }. Sem avaliação, pois o servidor falhou.
   *[busy] Com { $cards }, você escolheu { $move }. Sem avaliação, pois o servidor estava ocupado.
}
review-estimate = { $why ->
    [short_shoe] É uma estimativa, pois o monte estava no fim.
    [fault] É uma estimativa, pois o servidor falhou.
   *[busy] É uma estimativa, pois o servidor estava ocupado.
}
review-chart = A tabela manda { $chart }.
review-nothing = Esta rodada não teve decisão que o coach possa avaliar.
drill-add = Pôr no meu treino
drill-added = Pronto. Está em Treinar, no lobby
accuracy-day = Decisões analisadas
accuracy-graded = Avaliadas
accuracy-right = Certas
accuracy-unaided = Jogadas com dica não contam.
accuracy-share = { $graded } de { $count }
chart-title = Tabela de jogadas
chart-working = Calculando…
chart-none = Este jogo não tem tabela de jogadas.
chart-hand = Sua mão
chart-play = Ação
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] { $label } macio
    [pair] par de { $label }
   *[hard] { $label } duro
}
hilo-running = Corrente { $count }
hilo-true = Real { $count }
hilo-decks-left = Baralhos: { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hilo-new-shoe = Novo monte
hilo-waiting = Contando…
hilo-off = Sem contagem: o anfitrião desligou o coach.
quiz-start = Conte do 0
quiz-keep = Siga contando
quiz-restart = Volte ao 0
quiz-ask = Quanto?
quiz-field = Contagem corrente?
quiz-less = Menos um
quiz-more = Mais um
quiz-check = Checar
quiz-right = Certo: { $count }
quiz-wrong = Não, é { $count }
quiz-score = Acertou { $right } de { $count }
lesson-title = Contando com Hi-Lo
lesson-start = A contagem mostra quando as próximas cartas favorecem você. Comece do 0 a cada embaralhada e some cada carta que aparecer, em qualquer mão.
lesson-card = Carta
lesson-counts = Vale
lesson-carry = Assim, { $cards } dão +1. Leve essa contagem corrente de uma rodada para a outra. A carta oculta do dealer conta quando é virada.
lesson-true-count = Divida pelos baralhos restantes para ter a contagem real. A partir de cerca de +2, os ases e as cartas de 10 que restam favorecem você, e quem conta aposta mais.
lesson-done = Entendi

dock-label = Suas jogadas
dock-offline = Sem conexão com a mesa agora. Seu lugar fica guardado.
back-my-turn = Sua vez: volte para a mesa
back-dealing = Vai começar: volte para a mesa
join-sit = Sentar
join-sitting = Sentando…
join-queue = Entrar na fila
join-unqueue = Sair da fila
join-return = Voltar ao lugar
join-knock = Pedir entrada
join-wait = Aguardando o anfitrião…
need-play-link = Este link é só para assistir. Peça ao anfitrião o link para jogar.
let-in-to-play = O anfitrião deixou você entrar.
let-in-to-chat = O anfitrião deixou você entrar. O chat está liberado.
count-queueing = { $count } na fila
keep-seat = Manter lugar
your-bet = Sua aposta
bet-double = Dobrar a aposta
bet-undo = Voltar
bet-add = Somar { $chips }
thousands-brief = { $count }k
bet-range = Aposte de { $least } a { $most }
bet-place = Apostar { $chips }
bet-again = Repetir { $chips }
bet-placed = { $chips } na mesa
bet-change = Mudar para { $chips }
bet-take-back = Retirar { $chips }
bet-is-in = Aposta feita. Para mudar, escolha outro valor e confirme.
bet-not-whole = A aposta é um número inteiro de fichas, como 25.
take-stack = Recarregar fichas
deal-me-in = Quero jogar
deal-me-again = Jogar de novo
start-evening = { $count ->
    [0] Iniciar
    [one] Iniciar com { $count } jogador
   *[other] Iniciar com { $count } jogadores
}
resume-game = Retomar o jogo
insure-for = Seguro por { $chips }
even-money = Receber 1:1
ahead-open = Antecipar jogada
ahead-offer = { $action } na minha vez
ahead-chosen = Vou { $move } ✓
ahead-undo = Toque de novo para desfazer.
game-is-paused = O anfitrião pausou o jogo.
cannot-now = Essa jogada não vale nesta mão.
cannot-improve = Você tem 21, não dá para melhorar.
cannot-surrender = Só dá para desistir na primeira jogada.
cannot-draw-ace = Ás dividido recebe só uma carta.
cannot-after-draw = { $move ->
    [split] Só dá para dividir com duas cartas.
   *[double] Só dá para dobrar com duas cartas.
}
cannot-afford = { $move ->
    [split] Dividir exige outra aposta de { $chips }, e você tem menos.
   *[double] Dobrar exige outra aposta de { $chips }, e você tem menos.
}
cannot-split-unequal = Só dá para dividir duas cartas de mesmo valor.
cannot-resplit = Aqui só dá para dividir ases uma vez.
cannot-split-more = Aqui só dá para dividir em até { $hands } mãos.
cannot-double-split = Aqui não dá para dobrar após dividir.
cannot-double-total = Aqui só dá para dobrar com mão dura de { $least } a { $most }.
caption-hit = Mais uma carta
caption-stand = Fique com o que tem
caption-double = Aposte mais { $bet } e leve 1 carta
caption-split = Aposte mais { $bet } e jogue 2 mãos
caption-surrender = Saia e perca { $half }
caption-insure = Paga { $bet } se o dealer tiver blackjack
caption-decline = Siga, sem custo
effect-none = Suas cartas não mudam
effect-draw = { $drawn ->
    [one] Pegue { $drawn } carta
   *[other] Pegue { $drawn } cartas
}
effect-drop = { $dropped ->
    [one] Descarte { $dropped } carta
   *[other] Descarte { $dropped } cartas
}
effect-swap = { $dropped ->
    [one] Descarte { $dropped } carta e pegue { $drawn }
   *[other] Descarte { $dropped } cartas e pegue { $drawn }
}
repeat-start = Repetir sempre
repeat-stop = Parar de repetir
repeat-stopped = Repetição desligada.
repeat-stop-waits = Aguardando conexão para parar
repeat-too-late = Tarde demais: essa mão já foi dada. Será a última.
repeat-no-bet = Aposte primeiro. Depois dá para repetir.
stopped-idle = Repetição desligada: você não fez nada por { $count } rodadas.
stopped-no-seat = Repetição desligada: você não tem lugar.
stopped-sitting-out = Repetição desligada: você está de fora.
stopped-new-game = Repetição desligada: o jogo mudou.
stopped-time-out = Repetição desligada: seu tempo acabou.
stopped-missed = Repetição desligada: você pulou uma rodada.
stopped-no-chips = Repetição desligada: faltam fichas para a aposta.
stopped-no-bet = Repetição desligada: você retirou a aposta.
prompt-watching = Você está assistindo
prompt-queued = Você é o nº { $place } da fila
prompt-locked = Os lugares estão travados
prompt-seat-free = Tem lugar para você
prompt-full = A mesa está cheia
prompt-turned-away = Sua entrada foi recusada
prompt-at-door = Você está na porta
prompt-must-knock = Peça para entrar
prompt-watch-link = Você tem um lugar aqui
prompt-lapsed = Você ficou ausente
prompt-start = Todo mundo chegou?
prompt-you-are-in = Você entrou!
prompt-bet = Faça sua aposta
prompt-ready = Quando você quiser
prompt-soon-bet = Vai começar: aposte já
prompt-soon-join = Vai começar: entre já
prompt-dealing = Dando cartas…
prompt-my-turn = Sua vez: você tem { $total }
prompt-my-hand = Mão { $hand }: você tem { $total }
prompt-their-turn = Vez de { $name }
prompt-insure = Ás à mostra. Quer seguro?
prompt-insurance-open = Hora do seguro
prompt-waiting = Aguardando os outros
prompt-players = Os jogadores decidem
prompt-dealer = O dealer joga…
prompt-sitting-out = Você está de fora
prompt-broke = Suas fichas acabaram
prompt-paused-for-host = O jogo está pausado
prompt-paused = O anfitrião pausou o jogo
prompt-evening-over = A noite acabou
detail-turned-away = Você ainda pode assistir.
detail-at-door = Fique nesta página até o anfitrião responder.
detail-must-knock = Enquanto isso, assista.
detail-locked = Assista ou peça ao anfitrião para destravar.
detail-watch-link = Este link é só para assistir.
detail-start = As cartas só saem quando você iniciar.
detail-start-name = Aguardando { $name } iniciar.
detail-start-host = Aguardando o anfitrião iniciar.
detail-leaving = Você deixa o lugar após esta rodada.
detail-sitting-out = Você está de fora.
sitting-out-next = Esta mão ainda vale. Você fica de fora a partir da próxima rodada.
detail-no-cards = Você só recebe cartas ao voltar ao jogo.
detail-next-round = Você pode entrar na próxima rodada.
detail-too-late = A noite termina nesta rodada.
detail-aim = Chegue mais perto de 21 que o dealer, sem passar.
detail-aim-solo = Chegue o mais perto possível de 21, sem passar.
detail-insurance = É apostar que a carta oculta vale 10.
detail-insured = Você fez seguro de { $chips }.
detail-bet = Sua aposta é de { $chips }.
detail-rebuy = A recarga é grátis.
detail-timed-out = Seu tempo acabou.
detail-last-round = Só mais uma rodada!
detail-rematch = Na revanche, todos recomeçam do zero.
detail-await-name = Aguardando { $name } iniciar a revanche.
detail-await-host = Aguardando o anfitrião iniciar a revanche.
verdict-blackjack = Blackjack!
verdict-win = Você ganhou!
verdict-push = Empate.
verdict-lose = O dealer ganhou.
verdict-bust = Estourou!
verdict-surrender = Você desistiu.
result-void = Rodada anulada.
result-stand = Você parou com { $total }.
result-even = Você ficou no zero a zero.
result-win = Você ganhou { $chips }.
result-lose = Você perdeu { $chips }.
result-ran-out = As cartas acabaram e as apostas foram devolvidas.
result-dealer-blackjack = O dealer tem blackjack.
result-dealer-busts = O dealer estourou com { $total }.
result-both-blackjack = Você e o dealer têm blackjack.
result-all-bust = Todas as mãos estouraram.
result-dealer-has = O dealer tem { $total }.
result-bust = Você estourou com { $total }.
result-surrendered = Você desistiu e recuperou metade da aposta.
result-pays = Blackjack paga { $ratio }!
result-compared = Você tem { $mine }; o dealer, { $theirs }.
result-insurance-pays = O seguro paga { $chips }.
result-insurance-lost = Seguro de { $chips } perdido.
result-broke = Suas fichas acabaram.

finale-label = Resultado da noite
finale-rematch = Revanche
finale-nobody = Ninguém jogou, então a noite ficou sem resultado.
finale-offline = Sem conexão com a mesa agora.
evening-occasion = { $rounds ->
    [one] Noite { $number } · { $rounds } rodada · { $date }
   *[other] Noite { $number } · { $rounds } rodadas · { $date }
}
winner-alone = Só { $name } jogou
winner-one = { $name } venceu
winner-all = Empate geral
winner-few = { $names } dividem a vitória
winner-many = { $count } jogadores dividem a vitória
podium-label = Pódio
won-and-lost = ganhou { $wins }, perdeu { $losses }
margin-ahead = { $count ->
    [one] { $count } mão à frente
   *[other] { $count } mãos à frente
}
margin-behind = { $count ->
    [one] { $count } mão atrás
   *[other] { $count } mãos atrás
}
margin-even = saldo 0
column-won-lost = V–D
column-ahead = Saldo
download-results = Baixar resultados
column-reached = Foi até
placed-in-final = { $chips ->
    [0] Final, { $chips } fichas
    [one] Final, { $chips } ficha
   *[other] Final, { $chips } fichas
}
placed-by-stage = { $stage ->
    [0] Chegou tarde, { $gain }
   *[other] Fase { $stage }, { $gain }
}
teams-heading = Times
column-team = Time
column-members = Membros
column-mean-place = Posição média
team-winners = { $count ->
    [one] Melhor time: { $teams }
   *[other] Melhores times: { $teams }
}
team-placed = { $place }. { $team }, posição média { $mean }
mine-chips = { $company ->
    [alone] Você terminou com { $gain }
    [joint] Você empatou em { $place } de { $count }, com { $gain }
   *[other] Você ficou em { $place } de { $count }, com { $gain }
}
mine-even = { $company ->
    [alone] Você terminou no zero a zero
    [joint] Você empatou em { $place } de { $count }, no zero a zero
   *[other] Você ficou em { $place } de { $count }, no zero a zero
}
mine-final = { $company ->
    [joint] Você empatou em { $place } de { $count }, com { $chips } na final
   *[other] Você ficou em { $place } de { $count }, com { $chips } na final
}
mine-stage = { $company ->
    [joint] Você empatou em { $place } de { $count } e chegou à fase { $stage }
   *[other] Você ficou em { $place } de { $count } e chegou à fase { $stage }
}
mine-late = { $company ->
    [joint] Você entrou após o início e empatou em { $place } de { $count }
   *[other] Você entrou após o início e ficou em { $place } de { $count }
}
mine-hands = { $company ->
    [alone] Você terminou com { $won } e { $lost }
    [joint] Você empatou em { $place } de { $count }, com { $won } e { $lost }
   *[other] Você ficou em { $place } de { $count }, com { $won } e { $lost }
}
hands-won = { $count ->
    [0] 0 vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
hands-lost = { $count ->
    [0] nenhuma derrota
    [one] { $count } derrota
   *[other] { $count } derrotas
}
awards-label = Prêmios
award-biggest_win = Maior ganho
feat-biggest-win = { $gain } em uma rodada
award-best_comeback = Maior virada
feat-comeback = após perder { $depth }
award-most_blackjacks = Mais blackjacks
award-longest_streak = Maior sequência
awarded-to = { $award }: { $names }, { $feat }
trail-chips = { $rounds ->
    [one] Saldo de fichas em { $rounds } rodada
   *[other] Saldo de fichas em { $rounds } rodadas
}
trail-hands = { $rounds ->
    [one] Saldo de vitórias em { $rounds } rodada
   *[other] Saldo de vitórias em { $rounds } rodadas
}
trail-line = : mínimo { $low }, máximo { $high }, terminou com { $last }
season-heading = A temporada
season-show = Ver a temporada
season-evenings = Noites
season-points = Pontos
season-rule = Cada noite dá um ponto por jogar e um por pessoa que ficar atrás.
past-evenings = Noites passadas
past-earlier = Noites anteriores
past-none = Nenhuma noite terminou aqui ainda. Cada resultado contará para a temporada.
share-title = Enviar o resultado
share-send = Enviar…
share-save = Salvar imagem
share-copy = Copiar texto
share-picture = O pódio e o ranking
share-text = Em texto

tab-title = { $table } · Upcard
tab-my-turn = ▶ Sua vez · { $table } · Upcard
to-lobby = Lobby do Upcard
open-invite = Convite
open-rules = Regras
open-chat = Chat
felt-label = Mesa
the-dealer = Dealer
fill-with-bots = Incluir bots
seat-number = Lugar { $seat }
sit-here = Sente aqui
is-bot = bot
score-brief = { $wins }V { $pushes }E { $losses }D
bet-pile = Aposta de { $chips }
soft-total = { $total } macio
print-poker = A melhor mão vence
print-solo = Vinte e um
print-blackjack = Blackjack
print-pays = Blackjack paga { $win } para { $bet }
print-hits-17 = Dealer pede no 17 macio
print-stands-17 = O dealer para no 17
outcome-blackjack = Blackjack!
outcome-win = Ganhou
outcome-push = Empate
outcome-lose = Perdeu
outcome-bust = Estourou
outcome-surrender = Desistiu
plate-left = Saiu
plate-leaving = Saindo
plate-offline = Offline
plate-sitting-out = De fora
plate-ready = Pronto
plate-insured = Fez seguro
plate-next-round = Na próxima
card-down = carta oculta
card-named = { $suit ->
    [S] { $rank } de espadas
    [H] { $rank } de copas
    [D] { $rank } de ouros
   *[C] { $rank } de paus
}
card-rank = { $rank ->
    [T] 10
    [J] valete
    [Q] dama
    [K] rei
    [A] ás
   *[other] { $rank }
}
speaker-you = Você
speaker-hand = { $who }, mão { $hand }
told-card = { $who }: { $card }, total { $total }
told-discard = { $who }: descartou { $card }
crowd-see-all = Ver
ladder-comeback = Na repescagem
crowd-see-hands = Ver todas as mãos
every-hand = Todas as mãos
find-a-name = Buscar nome
nobody-found = Ninguém aqui tem esse nome.
crowd-leading = Na frente
crowd-my-place = { $place } de { $count }
crowd-leader = { $name } lidera, { $gain }
crowd-leaders = { $count } lideram, { $gain }
crowd-have-bet = { $done ->
    [0] 0 de { $count } apostaram
    [one] { $done } de { $count } apostou
   *[other] { $done } de { $count } apostaram
}
crowd-deciding = { $count } ainda decidindo
# Any number.
crowd-in-sum = Estouros: { $bust }, blackjacks: { $count }
last-call-to-bet = Última chamada! Aposte
last-call-to-move = Última chamada! Jogue
waiting-for = Aguardando { $names }
waiting-for-you = você
follow-player = Seguir alguém
follow-switch = Trocar
follow-stop = Parar de seguir
follow-gone = { $name } saiu. Toque em outra pessoa para seguir.
rules-new-game = O jogo agora é { $game }.
rules-changed = O anfitrião mudou as regras. Veja em Regras.
rules-changed-on = O anfitrião mudou as regras ({ $topics }). Veja em Regras.
rules-changed-mark = (mudou)
deck-heading = O baralho
deck-size = { $count } cartas
deck-notice = Aqui o baralho tem { $count } cartas. Veja em Regras.
deck-without = O baralho tem { $count } cartas, sem { $missing }.
deck-with = O baralho tem { $count } cartas, com { $extra } a mais.
deck-both = O baralho tem { $count } cartas, sem { $missing } e com { $extra } a mais.
farewell-heading = Até mais
farewell-closed = A mesa fechou
farewell-gone = Você não está mais nesta mesa
farewell-shut = Você não tem mais acesso a esta mesa.
farewell-last-round = Sua última rodada: { $result }
farewell-lobby = Voltar ao lobby
closed-not-loaded = Os resultados não carregaram. Recarregue a página.
closed-no-evening = Nenhuma noite terminou nesta mesa.
closed-last-shoe = O último monte:

summary-classic = Peça ou pare contra o dealer. Sem fichas.
summary-vegas = Fichas e seis baralhos. Dobre, divida, desista e faça seguro.
summary-downtown = Fichas e dois baralhos. O dealer pede no 17 macio.
summary-european = Fichas e seis baralhos. O dealer não tem carta oculta.
summary-party = Fichas e até 200 pessoas jogando ao mesmo tempo.
summary-open = O dealer joga primeiro, com as cartas à mostra.
summary-solo = Sem dealer: faça 21 exatos. O ás vale 11.
summary-showdown = Suas cinco cartas contra as cinco do dealer.

doing-hit = pedir
doing-stand = parar
doing-double = dobrar
doing-split = dividir
doing-surrender = desistir
doing-decline = recusar
hint-double = { $outlook ->
    [close] Dobrar: mais uma carta deixa você em vantagem, mas { $other } rende quase o mesmo.
    [win] Dobrar: mais uma carta deixa você em vantagem, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Dobrar: mais uma carta deixa você em vantagem, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Dobrar: mais uma carta deixa você em vantagem, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-double = mais uma carta deixa você em vantagem
hint-split = { $outlook ->
    [close] Dividir: estas cartas rendem mais separadas, mas { $other } rende quase o mesmo.
    [win] Dividir: estas cartas rendem mais separadas, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Dividir: estas cartas rendem mais separadas, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Dividir: estas cartas rendem mais separadas, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-split = estas cartas rendem mais separadas
hint-surrender = { $outlook ->
    [close] Desistir: jogar esta mão sai caro demais, mas { $other } rende quase o mesmo.
   *[lose] Desistir: jogar esta mão sai caro demais, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-surrender = jogar esta mão sai caro demais
hint-hit-weak = { $outlook ->
    [close] Pedir: { $total } é fraco demais, mesmo com { $percent }% de risco de estourar, mas { $other } rende quase o mesmo.
    [win] Pedir: { $total } é fraco demais, mesmo com { $percent }% de risco de estourar, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Pedir: { $total } é fraco demais, mesmo com { $percent }% de risco de estourar, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Pedir: { $total } é fraco demais, mesmo com { $percent }% de risco de estourar, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-hit-weak = { $total } é fraco demais
hint-hit-safe = { $outlook ->
    [close] Pedir: não há risco de estourar, mas { $other } rende quase o mesmo.
    [win] Pedir: não há risco de estourar, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Pedir: não há risco de estourar, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Pedir: não há risco de estourar, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-hit-safe = não há risco de estourar
hint-stand-dealer = { $outlook ->
    [close] Parar: o dealer estoura { $percent }% das vezes, mas { $other } rende quase o mesmo.
    [win] Parar: o dealer estoura { $percent }% das vezes, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Parar: o dealer estoura { $percent }% das vezes, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Parar: o dealer estoura { $percent }% das vezes, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-stand-dealer = o dealer estoura { $percent }% das vezes
hint-stand-soft = { $outlook ->
    [close] Parar: é melhor não mexer no { $total }, mas { $other } rende quase o mesmo.
    [win] Parar: é melhor não mexer no { $total }, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Parar: é melhor não mexer no { $total }, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Parar: é melhor não mexer no { $total }, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-stand-soft = é melhor não mexer no { $total }
hint-stand-risk = { $outlook ->
    [close] Parar: pedir estoura { $percent }% das vezes, mas { $other } rende quase o mesmo.
    [win] Parar: pedir estoura { $percent }% das vezes, e em média você ganha { $best }% da aposta, contra { $next }% ao { $other }.
    [swing] Parar: pedir estoura { $percent }% das vezes, e em média você ganha { $best }% da aposta, em vez de perder { $next }% ao { $other }.
   *[lose] Parar: pedir estoura { $percent }% das vezes, e em média você perde { $best }% da aposta, contra { $next }% ao { $other }.
}
gist-stand-risk = pedir estoura { $percent }% das vezes
hint-only-move = Parar: com 21, não há mais o que jogar.
gist-only-move = não há outra jogada
hint-insurance = { $best ->
    [insure] Seguro: { NUMBER($percent, minimumFractionDigits: 1) }% das cartas não vistas valem 10, e o seguro só compensa acima de um terço.
   *[decline] Sem seguro: { NUMBER($percent, minimumFractionDigits: 1) }% das cartas não vistas valem 10, e o seguro só compensa acima de um terço.
}
gist-insurance = { $percent }% das cartas não vistas valem 10
hint-open-ahead = Parar: seu { $ours } já ganha do { $theirs } do dealer.
hint-open-behind = Pedir: seu { $ours } perde para o { $theirs } do dealer se você não pedir.
hint-open-hopeless = Parar: nenhuma carta restante alcança o { $theirs } do dealer.
hint-open-level-hit = Pedir: há empate em { $ours }, e pedir ganha mais vezes do que perde.
hint-open-level-stand = Parar: há empate em { $ours }, e pedir não rende mais que o empate.
gist-open = você tem { $ours } contra { $theirs } do dealer
hint-solo-hit = Pedir: é mais provável fazer 21 do que estourar.
gist-solo-hit = 21 é mais provável que estourar
hint-solo-risk = Parar: pedir estoura { $percent }% das vezes, então não rende mais que o empate que você já tem.
hint-solo-safe = Parar: a próxima carta não estoura, mas pedir não rende mais que o empate que você já tem.
hint-chart-as-well = A tabela manda { $move }, o que não é erro, e com estas cartas { $doing } rende quase o mesmo.
hint-chart-worse = A tabela manda { $move }, o que não é erro, mas com estas cartas { $doing } rende { NUMBER($percent, minimumFractionDigits: 1) }% da aposta a menos.
hint-estimate = O monte pode acabar nesta rodada, então os números são estimativas.
hint-by-chart = { $why ->
    [short_shoe] { $move }: é a estratégia básica, pois o monte pode acabar.
    [fault] { $move }: é a estratégia básica, pois o servidor falhou.
   *[busy] { $move }: é a estratégia básica, pois o servidor está ocupado.
}
gist-by-chart = { $why ->
    [short_shoe] estratégia básica, pois o monte pode acabar
    [fault] estratégia básica, pois o servidor falhou
   *[busy] estratégia básica, pois o servidor está ocupado
}
chart-else = { $first }, senão { $second }

history-title = Histórico
history-about = Seu navegador ajuda a embaralhar. Quando essas cartas acabam, ele confere se ninguém as manipulou e, no blackjack, se cada mão foi paga conforme as regras.
history-json = Baixar JSON
history-csv = Baixar CSV
history-empty = Nenhuma rodada foi jogada ainda.
history-earlier = Rodadas anteriores
history-more = Mais { $count }
history-void = Nula
history-forgotten = Jogador apagado
history-usual-deck = As 52 cartas de sempre.
history-unopened = Contribuições que ficaram fora destas embaralhadas: { $count }. Isso acontece quando alguém pula uma rodada.
history-sealed = { $cards ->
    [one] Após a rodada { $round }, restam { $percent } das cartas. A verificação vem na próxima embaralhada, daqui a cerca de { $cards } carta.
   *[other] Após a rodada { $round }, restam { $percent } das cartas. A verificação vem na próxima embaralhada, daqui a cerca de { $cards } cartas.
}
shoe-mark = Histórico. O monte:
check-verified = Verificado
check-consistent = Confere, mas sem a sua contribuição
check-sealed = Ainda não revelado
check-mismatch = Não confere
shoe-alarm = O monte da rodada { $round } não confere com o que o servidor prometeu.
replay-label = Replay
replay-round = Rever a rodada { $round }
replay-back = Voltar
replay-next = Avançar
replay-play = Ver
replay-pause = Pausar
replay-link = Link
replay-link-label = Link para assistir
replay-live = Ao vivo
replay-done = Sair
replay-step = Rodada { $round }, { $step }/{ $steps }.
replay-end = Fim.
replay-cards = Uma carta para cada
replay-moves = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}
replay-results = { $count ->
    [one] { $count } resultado
   *[other] { $count } resultados
}
replay-closed = É sua vez, então o replay foi fechado.
replay-hurry = A rodada vai começar. Toque em “Ao vivo” para jogar.
stats-title = Meus números
stats-none = Você não jogou aqui nesta noite.
stats-line = { $title }: agora { $last }, mínimo { $low }, máximo { $high }
stats-gain = Saldo de fichas
stats-lead = Saldo de vitórias
stats-extremes = Melhor rodada: { $best }; pior: { $worst }.

open-table = Abrir a mesa
table-name = Nome da mesa
field-optional = Opcional
list-in-lobby = Mostrar no lobby, para qualquer um entrar
form-game = Jogo
house-rules = Regras da casa
more-options = Mais opções
more-games = Mais jogos
stage-rounds = Rodadas por fase
turn-clock = Tempo da vez
round-clock = Tempo da rodada
clock-seconds = { $seconds } s
clock-none = Livre
in-percent = { $rule } (%)
allow-coach = Permitir o coach
rounds-label = Rodadas
rounds-open-ended = Até o anfitrião anunciar a última
rounds-other = Outro…
rounds-how-many = Quantas?
rounds-so-far = { $count ->
    [one] Inclui { $count } rodada já jogada.
   *[other] Inclui { $count } rodadas já jogadas.
}
occasion-label = A ocasião
occasion-friends = Mesa de amigos
occasion-friends-note = Até 7, um de cada vez
occasion-party = Festa
occasion-party-note = Até 200, todos ao mesmo tempo
occasion-knockout = Torneio
occasion-knockout-note = Até 200, em mata-mata
occasion-minutes = Cerca de { $few } min com 10 jogadores, { $many } min com 30 e { $most } min com 200
teams-none = Sem times
team-name-label = Nome do time { $number }
team-colour-0 = Vermelho
team-colour-1 = Azul
team-colour-2 = Amarelo
team-colour-3 = Verde
team-colour-4 = Roxo
team-colour-5 = Laranja
team-colour-6 = Rosa
team-colour-7 = Branco
teams-set = Definir os times
team-move = Mover para { $team }
invite-title = Convidar amigos
invite-code-at = Digite este código em { $address }
invite-play = Link para jogar
invite-watch = Link para assistir
invite-qr = QR code do link abaixo
invite-other-address = Os amigos não conectam? Tente outro
open-tv = Abrir a TV
local-only = Só este computador abre estes links. Para liberar outros aparelhos, inicie o servidor com { $host } para a sua rede, ou atrás de um túnel com { $url } e o endereço que eles devem abrir.
local-only-url = Só este computador abre estes links. Para liberar outros aparelhos, inicie o servidor com { $url } e o endereço que eles devem abrir.
host-pause = Pausar
host-resume = Retomar
deal-now = Dar cartas
rounds-number = Número de rodadas
rounds-set = Definir rodadas
start-rematch = Iniciar revanche
lock-seats = Travar lugares
unlock-seats = Destravar lugares
rename-table = Renomear a mesa
change-game = Mudar o jogo
clock-and-coach = Tempo e coach
change-stacks-note = Mudar as fichas iniciais renova as fichas de todos.
end-evening = Encerrar a noite
end-evening-warning = O novo jogo não cabe no mesmo ranking. Esta noite termina agora, o resultado conta para a temporada e todos recomeçam do zero.
new-evening = Nova noite
new-evening-ends = Esta noite termina agora, sem pódio, e o resultado conta para a temporada.
new-evening-warning = As fichas e o ranking vão recomeçar.
replace-links = Trocar os links
replace-links-warning = Os links antigos só valerão para você e quem tem lugar. Os outros saem da mesa.
close-table = Fechar a mesa
close-warning = O jogo termina para todos, de vez.
close-settles = As mãos em jogo ficam como estão, e o resultado vale.
close-keeps = Os links ainda mostrarão os resultados e o histórico.
party-offer = { $count } querem jogar. Na festa cabem 200.
party-ends-evening = Ela usa fichas, então esta noite termina com o resultado atual e outra começa.
party-switch = Mudar para festa
party-not-now = Agora não
party-switching = Mudando para festa no fim da rodada.
allow-watchers-chat = Liberar chat e reações para quem assiste
require-knock = Só entra quem for aprovado
give-chips = Dar fichas
chips-for = Fichas para { $name }
give-whole-chips = Dê um número inteiro de fichas, como 100.
let-in = Aceitar
let-back-in = Deixar voltar
let-back-in-note = { $name } pode usar o link da mesa de novo.
host-mute = Mutar
host-unmute = Desmutar
send-to-queue = Mandar para a fila
hand-over = Ceder a mesa
hand-over-warning = { $name } vai comandar a mesa no seu lugar.
host-remove = Remover
remove-warning = { $name } fica fora da mesa até você liberar a volta.
remove-warning-stand-in = { $name } fica fora da mesa até o anfitrião titular liberar a volta.
door-label = A porta
door-title = Na porta
door-asks = pede para entrar
door-crowd = Uma galera quer entrar
door-admit-crowd = Aceitar todos
door-all = Todos ({ $count })
door-admit = Aceitar
door-admit-name = Aceitar { $name }
door-admit-all = Aceitar os { $count }
door-turn-away = Recusar
door-turn-away-name = Recusar { $name }
door-admitted = Entrou
door-turned-away = Pedido recusado
door-gone = Desistiu de entrar
bots-title = Bots
bots-style = Estilo
style-basic = Segue a tabela
style-exact = Usa as chances exatas
style-counter = Conta cartas
style-dealer = Imita o dealer
bots-add = Incluir bot
bots-fill = Encher a mesa
bots-remove = Remover { $name }
bots-remove-all = Remover os bots

topic-knockout = O mata-mata
knockout-rule-stages = { $rounds ->
    [one] A cada rodada, avança a metade com mais fichas. Na final, vence quem tiver mais.
   *[other] A cada { $rounds } rodadas, avança a metade com mais fichas. Na final, vence quem tiver mais.
}
knockout-rule-bets = As apostas são secretas até as cartas saírem, e a mínima sobe a cada rodada.
knockout-rule-comeback = Eliminado? Siga jogando: até a final, o melhor da repescagem volta.
rules-bets-knockout = Todos começam cada fase com { $stack } fichas. Aposte até tudo o que tiver. Sem aposta, você entra com a mínima e, se sair ou ficar de fora, perde esse valor. A vitória paga 1:1 e o blackjack, { $pays }.
rules-places-knockout = A posição dos finalistas depende das fichas. A dos outros, da última fase em que estiveram e, depois, do que ganharam na noite toda.
outlook-busts = Se o dealer estourar:
outlook-gets = Se o dealer fizer { $totals }:
outlook-busts-or = Se o dealer estourar ou fizer { $totals }:
outlook-run = { $from } a { $to }
outlook-blackjack = blackjack
outlook-others = mais { $count }
outlook-win = { $count ->
    [one] { $names } vence
   *[other] { $names } dividem a vitória
}
outlook-me = você avança
outlook-not-me = você não avança
outlook-cut = { $count ->
    [0] ninguém mais avança
    [one] { $names } avança
   *[other] { $names } avançam
}
race-ahead = { $prize ->
    [lead] Você lidera por { $chips }
    [comeback] Você lidera a repescagem por { $chips }
   *[line] Você está { $chips } acima do corte
}
race-behind = { $prize ->
    [lead] Você está a { $chips } da liderança
    [comeback] Repescagem: a { $chips } de voltar
   *[line] Você está { $chips } abaixo do corte
}
race-level = { $prize ->
    [lead] Tudo igual: vence quem tiver mais
    [comeback] Repescagem: volta quem tiver mais
   *[line] Por enquanto, você avança
}
race-shared = Você divide a liderança
race-closing = A fase acabou
race-for-places = Fora da disputa: jogue pela posição
sealed-smallest = Mínima: { $chips }
sealed-half = Metade: { $chips }
sealed-all = All-in: { $chips }
sealed-line = { $prize ->
    [lead] Liderar: { $chips }
    [comeback] Voltar: { $chips }
   *[line] Passar do corte: { $chips }
}
sealed-another = Outro valor
sealed-is-in = Sua aposta secreta é de { $chips }.
sealed-default = Se não escolher, você aposta { $chips }.
sealed-forfeit = Ficar de fora custa { $chips } nesta rodada.
broke-in-stage = Você recebe novas fichas na próxima fase.
broke-in-final = Fique para ver quem vence.
cut-headline = { $cut ->
    [through] Você avançou!
    [back] Você voltou!
    [out] Eliminado
   *[none] Fora desta fase
}
cut-to-stage = Rumo à fase { $number } de { $of }, com novas fichas.
cut-to-final = Rumo à final. Vence quem tiver mais fichas.
cut-come-back = Continue, com novas fichas: quem for melhor na repescagem volta.
cut-play-on = Continue, com novas fichas: o que você ganhar ainda conta para a sua posição.

count-not-whole = Digite um número inteiro, como 3 ou -2.
count-right = A contagem era { $count }.
count-wrong = A contagem era { $count }, não { $answer }.
count-excused = Houve uma interrupção, então esta não conta como erro.
run-turn-first = Virar a primeira carta
run-turn = Virar
running-title = Contagem corrente
running-note = Some as cartas conforme passam
running-level = { $form ->
    [pairs] Aos pares, { $pace } cartas por minuto
    [rounds] Rodadas inteiras, { $pace } cartas por minuto
   *[singles] Uma a uma, { $pace } cartas por minuto
}
running-spoken = Faça a contagem corrente. “Iniciar” mostra as cartas em silêncio. Com “No meu ritmo”, cada uma é lida em voz alta.
running-start = Iniciar
running-by-hand = No meu ritmo
running-broken-off = Parou enquanto você estava fora.
running-again = Seguir
slip-missed = Talvez você tenha pulado uma carta que vale { $tag }.
slip-flipped = Talvez você tenha trocado o sinal de uma carta que vale { $tag }.
steps-offer = Passo a passo
steps-line = Carta { $number } de { $of }. Contagem: { $count }.
steps-card = { $card } vale { $tag }.
steps-missed = Pular esta carta daria a sua resposta.
steps-flipped = Trocar o sinal desta carta daria a sua resposta.
steps-back = Voltar
steps-forward = Avançar
steps-done = Sair
countdown-title = Contar um baralho
countdown-note = Contra o relógio
countdown-best = Recorde: { NUMBER($seconds, minimumFractionDigits: 1) } s
countdown-lesson = Vire as cartas o mais rápido que conseguir contar. O tempo começa na primeira, e só contagem certa vale recorde.
countdown-held-back = { $count ->
    [one] Um baralho inteiro sempre dá 0, então { $count } carta fica de fora. Seu tempo é ajustado para as 52.
   *[other] Um baralho inteiro sempre dá 0, então { $count } cartas ficam de fora. Seu tempo é ajustado para as 52.
}
countdown-time = Isso dá { NUMBER($seconds, minimumFractionDigits: 1) } s para um baralho inteiro.
countdown-new-best = É seu novo recorde!
countdown-best-stands = Seu recorde é { NUMBER($seconds, minimumFractionDigits: 1) } s.
countdown-once-more = Após um erro, o recorde exige dois acertos seguidos.
tray-title = Contagem real
tray-note = Estime os baralhos restantes e aposte
tray-lesson-title = A contagem real
tray-lesson-judge = As cartas jogadas vão para uma bandeja. Estime-as de meio em meio baralho e subtraia do monte inteiro para ter os baralhos restantes.
tray-lesson-divide = Divida a contagem corrente pelos baralhos restantes e arredonde para baixo. Assim, +7 com 2 baralhos dá +3, e −7 dá −4.
tray-running = Contagem corrente: { $count }
tray-shoe = { $decks ->
    [one] O monte tem { $decks } baralho.
   *[other] O monte tem { $decks } baralhos.
}
tray-marks = Cada marca é um baralho.
tray-spoken = { $cards ->
    [one] A bandeja tem { $cards } carta jogada; são 52 por baralho.
   *[other] A bandeja tem { $cards } cartas jogadas; são 52 por baralho.
}
tray-question = Contagem real (para baixo)?
tray-right = { $count } é uma boa estimativa.
tray-wrong = A contagem real é { $count }, não { $answer }.
tray-decks = Baralhos jogados: cerca de { $gone }. Restantes: { $left }.
tray-division = { $running } dividido por { $left } dá { $count }.
tray-rounding = { $running } dividido por { $left } dá { $quotient }; arredondando para baixo, { $count }.
ramp-lesson-title = A aposta
ramp-lesson = Quanto maior a contagem real, maior a aposta de quem conta.
ramp-count = Contagem real
ramp-bet = Vezes a aposta mínima
ramp-row = { $end ->
    [low] { $count } ou menos
    [high] { $count } ou mais
   *[between] { $count }
}
ramp-question = Com { $count }, quantas apostas mínimas?
ramp-answer = { $bet ->
    [1] Com { $count }, faça a aposta mínima.
   *[other] Com { $count }, aposte { $bet } vezes a mínima.
}

progress-outdated = Esta página está desatualizada. Recarregue para manter seu progresso.
progress-banned = Seu acesso a este servidor foi bloqueado, então seu progresso fica neste navegador.
progress-later = O servidor recebeu pedidos demais da sua rede. Seu progresso fica neste navegador e será reenviado em breve.
progress-too-large = Seu progresso é grande demais para este servidor, então fica neste navegador.
progress-not-taken = O servidor não aceitou seu progresso, então ele fica neste navegador.
progress-of-a-guest = Este servidor só salva o progresso de membros, então o seu fica neste navegador.

learn-why-hit-safe = Com { $total }, não dá para estourar: mais uma carta só ajuda.
learn-why-stand-high = De 17 para cima, a maioria das cartas estoura sua mão.
learn-why-stand-weak-dealer = De 2 a 6 é carta fraca: este dealer estoura { $busts }% das vezes, então deixe o risco para ele.
learn-why-hit-strong-dealer = De 7 a ás é carta forte: este dealer estoura só { $busts }% das vezes, então seu { $total } precisa melhorar.
learn-why-hit-dealer-not-weak = Poucas cartas estouram { $total }, e o { $dealer } do dealer não é tão fraco que valha esperar.
learn-why-stand-narrowly = As duas jogadas costumam perder aqui, e parar perde um pouco menos.
learn-why-double-ahead = Uma carta muitas vezes leva { $total } a 20 ou 21, e você sai na frente do dealer.
learn-why-double-weak-dealer = { $total } é um bom começo, e este dealer estoura { $busts }% das vezes.
learn-why-hit-not-double = Contra este dealer, { $total } não basta para dobrar, e sem dobrar você pode pedir mais de uma carta.
learn-why-no-peek = O dealer ainda pode fazer blackjack aqui, e levaria também a segunda aposta.
learn-why-surrender = Jogado até o fim, { $total } perde em média mais da metade da aposta contra este dealer.
learn-why-soft-hit = { $total } macio só ganha se o dealer estourar, e uma carta não estoura a mão: o ás pode valer 1.
learn-why-soft-outgunned = Este dealer costuma igualar ou superar { $total }, e uma carta não estoura mão macia.
learn-why-soft-stand = { $total } macio basta aqui: outra carta mais atrapalha do que ajuda.
learn-why-soft-double = Uma carta não estoura mão macia, e este dealer estoura { $busts }% das vezes.
learn-why-split-aces = Cada ás começa uma mão com 11. Juntos, dão só 12.
learn-why-split-eights = 16 é o pior total, e duas mãos que começam com 8 rendem mais.
learn-why-split-weak-dealer = Este dealer estoura { $busts }% das vezes, então jogue duas mãos contra ele.
learn-why-split-better-apart = Contra este dealer, duas mãos que começam com { $pair } rendem mais que um { $total }.
learn-why-keep-twenty = 20 quase sempre ganha, então nunca divida.
learn-why-keep-stand = Contra este dealer, { $total } rende mais que duas mãos que começam com { $pair }.
learn-why-keep-hit = Contra este dealer, dividir poria uma segunda aposta em um começo ruim. Peça com { $total }.
learn-why-keep-double = Juntas, dão { $total }, um bom começo contra um dealer que estoura { $busts }% das vezes.
learn-why-fives-double = Nunca divida um par de 5: ele soma 10, que sai na frente deste dealer.
learn-why-fives-hit = Nunca divida um par de 5: ele soma 10, que nenhuma carta estoura.
learn-why-no-double-hit = Com três cartas não dá para dobrar, mas { $total } ainda precisa de carta.
learn-why-no-double-stand = Com três cartas não dá para dobrar, e { $total } macio já basta.
learn-why-no-surrender-hit = Com três cartas não dá para desistir, então jogue { $total } como sempre contra um dealer forte: peça.
learn-why-no-surrender-stand = Com três cartas não dá para desistir, e muitas cartas estouram { $total }.
learn-why-insurance = O seguro só compensa se mais de um terço das cartas valer 10, e no monte cheio são menos.
learn-why-open-hit = { $total } perde para o { $dealer } do dealer se você não pedir.
learn-why-open-stand = { $total } já ganha do { $dealer } do dealer.
learn-why-open-level-hit = Há empate, e uma carta não estoura a mão: pedir ganha mais vezes do que perde.
learn-why-open-level-stand = Há empate, e pedir não rende mais que isso.
learn-why-solo-hit = Com { $total }, pedir faz 21 mais vezes do que estoura.
learn-why-solo-stand = Com { $total }, pedir estoura pelo menos tantas vezes quanto faz 21.
learn-why-index-stand = Pare com contagem real de { $index } ou mais: mais cartas de 10, mais estouros. Abaixo disso, peça.
learn-why-index-double = Dobre com contagem real de { $index } ou mais, quando sua única carta tende a ser alta. Abaixo disso, peça.
learn-why-index-surrender = Desista com contagem real de { $index } ou mais, quando as cartas de 10 estouram sua mão e ajudam o dealer. Abaixo disso, peça.
learn-why-index-split = Divida o par de 10 com contagem real de { $index } ou mais, quando este dealer estoura mais. Abaixo disso, pare.
learn-why-index-insure = Só faça seguro com contagem real de { $index } ou mais, quando mais de um terço das cartas restantes vale 10.

learn-title = Aprenda blackjack
learn-lobby = Voltar ao lobby
learn-pitch = Algumas mãos por dia, até você acertar todas. Depois, aprenda a contar cartas.
learn-loading = Preparando as cartas…
learn-retrying = As mãos destas regras ainda não carregaram. Tentando de novo…
learn-today = Os dez minutos de hoje
learn-time-left = Faltam { $time }
learn-done-today = Por hoje é só. Continue se quiser
learn-one-drill = Escolher treino
learn-my-chart = Meu progresso
learn-test-out = Já sabe a tabela? Faça o teste
learn-step = Passo { $step } de { $steps }: { $title }
learn-mistakes-wait = { $count ->
    [one] Primeiro, { $count } mão da sua mesa.
   *[other] Primeiro, { $count } mãos das suas mesas.
}
learn-figure = Comparado ao jogo ideal, você perde { $cost } fichas a cada 100 apostadas.
learn-assumed = É uma estimativa até você jogar mais mãos.
learn-kept = { $state ->
    [browser] O progresso fica só neste navegador.
    [offline] O progresso será salvo quando a conexão voltar.
    [saving] Salvando seu progresso…
   *[saved] O progresso está salvo com seu nome.
}
learn-choose-name = Escolher um nome
learn-rules = Regras do treino
learn-rules-are = Regras: { $game }
learn-rules-carry = O que você aprendeu continua valendo onde a jogada for a mesma.
learn-leave = Sair do treino
learn-answers = Sua resposta
learn-next = Próxima
learn-got-it = Entendi
learn-strategy = Estratégia
learn-hands-learnt = { $learnt } de { $total } mãos aprendidas
learn-deviations = Desvios
learn-deviations-later = Jogadas que mudam com a contagem. Aprenda a tabela primeiro
learn-plays-learnt = { $learnt } de { $total } jogadas aprendidas
learn-test = Teste
learn-hands-left = Mais { $count }
learn-your-move = Você tem { $total }. E agora?
learn-from-table = Da sua mesa: { $game }.
learn-count-is = A contagem real é { $count }.
learn-you-hold = Você tem { $total }: { $cards }.
learn-dealer-shows = O dealer mostra { $cards }.
learn-which-move = Sua jogada?
learn-right = Certo: { $action }.
learn-right-against = Certo: { $action }, com { $hand } contra { $dealer }.
learn-wrong = Não, a jogada certa é “{ $action }”.
learn-costs = “{ $action }” custa { $cost ->
    [one] { $cost } ficha
   *[other] { $cost } fichas
} a cada 100 apostadas.
learn-costs-little = “{ $action }” custa menos de { $cost } a cada 100 fichas apostadas.
learn-day-done = Seus dez minutos acabaram
learn-figure-before = No seu último dia, era { $cost }.
learn-day-questions = { $count ->
    [one] Você respondeu a { $count } pergunta hoje.
   *[other] Você respondeu a { $count } perguntas hoje.
}
learn-chart-so-far = Você aprendeu { $learnt } das { $total } mãos da tabela.
learn-come-back = Amanhã tem mais.
learn-test-passed = Você sabe a tabela
learn-test-over = O teste acabou
learn-test-score = Você acertou { $right } de { $count }.
learn-test-missed = O que você errou volta nos seus dez minutos diários.
learn-mastery = { $mastery ->
    [learnt] aprendeu
    [learning] aprendendo
    [missed] errou
   *[unseen] ainda não viu
}
learn-show-all = Mostrar jogadas que ainda não vi
learn-by-day = { $figure ->
    [pace] Cartas contadas por minuto, dia a dia
   *[cost] Fichas perdidas, dia a dia
}
learn-line = De { $first } em { $since } para { $last } agora.
learn-no-line = { $last } até aqui. A linha começa no seu segundo dia.
learn-lessons = Lições
learn-step-done = { $title } (feito)
learn-lesson-basics = Pedir ou parar
learn-idea-basics = Chegue mais perto de 21 que o dealer. Se passar, você estoura e perde. J, Q e K valem 10.
learn-rule-basics = “Pedir” dá mais uma carta, e “Parar” mantém o que você tem. Será que mais uma estoura? Os outros botões vêm depois.
learn-lesson-stiff = De 12 a 16
learn-idea-stiff = Esses totais raramente ganham, e mais uma carta pode estourar. Então olhe a carta do dealer. Ele tem que pedir até 17 e também pode estourar.
learn-rule-stiff = De 2 a 6 é carta fraca: em geral, pare e deixe o risco para o dealer. De 7 a ás é carta forte: você precisa de uma mão melhor.
learn-lesson-doubles = Dobrar
learn-idea-doubles = Com as duas primeiras cartas, você pode “Dobrar”: aposta o mesmo valor de novo e recebe só mais uma carta.
learn-rule-doubles = Dobre quando uma carta tende a deixar você na frente. As que valem 10 são as mais comuns, então pense em 9, 10 e 11 contra uma carta mais fraca.
learn-lesson-surrender = Desistir
learn-idea-surrender = Na primeira jogada, você pode “Desistir”: larga a mão e recupera metade da aposta.
learn-rule-surrender = Só compensa com os piores totais, perto de 16, contra as cartas mais fortes do dealer.
learn-lesson-soft = Mãos com ás
learn-idea-soft = O ás vale 11, ou 1 se 11 estourar. Enquanto vale 11, a mão é macia: ás e 6 dão 17 macio. Qualquer outra mão é dura.
learn-rule-soft = Uma carta não estoura mão macia, então ouse mais. Peça com totais em que você pararia e pense em dobrar contra um dealer fraco.
learn-lesson-pairs = Pares
learn-idea-pairs = Você pode “Dividir” duas cartas de mesmo valor: aposta o mesmo de novo, e cada carta começa uma mão.
learn-rule-pairs = Divida para fugir de um total ruim ou para apostar mais contra um dealer fraco. Não desfaça um bom total.
learn-lesson-insurance = Seguro
learn-idea-insurance = Quando o dealer mostra um ás, você pode fazer seguro: uma aposta extra de que a carta oculta vale 10. Paga 2 para 1.
learn-rule-insurance = O preço só é justo se uma carta em três valer 10. No baralho, são 16 em 52.
learn-lesson-open = O dealer joga primeiro
learn-idea-open = Chegue mais perto de 21 que o dealer, sem passar. Aqui ele já jogou, então você sabe o total a superar.
learn-rule-open = “Pedir” dá mais uma carta, e “Parar” mantém o que você tem. Só no empate é preciso pensar.
learn-lesson-solo = Fazer 21
learn-idea-solo = Aqui não há dealer, e o ás sempre vale 11. Tente fazer 21 exatos, sem passar.
learn-rule-solo = “Pedir” dá mais uma carta, e “Parar” mantém o que você tem. Peça enquanto for mais provável fazer 21 do que passar.
learn-lesson-deviations = Desvios
learn-idea-deviations = A tabela vale para o monte cheio. Com contagem real alta, vêm mais ases e cartas de 10, e algumas decisões apertadas mudam.
learn-rule-deviations = Cada uma tem um número para decorar. Com essa contagem real ou mais, faça uma jogada. Abaixo disso, faça a outra.

lobby-title = Upcard: blackjack com amigos
lobby-heading = Blackjack com amigos
lobby-pitch = Mande um link e jogue. Sem cadastro e sem dinheiro de verdade.
have-a-code = Tem um código?
join-by-code = Entrar
be-the-tv = Modo TV
be-the-tv-note = Mostrar a mesa nesta tela
quick-play = Jogar já
host-a-table = Criar mesa
quick-bots = Vencer 7 bots
quick-bots-note = Um torneio rápido
quick-practise = Treinar
practise-note = Jogadas e contagem
banned-heading = Acesso bloqueado
my-tables = Minhas mesas recentes
all-my-tables = Ver minhas { $count } mesas
public-tables = Mesas públicas
no-public-tables = Nenhuma mesa pública aberta. Toque em “Jogar já” para abrir uma.
more-tables = Mais mesas
my-scores = Meus pontos
leaders-heading = Ranking
leaders-for = Ranking de
all-games = Todos
no-leaders = Ganhe uma mão em mesa pública e estreie o ranking.
listing-private = Privada
listing-at-once = todos juntos
listing-bets = apostas { $least }–{ $most }
listing-seats = { $seated } de { $seats } lugares
listing-away = { $count } fora
listing-bots = { $count ->
    [one] { $count } bot
   *[other] { $count } bots
}
listing-evenings = { $count ->
    [one] { $count } noite
   *[other] { $count } noites
}
listing-full = Cheia: entre na fila
listing-locked = Lugares travados
listing-ask = Para jogar, peça ao anfitrião
listing-door = O anfitrião aprova quem chega
listing-results = Ver resultados
listing-history = Ver histórico
state-closed = Fechada
state-paused = Pausada

menu-title = Menu
menu-me = Eu
menu-hosting = Anfitrião
menu-back = Voltar ao menu
menu-name = Meu nome
menu-settings = Ajustes
menu-game = O jogo
menu-table = A mesa
menu-people = Pessoas
menu-people-and-bots = Pessoas e bots
menu-removed = Removidos
menu-coach = O coach
menu-device = Este aparelho
menu-grave = Irreversível
give-name = Dizer meu nome
sit-out = Ficar de fora
sit-in = Voltar ao jogo
leave-seat = Deixar meu lugar
leave-table = Sair da mesa
leave-bet = Sua aposta de { $chips } será retirada, e seu lugar ficará livre.
leave-stake = { $chips ->
    [one] Você tem { $chips } ficha na mesa.
   *[other] Você tem { $chips } fichas na mesa.
}
leave-stands = Sua mão fica como está, e o resultado vale.
leave-finished = Sua mão será jogada automaticamente, e o resultado vale.
setting-coach = Coach sempre ativo
setting-count = Mostrar a contagem
setting-practice = Treinar contagem
setting-sound = Som
setting-buzz = Vibrar na minha vez
setting-four-colour = Baralho de 4 cores
setting-keys = Atalhos de teclado
why-notice = { $control }: { $why }.
why-in-round = Após esta rodada
why-nobody-ready = Ninguém está pronto
why-paused = Retome antes
why-not-started = Inicie antes
last-round-ends-knockout = O torneio termina após esta rodada, sem novo corte. As posições ficam como estiverem.
why-last-round = Já é a última
why-no-chips = Este jogo não tem
why-they-stand = Não tem lugar
why-no-queue = Ninguém na fila
why-watch-link = Link só para assistir
why-no-seat = Você não tem lugar
why-you-leave = Você sai após esta rodada
why-bot-leaves = Sai após esta rodada
why-no-bots = Não há nenhum
team-pick = Escolher time
team-change = Mudar de time
team-unpicked = Hoje é em times.
team-members = { $count ->
    [0] ninguém ainda
    [one] { $count } jogador
   *[other] { $count } jogadores
}
board-in = Na disputa
board-final = A final
board-out = Fora
board-line-through = Acima desta linha, você avança
board-line-wins = Acima desta linha, você vence
board-line-back = Acima desta linha, você volta

company-label = Ranking e chat
this-evening = Esta noite
standings-heading = Ranking
remark-host = anfitrião
remark-left = saiu
standings-queue = Aguardando lugar: { $names }
standings-watching = { $count } assistindo: { $names }
chat-lines = Mensagens
chat-reactions = Reações
chat-message = Mensagem
chat-placeholder = Diga algo
chat-send = Enviar
chat-give-name = Diga seu nome para usar o chat
chat-no-spectators = Espectadores usam o chat se o anfitrião liberar.
chat-turned-away = O anfitrião não deixou você entrar. Você ainda pode ler.
chat-has-asked = Você pediu para entrar.
chat-must-knock = Você poderá usar o chat quando o anfitrião liberar sua entrada.
chat-muted = O anfitrião mutou você. Você ainda pode ler.
chat-spectators-on = Espectadores podem usar o chat e reagir.
chat-spectators-off = O anfitrião desligou o chat dos espectadores.
chat-join-in = Participe em Chat.
event-sit = { $name } se sentou.
event-leave = { $name } saiu.
event-timeout = O tempo de { $name } acabou.
event-sit_out = { $name } está de fora.
event-send_to_queue = O anfitrião mandou { $name } para a fila.
event-rename = A mesa agora se chama { $name }.
event-configure = O anfitrião mudou o jogo.
event-start = O anfitrião iniciou a noite.
event-join_team = { $name } está no time { $team }.
event-cut = { $count ->
    [one] A fase acabou, e { $count } jogador avança.
   *[other] A fase acabou, e { $count } jogadores avançam.
}
news-comeback = { $count ->
    [one] { $names } volta pela repescagem.
   *[other] { $names } voltam pela repescagem.
}
event-last_round = O anfitrião anunciou a última rodada.
event-evening_over = A noite acabou.
event-pause = O anfitrião pausou o jogo.
event-resume = O jogo continua.
event-mute = O anfitrião mutou { $name }.
event-unmute = O anfitrião desmutou { $name }.
event-knock = { $name } pede para entrar.
event-admit = O anfitrião deixou { $name } entrar.
event-turn_away = O anfitrião não deixou { $name } entrar.
event-require_approval = Agora é preciso pedir para entrar.
event-open_door = Não é mais preciso pedir para entrar.
event-host = { $name } agora comanda a mesa.
event-hand_over = A mesa foi cedida a { $name }.
event-lock = O anfitrião travou os lugares.
event-unlock = O anfitrião destravou os lugares.
event-rebuy = { $name } ficou sem fichas e fez uma recarga.
event-grant = { $chips ->
    [one] O anfitrião deu { $chips } ficha para { $name }.
   *[other] O anfitrião deu { $chips } fichas para { $name }.
}
event-new_stacks = { $chips ->
    [one] Agora todos têm { $chips } ficha. Os ganhos e perdas até aqui ainda valem.
   *[other] Agora todos têm { $chips } fichas. Os ganhos e perdas até aqui ainda valem.
}
event-new_evening = Nova noite: as fichas e o ranking recomeçam.
event-remove = O anfitrião removeu { $name }.
event-replace_links = O anfitrião trocou os links.
event-void = As cartas acabaram. A rodada foi anulada e as apostas foram devolvidas.
news-next-is-last = A próxima rodada é a última!
news-this-is-last = Esta é a última rodada!
news-ends-after = A noite agora termina após a rodada { $round }.
news-no-end = A noite agora não tem hora para acabar.
news-closing = A mesa está fechando.
news-restored = Esta mesa foi restaurada de um backup. Suas verificações das cartas recomeçam do zero.
news-time-out = { $move ->
    [stand] Seu tempo acabou, então sua mão ficou como estava.
   *[other] Seu tempo acabou, então a jogada foi “{ $move }”.
}
news-no-insurance = Seu tempo acabou, então você ficou sem seguro.
news-past-time-out = { $move ->
    [stand] Seu tempo acabou em uma rodada anterior, então sua mão ficou como estava.
   *[other] Seu tempo acabou em uma rodada anterior, então a jogada foi “{ $move }”.
}
news-won-chips = Você ganhou { $chips }.
news-lost-chips = Você perdeu { $chips }.
news-won = Você ganhou.
news-lost = Você perdeu.
news-even = Você não ganhou nem perdeu.
news-evening-ended = A noite { $number } acabou.
news-seat-lapsed = Você ficou um tempo ausente ou de fora, então seu lugar foi liberado.
news-seat-free = Vagou um lugar, e ele é seu.
news-unqueued = Você não está mais na fila.
news-to-queue-soon = O anfitrião vai mandar você para a fila após esta rodada.
news-to-queue = O anfitrião mandou você para a fila.
news-sitting-out = Você fica de fora até voltar ao jogo.
news-missed-deal = Esta rodada começou sem você.
news-stand-in = O anfitrião está ausente, então você comanda a mesa. Os controles estão no menu.
news-hosting = Você agora comanda a mesa. Os controles estão no menu.
news-other-host = Outra pessoa agora comanda a mesa.
news-unmuted = Você pode usar o chat de novo.
news-signed-out = Este aparelho foi desconectado. Agora você está assistindo.
banner-last-round = Última rodada!
banner-make-it-count = É agora ou nunca
banner-long-21 = { $cards ->
    [5] 21 com 5 cartas!
    [6] 21 com 6 cartas!
    [7] 21 com 7 cartas!
    [8] 21 com 8 cartas!
    [9] 21 com 9 cartas!
   *[other] 21 com { $cards } cartas!
}
banner-blackjack = { $count ->
    [1] Blackjack!
    [one] { $count } blackjack!
   *[other] { $count } blackjacks!
}
banner-dealer-busts = Dealer estourou!
banner-with = com { $total }
banner-leader = Nova liderança
wins-in-a-row = { $count } vitórias seguidas
# Any number.
banner-others = { $name } e mais { $count }

picker-note = Todos os idiomas, menos o inglês, foram traduzidos por um modelo de IA. Para corrigir ou incluir um, edite o arquivo dele: veja docs/languages.md no código do Upcard.
picker-on-tv = ▼ Idioma

no-name-yet = Digite um nome primeiro.
no-such-link = Este link não leva a uma mesa. Peça um novo.
closed-by-host = O anfitrião fechou esta mesa.
closed-by-operator = O operador do servidor fechou esta mesa.
you-are-banned = O operador baniu você deste servidor.
you-are-forgotten = Você pediu para apagar seus dados.
you-are-removed = O anfitrião removeu você desta mesa.
link-was-replaced = O anfitrião trocou este link. Peça o novo.
link-only-watches = Este link é só para assistir.
code-malformed = Código errado: digite seis letras e números, ou o link inteiro da mesa. Para recuperar seu nome, use “Tenho código de recuperação”.
code-wrong = Código errado. Confira e tente de novo.
code-too-old = Esse código expirou. Peça o novo ao anfitrião.
code-replaced = O anfitrião trocou esse código. Peça o novo.
transfer-code-wrong = Código errado, usado ou expirado. Gere um novo.
recovery-code-wrong = Código errado, usado, trocado ou expirado.
members-only = Isso é para membros. Digite a senha do clube.
passphrase-wrong = Senha errada. Peça a senha a um membro.
not-let-in = O anfitrião não deixou você entrar.
must-knock = Aqui o anfitrião aprova quem chega. Peça para entrar.
door-crowded = Já há { $count } pessoas pedindo para entrar.
name-is-dealers = Esse nome é do dealer. Escolha outro.
name-blank = O nome precisa de pelo menos um caractere visível.
name-too-long = O nome pode ter até { $most } caracteres, não { $length }.
message-blank = A mensagem precisa de pelo menos um caractere visível.
message-too-long = A mensagem pode ter até { $most } caracteres, não { $length }.
too-many-bytes = A mensagem pode ter até { $bytes } bytes.
seat-needed = Sente-se primeiro.
seat-is-taken = Esse lugar está ocupado.
seats-all-taken = Os { $seats } lugares estão ocupados.
seats-are-locked = O anfitrião travou os lugares.
already-seated = Você já tem um lugar nesta mesa.
queue-is-full = Já há { $count } pessoas na fila.
evening-is-full = Em uma noite cabem { $most } pessoas, e esta lotou. Entre na próxima.
no-teams-here = Esta mesa não tem times.
team-is-settled = Você já jogou pelo seu time. Agora só o anfitrião pode mover você.
already-sitting-out = Você já está de fora.
not-sitting-out = Você não está de fora.
bet-is-whole = A aposta é um número inteiro de fichas.
bet-too-large = A aposta máxima aqui é { $most }.
bet-too-small = A aposta mínima aqui é { $least }.
bet-beyond-stack = { $chips ->
    [0] Você não tem fichas.
    [one] Você só tem { $chips } ficha.
   *[other] Você só tem { $chips } fichas.
}
bet-first = Aposte primeiro.
already-ready = Você já confirmou.
cards-are-out = As cartas já foram dadas.
game-has-no-chips = Este jogo não tem fichas.
still-have-chips = Você ainda tem fichas.
wait-for-stage = Você está sem fichas até a próxima fase.
rebuy-first = Recarregue as fichas primeiro.
not-on-offer = Você não tem essa opção.
no-turn-to-come = Você não joga mais nesta rodada.
move-not-offered = Você pode { $offered }, não { $move }.
wrong-round = Esta é a rodada { $round }, não a { $given }.
turn-is-over = Essa decisão já passou.
turn-is-anothers = Essa vez é de outra pessoa.
not-your-turn = Não é sua vez.
table-is-paused = A mesa está pausada.
evening-is-over = A noite acabou. O anfitrião pode iniciar a próxima.
you-are-muted = O anfitrião mutou você.
too-fast = Rápido demais. Espere um pouco.
coach-is-off = O anfitrião desligou o coach.
coach-is-busy = O coach está ocupado. Tente de novo em instantes.
no-advice = Este jogo não tem dica para essa decisão.
nothing-to-decide = Você não tem nada para decidir.
review-too-late = Só dá para analisar a rodada que está na mesa, depois que ela termina.
evening-not-kept = A noite { $number } não terminou ou não está mais salva.
round-not-kept = A rodada { $round } não terminou ou não está mais salva.
host-only = Só o anfitrião pode fazer isso.
host-or-alone = Só o anfitrião, ou quem estiver só na mesa, pode fazer isso.
no-such-bot = Não há bot nesse lugar.
start-first = Inicie a noite primeiro.
knockout-gives-no-chips = No mata-mata não há fichas extras nem recargas.
store-away = O servidor está sem acesso aos dados. Tente de novo em instantes.
server-fault = Algo deu errado no servidor. Tente de novo.
server-is-full = Este servidor está cheio. Tente mais tarde.
request-cut-short = O pedido chegou incompleto.
table-unknown-game = Esta mesa usa um jogo que esta versão do Upcard não tem, e ficou como estava.
table-too-new = Esta mesa foi salva por uma versão mais nova do Upcard, e ficou como estava.
table-damaged = Esta mesa está com os dados corrompidos, e ficou como estava.
history-damaged = O histórico desta mesa está corrompido.
foreign-origin = Um pedido veio da página de outro site, ou um proxy mudou o cabeçalho Host. O proxy deve repassar o Host com a porta (no nginx, $http_host), ou o servidor precisa de --public-url.
no-upgrade = Um WebSocket não chegou ao servidor. O proxy à frente dele deve repassar os cabeçalhos Upgrade e Connection.
qr-busy = Muitos pedidos de QR code. Tente de novo em instantes.
too-many-sockets = Um endereço pode ter até { $most } mesas abertas ao mesmo tempo.
too-many-at-once = Muitos pedidos deste endereço: o limite é { $most } ao mesmo tempo. Tente de novo em instantes.
too-many-alike = Este endereço fez muitos pedidos desse tipo. Tente de novo em instantes.
quota-players = Muitos jogadores novos deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-tables = Muitas mesas novas deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-links = Muitos links errados deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-player-codes = Muitos códigos de recuperação ou transferência errados deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-join-codes = Muitos códigos de mesa errados deste endereço: o limite é { $most } em { $minutes } min. Confira o seu e tente de novo: um código que já funcionou aqui ainda vale.
quota-more-join-codes = Mais códigos de mesa errados deste endereço: o limite é { $most } em { $minutes } min. Escaneie o QR code ou tente mais tarde.
quota-passphrases = Muitas senhas erradas deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-qr-codes = Muitos QR codes deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-history = Muitos pedidos de histórico deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-odds = Muitos pedidos de probabilidades deste endereço: o limite é { $most } em { $minutes } min. Tente mais tarde.
quota-all-join-codes = Muitos códigos de mesa errados neste servidor: o limite é { $most } em { $minutes } min. Confira o seu e tente de novo, ou escaneie o QR code.
quota-all-passphrases = Muitas senhas erradas neste servidor: o limite é { $most } em { $minutes } min. Tente mais tarde.

topic-in-short = Como jogar
rules-in-short =
    Chegue mais perto de 21 que o dealer, sem passar.
    As figuras valem 10 e o ás, 1 ou 11.
    “Pedir” dá uma carta. “Parar” encerra sua vez.
    Passou de 21, perdeu.
    O dealer joga por último e pede até ter 17 ou mais.
rules-in-short-open =
    Chegue mais perto de 21 que o dealer, sem passar.
    As figuras valem 10 e o ás, 1 ou 11.
    O dealer joga primeiro e pede até ter 17 ou mais.
    “Pedir” dá uma carta. “Parar” encerra sua vez.
    Passou de 21, perdeu.
rules-fine-print = As letras miúdas
topic-aim = O objetivo
rules-aim-solo = Faça 21 exatos. Não há dealer. As cartas numéricas valem seu número; as figuras, 10; e o ás, sempre 11.
rules-aim-poker = Todos recebem cinco cartas, inclusive o dealer. Não há troca: sua mão de pôquer ganha, empata ou perde contra a dele.
topic-turn = Sua vez
rules-turn = Joga-se na ordem dos lugares. Acima de 21, você estoura e perde na hora, mesmo que o dealer estoure depois.
rules-turn-open = Joga-se na ordem dos lugares. Acima de 21, você estoura e perde na hora.
rules-turn-party = Todos jogam ao mesmo tempo, cada um no seu ritmo. Acima de 21, você estoura e perde na hora, mesmo que o dealer estoure depois.
rules-turn-solo = Joga-se na ordem dos lugares. “Pedir” dá uma carta. “Parar” encerra sua vez.
topic-dealer = O dealer
rules-dealer-peeks = { $soft17 ->
    [hit] Com ás ou carta de 10, o dealer checa se tem blackjack. Após o último jogador, vira a carta oculta e pede até 17. No 17 macio, ele pede.
   *[stand] Com ás ou carta de 10, o dealer checa se tem blackjack. Após o último jogador, vira a carta oculta e pede até 17. No 17 macio, ele para.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] Não há carta oculta. Após o último jogador, o dealer pede até 17. No 17 macio, ele pede. O blackjack do dealer leva também as apostas de dobrar e dividir.
   *[stand] Não há carta oculta. Após o último jogador, o dealer pede até 17. No 17 macio, ele para. O blackjack do dealer leva também as apostas de dobrar e dividir.
}
rules-dealer-open = { $soft17 ->
    [hit] O dealer joga primeiro, com as cartas à mostra, e pede até 17. No 17 macio, ele pede. Se estourar, todos ganham na hora.
   *[stand] O dealer joga primeiro, com as cartas à mostra, e pede até 17. No 17 macio, ele para. Se estourar, todos ganham na hora.
}
topic-winning = Quem ganha
rules-winning = O maior total ganha, e totais iguais empatam. Um ás e uma carta de 10 logo de saída formam um blackjack, que ganha de qualquer outro 21.
topic-result = O resultado
rules-result-solo = Fazer 21 é blackjack e conta como vitória. Passar de 21 é estourar e conta como derrota. Parar é empate.
topic-hands = As mãos
rules-hands-poker = Da melhor para a pior: royal flush, straight flush, quadra, full house, flush, sequência, trinca, dois pares, um par, carta alta.
topic-ties = Empates
rules-ties-poker = Entre mãos do mesmo tipo, ganham as cartas mais altas e, depois, os kickers. O ás é alto, menos na sequência de ás a cinco. Naipe nunca desempata.
topic-bets = Apostas
rules-bets = Aposte de { $least } a { $most } fichas. A vitória paga 1:1 e o blackjack, { $pays }. Você começa com { $stack } e pode recarregar quando as fichas acabarem.
topic-double = Dobrar
rules-no-double = Não é permitido dobrar.
rules-double-any = { $split ->
    [yes] Dobre a aposta e receba só mais uma carta, com qualquer mão de duas cartas, mesmo após dividir.
    [no] Dobre a aposta e receba só mais uma carta, com qualquer mão de duas cartas, mas não após dividir.
   *[none] Dobre a aposta e receba só mais uma carta, com qualquer mão de duas cartas.
}
rules-double-9-11 = { $split ->
    [yes] Dobre a aposta e receba só mais uma carta, com 9, 10 ou 11 duro, mesmo após dividir.
    [no] Dobre a aposta e receba só mais uma carta, com 9, 10 ou 11 duro, mas não após dividir.
   *[none] Dobre a aposta e receba só mais uma carta, com 9, 10 ou 11 duro.
}
rules-double-10-11 = { $split ->
    [yes] Dobre a aposta e receba só mais uma carta, com 10 ou 11 duro, mesmo após dividir.
    [no] Dobre a aposta e receba só mais uma carta, com 10 ou 11 duro, mas não após dividir.
   *[none] Dobre a aposta e receba só mais uma carta, com 10 ou 11 duro.
}
topic-split = Dividir
rules-no-split = Não é permitido dividir.
rules-split = Divida duas cartas de mesmo valor, com uma aposta em cada, em até { $hands } mãos.
rules-aces-draw = { $again ->
    [yes] Ases divididos podem pedir cartas e podem ser divididos de novo.
   *[no] Ases divididos podem pedir cartas, mas não podem ser divididos de novo.
}
rules-aces-one-card = { $again ->
    [yes] Ases divididos recebem uma carta cada e podem ser divididos de novo.
   *[no] Ases divididos recebem uma carta cada e não podem ser divididos de novo.
}
rules-split-21 = 21 em mão dividida não é blackjack.
topic-surrender = Desistir
rules-no-surrender = Não é permitido desistir.
rules-surrender = Na primeira jogada, largue a mão e recupere metade da aposta.
rules-surrender-late = O blackjack do dealer ainda leva tudo.
topic-insurance = Seguro
rules-no-insurance = Não há seguro.
rules-insurance = Quando o dealer mostra um ás, você pode fazer seguro por metade da aposta. Ele paga 2:1 se o dealer tiver blackjack; senão, é perdido.
rules-even-money = Se você tem blackjack, é o mesmo que receber 1:1: você ganha o valor da aposta de qualquer jeito.
topic-cards = As cartas
rules-fresh-shoe = { $decks ->
    [one] { $decks } baralho, embaralhado antes de cada rodada.
   *[other] { $decks } baralhos, embaralhados antes de cada rodada.
}
rules-shoe = { $decks ->
    [one] { $decks } baralho, embaralhado após saírem { $percent }% das cartas.
   *[other] { $decks } baralhos, embaralhados após saírem { $percent }% das cartas.
}
rules-party-shoe = { $decks ->
    [one] { $decks } baralho a cada 30 jogadores, embaralhado antes de cada rodada.
   *[other] { $decks } baralhos a cada 30 jogadores, embaralhados antes de cada rodada.
}
rules-lanes = Suas cartas ficam reservadas, então não importa quem é mais rápido, e ninguém pega a sua carta.
topic-clock = O tempo
rules-countdown = As cartas saem quando todos estão prontos, ou { $seconds } segundos após o primeiro confirmar.
rules-no-clock = Não há limite de tempo para decidir.
rules-turn-clock = { $then ->
    [stand] Você tem { $seconds } segundos para decidir; depois, a mão fica como está.
   *[other] Você tem { $seconds } segundos para decidir; depois, a jogada é automática.
}
rules-round-clock = { $then ->
    [stand] Todos têm { $seconds } segundos para jogar, ou { $grace } após a última jogada, o que acabar mais tarde; depois, as mãos ficam como estão.
   *[other] Todos têm { $seconds } segundos para jogar, ou { $grace } após a última jogada, o que acabar mais tarde; depois, a jogada é automática.
}
rules-last-call = Com mais de { $players } jogadores, quando nove em cada dez respondem, os outros têm { $seconds } segundos.
rules-sitting-out = Quem esgota o tempo ou pula a rodada duas vezes seguidas fica de fora.

newcomer-offer = Nunca jogou? Aprenda em 1 min
taught-title = Só para treinar
taught-next = Avançar
taught-again = Mais uma mão
taught-done = Entendi
taught-aim = Você joga contra o dealer. Chegue mais perto de 21 que ele, sem passar.
taught-values = Some suas cartas. J, Q e K valem 10, então seu K e seu 3 dão 13.
taught-hit = 13 está longe de 21. Toque em “Pedir” para receber mais uma carta.
taught-stand = 20! Pedir outra seria arriscado. Toque em “Parar” para ficar por aqui.
taught-dealer = Agora o dealer mostra a carta oculta e tem que pedir até ter 17 ou mais.
taught-won = O dealer parou em 19. Seu 20 está mais perto de 21, então você ganhou!
taught-ace = O ás (A) vale 1 ou 11, o que for melhor para você. E aí: Pedir ou Parar?
taught-low-ace = Com 11 você passaria de 21, então seu ás agora vale 1. Pedir ou Parar?
taught-bust = Passar de 21 é estourar, e você perde na hora.
taught-bets = Você aposta fichas de mentira antes de cada mão, e a vitória paga o mesmo valor. 21 com duas cartas é blackjack e paga mais.
taught-dealer-bust = Passar de 21 é estourar, e quem estoura perde. O dealer estourou, então você ganhou!

rule-decks = Baralhos
rule-hit-soft-17 = Dealer pede no 17 macio
rule-blackjack-pays = Blackjack paga
rule-pays-3-2 = 3 para 2
rule-pays-6-5 = 6 para 5
rule-pays-1-1 = 1 para 1
rule-double-on = Dobrar com
rule-double-any = Quaisquer 2 cartas
rule-double-9-11 = 9, 10 ou 11 duro
rule-double-10-11 = 10 ou 11 duro
rule-double-none = Sem dobrar
rule-double-after-split = Dobrar após dividir
rule-max-hands = Máximo de mãos ao dividir
rule-resplit-aces = Redividir ases
rule-hit-split-aces = Pedir em ás dividido
rule-surrender = Desistência tardia
rule-insurance = Seguro
rule-hole-card = Carta oculta
rule-hole-peek = Dealer checa se tem blackjack
rule-hole-none = Sem carta oculta
rule-penetration = Parte do monte usada antes de embaralhar
rule-min-bet = Aposta mínima
rule-max-bet = Aposta máxima
rule-starting-chips = Fichas iniciais
bad-rule-above-max = A aposta mínima ({ $least }) não pode passar da aposta máxima ({ $most }).
bad-rule-above-stack = A aposta mínima ({ $least }) não pode passar das fichas iniciais ({ $most }).
bad-rule-whole = “{ $rule }” deve ser um número inteiro de { $least } a { $most }.
bad-rule-number = “{ $rule }” deve ser um número de { $least } a { $most }.
owner-only = Você está só substituindo. Isso cabe ao anfitrião titular.
too-many-bots = Em uma mesa cabem até { $most } bots.
bots-do-not-queue = Bot não entra na fila. Remova-o.
not-host-or-bot = Não dá para fazer isso com um anfitrião ou um bot.
already-started = A noite já começou.
knockout-needs-party = Só uma mesa de festa pode ter mata-mata.
knockout-needs-two = O mata-mata precisa de pelo menos dois jogadores. Convide alguém ou inclua um bot.
knockout-under-way = Não dá para mudar isso durante o mata-mata. Encerre-o antes, com a última rodada ou uma nova noite.
already-paused = A mesa já está pausada.
not-paused = A mesa não está pausada.
host-needs-seat = Só quem tem lugar pode virar anfitrião.
queue-needs-seat = Só quem tem lugar pode ir para a fila.
nobody-waiting = Não há ninguém na fila, então a pessoa sentaria de novo na hora.
too-few-seats = { $game } tem { $seats } lugares, e aqui há { $taken } em uso.
too-many-pledges = { $count } pessoas participam da próxima embaralhada, e { $game } tem { $seats } lugares. Jogue mais uma rodada antes.
door-is-open = Esta mesa aceita quem chega sem aprovação.
already-in = Essa pessoa já entrou. Use “Remover”.
already-last-round = Esta já é a última rodada.
past-that-round = Esta noite já passou da rodada { $played }. Escolha um número maior ou anuncie a última rodada.
clock-needed = Só uma mesa privada pode ficar sem limite de tempo.
table-name-blank = O nome da mesa precisa de pelo menos um caractere visível.
table-name-too-long = O nome da mesa pode ter até { $most } caracteres, não { $length }.
team-name-blank = O nome do time precisa de pelo menos um caractere visível.
team-name-too-long = O nome do time pode ter até { $most } caracteres, não { $length }.
team-names-alike = Dois times se chamam { $name }. Dê um nome diferente a cada um.
teams-range = Defina de { $least } a { $most } times, ou nenhum.
stage-rounds-range = Uma fase tem de { $least } a { $most } rodadas.
grant-range = Dê de { $least } a { $most } fichas.
rounds-range = Uma noite tem de { $least } a { $most } rodadas, ou não tem hora para acabar.
wait-for-round = Espere o fim da rodada.
no-such-player = Essa pessoa não está nesta mesa.
nobody-ready = Ninguém está pronto ainda.

tv-title = { $name } · Upcard TV
tv-who = Quem está aqui
tv-result = Resultado
tv-how-to-join = Como entrar
tv-season = Pontos da temporada
tv-press = Aperte uma tecla ou toque para tela cheia e som
tv-sound-on = Com som · M ou OK silencia
tv-muted = Sem som · M ou OK ativa
tv-other-code = Aperte OK para digitar um código
tv-qr = QR code para entrar
tv-scan = Escaneie ou acesse { $address }
tv-then-code = e digite o código
tv-starts-soon = O jogo já vai começar
tv-locked = Os lugares estão travados
tv-local-only = Celulares ainda não entram
tv-empty = Aguardando jogadores…
tv-no-players = Aguardando jogadores
tv-with-queue = { $count ->
    [one] { $count } jogador, { $queued } na fila
   *[other] { $count } jogadores, { $queued } na fila
}
tv-host-starts = Aguardando o anfitrião iniciar
tv-bet = Façam suas apostas
tv-press-ready = Toque em “{ $button }”
tv-ready = Bora jogar?
tv-ready-count = { $ready } de { $count } prontos
tv-dealing-soon = Vai começar
tv-last-round = Só mais uma rodada
tv-insurance = Seguro?
tv-leads = { $name } está na frente
tv-biggest-bet = { $name } fez a maior aposta
tv-waiting-for-many = Aguardando { $count } jogadores
tv-dealer = O dealer joga
tv-void = Rodada anulada
tv-no-winner = Ninguém ganhou a rodada
tv-winner = { $name } ganha
tv-winner-gain = { $name } ganha { $gain }
tv-winners = { $count } jogadores ganham
tv-winners-gain = { $count } jogadores ganham { $gain }
tv-last-call = Última chamada!
tv-count-bust = { $count ->
    [0] 0 estouraram
    [one] { $count } estourou
   *[other] { $count } estouraram
}
tv-count-won = { $count ->
    [0] 0 ganharam
    [one] { $count } ganhou
   *[other] { $count } ganharam
}
tv-count-lost = { $count ->
    [0] 0 perderam
    [one] { $count } perdeu
   *[other] { $count } perderam
}
tv-times = × { $count }
tv-stage = Fase { $number } de { $count }
tv-final = A final
tv-bet-in-secret = Façam suas apostas secretas
tv-before-cut = Última rodada da fase
tv-smallest = Aposta mínima: { $chips }
tv-line = { $count ->
    [one] ▲ { $count } avança
   *[other] ▲ { $count } avançam
}
tv-comeback-line = ▲ Volta
tv-more-above = ▲ mais { $count }
tv-more-below = ▼ mais { $count }
tv-ahead = { $chips } à frente
tv-behind = { $chips } atrás
tv-sealed = Põe ?
tv-stake = Põe { $chips }
tv-all-in = All-in
tv-contenders = Na disputa
tv-comeback = Repescagem
tv-cut = Quem avança
tv-to-stage = Rumo à fase { $number }
tv-to-final = Rumo à final
tv-out = Fora
tv-out-for-now = Fora, mas jogando
tv-back = De volta!
tv-reached = Fase { $number }
tv-teams = Times: posição média
tv-no-result = Ninguém jogou, então não há resultado.
tv-closed = Mesa fechada
tv-thanks = Valeu por jogar!
tv-banned = Este navegador foi banido
tv-banned-why = O operador baniu do servidor quem joga neste navegador.
tv-new-code = Peça o novo código ao anfitrião.
tv-shut = Esta mesa não está mais aberta
