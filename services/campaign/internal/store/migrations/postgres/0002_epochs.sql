-- +goose Up
-- The epoch in which next_secret was drawn: see epoch.go.
ALTER TABLE entries ADD COLUMN epoch TEXT NOT NULL DEFAULT '';

-- The blind actions that the GM made in a player's name move to request ids that the player cannot reach.
UPDATE entries SET requester_id = requester_id || '/gm'
WHERE request_id IS NOT NULL AND strpos(header, '"visibility":"VISIBILITY_BLIND"') > 0 AND strpos(body, '"author":"AUTHOR_GM"') > 0
  AND requester_id <> (SELECT id FROM members WHERE campaign_id = entries.campaign_id AND created_in = 1);

-- A readiness check adds a row and deletes it in one transaction.
CREATE TABLE write_probes (id TEXT NOT NULL);
