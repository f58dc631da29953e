-- Why and since when the source refuses our key, while that is its last reply.
alter table outage add column refusal text;
alter table outage add column refused_at bigint;
update outage set refusal = cause, refused_at = started_at where outcome = 'CREDENTIALS' and ended_at is null;

-- When a list stopped clearing names. A failing download touches no case while the last good copy serves.
alter table outage add column unusable_from bigint;
update outage set unusable_from = started_at where source like 'lists-%';

-- A hold's outage now has its end from the start. One that had none keeps every case that it has counted.
update outage set ended_at = (
    select max(moment) from (
        select outage.started_at as moment
        union all
        select held_until from hold join operator_action on id = action_id where hold.source = outage.source
        union all
        select max(s.ended_at) from missed_answer s where s.source = outage.source) as moments)
where outcome = 'BREAKER_OPEN' and ended_at is null;
