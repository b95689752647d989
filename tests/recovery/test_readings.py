import pytest

from bot.recovery import Reading, readings
from bot.text import Text
from tests.recovery.apps import chosen, ios, marked, run_as

FUNCTION = "def half(n):\n    return n / 2"
PROGRAM = f"{FUNCTION}\nprint(half(3))"

STYLED = {
    "s = u⟦b2 + v⟧2": "s = u**2 + v**2",
    "s = u⟦b2 + m.⟧⟦b⟦idoc⟧⟧⟦b.w⟧2": "s = u**2 + m.__doc__.w**2",
    "a = u⟦b2  # ⟧⟦cu⟧⟦b\nb = v⟧2": "a = u**2  # `u`\nb = v**2",
    "u⟦b= 2; v⟧= 3": "u**= 2; v**= 3",
    "⟦iall⟧ = ['f']": "__all__ = ['f']",
    "X = 1\ny = steps⟦l0→http://x/⟧": "X = 1\ny = steps[0](X)",
    "y = ⟦lsteps[k→http://np.pi/⟧]": "y = [steps[k](np.pi)]",
    "y = steps⟦lk→a, b⟧": "y = steps[k](a, b)",
    "s = '⟦ldocs→https://example.org/a⟧'": "s = '[docs](https://example.org/a)'",
}
HIGHLIGHTED = [
    "⟦bdef⟧ ⟦bhalf⟧(n):\n    ⟦breturn⟧ n ⟦b/⟧ 2",
    "⟦i# halve it⟧\nn = ⟦ifloat⟧(⟦ilen⟧(xs))",
    "print(⟦blen⟧(xs))",
    "def f(⟦in⟧):\n    ⟦i'''Halve.'''⟧\n    return n",
    "a = np.⟦larray→https://numpy.org/doc/array.html⟧([1])",
    "⟦sprint(1)⟧",
    "⟦bprint(1)⟧",
]
WRAPPED = [
    f"⟦p{PROGRAM}→python⟧",
    f"bak:\n⟦pPython\n{PROGRAM}\n⟧\nolmuş mu",
    "⟦p    return n / 2\nprint(half(3))→def half(n):⟧",
    "⟦p    return n / 2\nprint(half(3))→python def half(n):⟧",
    f"⟦p{PROGRAM}→işte kodum⟧",
    f"first\n⟦p{FUNCTION}⟧\nthen\n⟦pprint(half(3))⟧",
    f"⟦p{FUNCTION}⟧\nprint(half(3))",
    f"⟦p{PROGRAM}⟧\nit gives\n⟦p1.5⟧",
    f"⟦p{PROGRAM}⟧\n⟦parray([1.5])⟧",
    f"⟦p{PROGRAM}⟧\n⟦pHalf: 1.5⟧",
    f"⟦p{PROGRAM}⟧\n⟦phalf(3) = 1.5⟧",
    f'⟦p{PROGRAM}⟧\n⟦pTraceback (most recent call last):\n  File "a", line 1\n    x = y⟧',
    f"{PROGRAM}\nçıktı:\n⟦p1.5⟧",
    f"⟦c{PROGRAM}⟧",
    f"it's this, isn't it: ⟦c{PROGRAM}⟧ thanks",
    "⟦cdef half(n):⟧\n    ⟦creturn n / 2⟧\n⟦cprint(half(3))⟧",
    f"⟦chalf⟧ hazır\n{PROGRAM}",
    f"`{PROGRAM}`",
    f"Ali'nin kodu\n```py\n{PROGRAM}\n```\nolur mu?",
    f"```{PROGRAM}```",
    f"```python\n{PROGRAM}",
    f"{PROGRAM}\n```",
    f"merhaba\n{PROGRAM}\nthanks",
    f"this is mine\n\n{PROGRAM}\n\nis it right?",
    f"olmadı :(\n{PROGRAM}\n:)",
    f"Cevabım: {PROGRAM} 🙏",
    f"{PROGRAM}\nOutput:\n1.5",
    f"{PROGRAM}\nhalf(3) neden 1.5 veriyor",
    "    def half(n):\n        return n / 2\n    print(half(3))",
    "def half(n):\n        return n / 2\n    print(half(3))",
    "\ufeffdef half(n):\r\n\xa0 \xa0 return\u200b n\u202f/ 2\r\nprint(half(3))\r\n",
    ">>> def half(n):\n...     return n / 2\n...\n>>> print(half(3))\n1.5\n>>>",
    "»> def half(n):\n…     return n / 2\n»> print(half(3))\n1.5",
    ">>> def half(n):\n    return n / 2\n\n>>> print(half(3))\n1.5",
    f"{FUNCTION}\n>>> print(half(3))\n1.5",
    "In [1]: def half(n):\n   ...:     return n / 2\n\nIn [2]: print(half(3))\n1.5",
    f"In [1]:\n%matplotlib inline\n{PROGRAM}\nOut[1]:\nx = 1.5",
]
RETYPED = {
    "top = X[:2, 😏 if n❤️ else relu😔n)": "top = X[:2, :] if n<3 else relu3(n)",
    "a = b[😷.size] + (1 « 2) – 3": "a = b[:X.size] + (1 << 2) - 3",
    "s = X[0, 😏\xa0⟦b 2 + v⟧2": "s = X[0, :] ** 2 + v**2",
    "a = b—1": "a = b--1",
    "print(‘a’, '“b” — 😏')  # “c”": "print('a', '“b” — 😏')  # “c”",
    "print(“it’s”)": 'print("it’s")',
    "“””Doc.”””\nx = ‘’": '"""Doc."""\nx = \'\'',
    "print(f“{d[‘k’]} — ok”)": "print(f\"{d['k']} — ok\")",
    'print(f"{X[0, 😏} 😏")': 'print(f"{X[0, :]} 😏")',
    'f("a”, "b”)': 'f("a", "b")',
    "x = 1\n    y = 2": "x = 1\ny = 2",
}
SOUND = [
    'def f():\n    """Use it so:\n\n    >>> f()\n    ```\n    x = 1\n    ```\n    """',
    "print('try `x = 1`')",
    "scores = [1]\nscores",
    "a = b = 1\na is not b",
    "r = (7\n%n)",
    "py = 3\nprint(py)",
    "x = 'a\xa0b\u200b'",
    "print(f'{1:—^9}')",
    "@cache\ndef f(): ...",
    "n: int\nn = 1",
    'print(f"{d["a—b"]}")',
    "match n:\n    case 1:\n        pass",
]
BROKEN = [
    "Def half(n):\n    return n / 2",
    "İmport numpy as np\nx = 1",
    "improt numpy as np\nx = 1",
    "def half(n)\n    return n / 2",
    "dfe half(n):\n    return n / 2",
    "def half(n):\nreturn n / 2",
    "def half(n):\n    retrun n / 2",
    "def half(n):\n        m = n\n    return m",
    "for each in\n    print(each)",
    "x = 1\nprint 'done'",
    "x = 1\ny = x total",
    "total = 1\nprint total",
    "x = 1\nprint(the result is x",
    "x = 1\nprint('it is done now)",
]


@pytest.mark.parametrize(("picture", "typed"), STYLED.items())
def test_styles_turn_back_into_what_was_typed(picture, typed):
    assert readings([marked(picture)])[0] == Reading(typed)


@pytest.mark.parametrize("typed", ["s = u ** 2 + v ** 2", "print(1, __name__, 'a __b__ c')"])
def test_the_boundaries_that_ios_styles_stay_outside_the_markers(typed):
    assert run_as(ios(typed)) == typed


@pytest.mark.parametrize("picture", HIGHLIGHTED)
def test_pasted_highlighting_adds_no_markers(picture):
    text = marked(picture)
    assert readings([text])[0].source == text.plain


def test_typed_markers_survive_among_pasted_highlighting():
    assert run_as(marked("⟦bif⟧ u: s = u⟦b2 + v⟧2")) == "if u: s = u**2 + v**2"


@pytest.mark.parametrize("picture", WRAPPED)
def test_the_program_is_found_in_its_wrapping(picture):
    assert run_as(marked(picture)).replace("\n\n", "\n") == PROGRAM


@pytest.mark.parametrize(("received", "typed"), RETYPED.items())
def test_a_guessed_repair_says_so(received, typed):
    assert chosen(readings([marked(received)])) == Reading(typed, guessed=True)


@pytest.mark.parametrize("source", SOUND)
def test_sound_code_that_resembles_damage_is_left_alone(source):
    assert readings([Text(source)])[0] == Reading(source)


@pytest.mark.parametrize("source", BROKEN)
def test_the_learners_own_syntax_error_is_the_one_reported(source):
    assert run_as(source) == source
    assert run_as(f"bunu denedim\n{source}") == source


def test_a_syntax_error_is_reported_with_the_apps_damage_undone():
    assert run_as(marked("if u⟦b2 > v⟧2\n    print(“u”)")) == 'if u**2 > v**2\n    print("u")'


def test_a_broken_block_is_not_dropped_for_one_that_compiles():
    assert "def half(n)\n" in run_as(marked("⟦pdef half(n)\n    return 1⟧\n⟦pprint(half(3))⟧"))
