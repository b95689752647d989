"""The words of asking, as against what is asked about. Folded."""

_ENGLISH = """
    a about actually after again also am an and any anyone anything are aren as at basically be
    been being briefly but by can confused could define definition describe did didn difference
    do does doesn doing don dont else even exactly explain for from get gets getting give go
    going got had happen happens has have hello help here hey hi hmm honestly how i if im in
    into is isn it its just kindly know let like make makes me meaning means my need needs not
    of ok okay on or our please pls question quick quickly really should show so some someone
    something still stuck such supposed tell than thank thanks that the their them then there
    these they thing this those to tried try trying understand us use used using versus very vs
    want was way ways we were what whats when where which who why will with won wondering work
    works would wrote yes you your
"""
_TURKISH = """
    acaba acikla aciklar aciklasana aciklayabilir acil ama anlama anlamadim anlamak anlami
    anlamina anlamiyorum anlarim anlasilir anlat anlatabilir anlatir anlatsana anlayamadim
    arasinda arasindaki bana ben bende benim bi bile bir biraz biri biz bize bu bunlar bunu
    bunun calisir calisiyor cidden cikar cikiyor cikti da daha de demek demektir diye edebilir
    edebilirim eder ederim edilir en etmek fark farki gelir geliyor gercekten gerek gerekir
    gerekiyor gibi hakkinda hangi hangisi hangisini hani hic hocam icin ifade ile ise istiyorum
    ki kisaca konu konusu konusunu kullanilir kullanilmali kullanirim kullanmak kullanmali
    kullanmaliyim lazim lutfen merhaba mi midir misin misiniz miyim miyiz mu mudur musun nasil
    ne neden nedi nedir neler nelerdi nelerdir neydi neye neyi neymis nicin niye o olabilir olan
    olarak olayi olayini oldu oldugunu olmali olmalidir olsun olur olursa oluyor ozetle ozetler
    peki selam sen sey simdi siz sormak sorum su sunu tam tanimi tesekkurler var ve veya ya yani
    yapabilirim yapacagim yapar yaparim yapayim yapicam yapilir yapiliyor yapiyoruz yapmak
    yapmali yapmaliyim yarar yariyor
"""
FILLERS = frozenset((_ENGLISH + _TURKISH).split())
