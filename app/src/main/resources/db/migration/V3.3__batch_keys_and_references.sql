alter table batch add column idempotency_key text;
-- The SHA-256 of the rows, by which a repeat is told from another file under the same key.
alter table batch add column fingerprint text;
create unique index batch_by_key on batch (idempotency_key) where idempotency_key is not null;

-- Only for a duplicate, which shares its case with a row that may have another reference.
alter table batch_row add column reference text;
alter table batch_row add column search_ids text;
create index batch_row_by_reference on batch_row (reference, search_ids, investigation_id) where reference is not null;
