-- +goose Up
-- Every column named data holds a protobuf message of paravent.campaign.v1.
CREATE TABLE campaigns (
  id   TEXT PRIMARY KEY,
  data BLOB NOT NULL
) STRICT;

CREATE TABLE members (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT NOT NULL,
  created_in  INTEGER NOT NULL, -- the entry that added it
  token_hash  TEXT NOT NULL UNIQUE,
  data        BLOB NOT NULL,
  PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE TABLE sheets (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT NOT NULL,
  created_in  INTEGER NOT NULL,
  owner_id    TEXT NOT NULL,
  shared      INTEGER NOT NULL,
  data        BLOB NOT NULL,
  PRIMARY KEY (campaign_id, id)
) STRICT;

CREATE INDEX sheets_in_order ON sheets (campaign_id, created_in);

CREATE TABLE rules (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  digest      TEXT NOT NULL,
  data        BLOB NOT NULL,
  PRIMARY KEY (campaign_id, digest)
) STRICT;

-- Rows are only ever added. The last one of a campaign is its head.
CREATE TABLE entries (
  campaign_id  TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sequence     INTEGER NOT NULL,
  hash         TEXT NOT NULL,
  next_secret  TEXT NOT NULL,
  log_bytes    INTEGER NOT NULL, -- the size of the log up to here
  reader_id    TEXT NOT NULL,    -- the player who may read it while it is hidden from the rest
  pack_digest  TEXT NOT NULL,
  follows      INTEGER,
  reveals      INTEGER,
  requester_id TEXT NOT NULL,
  request_id   BLOB,
  request      BLOB,
  header       TEXT NOT NULL,
  salt         TEXT NOT NULL,
  body         TEXT NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
) STRICT;

CREATE UNIQUE INDEX entries_by_request ON entries (campaign_id, request_id, requester_id) WHERE request_id IS NOT NULL;
CREATE UNIQUE INDEX entries_by_followed ON entries (campaign_id, follows) WHERE follows IS NOT NULL;
CREATE UNIQUE INDEX entries_by_revealed ON entries (campaign_id, reveals) WHERE reveals IS NOT NULL;
