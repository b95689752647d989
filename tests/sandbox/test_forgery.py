"""A program can write anything to its socket. None of it may harm or mislead the reader."""

import json
from base64 import b64encode

import pytest

from bot.sandbox import Call, Limits, Outcome, Returned, Stop
from bot.sandbox.report import Report
from bot.sandbox.wire.decode import decode
from bot.sandbox.wire.encode import encode
from bot.sandbox.wire.stream import LENGTH, MARK, sized

COMPILED = encode(Outcome(source_index=0))


def framed(*payloads):
    return b"".join(MARK + sized(payload) for payload in payloads)


def returning(tree):
    return framed(COMPILED, json.dumps({"Returned": [tree]}).encode())


FORGERIES = {
    "not json": framed(b"\x80pickle"),
    "not a report": framed(b"[]"),
    "deep": framed(b"[" * 100_000),
    "deeper than any result": returning(json.loads("[" * 200 + "]" * 200)),
    "wrong field type": framed(b'{"Outcome":[0,5]}'),
    "no such source": framed(encode(Outcome(source_index=1))),
    "a limit": framed(encode(Outcome(source_index=0, stop=Stop.CPU))),
    "not a picture": framed(encode(Outcome(source_index=0, figures=(b"MZ",)))),
    "calls skipped": framed(COMPILED, COMPILED),
    "too many returns": framed(COMPILED, encode(Returned()), encode(Returned())),
    "array of pointers": returning({"array": [[1], "|O8", "AAAAAAAAAAA="]}),
    "endless empty array": returning({"array": [[10**12, 0], "<f8", ""]}),
    "ragged table": returning({"Table": [[0], {"dict": [["a"], [[]]]}]}),
    "colliding keys": returning({"set": [n * (2**61 - 1) for n in range(999)]}),
}


async def forge(run, data):
    source = "import sys\nsys.stdout.buffer.write(forged)\ndef f(): pass"
    return await run(source, data={"forged": data}, calls=(Call("f"),))


@pytest.mark.parametrize("name", FORGERIES)
async def test_a_report_that_makes_no_sense_counts_as_a_crash(run, name):
    assert (await forge(run, FORGERIES[name])).stop is Stop.CRASHED


async def test_a_report_that_claims_to_be_huge_is_not_waited_for(run):
    assert (await forge(run, MARK + LENGTH.pack(2**31))).stop is Stop.RESULT_SIZE


def test_text_that_could_not_be_stored_is_replaced():
    points = b64encode(b"\x00\xd8\x00\x00\xff\xff\xff\xff").decode()
    text, array = decode(json.dumps(["\ud800", {"array": [[2], "<U1", points]}]).encode())
    assert (text, array.tolist()) == ("?", ["?", "?"])


def test_a_stream_reads_the_same_however_it_is_split():
    stream = b"hidden" + framed(COMPILED) + "üst".encode() + framed(COMPILED)
    stream += b"call" + framed(encode(Returned(1)), COMPILED)
    report = Report(Limits(), sources=1, calls=1)
    for byte in stream:
        report.feed(bytes([byte]))
    assert report.complete
    assert report.outcome(0) == Outcome(0, "üst", returns=(Returned(1, output="call"),))
