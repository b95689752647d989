chatter = Buradayım. Devam etmek için aşağıya dokun ya da /help yaz.
chatter-in-exercise = Bu koda benzemiyor, o yüzden deneme saymadım. Takıldıysan /hint yaz.
