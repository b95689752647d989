"""Messages that ask about nothing in the course."""

import re
from typing import Literal, TypeAlias

from bot.tutor.index.fillers import FILLERS
from bot.tutor.index.grams import words_of

SmallTalk: TypeAlias = Literal["stuck", "thanks", "greeting", "other"]

# Folded words, with doubled letters made single, so that "heyyy" is "hey".
# The first kind that a message shows wins.
_SIGNS: dict[SmallTalk, str] = {
    "stuck": (
        r"stuck|confus\w+|lost|help|understand|hard|dificult|idk|clue|idea|huh|hint|don|dont"
        r"|anla(ya)?m[ai](di|yo)\w*|takil\w+|yardim\w*|(yap|coz|bul|becer)[ae]m[ai]\w+|bilm\w+"
        r"|zor|karisti|karisik|olm[au](di|yor?)|ipucu"
        r"|solution|answer|cozumu?|ceva[bp]i?"
    ),
    "thanks": r"thanks?|thx|ty|chers|tesekur\w*|tsk\w*|sag?ol\w*|sag|eyv\w*|saglik",
    "greeting": r"hi|helo|hey|morning|evening|merhaba\w*|mrb|selam\w*|slm|gunaydin|naber|nasilsin",
    "other": (
        r"ok|okay|okey|yes|no|sure|col|nice|great|bye|lol|wow|h?m|(ha)+|next|continue"
        r"|tamam\w*|tm|evet|hayir|peki|anladim|super|harika|guzel|devam|gorusuruz|gunler|geceler"
    ),
}
_PADDING = re.compile(
    r"god|much|lot|to|al|totaly|completely|now|bot|fidan|exercise|leson|part|up"
    r"|cok|ol|iyi|kafam|hicbir|hala|eline|et|ver|verir|aksamlar|aleykum|soruyu|alistirmayi|burayi"
    r"|burada|edelim|soyle|goster"
)


def small_talk(text: str) -> SmallTalk | None:
    """None if any word of it may be a topic: "thanks, and what is a leaf?" is a question."""
    kinds: set[SmallTalk] = set()
    for word in words_of(text):
        plain = re.sub(r"(.)\1+", r"\1", word)
        shown = {kind for kind, signs in _SIGNS.items() if re.fullmatch(signs, plain)}
        if not shown and word not in FILLERS and not _PADDING.fullmatch(plain):
            return None
        kinds |= shown
    return next((kind for kind in _SIGNS if kind in kinds), "other")
