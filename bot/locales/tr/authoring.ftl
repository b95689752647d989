authoring-checking = Derslerin kodu çalıştırılıyor
authoring-sound = { $lessons } ders denetlendi: sorun yok.
authoring-problems = { $problems } sorun bulundu.
authoring-no-figures = Hiçbir bölümde check.py ile çizilen bir şekil yok.
authoring-unlisted = { $manifest } içindeki ders listesine "{ $id }" ekle.
authoring-created =
    { $folder } oluşturuldu: bu haliyle çalışan küçük bir ders.

    1. Dosyalarına kendi anlatımını ve alıştırmanı yaz.
    2. Denetle: fidan check { $lesson }
    3. Dene: FIDAN_LESSONS={ $root } fidan chat
    4. Yayınla: FIDAN_LESSONS={ $root } fidan run
