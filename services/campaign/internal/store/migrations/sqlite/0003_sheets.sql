-- +goose Up
-- The parts of an entry of format 2, as a Record that holds nothing else.
ALTER TABLE entries ADD COLUMN parts BLOB;

-- Each version of a sheet but the present one.
CREATE TABLE sheet_versions (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT NOT NULL,
  version     INTEGER NOT NULL,
  created_in  INTEGER NOT NULL, -- the entry that created the sheet
  replaced_in INTEGER NOT NULL, -- the entry that changed or deleted this version
  data        BLOB NOT NULL,
  PRIMARY KEY (campaign_id, id, version)
) STRICT;

-- The sheets that the present version of each sheet links.
CREATE TABLE sheet_links (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sheet_id    TEXT NOT NULL,
  linked_id   TEXT NOT NULL,
  PRIMARY KEY (campaign_id, sheet_id, linked_id)
) STRICT;

CREATE INDEX sheet_links_by_linked ON sheet_links (campaign_id, linked_id);

CREATE TABLE undone (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sequence    INTEGER NOT NULL,
  undone_by   INTEGER NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
) STRICT;

-- Each sheet that a roll request asks. A 0 stands for no entry.
CREATE TABLE requested_rolls (
  campaign_id  TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sequence     INTEGER NOT NULL, -- the entry that made the request
  sheet_id     TEXT NOT NULL,
  answered_by  INTEGER NOT NULL,
  withdrawn_by INTEGER NOT NULL,
  PRIMARY KEY (campaign_id, sequence, sheet_id)
) STRICT;
