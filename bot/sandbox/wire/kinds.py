"""What the encoder and the decoder agree on."""

from dataclasses import fields

from bot.sandbox import job

MAX_DEPTH = 64
# Arrays of numbers, text and dates travel as their bytes; any other, item by item.
BUFFER_KINDS = "biufcSUMm"
RECORDS = {
    record: fields(record)
    for record in (
        job.Ask,
        job.Call,
        job.Column,
        job.Frame,
        job.Job,
        job.Limits,
        job.Opaque,
        job.Outcome,
        job.Raised,
        job.Returned,
        job.Table,
    )
}
