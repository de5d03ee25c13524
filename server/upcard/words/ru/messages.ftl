### Russian, model-translated.
### Glossary
### address: вы; a named player takes the present tense, which has no gender
### hit: ещё (добор)
### stand: хватит (остановка)
### double: удвоить (удвоение)
### split: сплит
### surrender: сдаться (сдача)
### insurance: страховка
### dealer: дилер
### hand: рука
### deal: раздача
### bust: перебор
### push: ничья
### soft, hard: мягкие 17, жёсткие 16
### shoe: шуз
### bet: ставка
### chips: фишки
### stack: стек
### round: раунд
### evening: вечер
### host: хост
### operator: админ
### table: стол
### seat: место
### queue: очередь
### spectator: зритель
### sit out: пропуск
### party: вечеринка
### knock-out: турнир
### stage: этап
### the line: черта
### comeback: камбэк
### last call: время выходит
### coach: тренер
### the chart: таблица
### running count: текущий счёт
### true count: истинный счёт

language-name = Русский
language-pick = Язык
language-locale = ru
language-direction = ltr
language-lowers-labels = yes
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } или { $second }
with-label = { $label }: { $text }
game-classic = Классический блэкджек
game-vegas = Блэкджек «Вегас»
game-downtown = Блэкджек «Даунтаун»
game-european = Европейский блэкджек
game-party = Блэкджек-вечеринка
game-open = Открытый блэкджек
game-solo = Соло 21
game-showdown = Покерная дуэль
game-with-house-rules = { $game }, свои правила
table-of-host = Стол: { $host }
name-someone = Кто-то
name-numbered = { $name } ({ $number })
bot-basic = Базовый бот
bot-counter = Бот-счётчик
bot-dealer = Бот-дилер
bot-exact = Точный бот
poker-high-card = Старшая карта
poker-one-pair = Пара
poker-two-pair = Две пары
poker-three-of-a-kind = Тройка
poker-straight = Стрит
poker-flush = Флеш
poker-full-house = Фулл-хаус
poker-four-of-a-kind = Каре
poker-straight-flush = Стрит-флеш
poker-royal-flush = Роял-флеш
move-hit = ещё
move-stand = хватит
move-double = удвоить
move-split = сплит
move-surrender = сдаться
move-insure = страховка
move-decline = без страховки
action-hit = Ещё
action-stand = Хватит
action-double = Удвоить
action-split = Сплит
action-surrender = Сдаться
action-insure = Страховка
action-decline = Без страховки
close-sheet = Закрыть
button-cancel = Отмена
button-save = Готово
button-continue = Далее
button-share = Поделиться
button-copy = Копия
copy-done = В буфере
copy-failed = Копируйте сами
server-unreachable = Нет связи с сервером. Повторите позже.
part-not-loaded = Часть страницы не загрузилась. Повторите или обновите её.
needs-javascript = Для Upcard нужен JavaScript.
number-range = Нужно целое число от { $least } до { $most }.
and-more = и ещё { $count }
# Any number.
ordinal-place = { $place }-е
count-players = { $count ->
    [one] { $count } игрок
    [many] { $count } игроков
    [few] { $count } игрока
   *[other] { $count } игрока
}
count-rounds = { $count ->
    [one] { $count } раунд
    [many] { $count } раундов
    [few] { $count } раунда
   *[other] { $count } раунда
}
count-blackjacks = { $count ->
    [one] { $count } блэкджек
    [few] { $count } блэкджека
    [many] { $count } блэкджеков
   *[other] { $count } блэкджека
}
count-rebuys = { $count ->
    [one] { $count } новый стек
    [few] { $count } новых стека
    [many] { $count } новых стеков
   *[other] { $count } новых стека
}
count-watching = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
    [many] { $count } зрителей
   *[other] { $count } зрителя
}
round-number = Раунд { $round }
round-of = Раунд { $round } из { $rounds }
round-of-stage = Этап { $number }/{ $of }, раунд { $round }/{ $rounds }
round-of-final = Финал, раунд { $round } из { $rounds }
last-round = Последний раунд
evening-over = Вечер окончен
edge-house = Перевес казино при лучшей игре: { $percent }.
edge-player = Перевес игрока при лучшей игре: { $percent }.
column-player = Игрок
column-won = В
column-pushed = Н
column-lost = П
column-chips = Фишки
column-gain = Итог
link-connecting = Подключение…
link-connected = На связи
link-reconnecting = Ищем связь…
link-blocked = Нет связи
link-cannot-save = Сбой записи
link-move-kept = Сбой записи на сервере. Ваш ход будет отправлен.
link-waiting = Сбой записи на сервере. Ждём…
link-no-room = Ждём места…
link-ended = Отключено
notice-title = От админа
notice-dismiss = Закрыть сообщение
your-name = Ваше имя
ask-name = Как вас зовут?
change-name = Сменить имя
no-cookies = Браузер блокирует cookie. Разрешите их здесь или смените браузер.
code-not-spent = Код не потрачен.
no-longer-me = Здесь вы больше не { $name }. Обновите страницу.
no-player-here = В браузере нет игрока. Сначала введите имя.
forget-me = Забыть меня
forget-warning = Ваше имя, очки, места и прогресс удалятся навсегда.
club-about = Лобби только для клуба. Гостям хватит ссылки или кода стола.
club-join = Войти в клуб
club-passphrase = Пароль
other-device = Другое устройство
transfer-terms = Кто откроет ссылку, будет играть как { $name }. Ссылка одноразовая, на { $minutes } мин.
transfer-link = Ваша ссылка
transfer-cut-short = Ссылка обрезана. Создайте новую на другом устройстве.
transfer-accept = Играть и здесь
transfer-as = Здесь вы будете играть как { $name }.
transfer-loss = Играть как { $name } здесь будет нельзя.
sign-out = Выйти на других устройствах
sign-out-warning = Вход останется только в этом браузере. Места и очки сохранятся.
sign-out-done = Выход выполнен
sign-out-has-code = Резервный код ещё действует. Если его могут знать другие, получите новый.
sign-out-no-code = Вход остался только здесь: получите резервный код.
recovery-offer = Сохраните имя и очки даже на новом телефоне.
recovery-accept = Получить код
recovery-decline = Не нужно
recovery-get = Получить резервный код
recovery-get-new = Новый резервный код
recovery-replace = Сменить код
recovery-replace-warning = У вас уже есть резервный код. Новый его отменит.
recovery-title = Моё имя навсегда
recovery-write-down = Запишите код: он виден только сейчас и отменяет прежний.
recovery-yours = Ваш резервный код
recovery-how = На любом устройстве нажмите «Есть резервный код» и введите его. С ним любой сыграет как { $name }: держите его в тайне.
recovery-written = Код записан
recovery-have = Есть резервный код
recovery-field = Резервный код
recovery-use = Вернуть имя
recovery-lost = Потеряли? Админ сервера даст новый.
recovery-loss = Здесь вы перестанете играть как { $name }.
recovery-no-way-back = У игрока { $name } нет резервного кода, чтобы вернуться.
recovery-welcome = С возвращением
recovery-done = Теперь вы играете как { $name }.
code-title = Введите код · Upcard
code-heading = Введите код стола
code-length = 6 символов
code-as-tv = Этот экран как ТВ
go-to-table = К столу
go-to-lobby = В лобби
missing-title = Стола нет · Upcard
missing-heading = Стола нет
missing-advice = Ссылка обрезана или стола больше нет. Попросите у хоста новую.
replaced-title = Ссылка заменена · Upcard
replaced-heading = Ссылка заменена
replaced-advice = Ссылка заменена. Попросите у хоста новую.
too-old-to-play = Браузер устарел для игры.
too-old-update = Обновите его: нужен Chrome 112, Safari 16.5, Firefox 125 или новее.
too-old-but-tv = Но он сгодится как ТВ. Введите код стола:
too-old-show = Показать стол
too-old-to-show = Браузер устарел и не покажет стол.
too-old-cast = Откройте этот адрес на ноутбуке или телефоне и выведите на ТВ.
preview-lobby = Блэкджек с друзьями. Без регистрации и не на деньги.
preview-table = Карты с друзьями в браузере. Без регистрации и не на деньги.
preview-tv = Стол Upcard для большого экрана.
coach-hint = Совет
coach-review = Разбор
coach-watching = Тренер смотрит.
coach-recommended = Совет:
coach-no-choice = В этой игре нечего решать.
coach-take-seat = Займите место, и тренер даст совет.
coach-wait = Тренер даст совет на вашем ходу.
coach-bars = Средний выигрыш на фишку ставки.
coach-bust-chance = Риск перебора — { $percent }.
brief-hint = { $gist }.
brief-thumb = общее правило. { $gist }
brief-estimate = примерно: шуз кончается.
brief-chart = По таблице — «{ $chart }».
brief-these-cards = лучше с этими картами. По таблице — «{ $chart }».
review-none = Без разбора
brief-nothing = нечего оценивать.
review-not-graded = Без оценки
brief-not-graded = { $why ->
    [short_shoe] шуз кончался.
    [fault] сбой сервера.
   *[busy] сервер занят.
}
review-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
    [many] { $count } ошибок
   *[other] { $count } ошибки
}
brief-better = «{ $best }» лучше, чем «{ $move }».
brief-share = Оценено { $graded } из { $count }.
review-partly = Оценена часть
brief-partly = { $graded } из { $count } без ошибок.
review-no-mistake = Без ошибок
brief-by-chart = по таблице — «{ $move }», здесь лучше «{ $best }».
brief-by-hint = вы играли по совету.
review-best = Лучшая игра
brief-best = все ходы верны.
price-share = { $percent } ставки
price-chips = { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
    [many] { $chips } фишек
   *[other] { $chips } фишки
}
grade-best = { $cards }: вы выбрали «{ $move }», это лучший ход.
grade-chart = { $cards }: вы выбрали «{ $move }» по таблице, это не ошибка. Но с этими картами «{ $best }» лучше на { $price }.
grade-hint = { $cards }: вы выбрали «{ $move }» по совету, это не ошибка. Но после новых карт «{ $best }» лучше на { $price }.
grade-mistake = { $cards }: вы выбрали «{ $move }», но лучше «{ $best }» (в среднем на { $price }).
review-ungraded = { $why ->
    [short_shoe] { $cards }: вы выбрали «{ $move }». Без оценки: шуз кончался.
    [fault] { $cards }: вы выбрали «{ $move }». Без оценки: сбой сервера.
   *[busy] { $cards }: вы выбрали «{ $move }». Без оценки: сервер занят.
}
review-estimate = { $why ->
    [short_shoe] Оценка примерная: шуз кончался.
    [fault] Оценка примерная: сбой сервера.
   *[busy] Оценка примерная: сервер занят.
}
review-chart = По таблице — «{ $chart }».
review-nothing = В этом раунде нечего оценивать.
drill-add = В упражнения
drill-added = Добавлено. См. «Практика» в лобби
accuracy-day = Разбор ходов
accuracy-graded = Оценено
accuracy-right = Верно
accuracy-unaided = Ходы по совету не в счёт.
accuracy-share = { $graded } из { $count }
chart-title = Таблица стратегии
chart-working = Считаем…
chart-none = В этой игре нет таблицы.
chart-hand = Ваша рука
chart-play = Ход
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] мягкие { $label }
    [pair] пара { $label }
   *[hard] жёсткие { $label }
}
hilo-running = Текущий { $count }
hilo-true = Истин. { $count }
hilo-decks-left = Ещё колод: { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }
hilo-new-shoe = Новый шуз
hilo-waiting = Считаем…
hilo-off = Счёта нет: хост отключил тренера.
quiz-start = Считайте с 0
quiz-keep = Ведите счёт
quiz-restart = Снова с 0
quiz-ask = Счёт?
quiz-field = Текущий счёт?
quiz-less = Минус 1
quiz-more = Плюс 1
quiz-check = Сверить
quiz-right = Верно: { $count }
quiz-wrong = Нет, { $count }
quiz-score = Верно { $right } из { $count }
lesson-title = Счёт по Hi-Lo
lesson-start = Счёт покажет, когда карты в шузе выгодны вам. После тасовки считайте с 0 все карты, что видите, в любой руке.
lesson-card = Карта
lesson-counts = Даёт
lesson-carry = Так, { $cards } дают +1. Ведите текущий счёт из раунда в раунд. Закрытую карту дилера считайте, когда её откроют.
lesson-true-count = Разделите его на остаток колод — это истинный счёт. Примерно с +2 десятки и тузы дают вам перевес: ставьте больше.
lesson-done = Понятно
dock-label = Ваши ходы
dock-offline = Нет связи со столом. Место остаётся за вами.
back-my-turn = Ваш ход: к столу
back-dealing = Скоро раздача: к столу
join-sit = Сесть
join-sitting = Садимся…
join-queue = В очередь
join-unqueue = Выйти из очереди
join-return = На моё место
join-knock = Постучать
join-wait = Ждём хоста…
need-play-link = Это ссылка для зрителей. Попросите у хоста ссылку для игры.
let-in-to-play = Хост впустил вас.
let-in-to-chat = Хост впустил вас. Чат открыт.
count-queueing = { $count } в очереди
keep-seat = Остаться
your-bet = Ставка
bet-double = Удвоить ставку
bet-undo = Назад
bet-add = Плюс { $chips }
thousands-brief = { $count }к
bet-range = От { $least } до { $most }
bet-place = Ставлю { $chips }
bet-again = Снова { $chips }
bet-placed = Принято: { $chips }
bet-change = Сменить на { $chips }
bet-take-back = Вернуть { $chips }
bet-is-in = Ставка принята. Чтобы сменить, задайте сумму и подтвердите.
bet-not-whole = Нужно целое число фишек, например 25.
take-stack = Взять новый стек
deal-me-in = Играю
deal-me-again = Ещё раз
start-evening = { $count ->
    [0] Начать
    [one] Начать ({ $count } игрок)
    [few] Начать ({ $count } игрока)
    [many] Начать ({ $count } игроков)
   *[other] Начать ({ $count } игрока)
}
resume-game = Продолжить игру
insure-for = Страховка: { $chips }
even-money = Забрать 1:1
ahead-open = Выбрать ход заранее
ahead-offer = Заранее: { $action }
ahead-chosen = Ход: { $move } ✓
ahead-undo = Для отмены нажмите ещё раз.
game-is-paused = Игра на паузе.
cannot-now = С этой рукой так нельзя.
cannot-improve = У вас 21, лучше не будет.
cannot-surrender = Сдаться можно только первым ходом.
cannot-draw-ace = Тузу после сплита — одна карта.
cannot-after-draw = { $move ->
    [split] Сплит — только с двумя картами.
   *[double] Удвоение — только с двумя картами.
}
cannot-afford = { $move ->
    [split] Для сплита нужна вторая ставка в { $chips }, а у вас меньше.
   *[double] Для удвоения нужна вторая ставка в { $chips }, а у вас меньше.
}
cannot-split-unequal = Сплит — только с двумя равными картами.
cannot-resplit = Сплит тузов здесь только один раз.
cannot-split-more = Сплит здесь только до { $hands } рук.
cannot-double-split = Здесь нет удвоения после сплита.
cannot-double-total = Удвоение здесь только на жёстких { $least }–{ $most }.
caption-hit = Взять карту
caption-stand = Больше не брать
caption-double = +{ $bet } и 1 карта
caption-split = +{ $bet } и две руки
caption-surrender = Отдать { $half }
caption-insure = +{ $bet } при блэкджеке
caption-decline = Играть без доплаты
effect-none = Карты не меняются
# Any number.
effect-draw = Взять карт: { $drawn }
# Any number.
effect-drop = Сбросить карт: { $dropped }
# Any number.
effect-swap = Сбросить карт: { $dropped }, взять: { $drawn }
repeat-start = Автоповтор
repeat-stop = Стоп автоповтор
repeat-stopped = Автоповтор снят.
repeat-stop-waits = Стоп: ждём связи
repeat-too-late = Поздно: эта рука уже роздана. Больше не раздадим.
repeat-no-bet = Сначала сделайте ставку для повтора.
stopped-idle = Автоповтор снят. Раундов без действий: { $count }.
stopped-no-seat = Автоповтор снят: у вас нет места.
stopped-sitting-out = Автоповтор снят: вы пропускаете.
stopped-new-game = Автоповтор снят: игра сменилась.
stopped-time-out = Автоповтор снят: время вышло.
stopped-missed = Автоповтор снят: вы пропустили раздачу.
stopped-no-chips = Автоповтор снят: не хватает фишек.
stopped-no-bet = Автоповтор снят: вы забрали ставку.
prompt-watching = Вы зритель
prompt-queued = Вы № { $place } в очереди
prompt-locked = Хост закрыл места
prompt-seat-free = Для вас есть место
prompt-full = Мест нет
prompt-turned-away = Хост не впустил вас
prompt-at-door = Вы у двери
prompt-must-knock = Вход по стуку
prompt-watch-link = У вас здесь есть место
prompt-lapsed = Вас долго не было
prompt-start = Все здесь?
prompt-you-are-in = Вы в игре!
prompt-bet = Делайте ставку
prompt-ready = Готовы?
prompt-soon-bet = Скоро раздача: ставьте
prompt-soon-join = Скоро раздача: играете?
prompt-dealing = Раздача…
prompt-my-turn = Ваш ход: у вас { $total }
prompt-my-hand = Рука { $hand }: у вас { $total }
prompt-their-turn = Ходит { $name }
prompt-insure = У дилера туз. Страховка?
prompt-insurance-open = Приём страховок
prompt-waiting = Ждём остальных
prompt-players = Игроки решают
prompt-dealer = Ходит дилер…
prompt-sitting-out = Вы пропускаете
prompt-broke = Фишки кончились
prompt-paused-for-host = Игра на паузе
prompt-paused = Хост поставил паузу
prompt-evening-over = Вечер окончен
detail-turned-away = Но можно смотреть.
detail-at-door = Не закрывайте страницу до ответа хоста.
detail-must-knock = Пока можно смотреть.
detail-locked = Смотрите или попросите хоста открыть их.
detail-watch-link = Это ссылка для зрителей.
detail-start = Раздача — когда вы начнёте.
detail-start-name = Ждём, когда { $name } начнёт.
detail-start-host = Ждём, когда хост начнёт.
detail-leaving = Вы уходите после раунда.
detail-sitting-out = Вы пропускаете.
sitting-out-next = Эта рука ещё в игре. Пропуск — со следующего раунда.
detail-no-cards = Карт не будет, пока не вернётесь.
detail-next-round = Можно играть со следующего раунда.
detail-too-late = Это последний раунд вечера.
detail-aim = Обыграйте дилера, не превысив 21.
detail-aim-solo = Наберите ровно 21, без перебора.
detail-insurance = Ставка на то, что у дилера блэкджек.
detail-insured = Ваша страховка: { $chips }.
detail-bet = Ваша ставка: { $chips }.
detail-rebuy = Новый стек бесплатен.
detail-timed-out = Время вышло.
detail-last-round = Последний раунд!
detail-rematch = В реванше все начнут заново.
detail-await-name = Ждём, когда { $name } начнёт реванш.
detail-await-host = Ждём, когда хост начнёт реванш.
verdict-blackjack = Блэкджек!
verdict-win = Победа!
verdict-push = Ничья.
verdict-lose = Победа дилера.
verdict-bust = Перебор!
verdict-surrender = Вы сдались.
result-void = Раунд отменён.
result-stand = У вас { $total }.
result-even = Вы при своих.
result-win = Выигрыш { $chips }.
result-lose = Проигрыш { $chips }.
result-ran-out = Карты кончились, ставки возвращены.
result-dealer-blackjack = У дилера блэкджек.
result-dealer-busts = У дилера перебор: { $total }.
result-both-blackjack = У обоих блэкджек.
result-all-bust = Везде перебор.
result-dealer-has = У дилера { $total }.
result-bust = У вас перебор: { $total }.
result-surrendered = Вы сдались и вернули полставки.
result-pays = Блэкджек платит { $ratio }!
result-compared = У вас { $mine }, у дилера { $theirs }.
result-insurance-pays = Страховка платит { $chips }.
result-insurance-lost = Страховка ({ $chips }) сгорела.
result-broke = Фишки кончились.
finale-label = Итоги вечера
finale-rematch = Реванш
finale-nobody = Никто не играл, итогов нет.
finale-offline = Нет связи со столом.
evening-occasion = { $rounds ->
    [one] Вечер { $number } · { $rounds } раунд · { $date }
    [few] Вечер { $number } · { $rounds } раунда · { $date }
    [many] Вечер { $number } · { $rounds } раундов · { $date }
   *[other] Вечер { $number } · { $rounds } раунда · { $date }
}
winner-alone = { $name }: игра в одиночку
winner-one = Побеждает { $name }
winner-all = Общая ничья
winner-few = { $names } делят победу
winner-many = Победителей: { $count }
podium-label = Подиум
won-and-lost = побед: { $wins }, поражений: { $losses }
# Any number.
margin-ahead = +{ $count } по рукам
# Any number.
margin-behind = −{ $count } по рукам
margin-even = ровно
column-won-lost = Счёт
column-ahead = Разница
download-results = Скачать итоги
column-reached = Этап
placed-in-final = { $chips ->
    [one] Финал, { $chips } фишка
    [few] Финал, { $chips } фишки
    [many] Финал, { $chips } фишек
   *[other] Финал, { $chips } фишки
}
placed-by-stage = { $stage ->
    [0] Опоздание, { $gain }
   *[other] Этап { $stage }, { $gain }
}
teams-heading = Команды
column-team = Команда
column-members = Игроки
column-mean-place = Среднее место
# Any number.
team-winners = Лучше всех: { $teams }
team-placed = { $place }. { $team }, среднее место { $mean }
mine-chips = { $company ->
    [alone] Ваш итог: { $gain }
    [joint] Вы делите { $place } место из { $count }, итог: { $gain }
   *[other] У вас { $place } место из { $count }, итог: { $gain }
}
mine-even = { $company ->
    [alone] Вы при своих
    [joint] Вы делите { $place } место из { $count }, вы при своих
   *[other] У вас { $place } место из { $count }, вы при своих
}
mine-final = { $company ->
    [joint] Вы делите { $place } место из { $count }, стек в финале — { $chips }
   *[other] У вас { $place } место из { $count }, стек в финале — { $chips }
}
mine-stage = { $company ->
    [joint] Вы делите { $place } место из { $count }, дойдя до этапа { $stage }
   *[other] У вас { $place } место из { $count }, вы дошли до этапа { $stage }
}
mine-late = { $company ->
    [joint] Вы делите { $place } место из { $count }, опоздав к началу
   *[other] У вас { $place } место из { $count }, вы опоздали к началу
}
mine-hands = { $company ->
    [alone] Ваш итог — побед: { $won }, поражений: { $lost }
    [joint] Вы делите { $place } место из { $count }, побед: { $won }, поражений: { $lost }
   *[other] У вас { $place } место из { $count }, побед: { $won }, поражений: { $lost }
}
# Any number.
hands-won = { $count ->
    [0] нет
   *[other] { $count }
}
hands-lost = { $count ->
    [0] нет
   *[other] { $count }
}
awards-label = Награды
award-biggest_win = Лучший выигрыш
feat-biggest-win = { $gain } за раунд
award-best_comeback = Лучший камбэк
feat-comeback = из минуса в { $depth }
award-most_blackjacks = Рекорд блэкджеков
award-longest_streak = Лучшая серия
awarded-to = { $award }: { $names }, { $feat }
trail-chips = { $rounds ->
    [one] Итог в фишках за { $rounds } раунд
    [few] Итог в фишках за { $rounds } раунда
    [many] Итог в фишках за { $rounds } раундов
   *[other] Итог в фишках за { $rounds } раунда
}
trail-hands = { $rounds ->
    [one] Победы минус поражения за { $rounds } раунд
    [few] Победы минус поражения за { $rounds } раунда
    [many] Победы минус поражения за { $rounds } раундов
   *[other] Победы минус поражения за { $rounds } раунда
}
trail-line = : минимум { $low }, максимум { $high }, итог { $last }
season-heading = Сезон
season-show = Показать сезон
season-evenings = Вечера
season-points = Очки
season-rule = За вечер — очко за игру и по очку за каждого, кто ниже.
past-evenings = Прошлые вечера
past-earlier = Более ранние
past-none = Итогов пока нет. Каждый вечер войдёт в сезон.
share-title = Поделиться итогом
share-send = Отправить…
share-save = Скачать картинку
share-copy = Копия текста
share-picture = Подиум и рейтинг
share-text = Текстом
tab-title = { $table } · Upcard
tab-my-turn = ▶ Ваш ход · { $table } · Upcard
to-lobby = Лобби Upcard
open-invite = Позвать
open-rules = Правила
open-chat = Чат
felt-label = Стол
the-dealer = Дилер
fill-with-bots = Добавить ботов
seat-number = Место { $seat }
sit-here = Сесть
is-bot = бот
score-brief = { $wins }В { $pushes }Н { $losses }П
bet-pile = Ставка { $chips }
soft-total = мягкие { $total }
print-poker = Решают пять карт
print-solo = Двадцать одно
print-blackjack = Блэкджек
print-pays = Блэкджек платит { $win } к { $bet }
print-hits-17 = Дилер берёт на мягких 17
print-stands-17 = Дилер стоит на любых 17
outcome-blackjack = Блэкджек!
outcome-win = Выигрыш
outcome-push = Ничья
outcome-lose = Проигрыш
outcome-bust = Перебор
outcome-surrender = Сдача
plate-left = Нет
plate-leaving = Уходит
plate-offline = Офлайн
plate-sitting-out = Пропускает
plate-ready = В игре
plate-insured = Страховка
plate-next-round = След. раунд
card-down = закрытая карта
card-named = { $suit ->
    [S] { $rank } пик
    [H] { $rank } червей
    [D] { $rank } бубен
   *[C] { $rank } треф
}
card-rank = { $rank ->
    [T] 10
    [J] валет
    [Q] дама
    [K] король
    [A] туз
   *[other] { $rank }
}
speaker-you = Вы
speaker-hand = { $who }, рука { $hand }
told-card = { $who }: { $card }, всего { $total }
told-discard = { $who }: { $card } в сброс
crowd-see-all = Все
ladder-comeback = За камбэк
crowd-see-hands = Все руки
every-hand = Все руки
find-a-name = Найти имя
nobody-found = Такого имени нет.
crowd-leading = Лидеры
crowd-my-place = { $place } из { $count }
crowd-leader = Лидер: { $name }, { $gain }
crowd-leaders = Лидеров: { $count }, { $gain }
crowd-have-bet = Ставок: { $done } из { $count }
crowd-deciding = Ждём ещё { $count }
# Any number.
crowd-in-sum = Переборов: { $bust }, блэкджеков: { $count }
last-call-to-bet = Время выходит! Ставьте
last-call-to-move = Время выходит! Ходите
waiting-for = Ждём: { $names }
waiting-for-you = вас
follow-player = Следить за игроком
follow-switch = Сменить
follow-stop = Не следить
follow-gone = { $name } уходит. Нажмите на другого игрока.
rules-new-game = Теперь игра — { $game }.
rules-changed = Хост изменил правила. См. «Правила».
rules-changed-on = Хост изменил правила ({ $topics }). См. «Правила».
rules-changed-mark = (изменено)
deck-heading = Колода
deck-size = Карт: { $count }
deck-notice = Карт в колоде: { $count }. См. «Правила».
deck-without = Карт в колоде: { $count }. Убраны: { $missing }.
deck-with = Карт в колоде: { $count }. Добавлены: { $extra }.
deck-both = Карт в колоде: { $count }. Убраны: { $missing }. Добавлены: { $extra }.
farewell-heading = Пока!
farewell-closed = Стол закрыт
farewell-gone = Вы больше не за этим столом
farewell-shut = Этот стол для вас закрыт.
farewell-last-round = Ваш последний раунд: { $result }
farewell-lobby = В лобби
closed-not-loaded = Итоги не загрузились. Обновите страницу.
closed-no-evening = Здесь не доиграли ни один вечер.
closed-last-shoe = Последний шуз:
summary-classic = «Ещё» или «Хватит» против дилера. Без фишек.
summary-vegas = Фишки и 6 колод. Удвоение, сплит, сдача и страховка.
summary-downtown = Фишки и 2 колоды. Дилер берёт на мягких 17.
summary-european = Фишки и 6 колод. У дилера нет закрытой карты.
summary-party = Фишки и до 200 игроков, все играют сразу.
summary-open = Дилер ходит первым, все карты открыты.
summary-solo = Без дилера: наберите ровно 21. Туз — 11.
summary-showdown = Ваши 5 карт против 5 карт дилера.
doing-hit = добор
doing-stand = остановка
doing-double = удвоение
doing-split = сплит
doing-surrender = сдача
doing-decline = отказ
hint-double = { $outlook ->
    [close] Удвоить: одна карта даст вам перевес. Но { $other } лишь чуть хуже.
    [win] Удвоить: одна карта даст вам перевес. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Удвоить: одна карта даст вам перевес. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Удвоить: одна карта даст вам перевес. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-double = одна карта даст вам перевес
hint-split = { $outlook ->
    [close] Сплит: эти карты лучше врозь. Но { $other } лишь чуть хуже.
    [win] Сплит: эти карты лучше врозь. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Сплит: эти карты лучше врозь. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Сплит: эти карты лучше врозь. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-split = эти карты лучше врозь
hint-surrender = { $outlook ->
    [close] Сдаться: доигрывать невыгодно. Но { $other } лишь чуть хуже.
   *[lose] Сдаться: доигрывать невыгодно. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-surrender = доигрывать невыгодно
hint-hit-weak = { $outlook ->
    [close] Ещё: { $total } — мало, хотя риск перебора { $percent }%. Но { $other } лишь чуть хуже.
    [win] Ещё: { $total } — мало, хотя риск перебора { $percent }%. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Ещё: { $total } — мало, хотя риск перебора { $percent }%. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Ещё: { $total } — мало, хотя риск перебора { $percent }%. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-hit-weak = { $total } — мало
hint-hit-safe = { $outlook ->
    [close] Ещё: перебора не будет. Но { $other } лишь чуть хуже.
    [win] Ещё: перебора не будет. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Ещё: перебора не будет. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Ещё: перебора не будет. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-hit-safe = перебора не будет
hint-stand-dealer = { $outlook ->
    [close] Хватит: у дилера риск перебора { $percent }%. Но { $other } лишь чуть хуже.
    [win] Хватит: у дилера риск перебора { $percent }%. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Хватит: у дилера риск перебора { $percent }%. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Хватит: у дилера риск перебора { $percent }%. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-stand-dealer = у дилера риск перебора { $percent }%
hint-stand-soft = { $outlook ->
    [close] Хватит: { $total } лучше оставить. Но { $other } лишь чуть хуже.
    [win] Хватит: { $total } лучше оставить. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Хватит: { $total } лучше оставить. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Хватит: { $total } лучше оставить. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-stand-soft = { $total } лучше оставить
hint-stand-risk = { $outlook ->
    [close] Хватит: риск перебора — { $percent }%. Но { $other } лишь чуть хуже.
    [win] Хватит: риск перебора — { $percent }%. В среднем +{ $best }% ставки, { $other } даёт +{ $next }%.
    [swing] Хватит: риск перебора — { $percent }%. В среднем +{ $best }% ставки, { $other } даёт −{ $next }%.
   *[lose] Хватит: риск перебора — { $percent }%. В среднем −{ $best }% ставки, { $other } даёт −{ $next }%.
}
gist-stand-risk = риск перебора — { $percent }%
hint-only-move = Хватит: на 21 не берут.
gist-only-move = другого хода нет
hint-insurance = { $best ->
    [insure] Страховка: десяток среди закрытых карт — { NUMBER($percent, minimumFractionDigits: 1) }%, а страховка выгодна, только если их больше трети.
   *[decline] Без страховки: десяток среди закрытых карт — { NUMBER($percent, minimumFractionDigits: 1) }%, а страховка выгодна, только если их больше трети.
}
gist-insurance = десяток среди закрытых карт — { $percent }%
hint-open-ahead = Хватит: ваши { $ours } уже бьют { $theirs } у дилера.
hint-open-behind = Ещё: без добора ваши { $ours } хуже, чем { $theirs } у дилера.
hint-open-hopeless = Хватит: { $theirs } у дилера уже не догнать.
hint-open-level-hit = Ещё: у обоих { $ours }, а добор чаще выигрывает.
hint-open-level-stand = Хватит: у обоих { $ours }, а добор не лучше ничьей.
gist-open = у вас { $ours }, у дилера { $theirs }
hint-solo-hit = Ещё: 21 вероятнее перебора.
gist-solo-hit = 21 вероятнее перебора
hint-solo-risk = Хватит: риск перебора — { $percent }%, добор не лучше ничьей.
hint-solo-safe = Хватит: перебора не будет, но добор не лучше ничьей.
hint-chart-as-well = По таблице — «{ $move }», это не ошибка: с этими картами { $doing } почти не хуже.
hint-chart-worse = По таблице — «{ $move }», это не ошибка. Но с этими картами { $doing } хуже на { NUMBER($percent, minimumFractionDigits: 1) }% ставки.
hint-estimate = Оценка примерная: шуз может кончиться.
hint-by-chart = { $why ->
    [short_shoe] { $move }: базовая стратегия (шуз кончается).
    [fault] { $move }: базовая стратегия (сбой сервера).
   *[busy] { $move }: базовая стратегия (сервер занят).
}
gist-by-chart = { $why ->
    [short_shoe] базовая стратегия (шуз кончается)
    [fault] базовая стратегия (сбой сервера)
   *[busy] базовая стратегия (сервер занят)
}
chart-else = { $first }, иначе { $second }
history-title = История
history-about = Ваш браузер помогает тасовать, а когда карты выйдут, проверяет, что их не подстроили и что в блэкджеке все выплаты были по правилам.
history-json = Скачать JSON
history-csv = Скачать CSV
history-empty = Раундов пока нет.
history-earlier = Ещё раунды
history-more = ещё { $count }
history-void = Отмена
history-forgotten = Забытый игрок
history-usual-deck = Обычные 52 карты.
history-unopened = Вкладов, не вошедших в тасовки: { $count }. Так бывает при пропуске раздачи.
history-sealed = { $cards ->
    [one] После раунда { $round } осталось { $percent } карт. Проверка будет при тасовке, примерно через { $cards } карту.
    [few] После раунда { $round } осталось { $percent } карт. Проверка будет при тасовке, примерно через { $cards } карты.
    [many] После раунда { $round } осталось { $percent } карт. Проверка будет при тасовке, примерно через { $cards } карт.
   *[other] После раунда { $round } осталось { $percent } карт. Проверка будет при тасовке, примерно через { $cards } карты.
}
shoe-mark = История. Раздача:
check-verified = Проверено
check-consistent = Сходится, но без вашего вклада
check-sealed = Пока скрыто
check-mismatch = Не сходится
shoe-alarm = Шуз с раунда { $round } не сходится с тем, что обещал сервер.
replay-label = Повтор
replay-round = Повтор раунда { $round }
replay-back = Назад
replay-next = Далее
replay-play = Пуск
replay-pause = Пауза
replay-link = Ссылка
replay-link-label = Ссылка на повтор
replay-live = К игре
replay-done = Готово
replay-step = Раунд { $round }, { $step }/{ $steps }.
replay-end = Конец.
replay-cards = Всем по карте
# Any number.
replay-moves = Ходов: { $count }
# Any number.
replay-results = Итогов: { $count }
replay-closed = Ваш ход, повтор закрыт.
replay-hurry = Скоро раздача. Нажмите «К игре».
stats-title = Статистика
stats-none = В этот вечер вы здесь не играли.
stats-line = { $title }: сейчас { $last }, минимум { $low }, максимум { $high }
stats-gain = Итог в фишках
stats-lead = Победы минус поражения
stats-extremes = Лучший раунд: { $best }, худший: { $worst }.
open-table = Открыть стол
table-name = Название
field-optional = По желанию
list-in-lobby = Показать в лобби для всех
form-game = Игра
house-rules = Свои правила
more-options = Ещё настройки
more-games = Ещё игры
stage-rounds = Раундов в этапе
turn-clock = Таймер хода
round-clock = Таймер раунда
clock-seconds = { $seconds } с
clock-none = Нет
in-percent = { $rule } (%)
allow-coach = Разрешить тренера
rounds-label = Раунды
rounds-open-ended = Как решит хост
rounds-other = Другое…
rounds-how-many = Сколько?
# Any number.
rounds-so-far = Включая уже сыгранные ({ $count }).
occasion-label = Формат
occasion-friends = Стол с друзьями
occasion-friends-note = До 7 игроков, по очереди
occasion-party = Вечеринка
occasion-party-note = До 200 игроков, все сразу
occasion-knockout = Турнир
occasion-knockout-note = До 200 игроков, на вылет
occasion-minutes = 10 игроков — около { $few } мин, 30 — { $many } мин, 200 — { $most } мин
teams-none = Без команд
team-name-label = Имя команды { $number }
team-colour-0 = Красные
team-colour-1 = Синие
team-colour-2 = Жёлтые
team-colour-3 = Зелёные
team-colour-4 = Лиловые
team-colour-5 = Рыжие
team-colour-6 = Розовые
team-colour-7 = Белые
teams-set = Задать команды
team-move = В «{ $team }»
invite-title = Позвать друзей
invite-code-at = Введите код на { $address }
invite-play = Ссылка для игры
invite-watch = Для зрителей
invite-qr = QR-код ссылки ниже
invite-other-address = Друзьям не войти? Смените адрес
open-tv = Открыть ТВ
local-only = Ссылки работают только на этом компьютере. Чтобы пустить другие устройства, запустите сервер с { $host } (своя сеть) или с { $url } и внешним адресом (туннель).
local-only-url = Ссылки работают только на этом компьютере. Чтобы пустить другие устройства, запустите сервер с { $url } и внешним адресом.
host-pause = Пауза
host-resume = Играть
deal-now = Раздать
rounds-number = Число раундов
rounds-set = Задать раунды
start-rematch = Начать реванш
lock-seats = Закрыть места
unlock-seats = Открыть места
rename-table = Сменить название
change-game = Сменить игру
clock-and-coach = Таймер и тренер
change-stacks-note = Если сменить начальный стек, все получат новый.
end-evening = Закончить вечер
end-evening-warning = У этих игр разный рейтинг. Вечер закончится, итог войдёт в сезон, и все начнут заново.
new-evening = Новый вечер
new-evening-ends = Вечер закончится без подиума, итог войдёт в сезон.
new-evening-warning = Стеки и рейтинг начнутся заново.
replace-links = Сменить ссылки
replace-links-warning = Старые ссылки останутся только для вас и игроков за столом. Остальных отключит.
close-table = Закрыть стол
close-warning = Игра закончится для всех навсегда.
close-settles = Руки в игре рассчитают как есть.
close-keeps = По ссылкам останутся итоги и история.
party-offer = Хотят играть: { $count }. На вечеринке 200 мест.
party-ends-evening = Там есть фишки, поэтому подведём итоги и начнём новый вечер.
party-switch = Начать вечеринку
party-not-now = Позже
party-switching = Вечеринка начнётся после раунда.
allow-watchers-chat = Разрешить зрителям чат и реакции
require-knock = Вход по стуку
give-chips = Дать фишки
chips-for = Сколько получит { $name }
give-whole-chips = Нужно целое число фишек, например 100.
let-in = Впустить
let-back-in = Вернуть
let-back-in-note = { $name } снова может войти по ссылке.
host-mute = Без чата
host-unmute = Дать чат
send-to-queue = В очередь
hand-over = Отдать стол
hand-over-warning = { $name } будет хостом вместо вас.
host-remove = Удалить
remove-warning = { $name } покинет стол и не войдёт, пока вы не разрешите.
remove-warning-stand-in = { $name } покинет стол и не войдёт, пока не разрешит основной хост.
door-label = Дверь
door-title = У двери
door-asks = стучит в дверь
door-crowd = У двери толпа
door-admit-crowd = Впустить всех
door-all = Все ({ $count })
door-admit = Впустить
door-admit-name = Впустить: { $name }
door-admit-all = Впустить всех ({ $count })
door-turn-away = Отказать
door-turn-away-name = Отказать: { $name }
door-admitted = Впустили
door-turned-away = Отказали
door-gone = Уже не стучит
bots-title = Боты
bots-style = Стиль
style-basic = Играет по таблице
style-exact = Играет по точным шансам
style-counter = Считает карты
style-dealer = Играет как дилер
bots-add = Добавить бота
bots-fill = Заполнить стол
bots-remove = Удалить: { $name }
bots-remove-all = Удалить всех ботов
topic-knockout = Турнир
knockout-rule-stages = { $rounds ->
    [one] Этап — { $rounds } раунд. Дальше проходит лучшая по фишкам половина. В финале побеждает лидер.
    [few] Этап — { $rounds } раунда. Дальше проходит лучшая по фишкам половина. В финале побеждает лидер.
    [many] Этап — { $rounds } раундов. Дальше проходит лучшая по фишкам половина. В финале побеждает лидер.
   *[other] Этап — { $rounds } раунда. Дальше проходит лучшая по фишкам половина. В финале побеждает лидер.
}
knockout-rule-bets = Ставки скрыты до раздачи, а минимум растёт каждый раунд.
knockout-rule-comeback = Выбыли? Играйте дальше: до финала лучший из выбывших возвращается.
rules-bets-knockout = Стек в начале этапа: { $stack }. Ставить можно всё. Без ставки идёт минимум, а при уходе или пропуске он сгорает. Выигрыш — 1:1, блэкджек — { $pays }.
rules-places-knockout = Места в финале — по фишкам. У остальных — по последнему этапу, затем по выигрышу за вечер.
outlook-busts = У дилера перебор:
outlook-gets = У дилера { $totals }:
outlook-busts-or = У дилера { $totals } или перебор:
outlook-run = { $from }–{ $to }
outlook-blackjack = блэкджек
outlook-others = ещё { $count }
# Any number.
outlook-win = { $count ->
    [1] побеждает { $names }
   *[other] побеждают { $names }
}
outlook-me = вы проходите
outlook-not-me = вы не проходите
# Any number.
outlook-cut = { $count ->
    [0] больше никто не проходит
    [1] проходит { $names }
   *[other] проходят { $names }
}
race-ahead = { $prize ->
    [lead] Вы впереди на { $chips }
    [comeback] Выбыли, но камбэк ваш: запас { $chips }
   *[line] Вы выше черты на { $chips }
}
race-behind = { $prize ->
    [lead] До лидера: { $chips }
    [comeback] Выбыли, до камбэка: { $chips }
   *[line] Вы ниже черты на { $chips }
}
race-level = { $prize ->
    [lead] Пока поровну: решают фишки
    [comeback] Лучший из выбывших вернётся
   *[line] Пока вы проходите
}
race-shared = Вы среди лидеров
race-closing = Этап окончен
race-for-places = Вы выбыли: играйте за место
sealed-smallest = Минимум: { $chips }
sealed-half = Половина: { $chips }
sealed-all = Ва-банк: { $chips }
sealed-line = { $prize ->
    [lead] В лидеры: { $chips }
    [comeback] Камбэк: { $chips }
   *[line] Выше черты: { $chips }
}
sealed-another = Другая сумма
sealed-is-in = Ваша тайная ставка: { $chips }.
sealed-default = Ставка по умолчанию: { $chips }.
sealed-forfeit = Пропуск раунда стоит { $chips }.
broke-in-stage = Новые фишки — на следующем этапе.
broke-in-final = Посмотрите, кто победит.
cut-headline = { $cut ->
    [through] Вы прошли!
    [back] Вы снова в игре!
    [out] Вы выбыли
   *[none] Этап без вас
}
cut-to-stage = Дальше этап { $number } из { $of }, с новыми фишками.
cut-to-final = Дальше финал. Всё решают фишки.
cut-come-back = Играйте дальше с новыми фишками: лучший из выбывших возвращается.
cut-play-on = Играйте дальше с новыми фишками: выигрыш влияет на место.
count-not-whole = Нужно целое число, например 3 или -2.
count-right = Счёт: { $count }.
count-wrong = Счёт: { $count }, а не { $answer }.
count-excused = Вас отвлекли, это не ошибка.
run-turn-first = Открыть первую карту
run-turn = Далее
running-title = Текущий счёт
running-note = Считайте карты на лету
running-level = { $form ->
    [pairs] Парами, { $pace } карт/мин
    [rounds] Раундами, { $pace } карт/мин
   *[singles] По одной, { $pace } карт/мин
}
running-spoken = Ведите текущий счёт. «Начать» покажет карты без звука, «В своём темпе» назовёт каждую.
running-start = Начать
running-by-hand = В своём темпе
running-broken-off = Пауза, пока вас не было.
running-again = Дальше
slip-missed = Возможно, вы пропустили карту, которая даёт { $tag }.
slip-flipped = Возможно, вы спутали знак у карты, которая даёт { $tag }.
steps-offer = По шагам
steps-line = Карта { $number } из { $of }. Счёт: { $count }.
steps-card = { $card } даёт { $tag }.
steps-missed = Без этой карты выходит ваш ответ.
steps-flipped = Ваш ответ выйдет, если сменить знак этой карты.
steps-back = Назад
steps-forward = Далее
steps-done = Готово
countdown-title = Счёт колоды
countdown-note = На время
countdown-best = Рекорд: { NUMBER($seconds, minimumFractionDigits: 1) } с
countdown-lesson = Открывайте и считайте карты как можно быстрее. Время идёт с первой карты. Для рекорда нужен верный счёт.
# Any number.
countdown-held-back = Вся колода всегда даёт 0, поэтому часть карт ({ $count }) отложена. Время пересчитаем на все 52.
countdown-time = Это { NUMBER($seconds, minimumFractionDigits: 1) } с на колоду.
countdown-new-best = Новый рекорд!
countdown-best-stands = Ваш рекорд: { NUMBER($seconds, minimumFractionDigits: 1) } с.
countdown-once-more = После ошибки для рекорда нужен верный счёт дважды подряд.
tray-title = Истинный счёт
tray-note = Оцените остаток колод и ставьте
tray-lesson-title = Истинный счёт
tray-lesson-judge = Сыгранные карты идут в сброс. Оцените его с точностью до половины колоды и вычтите из шуза — это остаток колод.
tray-lesson-divide = Разделите текущий счёт на остаток колод и округлите вниз. При 2 колодах +7 даёт +3, а −7 даёт −4.
tray-running = Текущий счёт: { $count }
tray-shoe = { $decks ->
    [one] В шузе { $decks } колода.
    [few] В шузе { $decks } колоды.
    [many] В шузе { $decks } колод.
   *[other] В шузе { $decks } колоды.
}
tray-marks = Деление — одна колода.
# Any number.
tray-spoken = Карт в сбросе: { $cards }, в колоде — 52.
tray-question = Истинный счёт (округлите вниз)?
tray-right = Верно, истинный счёт: { $count }.
tray-wrong = Истинный счёт: { $count }, а не { $answer }.
tray-decks = Сыграно колод: примерно { $gone }. Осталось: { $left }.
tray-division = { $running } ÷ { $left } = { $count }.
tray-rounding = { $running } ÷ { $left } = { $quotient }, округляем вниз: { $count }.
ramp-lesson-title = Ставка
ramp-lesson = Чем выше истинный счёт, тем больше ставка.
ramp-count = Истинный счёт
ramp-bet = Ставка в минимумах
ramp-row = { $end ->
    [low] { $count } и ниже
    [high] { $count } и выше
   *[between] { $count }
}
ramp-question = Сколько минимумов ставить при { $count }?
ramp-answer = { $bet ->
    [1] При { $count } ставьте минимум.
   *[other] При { $count } ставьте минимум × { $bet }.
}
progress-outdated = Страница устарела. Обновите её, чтобы сохранить прогресс.
progress-banned = У вас бан на сервере. Прогресс останется в браузере.
progress-later = Слишком много запросов из вашей сети. Прогресс останется в браузере, отправим позже.
progress-too-large = Прогресс слишком велик для сервера и останется в браузере.
progress-not-taken = Сервер не принял прогресс, он останется в браузере.
progress-of-a-guest = Сервер хранит прогресс только для клуба, ваш останется в браузере.
learn-why-hit-safe = На { $total } перебора не будет, карта только поможет.
learn-why-stand-high = При 17 и выше добор чаще всего ведёт к перебору.
learn-why-stand-weak-dealer = 2–6 — слабые карты: у дилера риск перебора { $busts }%, пусть он и рискует.
learn-why-hit-strong-dealer = От 7 до туза — сильные карты: у дилера риск перебора лишь { $busts }%, и { $total } — мало.
learn-why-hit-dealer-not-weak = На { $total } перебор редок, а { $dealer } у дилера — не так слабо, чтобы ждать.
learn-why-stand-narrowly = Оба хода чаще проигрывают, но добор чуть хуже.
learn-why-double-ahead = На { $total } одна карта часто даёт 20 или 21, и перевес у вас.
learn-why-double-weak-dealer = { $total } — хорошее начало, а у дилера риск перебора { $busts }%.
learn-why-hit-not-double = На { $total } перевес мал для удвоения, а после «Ещё» можно брать снова.
learn-why-no-peek = У дилера ещё может быть блэкджек, он заберёт и вторую ставку.
learn-why-surrender = Против этой карты { $total } в среднем теряют больше половины ставки.
learn-why-soft-hit = Мягкие { $total } выиграют только при переборе дилера, а у вас перебора не будет: туз станет 1.
learn-why-soft-outgunned = У дилера обычно выходит { $total } или больше, а мягкой руке одна карта не даст перебора.
learn-why-soft-stand = Мягких { $total } здесь хватит: карта чаще всё портит.
learn-why-soft-double = Мягкой руке одна карта не даст перебора, а у дилера риск перебора { $busts }%.
learn-why-split-aces = Каждый туз начнёт руку с 11. Вместе они дают лишь 12.
learn-why-split-eights = 16 — худшая сумма, две руки с 8 лучше.
learn-why-split-weak-dealer = У дилера риск перебора { $busts }%: играйте две руки.
learn-why-split-better-apart = Против этой карты две руки с { $pair } лучше, чем { $total }.
learn-why-keep-twenty = 20 почти всегда побеждает: не делите.
learn-why-keep-stand = Против этой карты { $total } лучше, чем две руки с { $pair }.
learn-why-keep-hit = Против этой карты сплит — вторая ставка на слабое начало. Берите на { $total }.
learn-why-keep-double = Вместе это { $total } — хорошее начало, а у дилера риск перебора { $busts }%.
learn-why-fives-double = Не делите пятёрки: вместе это 10, и перевес у вас.
learn-why-fives-hit = Не делите пятёрки: вместе это 10, и перебора не будет.
learn-why-no-double-hit = С тремя картами удвоить нельзя, но { $total } — мало.
learn-why-no-double-stand = С тремя картами удвоить нельзя, а мягких { $total } хватит.
learn-why-no-surrender-hit = С тремя картами сдаться нельзя: против сильной карты берите на { $total }, как обычно.
learn-why-no-surrender-stand = С тремя картами сдаться нельзя, а на { $total } велик риск перебора.
learn-why-insurance = Страховка выгодна, только если десяток больше трети, а в полном шузе их меньше.
learn-why-open-hit = Без добора ваши { $total } хуже, чем { $dealer } у дилера.
learn-why-open-stand = Ваши { $total } уже бьют { $dealer } у дилера.
learn-why-open-level-hit = Поровну, и перебора не будет: добор чаще выигрывает.
learn-why-open-level-stand = Поровну, а добор не лучше ничьей.
learn-why-solo-hit = На { $total } добор чаще даёт 21, чем перебор.
learn-why-solo-stand = На { $total } добор даёт 21 не чаще, чем перебор.
learn-why-index-stand = При истинном счёте от { $index } — «Хватит»: больше десяток, больше переборов. Ниже — «Ещё».
learn-why-index-double = При истинном счёте от { $index } — «Удвоить»: старшая карта вероятнее. Ниже — «Ещё».
learn-why-index-surrender = При истинном счёте от { $index } — «Сдаться»: десятки дают вам перебор, а дилеру помогают. Ниже — «Ещё».
learn-why-index-split = При истинном счёте от { $index } — сплит десяток: у дилера чаще перебор. Ниже — «Хватит».
learn-why-index-insure = Страховка — только при истинном счёте от { $index }, когда десяток больше трети.
learn-title = Уроки блэкджека
learn-lobby = В лобби
learn-pitch = Несколько рук в день, пока не исчезнут ошибки. Затем — счёт карт.
learn-loading = Готовим карты…
learn-retrying = Руки для этих правил не загрузились. Пробуем снова…
learn-today = 10 минут на сегодня
learn-time-left = Осталось { $time }
learn-done-today = На сегодня всё. Можно продолжить
learn-one-drill = Упражнения
learn-my-chart = Мой прогресс
learn-test-out = Знаете таблицу? Пройдите тест
learn-step = Шаг { $step } из { $steps }: { $title }
# Any number.
learn-mistakes-wait = Сначала руки из ваших игр: { $count }.
learn-figure = На ошибках вы теряете { $cost } из каждых 100 поставленных фишек.
learn-assumed = Оценка примерная: пока мало рук.
learn-kept = { $state ->
    [browser] Прогресс хранится только в этом браузере.
    [offline] Прогресс сохранится, когда будет связь.
    [saving] Сохраняем прогресс…
   *[saved] Прогресс сохранён с вашим именем.
}
learn-choose-name = Выбрать имя
learn-rules = Выбор правил
learn-rules-are = Правила: { $game }
learn-rules-carry = Прогресс сохранится там, где ход тот же.
learn-leave = Выйти
learn-answers = Ваш ответ
learn-next = Далее
learn-got-it = Понятно
learn-strategy = Стратегия
learn-hands-learnt = Выучено рук: { $learnt } из { $total }
learn-deviations = Отклонения
learn-deviations-later = Ходы по счёту. Сначала выучите таблицу
learn-plays-learnt = Выучено ходов: { $learnt } из { $total }
learn-test = Тест
learn-hands-left = Осталось { $count }
learn-your-move = У вас { $total }. Что выберете?
learn-from-table = Из вашей игры: { $game }.
learn-count-is = Истинный счёт: { $count }.
learn-you-hold = У вас { $total }: { $cards }.
learn-dealer-shows = У дилера { $cards }.
learn-which-move = Ваш ход?
learn-right = Верно: «{ $action }».
learn-right-against = Верно: «{ $action }», { $hand } против { $dealer }.
learn-wrong = Нет, верный ход — «{ $action }».
# Any number.
learn-costs = Ход «{ $action }» стоит вам { $cost } из каждых 100 поставленных фишек.
learn-costs-little = Ход «{ $action }» стоит вам меньше { $cost } из каждых 100 поставленных фишек.
learn-day-done = Ваши 10 минут прошли
learn-figure-before = В прошлый раз: { $cost }.
# Any number.
learn-day-questions = Ответов сегодня: { $count }.
learn-chart-so-far = Выучено рук: { $learnt } из { $total }.
learn-come-back = Приходите завтра.
learn-test-passed = Вы знаете таблицу
learn-test-over = Тест окончен
learn-test-score = Верно { $right } из { $count }.
learn-test-missed = Ошибки повторим за 10 минут в день.
learn-mastery = { $mastery ->
    [learnt] выучено
    [learning] учим
    [missed] ошибка
   *[unseen] ещё не было
}
learn-show-all = Показать и новые ходы
learn-by-day = { $figure ->
    [pace] Карт в минуту по дням
   *[cost] Потери фишек по дням
}
learn-line = Было { $first } ({ $since }), сейчас { $last }.
learn-no-line = Пока { $last }. График будет со второго дня.
learn-lessons = Уроки
learn-step-done = { $title } (готово)
learn-lesson-basics = Ещё или хватит
learn-idea-basics = Наберите больше очков, чем дилер. Больше 21 — перебор и проигрыш. J, Q и K дают 10.
learn-rule-basics = «Ещё» — взять карту, «Хватит» — больше не брать. Велик ли риск перебора? Другие кнопки — позже.
learn-lesson-stiff = От 12 до 16
learn-idea-stiff = Эти суммы редко побеждают, а карта может дать перебор. Смотрите на карту дилера: он берёт до 17 и тоже рискует.
learn-rule-stiff = 2–6 — слабые карты: обычно не берите, пусть рискует дилер. От 7 до туза — сильные карты: вам нужна рука лучше.
learn-lesson-doubles = Удвоение
learn-idea-doubles = С первыми двумя картами можно «Удвоить»: поставить ещё столько же и взять ровно одну карту.
learn-rule-doubles = Это выгодно, когда одна карта даст вам перевес. Десяток больше всего, так что ждите 9, 10 и 11 против карты слабее.
learn-lesson-surrender = Сдача
learn-idea-surrender = Первым ходом можно «Сдаться»: отдать руку и вернуть полставки.
learn-rule-surrender = Это выгодно только с худшими суммами, около 16, против самых сильных карт дилера.
learn-lesson-soft = Руки с тузом
learn-idea-soft = Туз даёт 11, а при переборе — 1. Пока он даёт 11, рука мягкая: туз и 6 — мягкие 17. Другие руки жёсткие.
learn-rule-soft = Мягкой руке одна карта не даст перебора. Берите смелее, чем обычно, а против слабой карты можно и удвоить.
learn-lesson-pairs = Пары
learn-idea-pairs = С двумя равными картами можно сделать «Сплит»: поставить ещё столько же и начать с каждой свою руку.
learn-rule-pairs = Сплит нужен, чтобы уйти от плохой суммы или поставить больше против слабой карты. Хорошую сумму не делите.
learn-lesson-insurance = Страховка
learn-idea-insurance = Если у дилера туз, можно взять страховку: ставку на то, что закрытая карта даёт 10. Она платит 2:1.
learn-rule-insurance = Это честно, только если десяток треть. А в колоде их 16 из 52.
learn-lesson-open = Дилер ходит первым
learn-idea-open = Наберите больше очков, чем дилер, но не больше 21. Здесь дилер уже сыграл, и вы знаете его сумму.
learn-rule-open = «Ещё» — взять карту, «Хватит» — больше не брать. Думать нужно только при ничьей.
learn-lesson-solo = Ровно 21
learn-idea-solo = Дилера нет, туз всегда даёт 11. Наберите ровно 21 без перебора.
learn-rule-solo = «Ещё» — взять карту, «Хватит» — больше не брать. Берите, пока 21 вероятнее перебора.
learn-lesson-deviations = Отклонения
learn-idea-deviations = Таблица верна для полного шуза. При высоком истинном счёте впереди больше десяток и тузов, и спорные ходы меняются.
learn-rule-deviations = У каждого свой порог истинного счёта. От него и выше — один ход, ниже — другой.
lobby-title = Upcard: блэкджек с друзьями
lobby-heading = Блэкджек с друзьями
lobby-pitch = Отправьте ссылку и играйте. Без регистрации и не на деньги.
have-a-code = Есть код?
join-by-code = Войти
be-the-tv = Режим ТВ
be-the-tv-note = Показать стол на этом экране
quick-play = Играть
host-a-table = Создать стол
quick-bots = Против 7 ботов
quick-bots-note = Короткий турнир
quick-practise = Практика
practise-note = Стратегия и счёт
banned-heading = У вас бан
my-tables = Мои столы
all-my-tables = Все мои столы ({ $count })
public-tables = Открытые столы
no-public-tables = Открытых столов нет. Нажмите «Играть» и начните свой.
more-tables = Ещё столы
my-scores = Мои очки
leaders-heading = Лидеры
leaders-for = Лидеры в игре
all-games = Все игры
no-leaders = Выиграйте руку за открытым столом и откройте список.
listing-private = Частный
listing-at-once = все сразу
listing-bets = ставки { $least }–{ $most }
listing-seats = занято { $seated } из { $seats }
listing-away = отошли: { $count }
# Any number.
listing-bots = ботов: { $count }
# Any number.
listing-evenings = вечеров: { $count }
listing-full = Мест нет: можно в очередь
listing-locked = Места закрыты
listing-ask = Для игры спросите хоста
listing-door = Вход по стуку
listing-results = Смотреть итоги
listing-history = Смотреть историю
state-closed = Закрыт
state-paused = Пауза
menu-title = Меню
menu-me = Я
menu-hosting = Для хоста
menu-back = В меню
menu-name = Моё имя
menu-settings = Настройки
menu-game = Игра
menu-table = Стол
menu-people = Люди
menu-people-and-bots = Люди и боты
menu-removed = Удалённые
menu-coach = Тренер
menu-device = Это устройство
menu-grave = Нельзя отменить
give-name = Ввести имя
sit-out = Пропуск
sit-in = Вернуться
leave-seat = Покинуть место
leave-table = Покинуть стол
leave-bet = Ставка ({ $chips }) вернётся, место освободится.
leave-stake = { $chips ->
    [one] У вас на столе { $chips } фишка.
    [few] У вас на столе { $chips } фишки.
    [many] У вас на столе { $chips } фишек.
   *[other] У вас на столе { $chips } фишки.
}
leave-stands = Рука останется как есть, итог зачтётся.
leave-finished = Руку доиграют за вас, итог зачтётся.
setting-coach = Всегда с тренером
setting-count = Показывать счёт карт
setting-practice = Тренировать счёт карт
setting-sound = Звук
setting-buzz = Вибрация в мой ход
setting-four-colour = Колода в 4 цвета
setting-keys = Горячие клавиши
why-notice = { $control }: { $why }.
why-in-round = После раунда
why-nobody-ready = Никто не готов
why-paused = Снимите паузу
why-not-started = Начните игру
last-round-ends-knockout = Турнир закончится после раунда, без отсева. Места останутся как есть.
why-last-round = Уже идёт
why-no-chips = В этой игре их нет
why-they-stand = У игрока нет места
why-no-queue = Никто не ждёт
why-watch-link = Не для зрителей
why-no-seat = У вас нет места
why-you-leave = Вы уходите после раунда
why-bot-leaves = Уходит после раунда
why-no-bots = Ботов нет
team-pick = Выбор команды
team-change = Сменить команду
team-unpicked = Играем командами.
team-members = { $count ->
    [0] пока никого
    [one] { $count } игрок
    [few] { $count } игрока
    [many] { $count } игроков
   *[other] { $count } игрока
}
board-in = В игре
board-final = Финал
board-out = Выбыли
board-line-through = Выше черты — проход
board-line-wins = Выше черты — победа
board-line-back = Выше черты — камбэк
company-label = Рейтинг и чат
this-evening = Этот вечер
standings-heading = Рейтинг
remark-host = хост
remark-left = не здесь
standings-queue = В очереди: { $names }
standings-watching = Зрители ({ $count }): { $names }
chat-lines = Сообщения
chat-reactions = Реакции
chat-message = Сообщение
chat-placeholder = Напишите…
chat-send = В чат
chat-give-name = Для чата введите имя
chat-no-spectators = Зрители смогут писать, когда хост разрешит.
chat-turned-away = Хост не впустил вас. Но можно читать.
chat-has-asked = Вы постучали.
chat-must-knock = Чат откроется, когда хост впустит вас.
chat-muted = Хост отключил вам чат. Но можно читать.
chat-spectators-on = Зрителям открыты чат и реакции.
chat-spectators-off = Хост отключил зрителям чат.
chat-join-in = Нажмите «Чат».
event-sit = { $name } за столом.
event-leave = { $name } уходит.
event-timeout = { $name }: время вышло.
event-sit_out = { $name } пропускает.
event-send_to_queue = Хост отправил игрока { $name } в очередь.
event-rename = Теперь стол — «{ $name }».
event-configure = Хост изменил игру.
event-start = Хост начал вечер.
event-join_team = { $name } в команде «{ $team }».
# Any number.
event-cut = Этап окончен, проходят: { $count }.
# Any number.
news-comeback = Снова в игре: { $names }.
event-last_round = Хост объявил последний раунд.
event-evening_over = Вечер окончен.
event-pause = Хост поставил паузу.
event-resume = Играем дальше.
event-mute = Хост отключил чат игроку { $name }.
event-unmute = Хост включил чат игроку { $name }.
event-knock = { $name } стучит в дверь.
event-admit = Хост впустил игрока { $name }.
event-turn_away = Хост не впустил игрока { $name }.
event-require_approval = Теперь вход по стуку.
event-open_door = Теперь вход без стука.
event-host = Теперь хост — { $name }.
event-hand_over = Стол передан игроку { $name }.
event-lock = Хост закрыл места.
event-unlock = Хост открыл места.
event-rebuy = { $name } без фишек и берёт новый стек.
event-grant = Хост дал игроку { $name } фишки: { $chips }.
event-new_stacks = Теперь у всех стек { $chips }. Победы и поражения сохранятся.
event-new_evening = Новый вечер: стеки и рейтинг — заново.
event-remove = Хост удалил игрока { $name }.
event-replace_links = Хост сменил ссылки.
event-void = Карты кончились. Раунд отменён, ставки возвращены.
news-next-is-last = Следующий раунд — последний!
news-this-is-last = Это последний раунд!
news-ends-after = Вечер закончится после раунда { $round }.
news-no-end = Теперь вечер без лимита раундов.
news-closing = Стол закрывается.
news-restored = Стол восстановлен из копии. Проверки раздач начнутся заново.
news-time-out = { $move ->
    [stand] Время вышло: рука остаётся как есть.
   *[other] Время вышло: за вас выбрали «{ $move }».
}
news-no-insurance = Время вышло: вы без страховки.
news-past-time-out = { $move ->
    [stand] В одном из раундов время вышло: рука осталась как есть.
   *[other] В одном из раундов время вышло: за вас выбрали «{ $move }».
}
news-won-chips = Вы выиграли { $chips }.
news-lost-chips = Вы проиграли { $chips }.
news-won = Вы выиграли.
news-lost = Вы проиграли.
news-even = Вы при своих.
news-evening-ended = Вечер { $number } окончен.
news-seat-lapsed = Вы долго не играли, и место освободили.
news-seat-free = Место освободилось, оно ваше.
news-unqueued = Вы больше не в очереди.
news-to-queue-soon = Хост отправит вас в очередь после раунда.
news-to-queue = Хост отправил вас в очередь.
news-sitting-out = Вы пропускаете, пока не вернётесь.
news-missed-deal = Этот раунд без вас.
news-stand-in = Хоста нет, игру ведёте вы. Управление — в меню.
news-hosting = Теперь хост — вы. Управление — в меню.
news-other-host = Хост сменился.
news-unmuted = Чат снова открыт.
news-signed-out = На этом устройстве выполнен выход. Теперь вы зритель.
banner-last-round = Последний раунд!
banner-make-it-count = Не упустите шанс
banner-long-21 = { $cards ->
    [5] 21 из 5 карт!
    [6] 21 из 6 карт!
    [7] 21 из 7 карт!
    [8] 21 из 8 карт!
    [9] 21 из 9 карт!
   *[other] 21 из { $cards } карт!
}
# Any number.
banner-blackjack = { $count ->
    [1] Блэкджек!
   *[other] Блэкджек × { $count }!
}
banner-dealer-busts = У дилера перебор!
banner-with = всего { $total }
banner-leader = Новый лидер
wins-in-a-row = { $count ->
    [one] { $count } победа подряд
    [few] { $count } победы подряд
    [many] { $count } побед подряд
   *[other] { $count } победы подряд
}
# Any number.
banner-others = { $name } и ещё { $count }
picker-note = Всё, кроме английского, переведено моделью. Как исправить или добавить язык: см. docs/languages.md в коде Upcard.
picker-on-tv = ▼ Язык
no-name-yet = Сначала введите имя.
no-such-link = По ссылке нет стола. Попросите новую.
closed-by-host = Хост закрыл стол.
closed-by-operator = Админ сервера закрыл стол.
you-are-banned = Админ забанил вас на сервере.
you-are-forgotten = Вы попросили забыть вас.
you-are-removed = Хост удалил вас из-за стола.
link-was-replaced = Хост сменил ссылки. Попросите новую.
link-only-watches = Это ссылка для зрителей.
code-malformed = Код неверный: нужны 6 букв и цифр или вся ссылка стола. Для резервного кода нажмите «Есть резервный код».
code-wrong = Код неверный. Проверьте и повторите.
code-too-old = Код устарел. Попросите у хоста новый.
code-replaced = Хост сменил код. Попросите новый.
transfer-code-wrong = Код неверный, потрачен или устарел. Создайте новый.
recovery-code-wrong = Код неверный, потрачен, заменён или устарел.
members-only = Это только для клуба. Введите пароль.
passphrase-wrong = Пароль неверный. Спросите его в клубе.
not-let-in = Хост не впустил вас.
must-knock = Здесь впускает хост. Постучите.
door-crowded = У двери толпа: уже { $count }.
name-is-dealers = Это имя дилера. Выберите другое.
name-blank = Имя не может быть пустым.
name-too-long = Символов в имени: максимум { $most }, а не { $length }.
message-blank = Сообщение не может быть пустым.
message-too-long = Символов в сообщении: максимум { $most }, а не { $length }.
too-many-bytes = Байтов в сообщении: максимум { $bytes }.
seat-needed = Сначала займите место.
seat-is-taken = Место занято.
seats-all-taken = Все места ({ $seats }) заняты.
seats-are-locked = Хост закрыл места.
already-seated = Вы уже за столом.
queue-is-full = В очереди уже { $count }.
evening-is-full = Игроков за вечер: максимум { $most }, мест нет. Ждите следующий.
no-teams-here = Здесь нет команд.
team-is-settled = Вы уже играли за команду. Сменить её может только хост.
already-sitting-out = Вы уже пропускаете.
not-sitting-out = Вы не пропускаете.
bet-is-whole = Нужно целое число фишек.
bet-too-large = Максимум ставки: { $most }.
bet-too-small = Минимум ставки: { $least }.
bet-beyond-stack = { $chips ->
    [one] У вас только { $chips } фишка.
    [few] У вас только { $chips } фишки.
    [many] У вас только { $chips } фишек.
   *[other] У вас только { $chips } фишки.
}
bet-first = Сначала сделайте ставку.
already-ready = Вы уже готовы.
cards-are-out = Карты уже розданы.
game-has-no-chips = В этой игре нет фишек.
still-have-chips = У вас ещё есть фишки.
wait-for-stage = Новые фишки — на следующем этапе.
rebuy-first = Сначала возьмите новый стек.
not-on-offer = Вам это недоступно.
no-turn-to-come = У вас больше нет хода.
move-not-offered = «{ $move }» нельзя. Ваши ходы: { $offered }.
wrong-round = Сейчас раунд { $round }, а не { $given }.
turn-is-over = Этот ход уже прошёл.
turn-is-anothers = Это ход другого игрока.
not-your-turn = Сейчас не ваш ход.
table-is-paused = Игра на паузе.
evening-is-over = Вечер окончен. Хост может начать новый.
you-are-muted = Хост отключил вам чат.
too-fast = Слишком быстро. Подождите.
coach-is-off = Хост отключил тренера.
coach-is-busy = Тренер занят. Повторите позже.
no-advice = Для этого хода нет совета.
nothing-to-decide = Вам нечего решать.
review-too-late = Разбор есть только для раунда на столе, когда он окончен.
evening-not-kept = Вечер { $number } не окончен или уже не хранится.
round-not-kept = Раунд { $round } не окончен или уже не хранится.
host-only = Это может только хост.
host-or-alone = Это может только хост или единственный игрок.
no-such-bot = На этом месте нет бота.
start-first = Сначала начните вечер.
knockout-gives-no-chips = В турнире не дают фишек и новых стеков.
store-away = Нет связи с хранилищем. Повторите позже.
server-fault = Сбой сервера. Повторите.
server-is-full = На сервере нет мест. Повторите позже.
request-cut-short = Запрос обрезан.
table-unknown-game = В этой версии Upcard нет такой игры. Стол оставлен как есть.
table-too-new = Стол сохранён в более новой версии Upcard и оставлен как есть.
table-damaged = Стол повреждён в хранилище и оставлен как есть.
history-damaged = История стола повреждена.
foreign-origin = Запрос с другого сайта, или прокси изменил Host. Прокси должен передавать Host с портом (в nginx — $http_host), иначе серверу нужен --public-url.
no-upgrade = WebSocket не дошёл до сервера. Прокси должен передавать заголовки Upgrade и Connection.
qr-busy = Слишком много QR-кодов. Повторите позже.
too-many-sockets = Открытых столов с одного адреса: максимум { $most }.
too-many-at-once = Слишком много запросов с этого адреса: максимум { $most } сразу. Повторите позже.
too-many-alike = Слишком много таких запросов с этого адреса. Повторите позже.
quota-players = Лимит новых игроков с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-tables = Лимит новых столов с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-links = Лимит неверных ссылок с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-player-codes = Лимит неверных кодов игрока с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-join-codes = Лимит неверных кодов стола с этого адреса: { $most } за { $minutes } мин. Проверьте и повторите: уже принятый здесь код действует.
quota-more-join-codes = Снова много неверных кодов стола с этого адреса: максимум { $most } за { $minutes } мин. Повторите позже или сканируйте QR-код.
quota-passphrases = Лимит неверных паролей с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-qr-codes = Лимит QR-кодов с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-history = Лимит запросов истории с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-odds = Лимит запросов шансов с этого адреса: { $most } за { $minutes } мин. Повторите позже.
quota-all-join-codes = Лимит неверных кодов стола на сервере: { $most } за { $minutes } мин. Проверьте и повторите или сканируйте QR-код.
quota-all-passphrases = Лимит неверных паролей на сервере: { $most } за { $minutes } мин. Повторите позже.
topic-in-short = Как играть
rules-in-short =
    Наберите больше очков, чем дилер, но не больше 21.
    Картинки дают 10, туз — 1 или 11.
    «Ещё» — взять карту, «Хватит» — больше не брать.
    Больше 21 — перебор и проигрыш.
    Дилер ходит последним и берёт, пока не наберёт 17.
rules-in-short-open =
    Наберите больше очков, чем дилер, но не больше 21.
    Картинки дают 10, туз — 1 или 11.
    Дилер ходит первым и берёт, пока не наберёт 17.
    «Ещё» — взять карту, «Хватит» — больше не брать.
    Больше 21 — перебор и проигрыш.
rules-fine-print = Подробно
topic-aim = Цель
rules-aim-solo = Наберите ровно 21. Дилера нет. Числа — по номиналу, картинки дают 10, туз — всегда 11.
rules-aim-poker = У всех и у дилера по 5 карт, без обмена. Вашу покерную руку сравнят с рукой дилера: победа, ничья или проигрыш.
topic-turn = Ваш ход
rules-turn = Игроки ходят по очереди. Больше 21 — перебор и проигрыш сразу, даже если потом перебор у дилера.
rules-turn-open = Игроки ходят по очереди. Больше 21 — перебор и проигрыш сразу.
rules-turn-party = Все играют сразу, в своём темпе. Больше 21 — перебор и проигрыш сразу, даже если потом перебор у дилера.
rules-turn-solo = Игроки ходят по очереди. «Ещё» — взять карту, «Хватит» — больше не брать.
topic-dealer = Дилер
rules-dealer-peeks = { $soft17 ->
    [hit] С тузом или десяткой дилер проверяет блэкджек. После игроков он открывает карту и берёт до 17, включая мягкие 17.
   *[stand] С тузом или десяткой дилер проверяет блэкджек. После игроков он открывает карту и берёт до 17, на мягких 17 стоит.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] Закрытой карты нет. После игроков дилер берёт до 17, включая мягкие 17. Его блэкджек заберёт и удвоения, и сплиты.
   *[stand] Закрытой карты нет. После игроков дилер берёт до 17, на мягких 17 стоит. Его блэкджек заберёт и удвоения, и сплиты.
}
rules-dealer-open = { $soft17 ->
    [hit] Дилер ходит первым, в открытую, и берёт до 17, включая мягкие 17. При его переборе все сразу побеждают.
   *[stand] Дилер ходит первым, в открытую, и берёт до 17, на мягких 17 стоит. При его переборе все сразу побеждают.
}
topic-winning = Кто побеждает
rules-winning = Побеждает тот, у кого больше очков, поровну — ничья. Туз и десятка с раздачи — блэкджек, он бьёт любые другие 21.
topic-result = Итог
rules-result-solo = Ровно 21 — блэкджек и победа. Больше 21 — перебор и проигрыш. Остановка — ничья.
topic-hands = Руки
rules-hands-poker = По старшинству: роял-флеш, стрит-флеш, каре, фулл-хаус, флеш, стрит, тройка, две пары, пара, старшая карта.
topic-ties = Ничьи
rules-ties-poker = При равных комбинациях решают старшие карты, затем кикеры. Туз старший, кроме стрита от туза до 5. Масть не важна.
topic-bets = Ставки
rules-bets = Ставки от { $least } до { $most }. Выигрыш — 1:1, блэкджек — { $pays }. Начальный стек: { $stack }. Если фишки кончились, можно взять новый.
topic-double = Удвоение
rules-no-double = Удвоения нет.
rules-double-any = { $split ->
    [yes] Можно удвоить ставку и взять ровно одну карту: на любых двух картах, даже после сплита.
    [no] Можно удвоить ставку и взять ровно одну карту: на любых двух картах, но не после сплита.
   *[none] Можно удвоить ставку и взять ровно одну карту: на любых двух картах.
}
rules-double-9-11 = { $split ->
    [yes] Можно удвоить ставку и взять ровно одну карту: на жёстких 9–11, даже после сплита.
    [no] Можно удвоить ставку и взять ровно одну карту: на жёстких 9–11, но не после сплита.
   *[none] Можно удвоить ставку и взять ровно одну карту: на жёстких 9–11.
}
rules-double-10-11 = { $split ->
    [yes] Можно удвоить ставку и взять ровно одну карту: на жёстких 10–11, даже после сплита.
    [no] Можно удвоить ставку и взять ровно одну карту: на жёстких 10–11, но не после сплита.
   *[none] Можно удвоить ставку и взять ровно одну карту: на жёстких 10–11.
}
topic-split = Сплит
rules-no-split = Сплита нет.
rules-split = Две равные карты можно разделить, со ставкой на каждую: до { $hands } рук.
rules-aces-draw = { $again ->
    [yes] После сплита тузов можно брать, повторный сплит разрешён.
   *[no] После сплита тузов можно брать, повторного сплита нет.
}
rules-aces-one-card = { $again ->
    [yes] Тузу после сплита — одна карта, повторный сплит разрешён.
   *[no] Тузу после сплита — одна карта, повторного сплита нет.
}
rules-split-21 = 21 после сплита — не блэкджек.
topic-surrender = Сдача
rules-no-surrender = Сдаться нельзя.
rules-surrender = Первым ходом можно отдать руку и вернуть полставки.
rules-surrender-late = Но блэкджек дилера заберёт всё.
topic-insurance = Страховка
rules-no-insurance = Страховки нет.
rules-insurance = Если у дилера туз, можно взять страховку за полставки. Она платит 2:1, если у дилера блэкджек, иначе сгорает.
rules-even-money = Если блэкджек у вас, с ней вы в любом случае получите 1:1.
topic-cards = Карты
rules-fresh-shoe = { $decks ->
    [one] { $decks } колода, тасовка каждый раунд.
    [few] { $decks } колоды, тасовка каждый раунд.
    [many] { $decks } колод, тасовка каждый раунд.
   *[other] { $decks } колоды, тасовка каждый раунд.
}
rules-shoe = { $decks ->
    [one] { $decks } колода, тасовка после { $percent }% карт.
    [few] { $decks } колоды, тасовка после { $percent }% карт.
    [many] { $decks } колод, тасовка после { $percent }% карт.
   *[other] { $decks } колоды, тасовка после { $percent }% карт.
}
rules-party-shoe = Колод на каждые 30 игроков: { $decks }, тасовка каждый раунд.
rules-lanes = Ваши карты отложены для вас: неважно, кто быстрее, их никто не заберёт.
topic-clock = Таймер
rules-countdown = Раздача — когда все готовы или через { $seconds } с после того, как готов первый.
rules-no-clock = Таймера хода нет.
rules-turn-clock = { $then ->
    [stand] На ход — { $seconds } с, затем рука остаётся как есть.
   *[other] На ход — { $seconds } с, затем его сделают за вас.
}
rules-round-clock = { $then ->
    [stand] На игру — { $seconds } с или { $grace } с после вашего хода, если это позже, затем рука остаётся как есть.
   *[other] На игру — { $seconds } с или { $grace } с после вашего хода, если это позже, затем ход сделают за вас.
}
rules-last-call = Если игроков больше { $players } и 9 из 10 ответили, у остальных есть { $seconds } с.
rules-sitting-out = Дважды подряд опоздаете с ходом или к раздаче — начнёте пропускать раунды.
newcomer-offer = Новичок? Научим за минуту
taught-title = Пробная игра
taught-next = Далее
taught-again = Ещё одну
taught-done = Понятно
taught-aim = Вы играете против дилера. Наберите больше очков, чем он, но не больше 21.
taught-values = Сложите карты. J, Q и K дают 10, так что ваши K и 3 — это 13.
taught-hit = 13 — мало. Нажмите «Ещё», чтобы взять карту.
taught-stand = 20! Брать рискованно. Нажмите «Хватит».
taught-dealer = Теперь дилер открывает карту и берёт, пока не наберёт 17.
taught-won = У дилера 19. Ваши 20 ближе к 21. Победа!
taught-ace = Туз (A) даёт 1 или 11, как вам выгоднее. «Ещё» или «Хватит»?
taught-low-ace = С 11 будет больше 21, и туз теперь даёт 1. «Ещё» или «Хватит»?
taught-bust = Больше 21 — перебор и проигрыш сразу.
taught-bets = До раздачи вы ставите игровые фишки и можете выиграть столько же. 21 с двух карт — блэкджек, за него дают больше.
taught-dealer-bust = Больше 21 — перебор и проигрыш. У дилера перебор, вы выиграли!
rule-decks = Колоды
rule-hit-soft-17 = Дилер берёт на мягких 17
rule-blackjack-pays = Блэкджек платит
rule-pays-3-2 = 3:2
rule-pays-6-5 = 6:5
rule-pays-1-1 = 1:1
rule-double-on = Удвоение
rule-double-any = Любые две карты
rule-double-9-11 = Жёсткие 9–11
rule-double-10-11 = Жёсткие 10–11
rule-double-none = Без удвоения
rule-double-after-split = Удвоение после сплита
rule-max-hands = Максимум рук после сплита
rule-resplit-aces = Респлит тузов
rule-hit-split-aces = Добор к сплиту тузов
rule-surrender = Поздняя сдача
rule-insurance = Страховка
rule-hole-card = Закрытая карта
rule-hole-peek = Дилер проверяет блэкджек
rule-hole-none = Её нет
rule-penetration = Доля шуза до тасовки
rule-min-bet = Минимум ставки
rule-max-bet = Максимум ставки
rule-starting-chips = Начальный стек
bad-rule-above-max = Минимум ставки ({ $least }) не может быть больше максимума ({ $most }).
bad-rule-above-stack = Минимум ставки ({ $least }) не может быть больше стека ({ $most }).
bad-rule-whole = «{ $rule }»: нужно целое число от { $least } до { $most }.
bad-rule-number = «{ $rule }»: нужно число от { $least } до { $most }.
owner-only = Вы лишь замена. Это может только основной хост.
too-many-bots = Ботов за столом: максимум { $most }.
bots-do-not-queue = Боты не ждут в очереди. Его можно удалить.
not-host-or-bot = С хостом или ботом так нельзя.
already-started = Вечер уже начался.
knockout-needs-party = Турнир — только на вечеринке.
knockout-needs-two = Для турнира нужны двое. Позовите друзей или добавьте бота.
knockout-under-way = В турнире это не сменить. Сначала объявите последний раунд или новый вечер.
already-paused = Игра уже на паузе.
not-paused = Игра не на паузе.
host-needs-seat = Хостом может быть только игрок за столом.
queue-needs-seat = В очередь можно отправить только игрока за столом.
nobody-waiting = Никто не ждёт: игрок сразу сядет снова.
too-few-seats = { $game }: мест — { $seats }, а здесь занято { $taken }.
too-many-pledges = { $game }: мест — { $seats }, а игроков в следующей тасовке — { $count }. Сначала сыграйте ещё раунд.
door-is-open = Здесь вход без стука.
already-in = Игрок уже здесь. Его можно удалить.
already-last-round = Это уже последний раунд.
past-that-round = Раунд { $played } уже прошёл. Задайте больше раундов или объявите последний.
clock-needed = Без таймера хода может быть только частный стол.
table-name-blank = Название стола не может быть пустым.
table-name-too-long = Символов в названии стола: максимум { $most }, а не { $length }.
team-name-blank = Имя команды не может быть пустым.
team-name-too-long = Символов в имени команды: максимум { $most }, а не { $length }.
team-names-alike = Две команды «{ $name }». Нужны разные имена.
teams-range = Команд: от { $least } до { $most } или без команд.
stage-rounds-range = Раундов в этапе: от { $least } до { $most }.
grant-range = Фишек: от { $least } до { $most }.
rounds-range = Раундов за вечер: от { $least } до { $most } или без лимита.
wait-for-round = Подождите до конца раунда.
no-such-player = Такого игрока нет за столом.
nobody-ready = Никто не готов.
tv-title = { $name } · Upcard ТВ
tv-who = Кто здесь
tv-result = Итог
tv-how-to-join = Как войти
tv-season = Очки сезона
tv-press = Нажмите любую кнопку: полный экран и звук
tv-sound-on = Звук есть · M или OK отключит
tv-muted = Без звука · M или OK включит
tv-other-code = Нажмите OK и введите код
tv-qr = QR-код для входа
tv-scan = Сканируйте или откройте { $address }
tv-then-code = и введите код
tv-starts-soon = Скоро начнём
tv-locked = Места закрыты
tv-local-only = С телефона пока не войти
tv-empty = Ждём игроков…
tv-no-players = Ждём игроков
# Any number.
tv-with-queue = Игроков: { $count }, в очереди: { $queued }
tv-host-starts = Ждём, когда хост начнёт
tv-bet = Делайте ставки
tv-press-ready = Нажмите «{ $button }»
tv-ready = Готовы?
tv-ready-count = Готовы: { $ready } из { $count }
tv-dealing-soon = Скоро раздача
tv-last-round = Последний раунд
tv-insurance = Страховка?
tv-leads = Лидер: { $name }
tv-biggest-bet = { $name } ставит больше всех
tv-waiting-for-many = Ждём ещё { $count }
tv-dealer = Ходит дилер
tv-void = Раунд отменён
tv-no-winner = Раунд без победителей
tv-winner = Выигрывает { $name }
tv-winner-gain = { $name }: { $gain }
tv-winners = Победителей: { $count }
tv-winners-gain = Победителей: { $count }, { $gain }
tv-last-call = Время выходит!
tv-count-bust = Перебор у { $count }
tv-count-won = { $count } в плюсе
tv-count-lost = { $count } в минусе
tv-times = × { $count }
tv-stage = Этап { $number } из { $count }
tv-final = Финал
tv-bet-in-secret = Делайте тайные ставки
tv-before-cut = Последний раунд этапа
tv-smallest = Минимум ставки: { $chips }
# Any number.
tv-line = { $count ->
    [1] ▲ Проходит 1
   *[other] ▲ Проходят { $count }
}
tv-comeback-line = ▲ Камбэк
tv-more-above = ▲ ещё { $count }
tv-more-below = ▼ ещё { $count }
tv-ahead = выше на { $chips }
tv-behind = ниже на { $chips }
tv-sealed = Ставка ?
tv-stake = { $chips }
tv-all-in = Ва-банк
tv-contenders = В игре
tv-comeback = За камбэк
tv-cut = Кто проходит
tv-to-stage = Прошли на этап { $number }
tv-to-final = Прошли в финал
tv-out = Выбыли
tv-out-for-now = Выбыли, но играют
tv-back = Камбэк!
tv-reached = Этап { $number }
tv-teams = Команды: среднее место
tv-no-result = Никто не играл, итогов нет.
tv-closed = Стол закрыт
tv-thanks = Спасибо за игру.
tv-banned = У этого браузера бан
tv-banned-why = Админ забанил его игрока на сервере.
tv-new-code = Попросите у хоста новый код.
tv-shut = Этот стол закрыт
