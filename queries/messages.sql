-- name: MessageGetBooking :one
-- All that mail about a booking says. The lock waits for an erasure under way,
-- or the customer's details would be read before it and stored after it.
SELECT sqlc.embed(b), t.name AS business, t.slug, t.email AS business_email, t.reminder_hours, (t.demo OR b.demo)::boolean AS demo,
       coalesce(b.customer_name, c.name)::text AS customer,
       coalesce(b.customer_email, c.email)::text AS email, coalesce(b.customer_phone, c.phone)::text AS phone,
       l.name AS location, l.address, l.timezone, coalesce(nullif(l.phone, ''), t.phone)::text AS business_phone,
       coalesce(f.name, 'Booking')::text AS offer, coalesce(r.name, '')::text AS resource, coalesce(s.name, '')::text AS staff,
       t.currency, coalesce(o.total, 0)::bigint AS total, coalesce(o.paid - o.refunded, 0)::bigint AS paid
FROM bookings b
JOIN tenants t ON t.id = b.tenant_id
JOIN customers c ON c.id = b.customer_id
JOIN locations l ON l.id = b.location_id
-- An offer that has left a location is hidden from a caller confined to it.
LEFT JOIN offers f ON f.id = b.offer_id
LEFT JOIN resources r ON r.id = b.resource_id
LEFT JOIN staff s ON s.id = b.staff_id
LEFT JOIN orders o ON o.booking_id = b.id
WHERE b.id = @id
FOR KEY SHARE OF c;

-- name: MessageCreate :execrows
INSERT INTO messages (id, location_id, customer_id, booking_id, revision, kind, recipient, subject, body, calendar,
                      status, serves_as_reminder, created_at)
VALUES (@id, @location_id, @customer_id, @booking_id, @revision, @kind, @recipient, @subject, @body, @calendar,
        @status, @serves_as_reminder, @now)
ON CONFLICT DO NOTHING;

-- name: MessageGetQueued :one
SELECT sqlc.embed(m), t.name AS business, t.slug, t.email AS business_email,
       coalesce(b.customer_name, c.name)::text AS customer, coalesce(b.customer_email, c.email)::text AS customer_email,
       coalesce(b.revision > m.revision, false)::boolean AS outdated,
       coalesce(b.starts_at <= @now::timestamptz, false)::boolean AS begun,
       EXISTS (SELECT FROM messages later
               WHERE later.booking_id = m.booking_id AND later.revision > m.revision AND later.kind <> 'notice'
                 AND later.status = 'sent')::boolean AS overtaken
FROM messages m
JOIN tenants t ON t.id = m.tenant_id
JOIN customers c ON c.id = m.customer_id
LEFT JOIN bookings b ON b.id = m.booking_id
WHERE m.id = @id AND m.status = 'queued';

-- name: MessageFinish :exec
UPDATE messages SET status = @status, failure = @failure, sent_at = @sent_at WHERE id = @id;

-- name: MessageListUnsent :many
-- Those that can be sent again, by id or by age. It locks their customers as MessageGetBooking does.
SELECT sqlc.embed(m), coalesce(b.customer_name, c.name)::text AS customer, coalesce(b.customer_email, c.email)::text AS email
FROM messages m JOIN visible_customers c ON c.id = m.customer_id LEFT JOIN bookings b ON b.id = m.booking_id
WHERE m.status IN ('failed', 'over_quota') AND (m.id = ANY (@ids::text[]) OR m.created_at >= sqlc.narg(since)::timestamptz)
ORDER BY m.id LIMIT @max_rows::int
FOR KEY SHARE OF c;

-- name: MessageRequeue :exec
UPDATE messages SET status = 'queued', failure = '', recipient = @recipient WHERE id = @id;

-- name: MessageGetOwnerEmail :one
SELECT coalesce((
    SELECT email FROM operators WHERE role = 'owner' AND removed_at IS NULL AND joined_at IS NOT NULL ORDER BY id LIMIT 1), '')::text;

-- name: ReminderListDue :many
-- The owner's. It reads each business's bookings within its reminder's hours, and no others.
SELECT sqlc.embed(b), due.held::boolean AS held
FROM tenants t, LATERAL (
    SELECT a.id, reminded.id IS NOT NULL AS held
    FROM bookings a
    JOIN customers c ON c.tenant_id = a.tenant_id AND c.id = a.customer_id
    LEFT JOIN messages reminded ON reminded.tenant_id = a.tenant_id AND reminded.booking_id = a.id
        AND reminded.revision = a.revision AND reminded.kind = 'reminder'
    WHERE a.tenant_id = t.id AND a.day >= sqlc.arg(today)::date - 1 AND a.day <= sqlc.arg(today)::date + t.reminder_hours / 24 + 2
      AND a.starts_at > @now::timestamptz AND a.starts_at <= sqlc.arg(now)::timestamptz + t.reminder_hours * interval '1 hour'
      AND a.status = 'confirmed' AND NOT a.demo AND coalesce(a.customer_email, c.email) <> ''
      AND (reminded.id IS NULL OR reminded.status = 'stranded')
      AND coalesce((
          SELECT NOT told.serves_as_reminder OR told.created_at < a.starts_at - t.reminder_hours * interval '1 hour'
          FROM messages told
          WHERE told.tenant_id = a.tenant_id AND told.booking_id = a.id AND told.revision = a.revision
            AND told.kind IN ('confirmation', 'change')
          ORDER BY told.id LIMIT 1),
          -- Its customer had no address then. The sample's have since been given ones that no mail can reach.
          a.created_at < a.starts_at - t.reminder_hours * interval '1 hour' AND c.email NOT LIKE '%.example')
    ORDER BY 2, a.starts_at LIMIT @max_each::int
) due, bookings b
WHERE t.reminder_hours > 0 AND NOT t.demo AND b.tenant_id = t.id AND b.id = due.id
ORDER BY t.id, b.starts_at;

-- name: ReminderRelease :exec
DELETE FROM messages WHERE booking_id = @booking_id AND revision = @revision AND kind = 'reminder' AND status = 'stranded';

-- name: LinkCreate :exec
INSERT INTO booking_links (token_hash, booking_id) VALUES (@token_hash, @booking_id);

-- name: MessageList :many
-- A branch for each index, so that one prepared plan suits every filter. The
-- cursor is a subquery, as a bare coalesce cannot use an index under row security.
SELECT m.id, m.kind, m.status, m.failure, m.customer_id, m.booking_id, m.recipient, m.subject, m.body, m.created_at, m.sent_at,
       (SELECT c.name FROM visible_customers c WHERE c.id = m.customer_id)::text AS customer_name,
       coalesce((SELECT l.timezone FROM locations l WHERE l.id = m.location_id), '')::text AS timezone
FROM messages m
WHERE m.id = ANY (ARRAY(
    (SELECT a.id FROM messages a
     WHERE a.booking_id = sqlc.narg(booking_id)::text AND a.customer_id = coalesce(sqlc.narg(customer_id)::text, a.customer_id)
       AND (sqlc.narg(unsent)::boolean IS NOT TRUE OR a.status IN ('failed', 'over_quota'))
       AND a.id < (SELECT coalesce(sqlc.narg(after_id)::text, '~'))
     ORDER BY a.id DESC LIMIT @page_size::int)
    UNION ALL
    (SELECT b.id FROM messages b
     WHERE sqlc.narg(booking_id)::text IS NULL AND b.customer_id = sqlc.narg(customer_id)::text AND b.id < (SELECT coalesce(sqlc.narg(after_id)::text, '~'))
       AND (sqlc.narg(unsent)::boolean IS NOT TRUE OR b.status IN ('failed', 'over_quota'))
     ORDER BY b.id DESC LIMIT @page_size::int)
    UNION ALL
    -- Row security alone would walk every location's mail in search of a quiet one's. A range rules out the primary key.
    (SELECT l.id FROM messages l
     WHERE coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text) IS NULL AND l.location_id >= current_location()
       AND (l.location_id, l.id) < (current_location(), (SELECT coalesce(sqlc.narg(after_id)::text, '~')))
       AND sqlc.narg(unsent)::boolean IS NOT TRUE
     ORDER BY l.location_id DESC, l.id DESC LIMIT @page_size::int)
    UNION ALL
    (SELECT d.id FROM messages d
     WHERE coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text, current_location()) IS NULL AND d.id < (SELECT coalesce(sqlc.narg(after_id)::text, '~'))
       AND sqlc.narg(unsent)::boolean IS NOT TRUE
     ORDER BY d.id DESC LIMIT @page_size::int)
    UNION ALL
    (SELECT e.id FROM messages e
     WHERE sqlc.narg(unsent)::boolean AND coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text) IS NULL
       AND e.status IN ('failed', 'over_quota') AND e.id < (SELECT coalesce(sqlc.narg(after_id)::text, '~'))
     ORDER BY e.id DESC LIMIT @page_size::int)))
ORDER BY m.id DESC;

-- name: MessageListAudience :many
-- Whom a written message is for: customers by id, or through their bookings. One filter is set.
-- It locks them as MessageGetBooking does.
WITH found AS (
    SELECT c.id, coalesce(k.customer_name, c.name)::text AS name,
           coalesce(k.customer_email, c.email)::text AS email, coalesce(k.customer_phone, c.phone)::text AS phone,
           who.booking_id::text AS booking_id, who.location_id::text AS location_id, who.demo::boolean AS demo
    FROM (
        SELECT unnest(@customer_ids::text[]) AS customer_id, '' AS booking_id, '' AS location_id, false AS demo
        UNION ALL
        SELECT a.customer_id, a.id, a.location_id, a.demo FROM bookings a WHERE a.id = sqlc.narg(booking_id)::text
        UNION ALL
        SELECT b.customer_id, b.id, b.location_id, b.demo FROM bookings b WHERE b.session_id = sqlc.narg(session_id)::text AND b.status <> 'cancelled'
        UNION ALL
        SELECT d.customer_id, d.id, d.location_id, d.demo FROM bookings d WHERE d.day = sqlc.narg(day)::date AND d.status <> 'cancelled'
    ) who
    JOIN visible_customers c ON c.id = who.customer_id
    LEFT JOIN bookings k ON k.id = who.booking_id
    FOR KEY SHARE OF c
)
SELECT DISTINCT ON (found.id) found.* FROM found ORDER BY found.id, found.demo, found.booking_id;
