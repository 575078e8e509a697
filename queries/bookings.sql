-- name: BookingGet :one
SELECT * FROM bookings WHERE id = @id;

-- name: BookingLock :one
SELECT * FROM bookings WHERE id = @id FOR NO KEY UPDATE;

-- name: BookingLockOfSession :many
SELECT * FROM bookings WHERE session_id = @session_id::text AND status <> 'cancelled' ORDER BY id FOR NO KEY UPDATE;

-- name: BookingLockDemo :many
SELECT * FROM bookings WHERE demo ORDER BY id FOR UPDATE;

-- name: BookingDelete :exec
DELETE FROM bookings WHERE id = ANY (@ids::text[]);

-- name: BookingIDOfLink :one
SELECT booking_id FROM booking_links WHERE token_hash = @token_hash;

-- name: BookingList :many
-- One branch runs, along the index of the narrowest filter.
-- CASE hides the others from the planner, which would expect so few rows that it
-- read the whole period and sorted it. This way it follows the index, and stops at a page.
WITH passing AS NOT MATERIALIZED (
    SELECT p.id, p.day, p.starts_at, p.location_id, p.offer_id, p.staff_id, p.resource_id FROM bookings p
    WHERE (p.day, p.starts_at, p.id) > (@after_day::date, @after_start::timestamptz, @after_id::text) AND p.day <= @last_day::date
      AND CASE WHEN p.status = ANY (@statuses::text[])
        AND (@location_id::text = '' OR p.location_id = @location_id)
        AND (@offer_id::text = '' OR p.offer_id = @offer_id)
        AND (@staff_id::text = '' OR p.staff_id = @staff_id)
        AND (@resource_id::text = '' OR p.resource_id = @resource_id)
        THEN true END
)
SELECT b.* FROM bookings b WHERE b.id = ANY (ARRAY(
    (SELECT s.id FROM passing s
     WHERE @staff_id::text <> '' AND s.staff_id = @staff_id ORDER BY s.day, s.starts_at, s.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT r.id FROM passing r
     WHERE @resource_id::text <> '' AND @staff_id::text = '' AND r.resource_id = @resource_id ORDER BY r.day, r.starts_at, r.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT o.id FROM passing o
     WHERE @offer_id::text <> '' AND @staff_id::text = '' AND @resource_id::text = '' AND o.offer_id = @offer_id ORDER BY o.day, o.starts_at, o.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT l.id FROM passing l
     WHERE @location_id::text <> '' AND @staff_id::text = '' AND @resource_id::text = '' AND @offer_id::text = '' AND l.location_id = @location_id ORDER BY l.day, l.starts_at, l.id LIMIT @page_size::bigint)
    UNION ALL
    (SELECT d.id FROM passing d
     WHERE @staff_id::text = '' AND @resource_id::text = '' AND @offer_id::text = '' AND @location_id::text = '' ORDER BY d.day, d.starts_at, d.id LIMIT @page_size::bigint)))
ORDER BY b.day, b.starts_at, b.id;

-- name: BookingSpan :one
-- The first and last of these days on which a booking has one of the statuses. If none has, the last is before the first.
SELECT coalesce(min(t.day), @last_day::date)::date AS first_day, coalesce(max(t.day), sqlc.arg(first_day)::date - 1)::date AS last_day
FROM daily_totals t
WHERE t.day BETWEEN @first_day::date AND @last_day::date
  AND CASE WHEN (@location_id::text = '' OR t.location_id = @location_id) AND (@offer_id::text = '' OR t.offer_id = @offer_id)
      THEN 'confirmed' = ANY (@statuses::text[]) AND t.bookings > t.checked_in + t.no_shows
        OR 'checked_in' = ANY (@statuses::text[]) AND t.checked_in > 0
        OR 'no_show' = ANY (@statuses::text[]) AND t.no_shows > 0
        OR 'cancelled' = ANY (@statuses::text[]) AND t.cancelled > 0 END;

-- name: BookingListOfCustomer :many
SELECT * FROM bookings
WHERE (day, starts_at, id) > (@after_day::date, @after_start::timestamptz, @after_id::text) AND day <= @last_day
  AND CASE WHEN status = ANY (@statuses::text[])
      AND (@location_id::text = '' OR location_id = @location_id)
      AND (@offer_id::text = '' OR offer_id = @offer_id)
      AND (@staff_id::text = '' OR staff_id = @staff_id)
      AND (@resource_id::text = '' OR resource_id = @resource_id)
      THEN true END
  AND customer_id = @customer_id
ORDER BY day, starts_at, id
LIMIT @page_size::bigint;

-- name: BookingListOfCustomerBackwards :many
SELECT * FROM bookings
WHERE (day, starts_at, id) < (@before_day::date, @before_start::timestamptz, @before_id::text) AND day >= @first_day
  AND CASE WHEN status = ANY (@statuses::text[])
      AND (@location_id::text = '' OR location_id = @location_id)
      AND (@offer_id::text = '' OR offer_id = @offer_id)
      AND (@staff_id::text = '' OR staff_id = @staff_id)
      AND (@resource_id::text = '' OR resource_id = @resource_id)
      THEN true END
  AND customer_id = @customer_id
ORDER BY day DESC, starts_at DESC, id DESC
LIMIT @page_size::bigint;

-- name: BookingListOfSession :many
SELECT * FROM bookings WHERE session_id = @session_id::text ORDER BY id;

-- name: BookingListStaying :many
-- Stays that began before the day and have not ended by its start. No stay
-- lasts more than 90 nights, which bounds the read.
SELECT * FROM bookings
WHERE nights > 0 AND ends_at > @since AND ends_at < @until
  AND day < @day AND day + nights >= @day AND status IN ('confirmed', 'checked_in')
ORDER BY ends_at, id;

-- name: BookingListTouched :many
-- The bookings that stand, of each location, offer, resource or member of staff, within days of its own.
SELECT b.id, b.location_id, b.offer_id, b.customer_id, b.resource_id, b.staff_id, b.starts_at, b.ends_at, b.nights, b.party_size
FROM (
    SELECT unnest(@kinds::text[]) AS kind, unnest(@ids::text[]) AS id, unnest(@since::timestamptz[]) AS since,
           DATE '1970-01-01' + unnest(@first_days::integer[]) AS first_day, DATE '1970-01-01' + unnest(@last_days::integer[]) AS last_day
) w, LATERAL (
    SELECT l.* FROM bookings l WHERE w.kind = 'location' AND l.location_id = w.id AND l.day BETWEEN w.first_day AND w.last_day
    UNION ALL
    SELECT o.* FROM bookings o WHERE w.kind = 'offer' AND o.offer_id = w.id AND o.day BETWEEN w.first_day AND w.last_day
    UNION ALL
    SELECT r.* FROM bookings r WHERE w.kind = 'resource' AND r.resource_id = w.id AND r.day BETWEEN w.first_day AND w.last_day
    UNION ALL
    SELECT s.* FROM bookings s WHERE w.kind = 'staff' AND s.staff_id = w.id AND s.day BETWEEN w.first_day AND w.last_day
    OFFSET 0
) b
WHERE b.ends_at > w.since AND b.status IN ('confirmed', 'checked_in')
ORDER BY b.day, b.starts_at, b.id;

-- name: BookingContacts :many
SELECT id, name, email, phone FROM visible_customers WHERE id = ANY (@ids::text[]);

-- name: BookingOrders :many
SELECT id, booking_id, status, total, (total - paid + refunded)::bigint AS balance, currency
FROM orders WHERE booking_id = ANY (@booking_ids::text[]);

-- name: BookingAdd :one
INSERT INTO bookings (id, location_id, offer_id, customer_id, session_id, resource_id, staff_id,
                      starts_at, ends_at, day, nights, party_size, source, notes, demo, created_at,
                      customer_name, customer_email, customer_phone)
VALUES (@id, @location_id, @offer_id, @customer_id, @session_id, @resource_id, @staff_id,
        @starts_at, @ends_at, @day, @nights, @party_size, @source, @notes, @demo, @created_at,
        @customer_name, @customer_email, @customer_phone)
RETURNING *;

-- name: BookingMove :one
UPDATE bookings
SET location_id = @location_id, session_id = @session_id, resource_id = @resource_id, staff_id = @staff_id,
    starts_at = @starts_at, ends_at = @ends_at, day = @day, nights = @nights, party_size = @party_size, revision = @revision
WHERE id = @id
RETURNING *;

-- name: BookingCancel :one
UPDATE bookings
SET status = 'cancelled', cancelled_at = @at::timestamptz, cancel_reason = @reason, cancelled_late = @late, revision = revision + 1
WHERE id = @id
RETURNING *;

-- name: BookingSetAttendance :exec
UPDATE bookings SET status = @status, checked_in_at = @checked_in_at WHERE id = @id;

-- name: SiteBusiness :one
SELECT name, description, email, phone, website, booking_paused FROM tenants WHERE id = current_tenant();

-- name: SiteForms :many
SELECT * FROM forms WHERE NOT archived;

-- name: SiteEmailSignsIn :one
SELECT EXISTS (SELECT FROM operators WHERE lower(email) = lower(@email::text));
