terminal-how = Düğmeye basmak için numarasını yaz. Kodu tek başına bir noktayla bitir ya da /file YOL ile dosya gönder. Çıkış: /quit.
terminal-no-file = “{ $name }” dosyasını açamadım.
