-- +goose Up
-- The epoch in which next_secret was drawn: see epoch.go.
ALTER TABLE entries ADD COLUMN epoch TEXT NOT NULL DEFAULT '';

-- The blind actions that the GM made in a player's name move to request ids that the player cannot reach.
UPDATE entries SET requester_id = requester_id || '/gm'
WHERE request_id IS NOT NULL AND instr(header, '"visibility":"VISIBILITY_BLIND"') AND instr(body, '"author":"AUTHOR_GM"')
  AND requester_id <> (SELECT id FROM members WHERE campaign_id = entries.campaign_id AND created_in = 1);

-- A readiness check adds a row and deletes it in one transaction.
CREATE TABLE write_probes (id TEXT NOT NULL) STRICT;

-- One row for each deleted campaign whose text may still be in the file: see sqlite_erase.go.
CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;

-- +goose StatementBegin
CREATE TRIGGER erase_deleted_campaign AFTER DELETE ON campaigns BEGIN
  INSERT INTO erasures (id) VALUES (NULL);
END;
-- +goose StatementEnd

-- Schema 1 left deleted campaigns in the free pages. Filling those pages and freeing them again overwrites them.
CREATE TABLE filler AS
  WITH RECURSIVE pages (n) AS (SELECT freelist_count FROM pragma_freelist_count UNION ALL SELECT n - 1 FROM pages WHERE n > 0)
  SELECT zeroblob((SELECT page_size FROM pragma_page_size)) AS zeros FROM pages;
DROP TABLE filler;
INSERT INTO erasures (id) VALUES (NULL);
