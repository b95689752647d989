import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from bot.course.outline import fence_text, first_line_in
from bot.course.questions.base import Board, Judgement, Picks, Poll, Proof
from bot.course.questions.draft import Draft
from bot.course.questions.listed import Listed
from bot.course.questions.polls import near_misses, shuffled_poll
from bot.course.questions.typed import LENIENCIES, LONGEST_ANSWER
from bot.text import Text, block, code, join

BLANK = "____"

Tokens: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Blanks(Listed):
    """Fill the blanks in a program, by tapping tokens or typing them."""

    kind = "blanks"

    source: str
    source_line: int

    @classmethod
    def from_draft(cls, draft: Draft) -> Self:
        program, items = draft.code(), draft.items()
        source = fence_text(program)
        right = [item.label for item in items if item.right]
        if source.count(BLANK) != len(right):
            raise draft.error(f"the code has {source.count(BLANK)} {BLANK} for {len(right)} [x]")
        # One token may fill several blanks.
        draft.distinct([*dict.fromkeys(right), *(item.label for item in items if not item.right)])
        return cls(**draft.common, items=items, source=source, source_line=first_line_in(program))

    @property
    def answer(self) -> Text:
        return self.judge(self.right_picks).given

    @property
    def proof(self) -> Proof:
        filled = _fill(self.source, self._tokens(self.right_picks))
        return Proof(filled, self.source_line, after_sections=True)

    def board(self, picks: Picks, seed: int) -> Board:
        start = self.prompt.plain.rindex(self.source)
        filled = block(_fill(self.source, self._tokens(picks)), "python")
        body = self.prompt[:start] + filled + self.prompt[start + len(self.source) :]
        left = () if self.is_complete(picks) else self._options(seed)
        return Board(body, tuple(option for option in left if option.index not in picks))

    def is_complete(self, picks: Picks) -> bool:
        return len(picks) >= len(self.right_picks)

    def judge(self, picks: Picks) -> Judgement:
        tokens = self._tokens(picks)
        given = block(_fill(self.source, tokens), "python")
        why_not = join("\n", (self.items[index].why_not for index in dict.fromkeys(picks)))
        return Judgement(tokens == self._tokens(self.right_picks), given, why_not or None)

    def judge_typed(self, typed: str) -> Judgement | None:
        """Takes the tokens in order, or the code with them filled in."""
        if len(typed) > LONGEST_ANSWER:
            return None
        for simplify in LENIENCIES:
            if picks := self._typed_picks(typed, simplify):
                return self.judge(picks)
        return None

    def poll(self, seed: int) -> Poll:
        random = self._random(seed)

        right = self._tokens(self.right_picks)
        wrong = [item.label.plain for item in self.items if not item.right]
        # Wrong tokens are shared out among the blanks in order, so that each stands where it fits.
        rivals = [(n * len(right) // len(wrong), token) for n, token in enumerate(wrong)]

        def changed(tokens: Tokens) -> Tokens:
            if random.random() * len(right) >= len(rivals):  # too few: mix up the right ones too
                return tuple(random.sample(tokens, len(tokens)))
            place, new = random.choice([*rivals, *enumerate(right)])
            return (*tokens[:place], new, *tokens[place + 1 :])

        answers = near_misses(right, changed, random)
        return shuffled_poll(self.prompt, [join(" · ", map(code, t)) for t in answers], random)

    @property
    def _lines_with_blanks(self) -> str:
        return "\n".join(line for line in self.source.split("\n") if BLANK in line)

    def _tokens(self, picks: Picks) -> Tokens:
        return tuple(self.items[index].label.plain for index in picks)

    def _typed_picks(self, typed: str, simplify: Callable[[str], str]) -> Picks:
        def squeezed(text: str) -> str:
            return simplify(text).replace(" ", "").replace("`", "")

        places = {squeezed(item.label.plain): index for index, item in enumerate(self.items)}
        if len(places) < len({item.label.plain for item in self.items}):
            return ()  # this leniency would blur two tokens
        token = f"({'|'.join(map(re.escape, sorted(places, key=len, reverse=True)))})"
        forms = ["[,;·]?".join([token] * len(self.right_picks))]
        for source in (self._lines_with_blanks, self.source):
            forms.append(token.join(map(re.escape, squeezed(source).split(BLANK))))
        for form in forms:
            if match := re.fullmatch(form, squeezed(typed)):
                return tuple(places[found] for found in match.groups())
        return ()


def _fill(source: str, tokens: Sequence[str]) -> str:
    left = iter(tokens)
    return re.sub(BLANK, lambda _: next(left, BLANK), source)
