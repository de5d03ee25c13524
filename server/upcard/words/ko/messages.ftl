### Korean, model-translated.
### Glossary
### hit: 히트; stand: 스탠드; double: 더블; split: 스플릿; surrender: 서렌더; insurance: 보험
### dealer: 딜러; hole card: 홀 카드; hand: 핸드
### bust: 버스트; push: 무승부; soft, hard: 소프트, 하드
### shoe: 슈; deck: 덱; shuffle: 셔플
### bet: 베팅; chips, stack: 칩; fresh stack: 새 칩
### round: 라운드; evening: 경기; season: 시즌
### host: 방장; operator: 운영자; table: 테이블; lobby: 로비
### seat: 자리; sit out: 쉬기; queue: 대기열; spectator: 관전자
### party: 파티; knock-out: 토너먼트; stage: 단계; the line: 커트라인; comeback: 부활
### last call: 마감 임박; coach: 코치; the chart: 전략표; deviations: 변형 전략
### counting: 카운팅; running count: 러닝 카운트; true count: 트루 카운트
### recovery code: 복구 코드; passphrase: 암호
### form of address: 해요체; 님 after a name; 나 or 내 for the reader
### particles: none that depends on how an argument ends

language-name = 한국어
language-pick = 언어
language-locale = ko
language-direction = ltr
language-lowers-labels = no
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } 또는 { $second }
with-label = { $label }: { $text }
game-classic = 클래식 블랙잭
game-vegas = 베이거스 블랙잭
game-downtown = 다운타운 블랙잭
game-european = 유러피언 블랙잭
game-party = 파티 블랙잭
game-open = 오픈 블랙잭
game-solo = 솔로 21
game-showdown = 포커 쇼다운
game-with-house-rules = { $game }, 하우스 룰
table-of-host = { $host } 님의 테이블
name-someone = 익명
name-numbered = { $name } ({ $number })
bot-basic = 기본 봇
bot-counter = 카운팅 봇
bot-dealer = 흉내 봇
bot-exact = 확률 봇
poker-high-card = 하이 카드
poker-one-pair = 원 페어
poker-two-pair = 투 페어
poker-three-of-a-kind = 트리플
poker-straight = 스트레이트
poker-flush = 플러시
poker-full-house = 풀 하우스
poker-four-of-a-kind = 포카드
poker-straight-flush = 스트레이트 플러시
poker-royal-flush = 로열 플러시
move-hit = 히트
move-stand = 스탠드
move-double = 더블
move-split = 스플릿
move-surrender = 서렌더
move-insure = 보험
move-decline = 보험 안 함
action-hit = 히트
action-stand = 스탠드
action-double = 더블
action-split = 스플릿
action-surrender = 서렌더
action-insure = 보험
action-decline = 보험 안 함
close-sheet = 닫기
button-cancel = 취소
button-save = 저장
button-continue = 계속
button-share = 공유
button-copy = 복사
copy-done = 복사됨
copy-failed = 직접 복사하세요
server-unreachable = 서버에 연결할 수 없어요. 잠시 후 다시 시도하세요.
part-not-loaded = 페이지 일부를 불러오지 못했어요. 다시 시도하거나 새로고침하세요.
needs-javascript = Upcard에는 JavaScript가 필요해요.
number-range = { $least }~{ $most } 사이의 정수를 입력하세요.
and-more = 외 { $count }명
ordinal-place = { $place }위
count-players = { $count }명
count-rounds = { $count }라운드
count-blackjacks = 블랙잭 { $count }회
count-rebuys = 새 칩 { $count }회
count-watching = { $count }명 관전
round-number = { $round }라운드
round-of = { $round }/{ $rounds }라운드
round-of-stage = { $number }/{ $of }단계, { $round }/{ $rounds }라운드
round-of-final = 결승 { $round }/{ $rounds }라운드
last-round = 마지막 라운드
evening-over = 경기 종료
edge-house = 최선의 플레이 시 하우스 우위: { $percent }.
edge-player = 최선의 플레이 시 플레이어 우위: { $percent }.
column-player = 플레이어
column-won = 승
column-pushed = 무
column-lost = 패
column-chips = 칩
column-gain = 손익
link-connecting = 연결 중…
link-connected = 연결됨
link-reconnecting = 재연결 중…
link-blocked = 연결 불가
link-cannot-save = 저장 불가
link-move-kept = 서버가 저장을 못 해요. 선택은 나중에 전송돼요.
link-waiting = 서버가 저장을 못 해요. 대기 중…
link-no-room = 빈자리 대기 중…
link-ended = 연결 끊김
notice-title = 운영자 공지
notice-dismiss = 공지 닫기
your-name = 내 이름
ask-name = 뭐라고 부를까요?
change-name = 이름 바꾸기
no-cookies = 브라우저가 쿠키를 차단해요. 이 사이트의 쿠키를 허용하거나 다른 브라우저를 쓰세요.
code-not-spent = 코드는 아직 사용되지 않았어요.
no-longer-me = 이 브라우저는 이제 { $name } 님이 아니에요. 새로고침하세요.
no-player-here = 이 브라우저에 플레이어가 없어요. 먼저 이름을 입력하세요.
forget-me = 내 정보 삭제
forget-warning = 이름, 전적, 자리, 학습 진도가 영구 삭제돼요.
club-about = 회원 전용 로비예요. 손님은 테이블 링크나 코드만 있으면 돼요.
club-join = 클럽 가입
club-passphrase = 암호
other-device = 다른 기기에서 하기
transfer-terms = 이 링크를 열면 누구든 { $name } 님으로 플레이해요. { $minutes }분 안에 한 번만 쓸 수 있어요.
transfer-link = 내 링크
transfer-cut-short = 링크가 잘렸어요. 원래 기기에서 새로 만드세요.
transfer-accept = 여기서도 하기
transfer-as = 이 브라우저에서 { $name } 님으로 플레이하게 돼요.
transfer-loss = { $name } 님은 로그아웃돼요.
sign-out = 다른 기기 로그아웃
sign-out-warning = 이 브라우저만 로그인 상태로 남아요. 자리와 전적은 그대로예요.
sign-out-done = 다른 기기를 로그아웃했어요
sign-out-has-code = 복구 코드는 아직 유효해요. 남이 알 수도 있다면 새로 받으세요.
sign-out-no-code = 이제 이 브라우저로만 들어올 수 있으니 복구 코드를 받으세요.
recovery-offer = 폰을 바꿔도 이름과 전적 그대로!
recovery-accept = 코드 받기
recovery-decline = 괜찮아요
recovery-get = 복구 코드 받기
recovery-get-new = 새 복구 코드 받기
recovery-replace = 코드 바꾸기
recovery-replace-warning = 이미 복구 코드가 있어요. 새로 받으면 이전 코드는 쓸 수 없어요.
recovery-title = 내 이름 지키기
recovery-write-down = 지금만 보이는 코드이니 적어 두세요. 이전 코드는 쓸 수 없어요.
recovery-yours = 내 복구 코드
recovery-how = 어느 기기에서든 ‘복구 코드가 있어요’를 누르고 입력하세요. 코드만 있으면 누구든 { $name } 님으로 플레이할 수 있으니 혼자만 알고 계세요.
recovery-written = 적어 뒀어요
recovery-have = 복구 코드가 있어요
recovery-field = 복구 코드
recovery-use = 내 이름 되찾기
recovery-lost = 잃어버렸나요? 서버 운영자에게 새로 받을 수 있어요.
recovery-loss = 이 브라우저에서 { $name } 님은 로그아웃돼요.
recovery-no-way-back = { $name } 님은 복구 코드가 없어 돌아올 수 없어요.
recovery-welcome = 다시 만나 반가워요
recovery-done = 이제 이 브라우저에서 { $name } 님으로 플레이해요.
code-title = 코드 입력 · Upcard
code-heading = 테이블 코드를 입력하세요
code-length = 6자리
code-as-tv = 이 화면을 TV로 쓰기
go-to-table = 테이블로 가기
go-to-lobby = 로비로 가기
missing-title = 테이블이 없어요 · Upcard
missing-heading = 테이블이 없어요
missing-advice = 링크가 잘렸거나 테이블이 사라졌어요. 방장에게 새 링크를 받으세요.
replaced-title = 링크가 바뀌었어요 · Upcard
replaced-heading = 링크가 바뀌었어요
replaced-advice = 방장이 테이블 링크를 바꿨어요. 새 링크를 받으세요.
too-old-to-play = 브라우저가 오래되어 플레이할 수 없어요.
too-old-update = 업데이트하거나 Chrome 112, Safari 16.5, Firefox 125 이상을 쓰세요.
too-old-but-tv = TV로는 쓸 수 있어요. 테이블 코드를 입력하세요:
too-old-show = 테이블 보기
too-old-to-show = 브라우저가 오래되어 테이블을 표시할 수 없어요.
too-old-cast = 노트북이나 폰에서 이 주소를 열고 TV에 연결하거나 미러링하세요.
preview-lobby = 친구와 블랙잭. 가입 없이, 가상 칩으로만.
preview-table = 브라우저에서 친구와 카드 게임. 가입 없이, 가상 칩으로만.
preview-tv = 큰 화면으로 보는 Upcard 테이블.
coach-hint = 힌트
coach-review = 복기
coach-watching = 코치가 보고 있어요.
coach-recommended = 추천:
coach-no-choice = 이 게임에는 선택할 게 없어요.
coach-take-seat = 자리에 앉으면 코치가 조언해 줘요.
coach-wait = 내 차례가 되면 코치가 힌트를 줘요.
coach-bars = 베팅한 칩 1개당 평균 손익.
coach-bust-chance = 히트하면 { $percent } 확률로 버스트해요.
brief-hint = { $gist }.
brief-thumb = 어림짐작이에요. { $gist }
brief-estimate = 남은 카드가 적어 추정치예요.
brief-chart = 전략표: { $chart }.
brief-these-cards = 이 카드엔 최선이에요. 전략표는 { $chart }.
review-none = 복기 없음
brief-nothing = 평가할 선택이 없었어요.
review-not-graded = 평가 안 됨
brief-not-graded = { $why ->
    [short_shoe] 남은 카드가 적었어요.
    [fault] 서버 오류가 있었어요.
   *[busy] 서버가 혼잡했어요.
}
review-mistakes = 실수 { $count }회
brief-better = { $move }보다 { $best } 쪽이 나았어요.
brief-share = { $count }개 중 { $graded }개 평가.
review-partly = 일부 평가
brief-partly = 선택 { $count }개 중 { $graded }개는 실수가 없어요.
review-no-mistake = 실수 없음
brief-by-chart = 전략표는 { $move }, 이번 최선은 { $best }.
brief-by-hint = 힌트대로 했어요.
review-best = 최선의 플레이
brief-best = 모두 잘 골랐어요.
price-share = 베팅의 { $percent }
# Any number.
price-chips = 칩 { $chips }개
grade-best = { $cards }에서 { $move } 선택은 최선이었어요.
grade-chart = { $cards }에서 { $move } 선택은 전략표대로라 실수가 아니에요. 이 카드에서는 { $best } 쪽이 { $price }만큼 나았어요.
grade-hint = { $cards }에서 { $move } 선택은 힌트대로라 실수가 아니에요. 그 뒤에 나온 카드 때문에 { $best } 쪽이 { $price }만큼 나아졌어요.
grade-mistake = { $cards }에서 { $move }보다 { $best } 선택이 최선이었어요. 평균적으로 { $price }만큼 손해예요.
review-ungraded = { $why ->
    [short_shoe] { $cards }에서 { $move } 선택은 남은 카드가 적어 평가하지 않았어요.
    [fault] { $cards }에서 { $move } 선택은 서버 오류로 평가하지 않았어요.
   *[busy] { $cards }에서 { $move } 선택은 서버가 혼잡해 평가하지 않았어요.
}
review-estimate = { $why ->
    [short_shoe] 남은 카드가 적어 추정치예요.
    [fault] 서버 오류로 추정치예요.
   *[busy] 서버가 혼잡해 추정치예요.
}
review-chart = 전략표 추천: { $chart }.
review-nothing = 이번 라운드에는 코치가 평가할 선택이 없었어요.
drill-add = 내 연습에 추가
drill-added = 로비의 ‘연습하기’에 추가했어요
accuracy-day = 복기한 선택
accuracy-graded = 평가됨
accuracy-right = 정답
accuracy-unaided = 힌트를 본 선택은 세지 않아요.
accuracy-share = { $graded }/{ $count }
chart-title = 전략표
chart-working = 계산 중…
chart-none = 이 게임에는 전략표가 없어요.
chart-hand = 내 핸드
chart-play = 선택
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] 소프트 { $label }
    [pair] 페어 { $label }
   *[hard] 하드 { $label }
}
hilo-running = 러닝 { $count }
hilo-true = 트루 { $count }
hilo-decks-left = { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }덱 남음
hilo-new-shoe = 새 슈
hilo-waiting = 세는 중…
hilo-off = 카운트 없음: 방장이 코치를 껐어요.
quiz-start = 0부터 세세요
quiz-keep = 계속 세세요
quiz-restart = 다시 0부터
quiz-ask = 카운트?
quiz-field = 러닝 카운트는?
quiz-less = 1 빼기
quiz-more = 1 더하기
quiz-check = 확인
quiz-right = 정답: { $count }
quiz-wrong = 땡, 답은 { $count }
quiz-score = { $right }/{ $count } 정답
lesson-title = 하이로 카운팅
lesson-start = 카운팅을 하면 남은 카드가 언제 유리한지 알 수 있어요. 셔플할 때마다 0에서 시작해, 누구의 카드든 보이는 대로 더하세요.
lesson-card = 카드
lesson-counts = 값
lesson-carry = 예를 들어 { $cards }의 합은 +1이에요. 이 러닝 카운트를 다음 라운드로 이어 가세요. 딜러의 홀 카드는 공개된 뒤에 더해요.
lesson-true-count = 이를 남은 덱 수로 나누면 트루 카운트예요. +2쯤부터는 남은 10과 A가 유리하게 작용하니 베팅을 늘려요.
lesson-done = 알겠어요
dock-label = 내 선택
dock-offline = 지금은 테이블에 연결할 수 없어요. 자리는 유지돼요.
back-my-turn = 내 차례: 테이블로 가기
back-dealing = 곧 시작: 테이블로 가기
join-sit = 앉기
join-sitting = 앉는 중…
join-queue = 대기하기
join-unqueue = 대기 취소
join-return = 내 자리로
join-knock = 입장 요청
join-wait = 방장 기다리는 중…
need-play-link = 관전용 링크예요. 방장에게 참가 링크를 받으세요.
let-in-to-play = 방장이 입장을 수락했어요.
let-in-to-chat = 방장이 입장을 수락했어요. 이제 채팅할 수 있어요.
count-queueing = { $count }명 대기
keep-seat = 자리 유지
your-bet = 내 베팅
bet-double = 베팅 2배
bet-undo = 취소
bet-add = { $chips } 추가
thousands-brief = { $count }k
bet-range = { $least }~{ $most } 베팅
bet-place = { $chips } 베팅
bet-again = 다시 { $chips } 베팅
bet-placed = { $chips } 베팅 완료
bet-change = 변경: { $chips }
bet-take-back = { $chips } 회수
bet-is-in = 베팅했어요. 바꾸려면 금액을 다시 정하고 확인하세요.
bet-not-whole = 베팅은 25처럼 정수로 하세요.
take-stack = 새 칩 받기
deal-me-in = 카드 받기
deal-me-again = 한 판 더
start-evening = { $count ->
    [0] 시작
   *[other] { $count }명으로 시작
}
resume-game = 게임 재개
insure-for = 보험 { $chips }
even-money = 이븐 머니
ahead-open = 미리 선택하기
ahead-offer = { $action } 예약
ahead-chosen = { $move } 예약 ✓
ahead-undo = 다시 누르면 취소돼요.
game-is-paused = 방장이 게임을 멈췄어요.
cannot-now = 이 핸드에서는 할 수 없어요.
cannot-improve = 이미 21이라 더 좋아질 수 없어요.
cannot-surrender = 서렌더는 첫 선택으로만 할 수 있어요.
cannot-draw-ace = 스플릿한 A는 한 장만 받아요.
cannot-after-draw = { $move ->
    [split] 두 장일 때만 스플릿할 수 있어요.
   *[double] 두 장일 때만 더블할 수 있어요.
}
cannot-afford = { $move ->
    [split] 스플릿하려면 { $chips }만큼 더 걸어야 하는데 칩이 모자라요.
   *[double] 더블하려면 { $chips }만큼 더 걸어야 하는데 칩이 모자라요.
}
cannot-split-unequal = 값이 같은 두 장만 스플릿할 수 있어요.
cannot-resplit = 여기서는 A를 한 번만 스플릿해요.
cannot-split-more = 여기서는 { $hands }핸드까지만 스플릿할 수 있어요.
cannot-double-split = 여기서는 스플릿 후 더블할 수 없어요.
cannot-double-total = 여기서는 하드 { $least }~{ $most }에서만 더블할 수 있어요.
caption-hit = 한 장 더 받기
caption-stand = 그대로 멈추기
caption-double = { $bet } 더 걸고 한 장만
caption-split = { $bet } 더 걸고 두 핸드로
caption-surrender = 포기하고 { $half } 손실
caption-insure = 딜러가 블랙잭이면 { $bet } 획득
caption-decline = 비용 없이 계속
effect-none = 카드 그대로 두기
effect-draw = { $drawn }장 받기
effect-drop = { $dropped }장 버리기
effect-swap = { $dropped }장 버리고 { $drawn }장 받기
repeat-start = 자동 참가
repeat-stop = 자동 참가 끄기
repeat-stopped = 자동 참가를 껐어요.
repeat-stop-waits = 연결되면 자동 참가 꺼짐
repeat-too-late = 이번 카드는 이미 나왔어요. 다음부터는 받지 않아요.
repeat-no-bet = 먼저 베팅해야 반복할 수 있어요.
stopped-idle = 자동 참가 꺼짐: { $count }라운드 동안 조작이 없었어요.
stopped-no-seat = 자동 참가 꺼짐: 자리가 없어요.
stopped-sitting-out = 자동 참가 꺼짐: 쉬는 중이에요.
stopped-new-game = 자동 참가 꺼짐: 게임이 바뀌었어요.
stopped-time-out = 자동 참가 꺼짐: 시간이 초과됐어요.
stopped-missed = 자동 참가 꺼짐: 라운드를 놓쳤어요.
stopped-no-chips = 자동 참가 꺼짐: 칩이 부족해요.
stopped-no-bet = 자동 참가 꺼짐: 베팅을 회수했어요.
prompt-watching = 관전 중이에요
prompt-queued = 대기열 { $place }번째예요
prompt-locked = 방장이 자리를 잠갔어요
prompt-seat-free = 빈자리가 있어요
prompt-full = 테이블이 꽉 찼어요
prompt-turned-away = 입장이 수락되지 않았어요
prompt-at-door = 입장 대기 중이에요
prompt-must-knock = 먼저 입장을 요청하세요
prompt-watch-link = 여기 내 자리가 있어요
prompt-lapsed = 한동안 자리를 비웠어요
prompt-start = 다 모였나요?
prompt-you-are-in = 참가 완료!
prompt-bet = 베팅하세요
prompt-ready = 준비되면 시작해요
prompt-soon-bet = 곧 시작해요. 베팅하세요
prompt-soon-join = 곧 시작해요. 참가하세요
prompt-dealing = 카드 돌리는 중…
prompt-my-turn = 내 차례: 현재 { $total }
prompt-my-hand = 핸드 { $hand }: 현재 { $total }
prompt-their-turn = { $name } 님 차례
prompt-insure = 딜러가 A예요. 보험 들까요?
prompt-insurance-open = 보험 선택 중
prompt-waiting = 다른 사람 기다리는 중
prompt-players = 플레이어 선택 중
prompt-dealer = 딜러 차례…
prompt-sitting-out = 쉬는 중이에요
prompt-broke = 칩이 다 떨어졌어요
prompt-paused-for-host = 게임이 멈춰 있어요
prompt-paused = 방장이 게임을 멈췄어요
prompt-evening-over = 경기가 끝났어요
detail-turned-away = 관전은 할 수 있어요.
detail-at-door = 방장이 답할 때까지 페이지를 열어 두세요.
detail-must-knock = 그동안 관전할 수 있어요.
detail-locked = 관전하거나 방장에게 풀어 달라고 하세요.
detail-watch-link = 관전용 링크예요.
detail-start = 시작을 눌러야 카드를 돌려요.
detail-start-name = { $name } 님이 시작할 거예요.
detail-start-host = 방장이 시작할 거예요.
detail-leaving = 이번 라운드 후 자리에서 일어나요.
detail-sitting-out = 쉬는 중이에요.
sitting-out-next = 이번 핸드는 하고, 다음 라운드부터 쉬어요.
detail-no-cards = 복귀할 때까지 카드를 받지 않아요.
detail-next-round = 다음 라운드에 참가할 수 있어요.
detail-too-late = 이번 라운드로 경기가 끝나요.
detail-aim = 21을 넘지 않고 딜러보다 21에 가깝게 만드세요.
detail-aim-solo = 넘지 않게 21에 최대한 가까이 가세요.
detail-insurance = 숨은 카드가 10점이라는 데 따로 걸어요.
detail-insured = 보험에 칩 { $chips }개를 걸었어요.
detail-bet = 칩 { $chips }개를 걸었어요.
detail-rebuy = 새 칩은 무료예요.
detail-timed-out = 시간이 초과됐어요.
detail-last-round = 마지막 한 판!
detail-rematch = 재대결은 모두 새로 시작해요.
detail-await-name = 재대결은 { $name } 님이 시작할 수 있어요.
detail-await-host = 재대결은 방장이 시작할 수 있어요.
verdict-blackjack = 블랙잭!
verdict-win = 이겼어요!
verdict-push = 무승부.
verdict-lose = 딜러 승.
verdict-bust = 버스트!
verdict-surrender = 서렌더.
result-void = 이번 라운드는 무효예요.
result-stand = { $total }에서 스탠드했어요.
result-even = 본전이에요.
result-win = 칩 { $chips }개를 땄어요.
result-lose = 칩 { $chips }개를 잃었어요.
result-ran-out = 카드가 떨어져 베팅을 모두 돌려줬어요.
result-dealer-blackjack = 딜러가 블랙잭이에요.
result-dealer-busts = 딜러가 { $total }점으로 버스트했어요.
result-both-blackjack = 둘 다 블랙잭이에요.
result-all-bust = 모든 핸드가 버스트했어요.
result-dealer-has = 딜러는 { $total }점이에요.
result-bust = { $total }점으로 버스트했어요.
result-surrendered = 서렌더해서 베팅의 절반을 돌려받았어요.
result-pays = 블랙잭 배당 { $ratio }!
result-compared = 나는 { $mine }, 딜러는 { $theirs }.
result-insurance-pays = 보험으로 칩 { $chips }개를 받았어요.
result-insurance-lost = 보험에 건 칩 { $chips }개를 잃었어요.
result-broke = 칩이 다 떨어졌어요.
finale-label = 경기 결과
finale-rematch = 재대결
finale-nobody = 아무도 플레이하지 않아 경기 결과가 없어요.
finale-offline = 지금은 테이블에 연결할 수 없어요.
evening-occasion = 제{ $number }경기 · { $rounds }라운드 · { $date }
winner-alone = { $name } 님 혼자 플레이
winner-one = { $name } 님 우승
winner-all = 모두 동점
winner-few = { $names } 공동 우승
winner-many = { $count }명 공동 우승
podium-label = 시상대
won-and-lost = { $wins }승 { $losses }패
margin-ahead = { $count }핸드 우세
margin-behind = { $count }핸드 열세
margin-even = 동률
column-won-lost = 승–패
column-ahead = 승패차
download-results = 결과 다운로드
column-reached = 성적
# Any number.
placed-in-final = 결승 칩 { $chips }
placed-by-stage = { $stage ->
    [0] 중도 참가, { $gain }
   *[other] { $stage }단계, { $gain }
}
teams-heading = 팀
column-team = 팀
column-members = 팀원
column-mean-place = 평균 순위
team-winners = 우승 팀: { $teams }
team-placed = { $place }. { $team }, 평균 { $mean }위
mine-chips = { $company ->
    [alone] 내 최종 손익 { $gain }
    [joint] 나는 { $count }명 중 공동 { $place }, 손익 { $gain }
   *[other] 나는 { $count }명 중 { $place }, 손익 { $gain }
}
mine-even = { $company ->
    [alone] 본전으로 마쳤어요
    [joint] 나는 { $count }명 중 공동 { $place }, 본전
   *[other] 나는 { $count }명 중 { $place }, 본전
}
mine-final = { $company ->
    [joint] 나는 { $count }명 중 공동 { $place }, 결승 칩 { $chips }
   *[other] 나는 { $count }명 중 { $place }, 결승 칩 { $chips }
}
mine-stage = { $company ->
    [joint] 나는 { $count }명 중 공동 { $place }, { $stage }단계까지
   *[other] 나는 { $count }명 중 { $place }, { $stage }단계까지
}
mine-late = { $company ->
    [joint] 나는 중도 참가해 { $count }명 중 공동 { $place }
   *[other] 나는 중도 참가해 { $count }명 중 { $place }
}
mine-hands = { $company ->
    [alone] 내 최종 전적 { $won } { $lost }
    [joint] 나는 { $count }명 중 공동 { $place }, { $won } { $lost }
   *[other] 나는 { $count }명 중 { $place }, { $won } { $lost }
}
hands-won = { $count ->
    [0] 0승
   *[other] { $count }승
}
hands-lost = { $count ->
    [0] 무패
   *[other] { $count }패
}
awards-label = 특별상
award-biggest_win = 최고의 한 방
feat-biggest-win = 한 라운드에 { $gain }
award-best_comeback = 최고의 역전
feat-comeback = { $depth } 손실에서 반등
award-most_blackjacks = 최다 블랙잭
award-longest_streak = 최다 연승
awarded-to = { $award }: { $names }, { $feat }
trail-chips = { $rounds }라운드 동안의 칩 손익
trail-hands = { $rounds }라운드 동안의 승패차
trail-line = : 최저 { $low }, 최고 { $high }, 최종 { $last }
season-heading = 시즌
season-show = 시즌 보기
season-evenings = 경기
season-points = 승점
season-rule = 경기마다 참가하면 1점, 나보다 순위가 낮은 사람마다 1점을 받아요.
past-evenings = 지난 경기
past-earlier = 이전 경기
past-none = 아직 끝난 경기가 없어요. 결과는 시즌에 쌓여요.
share-title = 결과 공유
share-send = 보내기…
share-save = 이미지 저장
share-copy = 텍스트 복사
share-picture = 시상대와 순위
share-text = 텍스트
tab-title = { $table } · Upcard
tab-my-turn = ▶ 내 차례 · { $table } · Upcard
to-lobby = Upcard 로비
open-invite = 초대
open-rules = 규칙
open-chat = 채팅
felt-label = 테이블
the-dealer = 딜러
fill-with-bots = 봇으로 채우기
seat-number = { $seat }번 자리
sit-here = 여기 앉기
is-bot = 봇
score-brief = { $wins }승 { $pushes }무 { $losses }패
bet-pile = 베팅 { $chips }
soft-total = 소프트 { $total }
print-poker = 가장 좋은 다섯 장이 승리
print-solo = 21 만들기
print-blackjack = 블랙잭
print-pays = 블랙잭 배당 { $win }:{ $bet }
print-hits-17 = 딜러는 소프트 17에 히트
print-stands-17 = 딜러는 모든 17에 스탠드
outcome-blackjack = 블랙잭!
outcome-win = 승
outcome-push = 무
outcome-lose = 패
outcome-bust = 버스트
outcome-surrender = 서렌더
plate-left = 나감
plate-leaving = 퇴장 예정
plate-offline = 오프라인
plate-sitting-out = 쉬는 중
plate-ready = 준비
plate-insured = 보험
plate-next-round = 다음 라운드
card-down = 엎어 둔 카드
card-named = { $suit ->
    [S] 스페이드 { $rank }
    [H] 하트 { $rank }
    [D] 다이아몬드 { $rank }
   *[C] 클로버 { $rank }
}
card-rank = { $rank ->
    [T] 10
    [J] 잭
    [Q] 퀸
    [K] 킹
    [A] 에이스
   *[other] { $rank }
}
speaker-you = 나
speaker-hand = { $who }, 핸드 { $hand }
told-card = { $who }: { $card }, 합계 { $total }
told-discard = { $who }: { $card } 버림
crowd-see-all = 전체 보기
ladder-comeback = 부활 경쟁
crowd-see-hands = 모든 핸드 보기
every-hand = 모든 핸드
find-a-name = 이름 찾기
nobody-found = 그런 이름은 없어요.
crowd-leading = 선두
crowd-my-place = { $count }명 중 { $place }
crowd-leader = { $name } 님 선두, { $gain }
crowd-leaders = { $count }명 선두, { $gain }
crowd-have-bet = { $done }/{ $count }명 베팅 완료
crowd-deciding = { $count }명 고민 중
crowd-in-sum = 버스트 { $bust }, 블랙잭 { $count }
last-call-to-bet = 마감 임박! 베팅하세요
last-call-to-move = 마감 임박! 선택하세요
waiting-for = { $names }만 남았어요
waiting-for-you = 나
follow-player = 플레이어 지켜보기
follow-switch = 바꾸기
follow-stop = 그만 지켜보기
follow-gone = { $name } 님이 나갔어요. 다른 플레이어를 눌러 지켜보세요.
rules-new-game = 게임이 바뀌었어요: { $game }.
rules-changed = 방장이 규칙을 바꿨어요. ‘규칙’을 보세요.
rules-changed-on = 방장이 규칙을 바꿨어요({ $topics }). ‘규칙’을 보세요.
rules-changed-mark = (변경됨)
deck-heading = 덱
deck-size = { $count }장
deck-notice = 여기서는 한 덱이 { $count }장이에요. ‘규칙’을 보세요.
deck-without = 한 덱은 { $count }장이에요({ $missing } 제외).
deck-with = 한 덱은 { $count }장이에요({ $extra } 추가).
deck-both = 한 덱은 { $count }장이에요({ $missing } 제외, { $extra } 추가).
farewell-heading = 또 만나요
farewell-closed = 테이블이 닫혔어요
farewell-gone = 이 테이블에서 나왔어요
farewell-shut = 이제 이 테이블에 들어갈 수 없어요.
farewell-last-round = 내 마지막 라운드: { $result }
farewell-lobby = 로비로 가기
closed-not-loaded = 결과를 불러오지 못했어요. 새로고침하세요.
closed-no-evening = 이 테이블에서 끝난 경기가 없어요.
closed-last-shoe = 마지막 슈:
summary-classic = 히트와 스탠드로 딜러와 대결. 칩 없음.
summary-vegas = 칩 사용, 6덱. 더블, 스플릿, 서렌더, 보험.
summary-downtown = 칩 사용, 2덱. 딜러는 소프트 17에 히트.
summary-european = 칩 사용, 6덱. 딜러의 홀 카드 없음.
summary-party = 칩을 걸고 최대 200명이 동시에 플레이.
summary-open = 딜러가 먼저, 모든 카드 공개.
summary-solo = 딜러 없이 딱 21 만들기. A는 11.
summary-showdown = 내 다섯 장 대 딜러의 다섯 장.
doing-hit = 히트하면
doing-stand = 스탠드하면
doing-double = 더블하면
doing-split = 스플릿하면
doing-surrender = 서렌더하면
doing-decline = 거절하면
hint-double = { $outlook ->
    [close] 더블: 한 장 더 받으면 유리해요. { $other } 조금 손해예요.
    [win] 더블: 한 장 더 받으면 유리해요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 더블: 한 장 더 받으면 유리해요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 더블: 한 장 더 받으면 유리해요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-double = 한 장 더 받으면 유리해요
hint-split = { $outlook ->
    [close] 스플릿: 나누는 게 나은 카드예요. { $other } 조금 손해예요.
    [win] 스플릿: 나누는 게 나은 카드예요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 스플릿: 나누는 게 나은 카드예요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 스플릿: 나누는 게 나은 카드예요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-split = 나누는 게 나은 카드예요
hint-surrender = { $outlook ->
    [close] 서렌더: 끝까지 가면 손해가 커요. { $other } 조금 더 잃어요.
   *[lose] 서렌더: 끝까지 가면 손해가 커요. 서렌더하면 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-surrender = 끝까지 가면 손해가 커요
hint-hit-weak = { $outlook ->
    [close] 히트: 버스트 확률이 { $percent }%여도 { $total }점은 너무 약해요. { $other } 조금 손해예요.
    [win] 히트: 버스트 확률이 { $percent }%여도 { $total }점은 너무 약해요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 히트: 버스트 확률이 { $percent }%여도 { $total }점은 너무 약해요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 히트: 버스트 확률이 { $percent }%여도 { $total }점은 너무 약해요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-hit-weak = { $total }점은 너무 약해요
hint-hit-safe = { $outlook ->
    [close] 히트: 뭘 받아도 버스트하지 않아요. { $other } 조금 손해예요.
    [win] 히트: 뭘 받아도 버스트하지 않아요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 히트: 뭘 받아도 버스트하지 않아요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 히트: 뭘 받아도 버스트하지 않아요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-hit-safe = 뭘 받아도 버스트하지 않아요
hint-stand-dealer = { $outlook ->
    [close] 스탠드: 딜러의 버스트 확률이 { $percent }%예요. { $other } 조금 손해예요.
    [win] 스탠드: 딜러의 버스트 확률이 { $percent }%예요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 스탠드: 딜러의 버스트 확률이 { $percent }%예요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 스탠드: 딜러의 버스트 확률이 { $percent }%예요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-stand-dealer = 딜러의 버스트 확률이 { $percent }%예요
hint-stand-soft = { $outlook ->
    [close] 스탠드: { $total }점은 그대로가 나아요. { $other } 조금 손해예요.
    [win] 스탠드: { $total }점은 그대로가 나아요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 스탠드: { $total }점은 그대로가 나아요. 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 스탠드: { $total }점은 그대로가 나아요. 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-stand-soft = { $total }점은 그대로가 나아요
hint-stand-risk = { $outlook ->
    [close] 스탠드: 더 받으면 버스트 확률이 { $percent }%예요. { $other } 조금 손해예요.
    [win] 스탠드: 더 받으면 버스트 확률이 { $percent }%예요. 스탠드하면 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 따요.
    [swing] 스탠드: 더 받으면 버스트 확률이 { $percent }%예요. 스탠드하면 평균적으로 베팅의 { $best }%를 따고, { $other } { $next }%를 잃어요.
   *[lose] 스탠드: 더 받으면 버스트 확률이 { $percent }%예요. 스탠드하면 평균적으로 베팅의 { $best }%를 잃고, { $other } { $next }%를 잃어요.
}
gist-stand-risk = 더 받으면 버스트 확률이 { $percent }%예요
hint-only-move = 스탠드: 21이면 자동으로 스탠드해요.
gist-only-move = 다른 선택이 없어요
hint-insurance = { $best ->
    [insure] 보험: 안 나온 카드의 { NUMBER($percent, minimumFractionDigits: 1) }%가 10점이에요. 보험은 3분의 1을 넘어야 이득이에요.
   *[decline] 보험 안 함: 안 나온 카드의 { NUMBER($percent, minimumFractionDigits: 1) }%가 10점이에요. 보험은 3분의 1을 넘어야 이득이에요.
}
gist-insurance = 안 나온 카드의 { $percent }%가 10점이에요
hint-open-ahead = 스탠드: 내 { $ours }점이 이미 딜러의 { $theirs }점을 이겨요.
hint-open-behind = 히트: 더 받지 않으면 내 { $ours }점이 딜러의 { $theirs }점에 져요.
hint-open-hopeless = 스탠드: 남은 카드로는 딜러의 { $theirs }점을 따라잡을 수 없어요.
hint-open-level-hit = 히트: { $ours }점 동점이고, 더 받으면 질 때보다 이길 때가 많아요.
hint-open-level-stand = 스탠드: { $ours }점 동점이고, 더 받아도 무승부보다 나을 게 없어요.
gist-open = 나는 { $ours }점, 딜러는 { $theirs }점이에요
hint-solo-hit = 히트: 더 받으면 버스트보다 21이 될 확률이 높아요.
gist-solo-hit = 버스트보다 21이 될 확률이 높아요
hint-solo-risk = 스탠드: 버스트 확률이 { $percent }%라 더 받아도 무승부보다 나을 게 없어요.
hint-solo-safe = 스탠드: 다음 카드로 버스트하진 않지만, 더 받아도 무승부보다 나을 게 없어요.
hint-chart-as-well = 전략표의 { $move }도 실수는 아니에요. 이 카드에서는 { $doing } 결과가 비슷해요.
hint-chart-worse = 전략표의 { $move }도 실수는 아니지만, 이 카드에서는 { $doing } 베팅의 { NUMBER($percent, minimumFractionDigits: 1) }%만큼 손해예요.
hint-estimate = 이번 라운드에 카드가 떨어질 수 있어 수치는 추정치예요.
hint-by-chart = { $why ->
    [short_shoe] { $move }: 남은 카드가 적어 기본 전략을 따라요.
    [fault] { $move }: 서버 오류로 기본 전략을 따라요.
   *[busy] { $move }: 서버가 혼잡해 기본 전략을 따라요.
}
gist-by-chart = { $why ->
    [short_shoe] 남은 카드가 적어 기본 전략을 따라요
    [fault] 서버 오류로 기본 전략을 따라요
   *[busy] 서버가 혼잡해 기본 전략을 따라요
}
chart-else = { $first }, 안 되면 { $second }
history-title = 기록
history-about = 내 브라우저도 셔플에 참여해요. 섞은 카드를 다 쓰면 순서가 조작되지 않았는지, 블랙잭 게임에서는 모든 핸드가 규칙대로 정산됐는지 검증해요.
history-json = JSON 다운로드
history-csv = CSV 다운로드
history-empty = 아직 진행한 라운드가 없어요.
history-earlier = 이전 라운드
history-more = { $count }개 더
history-void = 무효
history-forgotten = 삭제된 플레이어
history-usual-deck = 일반 카드 52장.
history-unopened = 이 셔플에서 빠진 난수: { $count }개. 누군가 라운드를 놓치면 생기는 일이에요.
history-sealed = { $round }라운드 후 남은 카드는 { $percent }. 약 { $cards }장 뒤, 다음 셔플 때 검증해요.
shoe-mark = 기록. 카드 검증:
check-verified = 검증됨
check-consistent = 일치하지만 내 난수는 빠짐
check-sealed = 아직 비공개
check-mismatch = 불일치
shoe-alarm = { $round }라운드부터 쓴 슈가 서버가 약속한 것과 달라요.
replay-label = 다시보기
replay-round = { $round }라운드 다시보기
replay-back = 이전
replay-next = 다음
replay-play = 재생
replay-pause = 멈춤
replay-link = 링크
replay-link-label = 다시보기 링크
replay-live = 실시간
replay-done = 완료
replay-step = { $round }라운드, { $step }/{ $steps }.
replay-end = 끝.
replay-cards = 모두에게 한 장씩
replay-moves = 선택 { $count }개
replay-results = 결과 { $count }개
replay-closed = 내 차례라 다시보기를 닫았어요.
replay-hurry = 곧 카드를 돌려요. ‘실시간’을 눌러 참가하세요.
stats-title = 내 통계
stats-none = 이번 경기에서 아직 플레이하지 않았어요.
stats-line = { $title }: 현재 { $last }, 최저 { $low }, 최고 { $high }
stats-gain = 칩 손익
stats-lead = 승패차
stats-extremes = 최고 라운드 { $best }, 최악 { $worst }.
open-table = 테이블 열기
table-name = 테이블 이름
field-optional = 선택 사항
list-in-lobby = 누구나 참가하도록 로비에 공개
form-game = 게임
house-rules = 하우스 룰
more-options = 옵션 더 보기
more-games = 게임 더 보기
stage-rounds = 단계당 라운드
turn-clock = 턴 시간
round-clock = 라운드 시간
clock-seconds = { $seconds }초
clock-none = 없음
in-percent = { $rule } (%)
allow-coach = 코치 허용
rounds-label = 라운드
rounds-open-ended = 방장이 끝낼 때까지
rounds-other = 기타…
rounds-how-many = 몇 라운드?
rounds-so-far = 이미 한 { $count }라운드도 포함해요.
occasion-label = 모임 종류
occasion-friends = 친구끼리
occasion-friends-note = 최대 7명, 차례대로
occasion-party = 파티
occasion-party-note = 최대 200명, 동시에
occasion-knockout = 토너먼트
occasion-knockout-note = 최대 200명, 서바이벌 방식
occasion-minutes = 10명은 약 { $few }분, 30명은 { $many }분, 200명은 { $most }분
teams-none = 팀 없음
team-name-label = { $number }팀 이름
team-colour-0 = 빨강
team-colour-1 = 파랑
team-colour-2 = 노랑
team-colour-3 = 초록
team-colour-4 = 보라
team-colour-5 = 주황
team-colour-6 = 분홍
team-colour-7 = 하양
teams-set = 팀 설정
team-move = { $team } 팀으로
invite-title = 친구 초대
invite-code-at = { $address }에서 이 코드를 입력하세요
invite-play = 참가 링크
invite-watch = 관전 링크
invite-qr = 아래 링크의 QR 코드
invite-other-address = 접속이 안 되나요? 다른 주소 쓰기
open-tv = TV 열기
local-only = 이 링크는 이 컴퓨터에서만 열려요. 다른 기기도 들어오게 하려면, 같은 네트워크에서는 { $host } 옵션으로, 터널 뒤에서는 { $url } 옵션에 접속 주소를 넣어 서버를 시작하세요.
local-only-url = 이 링크는 이 컴퓨터에서만 열려요. 다른 기기도 들어오게 하려면 { $url } 옵션에 접속 주소를 넣어 서버를 시작하세요.
host-pause = 멈춤
host-resume = 재개
deal-now = 바로 시작
rounds-number = 라운드 수
rounds-set = 라운드 설정
start-rematch = 재대결 시작
lock-seats = 자리 잠그기
unlock-seats = 자리 잠금 풀기
rename-table = 테이블 이름 바꾸기
change-game = 게임 바꾸기
clock-and-coach = 시간과 코치
change-stacks-note = 시작 칩을 바꾸면 모두 새 칩을 받아요.
end-evening = 경기 끝내기
end-evening-warning = 새 게임은 지금 게임과 함께 순위를 매길 수 없어요. 이번 경기는 바로 끝나 시즌에 반영되고, 모두 처음부터 시작해요.
new-evening = 새 경기
new-evening-ends = 이번 경기는 시상 없이 바로 끝나고, 결과는 시즌에 반영돼요.
new-evening-warning = 모든 칩과 순위가 초기화돼요.
replace-links = 링크 바꾸기
replace-links-warning = 이전 링크는 나와 자리에 앉은 플레이어만 쓸 수 있어요. 나머지는 모두 나가게 돼요.
close-table = 테이블 닫기
close-warning = 모두의 게임이 완전히 끝나요.
close-settles = 진행 중인 핸드는 스탠드로 정산돼요.
close-keeps = 링크로 결과와 기록은 계속 볼 수 있어요.
party-offer = { $count }명이 하고 싶어 해요. 파티는 200명까지 앉아요.
party-ends-evening = 파티는 칩을 쓰므로 이번 경기는 지금 결과로 끝나고 새 경기가 시작돼요.
party-switch = 파티로 바꾸기
party-not-now = 나중에
party-switching = 이번 라운드 후 파티로 바뀌어요.
allow-watchers-chat = 관전자 채팅과 반응 허용
require-knock = 새 참가자는 입장 요청 필요
give-chips = 칩 주기
chips-for = { $name } 님에게 줄 칩
give-whole-chips = 칩은 100처럼 정수로 입력하세요.
let-in = 수락
let-back-in = 재입장 허용
let-back-in-note = { $name } 님이 테이블 링크를 다시 쓸 수 있어요.
host-mute = 채금
host-unmute = 채금 해제
send-to-queue = 대기열로 보내기
hand-over = 방장 넘기기
hand-over-warning = { $name } 님이 대신 방장이 돼요.
host-remove = 내보내기
remove-warning = { $name } 님을 내보내요. 허용하기 전에는 다시 못 들어와요.
remove-warning-stand-in = { $name } 님을 내보내요. 원래 방장이 허용하기 전에는 다시 못 들어와요.
door-label = 입구
door-title = 입장 대기
door-asks = 입장 요청 중
door-crowd = 여러 명이 입장 요청 중
door-admit-crowd = 모두 수락
door-all = { $count }명 모두
door-admit = 수락
door-admit-name = { $name } 님 수락
door-admit-all = { $count }명 모두 수락
door-turn-away = 거절
door-turn-away-name = { $name } 님 거절
door-admitted = 수락됨
door-turned-away = 거절됨
door-gone = 요청 취소됨
bots-title = 봇
bots-style = 스타일
style-basic = 전략표대로
style-exact = 정확한 확률대로
style-counter = 카드 카운팅
style-dealer = 딜러 따라 하기
bots-add = 봇 추가
bots-fill = 테이블 채우기
bots-remove = { $name } 내보내기
bots-remove-all = 봇 모두 내보내기
topic-knockout = 토너먼트
knockout-rule-stages = { $rounds }라운드마다 칩 순위 상위 절반이 진출하고, 결승에서 칩이 가장 많으면 우승해요.
knockout-rule-bets = 베팅은 카드가 나올 때까지 비밀이고, 최소 베팅은 라운드마다 올라요.
knockout-rule-comeback = 탈락해도 계속하세요. 결승 전까지는 탈락자 1위가 부활해요.
rules-bets-knockout = 단계마다 모두 칩 { $stack }개로 시작하고, 전부 걸 수도 있어요. 베팅하지 않으면 최소 베팅으로 참가하고, 나가거나 쉬면 그만큼 잃어요. 배당은 승리 1:1, 블랙잭 { $pays }.
rules-places-knockout = 결승 진출자는 칩으로 순위를 정해요. 나머지는 진출한 단계, 그다음은 경기 전체의 손익으로 정해요.
outlook-busts = 딜러 버스트:
outlook-gets = 딜러 { $totals }:
outlook-busts-or = 딜러 버스트 또는 { $totals }:
outlook-run = { $from }~{ $to }
outlook-blackjack = 블랙잭
outlook-others = 그 외 { $count }명
outlook-win = { $count ->
    [1] { $names } 우승
   *[other] { $names } 공동 우승
}
outlook-me = 나는 진출
outlook-not-me = 나는 진출 실패
outlook-cut = { $count ->
    [0] 추가 진출 없음
   *[other] { $names } 진출
}
race-ahead = { $prize ->
    [lead] { $chips } 차이로 선두예요
    [comeback] 부활 경쟁 { $chips } 차 선두
   *[line] 커트라인보다 { $chips } 많아요
}
race-behind = { $prize ->
    [lead] 선두와 { $chips } 차이예요
    [comeback] 탈락, 부활까지 { $chips } 차이
   *[line] 커트라인까지 { $chips } 부족해요
}
race-level = { $prize ->
    [lead] 모두 동점: 칩 1위가 우승
    [comeback] 탈락: 칩 1위가 부활
   *[line] 이대로면 진출해요
}
race-shared = 공동 선두예요
race-closing = 이번 단계가 끝났어요
race-for-places = 이제 순위 싸움에 도전하세요
sealed-smallest = 최소 { $chips }
sealed-half = 절반 { $chips }
sealed-all = 올인 { $chips }
sealed-line = { $prize ->
    [lead] 선두 도전 { $chips }
    [comeback] 부활 도전 { $chips }
   *[line] 진출 도전 { $chips }
}
sealed-another = 다른 금액
sealed-is-in = 칩 { $chips }개를 비밀 베팅했어요.
sealed-default = 고르지 않으면 칩 { $chips }개를 걸어요.
sealed-forfeit = 이번 라운드를 쉬면 칩 { $chips }개를 잃어요.
broke-in-stage = 다음 단계에서 새 칩을 받아요.
broke-in-final = 누가 우승할지 지켜보세요.
cut-headline = { $cut ->
    [through] 진출했어요!
    [back] 부활했어요!
    [out] 탈락했어요
   *[none] 이번 단계 진출 실패
}
cut-to-stage = 새 칩으로 { $number }/{ $of }단계를 시작해요.
cut-to-final = 이제 결승이에요. 칩 1위가 우승해요.
cut-come-back = 새 칩으로 계속하세요. 탈락자 중 1위가 부활해요.
cut-play-on = 새 칩으로 계속하세요. 딴 칩은 순위에 반영돼요.
count-not-whole = 3이나 -2처럼 정수를 입력하세요.
count-right = 카운트는 { $count }!
count-wrong = 카운트는 { $count }, 내 답은 { $answer }.
count-excused = 자리를 비웠으니 오답으로 치지 않아요.
run-turn-first = 첫 카드 뒤집기
run-turn = 뒤집기
running-title = 러닝 카운트
running-note = 지나가는 카드를 더하세요
running-level = { $form ->
    [pairs] 두 장씩, 분당 { $pace }장
    [rounds] 한 라운드씩, 분당 { $pace }장
   *[singles] 한 장씩, 분당 { $pace }장
}
running-spoken = 러닝 카운트를 세세요. ‘시작’은 소리 없이 카드를 넘기고, ‘내 속도로’는 한 장씩 읽어 줘요.
running-start = 시작
running-by-hand = 내 속도로
running-broken-off = 자리를 비운 동안 멈췄어요.
running-again = 계속
slip-missed = 값이 { $tag }인 카드를 하나 놓친 것 같아요.
slip-flipped = 값이 { $tag }인 카드 하나의 부호를 반대로 센 것 같아요.
steps-offer = 한 장씩 보기
steps-line = { $of }장 중 { $number }번째, 현재 카운트 { $count }
steps-card = { $card }의 값은 { $tag }.
steps-missed = 이 카드를 놓치면 그 답이 나와요.
steps-flipped = 이 카드의 부호를 반대로 세면 그 답이 나와요.
steps-back = 이전
steps-forward = 다음
steps-done = 완료
countdown-title = 한 덱 세기
countdown-note = 타임 어택
countdown-best = 최고: { NUMBER($seconds, minimumFractionDigits: 1) }초
countdown-lesson = 셀 수 있는 만큼 빨리 뒤집으세요. 첫 카드부터 시간을 재고, 정답일 때만 기록으로 인정돼요.
countdown-held-back = 한 덱의 합은 늘 0이라 { $count }장을 빼 둬요. 시간은 52장 기준으로 환산해요.
countdown-time = 한 덱 기준 { NUMBER($seconds, minimumFractionDigits: 1) }초예요.
countdown-new-best = 최고 기록이에요!
countdown-best-stands = 최고 기록은 { NUMBER($seconds, minimumFractionDigits: 1) }초예요.
countdown-once-more = 틀린 뒤에는 두 번 연속 맞혀야 최고 기록이 돼요.
tray-title = 트루 카운트
tray-note = 남은 덱을 가늠하고 베팅하세요
tray-lesson-title = 트루 카운트
tray-lesson-judge = 쓴 카드는 트레이에 쌓여요. 반 덱 단위로 가늠해 슈 전체에서 빼면 남은 덱 수예요.
tray-lesson-divide = 러닝 카운트를 남은 덱 수로 나누고 내림하세요. 2덱이 남았다면 +7은 +3, −7은 −4예요.
tray-running = 러닝 카운트: { $count }
tray-shoe = 슈는 { $decks }덱이에요.
tray-marks = 눈금 하나가 한 덱이에요.
tray-spoken = 트레이에 쓴 카드가 { $cards }장 있어요. 한 덱은 52장이에요.
tray-question = 내림한 트루 카운트는?
tray-right = { $count } 정도면 맞는 트루 카운트예요.
tray-wrong = 트루 카운트는 { $count }, 내 답은 { $answer }.
tray-decks = 약 { $gone }덱을 써서 { $left }덱 남았어요.
tray-division = { $running } ÷ { $left } = { $count }.
tray-rounding = { $running } ÷ { $left } = { $quotient }, 내림하면 { $count }.
ramp-lesson-title = 베팅
ramp-lesson = 트루 카운트가 높을수록 많이 걸어요.
ramp-count = 트루 카운트
ramp-bet = 최소 베팅의 배수
ramp-row = { $end ->
    [low] { $count } 이하
    [high] { $count } 이상
   *[between] { $count }
}
ramp-question = { $count }일 때 최소 베팅의 몇 배?
ramp-answer = { $bet ->
    [1] { $count }일 때는 최소 베팅만 하세요.
   *[other] { $count }일 때는 최소 베팅의 { $bet }배를 거세요.
}
progress-outdated = 오래된 페이지예요. 진도를 저장하려면 새로고침하세요.
progress-banned = 이 서버에서 차단되어 진도는 이 브라우저에만 저장돼요.
progress-later = 내 네트워크의 요청이 너무 많아요. 진도는 이 브라우저에 두었다가 곧 다시 보내요.
progress-too-large = 진도 데이터가 너무 커서 이 브라우저에만 저장돼요.
progress-not-taken = 서버가 받지 않아 진도는 이 브라우저에만 저장돼요.
progress-of-a-guest = 서버는 회원의 진도만 저장해요. 내 진도는 이 브라우저에만 저장돼요.
learn-why-hit-safe = { $total }점은 뭘 받아도 버스트하지 않으니 받는 게 이득이에요.
learn-why-stand-high = 17부터는 더 받으면 대개 버스트해요.
learn-why-stand-weak-dealer = 2~6은 약해요. 딜러의 버스트 확률이 { $busts }%이니 위험은 딜러에게 맡기세요.
learn-why-hit-strong-dealer = 7~A는 강해요. 딜러의 버스트 확률이 { $busts }%뿐이라 { $total }점으로는 부족해요.
learn-why-hit-dealer-not-weak = { $total }점은 잘 버스트하지 않고, 딜러의 { $dealer }도 기다릴 만큼 약하진 않아요.
learn-why-stand-narrowly = 어느 쪽이든 대개 지지만, 스탠드가 조금 덜 잃어요.
learn-why-double-ahead = { $total }점은 한 장으로 20이나 21이 되기 쉽고, 딜러보다 출발이 좋아요.
learn-why-double-weak-dealer = { $total }점은 좋은 출발이고, 딜러의 버스트 확률이 { $busts }%예요.
learn-why-hit-not-double = { $total }점은 더블할 만큼 유리하지 않고, 히트하면 또 받을 수 있어요.
learn-why-no-peek = 딜러가 아직 블랙잭이 될 수 있고, 그러면 추가 베팅도 잃어요.
learn-why-surrender = 이 딜러 카드에 { $total }점으로 끝까지 가면 평균적으로 베팅의 절반 넘게 잃어요.
learn-why-soft-hit = 소프트 { $total }점은 딜러가 버스트해야만 이겨요. A를 1로 셀 수 있어 한 장으로는 버스트하지 않아요.
learn-why-soft-outgunned = 이 카드면 딜러는 대개 { $total }점 이상이 되고, 소프트 핸드는 한 장으로 버스트하지 않아요.
learn-why-soft-stand = 소프트 { $total }점이면 충분해요. 더 받으면 나빠질 때가 더 많아요.
learn-why-soft-double = 소프트 핸드는 한 장으로 버스트하지 않고, 딜러의 버스트 확률이 { $busts }%예요.
learn-why-split-aces = A는 나누면 각각 11로 시작하지만, 합치면 겨우 12예요.
learn-why-split-eights = 16은 최악이라 8로 시작하는 두 핸드가 나아요.
learn-why-split-weak-dealer = 딜러의 버스트 확률이 { $busts }%이니 두 핸드로 맞서세요.
learn-why-split-better-apart = 이 딜러 카드에는 { $total }점 하나보다 { $pair }에서 시작하는 두 핸드가 나아요.
learn-why-keep-twenty = 20은 거의 늘 이기니 절대 나누지 마세요.
learn-why-keep-stand = 이 딜러 카드에는 { $pair }에서 시작하는 두 핸드보다 { $total }점 그대로가 나아요.
learn-why-keep-hit = 이 딜러 카드에 스플릿하면 나쁜 출발에 베팅만 늘어요. { $total }점에서 더 받으세요.
learn-why-keep-double = 합치면 { $total }점이라 좋은 출발이고, 딜러의 버스트 확률이 { $busts }%예요.
learn-why-fives-double = 5는 절대 스플릿하지 마세요. 합치면 10이라 딜러보다 출발이 좋아요.
learn-why-fives-hit = 5는 절대 스플릿하지 마세요. 합치면 10이라 뭘 받아도 버스트하지 않아요.
learn-why-no-double-hit = 세 장이면 더블할 수 없지만, { $total }점은 더 받아야 해요.
learn-why-no-double-stand = 세 장이면 더블할 수 없고, 소프트 { $total }점이면 충분해요.
learn-why-no-surrender-hit = 세 장이면 서렌더할 수 없으니, 강한 딜러에게 { $total }점은 평소대로 더 받으세요.
learn-why-no-surrender-stand = 세 장이면 서렌더할 수 없고, { $total }점은 버스트하기 너무 쉬워요.
learn-why-insurance = 보험은 10점 카드가 3분의 1을 넘어야 이득인데, 새 슈에는 그보다 적어요.
learn-why-open-hit = 더 받지 않으면 { $total }점은 딜러의 { $dealer }점에 져요.
learn-why-open-stand = { $total }점은 이미 딜러의 { $dealer }점을 이겨요.
learn-why-open-level-hit = 동점이고 한 장으로는 버스트하지 않아요. 더 받으면 질 때보다 이길 때가 많아요.
learn-why-open-level-stand = 동점이고, 더 받아도 무승부보다 나을 게 없어요.
learn-why-solo-hit = { $total }점에서 더 받으면 버스트보다 21이 될 확률이 높아요.
learn-why-solo-stand = { $total }점에서는 더 받아도 21이 될 확률이 버스트 확률보다 높지 않아요.
learn-why-index-stand = 트루 카운트 { $index } 이상이면 스탠드하세요. 10이 많을수록 버스트도 늘어요. 그 미만이면 히트.
learn-why-index-double = 트루 카운트 { $index } 이상이면 더블하세요. 높은 카드가 나오기 쉬워요. 그 미만이면 히트.
learn-why-index-surrender = 트루 카운트 { $index } 이상이면 서렌더하세요. 10이 나오면 나는 버스트하고 딜러는 유리해져요. 그 미만이면 히트.
learn-why-index-split = 트루 카운트 { $index } 이상이면 10을 스플릿하세요. 딜러가 더 자주 버스트해요. 그 미만이면 스탠드.
learn-why-index-insure = 트루 카운트 { $index } 이상일 때만 보험을 드세요. 남은 카드 중 10점이 3분의 1을 넘어요.
learn-title = 블랙잭 배우기
learn-lobby = 로비로 가기
learn-pitch = 매일 몇 핸드씩 완벽하게 익혀요. 그다음엔 카드 카운팅을 배워요.
learn-loading = 카드 준비 중…
learn-retrying = 이 규칙의 핸드를 아직 불러오지 못했어요. 다시 시도 중…
learn-today = 오늘의 10분
learn-time-left = { $time } 남음
learn-done-today = 오늘은 끝! 더 해도 좋아요
learn-one-drill = 연습 고르기
learn-my-chart = 내 진도
learn-test-out = 전략표를 안다면 바로 테스트
learn-step = { $step }/{ $steps }단계: { $title }
learn-mistakes-wait = 테이블에서 나온 핸드 { $count }개부터 풀어요.
learn-figure = 완벽한 플레이에 비해 베팅 100당 { $cost } 손해를 보고 있어요.
learn-assumed = 아직 추정치예요. 더 연습하면 정확해져요.
learn-kept = { $state ->
    [browser] 진도는 이 브라우저에만 저장돼요.
    [offline] 다시 연결되면 진도가 저장돼요.
    [saving] 진도 저장 중…
   *[saved] 진도가 내 이름으로 저장됐어요.
}
learn-choose-name = 이름 정하기
learn-rules = 배울 규칙
learn-rules-are = 규칙: { $game }
learn-rules-carry = 답이 같은 핸드는 진도가 그대로 이어져요.
learn-leave = 연습 나가기
learn-answers = 내 답
learn-next = 다음
learn-got-it = 알겠어요
learn-strategy = 전략
learn-hands-learnt = 핸드 { $learnt }/{ $total }개 익힘
learn-deviations = 변형 전략
learn-deviations-later = 카운트에 따라 바뀌는 선택. 전략표부터 익히세요
learn-plays-learnt = 전략 { $learnt }/{ $total }개 익힘
learn-test = 실력 테스트
learn-hands-left = { $count }개 남음
learn-your-move = 현재 { $total }. 어떻게 할까요?
learn-from-table = 내 테이블에서: { $game }.
learn-count-is = 트루 카운트: { $count }.
learn-you-hold = 현재 { $total }: { $cards }.
learn-dealer-shows = 딜러 카드: { $cards }.
learn-which-move = 어떻게 할까요?
learn-right = 정답: { $action }.
learn-right-against = 정답: { $hand } 대 딜러 { $dealer }에서는 { $action }.
learn-wrong = 아쉬워요, 정답은 { $action }.
learn-costs = { $action } 선택은 베팅 100당 칩 { $cost }개 손해예요.
learn-costs-little = { $action } 선택의 손해는 베팅 100당 칩 { $cost }개 미만이에요.
learn-day-done = 오늘의 10분 완료
learn-figure-before = 지난번에는 { $cost }개였어요.
learn-day-questions = 오늘 { $count }문제를 풀었어요.
learn-chart-so-far = 전략표의 핸드 { $total }개 중 { $learnt }개를 익혔어요.
learn-come-back = 내일 또 만나요.
learn-test-passed = 전략표를 잘 아시네요
learn-test-over = 테스트가 끝났어요
learn-test-score = { $count }문제 중 { $right }문제를 맞혔어요.
learn-test-missed = 틀린 문제는 오늘의 10분에 다시 나와요.
learn-mastery = { $mastery ->
    [learnt] 익힘
    [learning] 배우는 중
    [missed] 틀림
   *[unseen] 아직 안 나옴
}
learn-show-all = 아직 안 나온 답도 보기
learn-by-day = { $figure ->
    [pace] 일별 속도(장/분)
   *[cost] 일별 칩 손실
}
learn-line = { $since } { $first }에서 현재 { $last }까지.
learn-no-line = 현재 { $last }. 그래프는 둘째 날부터 나와요.
learn-lessons = 레슨
learn-step-done = { $title } (완료)
learn-lesson-basics = 히트와 스탠드
learn-idea-basics = 딜러보다 21에 가깝게 만드세요. 21을 넘으면 버스트로 져요. J, Q, K는 10이에요.
learn-rule-basics = ‘히트’는 한 장 더 받고, ‘스탠드’는 그대로 멈춰요. 한 장 더 받으면 버스트할 것 같나요? 다른 버튼은 나중에 배워요.
learn-lesson-stiff = 12~16
learn-idea-stiff = 이기기 어렵고, 더 받으면 버스트할 수 있는 점수예요. 그러니 딜러 카드를 보세요. 딜러는 17 이상이 될 때까지 받아야 해서 버스트할 수 있어요.
learn-rule-stiff = 2~6은 약해요. 대개 스탠드하고 위험은 딜러에게 맡기세요. 7 이상이나 A는 강하니 더 좋은 핸드가 필요해요.
learn-lesson-doubles = 더블
learn-idea-doubles = 처음 두 장에서는 ‘더블’을 할 수 있어요. 같은 금액을 더 걸고 딱 한 장만 받아요.
learn-rule-doubles = 한 장으로 앞설 것 같을 때 하세요. 10점 카드가 가장 많으니, 딜러가 더 약할 때 9, 10, 11에서 노려 보세요.
learn-lesson-surrender = 서렌더
learn-idea-surrender = 첫 선택으로 ‘서렌더’를 할 수 있어요. 핸드를 포기하고 베팅의 절반을 돌려받아요.
learn-rule-surrender = 16 안팎의 최악의 점수로 딜러의 가장 강한 카드를 만났을 때만 이득이에요.
learn-lesson-soft = A가 있는 핸드
learn-idea-soft = A는 11로, 버스트할 때는 1로 계산해요. 11로 세는 동안은 소프트 핸드예요. A와 6은 소프트 17이죠. 나머지는 모두 하드예요.
learn-rule-soft = 소프트 핸드는 한 장으로 버스트하지 않으니 과감해지세요. 평소 스탠드할 점수에서도 더 받고, 딜러가 약하면 더블도 노려 보세요.
learn-lesson-pairs = 페어
learn-idea-pairs = 값이 같은 두 장은 ‘스플릿’을 할 수 있어요. 같은 금액을 더 걸고 각 카드로 핸드를 따로 시작해요.
learn-rule-pairs = 나쁜 점수에서 벗어나거나 약한 딜러에게 더 걸고 싶을 때 스플릿하세요. 좋은 점수는 그대로 두세요.
learn-lesson-insurance = 보험
learn-idea-insurance = 딜러 카드가 A면 보험을 들 수 있어요. 숨은 카드가 10점이라는 데 따로 거는 것으로, 배당은 2:1이에요.
learn-rule-insurance = 세 장 중 한 장이 10점이어야 공정한 배당이에요. 한 덱에는 52장 중 16장뿐이에요.
learn-lesson-open = 딜러가 먼저
learn-idea-open = 21을 넘지 않고 딜러보다 21에 가깝게 만드세요. 딜러가 먼저 하니 이겨야 할 점수를 알 수 있어요.
learn-rule-open = ‘히트’는 한 장 더 받고, ‘스탠드’는 그대로 멈춰요. 동점일 때만 고민하면 돼요.
learn-lesson-solo = 21 만들기
learn-idea-solo = 딜러가 없고 A는 늘 11이에요. 넘지 않고 딱 21을 만들어 보세요.
learn-rule-solo = ‘히트’는 한 장 더 받고, ‘스탠드’는 그대로 멈춰요. 버스트보다 21이 될 확률이 높으면 더 받으세요.
learn-lesson-deviations = 변형 전략
learn-idea-deviations = 전략표는 새 슈 기준이에요. 트루 카운트가 높으면 10과 A가 많이 남았다는 뜻이라, 아슬아슬한 선택 몇 가지가 바뀌어요.
learn-rule-deviations = 각각 외울 숫자가 하나 있어요. 트루 카운트가 그 이상인지 미만인지에 따라 선택이 갈려요.
lobby-title = Upcard: 친구와 블랙잭
lobby-heading = 친구와 블랙잭
lobby-pitch = 링크만 보내면 시작. 가입 없이, 가상 칩으로만.
have-a-code = 코드가 있나요?
join-by-code = 참가
be-the-tv = TV로 쓰기
be-the-tv-note = 이 화면에 테이블 표시
quick-play = 바로 하기
host-a-table = 테이블 만들기
quick-bots = 봇 7명과 대결
quick-bots-note = 짧은 토너먼트
quick-practise = 연습하기
practise-note = 전략과 카운팅
banned-heading = 차단되었어요
my-tables = 최근 테이블
all-my-tables = 내 테이블 { $count }개 모두
public-tables = 공개 테이블
no-public-tables = 공개 테이블이 없어요. ‘바로 하기’로 열어 보세요.
more-tables = 테이블 더 보기
my-scores = 내 전적
leaders-heading = 랭킹
leaders-for = 게임별 랭킹
all-games = 모든 게임
no-leaders = 공개 테이블에서 한 번 이기고 첫 주인공이 되세요.
listing-private = 비공개
listing-at-once = 동시 진행
listing-bets = 베팅 { $least }~{ $most }
listing-seats = { $seated }/{ $seats }석
listing-away = { $count }명 부재
listing-bots = 봇 { $count }명
listing-evenings = { $count }경기
listing-full = 만석: 대기 가능
listing-locked = 자리 잠김
listing-ask = 참가는 방장에게 문의
listing-door = 방장 수락 후 입장
listing-results = 결과 보기
listing-history = 기록 보기
state-closed = 닫힘
state-paused = 멈춤
menu-title = 메뉴
menu-me = 나
menu-hosting = 방장 메뉴
menu-back = 메뉴로 가기
menu-name = 내 이름
menu-settings = 설정
menu-game = 게임
menu-table = 테이블
menu-people = 참가자
menu-people-and-bots = 참가자와 봇
menu-removed = 강퇴됨
menu-coach = 코치
menu-device = 이 기기
menu-grave = 되돌릴 수 없음
give-name = 이름 입력
sit-out = 쉬기
sit-in = 복귀하기
leave-seat = 일어나기
leave-table = 테이블 나가기
leave-bet = 베팅한 칩 { $chips }개를 돌려받고 자리를 비워요.
# Any number.
leave-stake = 칩 { $chips }개가 걸려 있어요.
leave-stands = 핸드는 그대로 스탠드되고 결과도 반영돼요.
leave-finished = 핸드는 자동으로 진행되고 결과도 반영돼요.
setting-coach = 코치 항상 켜기
setting-count = 카운트 표시
setting-practice = 카운팅 연습
setting-sound = 소리
setting-buzz = 내 차례에 진동
setting-four-colour = 4색 덱
setting-keys = 키보드 단축키
why-notice = { $control }: { $why }.
why-in-round = 이번 라운드 후 가능
why-nobody-ready = 준비한 사람 없음
why-paused = 먼저 재개하세요
why-not-started = 먼저 시작하세요
last-round-ends-knockout = 이번 라운드 후 추가 탈락 없이 토너먼트가 끝나고, 순위가 그대로 확정돼요.
why-last-round = 이미 마지막이에요
why-no-chips = 칩이 없는 게임이에요
why-they-stand = 자리가 없는 사람이에요
why-no-queue = 대기자가 없어요
why-watch-link = 관전 링크로는 불가
why-no-seat = 자리가 없어요
why-you-leave = 이번 라운드 후 나가요
why-bot-leaves = 이번 라운드 후 나가요
why-no-bots = 내보낼 봇 없음
team-pick = 팀 고르기
team-change = 팀 바꾸기
team-unpicked = 이번 경기는 팀전이에요.
team-members = { $count ->
    [0] 아직 없음
   *[other] { $count }명
}
board-in = 생존
board-final = 결승
board-out = 탈락
board-line-through = 이 선 위는 진출
board-line-wins = 이 선 위는 우승
board-line-back = 이 선 위는 부활
company-label = 순위와 채팅
this-evening = 이번 경기
standings-heading = 순위
remark-host = 방장
remark-left = 나감
standings-queue = 자리 대기: { $names }
standings-watching = { $count }명 관전: { $names }
chat-lines = 채팅 내용
chat-reactions = 반응
chat-message = 메시지
chat-placeholder = 한마디 하세요
chat-send = 전송
chat-give-name = 이름 입력하고 채팅하기
chat-no-spectators = 관전자는 방장이 허용해야 채팅할 수 있어요.
chat-turned-away = 입장이 수락되지 않았어요. 읽을 수는 있어요.
chat-has-asked = 입장을 요청했어요.
chat-must-knock = 방장이 수락하면 채팅할 수 있어요.
chat-muted = 방장이 내 채팅을 금지했어요. 읽을 수는 있어요.
chat-spectators-on = 관전자도 채팅과 반응을 할 수 있어요.
chat-spectators-off = 방장이 관전자 채팅을 껐어요.
chat-join-in = ‘채팅’에서 함께하세요.
event-sit = { $name } 님이 앉았어요.
event-leave = { $name } 님이 나갔어요.
event-timeout = { $name } 님의 시간이 초과됐어요.
event-sit_out = { $name } 님이 쉬어요.
event-send_to_queue = 방장이 { $name } 님을 대기열로 보냈어요.
event-rename = 테이블 이름이 바뀌었어요: { $name }.
event-configure = 방장이 게임을 바꿨어요.
event-start = 방장이 경기를 시작했어요.
event-join_team = { $name } 님은 { $team } 팀이에요.
event-cut = 이번 단계가 끝나 { $count }명이 진출해요.
news-comeback = { $names } 부활!
event-last_round = 방장이 마지막 라운드를 선언했어요.
event-evening_over = 경기가 끝났어요.
event-pause = 방장이 게임을 멈췄어요.
event-resume = 게임을 재개해요.
event-mute = 방장이 { $name } 님의 채팅을 금지했어요.
event-unmute = 방장이 { $name } 님의 채팅 금지를 풀었어요.
event-knock = { $name } 님이 입장을 요청했어요.
event-admit = 방장이 { $name } 님의 입장을 수락했어요.
event-turn_away = 방장이 { $name } 님의 입장을 거절했어요.
event-require_approval = 이제 새 참가자는 입장을 요청해야 해요.
event-open_door = 이제 요청 없이 입장할 수 있어요.
event-host = 이제 { $name } 님이 방장이에요.
event-hand_over = { $name } 님이 방장을 넘겨받았어요.
event-lock = 방장이 자리를 잠갔어요.
event-unlock = 방장이 자리 잠금을 풀었어요.
event-rebuy = { $name } 님이 칩을 다 잃고 새 칩을 받았어요.
event-grant = 방장이 { $name } 님에게 칩 { $chips }개를 줬어요.
event-new_stacks = 이제 모두 칩이 { $chips }개예요. 지금까지의 손익은 유지돼요.
event-new_evening = 새 경기: 칩과 순위가 초기화됐어요.
event-remove = 방장이 { $name } 님을 내보냈어요.
event-replace_links = 방장이 링크를 바꿨어요.
event-void = 카드가 떨어졌어요. 이번 라운드는 무효이고 베팅은 모두 돌려줬어요.
news-next-is-last = 다음이 마지막 라운드예요!
news-this-is-last = 마지막 라운드예요!
news-ends-after = 이제 경기는 { $round }라운드 후 끝나요.
news-no-end = 이제 라운드 제한이 없어요.
news-closing = 테이블이 곧 닫혀요.
news-restored = 백업에서 복원된 테이블이에요. 카드 검증은 새로 시작해요.
news-time-out = { $move ->
    [stand] 시간이 초과돼 자동으로 스탠드했어요.
   *[other] 시간이 초과돼 자동으로 ‘{ $move }’ 처리됐어요.
}
news-no-insurance = 시간이 초과돼 보험을 들지 않았어요.
news-past-time-out = { $move ->
    [stand] 이전 라운드에서 시간이 초과돼 자동으로 스탠드했어요.
   *[other] 이전 라운드에서 시간이 초과돼 자동으로 ‘{ $move }’ 처리됐어요.
}
news-won-chips = 칩 { $chips }개를 땄어요.
news-lost-chips = 칩 { $chips }개를 잃었어요.
news-won = 이겼어요.
news-lost = 졌어요.
news-even = 비겼어요.
news-evening-ended = 제{ $number }경기가 끝났어요.
news-seat-lapsed = 한동안 자리를 비우거나 쉬어서 자리가 해제됐어요.
news-seat-free = 빈자리가 나서 앉았어요.
news-unqueued = 대기열에서 빠졌어요.
news-to-queue-soon = 이번 라운드 후 방장이 나를 대기열로 보내요.
news-to-queue = 방장이 나를 대기열로 보냈어요.
news-sitting-out = ‘복귀하기’를 누를 때까지 쉬어요.
news-missed-deal = 이번 라운드는 참가하지 못했어요.
news-stand-in = 방장이 없는 동안 대신 진행해 주세요. 관리 기능은 메뉴에 있어요.
news-hosting = 방장이 되었어요. 관리 기능은 메뉴에 있어요.
news-other-host = 방장이 바뀌었어요.
news-unmuted = 다시 채팅할 수 있어요.
news-signed-out = 이 기기는 로그아웃되어 관전 중이에요.
banner-last-round = 마지막 라운드!
banner-make-it-count = 후회 없이!
banner-long-21 = { $cards ->
    [5] 5장으로 21!
    [6] 6장으로 21!
    [7] 7장으로 21!
    [8] 8장으로 21!
    [9] 9장으로 21!
   *[other] { $cards }장으로 21!
}
banner-blackjack = { $count ->
    [1] 블랙잭!
   *[other] 블랙잭 { $count }개!
}
banner-dealer-busts = 딜러 버스트!
banner-with = 합계 { $total }
banner-leader = 새 선두
wins-in-a-row = { $count }연승
banner-others = { $name } 님 외 { $count }명
picker-note = 영어 외에는 AI 모델이 번역했어요. 고치거나 추가하려면 해당 파일을 편집하세요. Upcard 소스의 docs/languages.md를 참고하세요.
picker-on-tv = ▼ 언어
no-name-yet = 먼저 이름을 입력하세요.
no-such-link = 테이블이 없는 링크예요. 새 링크를 받으세요.
closed-by-host = 방장이 테이블을 닫았어요.
closed-by-operator = 서버 운영자가 테이블을 닫았어요.
you-are-banned = 운영자가 이 서버 이용을 차단했어요.
you-are-forgotten = 내 정보 삭제를 요청했어요.
you-are-removed = 방장이 나를 이 테이블에서 내보냈어요.
link-was-replaced = 방장이 링크를 바꿨어요. 새 링크를 받으세요.
link-only-watches = 관전용 링크예요.
code-malformed = 잘못된 코드예요. 영문과 숫자 6자리나 테이블 링크 전체를 입력하세요. 복구 코드는 ‘복구 코드가 있어요’에서 입력하세요.
code-wrong = 잘못된 코드예요. 확인하고 다시 시도하세요.
code-too-old = 만료된 코드예요. 방장에게 새 코드를 받으세요.
code-replaced = 방장이 코드를 바꿨어요. 새 코드를 받으세요.
transfer-code-wrong = 잘못됐거나 이미 썼거나 만료된 코드예요. 새로 만드세요.
recovery-code-wrong = 잘못됐거나 이미 썼거나 바뀌었거나 만료된 코드예요.
members-only = 회원 전용이에요. 클럽 암호를 입력하세요.
passphrase-wrong = 암호가 틀렸어요. 회원에게 물어보세요.
not-let-in = 입장이 수락되지 않았어요.
must-knock = 방장의 수락이 필요해요. 입장을 요청하세요.
door-crowded = 이미 { $count }명이 입장 요청 중이에요.
name-is-dealers = 딜러의 이름이에요. 다른 이름을 고르세요.
name-blank = 이름에는 보이는 글자가 하나 이상 필요해요.
name-too-long = 이름은 최대 { $most }자예요(현재 { $length }자).
message-blank = 메시지에는 보이는 글자가 하나 이상 필요해요.
message-too-long = 메시지는 최대 { $most }자예요(현재 { $length }자).
too-many-bytes = 메시지는 최대 { $bytes }바이트예요.
seat-needed = 먼저 자리에 앉으세요.
seat-is-taken = 이미 찬 자리예요.
seats-all-taken = { $seats }석이 모두 찼어요.
seats-are-locked = 방장이 자리를 잠갔어요.
already-seated = 이미 이 테이블에 자리가 있어요.
queue-is-full = 이미 { $count }명이 대기 중이에요.
evening-is-full = 경기 정원 { $most }명이 다 찼어요. 다음 경기에 참가하세요.
no-teams-here = 이 테이블에는 팀이 없어요.
team-is-settled = 이미 팀으로 플레이해서 방장만 팀을 바꿀 수 있어요.
already-sitting-out = 이미 쉬는 중이에요.
not-sitting-out = 쉬는 중이 아니에요.
bet-is-whole = 베팅은 정수로 하세요.
bet-too-large = 최대 베팅은 칩 { $most }개예요.
bet-too-small = 최소 베팅은 칩 { $least }개예요.
# Any number.
bet-beyond-stack = 칩이 { $chips }개뿐이에요.
bet-first = 먼저 베팅하세요.
already-ready = 이미 준비했어요.
cards-are-out = 이미 카드를 돌렸어요.
game-has-no-chips = 칩이 없는 게임이에요.
still-have-chips = 아직 칩이 있어요.
wait-for-stage = 다음 단계까지는 칩이 없어요.
rebuy-first = 먼저 새 칩을 받으세요.
not-on-offer = 지금은 할 수 없는 선택이에요.
no-turn-to-come = 남은 차례가 없어요.
move-not-offered = { $move } 말고 { $offered }만 할 수 있어요.
wrong-round = 지금은 { $given }라운드가 아니라 { $round }라운드예요.
turn-is-over = 이미 지나간 선택이에요.
turn-is-anothers = 다른 자리의 차례예요.
not-your-turn = 아직 차례가 아니에요.
table-is-paused = 테이블이 멈춰 있어요.
evening-is-over = 경기가 끝났어요. 방장이 다음 경기를 시작할 수 있어요.
you-are-muted = 방장이 내 채팅을 금지했어요.
too-fast = 너무 빨라요. 잠시 기다리세요.
coach-is-off = 방장이 코치를 껐어요.
coach-is-busy = 코치가 바빠요. 잠시 후 다시 물어보세요.
no-advice = 이 게임에는 그 선택에 대한 조언이 없어요.
nothing-to-decide = 선택할 게 없어요.
review-too-late = 테이블 위의 라운드만, 끝난 뒤에 복기할 수 있어요.
evening-not-kept = 제{ $number }경기는 끝나지 않았거나 기록이 없어요.
round-not-kept = { $round }라운드는 끝나지 않았거나 기록이 없어요.
host-only = 방장만 할 수 있어요.
host-or-alone = 방장이거나 테이블에 혼자일 때만 할 수 있어요.
no-such-bot = 그 자리에는 봇이 없어요.
start-first = 먼저 경기를 시작하세요.
knockout-gives-no-chips = 토너먼트에서는 칩을 더 주거나 새 칩을 받을 수 없어요.
store-away = 서버가 저장소에 연결할 수 없어요. 잠시 후 다시 시도하세요.
server-fault = 서버 오류가 났어요. 다시 시도하세요.
server-is-full = 서버가 꽉 찼어요. 나중에 다시 시도하세요.
request-cut-short = 요청이 도중에 끊겼어요.
table-unknown-game = 이 Upcard 버전에 없는 게임의 테이블이라 그대로 두었어요.
table-too-new = 더 새로운 Upcard 버전에서 저장한 테이블이라 그대로 두었어요.
table-damaged = 저장소에서 손상된 테이블이라 그대로 두었어요.
history-damaged = 이 테이블의 기록이 손상됐어요.
foreign-origin = 다른 사이트에서 온 요청이거나 프록시가 Host 헤더를 바꿨어요. 프록시가 Host를 포트와 함께 전달하거나(nginx에서는 $http_host), 서버에 --public-url 옵션이 있어야 해요.
no-upgrade = WebSocket이 서버에 닿지 못했어요. 앞단의 프록시가 Upgrade와 Connection 헤더를 전달해야 해요.
qr-busy = QR 코드 요청이 너무 많아요. 잠시 후 다시 시도하세요.
too-many-sockets = 한 주소에서 테이블은 동시에 { $most }개까지 열 수 있어요.
too-many-at-once = 이 주소의 요청이 너무 많아요(동시에 최대 { $most }개). 잠시 후 다시 시도하세요.
too-many-alike = 이 주소의 비슷한 요청이 너무 많아요. 잠시 후 다시 시도하세요.
quota-players = 이 주소의 새 플레이어가 너무 많아요({ $minutes }분에 최대 { $most }명). 나중에 다시 시도하세요.
quota-tables = 이 주소의 새 테이블이 너무 많아요({ $minutes }분에 최대 { $most }개). 나중에 다시 시도하세요.
quota-links = 이 주소에서 링크를 너무 많이 틀렸어요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-player-codes = 이 주소에서 복구 코드나 기기 연결 코드를 너무 많이 틀렸어요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-join-codes = 이 주소에서 참가 코드를 너무 많이 틀렸어요({ $minutes }분에 최대 { $most }번). 확인하고 다시 시도하세요. 여기서 통했던 코드는 계속 쓸 수 있어요.
quota-more-join-codes = 이 주소에서 참가 코드를 또 너무 많이 틀렸어요({ $minutes }분에 최대 { $most }번). QR 코드를 스캔하거나 나중에 다시 시도하세요.
quota-passphrases = 이 주소에서 암호를 너무 많이 틀렸어요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-qr-codes = 이 주소의 QR 코드 요청이 너무 많아요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-history = 이 주소의 기록 요청이 너무 많아요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-odds = 이 주소의 확률 요청이 너무 많아요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
quota-all-join-codes = 이 서버에 틀린 참가 코드가 너무 많아요({ $minutes }분에 최대 { $most }번). 확인하고 다시 시도하거나 QR 코드를 스캔하세요.
quota-all-passphrases = 이 서버에 틀린 암호가 너무 많아요({ $minutes }분에 최대 { $most }번). 나중에 다시 시도하세요.
topic-in-short = 게임 방법
rules-in-short =
    21을 넘지 않고 딜러보다 21에 가깝게 만드세요.
    그림 카드는 10, A는 1 또는 11이에요.
    더 받으려면 히트, 멈추려면 스탠드.
    21을 넘으면 져요.
    딜러는 마지막에, 17 이상이 될 때까지 받아요.
rules-in-short-open =
    21을 넘지 않고 딜러보다 21에 가깝게 만드세요.
    그림 카드는 10, A는 1 또는 11이에요.
    딜러는 맨 먼저, 17 이상이 될 때까지 받아요.
    더 받으려면 히트, 멈추려면 스탠드.
    21을 넘으면 져요.
rules-fine-print = 세부 규칙
topic-aim = 목표
rules-aim-solo = 딱 21을 만드세요. 딜러는 없어요. 숫자 카드는 숫자대로, 그림 카드는 10, A는 늘 11이에요.
rules-aim-poker = 딜러를 포함해 모두 다섯 장을 받아요. 교환 없이 포커 족보로 딜러와 승, 무, 패를 가려요.
topic-turn = 내 차례
rules-turn = 자리 순서대로 해요. 21을 넘으면 버스트로 바로 지고, 나중에 딜러가 버스트해도 마찬가지예요.
rules-turn-open = 자리 순서대로 해요. 21을 넘으면 버스트로 바로 져요.
rules-turn-party = 모두 동시에 각자 속도로 해요. 21을 넘으면 버스트로 바로 지고, 나중에 딜러가 버스트해도 마찬가지예요.
rules-turn-solo = 자리 순서대로 해요. 더 받으려면 히트, 멈추려면 스탠드.
topic-dealer = 딜러
rules-dealer-peeks = { $soft17 ->
    [hit] 딜러는 A나 10점 카드가 보이면 블랙잭인지 먼저 확인해요. 모두 끝나면 홀 카드를 열고 17 이상이 될 때까지 받으며, 소프트 17에서는 히트해요.
   *[stand] 딜러는 A나 10점 카드가 보이면 블랙잭인지 먼저 확인해요. 모두 끝나면 홀 카드를 열고 17 이상이 될 때까지 받으며, 소프트 17에서는 스탠드해요.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] 홀 카드가 없어요. 모두 끝나면 딜러가 17 이상이 될 때까지 받으며, 소프트 17에서는 히트해요. 딜러가 블랙잭이면 더블과 스플릿 베팅도 잃어요.
   *[stand] 홀 카드가 없어요. 모두 끝나면 딜러가 17 이상이 될 때까지 받으며, 소프트 17에서는 스탠드해요. 딜러가 블랙잭이면 더블과 스플릿 베팅도 잃어요.
}
rules-dealer-open = { $soft17 ->
    [hit] 딜러가 먼저 모든 카드를 공개하고 17 이상이 될 때까지 받으며, 소프트 17에서는 히트해요. 딜러가 버스트하면 모두 바로 이겨요.
   *[stand] 딜러가 먼저 모든 카드를 공개하고 17 이상이 될 때까지 받으며, 소프트 17에서는 스탠드해요. 딜러가 버스트하면 모두 바로 이겨요.
}
topic-winning = 승패
rules-winning = 합계가 높으면 이기고, 같으면 무승부예요. 처음 두 장이 A와 10점 카드면 블랙잭이고, 다른 21을 이겨요.
topic-result = 결과
rules-result-solo = 딱 21이면 블랙잭으로 승, 21을 넘으면 버스트로 패, 스탠드하면 무승부예요.
topic-hands = 족보
rules-hands-poker = 높은 순서: 로열 플러시, 스트레이트 플러시, 포카드, 풀 하우스, 플러시, 스트레이트, 트리플, 투 페어, 원 페어, 하이 카드.
topic-ties = 동점
rules-ties-poker = 족보가 같으면 높은 카드, 그다음은 키커로 가려요. A는 가장 높지만 A~5 스트레이트에서는 예외예요. 무늬는 따지지 않아요.
topic-bets = 베팅
rules-bets = 칩 { $least }~{ $most }개를 걸어요. 배당은 승리 1:1, 블랙잭 { $pays }. 칩 { $stack }개로 시작하고, 다 잃으면 새 칩을 받을 수 있어요.
topic-double = 더블
rules-no-double = 더블은 없어요.
rules-double-any = { $split ->
    [yes] 아무 두 장에서나 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에도 돼요.
    [no] 아무 두 장에서나 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에는 안 돼요.
   *[none] 아무 두 장에서나 베팅을 2배로 하고 딱 한 장을 받아요.
}
rules-double-9-11 = { $split ->
    [yes] 하드 9, 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에도 돼요.
    [no] 하드 9, 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에는 안 돼요.
   *[none] 하드 9, 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요.
}
rules-double-10-11 = { $split ->
    [yes] 하드 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에도 돼요.
    [no] 하드 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요. 스플릿 후에는 안 돼요.
   *[none] 하드 10, 11에서 베팅을 2배로 하고 딱 한 장을 받아요.
}
topic-split = 스플릿
rules-no-split = 스플릿은 없어요.
rules-split = 값이 같은 두 장은 최대 { $hands }핸드까지 나눌 수 있고, 핸드마다 베팅해요.
rules-aces-draw = { $again ->
    [yes] 스플릿한 A는 더 받을 수 있고, 다시 스플릿할 수 있어요.
   *[no] 스플릿한 A는 더 받을 수 있고, 다시 스플릿할 수 없어요.
}
rules-aces-one-card = { $again ->
    [yes] 스플릿한 A는 한 장씩만 받고, 다시 스플릿할 수 있어요.
   *[no] 스플릿한 A는 한 장씩만 받고, 다시 스플릿할 수 없어요.
}
rules-split-21 = 스플릿한 핸드의 21은 블랙잭이 아니에요.
topic-surrender = 서렌더
rules-no-surrender = 서렌더는 없어요.
rules-surrender = 첫 선택으로 핸드를 포기하고 베팅의 절반을 돌려받아요.
rules-surrender-late = 딜러가 블랙잭이면 그래도 전부 잃어요.
topic-insurance = 보험
rules-no-insurance = 보험은 없어요.
rules-insurance = 딜러 카드가 A면 베팅의 절반으로 보험을 들 수 있어요. 딜러가 블랙잭이면 2:1로 받고, 아니면 잃어요.
rules-even-money = 내가 블랙잭이면 이븐 머니가 되어, 어느 쪽이든 베팅만큼 따요.
topic-cards = 카드
rules-fresh-shoe = { $decks }덱을 쓰고, 라운드마다 셔플해요.
rules-shoe = { $decks }덱을 쓰고, 카드의 { $percent }%를 돌리면 셔플해요.
rules-party-shoe = 30명당 { $decks }덱을 쓰고, 라운드마다 셔플해요.
rules-lanes = 내 카드는 따로 정해져 있어 누가 빠르든 상관없고, 아무도 가져갈 수 없어요.
topic-clock = 제한 시간
rules-countdown = 모두 준비하거나, 첫 사람이 준비하고 { $seconds }초가 지나면 카드를 돌려요.
rules-no-clock = 선택에 제한 시간이 없어요.
rules-turn-clock = { $then ->
    [stand] 선택마다 { $seconds }초가 주어지고, 지나면 스탠드돼요.
   *[other] 선택마다 { $seconds }초가 주어지고, 지나면 자동으로 선택돼요.
}
rules-round-clock = { $then ->
    [stand] 시작 후 { $seconds }초와 마지막 선택 후 { $grace }초 중 늦은 쪽까지 할 수 있고, 지나면 스탠드돼요.
   *[other] 시작 후 { $seconds }초와 마지막 선택 후 { $grace }초 중 늦은 쪽까지 할 수 있고, 지나면 자동으로 선택돼요.
}
rules-last-call = { $players }명이 넘을 때는 90%가 선택을 마치면 나머지에게 { $seconds }초가 주어져요.
rules-sitting-out = 두 번 연속 시간을 넘기거나 라운드를 놓치면 쉬게 돼요.
newcomer-offer = 블랙잭이 처음인가요? 1분이면 배워요
taught-title = 연습 게임
taught-next = 다음
taught-again = 한 판 더
taught-done = 알겠어요
taught-aim = 상대는 딜러예요. 21을 넘지 않고 딜러보다 21에 가깝게 만드세요.
taught-values = 카드를 더해 보세요. J, Q, K는 10이니 K와 3은 13이에요.
taught-hit = 13이면 아직 여유가 있어요. ‘히트’를 눌러 한 장 더 받으세요.
taught-stand = 20! 더 받으면 위험해요. ‘스탠드’를 눌러 멈추세요.
taught-dealer = 이제 딜러가 숨은 카드를 열고, 17 이상이 될 때까지 받아야 해요.
taught-won = 딜러는 19에서 멈췄어요. 나는 20으로 21에 더 가까우니 이겼어요!
taught-ace = 에이스(A)는 1과 11 중 유리한 쪽으로 계산해요. 히트할까요, 스탠드할까요?
taught-low-ace = 11로 세면 21을 넘으니 이제 A는 1이에요. 히트할까요, 스탠드할까요?
taught-bust = 21을 넘으면 버스트로 바로 져요.
taught-bets = 핸드마다 먼저 가상 칩을 걸고, 이기면 베팅한 만큼 따요. 두 장으로 21이면 블랙잭이라 더 많이 받아요.
taught-dealer-bust = 21을 넘으면 버스트이고, 버스트한 쪽이 져요. 딜러가 버스트했으니 이겼어요!
rule-decks = 덱 수
rule-hit-soft-17 = 딜러는 소프트 17에 히트
rule-blackjack-pays = 블랙잭 배당
rule-pays-3-2 = 3:2
rule-pays-6-5 = 6:5
rule-pays-1-1 = 1:1
rule-double-on = 더블 조건
rule-double-any = 아무 두 장
rule-double-9-11 = 하드 9, 10, 11
rule-double-10-11 = 하드 10, 11
rule-double-none = 더블 없음
rule-double-after-split = 스플릿 후 더블
rule-max-hands = 스플릿 최대 핸드 수
rule-resplit-aces = A 다시 스플릿
rule-hit-split-aces = 스플릿한 A 히트
rule-surrender = 레이트 서렌더
rule-insurance = 보험
rule-hole-card = 홀 카드
rule-hole-peek = 딜러가 블랙잭 먼저 확인
rule-hole-none = 홀 카드 없음
rule-penetration = 셔플 전까지 쓰는 카드 비율
rule-min-bet = 최소 베팅
rule-max-bet = 최대 베팅
rule-starting-chips = 시작 칩
bad-rule-above-max = 최소 베팅({ $least })은 최대 베팅({ $most })보다 클 수 없어요.
bad-rule-above-stack = 최소 베팅({ $least })은 시작 칩({ $most })보다 클 수 없어요.
bad-rule-whole = ‘{ $rule }’ 값은 { $least }~{ $most } 사이의 정수여야 해요.
bad-rule-number = ‘{ $rule }’ 값은 { $least }~{ $most } 사이의 숫자여야 해요.
owner-only = 임시 방장은 할 수 없어요. 원래 방장만 할 수 있어요.
too-many-bots = 봇은 테이블당 최대 { $most }명이에요.
bots-do-not-queue = 봇은 대기하지 않아요. 대신 내보내세요.
not-host-or-bot = 방장이나 봇에게는 할 수 없어요.
already-started = 경기가 이미 시작됐어요.
knockout-needs-party = 토너먼트는 파티 테이블에서만 열 수 있어요.
knockout-needs-two = 토너먼트에는 2명 이상이 필요해요. 누군가 초대하거나 봇을 추가하세요.
knockout-under-way = 토너먼트 중에는 바꿀 수 없어요. 마지막 라운드나 새 경기로 먼저 끝내세요.
already-paused = 테이블이 이미 멈춰 있어요.
not-paused = 테이블이 멈춰 있지 않아요.
host-needs-seat = 자리에 앉은 플레이어만 방장이 될 수 있어요.
queue-needs-seat = 자리에 앉은 플레이어만 대기열로 보낼 수 있어요.
nobody-waiting = 대기자가 없어 바로 다시 앉게 돼요.
too-few-seats = { $game }의 자리는 { $seats }석인데 지금 { $taken }명이 앉아 있어요.
too-many-pledges = 다음 셔플에 { $count }명이 참여하는데 { $game }의 자리는 { $seats }석이에요. 먼저 한 라운드 더 하세요.
door-is-open = 수락 없이 입장하는 테이블이에요.
already-in = 이미 입장한 사람이에요. 대신 내보내세요.
already-last-round = 이미 마지막 라운드예요.
past-that-round = 이미 { $played }라운드를 지났어요. 더 큰 수를 고르거나 마지막 라운드를 선언하세요.
clock-needed = 비공개 테이블만 제한 시간을 없앨 수 있어요.
table-name-blank = 테이블 이름에는 보이는 글자가 하나 이상 필요해요.
table-name-too-long = 테이블 이름은 최대 { $most }자예요(현재 { $length }자).
team-name-blank = 팀 이름에는 보이는 글자가 하나 이상 필요해요.
team-name-too-long = 팀 이름은 최대 { $most }자예요(현재 { $length }자).
team-names-alike = { $name } 팀이 둘이에요. 서로 다른 이름을 지으세요.
teams-range = 팀은 { $least }~{ $most }개를 만들거나 없이 하세요.
stage-rounds-range = 한 단계는 { $least }~{ $most }라운드예요.
grant-range = 칩은 { $least }~{ $most }개를 줄 수 있어요.
rounds-range = 한 경기는 { $least }~{ $most }라운드이거나 제한이 없어요.
wait-for-round = 라운드가 끝날 때까지 기다리세요.
no-such-player = 이 테이블에 없는 플레이어예요.
nobody-ready = 아직 준비한 사람이 없어요.
tv-title = { $name } · Upcard TV
tv-who = 참가자
tv-result = 결과
tv-how-to-join = 참가 방법
tv-season = 시즌 승점
tv-press = 아무 키나 화면을 눌러 전체 화면과 소리 켜기
tv-sound-on = 소리 켜짐 · M 또는 OK로 끄기
tv-muted = 소리 꺼짐 · M 또는 OK로 켜기
tv-other-code = OK를 눌러 코드 입력
tv-qr = 참가 QR 코드
tv-scan = 스캔 또는 접속 { $address }
tv-then-code = 접속 후 코드 입력
tv-starts-soon = 곧 시작해요
tv-locked = 자리가 잠겨 있어요
tv-local-only = 아직 폰으로 참가할 수 없어요
tv-empty = 플레이어 기다리는 중…
tv-no-players = 플레이어 기다리는 중
tv-with-queue = { $count }명 참가, { $queued }명 대기
tv-host-starts = 방장의 시작 대기 중
tv-bet = 베팅하세요
tv-press-ready = ‘{ $button }’ 버튼을 누르세요
tv-ready = 준비됐나요?
tv-ready-count = { $ready }/{ $count }명 준비
tv-dealing-soon = 곧 카드를 돌려요
tv-last-round = 마지막 한 판
tv-insurance = 보험 들까요?
tv-leads = { $name } 님 선두
tv-biggest-bet = { $name } 님 최고 베팅
tv-waiting-for-many = { $count }명 기다리는 중
tv-dealer = 딜러 차례
tv-void = 이번 라운드는 무효
tv-no-winner = 이번 라운드 승자 없음
tv-winner = { $name } 님 승리
tv-winner-gain = { $name } 님 승리 { $gain }
tv-winners = { $count }명 승리
tv-winners-gain = { $count }명 승리 { $gain }
tv-last-call = 마감 임박!
tv-count-bust = { $count }명 버스트
tv-count-won = { $count }명 승
tv-count-lost = { $count }명 패
tv-times = × { $count }
tv-stage = { $number }/{ $count }단계
tv-final = 결승
tv-bet-in-secret = 비밀 베팅을 하세요
tv-before-cut = 이번 단계 마지막 라운드
tv-smallest = 최소 베팅 { $chips }
tv-line = ▲ { $count }명 진출
tv-comeback-line = ▲ 부활
tv-more-above = ▲ { $count }명 더
tv-more-below = ▼ { $count }명 더
tv-ahead = { $chips } 여유
tv-behind = { $chips } 부족
tv-sealed = 베팅 ?
tv-stake = 베팅 { $chips }
tv-all-in = 올인
tv-contenders = 생존
tv-comeback = 부활 경쟁
tv-cut = 진출자
tv-to-stage = { $number }단계 진출
tv-to-final = 결승 진출
tv-out = 탈락
tv-out-for-now = 탈락, 계속 도전
tv-back = 부활!
tv-reached = { $number }단계
tv-teams = 팀 평균 순위
tv-no-result = 아무도 플레이하지 않아 결과가 없어요.
tv-closed = 테이블 닫힘
tv-thanks = 함께해 주셔서 고마워요.
tv-banned = 차단된 브라우저예요
tv-banned-why = 운영자가 이 플레이어의 서버 이용을 차단했어요.
tv-new-code = 방장에게 새 코드를 받으세요.
tv-shut = 이제 열려 있지 않은 테이블이에요
