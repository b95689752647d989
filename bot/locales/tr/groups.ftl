## In a group

group-greeting =
    🌱 **Merhaba, ben Fidan.** Grupça makine öğrenmesi çalıştırıyorum: birlikte okuyor, biraz Python yazıyor, soruları oyluyor ve cevapları tartışıyorsunuz.

    Yalnızca komutları ve bana verilen yanıtları görürüm. Ayrıntılar için /help.
group-help =
    __Birlikte__
    /study: sıradaki ders ya da kaldığınız yer
    `/study 3`: numarası, kimliği ya da adıyla bir ders
    `/study soru`: işlediğiniz derslerden soru turu
    /stop: çalışmayı bitir
    /leaderboard: bu haftanın ve tüm zamanların puanları
    /run: Python kodu çalıştır

    __Yöneticiler için__
    /assign: bir dersi ödev olarak ver
    /report: katılım ve sonuçlar, özelden gelir
    /settings: dil, saat dilimi, hız puanı, haftalık tur

    Doğru cevap 100, tartışmadan sonra bulunursa 50 puan; alıştırma en çok 200 puan. Çalışma sırasında cevabına baktığın şey puan getirmez. Yöneticiler bu gruptaki çalışmaların sonuçlarını görebilir.
group-private-command = { $command } özel sohbetimizde çalışır. Burada /study ya da /help yazabilirsin.
group-run-how = Kodu /run komutunun ardına yaz ya da koda yanıt olarak /run gönder.
group-admins-only = Bunu yalnızca grubun yöneticileri yapabilir.
group-admins-only-toast = Bu düğme yalnızca yöneticiysen çalışır.
group-toast-unknown-button = Bu düğme artık çalışmıyor. Devam etmek için /study yaz.
group-link-dead = Bu bağlantı artık geçerli değil. Grubundan yenisini iste.
group-and-more = { $names } ve { $count } kişi daha
group-more-scored = … ve puan alan { $count } kişi daha
group-no-scores = Henüz kimsenin puanı yok. Puan toplamak için /study yazın.
group-week = 🏆 **Bu hafta**
group-week-empty = Pazartesiden beri puan alan yok.
group-all-time = 🌳 **Tüm zamanlar**

group-settings =
    ⚙️ **Grup ayarları**
    Dil: Türkçe
    Saat dilimi: { $zone }
    Hız puanı: { $speed }
    Haftalık soru turu: { $weekly }

    Bunları yöneticiler değiştirebilir.
group-on = açık
group-off = kapalı
group-zone-ask = Grubun saat dilimini seç. Listede yoksa `/settings Tokyo` ya da `/settings UTC+4` gibi yaz.
group-zone-unknown = Bu saat dilimini tanımıyorum. `/settings Tokyo` gibi büyük bir şehir ya da `/settings UTC+4` gibi bir saat farkı yaz.
group-weekly-day = Burada hangi gün soru turu açayım? Sorular o güne kadar işlediğiniz derslerden gelir.
group-weekly-hour = Saat kaçta ({ $zone })?
group-day-0 = Pazartesi
group-day-1 = Salı
group-day-2 = Çarşamba
group-day-3 = Perşembe
group-day-4 = Cuma
group-day-5 = Cumartesi
group-day-6 = Pazar

button-group-study = ▶ Birlikte çalışalım
button-group-study-next = ▶ Sıradaki ders
button-group-settings = ⚙️ Ayarlar
button-group-private = 💬 Özel sohbeti aç
button-group-real-name = 🪪 Gerçek adını yaz
button-group-zone = 🕒 Saat dilimi
button-group-speed = ⚡ Hız puanı
button-group-weekly = 📅 Haftalık tur
button-group-weekly-off = Açma

## Study sessions

study-quiz-word = soru
study-lobby = 🌱 **Birlikte çalışıyoruz: { $title }**
study-lobby-resumed = Kaldığınız yerden devam ediyoruz: adım { $step }/{ $count }.
study-lobby-quiz = 🎯 **Soru turu:** işlediğiniz derslerden { $count } soru
study-lobby-weekly = 🎯 **Haftalık soru turu:** işlediğiniz derslerden { $count } soru
study-lobby-hosted = Çalışmayı { $host } yönetiyor, o başlatacak. Katılmak için ✋ düğmesine dokunun; sonradan da katılabilirsiniz.
study-lobby-hostless = Katılmak için ✋ düğmesine dokunun. Çalışmayı bir yönetici başlatabilir.
study-lobby-vacant = Katılmak için ✋ düğmesine dokunun. Çalışmayı kim başlatırsa o yönetir.
study-starts-in = ⏱ Katılan olursa { $minutes } dk sonra kendiliğinden başlar.
study-already = Burada zaten bir çalışma var; düğmeleriyle katılabilirsin. Çalışmayı yöneten ya da bir yönetici /stop ile bitirebilir.
study-none = Burada süren bir çalışma yok. /study ile açabilirsin.
study-nothing-covered = Soru turu işlediğiniz derslerden sorar, ama henüz biten dersiniz yok. Başlamak için /study yazın.
study-host-only = Bunu yalnızca çalışmayı yöneten ya da bir yönetici yapabilir.
study-host-only-toast = Bu düğme yalnızca çalışmayı yönetiyorsan ya da yöneticiysen çalışır.
study-host-left = Çalışmayı yöneten kişi ayrıldı, ama devam edebilirsiniz. Yönetim düğmelerini ilk kullanan yerine geçer.

study-paused = ⏸ Duraklatıldı
study-seconds = ⏱ { $seconds } sn
study-minutes = ⏱ { $minutes } dk
study-tap-when-ready = Hazır olunca İleri'ye dokun
study-ready = 👍 { $ready }/{ $count } hazır
study-tap-one = Bir cevaba dokun; seçimin gizli kalır
study-answered = 🗳 { $answered }/{ $count } cevapladı
study-vote-closed = { $count } kişi cevapladı
study-revote-closed = { $count } kişi yeniden oy verdi
study-discuss = 🗣 **Görüşler ayrıldı!** Cevabınızı neden seçtiğinizi anlatın, birbirinizi ikna etmeye çalışın, sonra yeniden oy verin.
study-moved = **Doğru bilen: tartışmadan önce { $before }, sonra { $after }/{ $count }.**
study-some-right = **Doğru bilen: { $right }/{ $count }**
study-all-right = 🎉 **Herkes bildi!**
study-nobody-answered = Cevap veren olmadı. Biri devam edene kadar bekliyorum.

study-code-how = 💻 **Kod turu.** Kodunu kimse görmesin diye özel sohbetimizde çöz. Telefondaysan satırlara dokunarak da kurabilirsin.
study-code-closed = 💻 **Kod turu kapandı.**
study-no-pass = Şimdilik geçen yok.
study-passed = 🟢 **{ $passed }/{ $count } geçti:** { $names }
study-code-in-private = Kodunu bana özelden gönder ki diğerleri de çözümü kendileri bulsun.
study-debrief = 🏁 **Kod turu bitti: { $count } kişi geçti.**
study-mistake =
    { $count ->
        [one] **Ders çıkarılacak bir hata**
       *[other] **En sık yapılan hata** ({ $count } kişi)
    }
study-solving = 💻 **{ $group }** grubunun kod turundasın. Grup yalnızca geçtiğini görür, kodunu görmez. Bitirince sorular için gruba dön.
study-solving-late = O kod turu bitti, ama alıştırmayı yine de kendin için çözebilirsin.

study-finished = 🌳 **Ders bitti. Hepinizin eline sağlık!**
study-quiz-finished = 🎯 **Tur bitti!**
study-stopped = ⏹ **Çalışma sona erdi.**
study-abandoned = 💤 **Ses çıkmayınca çalışmayı kapattım.**
study-nobody-came = 💤 Katılan olmadı, ben de çalışmayı kapattım. /study ile yenisini açabilirsiniz.
study-resume-later = /study ile buradan devam edebilirsiniz.
study-hardest = 🧗 **En zor soru** (ilk oylamada bilen: { $right }/{ $count })

study-toast-in = Katıldın!
study-toast-ready = Hazırsın. Çalışmayı yöneten ilerletince ya da çoğunluk hazır olunca devam ediyoruz.
study-toast-voted = Cevabını aldım: { $answer }. Bunu yalnızca sen görüyorsun.
study-toast-voted-before = Zaten cevap verdin: { $answer }
study-toast-moved-on = Grup bu adımı geçti. Sen de katıldın; son mesajdan devam et.
study-toast-over = O çalışma bitti. /study ile yenisini açabilirsin.
study-toast-you-host = Çalışmayı artık sen yönetiyorsun.
study-toast-playing = Devam ediyoruz.
study-toast-more-time = Süre eklendi.

button-study-start = ▶ Başlat
button-study-join = ✋ Ben de varım
button-study-restart = ↩ Baştan başla
button-study-instead = 📚 Bunun yerine: { $title }
button-study-quiz = 🎯 Bunun yerine soru turu
button-study-pause = ⏸ Beklet
button-study-play = ⏯ Sürdür
button-study-more-seconds = +{ $seconds } sn
button-study-more-minutes = +{ $minutes } dk
button-study-reveal = 👁 Açıkla
button-study-admin-start = ⏭ Yönetici: başlat
button-study-skip = ⏭ Atla
button-study-solve = ✏️ Özelde çöz
button-study-close = 🏁 Turu kapat

## Homework

homework =
    📌 **Ödev: { $title }**
    Son teslim: { $due }
    Sayılması için ödevi bu düğmeyle aç.
homework-reminder =
    ⏰ **Ödevin süresi doluyor: { $title }**
    Son teslim: { $due }
homework-count = 🌳 { $finished } kişi bitirdi · 🌱 { $started } kişi başladı
homework-date-format = %d.%m.%Y
homework-today = bugün
homework-tomorrow = yarın
homework-offer =
    📌 Sıradaki ders: **{ $title }**. Son teslim ne zaman olsun?

    Kendin seçmek için dersi, ardından gün sayısını, haftanın gününü ya da tarihi yaz: { $example }
homework-date-unreadable = Teslim tarihini anlayamadım. Gün sayısı, haftanın günü ya da gün.ay.yıl biçiminde bir tarih yaz.
homework-date-out-of-range = Teslim tarihi bugünle bir yıl sonrası arasında olmalı.
homework-taken =
    📌 **{ $group }** grubunun ödevi. Son teslim: { $due }.
    Bu dersteki sonuçlarını grubun yöneticileri görecek: ilk cevaplarını, alıştırmayı nasıl geçtiğini ve zamanında bitirip bitirmediğini. Kodunu görmezler.
homework-done-before = 🌳 Bu dersi zaten bitirmişsin; ödevin tamam sayılıyor.

button-homework-start = ▶ Ödevi aç
button-homework-days =
    { $days ->
        [one] Yarın
       *[other] { $days } gün sonra
    }

## The report

report-sent = 📊 Raporu sana özelden gönderiyorum. Üyeler rapor için gerçek adlarını bana yazabilir.
report-fetch = 📊 Rapor özelden gelir, ama ilk mesajı ben atamıyorum. Almak için aşağıya dokun.
report-refused = Bu raporu yalnızca grubun yöneticileri alabilir.
report-empty = **{ $group }** grubunda henüz çalışmaya katılan ya da ödev açan yok.
report-sheet = **{ $group }**: her üye için bir satır.
report-caption =
    📊 **{ $group }**
    Üye: { $members } · Çalışma: { $studies }
report-hardest = **En zor sorular** (ilk denemede bilen)
report-chart = Derslere göre sonuçlar
report-chart-latest = Son { $count } dersin sonuçları
report-chart-people = Katılan
report-chart-right = Doğru cevap
report-chart-passed = Alıştırmayı geçen

report-name = Telegram adı
report-real-name = Gerçek adı
report-attended = Katıldığı çalışma
report-held = Yapılan çalışma
report-points = Puan
report-right = doğru
report-wrong = yanlış
report-answered = cevaplanan
report-exercise = alıştırma
report-homework = ödev
report-hard-question = Zor soru · { $question }
report-typed = yazarak
report-tap-built = dokunarak
report-solution-seen = çözümü görerek
report-on-time = zamanında
report-late = geç
report-started = başladı
report-not-started = başlamadı

report-name-ask = **{ $group }** grubunun yöneticileri raporda seni hangi adla görsün? Bu adı başka kimse görmez.
report-name-unfit = Adını tek satırda, en çok { $most } karakterle yaz.
report-name-kept = Raporda adın **{ $name }** olarak geçecek.
report-name-removed = Raporda yalnızca Telegram adın görünecek.

button-report-fetch = 📊 Raporu al (yöneticiler)
button-report-no-name = Gerçek adımı sil
