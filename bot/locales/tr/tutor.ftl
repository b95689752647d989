## Arriving

welcome =
    🌱 **Merhaba, ben Fidan.** Sana burada, onar dakikalık derslerle makine öğrenmesi öğretiyorum.

    Birkaç kısa bölüm okuyorsun, biraz Python yazıyorsun, ben çalıştırıp kontrol ediyorum; sonra sorulara geçiyoruz. Telefonda kod yazmak zor mu geliyor? Her alıştırmayı dokunarak da çözebilirsin.

    { $count ->
        [one] Tek bir ders var.
       *[other] { $count } ders var, hiçbiri kilitli değil.
    } Temel Python bilmen yeterli.
welcome-back = 🌱 Tekrar hoş geldin! Burada kalmıştın.
resume-nothing = Açık bir dersin yok. Başlamak için birini seç.
help =
    __Öğren__
    /start: kaldığın yerden devam et
    /lessons: ders haritası
    /exercise, /quiz: dersin alıştırmasına ya da sorularına atla
    /review: unutmak üzere olduklarını tekrar et
    /progress: ne kadar ilerlediğini gör

    __Kod yaz__
    Kodunu mesaj ya da `.py` dosyası olarak gönder. Mesajı düzenlersen yeniden kontrol ederim.
    /hint, /solution: açık alıştırma için yardım
    /run: numpy, pandas, scikit-learn ve matplotlib ile istediğin kodu dene

    __Sor__
    Sorunu kendi cümlenle yaz, derslerde arayayım.

    __Sen__
    /settings: dil, saat dilimi, hatırlatmalar
    /export, /forget: verilerini al ya da sil

    Arkadaşlarınla çalışmak için beni bir gruba ekle ve orada /study yaz.
command-unknown = Bu komutu bilmiyorum. Bildiklerim /help içinde.
command-for-groups = Bu komut gruplar için. Beni bir gruba ekleyip orada gönder.
media-picture = Resimleri okuyamıyorum. Bu bir kodsa metin ya da `.py` dosyası olarak gönder.
media-other = Yalnızca metinleri ve kod dosyalarını okuyabiliyorum. Devam edelim mi?

## Lessons

map =
    📚 **{ $level }** · sayfa { $page }/{ $pages }
    Bu seviyede { $count } dersten { $finished } tanesini bitirdin.

    🌳 bitti · 🌱 başladın · ▫️ yeni
card-quiz-done = ❓ Sorular: bitti
lesson-unknown = “{ $name }” diye bir ders bulamadım.
lesson-gone = Bu ders artık kursta yok. Diğer derslerdeki ilerlemen duruyor.
lesson-changed = Dersin bu kısmı ben gönderdikten sonra değişmiş.
browse-heading =
    📖 **{ $title }: sorular ve cevaplar**
    Yalnızca okumak için: buradakiler ilerlemene sayılmaz.
summary-finished = 🌳 **Ders bitti: { $title }**
summary-nearly = 🌱 **Az kaldı: { $title }**
summary-passed = ✏️ Alıştırma: geçtin
summary-exercise-waits = ✏️ Alıştırma: seni bekliyor
summary-score = ❓ Sorular: ilk denemede { $right }/{ $count }
summary-course-done = 🎉 Bütün dersleri bitirdin. Öğrendiklerini /review ile taze tut.
checkpoint-result =
    🏁 **Seviye sınavı bitti**
    İlk denemede { $right }/{ $count }. Kaçırdıkların /review içinde yeniden karşına çıkacak.

## Exercises

exercise-starter = **Başlangıç kodu**
exercise-expected = **Beklenen çıktı**
exercise-solution = **Örnek çözüm**
exercise-how = *Kodunu mesaj ya da .py dosyası olarak gönder.*
exercise-none-open = Şu an açık bir alıştırma yok.
hint =
    💡 **İpucu { $number }/{ $count }**
    { $hint }
hints-spent = Bütün ipuçlarım bu kadar.
solution-sure = Kendin bulursan daha kalıcı olur; baktığını da not ederim. Örnek çözümü göstereyim mi?
solution-now-you = Satır satır oku, sonra bakmadan kendin yaz.
build-how = 🧩 Satırların harflerine çalışacakları sırayla dokun. Bazı satırlar fazlalık.
build-program = **Programın**
build-pile = **Satırlar**

## Running code

code-ask = Python kodunu gönder, çalıştırayım. numpy, scipy, pandas, scikit-learn ve matplotlib hazır.
code-full-output = Çıktının tamamı
code-file-kind = “{ $name }” dosyasını çalıştıramam. Kodu metin olarak ya da `.py` veya `.txt` dosyasıyla gönder.
code-file-unreadable = “{ $name }” dosyasını metin olarak okuyamadım. UTF-8 olarak kaydedip yeniden gönder.
code-too-long = Bu kod { $kilobytes } kB sınırını aşıyor, o yüzden çalıştırmadım.
code-one-at-a-time = Kodlarını sırayla çalıştırıyorum ve birkaç tanesi zaten bekliyor. Sonuçları gelince bunu yeniden gönder.
code-queue-full = Şu an çalışmayı bekleyen çok fazla kod var. Bir dakika sonra yeniden gönder.
code-too-often = Dakikada en fazla { $most } kodunu çalıştırabilirim. Bunu biraz sonra yeniden gönder.
code-no-sandbox =
    Kodu yalnızca yalıtılmış bir ortamda (sandbox) çalıştırırım; bu bilgisayarda o ortam kurulamıyor: { $cause }

    Dersler ve sorular çalışmaya devam ediyor. Kod da çalışsın istersen beni Linux'ta ya da `docker compose` ile başlat.

## Quizzes

quiz-number = ❓ Soru { $number }/{ $count }
quiz-again = 🔁 Bir daha dene
quiz-checkpoint = Seviye sınavı · { $title }
quiz-review = Tekrar · { $title }
quiz-right = ✅ **Doğru:**
quiz-wrong = ❌ **Senin cevabın:**
quiz-answer = ✔️ **Doğru cevap:**
quiz-returns = Bu soru en sonda yeniden gelecek.
quiz-ambiguous = Bu iki farklı sayı olabilir: { $readings }. Hangisini kastettiysen onu gönder.
how-choice = Bir cevaba dokun.
how-multiple = Doğru olanların hepsini işaretle, sonra kontrol et.
how-blanks = Boşluklara gelecekleri sırayla seç ya da yaz.
how-matching = İşaretli satırın eşine dokun.
how-ordering = Baştan sona, sırayla dokun.
how-number = Bir sayı yaz. Kesir de olur.
how-output = Kod ne yazdırıyorsa ona dokun.

## A learner's own data

export-caption = Seninle ilgili sakladığım her şey.
forget-sure = Seninle ilgili her şeyi sileceğim: ilerlemen, cevapların, kodların, hatırlatmaların ve gruplardaki sonuçların. Bunun geri dönüşü yok. Bir kopyasını istersen önce /export yaz.
forget-cancelled = Hiçbir şey silinmedi.
forget-done = Seninle ilgili her şeyi sildim. İstediğin zaman /start ile baştan başlayabilirsin.
toast-reported = Teşekkürler. Botu yöneten kişiye ilettim.

## Trouble

trouble-apology = Kusura bakma, benim tarafımda bir sorun çıktı ve bunu işleyemedim. Sana hata yazılmadı. Lütfen yeniden dene.
trouble-waiting = ⏳ Şu an kod çalıştıramıyorum. Kodunu sakladım, ilk fırsatta cevap vereceğim. Bu arada derse devam edebilirsin.
trouble-flood = Cevap yetiştiremediğim için bazılarını atladım. Biraz bekle, sonra kaçırdıklarımı yeniden gönder.
toast-slow-down = Bir saniye, yetişmeye çalışıyorum.
toast-unknown-button = Bu düğme burada çalışmıyor. Devam etmek için /start yaz.
toast-repeated = Bunu zaten yaptın.
toast-outdated = Bu eski bir adım. Güncel adım aşağıda.
toast-language = Türkçe devam ediyoruz.
toast-pick-first = Önce en az bir cevabı işaretle.
toast-right = Doğru!
toast-wrong = Olmadı.

## Buttons

button-begin = ▶ Başla: { $title }
button-resume = ▶ Devam et
button-lessons = 📚 Dersler
button-other-language = 🌐 English
button-next = İleri ▶
button-back = ◀ Geri
button-run = ⚡ Çalıştır
button-level = 📚 Bu seviye
button-browse = 📖 Soru-cevap
button-solve = ▶ Derse başla
button-to-exercise = Alıştırmaya geç ▶
button-to-quiz = Sorulara geç ▶
button-exercise = ✏️ Alıştırma
button-exercise-of = ✏️ Alıştırma: { $title }
button-exercise-now = ✏️ Alıştırmayı şimdi yap
button-quiz = ❓ Sorular
button-task = ✏️ Görevi göster
button-hint = 💡 İpucu
button-solution = 🔑 Çözüm
button-show-solution = Evet, göster
button-keep-trying = Denemeye devam
button-compare = Örnek çözümle karşılaştır
button-build = 🧩 Dokunarak kur
button-back-to-lines = 🧩 Satırlara dön
button-later = Sonra ⏭
button-undo = ↩ Geri al
button-check = Kontrol et
button-dont-know = Bilmiyorum
button-reread = 📖 Bölümü yeniden oku
button-next-lesson = ▶ Sıradaki: { $title }
button-checkpoint = 🏁 Seviye sınavı
button-report = ⚑ Sorun bildir
button-forget = Evet, hepsini sil
button-keep = Hayır, kalsın
