alter table batch add column idempotency_key text;
-- The SHA-256 of the rows, by which a repeat is told from another file under the same key.
alter table batch add column fingerprint text;
create unique index batch_by_key on batch (idempotency_key) where idempotency_key is not null;
