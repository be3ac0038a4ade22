-- +goose Up
-- What an entry is found by: see index.go. It is empty in the entries that the first release wrote.
ALTER TABLE entries ADD COLUMN tags TEXT NOT NULL DEFAULT '';

-- These two tables hold only what can be worked out again from entries.
CREATE TABLE block_tags (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  tag         TEXT COLLATE "C" NOT NULL,
  block       INTEGER NOT NULL,
  entries     BYTEA NOT NULL, -- one bit for each entry of the block
  PRIMARY KEY (campaign_id, tag, block)
);

CREATE TABLE block_words (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  block       INTEGER NOT NULL,
  reader_id   TEXT COLLATE "C" NOT NULL,
  words       BYTEA NOT NULL, -- of the summaries, as that member sees them
  PRIMARY KEY (campaign_id, block, reader_id)
);

CREATE TABLE sessions (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  number      INTEGER NOT NULL,
  started_in  INTEGER NOT NULL, -- the entry that started it
  data        BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, number)
);

CREATE TABLE creations (
  key_name    TEXT COLLATE "C" NOT NULL, -- empty for a caller without a key
  request_id  BYTEA NOT NULL,
  request     BYTEA NOT NULL,
  campaign_id TEXT COLLATE "C" NOT NULL UNIQUE REFERENCES campaigns ON DELETE CASCADE,
  PRIMARY KEY (key_name, request_id)
);

-- A row outlives its campaign, so that a key's feed can tell of the deletion.
CREATE TABLE managed (
  campaign_id TEXT COLLATE "C" PRIMARY KEY,
  key_name    TEXT COLLATE "C" NOT NULL,
  position    BIGINT NOT NULL, -- of its last change, in the key's feed: see managed.go
  deleted     BOOLEAN NOT NULL,
  data        BYTEA             -- a Campaign that has only its labels; NULL once it is deleted
);

CREATE INDEX managed_by_position ON managed (key_name, position);
CREATE INDEX managed_in_order ON managed (key_name, campaign_id) WHERE NOT deleted;

CREATE TABLE labels (
  campaign_id TEXT COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  key_name    TEXT COLLATE "C" NOT NULL,
  label       BYTEA NOT NULL,
  PRIMARY KEY (campaign_id, label)
);

CREATE INDEX labels_in_order ON labels (key_name, label, campaign_id);
