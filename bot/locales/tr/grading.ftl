verdict-passed = ✅ **Doğru!** Kodun { $total } testin hepsinden geçti.
verdict-failed = ❌ **Henüz olmadı.**
verdict-model-score = Hiç görmediği satırlardaki skor: **{ $score }**. Geçme sınırı { $mark }.
verdict-low-score = Modelin çalışıyor ama henüz yeterince iyi değil. Yeniden göndermeden önce değişikliklerini /run ve çapraz doğrulamayla dene.
verdict-score = Geçen test: { $passed }/{ $total }

## The failing call

verdict-call = Şunu denedim:
verdict-got = Senin sonucun: { $value }
verdict-expected = Beklenen: { $value }
verdict-sample = Doğru cevaplardan biri: { $value }
verdict-first-difference = İlk fark { $place } konumunda: { $expected } yerine { $got }
verdict-stopped-in = Şu çağrı sırasında durdu:

## The program as a whole

verdict-starter = Başlangıç kodunu olduğu gibi göndermişsin. { $function } fonksiyonunu görevdeki işi yapacak hâle getirip yeniden gönder. Takılırsan /hint yaz.
verdict-no-function = Cevabını bir fonksiyonu çağırarak deniyorum ama onu bulamadım. Kodunu { $line } satırının altına yaz, sonucu da `return` ile döndür.
verdict-name = Kodunda { $found } var ama görev { $function } adında bir fonksiyon istiyor. Ad harfi harfine aynı olmalı.
verdict-signature = Fonksiyonunun parametreleri görevdekiyle uyuşmuyor. Şöyle başlamalı: { $line }
verdict-forbidden = Bu alıştırmanın amacı hesabı kendin yazman, o yüzden burada { $name } kullanamazsın. Bir de onsuz dene.
verdict-not-a-model = Fonksiyonun modelin kendisini döndürmeli ki onu deneyebileyim. Sonuna `return model` gibi bir satır ekle.
verdict-rest-fails = { $function } doğru çalışıyor! Ama programının başka bir satırı hata veriyor.
verdict-prints-missing = { $function } doğru çalışıyor! Tek adım kaldı: görev sonuçları yazdırmanı da istiyor. Fonksiyonun altına `print` satırlarını ekleyip kodun tamamını yeniden gönder.
verdict-prints-differ = { $function } doğru çalışıyor! Ama görevin istediği değerleri çıktında bulamadım. Neyi, hangi sırayla yazdırdığına bak.
verdict-expected-output = Beklenen çıktı:
verdict-your-output = Senin çıktın:

## Near misses

verdict-wrong-result = Kodun çalışıyor ama sonuç beklenenden farklı. Şu çağrıdan başlayıp her adımı görevle karşılaştır.
verdict-likely = Bu, sık yapılan bir hataya benziyor:
verdict-unsteady = Aynı çağrı her seferinde aynı sonucu vermiyor. Fonksiyonun çağrılar arasında bir şey saklıyor (örneğin dışarıdaki bir değişkende) ya da tohumu sabitlenmemiş rastgelelik kullanıyor olabilir mi?
verdict-partly = Kodun bazı girdilerde doğru, bunda ise değil. Bu girdinin farkı ne olabilir?
verdict-printed = Fonksiyonun yazdırıyor ama bir şey döndürmüyor. `print` değeri yalnızca gösterir; çağırana geri veren `return` olur.
verdict-no-return = Fonksiyonun bir şey döndürmedi (`None`). Her durumda sonucu `return` ile döndürdüğünden emin ol.
verdict-text = Fonksiyonun metin döndürüyor. Sayının kendisini döndür; biçimlendirmeyi yazdırırken yap.
verdict-object = Fonksiyonun değer yerine { $kind } türünde bir nesne döndürüyor. Bir `()`, `list(…)` ya da son bir adım eksik olabilir mi?
verdict-bool = Sayı beklenen yerde `True` ya da `False` dönüyor. Tek değeri `int(x)`, diziyi `.astype(int)` ile çevirebilirsin.
verdict-not-dict = Sonuç bir sözlük olmalı. Bu çağrıda beklenen anahtarlar: { $keys }
verdict-keys = Sonucundaki anahtarlar beklenenlerden farklı. Beklenenler: { $keys }
verdict-parts = Fonksiyon { $count } değer döndürmeli: aralarına virgül koy, görevdeki sırayı izle.
verdict-many-numbers = Tek bir sayı bekleniyor ama fonksiyonun birden çok değer döndürüyor. Toplam ya da ortalama gibi son bir adım eksik olabilir mi?
verdict-one-number = Birden çok değer bekleniyor ama fonksiyonun tek bir sayı döndürüyor. Toplam ya da ortalama alıyorsan `axis` değerine bak.
verdict-shape = Sonucunun şekli { $got }, oysa { $expected } olmalı. Hangi satır ve sütunları aldığına, kullandıysan `axis` değerine bak.
verdict-extra-axis = Sonucunda fazladan bir eksen var: şekli { $expected } yerine { $got }. `.squeeze()` bu ekseni kaldırır.
verdict-order = Değerler doğru ama sıraları değil. Görevin hangi sırayı istediğine bak.
verdict-not-finite = Sonucunda `nan` ya da `inf` var. Sıfıra bölme, sıfırın logaritması ya da eksik bir değer olabilir.
verdict-constant = Fonksiyonun çok farklı girdilere aynı sonucu veriyor. Her girdide çalışması için sonucu parametrelerden hesapla.
verdict-rounded = Çok yaklaştın: sonucun yuvarlanmış. Değeri olduğu gibi döndür, yalnızca yazdırırken yuvarla.
verdict-not-rounded = Çok yaklaştın: beklenen sonuç seninkinin yuvarlanmış hâli. Görevin nasıl yuvarlamanı istediğine bak.
verdict-sign = Büyüklük doğru ama işaret ters. Çıkarmanın sırasına ya da unutulmuş bir eksiye bak.
verdict-complement = Sonucun, beklenenin 1'den çıkarılmış hâli; yani tam ters oranı ölçüyorsun.
verdict-scale = Sonucun beklenenin { $factor } katı. Fazla ya da eksik bir çarpma veya bölme ara.
verdict-offset = Sonucun hep aynı miktarda sapıyor: { $offset }. Fazla ya da eksik bir terim olabilir; saymaya kaçtan başladığına da bak.

## The playground

run-output = **Çıktı**
run-output-shortened = **Çıktı** (başı ve sonu; tamamı dosyada)
run-silent = Kodun çalıştı ama bir şey yazdırmadı. Bir değeri görmek için `print` kullan ya da onu son satıra tek başına yaz.
run-drew = Kodun çalıştı ve { $count } grafik çizdi.
run-guessed = Mesajın yolda değişmiş olabilir; kodunu şöyle okudum:
