### Modern Standard Arabic, model-translated.
### Glossary
### hit: اسحب (button), السحب (in a sentence)
### stand: توقّف, التوقف
### double: ضاعف, المضاعفة
### split: قسّم, التقسيم
### surrender: استسلم, الاستسلام
### insure: أمّن, التأمين
### dealer: الموزّع
### hand: يد
### card, deck, shoe: ورقة، رزمة، صندوق
### ace, hole card: آس، الورقة المخفية
### jack, queen, king: ولد، بنت، شايب
### bust: احتراق
### push: تعادل
### soft, hard: مرن، صلب
### bet: رهان
### chips: فيش ("N من الفيش" suits any number)
### stack: رصيد
### round, evening, season: جولة، سهرة، موسم
### host, operator: المضيف، المشغّل
### table, seat, queue: طاولة، مقعد، طابور
### lobby: الردهة
### spectator: متفرج
### sit out: استراحة
### party: حفلة
### knock-out, stage: بطولة إقصائية، مرحلة
### the line: الخط
### comeback: العودة
### last call: النداء الأخير
### coach, the chart: المدرب، الجدول
### running count, true count: العدّ الجاري، العدّ الحقيقي
### form of address: the unmarked second person singular; a named player gets a noun phrase, never a gendered verb

language-name = العربية
language-pick = اللغة
language-locale = ar-u-nu-latn
language-direction = rtl
language-lowers-labels = no
two-sentences = { $first } { $second }
two-facts = { $first } · { $second }
either-of = { $first } أو { $second }
with-label = { $label }: { $text }

game-classic = بلاك جاك كلاسيكي
game-vegas = بلاك جاك فيغاس
game-downtown = بلاك جاك داون تاون
game-european = بلاك جاك أوروبي
game-party = بلاك جاك الحفلات
game-open = بلاك جاك مكشوف
game-solo = 21 فردي
game-showdown = مواجهة البوكر
game-with-house-rules = { $game }، بقواعد خاصة
table-of-host = طاولة { $host }
name-someone = شخص ما
name-numbered = { $name } ({ $number })
bot-basic = بوت الجدول
bot-counter = بوت العدّ
bot-dealer = بوت مقلّد
bot-exact = بوت دقيق
poker-high-card = ورقة عالية
poker-one-pair = زوج
poker-two-pair = زوجان
poker-three-of-a-kind = ثلاثية
poker-straight = ستريت
poker-flush = فلاش
poker-full-house = فول هاوس
poker-four-of-a-kind = رباعية
poker-straight-flush = ستريت فلاش
poker-royal-flush = رويال فلاش
move-hit = السحب
move-stand = التوقف
move-double = المضاعفة
move-split = التقسيم
move-surrender = الاستسلام
move-insure = التأمين
move-decline = رفض التأمين
action-hit = اسحب
action-stand = توقّف
action-double = ضاعف
action-split = قسّم
action-surrender = استسلم
action-insure = أمّن
action-decline = بلا تأمين

close-sheet = إغلاق
button-cancel = إلغاء
button-save = حفظ
button-continue = متابعة
button-share = مشاركة
button-copy = نسخ
copy-done = تم النسخ
copy-failed = انسخ يدويًا
server-unreachable = تعذّر الوصول إلى الخادم. حاول بعد قليل.
part-not-loaded = تعذّر تحميل جزء من الصفحة. حاول مجددًا أو أعد تحميلها.
needs-javascript = يحتاج Upcard إلى JavaScript.
number-range = أدخل عددًا صحيحًا من { $least } إلى { $most }.
and-more = و{ $count } غيرهم
# Any number.
ordinal-place = { $place }
count-players = { $count ->
    [zero] { $count } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
count-rounds = { $count ->
    [zero] { $count } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
}
# Any number.
count-blackjacks = { $count } بلاك جاك
# Any number.
count-rebuys = تجديد الرصيد: { $count }
count-watching = المتفرجون: { $count }
round-number = الجولة { $round }
round-of = الجولة { $round } من { $rounds }
round-of-stage = المرحلة { $number } من { $of }، الجولة { $round } من { $rounds }
round-of-final = النهائي، الجولة { $round } من { $rounds }
last-round = آخر جولة
evening-over = انتهت السهرة
edge-house = أفضلية الكازينو مع أفضل لعب: { $percent }.
edge-player = أفضلية اللاعب مع أفضل لعب: { $percent }.
column-player = اللاعب
column-won = فوز
column-pushed = تعادل
column-lost = خسارة
column-chips = الفيش
column-gain = الربح
link-connecting = جارٍ الاتصال…
link-connected = متصل
link-reconnecting = إعادة الاتصال…
link-blocked = تعذّر الاتصال
link-cannot-save = تعذّر الحفظ
link-move-kept = تعذّر الحفظ في الخادم. ستُرسل حركتك.
link-waiting = تعذّر الحفظ في الخادم. انتظر…
link-no-room = بانتظار مكان…
link-ended = انقطع الاتصال
notice-title = من المشغّل
notice-dismiss = إغلاق الإشعار

your-name = اسمك
ask-name = بماذا نناديك؟
change-name = تغيير اسمي
no-cookies = هذا المتصفح يحظر ملفات تعريف الارتباط. اسمح بها لهذا الموقع أو استخدم متصفحًا آخر.
code-not-spent = لم يُستهلك الرمز.
no-longer-me = لم يعد هذا المتصفح يلعب باسم { $name }. أعد تحميل الصفحة.
no-player-here = لا لاعب في هذا المتصفح. أدخل اسمًا أولًا.
forget-me = حذف بياناتي
forget-warning = سيُحذف اسمك ونتائجك ومقاعدك وتقدمك في التعلم نهائيًا.
club-about = هذه الردهة للأعضاء. أما الضيوف فيكفيهم رابط الطاولة أو رمزها.
club-join = انضم إلى النادي
club-passphrase = كلمة السر
other-device = استخدام جهاز آخر
transfer-terms = من يفتح هذا الرابط يلعب باسم { $name }. يعمل مرة واحدة خلال { $minutes } د.
transfer-link = رابطك
transfer-cut-short = الرابط ناقص. أنشئ رابطًا جديدًا على جهازك الآخر.
transfer-accept = العب هنا أيضًا
transfer-as = سيلعب هذا المتصفح باسم { $name }.
transfer-loss = ولن يلعب بعدها باسم { $name }.
sign-out = الخروج من أجهزتي الأخرى
sign-out-warning = سيلعب هذا المتصفح وحده باسمك. تبقى مقاعدك ونتائجك.
sign-out-done = تم الخروج من الأجهزة الأخرى
sign-out-has-code = رمز الاسترداد ما زال يعمل. إن كان غيرك قد يعرفه فاطلب رمزًا جديدًا.
sign-out-no-code = هذا المتصفح مدخلك الوحيد الآن، فاطلب رمز استرداد.
recovery-offer = احتفظ باسمك ونتائجك، حتى على هاتف جديد.
recovery-accept = اطلب رمزًا
recovery-decline = لا، شكرًا
recovery-get = اطلب رمز استرداد
recovery-get-new = اطلب رمز استرداد جديدًا
recovery-replace = تغيير رمزي
recovery-replace-warning = إن طلبت رمزًا جديدًا فلن يعمل رمزك الحالي.
recovery-title = حفظ اسمي
recovery-write-down = دوّن هذا الرمز، فلن يظهر مجددًا. وهو يلغي أي رمز سابق.
recovery-yours = رمز استردادك
recovery-how = على أي جهاز، اختر «لديّ رمز استرداد» وأدخله. من يعرفه يمكنه اللعب باسم { $name }، فاحتفظ به لنفسك.
recovery-written = دوّنته
recovery-have = لديّ رمز استرداد
recovery-field = رمز الاسترداد
recovery-use = استرداد اسمي
recovery-lost = فقدته؟ اطلب غيره من مشغّل الخادم.
recovery-loss = لن يلعب هذا المتصفح بعدها باسم { $name }.
recovery-no-way-back = ليس لدى { $name } رمز استرداد للعودة.
recovery-welcome = أهلًا بعودتك
recovery-done = يلعب هذا المتصفح الآن باسم { $name }.

code-title = أدخل الرمز · Upcard
code-heading = أدخل رمز الطاولة
code-length = 6 خانات
code-as-tv = استخدم هذه الشاشة كتلفاز
go-to-table = إلى الطاولة
go-to-lobby = إلى الردهة
missing-title = لا طاولة هنا · Upcard
missing-heading = لا طاولة هنا
missing-advice = ربما الرابط ناقص أو الطاولة لم تعد موجودة. اطلب من المضيف رابطًا جديدًا.
replaced-title = تغيّر هذا الرابط · Upcard
replaced-heading = تغيّر هذا الرابط
replaced-advice = غيّر المضيف روابط الطاولة. اطلب منه الرابط الجديد.
too-old-to-play = هذا المتصفح قديم ولا يصلح للعب.
too-old-update = حدّثه، أو استخدم Chrome 112 أو Safari 16.5 أو Firefox 125 أو أحدث.
too-old-but-tv = لكنه يصلح كتلفاز. أدخل رمز الطاولة:
too-old-show = عرض الطاولة
too-old-to-show = هذا المتصفح قديم ولا يصلح لعرض الطاولة.
too-old-cast = افتح هذا العنوان على حاسوب أو هاتف، ثم صِله بالتلفاز أو اعرض شاشته عليه.
preview-lobby = بلاك جاك مع الأصدقاء. بلا تسجيل وبلا مال حقيقي.
preview-table = لعب الورق مع الأصدقاء في متصفحك. بلا تسجيل وبلا مال حقيقي.
preview-tv = طاولة Upcard للشاشة الكبيرة.

coach-hint = تلميح
coach-review = مراجعة
coach-watching = المدرب يتابع.
coach-recommended = ننصح بهذا:
coach-no-choice = لا قرارات في هذه اللعبة.
coach-take-seat = اجلس لينصحك المدرب.
coach-wait = يعطيك المدرب تلميحًا في دورك.
coach-bars = متوسط الربح لكل فيشة تراهن بها.
coach-bust-chance = السحب يحرقك باحتمال { $percent }.
brief-hint = { $gist }.
brief-thumb = قاعدة تقريبية. { $gist }
brief-estimate = تقدير، فالصندوق يكاد ينفد.
brief-chart = الجدول: { $chart }.
brief-these-cards = الأفضل لهذه الأوراق. الجدول يقترح { $chart }.
review-none = لا مراجعة
brief-nothing = لا شيء يُقيَّم في هذه الجولة.
review-not-graded = بلا تقييم
brief-not-graded = { $why ->
    [short_shoe] كان الصندوق يكاد ينفد.
    [fault] حدث خلل في الخادم.
   *[busy] كان الخادم مشغولًا.
}
# Any number.
review-mistakes = الأخطاء ({ $count })
brief-better = { $best } أفضل من { $move }.
brief-share = تم تقييم { $graded } من { $count }.
review-partly = تقييم جزئي
brief-partly = قرارات بلا خطأ: { $graded } من { $count }.
review-no-mistake = لا خطأ
brief-by-chart = الجدول يقترح { $move }، والأفضل هنا { $best }.
brief-by-hint = اتبعت التلميح.
review-best = أفضل لعب
brief-best = كل اختياراتك صحيحة.
price-share = { $percent } من الرهان
# Any number.
price-chips = { $chips } من الفيش
grade-best = مع { $cards } اخترت { $move }، وهذا أفضل لعب.
grade-chart = مع { $cards } اخترت { $move } كما يقترح الجدول: لا خطأ. لكن مع هذه الأوراق تحديدًا كان الأفضل { $best } بفارق { $price }.
grade-hint = مع { $cards } اخترت { $move } كما اقترح التلميح: لا خطأ. لكن الأوراق التي ظهرت بعده جعلت { $best } أفضل بفارق { $price }.
grade-mistake = مع { $cards } اخترت { $move }، وكان الأفضل { $best }. يكلفك ذلك { $price } في المتوسط.
review-ungraded = { $why ->
    [short_shoe] مع { $cards } اخترت { $move }. لا تقييم، إذ كان الصندوق يكاد ينفد.
    [fault] مع { $cards } اخترت { $move }. لا تقييم، إذ حدث خلل في الخادم.
   *[busy] مع { $cards } اخترت { $move }. لا تقييم، إذ كان الخادم مشغولًا.
}
review-estimate = { $why ->
    [short_shoe] هذا تقدير، إذ كان الصندوق يكاد ينفد.
    [fault] هذا تقدير، إذ حدث خلل في الخادم.
   *[busy] هذا تقدير، إذ كان الخادم مشغولًا.
}
review-chart = الجدول يقترح { $chart }.
review-nothing = لا قرار في هذه الجولة يمكن للمدرب تقييمه.
drill-add = أضف إلى تمريني
drill-added = أُضيفت. تجدها تحت «تدرّب» في الردهة
accuracy-day = مراجعة القرارات
accuracy-graded = المقيَّمة
accuracy-right = الصحيحة
accuracy-unaided = لا تُحسب الحركات بعد تلميح.
accuracy-share = { $graded } من { $count }
chart-title = جدول الاستراتيجية
chart-working = جارٍ الحساب…
chart-none = لا جدول استراتيجية لهذه اللعبة.
chart-hand = يدك
chart-play = الحركة
chart-legend = { $code }: { $meaning }.
chart-row = { $kind ->
    [soft] { $label } مرن
    [pair] زوج { $label }
   *[hard] { $label } صلب
}
hilo-running = الجاري { $count }
hilo-true = الحقيقي { $count }
hilo-decks-left = الباقي { NUMBER($decks, minimumFractionDigits: 1, maximumFractionDigits: 1) } رزمة
hilo-new-shoe = صندوق جديد
hilo-waiting = جارٍ العدّ…
hilo-off = لا عدّ: أوقف المضيف المدرب.
quiz-start = عُدّ من 0
quiz-keep = واصل العدّ
quiz-restart = الآن من 0
quiz-ask = العدّ؟
quiz-field = العدّ الجاري؟
quiz-less = أنقص واحدًا
quiz-more = زد واحدًا
quiz-check = تحقّق
quiz-right = صحيح: { $count }
quiz-wrong = لا، بل { $count }
quiz-score = أصبت { $right } من { $count }
lesson-title = العدّ بطريقة Hi-Lo
lesson-start = يخبرك العدّ متى تكون الأوراق القادمة لصالحك. ابدأ من 0 عند كل خلط، واجمع قيمة كل ورقة تراها في أي يد.
lesson-card = الورقة
lesson-counts = قيمتها
lesson-carry = إذن مجموع { $cards } موجب 1. واصل هذا العدّ الجاري من جولة إلى أخرى. تُحسب ورقة الموزّع المخفية حين تُكشف.
lesson-true-count = اقسمه على الرزم الباقية لتعرف العدّ الحقيقي. من موجب 2 تقريبًا تصبح العشرات والآسات القادمة لصالحك، فارفع رهانك.
lesson-done = فهمت

dock-label = حركاتك
dock-offline = تعذّر الوصول إلى الطاولة الآن. مقعدك محفوظ.
back-my-turn = دورك: عُد إلى الطاولة
back-dealing = التوزيع وشيك: عُد إلى الطاولة
join-sit = اجلس
join-sitting = جارٍ الجلوس…
join-queue = ادخل الطابور
join-unqueue = غادر الطابور
join-return = إلى مقعدي
join-knock = اطلب الدخول
join-wait = بانتظار المضيف…
need-play-link = هذا الرابط للمشاهدة فقط. اطلب من المضيف رابط اللعب.
let-in-to-play = سمح لك المضيف بالدخول.
let-in-to-chat = سمح لك المضيف بالدخول. يمكنك الدردشة الآن.
count-queueing = { $count } في الطابور
keep-seat = إبقاء مقعدي
your-bet = رهانك
bet-double = ضاعف الرهان
bet-undo = تراجع
bet-add = أضف { $chips }
thousands-brief = { $count }k
bet-range = راهن من { $least } إلى { $most }
bet-place = راهن بـ{ $chips }
bet-again = كرّر رهان { $chips }
bet-placed = راهنت بـ{ $chips }
bet-change = غيّر إلى { $chips }
bet-take-back = استرجع { $chips }
bet-is-in = سُجّل رهانك. لتغييره، حدّد مبلغًا آخر وأكّد.
bet-not-whole = الرهان عدد صحيح من الفيش، مثل 25.
take-stack = خذ رصيدًا جديدًا
deal-me-in = وزّع لي
deal-me-again = العب مجددًا
start-evening = { $count ->
    [0] ابدأ
    [zero] ابدأ بـ{ $count } لاعب
    [one] ابدأ بلاعب واحد
    [two] ابدأ بلاعبَين
    [few] ابدأ بـ{ $count } لاعبين
    [many] ابدأ بـ{ $count } لاعبًا
   *[other] ابدأ بـ{ $count } لاعب
}
resume-game = استئناف اللعب
insure-for = أمّن بـ{ $chips }
even-money = ربح مضمون
ahead-open = اختر حركتك الآن
ahead-offer = { $action } مسبقًا
ahead-chosen = اخترت { $move } ✓
ahead-undo = اضغط مجددًا للتراجع.
game-is-paused = أوقف المضيف اللعب مؤقتًا.
cannot-now = هذه الحركة غير مسموحة لهذه اليد.
cannot-improve = معك 21، ولا أفضل من ذلك.
cannot-surrender = لا استسلام إلا في حركتك الأولى.
cannot-draw-ace = للآس المقسوم ورقة واحدة.
cannot-after-draw = { $move ->
    [split] لا تقسيم إلا بورقتين.
   *[double] لا مضاعفة إلا بورقتين.
}
cannot-afford = { $move ->
    [split] رصيدك لا يكفي لرهان ثانٍ بـ{ $chips } للتقسيم.
   *[double] رصيدك لا يكفي لرهان ثانٍ بـ{ $chips } للمضاعفة.
}
cannot-split-unequal = لا تقسيم إلا لورقتين بالقيمة نفسها.
cannot-resplit = تُقسم الآسات مرة واحدة هنا.
cannot-split-more = أقصى عدد للأيدي بالتقسيم هنا { $hands }.
cannot-double-split = لا مضاعفة بعد التقسيم هنا.
cannot-double-total = لا مضاعفة هنا إلا على مجموع صلب من { $least } إلى { $most }.
caption-hit = خذ ورقة أخرى
caption-stand = اكتفِ بما معك
caption-double = زد { $bet } وخذ ورقة
caption-split = زد { $bet } والعب بيدين
caption-surrender = انسحب واخسر { $half }
caption-insure = تربح { $bet } إن كان للموزّع بلاك جاك
caption-decline = تابع بلا تكلفة
effect-none = تبقى أوراقك كما هي
# Any number.
effect-draw = خذ { $drawn } من الأوراق
# Any number.
effect-drop = ارمِ { $dropped } من أوراقك
# Any number.
effect-swap = ارمِ { $dropped } من أوراقك وخذ { $drawn }
repeat-start = وزّع لي تلقائيًا
repeat-stop = أوقف التوزيع لي
repeat-stopped = توقف التوزيع لك.
repeat-stop-waits = الإيقاف بانتظار الاتصال
repeat-too-late = تأخر الإيقاف: وُزّعت هذه اليد، ولن يوزَّع لك غيرها.
repeat-no-bet = ضع رهانك أولًا، ثم يمكن تكراره.
stopped-idle = توقف التوزيع لك: لم تفعل شيئًا في { $count } من الجولات.
stopped-no-seat = توقف التوزيع لك: ليس لك مقعد.
stopped-sitting-out = توقف التوزيع لك: أنت في استراحة.
stopped-new-game = توقف التوزيع لك: تغيّرت اللعبة.
stopped-time-out = توقف التوزيع لك: انتهى وقتك.
stopped-missed = توقف التوزيع لك: فاتك توزيع.
stopped-no-chips = توقف التوزيع لك: رصيدك لا يكفي لرهانك.
stopped-no-bet = توقف التوزيع لك: استرجعت رهانك.
prompt-watching = أنت تشاهد
prompt-queued = رقمك { $place } في الطابور
prompt-locked = أقفل المضيف المقاعد
prompt-seat-free = يوجد مقعد لك
prompt-full = الطاولة ممتلئة
prompt-turned-away = لم يسمح لك المضيف بالدخول
prompt-at-door = أنت عند الباب
prompt-must-knock = الدخول بإذن
prompt-watch-link = لك مقعد هنا
prompt-lapsed = غبت بعض الوقت
prompt-start = هل حضر الجميع؟
prompt-you-are-in = أنت معنا!
prompt-bet = ضع رهانك
prompt-ready = نبدأ متى شئت
prompt-soon-bet = التوزيع وشيك: راهن الآن
prompt-soon-join = التوزيع وشيك: انضم
prompt-dealing = جارٍ التوزيع…
prompt-my-turn = دورك: معك { $total }
prompt-my-hand = اليد { $hand }: معك { $total }
prompt-their-turn = دور { $name }
prompt-insure = ظهر آس. هل تؤمّن؟
prompt-insurance-open = التأمين متاح
prompt-waiting = بانتظار الآخرين
prompt-players = اللاعبون يقررون
prompt-dealer = الموزّع يلعب…
prompt-sitting-out = أنت في استراحة
prompt-broke = نفد رصيدك
prompt-paused-for-host = اللعب متوقف مؤقتًا
prompt-paused = أوقف المضيف اللعب مؤقتًا
prompt-evening-over = انتهت السهرة
detail-turned-away = ما زال بإمكانك المشاهدة.
detail-at-door = أبقِ الصفحة مفتوحة حتى يرد المضيف.
detail-must-knock = يمكنك المشاهدة حاليًا.
detail-locked = شاهد، أو اطلب من المضيف فتحها.
detail-watch-link = هذا الرابط للمشاهدة فقط.
detail-start = لا توزيع حتى تبدأ.
detail-start-name = بانتظار { $name } للبدء.
detail-start-host = بانتظار المضيف للبدء.
detail-leaving = تغادر مقعدك بعد هذه الجولة.
detail-sitting-out = أنت في استراحة.
sitting-out-next = تُلعب هذه اليد، وتبدأ استراحتك من الجولة التالية.
detail-no-cards = لا أوراق لك حتى تعود إلى اللعب.
detail-next-round = يمكنك الانضمام في الجولة التالية.
detail-too-late = تنتهي السهرة بهذه الجولة.
detail-aim = كن أقرب من الموزّع إلى 21 دون تجاوزها.
detail-aim-solo = اقترب من 21 قدر الإمكان دون تجاوزها.
detail-insurance = رهان جانبي على أن الورقة المخفية تساوي 10.
detail-insured = تأمينك { $chips }.
detail-bet = رهانك { $chips }.
detail-rebuy = الرصيد الجديد مجاني.
detail-timed-out = انتهى وقتك.
detail-last-round = جولة أخيرة!
detail-rematch = مع إعادة التحدي يبدأ الجميع من جديد.
detail-await-name = بانتظار { $name } لإعادة التحدي.
detail-await-host = بانتظار المضيف لإعادة التحدي.
verdict-blackjack = بلاك جاك!
verdict-win = فزت!
verdict-push = تعادل.
verdict-lose = فاز الموزّع.
verdict-bust = احترقت!
verdict-surrender = استسلمت.
result-void = أُلغيت الجولة.
result-stand = توقفت عند { $total }.
result-even = لا ربح ولا خسارة.
result-win = ربحت { $chips }.
result-lose = خسرت { $chips }.
result-ran-out = نفدت الأوراق وأُعيدت كل الرهانات.
result-dealer-blackjack = مع الموزّع بلاك جاك.
result-dealer-busts = احترق الموزّع بمجموع { $total }.
result-both-blackjack = مع كليكما بلاك جاك.
result-all-bust = احترقت كل الأيدي.
result-dealer-has = مع الموزّع { $total }.
result-bust = احترقت بمجموع { $total }.
result-surrendered = استسلمت واسترجعت نصف رهانك.
result-pays = البلاك جاك يدفع { $ratio }!
result-compared = معك { $mine }، ومع الموزّع { $theirs }.
result-insurance-pays = التأمين يدفع { $chips }.
result-insurance-lost = خسرت تأمينًا قدره { $chips }.
result-broke = نفد رصيدك.

finale-label = نتيجة السهرة
finale-rematch = أعد التحدي
finale-nobody = لم يلعب أحد، فلا نتيجة لهذه السهرة.
finale-offline = تعذّر الوصول إلى الطاولة الآن.
evening-occasion = { $rounds ->
    [zero] السهرة { $number } · { $rounds } جولة · { $date }
    [one] السهرة { $number } · جولة · { $date }
    [two] السهرة { $number } · جولتان · { $date }
    [few] السهرة { $number } · { $rounds } جولات · { $date }
    [many] السهرة { $number } · { $rounds } جولة · { $date }
   *[other] السهرة { $number } · { $rounds } جولة · { $date }
}
winner-alone = { $name } بلا منافس
winner-one = الفوز لـ{ $name }
winner-all = تعادل الجميع
winner-few = فوز مشترك بين { $names }
winner-many = فوز مشترك بين { $count } من اللاعبين
podium-label = منصة التتويج
won-and-lost = فوز { $wins }، خسارة { $losses }
# Any number.
margin-ahead = تقدّم بفارق { $count }
# Any number.
margin-behind = تأخّر بفارق { $count }
margin-even = تعادل
column-won-lost = فوز–خسارة
column-ahead = الفارق
download-results = تنزيل النتائج
column-reached = المرحلة
# Any number.
placed-in-final = النهائي: { $chips }
placed-by-stage = { $stage ->
    [0] انضمام متأخر، { $gain }
   *[other] المرحلة { $stage }، { $gain }
}
teams-heading = الفِرق
column-team = الفريق
column-members = اللاعبون
column-mean-place = متوسط المركز
# Any number.
team-winners = صدارة الفِرق: { $teams }
team-placed = { $place }. { $team }، متوسط المركز { $mean }
mine-chips = { $company ->
    [alone] أنهيت بنتيجة { $gain }
    [joint] تقاسمت المركز { $place } من { $count }، بنتيجة { $gain }
   *[other] نلت المركز { $place } من { $count }، بنتيجة { $gain }
}
mine-even = { $company ->
    [alone] أنهيت بلا ربح ولا خسارة
    [joint] تقاسمت المركز { $place } من { $count }، بلا ربح ولا خسارة
   *[other] نلت المركز { $place } من { $count }، بلا ربح ولا خسارة
}
mine-final = { $company ->
    [joint] تقاسمت المركز { $place } من { $count }، برصيد { $chips } في النهائي
   *[other] نلت المركز { $place } من { $count }، برصيد { $chips } في النهائي
}
mine-stage = { $company ->
    [joint] تقاسمت المركز { $place } من { $count }، وبلغت المرحلة { $stage }
   *[other] نلت المركز { $place } من { $count }، وبلغت المرحلة { $stage }
}
mine-late = { $company ->
    [joint] انضممت بعد البداية، وتقاسمت المركز { $place } من { $count }
   *[other] انضممت بعد البداية، ونلت المركز { $place } من { $count }
}
mine-hands = { $company ->
    [alone] أنهيت اللعب: { $won } و{ $lost }
    [joint] تقاسمت المركز { $place } من { $count }: { $won } و{ $lost }
   *[other] نلت المركز { $place } من { $count }: { $won } و{ $lost }
}
# Any number.
hands-won = { $count ->
    [0] لم تربح أي يد
   *[other] ربحت { $count } من الأيدي
}
hands-lost = { $count ->
    [0] لم تخسر شيئًا
   *[other] خسرت { $count }
}
awards-label = الجوائز
award-biggest_win = أكبر ربح
feat-biggest-win = { $gain } في جولة واحدة
award-best_comeback = أقوى عودة
feat-comeback = بعد خسارة { $depth }
award-most_blackjacks = أكثر بلاك جاك
award-longest_streak = أطول سلسلة فوز
awarded-to = { $award }: { $names }، { $feat }
# Any number.
trail-chips = الربح والخسارة حتى الجولة { $rounds }
# Any number.
trail-hands = فارق الفوز والخسارة حتى الجولة { $rounds }
trail-line = : الأدنى { $low }، الأعلى { $high }، الختام { $last }
season-heading = الموسم
season-show = عرض الموسم
season-evenings = السهرات
season-points = النقاط
season-rule = تمنحك السهرة نقطة للمشاركة، ونقطة عن كل من تسبقه في الترتيب.
past-evenings = السهرات السابقة
past-earlier = سهرات أقدم
past-none = لم تنتهِ أي سهرة هنا بعد. ستُضاف كل نتيجة إلى الموسم.
share-title = مشاركة النتيجة
share-send = إرسال…
share-save = حفظ الصورة
share-copy = نسخ النص
share-picture = منصة التتويج والترتيب
share-text = كنص

tab-title = { $table } · Upcard
tab-my-turn = ◀ دورك · { $table } · Upcard
to-lobby = ردهة Upcard
open-invite = دعوة
open-rules = القواعد
open-chat = دردشة
felt-label = الطاولة
the-dealer = الموزّع
fill-with-bots = املأ بالبوتات
seat-number = المقعد { $seat }
sit-here = اجلس هنا
is-bot = بوت
score-brief = { $wins }ف { $pushes }ت { $losses }خ
bet-pile = الرهان { $chips }
soft-total = { $total } مرن
print-poker = أفضل خمس أوراق تفوز
print-solo = واحد وعشرون
print-blackjack = بلاك جاك
print-pays = البلاك جاك يدفع { $win } إلى { $bet }
print-hits-17 = الموزّع يسحب عند 17 مرن
print-stands-17 = الموزّع يتوقف عند أي 17
outcome-blackjack = بلاك جاك!
outcome-win = فوز
outcome-push = تعادل
outcome-lose = خسارة
outcome-bust = احتراق
outcome-surrender = استسلام
plate-left = خارج اللعب
plate-leaving = مغادرة
plate-offline = بلا اتصال
plate-sitting-out = استراحة
plate-ready = تمام
plate-insured = تأمين
plate-next-round = الجولة التالية
card-down = ورقة مقلوبة
card-named = { $suit ->
    [S] { $rank } بستوني
    [H] { $rank } كُبّة
    [D] { $rank } ديناري
   *[C] { $rank } سباتي
}
card-rank = { $rank ->
    [T] 10
    [J] ولد
    [Q] بنت
    [K] شايب
    [A] آس
   *[other] { $rank }
}
speaker-you = أنت
speaker-hand = { $who }، اليد { $hand }
told-card = { $who }: { $card }، المجموع { $total }
told-discard = { $who }: رمي { $card }
crowd-see-all = عرض الكل
ladder-comeback = سباق العودة
crowd-see-hands = عرض كل الأيدي
every-hand = كل الأيدي
find-a-name = ابحث عن اسم
nobody-found = لا أحد هنا بهذا الاسم.
crowd-leading = الصدارة
crowd-my-place = المركز { $place } من { $count }
crowd-leader = { $name } في الصدارة، { $gain }
crowd-leaders = { $count } في الصدارة، { $gain }
crowd-have-bet = راهن { $done } من { $count }
crowd-deciding = بانتظار { $count }
# Any number.
crowd-in-sum = احتراق: { $bust }، بلاك جاك: { $count }
last-call-to-bet = النداء الأخير! راهن الآن
last-call-to-move = النداء الأخير! اختر الآن
waiting-for = بانتظار { $names }
waiting-for-you = حضرتك
follow-player = تابع لاعبًا
follow-switch = تبديل
follow-stop = إيقاف المتابعة
follow-gone = { $name } خارج اللعب الآن. اضغط على لاعب آخر لمتابعته.
rules-new-game = اللعبة الآن { $game }.
rules-changed = غيّر المضيف القواعد. راجع «القواعد».
rules-changed-on = غيّر المضيف القواعد ({ $topics }). راجع «القواعد».
rules-changed-mark = (تعديل)
deck-heading = الرزمة
deck-size = الأوراق: { $count }
deck-notice = عدد أوراق الرزمة هنا { $count }. راجع «القواعد».
deck-without = عدد أوراق الرزمة { $count }، دون { $missing }.
deck-with = عدد أوراق الرزمة { $count }، مع إضافة { $extra }.
deck-both = عدد أوراق الرزمة { $count }، دون { $missing }، ومع إضافة { $extra }.
farewell-heading = إلى اللقاء
farewell-closed = أُغلقت الطاولة
farewell-gone = لم تعد على هذه الطاولة
farewell-shut = لم تعد هذه الطاولة متاحة لك.
farewell-last-round = جولتك الأخيرة: { $result }
farewell-lobby = العودة إلى الردهة
closed-not-loaded = تعذّر تحميل نتائجها. أعد تحميل الصفحة.
closed-no-evening = لم تكتمل أي سهرة على هذه الطاولة.
closed-last-shoe = الصندوق الأخير:

summary-classic = اسحب أو توقّف ضد الموزّع. بلا فيش.
summary-vegas = فيش وست رزم. مضاعفة وتقسيم واستسلام وتأمين.
summary-downtown = فيش ورزمتان. الموزّع يسحب عند 17 مرن.
summary-european = فيش وست رزم. لا ورقة مخفية للموزّع.
summary-party = فيش، وحتى 200 لاعب يلعبون معًا.
summary-open = الموزّع يلعب أولًا، وكل الأوراق مكشوفة.
summary-solo = بلا موزّع: اجمع 21 بالضبط. الآس يساوي 11.
summary-showdown = أوراقك الخمس ضد أوراق الموزّع الخمس.

doing-hit = السحب
doing-stand = التوقف
doing-double = المضاعفة
doing-split = التقسيم
doing-surrender = الاستسلام
doing-decline = رفض التأمين
hint-double = { $outlook ->
    [close] ضاعف: ورقة أخرى ترجّح كفتك، لكن الفارق عن { $other } ضئيل.
    [win] ضاعف: ورقة أخرى ترجّح كفتك، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] ضاعف: ورقة أخرى ترجّح كفتك، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] ضاعف: ورقة أخرى ترجّح كفتك، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-double = ورقة أخرى ترجّح كفتك
hint-split = { $outlook ->
    [close] قسّم: الورقتان أفضل منفصلتين، لكن الفارق عن { $other } ضئيل.
    [win] قسّم: الورقتان أفضل منفصلتين، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] قسّم: الورقتان أفضل منفصلتين، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] قسّم: الورقتان أفضل منفصلتين، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-split = الورقتان أفضل منفصلتين
hint-surrender = { $outlook ->
    [close] استسلم: إكمال هذه اليد مكلف جدًا، لكن الفارق عن { $other } ضئيل.
   *[lose] استسلم: إكمال هذه اليد مكلف جدًا، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-surrender = إكمال هذه اليد مكلف جدًا
hint-hit-weak = { $outlook ->
    [close] اسحب: مجموع { $total } لا يكفي، مع أن السحب يحرقك باحتمال { $percent }%، لكن الفارق عن { $other } ضئيل.
    [win] اسحب: مجموع { $total } لا يكفي، مع أن السحب يحرقك باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] اسحب: مجموع { $total } لا يكفي، مع أن السحب يحرقك باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] اسحب: مجموع { $total } لا يكفي، مع أن السحب يحرقك باحتمال { $percent }%، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-hit-weak = مجموع { $total } لا يكفي
hint-hit-safe = { $outlook ->
    [close] اسحب: الورقة التالية لن تحرقك، لكن الفارق عن { $other } ضئيل.
    [win] اسحب: الورقة التالية لن تحرقك، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] اسحب: الورقة التالية لن تحرقك، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] اسحب: الورقة التالية لن تحرقك، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-hit-safe = الورقة التالية لن تحرقك
hint-stand-dealer = { $outlook ->
    [close] توقّف: الموزّع يحترق باحتمال { $percent }%، لكن الفارق عن { $other } ضئيل.
    [win] توقّف: الموزّع يحترق باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] توقّف: الموزّع يحترق باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] توقّف: الموزّع يحترق باحتمال { $percent }%، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-stand-dealer = الموزّع يحترق باحتمال { $percent }%
hint-stand-soft = { $outlook ->
    [close] توقّف: الأفضل أن تكتفي بمجموع { $total }، لكن الفارق عن { $other } ضئيل.
    [win] توقّف: الأفضل أن تكتفي بمجموع { $total }، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] توقّف: الأفضل أن تكتفي بمجموع { $total }، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] توقّف: الأفضل أن تكتفي بمجموع { $total }، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-stand-soft = الأفضل أن تكتفي بمجموع { $total }
hint-stand-risk = { $outlook ->
    [close] توقّف: السحب يحرقك باحتمال { $percent }%، لكن الفارق عن { $other } ضئيل.
    [win] توقّف: السحب يحرقك باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل { $next }% عند { $other }.
    [swing] توقّف: السحب يحرقك باحتمال { $percent }%، وفي المتوسط تربح { $best }% من رهانك، مقابل خسارة { $next }% عند { $other }.
   *[lose] توقّف: السحب يحرقك باحتمال { $percent }%، وفي المتوسط تخسر { $best }% من رهانك، مقابل { $next }% عند { $other }.
}
gist-stand-risk = السحب يحرقك باحتمال { $percent }%
hint-only-move = توقّف: اليد تتوقف تلقائيًا عند 21.
gist-only-move = لا توجد حركة أخرى
hint-insurance = { $best ->
    [insure] أمّن: نسبة العشرات { NUMBER($percent, minimumFractionDigits: 1) }% من الأوراق التي لم تظهر، والتأمين لا يربح إلا فوق الثلث.
   *[decline] بلا تأمين: نسبة العشرات { NUMBER($percent, minimumFractionDigits: 1) }% من الأوراق التي لم تظهر، والتأمين لا يربح إلا فوق الثلث.
}
gist-insurance = نسبة العشرات فيما لم يظهر { $percent }%
hint-open-ahead = توقّف: مجموعك { $ours } يغلب مجموع الموزّع { $theirs }.
hint-open-behind = اسحب: مجموعك { $ours } يخسر أمام مجموع الموزّع { $theirs } إن لم تسحب.
hint-open-hopeless = توقّف: لا ورقة باقية تبلغ بك مجموع الموزّع { $theirs }.
hint-open-level-hit = اسحب: أنتما متعادلان عند { $ours }، والسحب يربح أكثر مما يخسر.
hint-open-level-stand = توقّف: أنتما متعادلان عند { $ours }، والسحب ليس أفضل من التعادل.
gist-open = معك { $ours }، ومع الموزّع { $theirs }
hint-solo-hit = اسحب: بلوغ 21 أرجح من الاحتراق.
gist-solo-hit = بلوغ 21 أرجح من الاحتراق
hint-solo-risk = توقّف: السحب يحرقك باحتمال { $percent }%، فهو ليس أفضل من التعادل المضمون.
hint-solo-safe = توقّف: الورقة التالية لن تحرقك، والسحب ليس أفضل من التعادل المضمون.
hint-chart-as-well = الجدول يقترح { $move }، وهذا ليس خطأ، لكن مع هذه الأوراق تحديدًا نتيجة { $doing } مماثلة تقريبًا.
hint-chart-worse = الجدول يقترح { $move }، وهذا ليس خطأ، لكن مع هذه الأوراق تحديدًا نتيجة { $doing } أسوأ بفارق { NUMBER($percent, minimumFractionDigits: 1) }% من رهانك.
hint-estimate = قد ينفد الصندوق في هذه الجولة، فالأرقام تقديرية.
hint-by-chart = { $why ->
    [short_shoe] { $move }: هذه الاستراتيجية الأساسية، إذ قد ينفد الصندوق.
    [fault] { $move }: هذه الاستراتيجية الأساسية، إذ حدث خلل في الخادم.
   *[busy] { $move }: هذه الاستراتيجية الأساسية، فالخادم مشغول.
}
gist-by-chart = { $why ->
    [short_shoe] الاستراتيجية الأساسية، إذ قد ينفد الصندوق
    [fault] الاستراتيجية الأساسية، إذ حدث خلل في الخادم
   *[busy] الاستراتيجية الأساسية، فالخادم مشغول
}
chart-else = { $first }، والبديل { $second }

history-title = السجل
history-about = يشارك متصفحك في الخلط. وحين تنفد تلك الأوراق يتحقق من أن أحدًا لم يرتبها، وفي البلاك جاك من أن أرباح كل يد دُفعت وفق القواعد.
history-json = تنزيل JSON
history-csv = تنزيل CSV
history-empty = لم تُلعب أي جولة بعد.
history-earlier = جولات أقدم
history-more = المزيد ({ $count })
history-void = ملغاة
history-forgotten = لاعب محذوف
history-usual-deck = الأوراق الـ52 المعتادة.
history-unopened = مساهمات لم تدخل في الخلط: { $count }. يحدث ذلك حين يفوت أحدَهم توزيع.
# Any number.
history-sealed = بعد الجولة { $round } بقي { $percent } من الأوراق. يجري التحقق عند الخلط، بعد سحب نحو { $cards } منها.
shoe-mark = السجل. التوزيع:
check-verified = تم التحقق
check-consistent = متطابق، لكن دون مساهمتك
check-sealed = لم يُكشف بعد
check-mismatch = غير متطابق
shoe-alarm = صندوق الجولة { $round } لا يطابق ما تعهد به الخادم.
replay-label = الإعادة
replay-round = إعادة الجولة { $round }
replay-back = السابق
replay-next = التالي
replay-play = تشغيل
replay-pause = إيقاف
replay-link = رابط
replay-link-label = رابط المشاهدة
replay-live = مباشر
replay-done = تم
replay-step = الجولة { $round }، { $step } من { $steps }.
replay-end = النهاية.
replay-cards = ورقة لكل لاعب
# Any number.
replay-moves = الحركات: { $count }
# Any number.
replay-results = النتائج: { $count }
replay-closed = حان دورك، فأُغلقت الإعادة.
replay-hurry = التوزيع على وشك أن يبدأ. اضغط «مباشر» لتنضم.
stats-title = إحصاءاتي
stats-none = لم تلعب هنا في هذه السهرة.
stats-line = { $title }: الآن { $last }، الأدنى { $low }، الأعلى { $high }
stats-gain = الربح والخسارة
stats-lead = فارق الفوز والخسارة
stats-extremes = أفضل جولة { $best }، وأسوأ جولة { $worst }.

open-table = افتح الطاولة
table-name = اسم الطاولة
field-optional = اختياري
list-in-lobby = اعرضها في الردهة لينضم من يشاء
form-game = اللعبة
house-rules = قواعد خاصة
more-options = خيارات أخرى
more-games = ألعاب أخرى
stage-rounds = جولات المرحلة
turn-clock = مهلة الدور
round-clock = مهلة الجولة
clock-seconds = { $seconds } ث
clock-none = بلا
in-percent = { $rule } (%)
allow-coach = السماح بالمدرب
rounds-label = الجولات
rounds-open-ended = حتى يعلن المضيف آخر جولة
rounds-other = عدد آخر…
rounds-how-many = كم جولة؟
# Any number.
rounds-so-far = يشمل ذلك ما لُعب من الجولات: { $count }.
occasion-label = المناسبة
occasion-friends = طاولة أصدقاء
occasion-friends-note = حتى 7، بالتناوب
occasion-party = حفلة
occasion-party-note = حتى 200، يلعبون معًا
occasion-knockout = بطولة
occasion-knockout-note = حتى 200، بنظام الإقصاء
occasion-minutes = نحو { $few } د لـ10 لاعبين، و{ $many } د لـ30، و{ $most } د لـ200
teams-none = بلا فِرق
team-name-label = اسم الفريق { $number }
team-colour-0 = الأحمر
team-colour-1 = الأزرق
team-colour-2 = الأصفر
team-colour-3 = الأخضر
team-colour-4 = البنفسجي
team-colour-5 = البرتقالي
team-colour-6 = الوردي
team-colour-7 = الأبيض
teams-set = تحديد الفِرق
team-move = نقل إلى { $team }
invite-title = ادعُ أصدقاءك
invite-code-at = أدخل هذا الرمز في { $address }
invite-play = رابط اللعب
invite-watch = رابط المشاهدة
invite-qr = رمز QR للرابط أدناه
invite-other-address = تعذّر اتصال أصدقائك؟ جرّب عنوانًا آخر
open-tv = وضع التلفاز
local-only = لا تُفتح هذه الروابط إلا على هذا الحاسوب. لتدخل أجهزة أخرى، شغّل الخادم مع { $host } لشبكتك، أو خلف نفق مع { $url } والعنوان الذي ستفتحه تلك الأجهزة.
local-only-url = لا تُفتح هذه الروابط إلا على هذا الحاسوب. لتدخل أجهزة أخرى، شغّل الخادم مع { $url } والعنوان الذي ستفتحه تلك الأجهزة.
host-pause = إيقاف
host-resume = استئناف
deal-now = وزّع الآن
rounds-number = عدد الجولات
rounds-set = تحديد الجولات
start-rematch = أعد التحدي
lock-seats = قفل المقاعد
unlock-seats = فتح المقاعد
rename-table = تغيير اسم الطاولة
change-game = تغيير اللعبة
clock-and-coach = المهلة والمدرب
change-stacks-note = تغيير رصيد البداية يمنح الجميع رصيدًا جديدًا.
end-evening = إنهاء السهرة
end-evening-warning = لا يمكن جمع اللعبتين في ترتيب واحد. تنتهي هذه السهرة الآن، وتُضاف نتيجتها إلى الموسم، ويبدأ الجميع من جديد.
new-evening = سهرة جديدة
new-evening-ends = تنتهي هذه السهرة الآن بلا تتويج، وتُضاف نتيجتها إلى الموسم.
new-evening-warning = تبدأ الأرصدة والترتيب من جديد.
replace-links = تغيير الروابط
replace-links-warning = لن تعمل الروابط القديمة إلا لك وللاعبين الجالسين، وسيُخرَج الباقون.
close-table = إغلاق الطاولة
close-warning = تنتهي اللعبة للجميع نهائيًا.
close-settles = تتوقف الأيدي الجارية وتُحسب نتائجها.
close-keeps = ستظل الروابط تعرض النتائج والسجل.
party-offer = الراغبون في اللعب: { $count }. الحفلة تتسع لـ200.
party-ends-evening = الحفلة تُلعب بالفيش، فتنتهي هذه السهرة بنتيجتها وتبدأ أخرى.
party-switch = حوّلها إلى حفلة
party-not-now = ليس الآن
party-switching = تبدأ الحفلة بعد هذه الجولة.
allow-watchers-chat = السماح للمتفرجين بالدردشة والتفاعل
require-knock = على الجدد طلب الدخول
give-chips = منح فيش
chips-for = فيش لـ{ $name }
give-whole-chips = أدخل عددًا صحيحًا من الفيش، مثل 100.
let-in = إدخال
let-back-in = السماح بالعودة
let-back-in-note = بإمكان { $name } استخدام رابط الطاولة مجددًا.
host-mute = كتم
host-unmute = رفع الكتم
send-to-queue = نقل إلى الطابور
hand-over = تسليم الطاولة
hand-over-warning = ستنتقل الاستضافة منك إلى { $name }.
host-remove = إبعاد
remove-warning = سيتم إبعاد { $name } عن الطاولة حتى تسمح بالعودة.
remove-warning-stand-in = سيتم إبعاد { $name } عن الطاولة حتى يسمح مضيفها الأصلي بالعودة.
door-label = الباب
door-title = عند الباب
door-asks = طلب دخول
door-crowd = كثيرون يطلبون الدخول
door-admit-crowd = قبول الكل
door-all = الكل ({ $count })
door-admit = قبول
door-admit-name = قبول { $name }
door-admit-all = قبول الكل ({ $count })
door-turn-away = رفض
door-turn-away-name = رفض { $name }
door-admitted = تم القبول
door-turned-away = تم الرفض
door-gone = أُلغي الطلب
bots-title = البوتات
bots-style = الأسلوب
style-basic = يلعب وفق الجدول
style-exact = يحسب الاحتمالات بدقة
style-counter = يعدّ الأوراق
style-dealer = يقلّد الموزّع
bots-add = إضافة بوت
bots-fill = املأ الطاولة
bots-remove = إزالة { $name }
bots-remove-all = إزالة كل البوتات

topic-knockout = البطولة الإقصائية
knockout-rule-stages = بعد الجولة { $rounds } من كل مرحلة يتأهل النصف الأعلى رصيدًا، ويفوز متصدر النهائي.
knockout-rule-bets = الرهانات سرية حتى التوزيع، ويرتفع أدنى رهان كل جولة.
knockout-rule-comeback = إن خرجت فواصل اللعب: أفضل الخارجين يعود للمنافسة قبل النهائي.
rules-bets-knockout = يبدأ الجميع كل مرحلة برصيد { $stack }. راهن بما شئت منه. إن لم تراهن دخلت بأدنى رهان، وتخسره إن غادرت أو استرحت. الفوز يدفع 1:1 والبلاك جاك { $pays }.
rules-places-knockout = يُرتَّب لاعبو النهائي حسب رصيدهم، والباقون حسب آخر مرحلة بلغوها، ثم حسب ما ربحوه في السهرة كلها.
outlook-busts = إن احترق الموزّع:
outlook-gets = إن جمع الموزّع { $totals }:
outlook-busts-or = إن احترق الموزّع أو جمع { $totals }:
outlook-run = { $from } إلى { $to }
outlook-blackjack = بلاك جاك
outlook-others = { $count } غيرهم
# Any number.
outlook-win = الفوز لـ{ $names }
outlook-me = تتأهل
outlook-not-me = لا تتأهل
# Any number.
outlook-cut = { $count ->
    [0] لا يتأهل أحد آخر
   *[other] التأهل لـ{ $names }
}
race-ahead = { $prize ->
    [lead] تتصدر بفارق { $chips }
    [comeback] خرجت، وتتصدر العودة بفارق { $chips }
   *[line] أنت فوق الخط بفارق { $chips }
}
race-behind = { $prize ->
    [lead] تفصلك { $chips } عن الصدارة
    [comeback] خرجت، وتفصلك { $chips } عن العودة
   *[line] أنت تحت الخط بفارق { $chips }
}
race-level = { $prize ->
    [lead] تعادل: يفوز الأعلى رصيدًا
    [comeback] خرجت: يعود الأعلى رصيدًا
   *[line] تتأهل إن بقي الوضع هكذا
}
race-shared = تتقاسم الصدارة
race-closing = انتهت المرحلة
race-for-places = خارج المنافسة: العب لتحسين مركزك
sealed-smallest = الأدنى: { $chips }
sealed-half = النصف: { $chips }
sealed-all = الكل: { $chips }
sealed-line = { $prize ->
    [lead] للصدارة: { $chips }
    [comeback] للعودة: { $chips }
   *[line] لتجاوز الخط: { $chips }
}
sealed-another = مبلغ آخر
sealed-is-in = رهانك السري { $chips }.
sealed-default = إن لم تختر فرهانك { $chips }.
sealed-forfeit = تكلفك الاستراحة { $chips } في هذه الجولة.
broke-in-stage = لك رصيد جديد في المرحلة التالية.
broke-in-final = ابقَ لترى من يفوز.
cut-headline = { $cut ->
    [through] تأهلت!
    [back] عدت للمنافسة!
    [out] خرجت
   *[none] خارج هذه المرحلة
}
cut-to-stage = إلى المرحلة { $number } من { $of }، برصيد جديد.
cut-to-final = إلى النهائي. يفوز الأعلى رصيدًا.
cut-come-back = واصل اللعب برصيد جديد: يعود أفضل الخارجين إلى المنافسة.
cut-play-on = واصل اللعب برصيد جديد: ما تربحه يُحسب لمركزك.

count-not-whole = أدخل عددًا صحيحًا، موجبًا أو سالبًا، مثل 3.
count-right = كان العدّ { $count }.
count-wrong = كان العدّ { $count }، وليس { $answer }.
count-excused = انشغلت بأمر آخر، فلن يُحسب هذا عليك.
run-turn-first = اكشف أول ورقة
run-turn = اكشف
running-title = العدّ الجاري
running-note = اجمع الأوراق وهي تمر
running-level = { $form ->
    [pairs] أزواج، { $pace } من الأوراق في الدقيقة
    [rounds] جولات كاملة، { $pace } من الأوراق في الدقيقة
   *[singles] أوراق مفردة، { $pace } في الدقيقة
}
running-spoken = واصل العدّ الجاري. زر «ابدأ» يعرض الأوراق بصمت، ومع «على مهلي» تُقرأ كل ورقة.
running-start = ابدأ
running-by-hand = على مهلي
running-broken-off = توقف العرض في غيابك.
running-again = تابع
slip-missed = ربما السبب هفوة واحدة: فاتتك ورقة قيمتها { $tag }.
slip-flipped = ربما السبب هفوة واحدة: عكست إشارة ورقة قيمتها { $tag }.
steps-offer = خطوة بخطوة
steps-line = الورقة { $number } من { $of }. العدّ حتى الآن: { $count }.
steps-card = قيمة { $card } هي { $tag }.
steps-missed = إغفال هذه الورقة يفسّر إجابتك.
steps-flipped = عكس إشارة هذه الورقة يفسّر إجابتك.
steps-back = السابق
steps-forward = التالي
steps-done = تم
countdown-title = عدّ رزمة كاملة
countdown-note = سباق مع الوقت
countdown-best = الأفضل: { NUMBER($seconds, minimumFractionDigits: 1) } ث
countdown-lesson = اكشف الأوراق بأسرع ما يمكنك عدّها. يبدأ الوقت مع أول ورقة، ولا يُسجَّل رقمك إلا بعدّ صحيح.
# Any number.
countdown-held-back = عدّ الرزمة الكاملة 0 دائمًا، لذا نحجب { $count } من أوراقها. يُحسب وقتك على أساس 52 ورقة.
countdown-time = أي { NUMBER($seconds, minimumFractionDigits: 1) } ث للرزمة الكاملة.
countdown-new-best = هذا أفضل أرقامك!
countdown-best-stands = أفضل أرقامك { NUMBER($seconds, minimumFractionDigits: 1) } ث.
countdown-once-more = بعد الخطأ، يلزمك عدّان صحيحان متتاليان لتسجيل رقم.
tray-title = العدّ الحقيقي
tray-note = قدّر الرزم الباقية وراهن
tray-lesson-title = العدّ الحقيقي
tray-lesson-judge = توضع الأوراق الملعوبة في درج. قدّرها لأقرب نصف رزمة، واطرح ذلك من الصندوق كله لتعرف الرزم الباقية.
tray-lesson-divide = اقسم العدّ الجاري على الرزم الباقية وقرّب إلى الأدنى. فمع رزمتين، موجب 7 يعطي موجب 3، وسالب 7 يعطي سالب 4.
tray-running = العدّ الجاري: { $count }
# Any number.
tray-shoe = عدد رزم الصندوق { $decks }.
tray-marks = كل علامة رزمة.
# Any number.
tray-spoken = في الدرج { $cards } من الأوراق الملعوبة، والرزمة 52 ورقة.
tray-question = العدّ الحقيقي، مقرّبًا إلى الأدنى؟
tray-right = { $count } تقدير جيد للعدّ الحقيقي.
tray-wrong = العدّ الحقيقي { $count }، وليس { $answer }.
tray-decks = الرزم الملعوبة: نحو { $gone }. الرزم الباقية: { $left }.
tray-division = قسمة { $running } على { $left } تعطي { $count }.
tray-rounding = قسمة { $running } على { $left } تعطي { $quotient }، وبالتقريب إلى الأدنى { $count }.
ramp-lesson-title = الرهان
ramp-lesson = ارفع رهانك كلما ارتفع العدّ الحقيقي.
ramp-count = العدّ الحقيقي
ramp-bet = أضعاف أدنى رهان
ramp-row = { $end ->
    [low] { $count } أو أقل
    [high] { $count } أو أكثر
   *[between] { $count }
}
ramp-question = عند { $count }، كم ضعفًا من أدنى رهان؟
ramp-answer = { $bet ->
    [1] عند { $count }، ضع أدنى رهان.
   *[other] عند { $count }، ضع أدنى رهان مضروبًا في { $bet }.
}

progress-outdated = هذه الصفحة قديمة. أعد تحميلها لحفظ تقدمك.
progress-banned = حسابك محظور في هذا الخادم، لذا يبقى تقدمك في هذا المتصفح.
progress-later = كثرت الطلبات من شبكتك. يبقى تقدمك في هذا المتصفح، وسيُرسل مجددًا بعد قليل.
progress-too-large = بياناتك أكبر مما يقبله الخادم، لذا يبقى تقدمك في هذا المتصفح.
progress-not-taken = لم يقبل الخادم بياناتك، لذا يبقى تقدمك في هذا المتصفح.
progress-of-a-guest = هذا الخادم يحفظ تقدم الأعضاء فقط، لذا يبقى تقدمك في هذا المتصفح.

learn-why-hit-safe = لا ورقة تحرق مجموع { $total }، فالسحب لن يضرك.
learn-why-stand-high = من 17 فصاعدًا، معظم الأوراق تحرقك.
learn-why-stand-weak-dealer = الورقة من 2 إلى 6 ضعيفة: هذا الموزّع يحترق باحتمال { $busts }%، فدعه يخاطر.
learn-why-hit-strong-dealer = الورقة من 7 إلى الآس قوية: هذا الموزّع يحترق باحتمال { $busts }% فقط، فلا بد من تحسين { $total }.
learn-why-hit-dealer-not-weak = أوراق قليلة تحرق مجموع { $total }، وورقة الموزّع { $dealer } ليست ضعيفة بما يكفي لتنتظر.
learn-why-stand-narrowly = الحركتان تخسران هنا غالبًا، والتوقف أقل خسارة بقليل.
learn-why-double-ahead = كثيرًا ما تحوّل ورقة واحدة { $total } إلى 20 أو 21، وبدايتك أفضل من الموزّع.
learn-why-double-weak-dealer = { $total } بداية جيدة، وهذا الموزّع يحترق باحتمال { $busts }%.
learn-why-hit-not-double = مجموع { $total } لا يكفي للمضاعفة ضد هذا الموزّع، والسحب يتيح لك السحب مجددًا.
learn-why-no-peek = قد يحقق الموزّع بلاك جاك هنا، فيأخذ الرهان الثاني أيضًا.
learn-why-surrender = إكمال اللعب بمجموع { $total } ضد هذا الموزّع يكلفك أكثر من نصف رهانك في المتوسط.
learn-why-soft-hit = مجموع { $total } المرن لا يفوز إلا إذا احترق الموزّع، وورقة واحدة لن تحرقه: فالآس قد يساوي 1.
learn-why-soft-outgunned = هذا الموزّع يعادل { $total } أو يغلبه عادةً، وورقة واحدة لن تحرق يدًا مرنة.
learn-why-soft-stand = مجموع { $total } المرن يكفي هنا: ورقة أخرى تفسده غالبًا.
learn-why-soft-double = ورقة واحدة لن تحرق يدًا مرنة، وهذا الموزّع يحترق باحتمال { $busts }%.
learn-why-split-aces = كل آس يبدأ يدًا من 11، ومجموعهما معًا 12 فقط.
learn-why-split-eights = 16 أسوأ مجموع، ويدان تبدآن من 8 أفضل منه.
learn-why-split-weak-dealer = هذا الموزّع يحترق باحتمال { $busts }%، فالعب ضده بيدين.
learn-why-split-better-apart = ضد هذا الموزّع، يدان تبدآن من { $pair } أفضل من يد مجموعها { $total }.
learn-why-keep-twenty = مجموع 20 يكاد يفوز دائمًا، فلا تقسّمه أبدًا.
learn-why-keep-stand = ضد هذا الموزّع، مجموع { $total } كما هو أفضل من يدين تبدآن من { $pair }.
learn-why-keep-hit = ضد هذا الموزّع، التقسيم يضع رهانًا ثانيًا على بداية ضعيفة. اسحب عند { $total }.
learn-why-keep-double = مجموعهما { $total }، وهذه بداية جيدة ضد موزّع يحترق باحتمال { $busts }%.
learn-why-fives-double = لا تقسّم الخمستين أبدًا: مجموعهما 10، وبدايتك أفضل من هذا الموزّع.
learn-why-fives-hit = لا تقسّم الخمستين أبدًا: مجموعهما 10، ولا ورقة تحرقه.
learn-why-no-double-hit = لا مضاعفة بثلاث أوراق، لكن مجموع { $total } ما زال يحتاج إلى ورقة.
learn-why-no-double-stand = لا مضاعفة بثلاث أوراق، ومجموع { $total } المرن يكفي.
learn-why-no-surrender-hit = لا استسلام بثلاث أوراق، فالعب { $total } كالمعتاد ضد موزّع قوي: اسحب.
learn-why-no-surrender-stand = لا استسلام بثلاث أوراق، وأوراق كثيرة تحرق مجموع { $total }.
learn-why-insurance = التأمين لا يربح إلا إذا زادت العشرات على ثلث الأوراق، وهي أقل في الصندوق الكامل.
learn-why-open-hit = مجموعك { $total } يخسر أمام مجموع الموزّع { $dealer } إن لم تسحب.
learn-why-open-stand = مجموعك { $total } يغلب مجموع الموزّع { $dealer }.
learn-why-open-level-hit = أنتما متعادلان، وورقة واحدة لن تحرقك: السحب يربح أكثر مما يخسر.
learn-why-open-level-stand = أنتما متعادلان، والسحب ليس أفضل من التعادل.
learn-why-solo-hit = بالسحب عند { $total }، بلوغ 21 أرجح من الاحتراق.
learn-why-solo-stand = بالسحب عند { $total }، بلوغ 21 ليس أرجح من الاحتراق.
learn-why-index-stand = توقّف إذا بلغ العدّ الحقيقي { $index } أو أكثر: كثرة العشرات تعني كثرة الاحتراق. وإلا فاسحب.
learn-why-index-double = ضاعف إذا بلغ العدّ الحقيقي { $index } أو أكثر: يزيد احتمال أن تكون ورقتك عالية. وإلا فاسحب.
learn-why-index-surrender = استسلم إذا بلغ العدّ الحقيقي { $index } أو أكثر: العشرات تحرقك وتفيد الموزّع. وإلا فاسحب.
learn-why-index-split = قسّم العشرتين إذا بلغ العدّ الحقيقي { $index } أو أكثر: يكثر احتراق هذا الموزّع. وإلا فتوقّف.
learn-why-index-insure = لا تؤمّن إلا إذا بلغ العدّ الحقيقي { $index } أو أكثر: عندها تزيد العشرات على ثلث الأوراق القادمة.

learn-title = تعلّم البلاك جاك
learn-lobby = العودة إلى الردهة
learn-pitch = بضع أيدٍ كل يوم حتى تتقنها كلها. ثم تعلّم عدّ الأوراق.
learn-loading = جارٍ تجهيز الأوراق…
learn-retrying = تعذّر تحميل الأيدي لهذه القواعد. نحاول مجددًا…
learn-today = عشر دقائق اليوم
learn-time-left = الباقي { $time }
learn-done-today = أنهيت تمرين اليوم. تابع إن شئت
learn-one-drill = اختر تمرينًا
learn-my-chart = تقدمي
learn-test-out = تعرف الجدول؟ اختبر نفسك
learn-step = الخطوة { $step } من { $steps }: { $title }
# Any number.
learn-mistakes-wait = نبدأ بما أضفته من أيدي طاولاتك: { $count }.
learn-figure = مقارنةً باللعب المثالي، تخسر { $cost } من كل 100 فيشة تراهن بها.
learn-assumed = هذا تقدير حتى تجرّب مزيدًا من الأيدي.
learn-kept = { $state ->
    [browser] تقدمك محفوظ في هذا المتصفح فقط.
    [offline] سيُحفظ تقدمك عند عودة الاتصال.
    [saving] جارٍ حفظ تقدمك…
   *[saved] تقدمك محفوظ باسمك.
}
learn-choose-name = اختر اسمًا
learn-rules = قواعد التدريب
learn-rules-are = القواعد: { $game }
learn-rules-carry = يُحسب لك ما تعلمته ما دامت الحركة لم تتغير.
learn-leave = مغادرة التمرين
learn-answers = إجابتك
learn-next = التالي
learn-got-it = فهمت
learn-strategy = الاستراتيجية
learn-hands-learnt = الأيدي المتقنة: { $learnt } من { $total }
learn-deviations = الاستثناءات
learn-deviations-later = حركات تتغير مع العدّ. تعلّم الجدول أولًا
learn-plays-learnt = الحركات المتقنة: { $learnt } من { $total }
learn-test = الاختبار
learn-hands-left = الباقي { $count }
learn-your-move = معك { $total }. ما حركتك؟
learn-from-table = من طاولتك: { $game }.
learn-count-is = العدّ الحقيقي { $count }.
learn-you-hold = معك { $total }: { $cards }.
learn-dealer-shows = الموزّع يكشف { $cards }.
learn-which-move = ما حركتك؟
learn-right = صحيح: { $action }.
learn-right-against = صحيح: { $action }، مع { $hand } ضد { $dealer }.
learn-wrong = لا، الحركة الصحيحة «{ $action }».
# Any number.
learn-costs = اختيار «{ $action }» يكلفك { $cost } من كل 100 فيشة تراهن بها.
learn-costs-little = اختيار «{ $action }» يكلفك أقل من { $cost } من كل 100 فيشة تراهن بها.
learn-day-done = انتهت دقائقك العشر
learn-figure-before = في يومك السابق كان الرقم { $cost }.
# Any number.
learn-day-questions = أجبت اليوم عن { $count } من الأسئلة.
learn-chart-so-far = أتقنت { $learnt } من أصل { $total } من أيدي الجدول.
learn-come-back = عُد غدًا للمزيد.
learn-test-passed = أنت تعرف الجدول
learn-test-over = انتهى الاختبار
learn-test-score = أصبت { $right } من { $count }.
learn-test-missed = ستراجع ما أخطأت فيه في دقائقك العشر اليومية.
learn-mastery = { $mastery ->
    [learnt] متقنة
    [learning] قيد التعلم
    [missed] أخطأت فيها
   *[unseen] لم تُطرح بعد
}
learn-show-all = عرض الحركات التي لم أصادفها
learn-by-day = { $figure ->
    [pace] الأوراق المعدودة في الدقيقة، حسب اليوم
   *[cost] الفيش المهدرة، حسب اليوم
}
learn-line = من { $first } في { $since } إلى { $last } الآن.
learn-no-line = { $last } حتى الآن. يظهر الرسم من يومك الثاني.
learn-lessons = الدروس
learn-step-done = { $title } (تم)
learn-lesson-basics = اسحب أو توقّف
learn-idea-basics = كن أقرب من الموزّع إلى 21. إن تجاوزتها احترقت وخسرت. كل من J وQ وK يساوي 10.
learn-rule-basics = «اسحب» لتأخذ ورقة أخرى، و«توقّف» لتكتفي بما معك. هل يُرجَّح أن تحرقك ورقة أخرى؟ بقية الأزرار لاحقًا.
learn-lesson-stiff = من 12 إلى 16
learn-idea-stiff = هذه المجاميع نادرًا ما تفوز، وقد تحرقها ورقة أخرى. فانظر إلى ورقة الموزّع: عليه أن يسحب حتى 17، وقد يحترق أيضًا.
learn-rule-stiff = الورقة من 2 إلى 6 ضعيفة: توقّف غالبًا ودع الموزّع يخاطر. الورقة من 7 إلى الآس قوية: تحتاج إلى يد أفضل.
learn-lesson-doubles = المضاعفة
learn-idea-doubles = بأول ورقتين يمكنك اختيار «ضاعف»: تضيف مثل رهانك وتأخذ ورقة واحدة فقط.
learn-rule-doubles = ضاعف حين يُرجَّح أن تتقدم بورقة واحدة. العشرات أكثر الأوراق، ففكّر في ذلك عند 9 و10 و11 ضد ورقة أضعف.
learn-lesson-surrender = الاستسلام
learn-idea-surrender = في حركتك الأولى يمكنك اختيار «استسلم»: تتخلى عن اليد وتسترجع نصف رهانك.
learn-rule-surrender = لا يفيد إلا مع أسوأ المجاميع، نحو 16، ضد أقوى أوراق الموزّع.
learn-lesson-soft = أيدٍ فيها آس
learn-idea-soft = الآس يساوي 11، أو 1 إن كانت 11 تحرقك. وما دام يساوي 11 فاليد مرنة: آس و6 مجموعهما 17 مرن. وأي يد أخرى صلبة.
learn-rule-soft = ورقة واحدة لن تحرق يدًا مرنة، فتشجّع. اسحب عند مجاميع تتوقف عندها عادةً، وفكّر في المضاعفة ضد موزّع ضعيف.
learn-lesson-pairs = الأزواج
learn-idea-pairs = بورقتين بالقيمة نفسها يمكنك اختيار «قسّم»: تضيف مثل رهانك وتبدأ كل ورقة يدًا مستقلة.
learn-rule-pairs = قسّم لتتخلص من مجموع سيئ، أو لتزيد رهانك ضد موزّع ضعيف. ولا تقسّم مجموعًا جيدًا.
learn-lesson-insurance = التأمين
learn-idea-insurance = حين يكشف الموزّع آسًا يُعرض عليك التأمين: رهان جانبي على أن الورقة المخفية تساوي 10. يدفع 2 إلى 1.
learn-rule-insurance = لا يكون السعر عادلًا إلا إذا كان ثلث الأوراق يساوي 10. وفي الرزمة 16 منها من أصل 52.
learn-lesson-open = الموزّع يلعب أولًا
learn-idea-open = كن أقرب من الموزّع إلى 21 دون تجاوزها. هنا لعب الموزّع قبلك، فتعرف المجموع الذي عليك أن تغلبه.
learn-rule-open = «اسحب» لتأخذ ورقة أخرى، و«توقّف» لتكتفي بما معك. التعادل وحده يحتاج إلى تفكير.
learn-lesson-solo = بلوغ 21
learn-idea-solo = لا موزّع هنا، والآس يساوي 11 دائمًا. حاول جمع 21 بالضبط دون تجاوزها.
learn-rule-solo = «اسحب» لتأخذ ورقة أخرى، و«توقّف» لتكتفي بما معك. اسحب ما دام بلوغ 21 أرجح من تجاوزها.
learn-lesson-deviations = الاستثناءات
learn-idea-deviations = الجدول صحيح للصندوق الكامل. ارتفاع العدّ الحقيقي يعني كثرة العشرات والآسات القادمة، فتتغير بعض القرارات المتقاربة.
learn-rule-deviations = لكل استثناء رقم تحفظه. إذا بلغه العدّ الحقيقي أو زاد فالعب إحدى الحركتين، وإلا فالعب الأخرى.

lobby-title = Upcard: بلاك جاك مع الأصدقاء
lobby-heading = بلاك جاك مع الأصدقاء
lobby-pitch = أرسل رابطًا ووزّع. بلا تسجيل وبلا مال حقيقي.
have-a-code = لديك رمز؟
join-by-code = انضم
be-the-tv = وضع التلفاز
be-the-tv-note = اعرض الطاولة على هذه الشاشة
quick-play = العب الآن
host-a-table = استضف طاولة
quick-bots = اهزم 7 بوتات
quick-bots-note = بطولة قصيرة
quick-practise = تدرّب
practise-note = الاستراتيجية والعدّ
banned-heading = حسابك محظور
my-tables = طاولاتي الأخيرة
all-my-tables = كل طاولاتي ({ $count })
public-tables = الطاولات العامة
no-public-tables = لا توجد طاولة عامة. اضغط «العب الآن» لتفتح واحدة.
more-tables = طاولات أخرى
my-scores = نتائجي
leaders-heading = المتصدرون
leaders-for = المتصدرون في
all-games = كل الألعاب
no-leaders = اربح يدًا على طاولة عامة لتتصدر.
listing-private = خاصة
listing-at-once = الجميع معًا
listing-bets = الرهان { $least }–{ $most }
listing-seats = المقاعد: { $seated } من { $seats }
listing-away = الغائبون: { $count }
# Any number.
listing-bots = البوتات: { $count }
# Any number.
listing-evenings = السهرات: { $count }
listing-full = ممتلئة: الطابور متاح
listing-locked = المقاعد مقفلة
listing-ask = اطلب اللعب من المضيف
listing-door = الدخول بإذن المضيف
listing-results = عرض النتائج
listing-history = عرض السجل
state-closed = مغلقة
state-paused = متوقفة

menu-title = القائمة
menu-me = أنا
menu-hosting = الاستضافة
menu-back = العودة إلى القائمة
menu-name = اسمي
menu-settings = الإعدادات
menu-game = اللعبة
menu-table = الطاولة
menu-people = الحضور
menu-people-and-bots = الحضور والبوتات
menu-removed = المبعدون
menu-coach = المدرب
menu-device = هذا الجهاز
menu-grave = لا يمكن التراجع
give-name = إدخال اسمي
sit-out = استراحة
sit-in = عُد إلى اللعب
leave-seat = مغادرة مقعدي
leave-table = مغادرة الطاولة
leave-bet = ستسترجع رهانك البالغ { $chips } ويُخلى مقعدك.
# Any number.
leave-stake = لك على الطاولة رهان بـ{ $chips }.
leave-stands = ستتوقف يدك كما هي، وتُحسب نتيجتها.
leave-finished = ستُستكمل يدك تلقائيًا، وتُحسب نتيجتها.
setting-coach = تشغيل المدرب دائمًا
setting-count = عرض العدّ
setting-practice = التدرب على العدّ
setting-sound = الصوت
setting-buzz = اهتزاز في دوري
setting-four-colour = أوراق بأربعة ألوان
setting-keys = اختصارات المفاتيح
why-notice = { $control }: { $why }.
why-in-round = بعد هذه الجولة
why-nobody-ready = لا أحد جاهز
why-paused = استأنف أولًا
why-not-started = ابدأ أولًا
last-round-ends-knockout = تنتهي البطولة بعد هذه الجولة دون إقصاء آخر، وتثبت المراكز كما هي.
why-last-round = هي الأخيرة أصلًا
why-no-chips = هذه اللعبة بلا فيش
why-they-stand = بلا مقعد
why-no-queue = لا أحد ينتظر
why-watch-link = لا يتيحه رابط المشاهدة
why-no-seat = ليس لك مقعد
why-you-leave = تغادر بعد هذه الجولة
why-bot-leaves = يغادر بعد هذه الجولة
why-no-bots = لا توجد بوتات
team-pick = اختر فريقًا
team-change = تغيير الفريق
team-unpicked = هذه سهرة فِرق.
# Any number.
team-members = { $count ->
    [0] لا أحد بعد
   *[other] اللاعبون: { $count }
}
board-in = في المنافسة
board-final = النهائي
board-out = الخارجون
board-line-through = فوق هذا الخط تتأهل
board-line-wins = فوق هذا الخط تفوز
board-line-back = فوق هذا الخط تعود

company-label = الترتيب والدردشة
this-evening = هذه السهرة
standings-heading = الترتيب
remark-host = المضيف
remark-left = خارج اللعب
standings-queue = بانتظار مقعد: { $names }
standings-watching = المتفرجون ({ $count }): { $names }
chat-lines = رسائل الدردشة
chat-reactions = التفاعلات
chat-message = رسالة
chat-placeholder = قل شيئًا
chat-send = إرسال
chat-give-name = أدخل اسمك للدردشة
chat-no-spectators = يمكن للمتفرجين الدردشة حين يسمح المضيف.
chat-turned-away = لم يسمح لك المضيف بالدخول. ما زال بإمكانك القراءة.
chat-has-asked = طلبت الدخول.
chat-must-knock = يمكنك الدردشة حين يسمح لك المضيف بالدخول.
chat-muted = كتمك المضيف. ما زال بإمكانك القراءة.
chat-spectators-on = يمكن للمتفرجين الدردشة والتفاعل.
chat-spectators-off = أوقف المضيف دردشة المتفرجين.
chat-join-in = شارك من زر «دردشة».
event-sit = { $name } على الطاولة الآن.
event-leave = { $name } خارج اللعب الآن.
event-timeout = انتهى وقت { $name }.
event-sit_out = { $name } في استراحة.
event-send_to_queue = نقل المضيف { $name } إلى الطابور.
event-rename = اسم الطاولة الآن { $name }.
event-configure = غيّر المضيف اللعبة.
event-start = بدأ المضيف السهرة.
event-join_team = { $name } في فريق «{ $team }».
# Any number.
event-cut = انتهت المرحلة، وعدد المتأهلين { $count }.
# Any number.
news-comeback = عودة { $names } إلى المنافسة.
event-last_round = أعلن المضيف آخر جولة.
event-evening_over = انتهت السهرة.
event-pause = أوقف المضيف اللعب مؤقتًا.
event-resume = استؤنف اللعب.
event-mute = تم كتم { $name } بقرار المضيف.
event-unmute = رفع المضيف الكتم عن { $name }.
event-knock = طلب دخول من { $name }.
event-admit = سمح المضيف بدخول { $name }.
event-turn_away = رفض المضيف دخول { $name }.
event-require_approval = على الجدد الآن طلب الدخول.
event-open_door = لم يعد على الجدد طلب الدخول.
event-host = انتقلت الاستضافة إلى { $name }.
event-hand_over = سُلّمت الطاولة إلى { $name }.
event-lock = أقفل المضيف المقاعد.
event-unlock = فتح المضيف المقاعد.
event-rebuy = نفد رصيد { $name } وتم تجديده.
event-grant = أضاف المضيف { $chips } إلى رصيد { $name }.
event-new_stacks = رصيد كل لاعب الآن { $chips }. تبقى الأرباح والخسائر السابقة محسوبة.
event-new_evening = سهرة جديدة: تبدأ الأرصدة والترتيب من جديد.
event-remove = قرر المضيف إبعاد { $name }.
event-replace_links = غيّر المضيف الروابط.
event-void = نفدت الأوراق. أُلغيت الجولة وأُعيدت كل الرهانات.
news-next-is-last = الجولة التالية هي الأخيرة!
news-this-is-last = هذه آخر جولة!
news-ends-after = ستنتهي السهرة بعد الجولة { $round }.
news-no-end = السهرة الآن بلا نهاية محددة.
news-closing = جارٍ إغلاق الطاولة.
news-restored = استُعيدت هذه الطاولة من نسخة احتياطية. يبدأ تحققك من توزيعها من جديد.
news-time-out = { $move ->
    [stand] انتهى وقتك، فتوقفت يدك.
   *[other] انتهى وقتك، فاخترنا لك «{ $move }».
}
news-no-insurance = انتهى وقتك، فبقيت بلا تأمين.
news-past-time-out = { $move ->
    [stand] انتهى وقتك في جولة سابقة، فتوقفت يدك.
   *[other] انتهى وقتك في جولة سابقة، فاخترنا لك «{ $move }».
}
news-won-chips = ربحت { $chips }.
news-lost-chips = خسرت { $chips }.
news-won = فزت.
news-lost = خسرت.
news-even = لا ربح ولا خسارة.
news-evening-ended = انتهت السهرة { $number }.
news-seat-lapsed = طال غيابك أو استراحتك، فأُخلي مقعدك.
news-seat-free = خلا مقعد، وهو لك.
news-unqueued = لم تعد في الطابور.
news-to-queue-soon = سينقلك المضيف إلى الطابور بعد هذه الجولة.
news-to-queue = نقلك المضيف إلى الطابور.
news-sitting-out = أنت في استراحة حتى تعود إلى اللعب.
news-missed-deal = وُزّعت هذه الجولة من دونك.
news-stand-in = المضيف غائب، فإدارة اللعب لك. أدوات التحكم في القائمة.
news-hosting = انتقلت الاستضافة إليك. أدوات التحكم في القائمة.
news-other-host = انتقلت الاستضافة إلى غيرك.
news-unmuted = يمكنك الدردشة مجددًا.
news-signed-out = تم الخروج من هذا الجهاز. أنت تشاهد الآن.
banner-last-round = آخر جولة!
banner-make-it-count = لا تضيّعها
banner-long-21 = { $cards ->
    [5] 21 بخمس أوراق!
    [6] 21 بست أوراق!
    [7] 21 بسبع أوراق!
    [8] 21 بثماني أوراق!
    [9] 21 بتسع أوراق!
   *[other] 21 بـ{ $cards } من الأوراق!
}
# Any number.
banner-blackjack = { $count ->
    [1] بلاك جاك!
   *[other] { $count } بلاك جاك!
}
banner-dealer-busts = احترق الموزّع!
banner-with = بمجموع { $total }
banner-leader = صدارة جديدة
wins-in-a-row = انتصارات متتالية: { $count }
# Any number.
banner-others = { $name } و{ $count } من اللاعبين

picker-note = كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي. لتصحيح لغة أو إضافتها عدّل ملفها: راجع docs/languages.md في مصدر Upcard.
picker-on-tv = ▼ اللغة

no-name-yet = أدخل اسمًا أولًا.
no-such-link = هذا الرابط لا يؤدي إلى طاولة. اطلب رابطًا جديدًا.
closed-by-host = أغلق المضيف هذه الطاولة.
closed-by-operator = أغلق مشغّل الخادم هذه الطاولة.
you-are-banned = حظرك المشغّل من هذا الخادم.
you-are-forgotten = طلبت حذف بياناتك.
you-are-removed = أبعدك المضيف عن هذه الطاولة.
link-was-replaced = غيّر المضيف هذا الرابط. اطلب الرابط الجديد.
link-only-watches = هذا الرابط للمشاهدة فقط.
code-malformed = الرمز خاطئ: أدخل ستة حروف وأرقام، أو رابط الطاولة كاملًا. لرمز الاسترداد اختر «لديّ رمز استرداد».
code-wrong = الرمز خاطئ. تحقق منه وحاول مجددًا.
code-too-old = الرمز قديم. اطلب من المضيف الرمز الجديد.
code-replaced = غيّر المضيف هذا الرمز. اطلب الرمز الجديد.
transfer-code-wrong = الرمز خاطئ أو مستخدم أو قديم. أنشئ رمزًا جديدًا.
recovery-code-wrong = الرمز خاطئ أو مستخدم أو ملغى أو قديم.
members-only = هذا للأعضاء. أدخل كلمة سر النادي.
passphrase-wrong = كلمة السر خاطئة. اطلبها من أحد الأعضاء.
not-let-in = لم يسمح لك المضيف بالدخول.
must-knock = الدخول هنا بإذن المضيف. اطلب الدخول.
door-crowded = بلغ عدد طلبات الدخول { $count }.
name-is-dealers = هذا اسم الموزّع. اختر غيره.
name-blank = يحتاج الاسم إلى حرف ظاهر واحد على الأقل.
name-too-long = أقصى عدد لحروف الاسم { $most }، وقد كتبت { $length }.
message-blank = تحتاج الرسالة إلى حرف ظاهر واحد على الأقل.
message-too-long = أقصى عدد لحروف الرسالة { $most }، وقد كتبت { $length }.
too-many-bytes = أقصى حجم للرسالة { $bytes } بايت.
seat-needed = اجلس أولًا.
seat-is-taken = هذا المقعد مشغول.
seats-all-taken = كل المقاعد ({ $seats }) مشغولة.
seats-are-locked = أقفل المضيف المقاعد.
already-seated = لك مقعد على هذه الطاولة أصلًا.
queue-is-full = بلغ عدد المنتظرين { $count }.
evening-is-full = تتسع السهرة لـ{ $most } من اللاعبين، وقد امتلأت. انضم إلى التالية.
no-teams-here = هذه الطاولة بلا فِرق.
team-is-settled = لعبت لفريقك، فلا ينقلك الآن إلا المضيف.
already-sitting-out = أنت في استراحة أصلًا.
not-sitting-out = لست في استراحة.
bet-is-whole = الرهان عدد صحيح من الفيش.
bet-too-large = أقصى رهان هنا { $most }.
bet-too-small = أدنى رهان هنا { $least }.
# Any number.
bet-beyond-stack = رصيدك { $chips } فقط.
bet-first = ضع رهانك أولًا.
already-ready = سبق أن أكدت استعدادك.
cards-are-out = سبق توزيع الأوراق.
game-has-no-chips = هذه اللعبة بلا فيش.
still-have-chips = ما زال لديك رصيد.
wait-for-stage = لا رصيد لك حتى المرحلة التالية.
rebuy-first = خذ رصيدًا جديدًا أولًا.
not-on-offer = هذا غير متاح لك.
no-turn-to-come = ليس لك دور قادم.
move-not-offered = يمكنك { $offered }، وليس { $move }.
wrong-round = هذه الجولة { $round }، وليست { $given }.
turn-is-over = فات وقت هذا القرار.
turn-is-anothers = هذا دور مقعد آخر.
not-your-turn = ليس دورك.
table-is-paused = اللعب متوقف مؤقتًا.
evening-is-over = انتهت السهرة. يمكن للمضيف بدء التالية.
you-are-muted = كتمك المضيف.
too-fast = على مهلك. انتظر قليلًا.
coach-is-off = أوقف المضيف المدرب.
coach-is-busy = المدرب مشغول. حاول بعد قليل.
no-advice = لا نصيحة لهذا القرار في هذه اللعبة.
nothing-to-decide = لا قرار عليك الآن.
review-too-late = لا تُراجَع إلا الجولة التي على الطاولة، بعد انتهائها.
evening-not-kept = السهرة { $number } لم تنتهِ، أو لم تعد محفوظة.
round-not-kept = الجولة { $round } لم تنتهِ، أو لم تعد محفوظة.
host-only = هذا للمضيف فقط.
host-or-alone = هذا للمضيف فقط، أو لمن يجلس وحده على الطاولة.
no-such-bot = لا بوت في هذا المقعد.
start-first = ابدأ السهرة أولًا.
knockout-gives-no-chips = لا فيش إضافية ولا تجديد للرصيد في البطولة الإقصائية.
store-away = تعذّر وصول الخادم إلى بياناته. حاول بعد قليل.
server-fault = حدث خلل في الخادم. حاول مجددًا.
server-is-full = الخادم ممتلئ. حاول لاحقًا.
request-cut-short = وصل الطلب ناقصًا.
table-unknown-game = لعبة هذه الطاولة غير موجودة في هذا الإصدار من Upcard، فتُركت كما هي.
table-too-new = حُفظت هذه الطاولة بإصدار أحدث من Upcard، فتُركت كما هي.
table-damaged = بيانات هذه الطاولة تالفة، فتُركت كما هي.
history-damaged = سجل هذه الطاولة تالف.
foreign-origin = جاء طلب من صفحة موقع آخر، أو غيّر وكيلٌ ترويسة Host. على الوكيل تمرير Host مع المنفذ (في nginx: $http_host)، وإلا احتاج الخادم إلى خيار Upcard: --public-url.
no-upgrade = لم يصل اتصال WebSocket إلى الخادم. على الوكيل الذي أمامه تمرير ترويستي Upgrade وConnection.
qr-busy = كثرت طلبات رموز QR. حاول بعد قليل.
too-many-sockets = أقصى عدد للطاولات المفتوحة معًا من عنوان واحد { $most }.
too-many-at-once = كثرت الطلبات من عنوانك: الحد { $most } في وقت واحد. حاول بعد قليل.
too-many-alike = كثرت الطلبات المماثلة من عنوانك. حاول بعد قليل.
quota-players = كثر اللاعبون الجدد من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-tables = كثرت الطاولات الجديدة من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-links = كثرت الروابط الخاطئة من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-player-codes = كثرت رموز الاسترداد أو النقل الخاطئة من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-join-codes = كثرت رموز الانضمام الخاطئة من عنوانك: الحد { $most } خلال { $minutes } د. تحقق من رمزك وحاول مجددًا: الرمز الذي عمل هنا ما زال يعمل.
quota-more-join-codes = كثرت مجددًا رموز الانضمام الخاطئة من عنوانك: الحد { $most } خلال { $minutes } د. امسح رمز QR أو حاول لاحقًا.
quota-passphrases = كثرت كلمات السر الخاطئة من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-qr-codes = كثرت طلبات رموز QR من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-history = كثرت طلبات السجل من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-odds = كثرت طلبات الاحتمالات من عنوانك: الحد { $most } خلال { $minutes } د. حاول لاحقًا.
quota-all-join-codes = كثرت رموز الانضمام الخاطئة في هذا الخادم: الحد { $most } خلال { $minutes } د. تحقق من رمزك وحاول مجددًا، أو امسح رمز QR.
quota-all-passphrases = كثرت كلمات السر الخاطئة في هذا الخادم: الحد { $most } خلال { $minutes } د. حاول لاحقًا.

topic-in-short = طريقة اللعب
rules-in-short =
    كن أقرب من الموزّع إلى 21 دون تجاوزها.
    الصور تساوي 10، والآس 1 أو 11.
    «اسحب» لتأخذ ورقة، و«توقّف» لتكتفي.
    إن تجاوزت 21 خسرت.
    الموزّع يلعب أخيرًا، ويسحب حتى 17 أو أكثر.
rules-in-short-open =
    كن أقرب من الموزّع إلى 21 دون تجاوزها.
    الصور تساوي 10، والآس 1 أو 11.
    الموزّع يلعب أولًا، ويسحب حتى 17 أو أكثر.
    «اسحب» لتأخذ ورقة، و«توقّف» لتكتفي.
    إن تجاوزت 21 خسرت.
rules-fine-print = التفاصيل
topic-aim = الهدف
rules-aim-solo = اجمع 21 بالضبط. لا موزّع هنا. أوراق الأرقام تساوي أرقامها، والصور 10، والآس 11 دائمًا.
rules-aim-poker = لكل لاعب خمس أوراق، وللموزّع مثلها. لا سحب: يدك في البوكر تغلب يد الموزّع أو تعادلها أو تخسر أمامها.
topic-turn = دورك
rules-turn = اللعب بترتيب المقاعد. إن تجاوزت 21 احترقت وخسرت فورًا، حتى لو احترق الموزّع بعدك.
rules-turn-open = اللعب بترتيب المقاعد. إن تجاوزت 21 احترقت وخسرت فورًا.
rules-turn-party = يلعب الجميع معًا، كلٌّ بسرعته. إن تجاوزت 21 احترقت وخسرت فورًا، حتى لو احترق الموزّع بعدك.
rules-turn-solo = اللعب بترتيب المقاعد. «اسحب» لتأخذ ورقة، و«توقّف» لتكتفي.
topic-dealer = الموزّع
rules-dealer-peeks = { $soft17 ->
    [hit] يتحقق الموزّع من البلاك جاك إن كشف آسًا أو عشرة. وبعد آخر لاعب يكشف الورقة المخفية ويسحب حتى 17، ويسحب عند 17 مرن.
   *[stand] يتحقق الموزّع من البلاك جاك إن كشف آسًا أو عشرة. وبعد آخر لاعب يكشف الورقة المخفية ويسحب حتى 17، ويتوقف عند 17 مرن.
}
rules-dealer-no-hole = { $soft17 ->
    [hit] لا ورقة مخفية. بعد آخر لاعب يسحب الموزّع حتى 17، ويسحب عند 17 مرن. بلاك جاك الموزّع يأخذ رهانات المضاعفة والتقسيم أيضًا.
   *[stand] لا ورقة مخفية. بعد آخر لاعب يسحب الموزّع حتى 17، ويتوقف عند 17 مرن. بلاك جاك الموزّع يأخذ رهانات المضاعفة والتقسيم أيضًا.
}
rules-dealer-open = { $soft17 ->
    [hit] الموزّع يلعب أولًا، وكل الأوراق مكشوفة، ويسحب حتى 17، ويسحب عند 17 مرن. إن احترق فاز الجميع فورًا.
   *[stand] الموزّع يلعب أولًا، وكل الأوراق مكشوفة، ويسحب حتى 17، ويتوقف عند 17 مرن. إن احترق فاز الجميع فورًا.
}
topic-winning = من يفوز
rules-winning = يفوز المجموع الأعلى، والتساوي تعادل. آس وعشرة في أول ورقتين هما بلاك جاك، وهو يغلب أي 21 أخرى.
topic-result = النتيجة
rules-result-solo = 21 بالضبط بلاك جاك ويُحسب فوزًا. تجاوز 21 احتراق ويُحسب خسارة. والتوقف تعادل.
topic-hands = الأيدي
rules-hands-poker = من الأقوى إلى الأضعف: رويال فلاش، ستريت فلاش، رباعية، فول هاوس، فلاش، ستريت، ثلاثية، زوجان، زوج، ورقة عالية.
topic-ties = التعادل
rules-ties-poker = بين يدين من نوع واحد تفوز الأوراق الأعلى، ثم الأوراق الجانبية. الآس هو الأعلى، إلا في ستريت من الآس إلى 5. شكل الورقة لا يحسم التعادل.
topic-bets = الرهانات
rules-bets = راهن من { $least } إلى { $most } من الفيش. الفوز يدفع 1:1 والبلاك جاك { $pays }. تبدأ برصيد { $stack }، ويمكنك تجديده إذا نفد.
topic-double = المضاعفة
rules-no-double = لا مضاعفة.
rules-double-any = { $split ->
    [yes] ضاعف رهانك وخذ ورقة واحدة فقط، على أي ورقتين، حتى بعد التقسيم.
    [no] ضاعف رهانك وخذ ورقة واحدة فقط، على أي ورقتين، لكن ليس بعد التقسيم.
   *[none] ضاعف رهانك وخذ ورقة واحدة فقط، على أي ورقتين.
}
rules-double-9-11 = { $split ->
    [yes] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 9 أو 10 أو 11، حتى بعد التقسيم.
    [no] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 9 أو 10 أو 11، لكن ليس بعد التقسيم.
   *[none] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 9 أو 10 أو 11.
}
rules-double-10-11 = { $split ->
    [yes] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 10 أو 11، حتى بعد التقسيم.
    [no] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 10 أو 11، لكن ليس بعد التقسيم.
   *[none] ضاعف رهانك وخذ ورقة واحدة فقط، على مجموع صلب 10 أو 11.
}
topic-split = التقسيم
rules-no-split = لا تقسيم.
rules-split = قسّم ورقتين بالقيمة نفسها، برهان على كل منهما. أقصى عدد للأيدي { $hands }.
rules-aces-draw = { $again ->
    [yes] يمكن السحب على الآس المقسوم، ويمكن تقسيمه مجددًا.
   *[no] يمكن السحب على الآس المقسوم، ولا يمكن تقسيمه مجددًا.
}
rules-aces-one-card = { $again ->
    [yes] للآس المقسوم ورقة واحدة، ويمكن تقسيمه مجددًا.
   *[no] للآس المقسوم ورقة واحدة، ولا يمكن تقسيمه مجددًا.
}
rules-split-21 = مجموع 21 بعد التقسيم ليس بلاك جاك.
topic-surrender = الاستسلام
rules-no-surrender = لا استسلام.
rules-surrender = في حركتك الأولى، تخلَّ عن اليد واسترجع نصف رهانك.
rules-surrender-late = لكن بلاك جاك الموزّع يأخذه كله.
topic-insurance = التأمين
rules-no-insurance = لا تأمين.
rules-insurance = حين يكشف الموزّع آسًا يمكنك التأمين بنصف رهانك. يدفع 2:1 إن كان مع الموزّع بلاك جاك، وإلا خسرته.
rules-even-money = وإن كان معك بلاك جاك فهو ربح مضمون: تربح مثل رهانك في الحالتين.
topic-cards = الأوراق
rules-fresh-shoe = { $decks ->
    [zero] { $decks } رزمة، والخلط قبل كل جولة.
    [one] رزمة واحدة، والخلط قبل كل جولة.
    [two] رزمتان، والخلط قبل كل جولة.
    [few] { $decks } رزم، والخلط قبل كل جولة.
    [many] { $decks } رزمة، والخلط قبل كل جولة.
   *[other] { $decks } رزمة، والخلط قبل كل جولة.
}
# Any number.
rules-shoe = عدد الرزم { $decks }، والخلط بعد توزيع { $percent }% منها.
rules-party-shoe = عدد الرزم { $decks } لكل 30 لاعبًا، والخلط قبل كل جولة.
rules-lanes = أوراقك محجوزة لك، فلا يهم من الأسرع، ولا يمكن لأحد أخذ ورقتك.
topic-clock = المهلة
rules-countdown = يبدأ التوزيع حين يجهز الجميع، أو بعد { $seconds } ث من استعداد أول لاعب.
rules-no-clock = القرارات بلا مهلة.
rules-turn-clock = { $then ->
    [stand] مهلة القرار { $seconds } ث، ثم تتوقف اليد.
   *[other] مهلة القرار { $seconds } ث، ثم نختار لك.
}
rules-round-clock = { $then ->
    [stand] مهلة اللعب { $seconds } ث، أو { $grace } ث بعد آخر حركة لك إن كان ذلك أطول، ثم تتوقف أيديك.
   *[other] مهلة اللعب { $seconds } ث، أو { $grace } ث بعد آخر حركة لك إن كان ذلك أطول، ثم نختار لك.
}
rules-last-call = إذا زاد عدد اللاعبين على { $players } وأجاب تسعة من كل عشرة، فمهلة الباقين { $seconds } ث.
rules-sitting-out = إن انتهى وقتك أو فاتك التوزيع مرتين متتاليتين دخلت في استراحة.

newcomer-offer = أول مرة مع البلاك جاك؟ تعلّمه في دقيقة
taught-title = للتدريب فقط
taught-next = التالي
taught-again = يد أخرى
taught-done = فهمت
taught-aim = تلعب ضد الموزّع. كن أقرب منه إلى 21 دون تجاوزها.
taught-values = اجمع أوراقك. كل من J وQ وK يساوي 10. معك K و3، فمجموعك 13.
taught-hit = 13 بعيدة عن 21. اضغط «اسحب» لتأخذ ورقة أخرى.
taught-stand = 20! في السحب مخاطرة. اضغط «توقّف» لتكتفي.
taught-dealer = الآن يكشف الموزّع الورقة المخفية، وعليه أن يسحب حتى 17 أو أكثر.
taught-won = توقف الموزّع عند 19. مجموعك 20 أقرب إلى 21، فالفوز لك!
taught-ace = الآس (A) يساوي 1 أو 11، أيهما أفضل لك. القرار لك: «اسحب» أم «توقّف»؟
taught-low-ace = مع 11 ستتجاوز 21، فالآس يساوي 1 الآن. «اسحب» أم «توقّف»؟
taught-bust = تجاوز 21 احتراق، وبه تخسر فورًا.
taught-bets = تراهن بفيش وهمية قبل كل يد، والفوز يدفع مثل رهانك. 21 بورقتين هو بلاك جاك، ويدفع أكثر.
taught-dealer-bust = تجاوز 21 احتراق، ومن يحترق يخسر. احترق الموزّع، فالفوز لك!

rule-decks = الرزم
rule-hit-soft-17 = الموزّع يسحب عند 17 مرن
rule-blackjack-pays = البلاك جاك يدفع
rule-pays-3-2 = 3 إلى 2
rule-pays-6-5 = 6 إلى 5
rule-pays-1-1 = 1 إلى 1
rule-double-on = المضاعفة على
rule-double-any = أي ورقتين
rule-double-9-11 = 9 أو 10 أو 11 صلب
rule-double-10-11 = 10 أو 11 صلب
rule-double-none = لا مضاعفة
rule-double-after-split = المضاعفة بعد التقسيم
rule-max-hands = أقصى عدد للأيدي
rule-resplit-aces = إعادة تقسيم الآس
rule-hit-split-aces = سحب لآس مقسوم
rule-surrender = استسلام متأخر
rule-insurance = التأمين
rule-hole-card = الورقة المخفية
rule-hole-peek = يتحقق الموزّع من البلاك جاك
rule-hole-none = لا ورقة مخفية
rule-penetration = نسبة ما يوزَّع من الصندوق قبل الخلط
rule-min-bet = أدنى رهان
rule-max-bet = أقصى رهان
rule-starting-chips = رصيد البداية
bad-rule-above-max = لا يمكن أن يزيد أدنى رهان ({ $least }) على أقصى رهان ({ $most }).
bad-rule-above-stack = لا يمكن أن يزيد أدنى رهان ({ $least }) على رصيد البداية ({ $most }).
bad-rule-whole = في «{ $rule }» أدخل عددًا صحيحًا من { $least } إلى { $most }.
bad-rule-number = في «{ $rule }» أدخل عددًا من { $least } إلى { $most }.
owner-only = أنت تنوب عن المضيف فقط. هذا لمضيف الطاولة الأصلي.
too-many-bots = أقصى عدد للبوتات على الطاولة { $most }.
bots-do-not-queue = البوت لا يدخل الطابور. يمكنك إزالته.
not-host-or-bot = لا يمكن فعل ذلك بمضيف أو بوت.
already-started = سبق أن بدأت السهرة.
knockout-needs-party = لا تقام البطولة الإقصائية إلا على طاولة حفلة.
knockout-needs-two = تحتاج البطولة الإقصائية إلى لاعبَين على الأقل. ادعُ أحدًا أو أضف بوتًا.
knockout-under-way = لا يمكن تغيير ذلك أثناء البطولة. أنهِها أولًا بإعلان آخر جولة أو بسهرة جديدة.
already-paused = اللعب متوقف أصلًا.
not-paused = اللعب غير متوقف.
host-needs-seat = لا تنتقل الاستضافة إلا إلى لاعب جالس.
queue-needs-seat = لا يُنقل إلى الطابور إلا لاعب جالس.
nobody-waiting = لا أحد ينتظر، فسيعود اللاعب إلى مقعده فورًا.
too-few-seats = عدد المقاعد في { $game } هو { $seats }، والمشغول هنا { $taken }.
too-many-pledges = عدد المساهمين في الخلط التالي { $count }، وعدد المقاعد في { $game } هو { $seats }. العب جولة أخرى أولًا.
door-is-open = الدخول إلى هذه الطاولة لا يحتاج إلى إذن.
already-in = سبق دخول هذا الشخص. يمكنك إبعاده.
already-last-round = هذه آخر جولة أصلًا.
past-that-round = تجاوزت السهرة الجولة { $played }. اختر عددًا أكبر أو أعلن آخر جولة.
clock-needed = لا تُلغى مهلة الدور إلا على طاولة خاصة.
table-name-blank = يحتاج اسم الطاولة إلى حرف ظاهر واحد على الأقل.
table-name-too-long = أقصى عدد لحروف اسم الطاولة { $most }، وقد كتبت { $length }.
team-name-blank = يحتاج اسم الفريق إلى حرف ظاهر واحد على الأقل.
team-name-too-long = أقصى عدد لحروف اسم الفريق { $most }، وقد كتبت { $length }.
team-names-alike = يوجد فريقان باسم { $name }. اختر لكل فريق اسمًا.
teams-range = عدد الفِرق من { $least } إلى { $most }، أو بلا فِرق.
stage-rounds-range = عدد جولات المرحلة من { $least } إلى { $most }.
grant-range = امنح من { $least } إلى { $most } من الفيش.
rounds-range = عدد جولات السهرة من { $least } إلى { $most }، أو بلا نهاية محددة.
wait-for-round = انتظر نهاية الجولة.
no-such-player = هذا اللاعب ليس على هذه الطاولة.
nobody-ready = لا أحد جاهز بعد.

tv-title = { $name } · تلفاز Upcard
tv-who = الحضور
tv-result = النتيجة
tv-how-to-join = طريقة الانضمام
tv-season = نقاط الموسم
tv-press = اضغط أي زر أو المس لملء الشاشة وتشغيل الصوت
tv-sound-on = الصوت يعمل · للكتم M أو OK
tv-muted = الصوت مكتوم · للتشغيل M أو OK
tv-other-code = اضغط OK لإدخال رمز
tv-qr = رمز QR للانضمام
tv-scan = امسح، أو افتح { $address }
tv-then-code = وأدخل الرمز
tv-starts-soon = يبدأ العرض قريبًا
tv-locked = المقاعد مقفلة
tv-local-only = لا يمكن للهواتف الانضمام بعد
tv-empty = بانتظار اللاعبين…
tv-no-players = بانتظار اللاعبين
# Any number.
tv-with-queue = اللاعبون: { $count }، في الطابور: { $queued }
tv-host-starts = بانتظار المضيف للبدء
tv-bet = ضعوا رهاناتكم
tv-press-ready = اضغطوا «{ $button }»
tv-ready = جاهزون للعب؟
tv-ready-count = الجاهزون: { $ready } من { $count }
tv-dealing-soon = التوزيع وشيك
tv-last-round = جولة أخيرة
tv-insurance = تأمين؟
tv-leads = { $name } في الصدارة
tv-biggest-bet = أكبر رهان لـ{ $name }
tv-waiting-for-many = بانتظار { $count } من اللاعبين
tv-dealer = الموزّع يلعب
tv-void = أُلغيت الجولة
tv-no-winner = لا فائز في هذه الجولة
tv-winner = الفوز لـ{ $name }
tv-winner-gain = الفوز لـ{ $name }: { $gain }
tv-winners = فاز { $count } من اللاعبين
tv-winners-gain = فاز { $count } من اللاعبين: { $gain }
tv-last-call = النداء الأخير!
tv-count-bust = احترق { $count }
tv-count-won = فاز { $count }
tv-count-lost = خسر { $count }
tv-times = × { $count }
tv-stage = المرحلة { $number } من { $count }
tv-final = النهائي
tv-bet-in-secret = ضعوا رهاناتكم السرية
tv-before-cut = آخر جولة في هذه المرحلة
tv-smallest = أدنى رهان { $chips }
# Any number.
tv-line = ▲ يتأهل { $count }
tv-comeback-line = ▲ العودة
tv-more-above = ▲ { $count } غيرهم
tv-more-below = ▼ { $count } غيرهم
tv-ahead = تقدّم بـ{ $chips }
tv-behind = تأخّر بـ{ $chips }
tv-sealed = رهان ؟
tv-stake = رهان { $chips }
tv-all-in = الكل
tv-contenders = في المنافسة
tv-comeback = سباق العودة
tv-cut = من يتأهل
tv-to-stage = إلى المرحلة { $number }
tv-to-final = إلى النهائي
tv-out = الخارجون
tv-out-for-now = خرجوا ويواصلون
tv-back = عودة!
tv-reached = المرحلة { $number }
tv-teams = الفِرق حسب متوسط المركز
tv-no-result = لم يلعب أحد، فلا نتيجة.
tv-closed = أُغلقت الطاولة
tv-thanks = شكرًا على اللعب.
tv-banned = هذا المتصفح محظور
tv-banned-why = حظر المشغّل لاعب هذا المتصفح من الخادم.
tv-new-code = اطلب من المضيف الرمز الجديد.
tv-shut = لم تعد هذه الطاولة متاحة
