-- The time zone rules by which local times were turned into the stored instants.
-- A server with later rules needs them to know what times people were told.

-- +goose Up
CREATE TABLE zone_rules (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- A release of the IANA database, such as 2026f.
    version text COLLATE "C" NOT NULL,
    -- A TZif file for each zone.
    zip bytea NOT NULL
);

-- How often new rules have moved the booking. A calendar file's SEQUENCE counts these as well as its revisions.
ALTER TABLE bookings ADD rezoned integer NOT NULL DEFAULT 0;
