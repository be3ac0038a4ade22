-- +goose Up
-- Every column named data holds a protobuf message of paravent.campaign.v1.
CREATE TABLE campaigns (
  id   TEXT PRIMARY KEY,
  data BYTEA NOT NULL
);

CREATE TABLE members (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT NOT NULL,
  created_by  INTEGER NOT NULL, -- the entry that added it
  token_hash  TEXT NOT NULL UNIQUE,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, id)
);

CREATE TABLE sheets (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT NOT NULL,
  created_by  INTEGER NOT NULL,
  owner_id    TEXT NOT NULL,
  shared      BOOLEAN NOT NULL,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, id)
);

CREATE TABLE rules (
  campaign_id TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  digest      TEXT NOT NULL,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, digest)
);

-- Rows are only ever added. The last one of a campaign is its head.
CREATE TABLE entries (
  campaign_id  TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sequence     INTEGER NOT NULL,
  hash         TEXT NOT NULL,
  next_secret  TEXT NOT NULL,
  log_bytes    BIGINT NOT NULL,  -- the size of the log up to here
  reader_id    TEXT NOT NULL,    -- the player who may read it while it is hidden from the rest
  rules_digest TEXT NOT NULL,
  follows      INTEGER,
  reveals      INTEGER,
  requester_id TEXT NOT NULL,
  request_id   BYTEA,
  request      BYTEA,
  header       TEXT NOT NULL,
  salt         TEXT NOT NULL,
  body         TEXT NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
);

CREATE UNIQUE INDEX entries_by_request ON entries (campaign_id, request_id, requester_id) WHERE request_id IS NOT NULL;
CREATE UNIQUE INDEX entries_by_followed ON entries (campaign_id, follows) WHERE follows IS NOT NULL;
CREATE UNIQUE INDEX entries_by_revealed ON entries (campaign_id, reveals) WHERE reveals IS NOT NULL;
