"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("speed_points", sa.Boolean(), nullable=False),
        sa.Column("weekly_day", INTEGER, nullable=True),
        sa.Column("weekly_hour", INTEGER, nullable=True),
        sa.Column("weekly_topic", INTEGER, nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_groups")),
        sa.UniqueConstraint("token", name=op.f("uq_groups_token")),
    )
    op.create_table(
        "handles",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "key", name=op.f("pk_handles")),
    )
    op.create_table(
        "inbox",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("person_id", INTEGER, nullable=True),
        sa.Column("body", sa.Text(), nullable=True),
        sa.Column("tries", INTEGER, nullable=False),
        sa.Column("received_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_inbox")),
        sa.UniqueConstraint("channel", "key", name=op.f("uq_inbox_channel_key")),
    )
    op.create_index(
        op.f("ix_inbox_channel_stage_id"), "inbox", ["channel", "stage", "id"], unique=False
    )
    op.create_table(
        "jobs",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("person_id", INTEGER, nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("tries", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("channel", "id", name=op.f("pk_jobs")),
    )
    op.create_table(
        "learners",
        sa.Column("id", INTEGER, autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.Column("reachable", sa.Boolean(), nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=True),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("answer_count", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_learners")),
    )
    op.create_table(
        "outbox",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "id", name=op.f("pk_outbox")),
    )
    op.create_table(
        "timers",
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("person_id", INTEGER, nullable=True),
        sa.Column("background", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("channel", "key", name=op.f("pk_timers")),
    )
    op.create_index(
        op.f("ix_timers_channel_background_due_at"),
        "timers",
        ["channel", "background", "due_at"],
        unique=False,
    )
    op.create_index(op.f("ix_timers_person_id"), "timers", ["person_id"], unique=False)
    op.create_table(
        "answers",
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("number", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("right", sa.Boolean(), nullable=False),
        sa.Column("setting", sa.Text(), nullable=False),
        sa.Column("retry", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_answers_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("learner_id", "number", name=op.f("pk_answers")),
    )
    op.create_table(
        "cards",
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("stability", sa.Double(), nullable=True),
        sa.Column("difficulty", sa.Double(), nullable=True),
        sa.Column("due_on", sa.Date(), nullable=False),
        sa.Column("answered_on", sa.Date(), nullable=False),
        sa.Column("missed", sa.Boolean(), nullable=False),
        sa.Column("in_review", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_cards_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("learner_id", "lesson_id", "question_id", name=op.f("pk_cards")),
    )
    op.create_table(
        "group_chats",
        sa.Column("chat_id", INTEGER, autoincrement=False, nullable=False),
        sa.Column("group_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["groups.id"],
            name=op.f("fk_group_chats_group_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("chat_id", name=op.f("pk_group_chats")),
    )
    op.create_index(op.f("ix_group_chats_group_id"), "group_chats", ["group_id"], unique=False)
    op.create_table(
        "homework",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("group_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["groups.id"],
            name=op.f("fk_homework_group_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_homework")),
        sa.UniqueConstraint("group_id", "lesson_id", name=op.f("uq_homework_group_id_lesson_id")),
        sa.UniqueConstraint("token", name=op.f("uq_homework_token")),
    )
    op.create_table(
        "members",
        sa.Column("group_id", INTEGER, nullable=False),
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("real_name", sa.Text(), nullable=True),
        sa.Column("naming", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["groups.id"],
            name=op.f("fk_members_group_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_members_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("group_id", "learner_id", name=op.f("pk_members")),
    )
    op.create_index(op.f("ix_members_learner_id"), "members", ["learner_id"], unique=False)
    op.create_table(
        "problem_reports",
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_problem_reports_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint(
            "learner_id", "lesson_id", "question_id", name=op.f("pk_problem_reports")
        ),
    )
    op.create_table(
        "progress",
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=True),
        sa.Column("section_id", sa.Text(), nullable=True),
        sa.Column("hints_used", INTEGER, nullable=False),
        sa.Column("answers_seen_at", sa.DateTime(), nullable=True),
        sa.Column("solution_seen_at", sa.DateTime(), nullable=True),
        sa.Column("passed_at", sa.DateTime(), nullable=True),
        sa.Column("quiz_done_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_progress_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("learner_id", "lesson_id", name=op.f("pk_progress")),
    )
    op.create_table(
        "routines",
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("answers_read", INTEGER, nullable=False),
        sa.Column("streak", INTEGER, nullable=False),
        sa.Column("streak_day", sa.Date(), nullable=True),
        sa.Column("studied_at", sa.DateTime(), nullable=True),
        sa.Column("studied_zone", sa.Text(), nullable=True),
        sa.Column("reviews_that_day", INTEGER, nullable=False),
        sa.Column("returned_on", sa.Date(), nullable=True),
        sa.Column("reminders_offered", sa.Boolean(), nullable=False),
        sa.Column("reminders_on", sa.Boolean(), nullable=False),
        sa.Column("reminder_hour", INTEGER, nullable=False),
        sa.Column("reminded_at", sa.DateTime(), nullable=True),
        sa.Column("reminded_zone", sa.Text(), nullable=True),
        sa.Column("reminders_ignored", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_routines_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("learner_id", name=op.f("pk_routines")),
    )
    op.create_table(
        "studies",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("group_id", INTEGER, nullable=False),
        sa.Column("topic", INTEGER, nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=True),
        sa.Column("agenda", sa.Text(), nullable=False),
        sa.Column("position", INTEGER, nullable=False),
        sa.Column("phase", sa.Text(), nullable=False),
        sa.Column("step", INTEGER, nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("brought_back", sa.Boolean(), nullable=False),
        sa.Column("scheduled", sa.Boolean(), nullable=False),
        sa.Column("vacant", sa.Boolean(), nullable=False),
        sa.Column("seconds", INTEGER, nullable=True),
        sa.Column("shown_at", sa.DateTime(), nullable=False),
        sa.Column("paused_at", sa.DateTime(), nullable=True),
        sa.Column("active_at", sa.DateTime(), nullable=False),
        sa.Column("opened_at", sa.DateTime(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=True),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["groups.id"],
            name=op.f("fk_studies_group_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_studies")),
        sa.UniqueConstraint("token", name=op.f("uq_studies_token")),
    )
    op.create_index(
        op.f("ix_studies_group_id_ended_at"), "studies", ["group_id", "ended_at"], unique=False
    )
    op.create_table(
        "submissions",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("tap_built", sa.Boolean(), nullable=False),
        sa.Column("solution_seen", sa.Boolean(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_submissions_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_submissions")),
    )
    op.create_index(
        op.f("ix_submissions_learner_id_lesson_id"),
        "submissions",
        ["learner_id", "lesson_id"],
        unique=False,
    )
    op.create_table(
        "homework_takers",
        sa.Column("homework_id", INTEGER, nullable=False),
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.ForeignKeyConstraint(
            ["homework_id"],
            ["homework.id"],
            name=op.f("fk_homework_takers_homework_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_homework_takers_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("homework_id", "learner_id", name=op.f("pk_homework_takers")),
    )
    op.create_index(
        op.f("ix_homework_takers_learner_id"), "homework_takers", ["learner_id"], unique=False
    )
    op.create_table(
        "seats",
        sa.Column("study_id", INTEGER, nullable=False),
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("hosts", sa.Boolean(), nullable=False),
        sa.Column("missed", INTEGER, nullable=False),
        sa.Column("ready_step", INTEGER, nullable=True),
        sa.Column("points", INTEGER, nullable=False),
        sa.Column("passed", sa.Text(), nullable=True),
        sa.Column("passed_at", sa.DateTime(), nullable=True),
        sa.Column("mistake", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_seats_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_seats_study_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("study_id", "learner_id", name=op.f("pk_seats")),
    )
    op.create_index(op.f("ix_seats_learner_id"), "seats", ["learner_id"], unique=False)
    op.create_table(
        "votes",
        sa.Column("study_id", INTEGER, nullable=False),
        sa.Column("position", INTEGER, nullable=False),
        sa.Column("learner_id", INTEGER, nullable=False),
        sa.Column("lesson_id", sa.Text(), nullable=False),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("first", INTEGER, nullable=True),
        sa.Column("second", INTEGER, nullable=True),
        sa.Column("seconds", INTEGER, nullable=False),
        sa.Column("right", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["learner_id"],
            ["learners.id"],
            name=op.f("fk_votes_learner_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.ForeignKeyConstraint(
            ["study_id"],
            ["studies.id"],
            name=op.f("fk_votes_study_id"),
            ondelete="CASCADE",
            initially="DEFERRED",
            deferrable=True,
        ),
        sa.PrimaryKeyConstraint("study_id", "position", "learner_id", name=op.f("pk_votes")),
    )
    op.create_index(op.f("ix_votes_learner_id"), "votes", ["learner_id"], unique=False)
