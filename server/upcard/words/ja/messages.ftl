### Japanese, model-translated.
### Glossary
### hit: ヒット
### stand: スタンド
### double: ダブル
### split: スプリット
### surrender: サレンダー (badge: 降参)
### insurance: 保険
### dealer: ディーラー
### hand: ハンド
### hole card: 伏せ札
### bust: バスト
### push: 引き分け (badge: 引分)
### soft, hard: ソフト、ハード
### shoe, deck: シュー、デッキ
### bet: ベット (TV badge: 賭け)
### chips: チップ
### stack, fresh stack: 手持ち、補充
### round: ラウンド
### evening: 試合
### host: ホスト
### operator: 管理者
### table: テーブル
### seat: 席
### sit out: 休憩
### queue: 順番待ち
### spectator: 観戦者
### party: パーティー
### knock-out: 勝ち抜き戦
### stage: ステージ
### the line: ボーダー
### comeback: 復活
### last call: 締切間近
### the chart: 戦略表
### running count: ランニングカウント (short: RC)
### true count: トゥルーカウント (short: TC)
### address: friendly です・ます, nouns on buttons, あなた only where needed, no honorific after a name

language-name = 日本語
language-pick = 言語
language-locale = ja
language-direction = ltr
language-lowers-labels = no
two-sentences = { $first }{ $second }
two-facts = { $first } · { $second }
either-of = { $first }か{ $second }
with-label = { $label }：{ $text }

game-classic = クラシック
game-vegas = ベガス式
game-downtown = ダウンタウン式
game-european = ヨーロピアン
game-party = パーティー式
game-open = オープン式
game-solo = ソロ21
game-showdown = ポーカー勝負
game-with-house-rules = { $game }（独自ルール）
table-of-host = { $host }のテーブル
name-someone = だれか
name-numbered = { $name } ({ $number })
bot-basic = 基本ボット
bot-counter = カウントボット
bot-dealer = ものまねボット
bot-exact = 精密ボット
poker-high-card = ハイカード
poker-one-pair = ワンペア
poker-two-pair = ツーペア
poker-three-of-a-kind = スリーカード
poker-straight = ストレート
poker-flush = フラッシュ
poker-full-house = フルハウス
poker-four-of-a-kind = フォーカード
# U+200B lets a long name take two lines beside small cards.
poker-straight-flush = ストレート{"\u200B"}フラッシュ
poker-royal-flush = ロイヤル{"\u200B"}フラッシュ
move-hit = ヒット
move-stand = スタンド
move-double = ダブル
move-split = スプリット
move-surrender = サレンダー
move-insure = 保険あり
move-decline = 保険なし
action-hit = ヒット
action-stand = スタンド
action-double = ダブル
action-split = スプリット
action-surrender = サレンダー
action-insure = 保険あり
action-decline = 保険なし

close-sheet = 閉じる
button-cancel = やめる
button-save = 保存
button-continue = 続ける
button-share = 共有
button-copy = コピー
copy-done = コピー済
copy-failed = 手動でコピー
server-unreachable = サーバーに接続できません。少し待ってお試しください。
part-not-loaded = ページの一部を読み込めません。もう一度試すか、再読み込みしてください。
needs-javascript = UpcardにはJavaScriptが必要です。
number-range = { $least }〜{ $most }の整数を入力してください。
and-more = ほか{ $count }人
ordinal-place = { $place }位
count-players = { $count }人
count-rounds = { $count }ラウンド
count-blackjacks = ブラックジャック{ $count }回
count-rebuys = 補充{ $count }回
count-watching = 観戦{ $count }人
round-number = ラウンド{ $round }
round-of = ラウンド{ $round }/{ $rounds }
round-of-stage = ステージ{ $number }/{ $of }・ラウンド{ $round }/{ $rounds }
round-of-final = 決勝・ラウンド{ $round }/{ $rounds }
last-round = 最終ラウンド
evening-over = 試合終了
edge-house = 最善手でのハウスエッジ：{ $percent }。
edge-player = 最善手でのプレイヤーエッジ：{ $percent }。
column-player = 名前
column-won = 勝
column-pushed = 分
column-lost = 敗
column-chips = チップ
column-gain = 収支
link-connecting = 接続中…
link-connected = 接続済み
link-reconnecting = 再接続中…
link-blocked = 接続できません
link-cannot-save = 保存できません
link-move-kept = サーバーが保存できません。操作は後で送ります。
link-waiting = サーバーが保存できません。待機中…
link-no-room = 空き待ち…
link-ended = 切断されました
notice-title = 管理者より
notice-dismiss = お知らせを閉じる

your-name = 名前
ask-name = お名前は？
change-name = 名前を変更
no-cookies = Cookieがブロックされています。このサイトで許可するか、別のブラウザを使ってください。
code-not-spent = コードは未使用のままです。
no-longer-me = このブラウザはもう{ $name }ではありません。再読み込みしてください。
no-player-here = このブラウザにはプレイヤーがいません。先に名前を入力してください。
forget-me = データ削除
forget-warning = 名前、成績、席、学習記録を完全に削除します。
club-about = このロビーはメンバー専用です。ゲストはテーブルのリンクかコードだけで参加できます。
club-join = クラブに入る
club-passphrase = 合言葉
other-device = 別の端末を使う
transfer-terms = このリンクを開いた人は{ $name }としてプレイできます。{ $minutes }分以内、1回だけ有効です。
transfer-link = 専用リンク
transfer-cut-short = リンクが途中で切れています。元の端末で作り直してください。
transfer-accept = この端末でも遊ぶ
transfer-as = このブラウザで{ $name }としてプレイします。
transfer-loss = { $name }としてはプレイできなくなります。
sign-out = ほかの端末をログアウト
sign-out-warning = あなたとしてプレイできるのは、このブラウザだけになります。席と成績は残ります。
sign-out-done = ほかの端末をログアウトしました
sign-out-has-code = 復元コードは有効なままです。人に知られたかもしれないときは再発行してください。
sign-out-no-code = 入れるのはこのブラウザだけになりました。復元コードを発行しましょう。
recovery-offer = 機種変更しても名前と成績を残せます。
recovery-accept = コード発行
recovery-decline = いらない
recovery-get = 復元コードを発行
recovery-get-new = 復元コードを再発行
recovery-replace = 再発行する
recovery-replace-warning = 復元コードは発行済みです。再発行すると前のコードは使えなくなります。
recovery-title = 名前の引き継ぎ
recovery-write-down = このコードを控えてください。表示は今回だけです。前のコードは無効になります。
recovery-yours = あなたの復元コード
recovery-how = どの端末でも「復元コードを使う」を選んで入力できます。知っていればだれでも{ $name }としてプレイできるので、秘密にしてください。
recovery-written = 控えました
recovery-have = 復元コードを使う
recovery-field = 復元コード
recovery-use = 名前を復元
recovery-lost = なくしたときは、サーバーの管理者が再発行できます。
recovery-loss = このブラウザでは{ $name }としてプレイできなくなります。
recovery-no-way-back = { $name }には、戻るための復元コードがありません。
recovery-welcome = おかえりなさい
recovery-done = このブラウザで{ $name }としてプレイできます。

code-title = コード入力 · Upcard
code-heading = テーブルのコードを入力
code-length = 6文字
code-as-tv = この画面をテレビにする
go-to-table = テーブルへ
go-to-lobby = ロビーへ
missing-title = テーブルがありません · Upcard
missing-heading = テーブルがありません
missing-advice = リンクが途中で切れているか、テーブルがなくなったようです。ホストに新しいリンクをもらってください。
replaced-title = リンクが変わりました · Upcard
replaced-heading = リンクが変わりました
replaced-advice = ホストがリンクを再発行しました。新しいリンクをもらってください。
too-old-to-play = ブラウザが古いため、遊べません。
too-old-update = 更新するか、Chrome 112、Safari 16.5、Firefox 125以降を使ってください。
too-old-but-tv = テレビとしては使えます。テーブルのコードを入力：
too-old-show = テーブルを表示
too-old-to-show = このブラウザは古いためテーブルを表示できません。
too-old-cast = パソコンかスマホでこのアドレスを開き、テレビに接続かキャストしてください。
preview-lobby = 友だちとブラックジャック。登録不要、お金は賭けません。
preview-table = ブラウザで友だちとトランプ。登録不要、お金は賭けません。
preview-tv = Upcardのテーブルを大画面で。

coach-hint = ヒント
coach-review = 振り返り
coach-watching = コーチが見ています。
coach-recommended = おすすめ：
coach-no-choice = このゲームには判断する場面がありません。
coach-take-seat = 席に着くとコーチがアドバイスします。
coach-wait = あなたの番になるとヒントが出ます。
coach-bars = ベット1チップあたりの平均収支。
coach-bust-chance = ヒットすると{ $percent }でバスト。
brief-hint = { $gist }。
brief-thumb = 目安です。{ $gist }
brief-estimate = シューが残り少なく、推定です。
brief-chart = 戦略表：{ $chart }。
brief-these-cards = このカードなら最善。戦略表は{ $chart }。
review-none = 振り返りなし
brief-nothing = 採点する場面がありませんでした。
review-not-graded = 採点なし
brief-not-graded = { $why ->
    [short_shoe] シューが残りわずかでした。
    [fault] サーバーに障害がありました。
   *[busy] サーバーが混雑していました。
}
review-mistakes = ミス{ $count }回
brief-better = { $move }より{ $best }が有利でした。
brief-share = { $count }回中{ $graded }回を採点。
review-partly = 一部を採点
brief-partly = { $count }回中、採点した{ $graded }回はミスなし。
review-no-mistake = ミスなし
brief-by-chart = 戦略表は{ $move }、今回の最善は{ $best }。
brief-by-hint = ヒントどおりでした。
review-best = 最善手
brief-best = すべて正しい判断でした。
price-share = ベットの{ $percent }
# Any number.
price-chips = { $chips }チップ
grade-best = { $cards }で{ $move }を選択。最善手です。
grade-chart = { $cards }で{ $move }を選択。戦略表どおりでミスではありません。このカードなら{ $best }のほうが{ $price }だけ有利でした。
grade-hint = { $cards }で{ $move }を選択。ヒントどおりでミスではありません。その後に出たカードで、{ $best }のほうが{ $price }だけ有利になりました。
grade-mistake = { $cards }で{ $move }を選択。最善は{ $best }でした。平均で{ $price }の損です。
review-ungraded = { $cards }で{ $move }を選択。{ $why ->
    [short_shoe] シューが残り少ないため採点なしです。
    [fault] サーバー障害のため採点なしです。
   *[busy] サーバー混雑のため採点なしです。
}
review-estimate = { $why ->
    [short_shoe] シューが残り少ないため推定です。
    [fault] サーバー障害のため推定です。
   *[busy] サーバー混雑のため推定です。
}
review-chart = 戦略表では{ $chart }です。
review-nothing = このラウンドには採点できる場面がありませんでした。
drill-add = ドリルに追加
drill-added = ロビーの「練習」に追加しました
accuracy-day = 振り返った判断
accuracy-graded = 採点
accuracy-right = 正解
accuracy-unaided = ヒントを見た判断は数えません。
accuracy-share = { $graded }/{ $count }
chart-title = 戦略表
chart-working = 計算中…
chart-none = このゲームには戦略表がありません。
chart-hand = ハンド
chart-play = 選択
chart-legend = { $code }：{ $meaning }。
chart-row = { $kind ->
    [soft] ソフト{ $label }
    [pair] ペア{ $label }
   *[hard] ハード{ $label }
}
hilo-running = RC { $count }
hilo-true = TC { $count }
hilo-decks-left = 残り{ NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) }デッキ
hilo-new-shoe = 新シュー
hilo-waiting = カウント中…
hilo-off = カウントなし：ホストがコーチをオフにしています。
quiz-start = 0からカウント
quiz-keep = カウントを続けて
quiz-restart = また0から
quiz-ask = いくつ？
quiz-field = 今のカウントは？
quiz-less = 1減らす
quiz-more = 1増やす
quiz-check = 確認
quiz-right = 正解：{ $count }
quiz-wrong = 正解は{ $count }
quiz-score = { $count }問中{ $right }問正解
lesson-title = Hi-Loカウンティング
lesson-start = カウントすると、残りのカードが有利かどうかわかります。シャッフルのたびに0から始め、全員のハンドで見えたカードの値をすべて足します。
lesson-card = カード
lesson-counts = 値
lesson-carry = { $cards }なら+1。このランニングカウント（RC）を次のラウンドへ持ち越します。ディーラーの伏せ札は、めくられたら数えます。
lesson-true-count = これを残りデッキ数で割るとトゥルーカウント（TC）です。+2あたりからは10点札とAが多く残って有利なので、ベットを増やします。
lesson-done = わかった

dock-label = あなたの操作
dock-offline = 今はテーブルに接続できません。席は確保されています。
back-my-turn = あなたの番：テーブルに戻る
back-dealing = まもなく開始：テーブルに戻る
join-sit = 席に着く
join-sitting = 着席中…
join-queue = 順番待ちする
join-unqueue = 待つのをやめる
join-return = 席に戻る
join-knock = 入室を申請
join-wait = ホストの承認待ち…
need-play-link = これは観戦用リンクです。参加用リンクをホストにもらってください。
let-in-to-play = 入室が承認されました。
let-in-to-chat = 入室が承認されました。チャットできます。
count-queueing = 順番待ち{ $count }人
keep-seat = 席に残る
your-bet = ベット額
bet-double = ベットを2倍
bet-undo = 戻す
bet-add = { $chips }追加
thousands-brief = { $count }k
bet-range = ベット{ $least }〜{ $most }
bet-place = { $chips }ベット
bet-again = 再ベット{ $chips }
bet-placed = { $chips }で確定
bet-change = { $chips }に変更
bet-take-back = { $chips }を取り消す
bet-is-in = ベットしました。変えるには、額を選び直して確定してください。
bet-not-whole = ベットは25などの整数にしてください。
take-stack = チップを補充
deal-me-in = 参加する
deal-me-again = もう1回
start-evening = { $count ->
    [0] 開始
   *[other] { $count }人で開始
}
resume-game = ゲームを再開
insure-for = 保険あり { $chips }
even-money = イーブンマネー
ahead-open = 先に選んでおく
ahead-offer = { $action }予約
ahead-chosen = { $move }予約 ✓
ahead-undo = もう一度タップで取り消せます。
game-is-paused = ホストが一時停止しています。
cannot-now = このハンドでは選べません。
cannot-improve = 21なので、これ以上は強くなりません。
cannot-surrender = サレンダーできるのは最初だけです。
cannot-draw-ace = スプリットしたAには1枚だけ配られます。
cannot-after-draw = { $move ->
    [split] スプリットできるのは2枚のときだけです。
   *[double] ダブルできるのは2枚のときだけです。
}
cannot-afford = { $move ->
    [split] スプリットには同額の{ $chips }チップが必要ですが、手持ちが足りません。
   *[double] ダブルには同額の{ $chips }チップが必要ですが、手持ちが足りません。
}
cannot-split-unequal = スプリットできるのは同じ点数の2枚だけです。
cannot-resplit = ここではAのスプリットは1回だけです。
cannot-split-more = ここではスプリットは{ $hands }ハンドまでです。
cannot-double-split = ここではスプリット後のダブルはできません。
cannot-double-total = ここでダブルできるのはハード{ $least }〜{ $most }だけです。
caption-hit = もう1枚引く
caption-stand = このまま勝負
caption-double = { $bet }追加で1枚
caption-split = { $bet }追加して2つに分ける
caption-surrender = 降りて{ $half }失う
caption-insure = ディーラーBJで{ $bet }獲得
caption-decline = 払わずに続ける
effect-none = カードはそのまま
effect-draw = { $drawn }枚引く
effect-drop = { $dropped }枚捨てる
effect-swap = { $dropped }枚捨てて{ $drawn }枚引く
repeat-start = 自動で参加
repeat-stop = 自動参加を停止
repeat-stopped = 自動参加を停止しました。
repeat-stop-waits = 接続が戻りしだい停止
repeat-too-late = 停止が間に合わず、このハンドは配られました。次からは配られません。
repeat-no-bet = 先にベットしてください。その額を繰り返します。
stopped-idle = 自動参加を停止：{ $count }ラウンド操作がありませんでした。
stopped-no-seat = 自動参加を停止：席がありません。
stopped-sitting-out = 自動参加を停止：休憩中です。
stopped-new-game = 自動参加を停止：ゲームが変わりました。
stopped-time-out = 自動参加を停止：時間切れです。
stopped-missed = 自動参加を停止：開始に間に合いませんでした。
stopped-no-chips = 自動参加を停止：チップが足りません。
stopped-no-bet = 自動参加を停止：ベットを取り消しました。
prompt-watching = 観戦中
prompt-queued = 順番待ち：{ $place }番目
prompt-locked = 席はロックされています
prompt-seat-free = 席が空いています
prompt-full = 満席です
prompt-turned-away = 入室は承認されませんでした
prompt-at-door = 入室を申請中
prompt-must-knock = 初参加は申請が必要です
prompt-watch-link = あなたの席があります
prompt-lapsed = しばらく離席していました
prompt-start = みんなそろった？
prompt-you-are-in = 参加しました！
prompt-bet = ベットをどうぞ
prompt-ready = 準備ができたらどうぞ
prompt-soon-bet = まもなくベット締切！
prompt-soon-join = まもなく開始：参加しよう
prompt-dealing = ディール中…
prompt-my-turn = あなたの番：{ $total }
prompt-my-hand = ハンド{ $hand }：{ $total }
prompt-their-turn = { $name }の番
prompt-insure = Aが出ました。保険は？
prompt-insurance-open = 保険を受付中
prompt-waiting = ほかの人を待っています
prompt-players = プレイヤーが選択中
prompt-dealer = ディーラーの番…
prompt-sitting-out = 休憩中
prompt-broke = チップがありません
prompt-paused-for-host = 一時停止中
prompt-paused = ホストが一時停止しています
prompt-evening-over = 試合終了
detail-turned-away = 観戦はできます。
detail-at-door = ページを開いたままホストの返事をお待ちください。
detail-must-knock = その間も観戦できます。
detail-locked = 観戦するか、ホストに解除を頼みましょう。
detail-watch-link = これは観戦用リンクです。
detail-start = 開始するまでカードは配られません。
detail-start-name = { $name }が始めるのを待っています。
detail-start-host = ホストの開始を待っています。
detail-leaving = このラウンドの後に退席します。
detail-sitting-out = 休憩中です。
sitting-out-next = このハンドは続きます。休憩は次のラウンドからです。
detail-no-cards = 休憩を終えるまでカードは配られません。
detail-next-round = 次のラウンドから参加できます。
detail-too-late = このラウンドで試合終了です。
detail-aim = 21を超えずに、ディーラーより21に近づけよう。
detail-aim-solo = 21を超えずに、できるだけ21に近づけよう。
detail-insurance = 伏せ札が10点札だと予想するサイドベットです。
detail-insured = 保険を{ $chips }かけています。
detail-bet = ベットは{ $chips }です。
detail-rebuy = 補充は無料です。
detail-timed-out = 時間切れです。
detail-last-round = 最後の勝負！
detail-rematch = 再戦で全員リセット。
detail-await-name = { $name }が再戦を始めるのを待っています。
detail-await-host = ホストが再戦を始めるのを待っています。
verdict-blackjack = ブラックジャック！
verdict-win = 勝ち！
verdict-push = 引き分け。
verdict-lose = ディーラーの勝ち。
verdict-bust = バスト！
verdict-surrender = サレンダー。
result-void = このラウンドは無効です。
result-stand = { $total }でスタンド。
result-even = 収支ゼロです。
result-win = { $chips }の勝ち。
result-lose = { $chips }の負け。
result-ran-out = カードが尽きたため、ベットはすべて戻りました。
result-dealer-blackjack = ディーラーはブラックジャック。
result-dealer-busts = ディーラーは{ $total }でバスト。
result-both-blackjack = どちらもブラックジャック。
result-all-bust = すべてのハンドがバスト。
result-dealer-has = ディーラーは{ $total }。
result-bust = { $total }でバスト。
result-surrendered = サレンダーでベットの半分が戻りました。
result-pays = ブラックジャックの配当は{ $ratio }！
result-compared = あなたは{ $mine }、ディーラーは{ $theirs }。
result-insurance-pays = 保険の配当は{ $chips }。
result-insurance-lost = 保険の{ $chips }は没収。
result-broke = チップがなくなりました。

finale-label = 試合結果
finale-rematch = 再戦
finale-nobody = だれもプレイしなかったため、結果はありません。
finale-offline = 今はテーブルに接続できません。
evening-occasion = 第{ $number }試合 · { $rounds }ラウンド · { $date }
winner-alone = { $name }がひとりでプレイ
winner-one = { $name }が優勝
winner-all = 全員同点
winner-few = { $names }が同点優勝
winner-many = { $count }人が同点優勝
podium-label = 表彰台
won-and-lost = { $wins }勝{ $losses }敗
margin-ahead = 勝ち越し{ $count }
margin-behind = 負け越し{ $count }
margin-even = 五分
column-won-lost = 勝–敗
column-ahead = 勝越
download-results = 結果をダウンロード
column-reached = 到達
# Any number.
placed-in-final = 決勝 { $chips }チップ
placed-by-stage = { $stage ->
    [0] 途中参加・{ $gain }
   *[other] ステージ{ $stage }・{ $gain }
}
teams-heading = チーム
column-team = チーム
column-members = メンバー
column-mean-place = 平均順位
team-winners = 優勝チーム：{ $teams }
team-placed = { $place }. { $team }（平均{ $mean }位）
mine-chips = { $company ->
    [alone] あなたの収支は{ $gain }
    [joint] あなたは{ $count }人中{ $place }タイ、収支{ $gain }
   *[other] あなたは{ $count }人中{ $place }、収支{ $gain }
}
mine-even = { $company ->
    [alone] あなたの収支はゼロ
    [joint] あなたは{ $count }人中{ $place }タイ、収支ゼロ
   *[other] あなたは{ $count }人中{ $place }、収支ゼロ
}
mine-final = { $company ->
    [joint] あなたは{ $count }人中{ $place }タイ、決勝で{ $chips }チップ
   *[other] あなたは{ $count }人中{ $place }、決勝で{ $chips }チップ
}
mine-stage = { $company ->
    [joint] あなたは{ $count }人中{ $place }タイ、ステージ{ $stage }まで
   *[other] あなたは{ $count }人中{ $place }、ステージ{ $stage }まで
}
mine-late = { $company ->
    [joint] あなたは途中参加で{ $count }人中{ $place }タイ
   *[other] あなたは途中参加で{ $count }人中{ $place }
}
mine-hands = { $company ->
    [alone] あなたは{ $won }{ $lost }
    [joint] あなたは{ $count }人中{ $place }タイ、{ $won }{ $lost }
   *[other] あなたは{ $count }人中{ $place }、{ $won }{ $lost }
}
hands-won = { $count ->
    [0] 0勝
   *[other] { $count }勝
}
hands-lost = { $count ->
    [0] 0敗
   *[other] { $count }敗
}
awards-label = 表彰
award-biggest_win = 大勝ち賞
feat-biggest-win = 1ラウンドで{ $gain }
award-best_comeback = 大逆転賞
feat-comeback = マイナス{ $depth }から
award-most_blackjacks = ブラックジャック王
award-longest_streak = 最多連勝
awarded-to = { $award }：{ $names }（{ $feat }）
trail-chips = { $rounds }ラウンドのチップ収支
trail-hands = { $rounds }ラウンドの勝ち越し数
trail-line = ：最低{ $low }、最高{ $high }、最終{ $last }
season-heading = シーズン
season-show = シーズンを見る
season-evenings = 試合
season-points = 得点
season-rule = 試合ごとに参加で1点、自分より下位の1人につき1点が入ります。
past-evenings = 過去の試合
past-earlier = さらに前の試合
past-none = 終わった試合はまだありません。結果はシーズンに加算されます。
share-title = 結果を共有
share-send = 送る…
share-save = 画像を保存
share-copy = 文章コピー
share-picture = 表彰台と順位
share-text = テキスト

tab-title = { $table } · Upcard
tab-my-turn = ▶ あなたの番 · { $table } · Upcard
to-lobby = Upcardのロビー
open-invite = 招待
open-rules = ルール
open-chat = 会話
felt-label = テーブル
the-dealer = ディーラー
fill-with-bots = ボットで埋める
seat-number = 席{ $seat }
sit-here = ここに座る
is-bot = bot
score-brief = { $wins }勝{ $losses }敗{ $pushes }分
bet-pile = ベット{ $chips }
soft-total = ソフト{ $total }
print-poker = 強い役が勝ち
print-solo = 21をめざせ
print-blackjack = ブラックジャック
print-pays = ブラックジャックの配当 { $win }対{ $bet }
print-hits-17 = ディーラーはソフト17でヒット
print-stands-17 = ディーラーは17で必ずスタンド
outcome-blackjack = BJ！
outcome-win = 勝ち
outcome-push = 引分
outcome-lose = 負け
outcome-bust = バスト
outcome-surrender = 降参
plate-left = 退席
plate-leaving = 退席予定
plate-offline = 切断中
plate-sitting-out = 休憩中
plate-ready = 準備OK
plate-insured = 保険あり
plate-next-round = 次から参加
card-down = 伏せ札
card-named = { $suit ->
    [S] スペードの{ $rank }
    [H] ハートの{ $rank }
    [D] ダイヤの{ $rank }
   *[C] クラブの{ $rank }
}
card-rank = { $rank ->
    [T] 10
    [J] ジャック
    [Q] クイーン
    [K] キング
    [A] エース
   *[other] { $rank }
}
speaker-you = あなた
speaker-hand = { $who }のハンド{ $hand }
told-card = { $who }：{ $card }、計{ $total }
told-discard = { $who }：{ $card }を捨てました
crowd-see-all = 全員表示
ladder-comeback = 復活争い
crowd-see-hands = 全ハンドを見る
every-hand = 全ハンド
find-a-name = 名前で検索
nobody-found = その名前の人はいません。
crowd-leading = トップ
crowd-my-place = { $count }人中{ $place }
crowd-leader = トップは{ $name } { $gain }
crowd-leaders = { $count }人がトップ { $gain }
crowd-have-bet = { $done }/{ $count }人がベット
crowd-deciding = { $count }人が選択中
crowd-in-sum = バスト{ $bust }、ブラックジャック{ $count }
last-call-to-bet = 締切間近！ベットを
last-call-to-move = 締切間近！選んで
waiting-for = { $names }を待っています
waiting-for-you = あなた
follow-player = プレイヤーに注目
follow-switch = 切替
follow-stop = 注目をやめる
follow-gone = { $name }は退席しました。ほかの人をタップして注目しましょう。
rules-new-game = ゲームが{ $game }になりました。
rules-changed = ホストがルールを変更しました。「ルール」で確認できます。
rules-changed-on = ホストがルール（{ $topics }）を変更しました。「ルール」で確認できます。
rules-changed-mark = （変更）
deck-heading = デッキ
deck-size = { $count }枚
deck-notice = ここでは1デッキ{ $count }枚です。「ルール」で確認できます。
deck-without = 1デッキは{ $missing }を除いた{ $count }枚です。
deck-with = 1デッキは{ $extra }を加えた{ $count }枚です。
deck-both = 1デッキは{ $missing }を除き、{ $extra }を加えた{ $count }枚です。
farewell-heading = またね
farewell-closed = テーブルは終了しました
farewell-gone = テーブルから退出しました
farewell-shut = このテーブルにはもう入れません。
farewell-last-round = 最後のラウンド：{ $result }
farewell-lobby = ロビーに戻る
closed-not-loaded = 結果を読み込めません。再読み込みしてください。
closed-no-evening = このテーブルで終わった試合はありません。
closed-last-shoe = 最後のシュー：

summary-classic = ヒットかスタンドでディーラーと勝負。チップなし。
summary-vegas = チップあり、6デッキ。ダブル、スプリット、サレンダー、保険も。
summary-downtown = チップあり、2デッキ。ディーラーはソフト17でヒット。
summary-european = チップあり、6デッキ。ディーラーの伏せ札なし。
summary-party = チップあり。最大200人で同時にプレイ。
summary-open = ディーラーが先攻。カードはすべて表向き。
summary-solo = ディーラーなしで21ちょうどをめざす。Aは11。
summary-showdown = あなたの5枚とディーラーの5枚で勝負。

doing-hit = ヒット
doing-stand = スタンド
doing-double = ダブル
doing-split = スプリット
doing-surrender = サレンダー
doing-decline = 保険なし
hint-double = ダブル：あと1枚で優勢になります。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-double = あと1枚で優勢になります
hint-split = スプリット：分けたほうが有利です。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-split = 分けたほうが有利です
hint-surrender = サレンダー：続けると損が大きすぎます。{ $outlook ->
    [close] { $other }も僅差です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-surrender = 続けると損が大きすぎます
hint-hit-weak = ヒット：{ $percent }%でバストしますが、{ $total }では弱すぎます。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-hit-weak = { $total }では弱すぎます
hint-hit-safe = ヒット：次の1枚ではバストしません。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-hit-safe = 次の1枚ではバストしません
hint-stand-dealer = スタンド：ディーラーは{ $percent }%でバストします。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-stand-dealer = ディーラーは{ $percent }%でバストします
hint-stand-soft = スタンド：{ $total }はそのままが有利です。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-stand-soft = { $total }はそのままが有利です
hint-stand-risk = スタンド：引くと{ $percent }%でバストします。{ $outlook ->
    [close] { $other }も僅差です。
    [win] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の得です。
    [swing] 平均でベットの{ $best }%の得、{ $other }なら{ $next }%の損です。
   *[lose] 平均でベットの{ $best }%の損、{ $other }なら{ $next }%の損です。
}
gist-stand-risk = 引くと{ $percent }%でバストします
hint-only-move = スタンド：21は自動でスタンドします。
gist-only-move = ほかに選べません
hint-insurance = { $best ->
    [insure] 保険あり：見えていないカードの{ NUMBER($percent, minimumFractionDigits: 1) }%が10点札です。保険が得なのは3分の1を超えるときだけです。
   *[decline] 保険なし：見えていないカードの{ NUMBER($percent, minimumFractionDigits: 1) }%が10点札です。保険が得なのは3分の1を超えるときだけです。
}
gist-insurance = 残りの{ $percent }%が10点札です
hint-open-ahead = スタンド：あなたの{ $ours }はすでにディーラーの{ $theirs }に勝っています。
hint-open-behind = ヒット：引かないと、あなたの{ $ours }はディーラーの{ $theirs }に負けます。
hint-open-hopeless = スタンド：残りのどのカードでもディーラーの{ $theirs }に届きません。
hint-open-level-hit = ヒット：{ $ours }で同点です。引けば負けより勝ちが多くなります。
hint-open-level-stand = スタンド：{ $ours }で同点です。引いても引き分けより得にはなりません。
gist-open = あなたは{ $ours }、ディーラーは{ $theirs }
hint-solo-hit = ヒット：引けばバストより21になりやすい場面です。
gist-solo-hit = バストより21になりやすい場面です
hint-solo-risk = スタンド：{ $percent }%でバストするので、引いても引き分けより得にはなりません。
hint-solo-safe = スタンド：次の1枚ではバストしませんが、引いても引き分けより得にはなりません。
hint-chart-as-well = 戦略表の{ $move }もミスではありません。このカードなら{ $doing }でもほぼ同じです。
hint-chart-worse = 戦略表の{ $move }もミスではありませんが、このカードなら{ $doing }はベットの{ NUMBER($percent, minimumFractionDigits: 1) }%だけ不利です。
hint-estimate = このラウンドでシューが尽きるかもしれないため、数値は推定です。
hint-by-chart = { $why ->
    [short_shoe] { $move }：シューが残り少ないため、基本戦略の答えです。
    [fault] { $move }：サーバー障害のため、基本戦略の答えです。
   *[busy] { $move }：サーバー混雑のため、基本戦略の答えです。
}
gist-by-chart = { $why ->
    [short_shoe] シューが残り少ないため基本戦略
    [fault] サーバー障害のため基本戦略
   *[busy] サーバー混雑のため基本戦略
}
chart-else = { $first }、不可なら{ $second }

history-title = 履歴
history-about = シャッフルにはあなたのブラウザも加わります。カードを使い切った後、並びに細工がなかったかを検証します。ブラックジャックでは、配当がルールどおりだったかも確かめます。
history-json = JSONを保存
history-csv = CSVを保存
history-empty = ラウンドはまだありません。
history-earlier = さらに前のラウンド
history-more = ほか{ $count }件
history-void = 無効
history-forgotten = 削除済みプレイヤー
history-usual-deck = 通常の52枚です。
history-unopened = シャッフルに使われなかった乱数：{ $count }件。だれかがラウンド開始に間に合わないと起こります。
history-sealed = ラウンド{ $round }終了時点でカードは残り{ $percent }。あと約{ $cards }枚でシャッフルし、そのときに検証します。
shoe-mark = 履歴。シャッフルの検証：
check-verified = 検証済み
check-consistent = 矛盾なし（あなたの乱数は不使用）
check-sealed = 未公開
check-mismatch = 不一致
shoe-alarm = ラウンド{ $round }からのシューが、サーバーの事前の約束と一致しません。
replay-label = リプレイ
replay-round = ラウンド{ $round }を再生
replay-back = 前へ
replay-next = 次へ
replay-play = 再生
replay-pause = 停止
replay-link = リンク
replay-link-label = 再生用リンク
replay-live = ライブ
replay-done = 完了
replay-step = ラウンド{ $round }、{ $step }/{ $steps }。
replay-end = 終わり。
replay-cards = 全員に1枚
replay-moves = 操作{ $count }件
replay-results = 結果{ $count }件
replay-closed = あなたの番なので、リプレイを閉じました。
replay-hurry = まもなくカードが配られます。「ライブ」を押して参加しましょう。
stats-title = 自分の統計
stats-none = この試合ではまだプレイしていません。
stats-line = { $title }：現在{ $last }、最低{ $low }、最高{ $high }
stats-gain = チップ収支
stats-lead = 勝ち越し数
stats-extremes = 1ラウンドの収支は最高{ $best }、最低{ $worst }。

open-table = テーブルを開く
table-name = テーブル名
field-optional = 任意
list-in-lobby = ロビーに公開して、だれでも参加可能に
form-game = 種目
house-rules = 独自ルール
more-options = 詳細設定
more-games = ほかのゲーム
stage-rounds = 各ステージのラウンド数
turn-clock = 1手の持ち時間
round-clock = ラウンドの時間
clock-seconds = { $seconds }秒
clock-none = なし
in-percent = { $rule }（%）
allow-coach = コーチを許可
rounds-label = ラウンド
rounds-open-ended = ホストが終わりを決めるまで
rounds-other = その他…
rounds-how-many = 何ラウンド？
rounds-so-far = これまでの{ $count }ラウンドを含みます。
occasion-label = 遊び方
occasion-friends = 友だちと
occasion-friends-note = 最大7人で順番に
occasion-party = パーティー
occasion-party-note = 最大200人で同時に
occasion-knockout = トーナメント
occasion-knockout-note = 最大200人の勝ち抜き戦
occasion-minutes = 10人で約{ $few }分、30人で約{ $many }分、200人で約{ $most }分
teams-none = チームなし
team-name-label = チーム{ $number }の名前
team-colour-0 = 赤
team-colour-1 = 青
team-colour-2 = 黄
team-colour-3 = 緑
team-colour-4 = 紫
team-colour-5 = オレンジ
team-colour-6 = ピンク
team-colour-7 = 白
teams-set = チームを設定
team-move = { $team }に移す
invite-title = 友だちを招待
invite-code-at = { $address } でこのコードを入力
invite-play = 参加用リンク
invite-watch = 観戦用リンク
invite-qr = 下のリンクのQRコード
invite-other-address = つながらないときは別のアドレスに
open-tv = テレビに映す
local-only = このリンクはこのパソコンでしか開けません。ほかの端末で開くには、同じネットワークなら { $host } を、トンネル経由なら { $url } と公開アドレスを指定してサーバーを起動してください。
local-only-url = このリンクはこのパソコンでしか開けません。ほかの端末で開くには、{ $url } と公開アドレスを指定してサーバーを起動してください。
host-pause = 一時停止
host-resume = 再開
deal-now = すぐ配る
rounds-number = ラウンド数
rounds-set = ラウンド数を設定
start-rematch = 再戦を開始
lock-seats = 席をロック
unlock-seats = 席のロックを解除
rename-table = テーブル名を変更
change-game = ゲームを変更
clock-and-coach = 持ち時間とコーチ
change-stacks-note = 初期チップを変えると、全員の手持ちがリセットされます。
end-evening = 試合を終了
end-evening-warning = 新しいゲームとは順位を通算できません。この試合はここで終了して結果をシーズンに加算し、全員最初から始めます。
new-evening = 新しい試合
new-evening-ends = この試合は表彰なしでここで終了し、結果をシーズンに加算します。
new-evening-warning = 全員の手持ちと順位がリセットされます。
replace-links = リンクを再発行
replace-links-warning = 古いリンクを使えるのは、あなたと着席中の人だけになります。ほかの人は退出します。
close-table = テーブルを終了
close-warning = 全員のゲームが終了し、再開できません。
close-settles = プレイ中のハンドはスタンドして精算します。
close-keeps = 結果と履歴は引き続きリンクから見られます。
party-offer = { $count }人が参加希望です。パーティーなら200人まで座れます。
party-ends-evening = チップを使うため、この試合は結果を確定して終了し、新しい試合が始まります。
party-switch = パーティーに変更
party-not-now = あとで
party-switching = このラウンドの後、パーティーに変更します。
allow-watchers-chat = 観戦者のチャットとリアクションを許可
require-knock = 初参加は承認制にする
give-chips = チップを渡す
chips-for = { $name }に渡すチップ
give-whole-chips = チップは100などの整数にしてください。
let-in = 承認
let-back-in = 再入室を許可
let-back-in-note = { $name }がまたテーブルのリンクを使えるようになります。
host-mute = ミュート
host-unmute = ミュート解除
send-to-queue = 順番待ちに移す
hand-over = ホスト交代
hand-over-warning = { $name }が代わりにホストになります。
host-remove = 強制退出
remove-warning = { $name }は、あなたが再入室を許可するまでこのテーブルに入れなくなります。
remove-warning-stand-in = { $name }は、本来のホストが再入室を許可するまでこのテーブルに入れなくなります。
door-label = 入口
door-title = 入室待ち
door-asks = 入室を申請中
door-crowd = 大勢が入室を申請中
door-admit-crowd = 全員承認
door-all = 全{ $count }人
door-admit = 承認
door-admit-name = { $name }を承認
door-admit-all = 全{ $count }人を承認
door-turn-away = 断る
door-turn-away-name = { $name }を断る
door-admitted = 承認済み
door-turned-away = 断りました
door-gone = 申請取り下げ
bots-title = ボット
bots-style = タイプ
style-basic = 戦略表どおり
style-exact = 正確な確率で判断
style-counter = カウンティング
style-dealer = ディーラーのまね
bots-add = ボットを追加
bots-fill = 空席を埋める
bots-remove = { $name }を外す
bots-remove-all = ボットを全部外す

topic-knockout = 勝ち抜き戦
knockout-rule-stages = { $rounds }ラウンドごとにチップ数の上位半分が通過。決勝でチップ最多の人が優勝です。
knockout-rule-bets = ベットはカードが配られるまで秘密で、最低ベットはラウンドごとに上がります。
knockout-rule-comeback = 敗退してもプレイは続きます。決勝までは、敗退者のトップが復活します。
rules-bets-knockout = 各ステージは全員{ $stack }チップから始まり、全額までベットできます。ベットしないと最低額で参加し、退席や休憩をするとその額を失います。配当は勝ちが1:1、ブラックジャックが{ $pays }です。
rules-places-knockout = 決勝進出者の順位はチップで決まります。ほかの人は到達したステージ、次に試合全体の収支で決まります。
outlook-busts = ディーラーがバストなら：
outlook-gets = ディーラーが{ $totals }なら：
outlook-busts-or = ディーラーがバストか{ $totals }なら：
outlook-run = { $from }〜{ $to }
outlook-blackjack = ブラックジャック
outlook-others = ほか{ $count }人
outlook-win = { $names }が優勝
outlook-me = あなたは通過
outlook-not-me = あなたは通過ならず
outlook-cut = { $count ->
    [0] ほかに通過者なし
   *[other] { $names }が通過
}
race-ahead = { $prize ->
    [lead] { $chips }差でトップ
    [comeback] 敗退中、{ $chips }差で復活圏内
   *[line] ボーダーより{ $chips }上
}
race-behind = { $prize ->
    [lead] トップまであと{ $chips }
    [comeback] 敗退中、復活まであと{ $chips }
   *[line] ボーダーまであと{ $chips }
}
race-level = { $prize ->
    [lead] 横一線：チップ最多で優勝
    [comeback] 敗退中：チップ最多で復活
   *[line] このままなら通過
}
race-shared = 同点でトップ
race-closing = ステージ終了
race-for-places = 敗退：順位を上げよう
sealed-smallest = 最低額：{ $chips }
sealed-half = 半分：{ $chips }
sealed-all = オールイン：{ $chips }
sealed-line = { $prize ->
    [lead] トップ狙い：{ $chips }
    [comeback] 復活狙い：{ $chips }
   *[line] 通過狙い：{ $chips }
}
sealed-another = ほかの額
sealed-is-in = 秘密のベットは{ $chips }です。
sealed-default = 選ばないと{ $chips }をベットします。
sealed-forfeit = 休憩すると、このラウンドで{ $chips }失います。
broke-in-stage = 次のステージでチップが補充されます。
broke-in-final = 優勝の行方を見届けよう。
cut-headline = { $cut ->
    [through] 通過！
    [back] 復活！
    [out] 敗退
   *[none] 今回は出場なし
}
cut-to-stage = 新しいチップでステージ{ $number }/{ $of }へ。
cut-to-final = いよいよ決勝。チップ最多で優勝です。
cut-come-back = 新しいチップで続けよう。敗退者のトップが復活します。
cut-play-on = 新しいチップで続けよう。収支は順位に反映されます。

count-not-whole = 3や-2などの整数を入力してください。
count-right = カウントは{ $count }でした。
count-wrong = カウントは{ $answer }ではなく{ $count }でした。
count-excused = 中断があったので、ミスには数えません。
run-turn-first = 1枚目をめくる
run-turn = めくる
running-title = ランニングカウント
running-note = 流れるカードを足していく
running-level = { $form ->
    [pairs] 2枚ずつ、毎分{ $pace }枚
    [rounds] 1ラウンドずつ、毎分{ $pace }枚
   *[singles] 1枚ずつ、毎分{ $pace }枚
}
running-spoken = ランニングカウントを数えましょう。「開始」では音声なしでカードが流れます。「自分のペースで」では1枚ずつ読み上げます。
running-start = 開始
running-by-hand = 自分のペースで
running-broken-off = 画面を離れたため停止しました。
running-again = 続ける
slip-missed = { $tag }のカードを1枚見落としたのかもしれません。
slip-flipped = { $tag }のカード1枚の符号を間違えたのかもしれません。
steps-offer = 1枚ずつ確認
steps-line = { $of }枚中{ $number }枚目。ここまでのカウント：{ $count }。
steps-card = { $card }は{ $tag }です。
steps-missed = このカードを見落とすと、あなたの答えになります。
steps-flipped = このカードの符号を間違えると、あなたの答えになります。
steps-back = 前へ
steps-forward = 次へ
steps-done = 完了
countdown-title = 1デッキを数える
countdown-note = タイムアタック
countdown-best = ベスト：{ NUMBER($seconds, minimumFractionDigits: 1) }秒
countdown-lesson = 数えながら、できるだけ速くめくりましょう。計測は1枚目から始まり、正解したときだけ記録になります。
countdown-held-back = 1デッキの合計は必ず0なので、{ $count }枚抜いてあります。タイムは52枚分に換算します。
countdown-time = 1デッキあたり{ NUMBER($seconds, minimumFractionDigits: 1) }秒です。
countdown-new-best = 自己ベスト更新！
countdown-best-stands = 自己ベストは{ NUMBER($seconds, minimumFractionDigits: 1) }秒です。
countdown-once-more = ミスの後は、2回続けて正解すると記録になります。
tray-title = トゥルーカウント
tray-note = 残りデッキ数を見積もってベット
tray-lesson-title = トゥルーカウント
tray-lesson-judge = 使ったカードはトレイに入ります。その量を0.5デッキ単位で見積もり、シュー全体から引くと残りデッキ数です。
tray-lesson-divide = ランニングカウントを残りデッキ数で割り、小さいほうの整数に切り下げます。残りが2デッキの場合、+7は+3に、−7は−4になります。
tray-running = ランニングカウント：{ $count }
tray-shoe = シューは{ $decks }デッキです。
tray-marks = 1目盛りが1デッキです。
tray-spoken = トレイには使ったカードが{ $cards }枚あります。1デッキは52枚です。
tray-question = トゥルーカウント（切り下げ）は？
tray-right = { $count }は妥当なトゥルーカウントです。
tray-wrong = トゥルーカウントは{ $answer }ではなく{ $count }です。
tray-decks = 使用済みは約{ $gone }デッキ、残りは{ $left }デッキ。
tray-division = { $running }を{ $left }で割ると{ $count }です。
tray-rounding = { $running }を{ $left }で割ると{ $quotient }、切り下げて{ $count }です。
ramp-lesson-title = ベット
ramp-lesson = トゥルーカウントが高いほど、ベットを増やします。
ramp-count = TC
ramp-bet = 最低ベットの何倍
ramp-row = { $end ->
    [low] { $count }以下
    [high] { $count }以上
   *[between] { $count }
}
ramp-question = TC{ $count }なら最低額の何倍？
ramp-answer = { $bet ->
    [1] { $count }なら最低ベットです。
   *[other] { $count }なら最低ベットの{ $bet }倍です。
}

progress-outdated = ページが古くなっています。記録を残すには再読み込みしてください。
progress-banned = このサーバーで利用停止中のため、記録はこのブラウザに残します。
progress-later = お使いのネットワークからの通信が多すぎます。記録はこのブラウザに残し、まもなく再送します。
progress-too-large = このサーバーには大きすぎるため、記録はこのブラウザに残します。
progress-not-taken = サーバーが受け付けなかったため、記録はこのブラウザに残します。
progress-of-a-guest = このサーバーに保存できるのはメンバーだけのため、記録はこのブラウザに残します。

learn-why-hit-safe = { $total }ならバストしないので、引いて損はありません。
learn-why-stand-high = 17以上は、たいていのカードでバストします。
learn-why-stand-weak-dealer = 2〜6は弱いカード。このディーラーは{ $busts }%でバストするので、リスクは相手に任せましょう。
learn-why-hit-strong-dealer = 7〜Aは強いカード。このディーラーは{ $busts }%しかバストしないので、{ $total }では足りません。
learn-why-hit-dealer-not-weak = { $total }はバストしにくく、ディーラーの{ $dealer }はバストを待てるほど弱くありません。
learn-why-stand-narrowly = どちらでも負けやすい場面ですが、スタンドのほうが少しましです。
learn-why-double-ahead = { $total }は1枚で20や21になりやすく、ディーラーより優勢です。
learn-why-double-weak-dealer = { $total }は好スタートで、このディーラーは{ $busts }%でバストします。
learn-why-hit-not-double = { $total }はダブルするほど優勢ではありません。ヒットなら続けて引けます。
learn-why-no-peek = ディーラーがブラックジャックになると、追加のベットまで失います。
learn-why-surrender = このディーラーに{ $total }で続けると、平均でベットの半分より多く失います。
learn-why-soft-hit = ソフト{ $total }はディーラーのバストでしか勝てません。Aは1にもなるので、1枚ではバストしません。
learn-why-soft-outgunned = このディーラーはたいてい{ $total }以上になります。ソフトハンドは1枚ではバストしません。
learn-why-soft-stand = ここはソフト{ $total }で十分。引くと弱くなることのほうが多い場面です。
learn-why-soft-double = ソフトハンドは1枚ではバストせず、このディーラーは{ $busts }%でバストします。
learn-why-split-aces = Aは分ければどちらも11から。合わせると12にしかなりません。
learn-why-split-eights = 16は最悪の合計。8からの2ハンドのほうが有利です。
learn-why-split-weak-dealer = このディーラーは{ $busts }%でバストするので、2ハンドで勝負しましょう。
learn-why-split-better-apart = このディーラーには、{ $total }のままより{ $pair }からの2ハンドのほうが有利です。
learn-why-keep-twenty = 20ならたいてい勝てるので、分けてはいけません。
learn-why-keep-stand = このディーラーには、{ $pair }からの2ハンドより{ $total }のままのほうが有利です。
learn-why-keep-hit = このディーラーにスプリットすると、弱いハンドにベットを足すことになります。{ $total }から引きましょう。
learn-why-keep-double = 合わせて{ $total }。{ $busts }%でバストするディーラーには好スタートです。
learn-why-fives-double = 5のペアは分けません。合わせて10で、このディーラーより優勢です。
learn-why-fives-hit = 5のペアは分けません。合わせて10で、何を引いてもバストしません。
learn-why-no-double-hit = 3枚ではダブルできませんが、{ $total }にはもう1枚必要です。
learn-why-no-double-stand = 3枚ではダブルできません。ソフト{ $total }ならそのままで十分です。
learn-why-no-surrender-hit = 3枚ではサレンダーできません。強いディーラーには、いつもどおり{ $total }から引きましょう。
learn-why-no-surrender-stand = 3枚ではサレンダーできず、{ $total }は引くとバストの危険が大きすぎます。
learn-why-insurance = 保険が得なのは10点札が3分の1を超えるときだけ。新しいシューではそれに届きません。
learn-why-open-hit = 引かないと、{ $total }はディーラーの{ $dealer }に負けます。
learn-why-open-stand = { $total }はすでにディーラーの{ $dealer }に勝っています。
learn-why-open-level-hit = 同点で、1枚ではバストしません。引けば負けより勝ちが多くなります。
learn-why-open-level-stand = 同点です。引いても引き分けより得にはなりません。
learn-why-solo-hit = { $total }から引くと、バストより21になるほうが多くなります。
learn-why-solo-stand = { $total }から引くと、バストする確率は21になる確率以上です。
learn-why-index-stand = トゥルーカウント{ $index }以上なら、10点札が多くバストしやすいのでスタンド。未満ならヒット。
learn-why-index-double = トゥルーカウント{ $index }以上なら、高いカードが来やすいのでダブル。未満ならヒット。
learn-why-index-surrender = トゥルーカウント{ $index }以上なら、10点札で自分はバストしやすくディーラーは有利なのでサレンダー。未満ならヒット。
learn-why-index-split = トゥルーカウント{ $index }以上なら、ディーラーがバストしやすいので10のペアをスプリット。未満ならスタンド。
learn-why-index-insure = 保険はトゥルーカウント{ $index }以上のときだけ。残りの10点札が3分の1を超えます。

learn-title = ブラックジャック講座
learn-lobby = ロビーに戻る
learn-pitch = 毎日少しずつ、どのハンドも完璧に。次はカウンティングに挑戦。
learn-loading = カードを準備中…
learn-retrying = このルールの問題をまだ取得できません。再試行中…
learn-today = 今日の10分
learn-time-left = 残り{ $time }
learn-done-today = 今日の分は完了。続けてもOK
learn-one-drill = ドリルを選ぶ
learn-my-chart = 学習記録
learn-test-out = 戦略表を知っているなら飛び級テスト
learn-step = ステップ{ $step }/{ $steps }：{ $title }
learn-mistakes-wait = まずは実戦の{ $count }ハンドから。
learn-figure = 完璧なプレイと比べ、ベット100あたり{ $cost }チップの損です。
learn-assumed = 解いたハンドが少ないうちは推定値です。
learn-kept = { $state ->
    [browser] 記録はこのブラウザにだけ残ります。
    [offline] 記録はオンラインに戻ったら保存します。
    [saving] 記録を保存中…
   *[saved] 記録はあなたの名前で保存されています。
}
learn-choose-name = 名前を決める
learn-rules = 学ぶルール
learn-rules-are = ルール：{ $game }
learn-rules-carry = 正解が同じハンドは、学習記録を引き継ぎます。
learn-leave = ドリルをやめる
learn-answers = あなたの答え
learn-next = 次へ
learn-got-it = わかった
learn-strategy = 戦略
learn-hands-learnt = { $learnt }/{ $total }ハンド習得
learn-deviations = 例外プレイ
learn-deviations-later = カウントで変わる判断。まずは戦略表から
learn-plays-learnt = { $learnt }/{ $total }プレイ習得
learn-test = 飛び級テスト
learn-hands-left = 残り{ $count }問
learn-your-move = あなたは{ $total }。どうする？
learn-from-table = 実戦から：{ $game }。
learn-count-is = トゥルーカウントは{ $count }です。
learn-you-hold = あなたは{ $total }：{ $cards }。
learn-dealer-shows = ディーラーは{ $cards }。
learn-which-move = どうする？
learn-right = 正解：{ $action }。
learn-right-against = 正解：{ $hand }対ディーラー{ $dealer }は{ $action }。
learn-wrong = 残念、正解は{ $action }。
learn-costs = { $action }はベット100あたり{ $cost }チップの損です。
learn-costs-little = { $action }の損はベット100あたり{ $cost }チップ未満です。
learn-day-done = 今日の10分、おつかれさま
learn-figure-before = 前回は{ $cost }でした。
learn-day-questions = 今日は{ $count }問に答えました。
learn-chart-so-far = 戦略表の{ $total }ハンド中{ $learnt }ハンドを習得しました。
learn-come-back = 続きはまた明日。
learn-test-passed = 戦略表はばっちり
learn-test-over = テスト終了
learn-test-score = { $count }問中{ $right }問正解でした。
learn-test-missed = 間違えた問題は「今日の10分」でまた出ます。
learn-mastery = { $mastery ->
    [learnt] 習得
    [learning] 学習中
    [missed] ミス
   *[unseen] 未出題
}
learn-show-all = 未出題の答えも表示
learn-by-day = { $figure ->
    [pace] 1分間に数えた枚数（日別）
   *[cost] 損したチップ（日別）
}
learn-line = { $since }の{ $first }から、現在は{ $last }。
learn-no-line = 現在は{ $last }。グラフは2日目から表示します。
learn-lessons = レッスン
learn-step-done = { $title }（完了）
learn-lesson-basics = ヒットとスタンド
learn-idea-basics = ディーラーより21に近づけましょう。超えるとバストで負けです。J、Q、Kは10と数えます。
learn-rule-basics = 「ヒット」でもう1枚引き、「スタンド」でそのまま勝負。次の1枚でバストしそうかを考えましょう。ほかのボタンは後で学びます。
learn-lesson-stiff = 12〜16
learn-idea-stiff = 勝ちにくく、1枚でバストするおそれもある合計です。ディーラーのカードを見ましょう。ディーラーは17まで必ず引くので、バストもします。
learn-rule-stiff = 2〜6は弱いので、基本はスタンドしてリスクは相手に。7以上とAは強いので、もっと良いハンドが必要です。
learn-lesson-doubles = ダブル
learn-idea-doubles = 最初の2枚では「ダブル」ができます。同額のベットを追加して、1枚だけ引きます。
learn-rule-doubles = 1枚で優勢になりそうなときに。10点札がいちばん多いので、9、10、11で相手が自分より弱いときが狙い目です。
learn-lesson-surrender = サレンダー
learn-idea-surrender = 最初だけ「サレンダー」ができます。勝負を降りると、ベットの半分が戻ります。
learn-rule-surrender = 得なのは、16前後の最悪の合計で、ディーラーのカードが特に強いときだけです。
learn-lesson-soft = Aのあるハンド
learn-idea-soft = Aは11、バストするなら1と数えます。11と数える間はソフトハンドで、Aと6ならソフト17。それ以外はハードです。
learn-rule-soft = ソフトハンドは1枚ではバストしないので強気に。普段ならスタンドする合計でも引き、弱いディーラーにはダブルも考えましょう。
learn-lesson-pairs = ペア
learn-idea-pairs = 同じ点数の2枚は「スプリット」ができます。同額のベットを追加して、1枚ずつ別のハンドにします。
learn-rule-pairs = 悪い合計から抜け出すときや、弱いディーラーに多く賭けたいときに。良い合計は分けずに残しましょう。
learn-lesson-insurance = 保険
learn-idea-insurance = ディーラーがAなら保険（インシュランス）をかけられます。伏せ札が10点札だと予想するサイドベットで、配当は2対1です。
learn-rule-insurance = 割に合うのは、3枚に1枚が10点札のときだけ。1デッキでは52枚中16枚です。
learn-lesson-open = ディーラーが先攻
learn-idea-open = 21を超えずに、ディーラーより21に近づけましょう。ディーラーは引き終えているので、勝てる合計がわかります。
learn-rule-open = 「ヒット」でもう1枚引き、「スタンド」でそのまま勝負。迷うのは同点のときだけです。
learn-lesson-solo = 21を作る
learn-idea-solo = ディーラーはおらず、Aは常に11です。超えないように21ちょうどをめざしましょう。
learn-rule-solo = 「ヒット」でもう1枚引き、「スタンド」でそのまま勝負。バストより21になりやすい間は引きましょう。
learn-lesson-deviations = 例外プレイ
learn-idea-deviations = 戦略表は新しいシューでの正解です。トゥルーカウントが高いと残りに10点札とAが多く、僅差の判断がいくつか変わります。
learn-rule-deviations = それぞれに覚える数字があります。トゥルーカウントがそれ以上か未満かで、選択を変えます。

lobby-title = Upcard：友だちとブラックジャック
lobby-heading = 友だちとブラックジャック
lobby-pitch = リンクを送るだけ。登録不要、お金は賭けません。
have-a-code = コードで参加
join-by-code = 参加
be-the-tv = テレビにする
be-the-tv-note = この画面にテーブルを表示
quick-play = すぐ遊ぶ
host-a-table = テーブルを作る
quick-bots = ボット7体に挑戦
quick-bots-note = ミニトーナメント
quick-practise = 練習
practise-note = 戦略とカウンティング
banned-heading = 利用停止中です
my-tables = 最近のテーブル
all-my-tables = { $count }件すべて表示
public-tables = 公開テーブル
no-public-tables = 公開テーブルはありません。「すぐ遊ぶ」で始めましょう。
more-tables = もっと見る
my-scores = 自分の成績
leaders-heading = ランキング
leaders-for = ランキングの種目
all-games = 全ゲーム
no-leaders = 公開テーブルで1勝して一番乗りしよう。
listing-private = 非公開
listing-at-once = 同時プレイ
listing-bets = ベット{ $least }〜{ $most }
listing-seats = { $seated }/{ $seats }席
listing-away = 離席{ $count }人
listing-bots = ボット{ $count }体
listing-evenings = { $count }試合
listing-full = 満席：順番待ち可
listing-locked = 席ロック中
listing-ask = 参加はホストに相談
listing-door = 初参加は承認制
listing-results = 結果を見る
listing-history = 履歴を見る
state-closed = 終了
state-paused = 停止中

menu-title = メニュー
menu-me = 自分
menu-hosting = ホスト用
menu-back = メニューに戻る
menu-name = 名前
menu-settings = 設定
menu-game = ゲーム
menu-table = テーブル
menu-people = 参加者
menu-people-and-bots = 参加者とボット
menu-removed = 強制退出
menu-coach = コーチ
menu-device = この端末
menu-grave = 取り消せない操作
give-name = 名前を入力
sit-out = 休憩する
sit-in = 休憩を終える
leave-seat = 退席する
leave-table = テーブルを出る
leave-bet = ベットの{ $chips }は戻り、席は空席になります。
# Any number.
leave-stake = { $chips }チップをベット中です。
leave-stands = ハンドはそのままスタンドし、結果は成績に入ります。
leave-finished = ハンドは自動でプレイされ、結果は成績に入ります。
setting-coach = コーチを常に表示
setting-count = カウントを表示
setting-practice = カウンティング練習
setting-sound = サウンド
setting-buzz = 自分の番で振動
setting-four-colour = 4色デッキ
setting-keys = ショートカットキー
why-notice = { $control }：{ $why }。
why-in-round = このラウンドの後で
why-nobody-ready = 準備OKの人なし
why-paused = 再開してから
why-not-started = 開始してから
last-round-ends-knockout = このラウンドでトーナメントを終了します。これ以上の敗退はなく、その時点の順位で確定します。
why-last-round = この回で終了です
why-no-chips = チップなしのゲームです
why-they-stand = 着席していません
why-no-queue = 待っている人なし
why-watch-link = 観戦用リンクでは不可
why-no-seat = 席がありません
why-you-leave = このラウンドの後に退席します
why-bot-leaves = このラウンドの後に退席します
why-no-bots = ボットがいません
team-pick = チームを選ぶ
team-change = チームを変更
team-unpicked = この試合はチーム戦です。
team-members = { $count ->
    [0] まだいません
   *[other] { $count }人
}
board-in = 勝ち残り
board-final = 決勝
board-out = 敗退
board-line-through = ここより上が通過
board-line-wins = ここより上が優勝
board-line-back = ここより上が復活

company-label = 順位とチャット
this-evening = この試合
standings-heading = 順位
remark-host = ホスト
remark-left = 退席
standings-queue = 順番待ち：{ $names }
standings-watching = 観戦{ $count }人：{ $names }
chat-lines = チャット履歴
chat-reactions = リアクション
chat-message = メッセージ
chat-placeholder = ひとことどうぞ
chat-send = 送信
chat-give-name = 名前を入力してチャット
chat-no-spectators = ホストが許可すると、観戦者もチャットできます。
chat-turned-away = 入室は承認されませんでした。読むことはできます。
chat-has-asked = 入室を申請しました。
chat-must-knock = ホストが承認するとチャットできます。
chat-muted = ホストにミュートされています。読むことはできます。
chat-spectators-on = 観戦者もチャットとリアクションができます。
chat-spectators-off = ホストが観戦者のチャットをオフにしました。
chat-join-in = 「会話」から参加できます。
event-sit = { $name }が着席しました。
event-leave = { $name }が退席しました。
event-timeout = { $name }は時間切れです。
event-sit_out = { $name }は休憩中です。
event-send_to_queue = ホストが{ $name }を順番待ちに移しました。
event-rename = テーブル名が「{ $name }」になりました。
event-configure = ホストがゲームを変更しました。
event-start = ホストが試合を開始しました。
event-join_team = { $name }がチーム「{ $team }」に入りました。
event-cut = ステージ終了。{ $count }人が通過しました。
news-comeback = { $names }が復活しました。
event-last_round = ホストが最終ラウンドを宣言しました。
event-evening_over = 試合が終了しました。
event-pause = ホストが一時停止しました。
event-resume = ゲームを再開します。
event-mute = ホストが{ $name }をミュートしました。
event-unmute = ホストが{ $name }のミュートを解除しました。
event-knock = { $name }が入室を申請しています。
event-admit = ホストが{ $name }の入室を承認しました。
event-turn_away = ホストが{ $name }の入室を断りました。
event-require_approval = 初参加は承認制になりました。
event-open_door = 初参加の承認は不要になりました。
event-host = { $name }がホストになりました。
event-hand_over = テーブルが{ $name }に引き継がれました。
event-lock = ホストが席をロックしました。
event-unlock = ホストが席のロックを解除しました。
event-rebuy = { $name }がチップを使い切り、補充しました。
event-grant = ホストが{ $name }に{ $chips }チップを渡しました。
event-new_stacks = 全員{ $chips }チップになりました。これまでの収支は引き継ぎます。
event-new_evening = 新しい試合です。手持ちと順位をリセットしました。
event-remove = ホストが{ $name }を退出させました。
event-replace_links = ホストがリンクを再発行しました。
event-void = カードが尽きたためラウンドは無効です。ベットはすべて戻りました。
news-next-is-last = 次が最終ラウンドです！
news-this-is-last = これが最終ラウンドです！
news-ends-after = 試合はラウンド{ $round }までになりました。
news-no-end = 試合のラウンド数は無制限になりました。
news-closing = テーブルを終了します。
news-restored = このテーブルはバックアップから復元されました。シャッフルの検証は最初からになります。
news-time-out = { $move ->
    [stand] 時間切れのためスタンドしました。
   *[other] 時間切れのため「{ $move }」が選ばれました。
}
news-no-insurance = 時間切れのため保険なしになりました。
news-past-time-out = { $move ->
    [stand] 以前のラウンドで、時間切れのためスタンドしました。
   *[other] 以前のラウンドで、時間切れのため「{ $move }」が選ばれました。
}
news-won-chips = { $chips }の勝ちでした。
news-lost-chips = { $chips }の負けでした。
news-won = 勝ちでした。
news-lost = 負けでした。
news-even = 勝ち負けなしでした。
news-evening-ended = 第{ $number }試合が終了しました。
news-seat-lapsed = 離席や休憩が続いたため、退席になりました。
news-seat-free = 席が空いたので着席しました。
news-unqueued = 順番待ちから外れました。
news-to-queue-soon = ホストの操作で、このラウンドの後に順番待ちに移ります。
news-to-queue = ホストの操作で順番待ちに移りました。
news-sitting-out = 「休憩を終える」を押すまで休憩中です。
news-missed-deal = このラウンドは不参加になりました。
news-stand-in = ホストが離席中のため、進行をお願いします。操作はメニューにあります。
news-hosting = あなたがホストになりました。操作はメニューにあります。
news-other-host = ほかの人がホストになりました。
news-unmuted = またチャットできます。
news-signed-out = この端末はログアウトされました。今は観戦中です。
banner-last-round = 最終ラウンド！
banner-make-it-count = ここが勝負どころ
banner-long-21 = { $cards ->
    [5] 5枚で21！
    [6] 6枚で21！
    [7] 7枚で21！
    [8] 8枚で21！
    [9] 9枚で21！
   *[other] { $cards }枚で21！
}
banner-blackjack = { $count ->
    [1] ブラックジャック！
   *[other] ブラックジャック×{ $count }！
}
banner-dealer-busts = ディーラーバスト！
banner-with = 合計{ $total }
banner-leader = トップ交代
wins-in-a-row = { $count }連勝
banner-others = { $name }ほか{ $count }人

picker-note = 英語以外はAIモデルによる翻訳です。修正や追加は言語ファイルを編集してください。詳しくはUpcardのソースの docs/languages.md へ。
picker-on-tv = ▼ 言語

no-name-yet = 先に名前を入力してください。
no-such-link = このリンクのテーブルはありません。新しいリンクをもらってください。
closed-by-host = ホストがこのテーブルを終了しました。
closed-by-operator = サーバーの管理者がこのテーブルを終了しました。
you-are-banned = 管理者により、このサーバーの利用が停止されています。
you-are-forgotten = ご依頼によりデータを削除しました。
you-are-removed = ホストの操作でこのテーブルから退出しました。
link-was-replaced = ホストがリンクを再発行しました。新しいリンクをもらってください。
link-only-watches = これは観戦用リンクです。
code-malformed = コードが違います。英数字6文字か、テーブルのリンク全体を入力してください。復元コードは「復元コードを使う」から入力します。
code-wrong = コードが違います。確認してもう一度お試しください。
code-too-old = コードの期限が切れています。ホストに新しいコードをもらってください。
code-replaced = ホストがコードを再発行しました。新しいコードをもらってください。
transfer-code-wrong = コードが違うか、使用済みか、期限切れです。作り直してください。
recovery-code-wrong = コードが違うか、使用済みか、再発行済みか、期限切れです。
members-only = メンバー専用です。クラブの合言葉を入力してください。
passphrase-wrong = 合言葉が違います。メンバーに聞いてください。
not-let-in = 入室は承認されていません。
must-knock = 初参加は承認制です。入室を申請してください。
door-crowded = すでに{ $count }人が入室を申請中です。
name-is-dealers = それはディーラーの名前です。別の名前にしてください。
name-blank = 名前には見える文字が1つ以上必要です。
name-too-long = 名前は{ $most }文字までです（現在{ $length }文字）。
message-blank = メッセージには見える文字が1つ以上必要です。
message-too-long = メッセージは{ $most }文字までです（現在{ $length }文字）。
too-many-bytes = メッセージは{ $bytes }バイトまでです。
seat-needed = 先に席に着いてください。
seat-is-taken = その席は埋まっています。
seats-all-taken = { $seats }席すべて埋まっています。
seats-are-locked = ホストが席をロックしています。
already-seated = すでにこのテーブルに着席しています。
queue-is-full = すでに{ $count }人が順番待ちです。
evening-is-full = この試合は定員の{ $most }人に達しました。次の試合に参加してください。
no-teams-here = このテーブルにチームはありません。
team-is-settled = すでに今のチームでプレイしたため、変更できるのはホストだけです。
already-sitting-out = すでに休憩中です。
not-sitting-out = 休憩中ではありません。
bet-is-whole = ベットは整数にしてください。
bet-too-large = 最高ベットは{ $most }です。
bet-too-small = 最低ベットは{ $least }です。
# Any number.
bet-beyond-stack = 手持ちは{ $chips }チップだけです。
bet-first = 先にベットしてください。
already-ready = すでに準備OKです。
cards-are-out = カードはもう配られました。
game-has-no-chips = チップなしのゲームです。
still-have-chips = まだチップがあります。
wait-for-stage = 次のステージまでチップはありません。
rebuy-first = 先にチップを補充してください。
not-on-offer = それは選べません。
no-turn-to-come = この後あなたの番はありません。
move-not-offered = { $move }は選べません。選べるのは{ $offered }です。
wrong-round = 今はラウンド{ $given }ではなく{ $round }です。
turn-is-over = その選択はもう締め切られました。
turn-is-anothers = ほかの席の番です。
not-your-turn = あなたの番ではありません。
table-is-paused = 一時停止中です。
evening-is-over = 試合は終了しました。ホストが次の試合を開始できます。
you-are-muted = ホストにミュートされています。
too-fast = 操作が速すぎます。少しお待ちください。
coach-is-off = ホストがコーチをオフにしています。
coach-is-busy = コーチは対応中です。少し待ってお試しください。
no-advice = このゲームでは、その場面のアドバイスはありません。
nothing-to-decide = 今は選ぶことがありません。
review-too-late = 振り返れるのは今のラウンドだけです（終了後）。
evening-not-kept = 第{ $number }試合は終わっていないか、もう保存されていません。
round-not-kept = ラウンド{ $round }は終わっていないか、もう保存されていません。
host-only = ホストだけができる操作です。
host-or-alone = ホストか、テーブルにひとりでいる人だけができる操作です。
no-such-bot = その席にボットはいません。
start-first = 先に試合を開始してください。
knockout-gives-no-chips = 勝ち抜き戦では、チップの追加や補充はできません。
store-away = サーバーが保存先に接続できません。少し待ってお試しください。
server-fault = サーバーでエラーが起きました。もう一度お試しください。
server-is-full = サーバーが満員です。後でお試しください。
request-cut-short = リクエストが途中で切れました。
table-unknown-game = このテーブルのゲームはこのバージョンのUpcardにないため、そのまま残してあります。
table-too-new = このテーブルは新しいバージョンのUpcardで保存されたため、そのまま残してあります。
table-damaged = このテーブルは保存データが壊れているため、そのまま残してあります。
history-damaged = このテーブルの履歴は壊れています。
foreign-origin = 別のサイトからのリクエストか、プロキシがHostヘッダーを変更しています。プロキシでHostをポートごと渡すか（nginxでは $http_host）、サーバーに --public-url を指定してください。
no-upgrade = WebSocketがサーバーに届きません。プロキシでUpgradeとConnectionヘッダーを渡してください。
qr-busy = QRコードのリクエストが多すぎます。少し待ってお試しください。
too-many-sockets = 1つのアドレスで同時に開けるテーブルは{ $most }個までです。
too-many-at-once = このアドレスからのリクエストが多すぎます（同時に{ $most }件まで）。少し待ってお試しください。
too-many-alike = このアドレスからの同様のリクエストが多すぎます。少し待ってお試しください。
quota-players = このアドレスからのプレイヤー作成が多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-tables = このアドレスからのテーブル作成が多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-links = このアドレスからのリンクの間違いが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-player-codes = このアドレスからの復元・引き継ぎコードの間違いが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-join-codes = このアドレスからの参加コードの間違いが多すぎます（{ $minutes }分に{ $most }回まで）。確認してもう一度お試しください。ここで使えたコードは引き続き使えます。
quota-more-join-codes = このアドレスからの参加コードの間違いがさらに続いています（{ $minutes }分に{ $most }回まで）。QRコードを読み取るか、後でお試しください。
quota-passphrases = このアドレスからの合言葉の間違いが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-qr-codes = このアドレスからのQRコードのリクエストが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-history = このアドレスからの履歴のリクエストが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-odds = このアドレスからの確率のリクエストが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。
quota-all-join-codes = サーバー全体で参加コードの間違いが多すぎます（{ $minutes }分に{ $most }回まで）。確認してもう一度試すか、QRコードを読み取ってください。
quota-all-passphrases = サーバー全体で合言葉の間違いが多すぎます（{ $minutes }分に{ $most }回まで）。後でお試しください。

topic-in-short = 遊び方
rules-in-short =
    21を超えずに、ディーラーより21に近づけよう。
    絵札は10、Aは1か11。
    「ヒット」で1枚引き、「スタンド」で止めます。
    21を超えたら負け。
    ディーラーは最後に、17以上になるまで引きます。
rules-in-short-open =
    21を超えずに、ディーラーより21に近づけよう。
    絵札は10、Aは1か11。
    ディーラーは最初に、17以上になるまで引きます。
    「ヒット」で1枚引き、「スタンド」で止めます。
    21を超えたら負け。
rules-fine-print = 詳しいルール
topic-aim = 目的
rules-aim-solo = 21ちょうどをめざします。ディーラーはいません。数札はその数、絵札は10、Aは常に11です。
rules-aim-poker = 全員とディーラーに5枚ずつ配ります。交換はなく、ポーカーの役でディーラーとの勝ち、引き分け、負けが決まります。
topic-turn = あなたの番
rules-turn = 席順にプレイします。21を超えるとバストで、後でディーラーがバストしても負けです。
rules-turn-open = 席順にプレイします。21を超えるとバストで、その場で負けです。
rules-turn-party = 全員同時に、自分のペースでプレイします。21を超えるとバストで、後でディーラーがバストしても負けです。
rules-turn-solo = 席順にプレイします。「ヒット」で1枚引き、「スタンド」で止めます。
topic-dealer = ディーラー
rules-dealer-peeks = ディーラーはAか10点札なら、先にブラックジャックかどうかを確認します。全員の後に伏せ札をめくり、17以上になるまで引きます。{ $soft17 ->
    [hit] ソフト17ではヒットします。
   *[stand] ソフト17ではスタンドします。
}
rules-dealer-no-hole = { $soft17 ->
    [hit] 伏せ札はありません。ディーラーは全員の後に、17以上になるまで引きます。ソフト17ではヒットします。ディーラーがブラックジャックなら、ダブルやスプリットの分も失います。
   *[stand] 伏せ札はありません。ディーラーは全員の後に、17以上になるまで引きます。ソフト17ではスタンドします。ディーラーがブラックジャックなら、ダブルやスプリットの分も失います。
}
rules-dealer-open = { $soft17 ->
    [hit] ディーラーは最初に、すべて表向きで17以上になるまで引きます。ソフト17ではヒットします。ディーラーがバストしたら、その場で全員の勝ちです。
   *[stand] ディーラーは最初に、すべて表向きで17以上になるまで引きます。ソフト17ではスタンドします。ディーラーがバストしたら、その場で全員の勝ちです。
}
topic-winning = 勝敗
rules-winning = 合計が高いほうの勝ちで、同点は引き分けです。最初の2枚がAと10点札ならブラックジャック（BJ）で、ほかの21に勝ちます。
topic-result = 結果
rules-result-solo = 21ちょうどはブラックジャック（BJ）で勝ち、21を超えるとバストで負け、スタンドは引き分けです。
topic-hands = 役
rules-hands-poker = 強い順に、ロイヤルフラッシュ、ストレートフラッシュ、フォーカード、フルハウス、フラッシュ、ストレート、スリーカード、ツーペア、ワンペア、ハイカード。
topic-ties = 同じ役
rules-ties-poker = 同じ役ならカードの強さ、次にキッカーで決まります。Aは最強ですが、A〜5のストレートでは最弱です。スートに強弱はありません。
topic-bets = ベット
rules-bets = ベットは{ $least }〜{ $most }チップ。配当は勝ちが1:1、ブラックジャックが{ $pays }です。{ $stack }チップから始まり、なくなったら補充できます。
topic-double = ダブル
rules-no-double = ダブルはできません。
rules-double-any = { $split ->
    [yes] どの2枚でも、ベットを2倍にして1枚だけ引けます。スプリット後もできます。
    [no] どの2枚でも、ベットを2倍にして1枚だけ引けます。スプリット後はできません。
   *[none] どの2枚でも、ベットを2倍にして1枚だけ引けます。
}
rules-double-9-11 = { $split ->
    [yes] ハード9〜11なら、ベットを2倍にして1枚だけ引けます。スプリット後もできます。
    [no] ハード9〜11なら、ベットを2倍にして1枚だけ引けます。スプリット後はできません。
   *[none] ハード9〜11なら、ベットを2倍にして1枚だけ引けます。
}
rules-double-10-11 = { $split ->
    [yes] ハード10か11なら、ベットを2倍にして1枚だけ引けます。スプリット後もできます。
    [no] ハード10か11なら、ベットを2倍にして1枚だけ引けます。スプリット後はできません。
   *[none] ハード10か11なら、ベットを2倍にして1枚だけ引けます。
}
topic-split = スプリット
rules-no-split = スプリットはできません。
rules-split = 同じ点数の2枚は、それぞれにベットして最大{ $hands }ハンドに分けられます。
rules-aces-draw = { $again ->
    [yes] スプリットしたAでも引けます。再スプリットもできます。
   *[no] スプリットしたAでも引けます。再スプリットはできません。
}
rules-aces-one-card = { $again ->
    [yes] スプリットしたAには1枚だけ配られます。再スプリットはできます。
   *[no] スプリットしたAには1枚だけ配られます。再スプリットはできません。
}
rules-split-21 = スプリット後の21はブラックジャックになりません。
topic-surrender = サレンダー
rules-no-surrender = サレンダーはできません。
rules-surrender = 最初の選択で勝負を降りると、ベットの半分が戻ります。
rules-surrender-late = ディーラーがブラックジャックなら全額を失います。
topic-insurance = 保険
rules-no-insurance = 保険はありません。
rules-insurance = ディーラーがAなら、ベットの半額で保険（インシュランス）をかけられます。ディーラーがブラックジャックなら配当は2:1、違えば没収です。
rules-even-money = 自分がブラックジャックならイーブンマネーとなり、どちらでもベットと同額の勝ちです。
topic-cards = カード
rules-fresh-shoe = { $decks }デッキを使い、ラウンドごとにシャッフルします。
rules-shoe = { $decks }デッキを使い、{ $percent }%を配ったらシャッフルします。
rules-party-shoe = 30人につき{ $decks }デッキを使い、ラウンドごとにシャッフルします。
rules-lanes = カードはひとりずつ取り分けてあるので、早い者勝ちではなく、人に取られることもありません。
topic-clock = 持ち時間
rules-countdown = 全員が準備OKになるか、最初の準備OKから{ $seconds }秒たつと配ります。
rules-no-clock = 時間制限はありません。
rules-turn-clock = { $then ->
    [stand] 持ち時間は1手{ $seconds }秒。過ぎるとスタンドします。
   *[other] 持ち時間は1手{ $seconds }秒。過ぎると自動で選ばれます。
}
rules-round-clock = { $then ->
    [stand] 持ち時間は全員{ $seconds }秒か、最後の操作から{ $grace }秒の遅いほうまで。過ぎるとスタンドします。
   *[other] 持ち時間は全員{ $seconds }秒か、最後の操作から{ $grace }秒の遅いほうまで。過ぎると自動で選ばれます。
}
rules-last-call = { $players }人を超えるときは、9割が選び終えると残り{ $seconds }秒になります。
rules-sitting-out = 時間切れや不参加が2回続くと休憩になります。

newcomer-offer = はじめて？1分でルールを覚えよう
taught-title = おためし
taught-next = 次へ
taught-again = もう1回
taught-done = わかった
taught-aim = 相手はディーラー。21を超えずに、ディーラーより21に近づけよう。
taught-values = カードの点数を合計します。J、Q、Kは10なので、Kと3で13です。
taught-hit = 13では21まで遠いですね。「ヒット」でもう1枚引きましょう。
taught-stand = 20！これ以上は危険です。「スタンド」で止めましょう。
taught-dealer = 次はディーラーが伏せ札をめくり、17以上になるまで必ず引きます。
taught-won = ディーラーは19でストップ。20のほうが21に近いので、あなたの勝ち！
taught-ace = エース（A）は1か11の有利なほうで数えます。「ヒット」？「スタンド」？
taught-low-ace = 11だと21を超えるので、Aは1になります。「ヒット」？「スタンド」？
taught-bust = 21を超えるとバストで、その場で負けです。
taught-bets = 毎回はじめに遊び用のチップをベットし、勝つと同額をもらえます。2枚で21ならブラックジャックで、配当が増えます。
taught-dealer-bust = 21を超えるとバストで負け。ディーラーがバストしたので、あなたの勝ち！

rule-decks = デッキ数
rule-hit-soft-17 = ディーラーはソフト17でヒット
rule-blackjack-pays = ブラックジャック配当
rule-pays-3-2 = 3対2
rule-pays-6-5 = 6対5
rule-pays-1-1 = 1対1
rule-double-on = ダブルの条件
rule-double-any = どの2枚でも
rule-double-9-11 = ハード9〜11
rule-double-10-11 = ハード10か11
rule-double-none = ダブルなし
rule-double-after-split = スプリット後のダブル
rule-max-hands = スプリットの最大ハンド数
rule-resplit-aces = Aの再スプリット
rule-hit-split-aces = 分けたAでヒット
rule-surrender = レイトサレンダー
rule-insurance = 保険
rule-hole-card = 伏せ札
rule-hole-peek = 先にブラックジャックを確認
rule-hole-none = 伏せ札なし
rule-penetration = シャッフルまでに配る割合
rule-min-bet = 最低ベット
rule-max-bet = 最高ベット
rule-starting-chips = 初期チップ
bad-rule-above-max = 最低ベット（{ $least }）は最高ベット（{ $most }）以下にしてください。
bad-rule-above-stack = 最低ベット（{ $least }）は初期チップ（{ $most }）以下にしてください。
bad-rule-whole = 「{ $rule }」は{ $least }〜{ $most }の整数にしてください。
bad-rule-number = 「{ $rule }」は{ $least }〜{ $most }の数にしてください。
owner-only = 代理ではできません。本来のホストだけができる操作です。
too-many-bots = ボットは1テーブル{ $most }体までです。
bots-do-not-queue = ボットは順番待ちできません。代わりに外してください。
not-host-or-bot = ホストやボットにはできない操作です。
already-started = 試合はすでに始まっています。
knockout-needs-party = 勝ち抜き戦ができるのはパーティーのテーブルだけです。
knockout-needs-two = 勝ち抜き戦には2人以上必要です。だれかを招待するか、ボットを追加してください。
knockout-under-way = 勝ち抜き戦の途中では変更できません。先に「最終ラウンド」か「新しい試合」で終了してください。
already-paused = すでに一時停止中です。
not-paused = 一時停止中ではありません。
host-needs-seat = ホストにできるのは着席中の人だけです。
queue-needs-seat = 順番待ちに移せるのは着席中の人だけです。
nobody-waiting = 順番待ちがいないので、すぐ席に戻ってしまいます。
too-few-seats = { $game }は{ $seats }席ですが、今は{ $taken }席が埋まっています。
too-many-pledges = 次のシャッフルには{ $count }人が加わっていますが、{ $game }は{ $seats }席です。先にもう1ラウンドプレイしてください。
door-is-open = このテーブルは承認なしで入れます。
already-in = すでに入室しています。「強制退出」を使ってください。
already-last-round = すでに最終ラウンドです。
past-that-round = すでにラウンド{ $played }を過ぎています。それより多くするか、最終ラウンドを宣言してください。
clock-needed = 持ち時間をなしにできるのは非公開テーブルだけです。
table-name-blank = テーブル名には見える文字が1つ以上必要です。
table-name-too-long = テーブル名は{ $most }文字までです（現在{ $length }文字）。
team-name-blank = チーム名には見える文字が1つ以上必要です。
team-name-too-long = チーム名は{ $most }文字までです（現在{ $length }文字）。
team-names-alike = 「{ $name }」が2チームあります。別の名前にしてください。
teams-range = チーム数は{ $least }〜{ $most }か、なしにしてください。
stage-rounds-range = 1ステージは{ $least }〜{ $most }ラウンドです。
grant-range = 渡せるのは{ $least }〜{ $most }チップです。
rounds-range = 1試合は{ $least }〜{ $most }ラウンドか、無制限です。
wait-for-round = ラウンドが終わるまでお待ちください。
no-such-player = そのプレイヤーはこのテーブルにいません。
nobody-ready = まだだれも準備できていません。

tv-title = { $name } · Upcard TV
tv-who = 参加者
tv-result = 結果
tv-how-to-join = 参加方法
tv-season = シーズン得点
tv-press = キーかタップで全画面・音オン
tv-sound-on = 音オン · MかOKで消音
tv-muted = 消音中 · MかOKで音オン
tv-other-code = OKを押してコードを入力
tv-qr = 参加用QRコード
tv-scan = QRを読むか { $address } で
tv-then-code = コードを入力
tv-starts-soon = まもなく開始
tv-locked = 席はロック中
tv-local-only = スマホはまだ参加できません
tv-empty = 参加者を待っています…
tv-no-players = 参加者を待っています
tv-with-queue = 参加{ $count }人、順番待ち{ $queued }人
tv-host-starts = ホストの開始を待っています
tv-bet = ベットをどうぞ
tv-press-ready = 「{ $button }」を押そう
tv-ready = 準備はいい？
tv-ready-count = { $ready }/{ $count }人が準備OK
tv-dealing-soon = まもなく開始
tv-last-round = 最後の勝負
tv-insurance = 保険は？
tv-leads = { $name }がトップ
tv-biggest-bet = ベット最高額は{ $name }
tv-waiting-for-many = あと{ $count }人を待っています
tv-dealer = ディーラーの番
tv-void = このラウンドは無効
tv-no-winner = このラウンドは勝者なし
tv-winner = { $name }の勝ち
tv-winner-gain = { $name }の勝ち { $gain }
tv-winners = { $count }人の勝ち
tv-winners-gain = { $count }人の勝ち { $gain }
tv-last-call = 締切間近！
tv-count-bust = バスト{ $count }
tv-count-won = 勝ち{ $count }
tv-count-lost = 負け{ $count }
tv-times = × { $count }
tv-stage = ステージ{ $number }/{ $count }
tv-final = 決勝
tv-bet-in-secret = 秘密のベットをどうぞ
tv-before-cut = このステージの最終ラウンド
tv-smallest = 最低ベット{ $chips }
tv-line = ▲ { $count }人が通過
tv-comeback-line = ▲ 復活
tv-more-above = ▲ ほか{ $count }人
tv-more-below = ▼ ほか{ $count }人
tv-ahead = { $chips }リード
tv-behind = あと{ $chips }
tv-sealed = 賭け ?
tv-stake = 賭け{ $chips }
tv-all-in = 全額
tv-contenders = 勝ち残り
tv-comeback = 復活争い
tv-cut = 通過者
tv-to-stage = ステージ{ $number }進出
tv-to-final = 決勝進出
tv-out = 敗退
tv-out-for-now = 敗退・プレイ続行
tv-back = 復活！
tv-reached = ステージ{ $number }
tv-teams = チーム平均順位
tv-no-result = だれもプレイしなかったため、結果はありません。
tv-closed = テーブル終了
tv-thanks = ご参加ありがとうございました。
tv-banned = このブラウザは利用停止中です
tv-banned-why = 管理者により、このプレイヤーのサーバー利用が停止されています。
tv-new-code = ホストに新しいコードをもらってください。
tv-shut = このテーブルにはもう入れません
