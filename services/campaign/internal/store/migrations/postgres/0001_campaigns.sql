-- +goose Up
-- Every column named data holds a protobuf message of paravent.campaign.v1.
-- Keys are compared as bytes, so that no index depends on the system's locales.
CREATE TABLE campaigns (
  id   TEXT COLLATE "C" PRIMARY KEY,
  data BYTEA NOT NULL
);

CREATE TABLE members (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT COLLATE "C" NOT NULL,
  created_in  INTEGER NOT NULL, -- the entry that added it
  token_hash  TEXT COLLATE "C" NOT NULL UNIQUE,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, id)
);

CREATE TABLE sheets (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  id          TEXT COLLATE "C" NOT NULL,
  created_in  INTEGER NOT NULL,
  owner_id    TEXT COLLATE "C" NOT NULL,
  shared      BOOLEAN NOT NULL,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, id)
);

CREATE INDEX sheets_in_order ON sheets (campaign_id, created_in);

CREATE TABLE rules (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  digest      TEXT COLLATE "C" NOT NULL,
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, digest)
);

-- Rows are only ever added. The last one of a campaign is its head.
CREATE TABLE entries (
  campaign_id  TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  sequence     INTEGER NOT NULL,
  hash         TEXT NOT NULL,
  next_secret  TEXT NOT NULL,
  log_bytes    BIGINT NOT NULL,  -- the size of the log up to here
  reader_id    TEXT NOT NULL,    -- the player who may read it while it is hidden from the rest
  pack_digest  TEXT NOT NULL,
  follows      INTEGER,
  reveals      INTEGER,
  requester_id TEXT COLLATE "C" NOT NULL,
  request_id   BYTEA,
  request      BYTEA,
  header       TEXT NOT NULL,
  salt         TEXT NOT NULL,
  body         TEXT NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
) WITH (toast_tuple_target = 8160); -- Compressing a row that fits in a page would cost more than all the rest of adding it.

CREATE UNIQUE INDEX entries_by_request ON entries (campaign_id, request_id, requester_id) WHERE request_id IS NOT NULL;
CREATE UNIQUE INDEX entries_by_followed ON entries (campaign_id, follows) WHERE follows IS NOT NULL;
CREATE UNIQUE INDEX entries_by_revealed ON entries (campaign_id, reveals) WHERE reveals IS NOT NULL;
