import asyncio

import pytest
from hypothesis import given
from hypothesis import settings as limits
from hypothesis import strategies as st

from bot.course import Course
from bot.course.glossary import read_glossary
from bot.text import Text, block, paragraphs
from bot.tutor.index.excerpt import LONGEST_EXCERPT, excerpt
from bot.tutor.index.library import Library


@pytest.fixture(scope="module")
async def index(course):
    return await Library(course).index()


@pytest.mark.parametrize(
    ("question", "lesson_id"),
    [
        ("test skorum çok düşük", "overfitting"),
        ("CAPRAZ DOGRULAMADA KAC KAT OLMALI", "cross-validation"),
        ("verimde boş hücreler var", "missing-values"),
        ("confusion matrix'i nasıl okurum", "precision-recall"),
        ("müşterileri gruplara ayırmak istiyorum", "k-means"),
        ("precison vs recal", "precision-recall"),
        ("why bother with a pipline", "pipelines"),
        ("only 1% of my rows are fraud", "imbalance"),
        ("operands could not be broadcast together with shapes (3,) (4,)", "broadcasting"),
    ],
)
def test_questions_as_people_type_them_find_their_lesson(index, question, lesson_id):
    assert lesson_id in [hit.lesson_id for hit in index.find(question).hits]


@pytest.mark.parametrize(
    "text", ["bugün hava nasıl", "who won the world cup", "what time is it", "en iyi telefon"]
)
def test_off_topic_text_gets_no_passage(index, text):
    assert not index.find(text).sure


def test_every_name_in_the_glossary_finds_its_own_term(index, course):
    for term in read_glossary(course):
        for name in (name for wording in term.wordings.values() for name in wording.names):
            finding = index.find(name)
            assert (finding.term, finding.hits[0].lesson_id) == (term, term.lesson_id), name


def test_mean_is_a_term_only_when_it_is_asked_about(index):
    assert index.find("what does bias mean?").term.wording("en").names[0] == "bias"
    assert index.find("what is the mean?").term.wording("en").names[0] == "mean"


@limits(max_examples=40)
@given(st.text())
def test_any_text_gets_at_most_three_different_lessons(index, text):
    lessons = [hit.lesson_id for hit in index.find(f"gini {text}").hits]
    assert len(set(lessons)) == len(lessons) <= 3


async def test_callers_share_one_index_even_of_a_single_lesson(folder):
    course = Course.open(folder)
    library = Library(course)
    first, second = await asyncio.gather(library.index(), library.index())
    assert first is second
    assert first.find(course.title("mean", "en")).sure


def test_an_excerpt_is_the_paragraph_that_answers_with_its_code():
    filler, answer = Text("word " * 110), paragraphs("Count the leaves:", block("a = 1\n\nb = 2"))
    assert excerpt(paragraphs(filler + "x" * 40, answer), {"leaves": 1}) == answer


def test_code_too_long_to_quote_is_left_out_whole():
    body = paragraphs("Count the leaves.", block("a = 1\n" * LONGEST_EXCERPT))
    assert excerpt(body, {"leaves": 1}) == Text("Count the leaves.")
