-- A match is its state as JSON. The other columns are what a query needs, and the hashes of its secrets.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    deadline BIGINT,
    state TEXT NOT NULL,
    invite_hash TEXT,
    amber_hash TEXT,
    azure_hash TEXT
);
CREATE INDEX matches_by_change ON matches (changed_at);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
