-- All of these are the owner's, and work across businesses.

-- name: ZoneRulesLock :exec
SELECT pg_advisory_xact_lock(hashtextextended('zone rules', 0));

-- name: ZoneRulesVersion :one
-- Empty if none is recorded.
SELECT coalesce(min(version), '')::text FROM zone_rules;

-- name: ZoneRulesZip :one
SELECT zip FROM zone_rules;

-- name: ZoneRulesSave :exec
INSERT INTO zone_rules (version, zip) VALUES (@version, @zip)
ON CONFLICT (only_row) DO UPDATE SET version = excluded.version, zip = excluded.zip;

-- name: ZoneListInUse :many
SELECT t.timezone FROM tenants t UNION SELECT l.timezone FROM locations l ORDER BY 1;

-- name: ZoneRename :exec
WITH businesses AS (UPDATE tenants t SET timezone = @new_name::text WHERE t.timezone = @old_name::text)
UPDATE locations l SET timezone = @new_name::text WHERE l.timezone = @old_name::text;

-- name: ZoneListPeriods :many
-- What was scheduled in a zone and ends after since, with what is known of its
-- local time: the subject of its first mail, or the minutes after midnight at which
-- such a thing starts and ends (-1 if at any). Seats share their session's group_id.
SELECT 'booking'::text AS kind, b.tenant_id, b.id, coalesce(b.session_id, b.id)::text AS group_id, b.starts_at, b.ends_at,
       (b.nights = 0)::boolean AS fixed_length,
       coalesce((
           SELECT m.subject FROM messages m
           WHERE m.tenant_id = b.tenant_id AND m.booking_id = b.id AND m.revision = b.revision AND m.kind <> 'message'
           ORDER BY m.id LIMIT 1), '')::text AS subject,
       (CASE WHEN b.nights > 0 THEN o.check_in ELSE -1 END)::integer AS start_clock,
       (CASE WHEN b.nights > 0 THEN o.check_out ELSE -1 END)::integer AS end_clock
FROM locations l
JOIN bookings b ON b.tenant_id = l.tenant_id AND b.location_id = l.id
JOIN offers o ON o.tenant_id = b.tenant_id AND o.id = b.offer_id
WHERE l.timezone = @zone::text AND b.day >= @first_day::date AND b.ends_at > @since::timestamptz
UNION ALL
-- A booked session can have been left behind by its series.
SELECT 'session', s.tenant_id, s.id, s.id, s.starts_at, s.ends_at, true, '',
       CASE WHEN s.pinned OR s.seats_taken > 0 THEN -1 ELSE coalesce(r.start_time, -1) END, -1
FROM locations l
JOIN sessions s ON s.tenant_id = l.tenant_id AND s.location_id = l.id
LEFT JOIN series r ON r.tenant_id = s.tenant_id AND r.id = s.series_id
WHERE l.timezone = @zone::text AND s.day >= @first_day::date AND s.ends_at > @since::timestamptz
UNION ALL
SELECT 'block', k.tenant_id, k.id, k.id, k.starts_at, k.ends_at, false, '', 0, 0
FROM locations l
JOIN resources r ON r.tenant_id = l.tenant_id AND r.location_id = l.id
JOIN blocks k ON k.tenant_id = r.tenant_id AND k.resource_id = r.id
WHERE l.timezone = @zone::text AND k.ends_at > @since::timestamptz
UNION ALL
-- Time off is written in the zone of the person's first location, or the only location, or the business.
SELECT 'time_off', f.tenant_id, f.id, f.id, f.starts_at, f.ends_at, false, '', 0, 0
FROM time_off f
JOIN staff p ON p.tenant_id = f.tenant_id AND p.id = f.staff_id
JOIN tenants t ON t.id = f.tenant_id
WHERE f.ends_at > @since::timestamptz AND @zone::text = coalesce(
    (SELECT own.timezone FROM locations own WHERE own.tenant_id = t.id AND own.id = p.location_ids[1]),
    (SELECT min(sole.timezone) FROM locations sole WHERE sole.tenant_id = t.id AND NOT sole.archived HAVING count(*) = 1),
    t.timezone)
ORDER BY 1, 3;

-- name: ZoneMovePeriods :exec
-- An id says what kind of thing it is, so each is in one table. Local dates stay as
-- they are, and the totals with them. Mail that has yet to go gets the new instants.
WITH moved AS (
    SELECT unnest(@tenant_ids::text[]) AS tenant_id, unnest(@ids::text[]) AS id,
           unnest(@starts::timestamptz[]) AS starts_at, unnest(@ends::timestamptz[]) AS ends_at
), moved_sessions AS (
    UPDATE sessions s SET starts_at = moved.starts_at, ends_at = moved.ends_at
    FROM moved WHERE s.tenant_id = moved.tenant_id AND s.id = moved.id
), moved_blocks AS (
    UPDATE blocks k SET starts_at = moved.starts_at, ends_at = moved.ends_at
    FROM moved WHERE k.tenant_id = moved.tenant_id AND k.id = moved.id
), moved_time_off AS (
    UPDATE time_off f SET starts_at = moved.starts_at, ends_at = moved.ends_at
    FROM moved WHERE f.tenant_id = moved.tenant_id AND f.id = moved.id
), moved_calendars AS (
    UPDATE messages m
    SET calendar = regexp_replace(
        regexp_replace(m.calendar,
            '\nDTSTART:\w+Z', E'\nDTSTART:' || to_char(moved.starts_at AT TIME ZONE 'UTC', 'YYYYMMDD"T"HH24MISS"Z"')),
        '\nDTEND:\w+Z', E'\nDTEND:' || to_char(moved.ends_at AT TIME ZONE 'UTC', 'YYYYMMDD"T"HH24MISS"Z"'))
    FROM moved JOIN bookings told ON told.tenant_id = moved.tenant_id AND told.id = moved.id
    WHERE m.tenant_id = told.tenant_id AND m.booking_id = told.id AND m.revision = told.revision AND m.status <> 'sent'
)
UPDATE bookings b SET starts_at = moved.starts_at, ends_at = moved.ends_at, rezoned = b.rezoned + 1
FROM moved WHERE b.tenant_id = moved.tenant_id AND b.id = moved.id;

-- name: ZoneListInCalendars :many
-- Of what has moved, the bookings to come for which a calendar file has been sent.
SELECT b.tenant_id, b.id, b.revision
FROM (SELECT unnest(@tenant_ids::text[]) AS tenant_id, unnest(@ids::text[]) AS id) moved
JOIN bookings b ON b.tenant_id = moved.tenant_id AND b.id = moved.id
WHERE b.status IN ('confirmed', 'checked_in') AND b.ends_at > @now::timestamptz AND EXISTS (
    SELECT FROM messages m WHERE m.tenant_id = b.tenant_id AND m.booking_id = b.id AND m.status = 'sent' AND m.calendar <> '')
ORDER BY b.starts_at, b.id;

-- name: ZoneTakeHolds :many
-- Takes out the holds since then of everyone and everything that these claims hold. Moved
-- in place, one would meet its neighbour before that had moved.
DELETE FROM occupancy o
WHERE o.ends_at > @since AND (o.tenant_id, o.holder_id) IN (
    SELECT own.tenant_id, own.holder_id
    FROM (SELECT unnest(@tenant_ids::text[]) AS tenant_id, unnest(@ids::text[]) AS id) moved
    JOIN occupancy own ON own.tenant_id = moved.tenant_id AND own.claim_id = moved.id)
RETURNING o.*;

-- name: ZonePutHolds :exec
INSERT INTO occupancy (tenant_id, holder_id, claim_id, starts_at, ends_at)
SELECT unnest(@tenant_ids::text[]), unnest(@holder_ids::text[]), unnest(@claim_ids::text[]),
       unnest(@starts::timestamptz[]), unnest(@ends::timestamptz[]);
