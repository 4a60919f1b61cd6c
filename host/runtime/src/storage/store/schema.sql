PRAGMA auto_vacuum = FULL;
PRAGMA user_version = 1;

-- The keys are found and listed in the index, which has none of the texts.
CREATE TABLE records (
    -- A player's number, or 0 for what all share.
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,
    -- When it was written, and by which window.
    revision INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (owner, key)
);

-- When each owner's records last changed. Every transaction has a later revision than the last.
CREATE TABLE owners (owner INTEGER PRIMARY KEY, revision INTEGER NOT NULL);

-- The files of the first release's stores that have come over.
CREATE TABLE migrated (file TEXT PRIMARY KEY) WITHOUT ROWID;
