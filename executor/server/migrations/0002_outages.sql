-- Restoring a dump from before this migration leaves these tables behind.
DROP TABLE IF EXISTS uptime;
DROP TABLE IF EXISTS outages;

-- One row: when any instance could last store a move. So far, only a match's change shows that.
CREATE TABLE uptime (seen_at BIGINT NOT NULL);
INSERT INTO uptime SELECT COALESCE(MAX(changed_at), 0) FROM matches;

-- The times in which none could, and every clock stood still.
CREATE TABLE outages (began_at BIGINT NOT NULL, resumed_at BIGINT NOT NULL);
CREATE INDEX outages_by_end ON outages (resumed_at);

-- When a row was first found unreadable.
ALTER TABLE matches ADD COLUMN damaged_at BIGINT;
