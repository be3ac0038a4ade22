-- +goose Up
-- What a player has added to the log. Entries from before these columns count against nobody.
ALTER TABLE members ADD COLUMN used_entries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN used_bytes INTEGER NOT NULL DEFAULT 0;
