search-unsure = 🔎 Bunun cevabı kursta var mı, emin değilim. En yakın dersler şunlar.
search-nothing = 🔎 Derslerde bununla ilgili bir şey bulamadım. Başka kelimelerle sor ya da yalnızca aradığın terimi yaz. Neler yapabildiğim /help içinde.
search-busy = Hâlâ önceki mesajlarınla uğraşıyorum. Onları cevaplayınca yeniden sor.

search-greeting = Merhaba! 🌱 Derslerle ilgili aklına takılanı sor ya da aşağıya dokun.
search-thanks = Rica ederim! 🌱
search-other = Buradayım. Derslerle ilgili bir şey sorabilir, aşağıya dokunabilir ya da /help yazabilirsin.
search-stuck = Sorun değil. Takıldığın kelimeyi ya da konuyu yaz, derslerde arayayım.
search-stuck-exercise = Herkesin başına gelir. Adım adım ilerle ya da görevde takıldığın kelimeyi bana sor.
search-stuck-question = Sorun değil. Bölümü yeniden oku ya da bir tahminde bulun: her cevabın ardından açıklaması geliyor.

search-no-attempt = Bu kod değildi, o yüzden deneme saymadım. İpucu için /hint yaz.
search-number-wanted = Soru bir sayı bekliyor. Yalnızca sayıyı yaz: 12, 0,25 ya da 1/4 gibi.
search-question-waits = Soru hâlâ seni bekliyor: altındaki düğmelerle cevapla.

button-whole-lesson = 🌱 Dersin tamamı
