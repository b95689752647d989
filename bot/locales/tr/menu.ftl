menu-description =
    Makine öğrenmesini adım adım öğren: kısa dersler, sorular ve sohbetin içinde çalıştırılıp kontrol edilen Python alıştırmaları.

    İster tek başına çalış, ister beni bir gruba ekle, dersi birlikte işleyin. Türkçe ve İngilizce.
menu-about = Makine öğrenmesi öğretmenin: kısa dersler, sorular ve Python alıştırmaları. Tek başına ya da grubunla.

menu-private-start = Başla ya da kaldığın yerden devam et
menu-private-lessons = Tüm dersleri gör
menu-private-exercise = Dersin alıştırmasını aç
menu-private-quiz = Dersin sorularını çöz
menu-private-hint = Alıştırma için ipucu al
menu-private-solution = Örnek çözümü gör
menu-private-run = Python kodu çalıştır
menu-private-review = Öğrendiklerini tekrar et
menu-private-progress = İlerlemeni gör
menu-private-settings = Dil ve hatırlatmalar
menu-private-help = Fidan nasıl çalışır?
menu-private-export = Verilerini indir
menu-private-forget = Verilerini sil

menu-group-study = Birlikte ders çalışın
menu-group-stop = Çalışmayı bitir
menu-group-assign = Bir dersi ödev olarak ver
menu-group-leaderboard = Puan tablosunu gör
menu-group-report = Grubun raporunu al (yöneticiler)
menu-group-run = Python kodu çalıştır
menu-group-settings = Grubun ayarları
menu-group-help = Fidan grupta nasıl çalışır?
