-- The migration that follows this one, in Java, fills what has to be read from the stored reports and decisions.

-- A version's bytes never change, so those of an earlier format are brought up to date as they are read.
alter table report_version add column format integer not null default 2;

-- The version on which the case was approved or rejected, while it is.
alter table investigation add column decided_version integer;

-- Counts the decisions that reach other cases. A version is saved only if there was none since it was judged.
alter table store add column confirmations bigint not null default 0;

-- What each source last said to each of a case's questions, now kept for the case's life.
alter table facts rename to observations;

alter table setback rename to missed_answer;

-- Everyone who has been screened in a case, under each name and identifier.
create table party (
    investigation_id text not null references investigation on delete cascade,
    party_key        text not null,
    party_id         text not null,
    primary key (investigation_id, party_key, party_id)
);
create index party_by_key on party (party_key);

-- The same keys for the party of each decision on a hit.
create table decision_party (
    investigation_id text    not null references investigation on delete cascade,
    position         integer not null,
    party_key        text    not null,
    primary key (investigation_id, position, party_key)
);
create index decision_by_party on decision_party (party_key);
drop index decision_by_record;
alter table decision drop column record;
drop table dismissed_record;

-- The publication date of the newest edition that any node has loaded.
create table list_edition (
    list      text primary key,
    published text not null
);

-- All work that is due and that no caller waits for. A row is added in the transaction that causes the work.
create table job (
    id               text primary key,
    kind             text    not null,
    investigation_id text references investigation on delete cascade,
    -- Set on a batch's row until that has its case.
    batch_id         text references batch on delete cascade,
    -- The breaker that is waited for; otherwise empty.
    source           text    not null,
    -- A row's line, or a webhook's version.
    number           bigint  not null,
    awaits           text    not null,
    tries            integer not null,
    since            bigint  not null,
    failed_at        bigint  not null,
    due_at           bigint  not null
);
create index job_in_turn on job (kind, source, awaits, tries, due_at);
create index job_by_case on job (investigation_id) where investigation_id is not null;
create index job_by_batch on job (batch_id) where batch_id is not null;
create index job_by_age on job (source, since) where kind = 'HEAL' and awaits = 'TURN';

insert into job
select (case when batch_id is null then 'FIRST_PASS' else 'BATCH_ROW' end) || '/' || id,
       case when batch_id is null then 'FIRST_PASS' else 'BATCH_ROW' end,
       id, null, '', 0, 'TURN', 0, 0, 0, 0
from investigation where version = 0;

insert into job
select 'BATCH_ROW/' || batch_id || '/' || line, 'BATCH_ROW', null, batch_id, '', line, 'TURN', 0, 0, 0, line
from batch_row where waiting;

insert into job
select 'HEAL/' || investigation_id || '/' || source, 'HEAL', investigation_id, null, source, 0,
       case when needs_key then 'KEY' else 'TURN' end, tries, since, failed_at, due_at
from waiting where source <> 'lists';

insert into job
select 'RESCREEN/' || investigation_id || '/lists', 'RESCREEN', investigation_id, null, source, 0, 'TURN', 0, since, failed_at, due_at
from waiting where source = 'lists';

insert into job
select 'WEBHOOK/' || investigation_id || '/' || version, 'WEBHOOK', investigation_id, null, '', version, 'TURN', tries, due_at, due_at, due_at
from webhook_message;

drop table waiting;
drop table webhook_message;
drop index batch_row_in_turn;
drop index if exists investigation_accepted_by_batch;
alter table batch_row drop column waiting;
