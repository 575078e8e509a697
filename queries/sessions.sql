-- name: SessionGet :one
SELECT * FROM sessions WHERE id = @id;

-- name: SessionLock :many
SELECT * FROM sessions WHERE id = ANY (@ids::text[]) ORDER BY id FOR NO KEY UPDATE;

-- name: SessionLockAt :exec
SELECT id FROM sessions
WHERE day BETWEEN @first_day AND @last_day AND starts_at = @starts_at AND offer_id = @offer_id
ORDER BY id FOR NO KEY UPDATE;

-- name: SessionListOfOffer :many
SELECT * FROM sessions
WHERE day BETWEEN @first_day AND @last_day AND offer_id = @offer_id AND location_id = @location_id AND status = 'scheduled'
ORDER BY starts_at, id;

-- name: SessionList :many
-- BookingList gives the reasons for the branches and for CASE.
WITH passing AS NOT MATERIALIZED (
    SELECT p.id, p.day, p.starts_at, p.location_id, p.offer_id FROM sessions p
    WHERE (p.day, p.starts_at, p.id) > (@after_day::date, @after_start::timestamptz, @after_id::text) AND p.day <= @last_day::date
      AND CASE WHEN (@with_cancelled::boolean OR p.status = 'scheduled')
        AND (@location_id::text = '' OR p.location_id = @location_id)
        AND (@offer_id::text = '' OR p.offer_id = @offer_id)
        AND (@staff_id::text = '' OR p.staff_id = @staff_id)
        AND (@resource_id::text = '' OR p.resource_id = @resource_id)
        THEN true END
)
SELECT s.* FROM sessions s WHERE s.id = ANY (ARRAY(
    (SELECT o.id FROM passing o
     WHERE @offer_id::text <> '' AND o.offer_id = @offer_id ORDER BY o.day, o.starts_at, o.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT l.id FROM passing l
     WHERE @location_id::text <> '' AND @offer_id::text = '' AND l.location_id = @location_id ORDER BY l.day, l.starts_at, l.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT d.id FROM passing d
     WHERE @offer_id::text = '' AND @location_id::text = '' ORDER BY d.day, d.starts_at, d.id LIMIT @page_size::bigint)))
ORDER BY s.day, s.starts_at, s.id;

-- name: SessionListOfSeries :many
SELECT * FROM sessions WHERE series_id = ANY (@series_ids::text[]) AND series_day >= @since::date ORDER BY series_day;

-- name: SessionListAhead :many
SELECT * FROM sessions WHERE day >= @first_day AND starts_at > @now AND status = 'scheduled' ORDER BY day, starts_at, id;

-- name: SessionSeriesWithNone :many
-- The series that have no session still to come.
SELECT r.id FROM series r
WHERE (SELECT true FROM sessions s WHERE s.series_id = r.id AND s.series_day >= @first_day::date AND s.starts_at > @now LIMIT 1) IS NULL;

-- name: SessionAdd :exec
-- An empty id is none.
INSERT INTO sessions (id, offer_id, location_id, starts_at, ends_at, day, staff_id, resource_id, seats, series_id, series_day)
SELECT n.id, n.offer_id, n.location_id, n.starts_at, n.ends_at, DATE '1970-01-01' + n.day, nullif(n.staff_id, ''), nullif(n.resource_id, ''), n.seats,
       nullif(n.series_id, ''), CASE WHEN n.series_id <> '' THEN DATE '1970-01-01' + n.day END
FROM (
    SELECT unnest(@ids::text[]) AS id, unnest(@offer_ids::text[]) AS offer_id, unnest(@location_ids::text[]) AS location_id,
           unnest(@starts::timestamptz[]) AS starts_at, unnest(@ends::timestamptz[]) AS ends_at, unnest(@days::integer[]) AS day,
           unnest(@staff_ids::text[]) AS staff_id, unnest(@resource_ids::text[]) AS resource_id, unnest(@seats::integer[]) AS seats,
           unnest(@series_ids::text[]) AS series_id
) n;

-- name: SessionDrop :exec
-- Takes empty sessions out of their series. One that cancelled bookings still
-- point to stays, as a cancelled session of no series.
WITH kept AS (
    UPDATE sessions s SET status = 'cancelled', series_id = NULL, series_day = NULL
    WHERE s.id = ANY (@ids::text[]) AND (SELECT true FROM bookings b WHERE b.session_id = s.id LIMIT 1)
    RETURNING s.id
)
DELETE FROM sessions d WHERE d.id = ANY (@ids::text[]) AND d.id NOT IN (SELECT kept.id FROM kept);

-- name: SessionUpdate :one
UPDATE sessions
SET starts_at = @starts_at, ends_at = @ends_at, day = @day, staff_id = @staff_id, resource_id = @resource_id, seats = @seats, pinned = true
WHERE id = @id
RETURNING *;

-- name: SessionCancel :exec
UPDATE sessions SET status = 'cancelled', pinned = true WHERE id = ANY (@ids::text[]);

-- name: SessionTakeSeats :exec
-- Gives seats back when the number is below zero.
UPDATE sessions SET seats_taken = seats_taken + @seats WHERE id = @id;

-- name: SessionTenantsWithSeries :many
-- For the owner, who sees every tenant.
SELECT DISTINCT tenant_id FROM series WHERE tenant_id > @after_id AND NOT archived AND (last_day IS NULL OR last_day >= @since::date)
ORDER BY tenant_id LIMIT @page_size::int;
