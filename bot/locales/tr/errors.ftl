### Each explanation has two lines: what happened, then what to try.

error-heading = **Hata**
error-line = **Satır { $line }**

## Typing and syntax

error-letter-case =
    Python için { $typed } ile { $meant } farklı sözcüklerdir; telefon klavyesi bu harfleri sık sık değiştirir.
    Doğrusu: { $meant }
error-tabs =
    Girintide sekme ile boşluk karışmış.
    Her düzeyi dört boşlukla girintile.
error-indent-missing =
    `:` ile biten bir satırdan sonra Python girintili satırlar bekler.
    O bloğun her satırının başına dört boşluk daha ekle.
error-indent-unexpected =
    Bu satır girintili ama üstünde başlayan bir blok yok.
    Onu bir önceki satırla aynı hizaya getir.
error-indent-uneven =
    Bu satırın girintisi üstteki blokların hiçbiriyle aynı hizada değil.
    Her düzey için tam dört boşluk kullan.
error-long-dash =
    Telegram, sen yazarken `--` işaretini `—` yapıyor; matplotlib böyle bir çizgi biçimi tanımıyor.
    Onun yerine `linestyle="dashed"` yaz.
error-character =
    Python { $character } karakterini tanımıyor; klavye ya da kopyalanan metin böyle benzer işaretler getirebilir.
    Yerine düz olanı yaz: `"`, `'`, `-`, `*` ya da `**`.
error-colon =
    İki nokta eksik.
    `def`, `if`, `else`, `for` ve `while` ile başlayan satırlar `:` ile biter.
error-bracket =
    Parantezler birbirini tutmuyor.
    Her `(` ve `[` kendi türüyle bir kez kapanıyor mu, say.
error-quote =
    Bir metin tırnakla başlamış ama kapanmamış.
    Aynı türden tırnakla kapat.
error-print-brackets =
    `print` bir fonksiyondur, parantez ister.
    `print(x)` biçiminde yaz.
error-equals =
    `=` bir ada değer atar, `==` ise iki değeri karşılaştırır.
    Koşulda `==` kullan; `=` işaretinin solunda yalnızca bir ad olsun.
error-comma =
    İki değer, aralarında hiçbir şey olmadan yan yana duruyor.
    Eksik virgülü ya da `*` gibi bir işleci ekle.
error-return-outside =
    `return` yalnızca bir fonksiyonun içinde çalışır.
    Bu satırı `def` satırının altında kalacak biçimde girintile.
error-syntax =
    Python bu satırı anlayamadı.
    Burada ya da bir üst satırda eksik bir parantez, virgül veya işleç ara.

## Names

error-import =
    { $name } içe aktarılmamış; her mesaj tek başına çalışır.
    En üste { $line } satırını ekle.
error-class-import =
    Python { $name } adını henüz tanımıyor.
    Bir kütüphaneden geliyorsa en üste `from … import …` satırını ekle; değilse yazımına bak.
error-name =
    Bu noktada { $name } adında bir şey yok.
    Yazımına ve büyük-küçük harflere bak; bu satırdan önce tanımla ya da içe aktar.
error-unassigned =
    { $name }, fonksiyonun içinde değer almadan kullanılıyor.
    Önce bir değer ver; örneğin döngünün ya da `if` satırının üstünde.
error-import-name =
    Bu modülde { $name } diye bir şey yok.
    Yazımına, büyük-küçük harflere ve hangi modülde olduğuna bak.

## Python

error-none =
    Buradaki bir değer `None`: çoğu zaman `return` içermeyen bir fonksiyondan ya da `.sort()` gibi bir metottan gelir.
    Değerin geldiği yeri bul ve sonucu orada döndür.
error-placeholder =
    Bir değerin yerinde hâlâ `...` duruyor.
    Onu kendi kodunla değiştir.
error-caret =
    Python'da `^` üs almaz; tam sayıların bitleri üzerinde çalışır.
    Kare almak için `x ** 2` yaz.
error-list-maths =
    Düz bir listeyle eleman eleman işlem yapılamaz.
    Önce diziye çevir: `np.array(liste)`.
error-list-index =
    Düz bir listenin indeksi yalnızca tek bir tam sayı ya da dilim olabilir.
    Maske, birden çok indeks ya da `[:, 0]` için önce `np.array(liste)` ile çevir.
error-list-attribute =
    Bu düz bir liste; listelerde { $name } yoktur.
    Dizi araçları gerekiyorsa önce `np.array(liste)` ile çevir.
error-method-brackets =
    Burada bir metodun adı yazılmış ama metot çağrılmamış.
    Parantez ekle, örneğin `x.sum()`.
error-operands =
    Bu işlem bu iki türle, örneğin metin ve sayıyla, yapılamaz.
    İki tarafı da `type(…)` ile yazdır, sonra birini dönüştür.
error-whole-number =
    İndeks ve adet tam sayı olmalı; `/` ise hep ondalıklı sonuç verir.
    `//` ya da `int(…)` kullan; sütunu adıyla seçmek için DataFrame gerekir.
error-not-callable =
    Parantez fonksiyon çağırır, oysa bu { $kind } türünde bir değer.
    İndeks için `[ ]`, çarpma için `*` kullan; değişkenlerine `sum` ya da `len` adını verme.
error-not-a-collection =
    Bu değer liste gibi kullanılmış ama böyle indekslenemez, sayılamaz ya da üzerinde dönülemez.
    Ne olduğunu görmek için yazdır. Bir işi n kez tekrarlamak için `range(n)` yaz.
error-unhashable =
    Liste ya da dizi, sözlük anahtarı veya küme elemanı olamaz.
    Tek bir değer kullan ya da `tuple(…)` ile çevir.
error-keyword-argument =
    Bu fonksiyonun { $name } adında bir parametresi yok.
    Yazımına ve parametrenin bu çağrıya ait olup olmadığına bak.
error-arguments =
    Çağrıdaki argüman sayısı fonksiyonun beklediğiyle aynı değil.
    Çağrıyı fonksiyonun parametreleriyle tek tek karşılaştır.
error-attribute =
    Bu nesnede { $name } diye bir şey yok.
    Yazımına bak; düşündüğün nesne mi, `type(…)` ile yazdırıp gör.
error-unpack =
    Soldaki ad sayısı sağdaki değer sayısını tutmuyor.
    Gerçekte ne verdiğini görmek için sağ tarafı yazdır.
error-empty =
    Burada en büyüğü ya da en küçüğü alınacak hiçbir değer yok.
    Değerleri getirmesi gereken filtreye ya da döngüye bak.
error-index =
    Bu indeks sınırın dışında kalıyor.
    Sayma 0'dan başlar; n elemanın sonuncusu `n - 1` konumundadır.
error-key =
    Sözlükte ya da tabloda böyle bir anahtar veya sütun yok.
    Neler olduğunu `.keys()` ile gör. Sayarken `d.get(anahtar, 0)` yeni anahtarı 0'dan başlatır.
error-zero-division =
    Burada bölen 0 oluyor.
    Ne zaman 0 olabileceğini bul (boş bir grup gibi) ve o durumu önceden ele al.
error-logarithm =
    0'ın logaritması ile negatif sayıların logaritması ve karekökü tanımsızdır.
    Böyle değerleri atla, örneğin `if p > 0` ile.
error-recursion =
    Fonksiyon durmadan kendini çağırıyor.
    Duracağı bir koşul ekle ya da burada gerçekten onu mu çağırmak istediğine bak.
error-exit =
    Bu satır programı bitirir; sonrasındaki hiçbir şey çalışmaz.
    Onu sil; fonksiyondan çıkmak için `return` kullan.

## numpy and pandas

error-ambiguous =
    `if`, `and` ve `or` tek bir True ya da False ister; burada ise koca bir dizi var.
    Maskeleri `&` ve `|` ile birleştir ya da `.any()` veya `.all()` ile tek değere indir.
error-mask-brackets =
    `&` ve `|`, `<` ve `>` işleçlerinden önce hesaplanır.
    Her karşılaştırmayı paranteze al: `(x > 1) & (x < 5)`.
error-broadcast =
    Bu dizilerin şekilleri uyuşmuyor: sağdan başlayarak boyutlar eşit ya da 1 olmalı.
    Her birinin `.shape` değerini yazdır; neden çoğu zaman yanlış bir `axis` olur.
error-matmul =
    `A @ B` için A'nın sütun sayısı B'nin satır sayısına eşit olmalı.
    İki şekli de yazdır; sırayı değiştirmen ya da `.T` kullanman gerekebilir.
error-reshape =
    Yeni şekil, eskisiyle tam aynı sayıda değer içermeli.
    Boyutlardan birini `-1` ile numpy'a bırak: `x.reshape(-1, 1)`.
error-ragged =
    Bir dizinin bütün satırları aynı uzunlukta olmalı; bunlar değil.
    Değeri eksik ya da fazla olan satırı bul.
error-axis =
    Dizide böyle bir eksen yok.
    Tek boyutlu dizide yalnızca `axis=0` vardır; tabloda `0` (aşağı) ve `1` (yana).
error-too-many-indices =
    Burada dizinin boyut sayısından daha çok indeks var.
    `.shape` değerini yazdır: tek boyutlu dizi bir indeks alır, tek bir sayı hiç almaz.
error-mask-length =
    Maskede, seçim yaptığı her satır için bir True ya da False olmalı.
    Maskeyi aynı uzunlukta bir diziden üret.
error-frame-index =
    DataFrame, dizi gibi indekslenmez.
    Konum için `df.iloc[:, 0]`, sütun için `df["ad"]` yaz.
error-text-as-number =
    Sayı gereken yerde metin var.
    Eğitmeden önce metin sütunlarını kodla ya da çıkar; ondalıkları noktayla yaz.

## scikit-learn

error-not-fitted =
    Bu model henüz eğitilmemiş.
    Tahminden ya da dönüşümden önce `.fit(…)` çağır.
error-fitted-attribute =
    { $name } gibi `_` ile biten adlar ancak eğitimden sonra oluşur.
    Önce `.fit(…)` çağır; çağırdıysan yazımına ve modelin türüne bak.
error-no-instance =
    Bu, modelin kendisi değil, sınıfı.
    Adın sonuna parantez ekle, örneğin `StandardScaler()`.
error-fits-failed =
    Model hiçbir katta eğitilemedi.
    Asıl hatayı görmek için `error_score="raise"` ver.
error-one-dimensional =
    scikit-learn `X`'i tablo olarak ister: her örnek bir satır, her özellik bir sütun.
    Tek özellik için `x.reshape(-1, 1)`, tek örnek için `[x]` yaz.
error-three-dimensional =
    Model satır ve sütunlardan oluşan bir tablo bekliyor; bunun üçüncü bir boyutu var.
    Fazladan köşeli parantez ara: `X` zaten tabloysa `[X]` yazma.
error-nan =
    Veride eksik (`NaN`) ya da sonsuz değerler var; bu adım onlarla çalışamaz.
    Önce onları doldur (örneğin `SimpleImputer` ile) ya da o satırları çıkar.
error-sample-counts =
    İki girdinin satır sayısı farklı.
    Aynı parçadan geldiklerine emin ol; ayırmanın sırası `X_train, X_test, y_train, y_test` şeklindedir.
error-feature-count =
    Model, burada aldığından farklı sütunlarla eğitilmiş.
    Ona aynı sütunları, aynı sırayla ve aynı biçimde hazırlayarak ver.
error-continuous-target =
    Sınıflandırıcılar ve ölçütleri sınıf etiketi ister; bunlar ise sürekli sayılar.
    Sayısal hedef için regresyon modeli ve ölçütü kullan; olasılıkları önce etikete çevir.
error-unknown-category =
    Bu veride, kodlayıcının eğitimde hiç görmediği bir kategori var.
    `OneHotEncoder` kullanıyorsan `handle_unknown="ignore"` ver.
error-parameter-value =
    { $name } bu değeri alamaz.
    Kabul ettiği değerler hata mesajında yazıyor; yazıma ve türe dikkat et.
error-pipeline-parameter =
    Bu modelin { $name } adında bir parametresi yok.
    Pipeline'da iki alt çizgiyle `adim__parametre` yazılır; hepsini `.get_params()` listeler.
error-too-few-samples =
    Bu kadar kat, komşu ya da küme için örnek sayısı yetmiyor.
    O sayıyı küçült ya da daha çok veri kullan.
