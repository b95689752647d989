## Review

review-result =
    🔁 **Tur bitti**
    İlk denemede { $right }/{ $count }.
review-left = Bugün için { $count } soru daha var.
review-enough = Bugünlük bu kadar tekrar yeter. En iyisi her gün biraz çalışmak; kalanı yarını bekleyebilir.
review-next =
    Bekleyen tekrarın yok. { $days ->
        [one] Sıradaki tekrar yarın.
       *[other] Sıradaki tekrar { $days } gün sonra.
    }
review-nothing-met = Henüz tekrar edecek bir şey yok. Bir dersin sorularını çöz, tam unutacakken sana yeniden sorayım.

## Progress

progress-finished = 🌳 Biten dersler: **{ $finished }/{ $count }**
progress-streak =
    { $days ->
        [0] 🔥 Seri başlatmak için bir soru cevapla ya da bir çözüm gönder.
       *[other] 🔥 Seri: **{ $days } gün**
    }
progress-streak-at-stake = { progress-streak }. Sürdürmek için bugün de çalış.
progress-due =
    { $count ->
        [0] 🔁 Bugün tekrar edilecek soru yok.
       *[other] 🔁 Bugünkü tekrar: **{ $count } soru**
    }
progress-weakest = **En zayıf konuların**
progress-chart = Hangi derse ne kadar hâkimsin?
progress-chart-sound = iyi gidiyor
progress-chart-weak = tekrar gerekiyor
progress-chart-to-learn = öğrenilecek
progress-percent = %{ $percent }

## Reminders

reminder-offer = 🔔 Hatırlatma ister misin? Günde en fazla bir kez, o da seni bekleyen bir şey varsa. Bir daha sormayacağım; istediğinde /settings içinden açabilirsin.
reminder-review = 🌱 Tekrar etmeni bekleyen { $count } soru var. Birkaç dakika ayırırsan öğrendiklerin kalıcı olur.
reminder-lesson = 🌱 **{ $title }** dersi kaldığın yerde seni bekliyor.
reminder-streak = 🔥 { $days } günlük serini sürdürmek için bugün de çalış.
reminder-last = Şu sıralar vaktin yoksa sorun değil: sen dönmezsen bu son hatırlatmam.
reminder-stopped = 🔕 Artık hatırlatma göndermeyeceğim. İstersen /settings içinden yeniden açabilirsin.

## Settings

settings-overview =
    ⚙️ **Ayarlar**

    🌐 Dil: Türkçe
    🕒 Saat dilimi: { $zone } (şu an { $time })
settings-reminders-on = 🔔 Hatırlatmalar: bekleyen bir şey olan günlerde, saat { $hour }
settings-reminders-off = 🔕 Hatırlatmalar: kapalı
settings-which-hour = Saat kaçta hatırlatayım? Saatler { $zone } dilimine göre.
settings-which-zone = Çalışma serisi ve hatırlatmalar senin saatine göre işler. Saat dilimine dokun ya da `Ankara`, `UTC+3` gibi bir şehir veya saat farkı yaz.
settings-zone-unknown = Bu saat dilimini bulamadım. Yakınındaki büyük bir şehri ya da `UTC+3` gibi bir saat farkını yaz; aşağıdan da seçebilirsin.

## Buttons

button-review = 🔁 Tekrara başla
button-review-more = 🔁 Bir tur daha
button-reminders-accept = 🔔 Evet, hatırlat
button-reminders-on = 🔔 Hatırlatmaları aç
button-reminders-off = 🔕 Hatırlatmaları kapat
button-reminder-hour = ⏰ Saati değiştir
button-zone = 🕒 Saat dilimi
