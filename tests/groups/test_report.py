import csv
from codecs import BOM_UTF8
from io import BytesIO, StringIO

import pytest
from PIL import Image

from bot.tutor.groups.report import sheet
from bot.tutor.replies import SendFile
from tests.answering import answer_rightly
from tests.groups.club import LESSON, Club, build_by_tapping, follow, privately


def read(content, delimiter):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def sheet_sent_to(admin, delimiter=","):
    file = [bubble.reply for bubble in admin.bubbles if isinstance(bubble.reply, SendFile)][-1]
    headings, *rows = read(file.content, delimiter)
    short = [heading.rpartition(": ")[2] for heading in headings]
    return {row[0]: dict(zip(short, row, strict=True)) for row in rows}


async def test_the_report_tells_the_kinds_of_pass_apart_and_uses_real_names(room, club):
    await club.reach_code_round()
    board, solution = club.last, club.lesson.exercise.solution
    bora, ceren, deniz = [await follow(member, board) for member in club.members[1:]]
    await bora.say(solution)
    await build_by_tapping(ceren, club.lesson)
    await deniz.say("/solution")
    await deniz.tap("Yes")
    await deniz.say(solution)
    assert "3/4 passed: Bora, Ceren, *Deniz* <i>" in club.last.text
    await club.bora.tap("Skip")
    await club.vote("+++-")

    offer = await club.anonymous.say("/report")
    await follow(club.ceren, offer, "real name")
    await ceren.say("  Ceren   Işık ")
    ada = await follow(club.ada, offer)
    rows = sheet_sent_to(ada)
    assert {name: (r["exercise"], r["right"], r["Points"]) for name, r in rows.items()} == {
        "Ada": ("", "1", "100"),
        "Bora": ("typed", "1", "300"),
        "Ceren": ("built by tapping", "1", "200"),
        "*Deniz* <i>": ("solution seen", "0", "0"),
    }
    assert (rows["Ceren"]["Real name"], rows["Ceren"]["Sessions attended"]) == ("Ceren Işık", "1")
    assert Image.open(BytesIO(ada.last.reply.png)).width == 900
    assert "3/4 · " in ada.last.text
    assert not any("Işık" in bubble.text for bubble in club.bubbles)


async def test_a_forwarded_link_gives_the_report_to_nobody_else(room, club):
    await club.open()
    offer = await club.ada.say("/report")
    assert privately(club.ada).bubbles == []
    assert [b.text for b in (await follow(club.bora, offer)).bubbles] == [
        "That report is only for the group's admins."
    ]


async def test_the_report_holds_homework_but_no_private_study_and_no_other_group(room, club):
    other = Club(room, chat_id=-600)
    await other.reach_questions()
    await other.vote("++++")
    notice = await club.ada.say(f"/assign {LESSON}")
    await follow(club.ceren, await club.ada.say("/help"))
    await follow(club.bora, notice)
    for learner in map(privately, (club.bora, club.ceren)):
        await learner.say(f"/quiz {LESSON}")
        await answer_rightly(learner, club.lesson.questions[0])
        await learner.say("/quiz what-is-ml")
    ada = privately(club.ada)
    await ada.say("/start")
    await club.ada.say("/settings Ankara")
    await club.ada.say("/report")
    assert [list(row.values()) for row in sheet_sent_to(ada, ";").values()] == [
        ["Bora", "", "0", "0", "0", "1", "1", "", "started"],
        ["Ceren", "", "0", "0", "0", "", "", "", "not started"],
    ]


@pytest.mark.parametrize("name", ["=1+1", " +1", "-2", "@SUM(A1)", "a;=1", "a,=1", 'a;"=1', "\t=1"])
@pytest.mark.parametrize("turkish", [True, False])
def test_no_name_becomes_a_formula_whichever_separator_excel_expects(name, turkish):
    content = sheet.write([[1, name, "Işık"]], turkish=turkish)
    assert content.startswith(BOM_UTF8)
    assert read(content, ";" if turkish else ",")[0][1].replace("'", "") == name
    cells = [cell for delimiter in ",;" for row in read(content, delimiter) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
