-- Times are milliseconds since 1970. A released migration is never edited.

create table store (
    sandbox     boolean not null,
    -- Written to find out whether a disk that failed takes writes again.
    write_probe ${bytes}
);

create table investigation (
    -- A version 7 UUID, so ids sort by time.
    id              text primary key,
    idempotency_key text,
    -- 0 until the first report exists.
    version         integer not null,
    -- Counts every pass that was saved, with or without a new version.
    revision        integer not null,
    updated_at      bigint  not null,
    country         text    not null,
    reference       text,
    name            text,
    number          text,
    search_name     text    not null,
    recommendation  text,
    complete        boolean not null,
    gaps            integer not null,
    healing         text    not null,
    request         ${bytes} not null
);
create unique index investigation_by_key on investigation (idempotency_key) where idempotency_key is not null;
create index investigation_by_reference on investigation (reference, id) where reference is not null;
create index investigation_accepted on investigation (id) where version = 0;
create index investigation_with_gaps on investigation (healing, id, gaps) where gaps > 0;
-- Holds every other filter's column, so that a search reads no rows but those that it returns.
create index investigation_listing on investigation (id, recommendation, complete, country, healing, search_name);

create table report_version (
    investigation_id text    not null references investigation on delete cascade,
    version          integer not null,
    -- Set when a source answered for the company, or for its parties, so that this can serve as a stored answer.
    company_key      text,
    identity_at      bigint,
    parties_at       bigint,
    body             ${bytes} not null,
    primary key (investigation_id, version)
);
create index report_by_company on report_version (company_key, identity_at) where company_key is not null;

create table evidence (
    investigation_id text    not null references investigation on delete cascade,
    revision         integer not null,
    position         integer not null,
    sha256           text    not null,
    source           text    not null,
    asked_at         bigint  not null,
    status           integer not null,
    request          text    not null,
    body             ${bytes} not null,
    primary key (investigation_id, revision, position)
);

-- What each source said, kept only while the case waits for another.
create table facts (
    investigation_id text primary key references investigation on delete cascade,
    body             ${bytes} not null
);

create table waiting (
    investigation_id text    not null references investigation on delete cascade,
    source           text    not null,
    needs_key        boolean not null,
    tries            integer not null,
    since            bigint  not null,
    failed_at        bigint  not null,
    due_at           bigint  not null,
    primary key (investigation_id, source)
);
create index waiting_in_turn on waiting (source, needs_key, tries, due_at);
create index waiting_by_age on waiting (since);

create table breaker (
    name       text primary key,
    open_until bigint not null
);

create table outage (
    id         text primary key,
    source     text   not null,
    started_at bigint not null,
    ended_at   bigint,
    outcome    text   not null,
    cause      text   not null
);
create index outage_by_source on outage (source, id);
create unique index outage_under_way on outage (source) where ended_at is null;

-- A span in which a case got no answer from a source. An outage touched the cases whose spans overlap it.
create table setback (
    investigation_id text   not null references investigation on delete cascade,
    source           text   not null,
    started_at       bigint not null,
    ended_at         bigint not null,
    primary key (investigation_id, source, started_at)
);
create index setback_by_time on setback (source, ended_at, started_at, investigation_id);

create table webhook_message (
    investigation_id text    not null references investigation on delete cascade,
    version          integer not null,
    tries            integer not null,
    due_at           bigint  not null,
    body             text    not null,
    primary key (investigation_id, version)
);
create index webhook_in_turn on webhook_message (tries, due_at);

create table operator_action (
    id         text primary key,
    source     text not null,
    kind       text not null,
    reason     text,
    held_until bigint
);

-- Each source's last hold, unless it was released.
create table hold (
    source    text primary key,
    action_id text not null references operator_action
);
