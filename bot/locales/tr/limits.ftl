### What happened, then what to try. One message for each `Stop` of the sandbox.

limit-cpu =
    ⏱ Kodun { $cpu } saniyelik işlem süresini doldurdu, ben de durdurdum.
    Bitmeyen bir döngü var mı diye bak ya da daha az veriyle dene.
limit-wall =
    ⏱ Kodun { $wall } saniye sonra hâlâ çalışıyordu, ben de durdurdum.
    Bir `sleep` ya da bitmeyen bir döngü var mı diye bak.
limit-memory =
    Kodunun belleği yetmedi; bir çalıştırma en çok { $memory } MB kullanabilir.
    Çok büyük bir dizi ya da durmadan büyüyen bir liste var mı diye bak.
limit-code-size =
    Bu kod { $code } kB sınırını aşıyor, o yüzden çalıştırmadım.
    Yalnızca gereken kısmı gönder.
limit-output-size =
    Kodunun çıktısı { $output } kB sınırını aştı, ben de durdurdum.
    Uzun ya da bitmeyen bir döngünün içinde `print` var mı diye bak.
limit-result-size =
    Sonuç geri gönderilemeyecek kadar büyük ya da fazla iç içe.
    Döndürdüğün değerin şekline bak ya da daha az ve daha küçük grafik çiz.
limit-input =
    `input()` burada çalışmaz, çünkü kod çalışırken ona bir şey yazamazsın.
    Değeri doğrudan koda yaz, örneğin `x = 5`.
limit-file-write =
    Burada kod dosya yazamaz.
    Sonucu görmek için `print` kullan; grafikler `savefig` olmadan kendiliğinden gelir.
limit-file-read =
    Burada kod dosya okuyamaz.
    Veriyi koda yaz ya da `load_iris()` gibi hazır bir veri seti kullan.
limit-network =
    Burada kod internete bağlanamaz.
    Veriyi koda yaz ya da `load_iris()` gibi hazır bir veri seti kullan.
limit-download =
    `fetch_…` veri setlerinin indirilmesi gerekir, burada ise internet yok.
    Şunlar hazır: `load_iris`, `load_wine`, `load_breast_cancer`, `load_diabetes` ve `load_digits`.
limit-process =
    Burada kod başka bir program, süreç ya da iş parçacığı başlatamaz.
    İşi doğrudan, sıradan çağrı ve döngülerle yap.
limit-package =
    Bu paket burada yok; adını doğru yazdığından da emin ol.
    `numpy`, `scipy`, `sklearn`, `pandas`, `matplotlib` ve Python'ın standart kütüphanesini kullanabilirsin.
limit-exited =
    Kodun ben sonuçları alamadan programdan çıktı.
    `exit()`, `quit()` ya da `sys.exit()` satırını sil, kod sonuna kadar çalışsın.
limit-crashed =
    Kodun çalışırken Python çöktü, bu yüzden bir sonuç yok.
    Çok derin özyineleme ya da düşük seviyeli çağrılar buna yol açabilir. Daha yalın bir hâlini dene.
