-- name: OrderCreate :exec
INSERT INTO orders (id, booking_id, location_id, offer_id, customer_id, day, description, currency, price, total, created_at)
VALUES (@id, @booking_id, @location_id, @offer_id, @customer_id, @day, @description, (SELECT t.currency FROM tenants t), @price, @price, @now);

-- name: OrderLock :one
SELECT * FROM orders WHERE id = @ref OR booking_id = @ref FOR NO KEY UPDATE;

-- name: OrderUpdate :exec
UPDATE orders
SET location_id = @location_id, day = @day, description = @description, price = @price, total = @total,
    paid = @paid, refunded = @refunded, last_paid_at = @last_paid_at, cancelled = @cancelled
WHERE id = @id;

-- name: OrderGet :many
-- One statement, so that the order and its ledger agree. There is a row for each entry, or one with none.
SELECT sqlc.embed(o), c.name, c.email, c.phone, l.timezone,
       e.id AS entry_id, e.kind, e.amount, e.method, e.note, e.created_at AS entered_at
FROM orders o
JOIN visible_customers c ON c.id = o.customer_id
JOIN locations l ON l.id = o.location_id
LEFT JOIN order_entries e ON e.order_id = o.id
WHERE o.id = @ref OR o.booking_id = @ref
ORDER BY e.id;

-- name: OrderLockBooking :one
-- The booking of that id, or of the order of that id, and what to call an order for it.
-- A bare coalesce cannot use an index under row security.
SELECT sqlc.embed(b), coalesce((SELECT f.name FROM offers f WHERE f.id = b.offer_id), 'Booking')::text AS offer
FROM bookings b WHERE b.id = (SELECT coalesce((SELECT o.booking_id FROM orders o WHERE o.id = @ref::text), @ref::text))
FOR NO KEY UPDATE;

-- name: OrderAddEntry :exec
INSERT INTO order_entries (id, order_id, location_id, kind, amount, method, note, day, created_at)
VALUES (@id, @order_id, @location_id, @kind, @amount, @method, @note, @day, @now);

-- name: OrderList :many
-- A branch for each index, so that one prepared plan suits every filter. Each
-- bound is a subquery, as a bare coalesce cannot use an index under row security.
WITH bound AS (
    SELECT coalesce(sqlc.narg('from')::date, '-infinity') AS first_day,
           coalesce(sqlc.narg(after_date)::date, sqlc.narg('to')::date, 'infinity') AS last_day,
           coalesce(sqlc.narg(after_id)::text, '~') AS last_id
), candidate AS (
    (SELECT p.day, p.id FROM orders p
     WHERE sqlc.narg(paid_on)::date IS NOT NULL
       AND p.id = ANY (ARRAY(SELECT e.order_id FROM order_entries e WHERE e.day = sqlc.narg(paid_on)::date AND e.kind = 'payment'))
       -- Adding nothing to a column keeps the planner off its index.
       AND (sqlc.narg(customer_id)::text IS NULL OR p.customer_id || '' = sqlc.narg(customer_id)::text)
       AND (sqlc.narg(status)::text IS NULL OR p.status || '' = sqlc.narg(status)::text)
       AND p.day + 0 >= (SELECT first_day FROM bound) AND (p.day + 0, p.id) < ((SELECT last_day FROM bound), (SELECT last_id FROM bound)))
    UNION ALL
    (SELECT a.day, a.id FROM orders a
     WHERE sqlc.narg(paid_on)::date IS NULL AND a.customer_id = sqlc.narg(customer_id)::text
       AND (sqlc.narg(status)::text IS NULL OR a.status || '' = sqlc.narg(status)::text)
       AND a.day >= (SELECT first_day FROM bound) AND (a.day, a.id) < ((SELECT last_day FROM bound), (SELECT last_id FROM bound))
     ORDER BY a.day DESC, a.id DESC LIMIT @page_size::int)
    UNION ALL
    SELECT latest.day, latest.id
    FROM (VALUES ('due'), ('settled'), ('overpaid'), ('cancelled')) AS wanted (status), LATERAL (
        (SELECT s.day, s.id FROM orders s
         WHERE current_location() IS NULL AND s.status = wanted.status
           AND s.day >= (SELECT first_day FROM bound) AND (s.day, s.id) < ((SELECT last_day FROM bound), (SELECT last_id FROM bound))
         ORDER BY s.day DESC, s.id DESC LIMIT @page_size::int)
        UNION ALL
        (SELECT l.day, l.id FROM orders l
         WHERE current_location() IS NOT NULL AND l.location_id = current_location() AND l.status = wanted.status
           AND l.day >= (SELECT first_day FROM bound) AND (l.day, l.id) < ((SELECT last_day FROM bound), (SELECT last_id FROM bound))
         ORDER BY l.day DESC, l.id DESC LIMIT @page_size::int)
    ) latest
    WHERE sqlc.narg(paid_on)::date IS NULL AND sqlc.narg(customer_id)::text IS NULL AND wanted.status = coalesce(sqlc.narg(status)::text, wanted.status)
)
SELECT o.id, o.status, o.booking_id, o.customer_id, o.day AS date, o.description, o.currency, o.total, o.paid, o.refunded, o.last_paid_at,
       (o.total - o.paid + o.refunded)::bigint AS balance,
       (SELECT c.name FROM visible_customers c WHERE c.id = o.customer_id)::text AS customer_name,
       (SELECT count(*) FROM order_entries n WHERE n.order_id = o.id AND n.kind = 'payment')::int AS payments,
       (SELECT l.timezone FROM locations l WHERE l.id = o.location_id)::text AS timezone
FROM orders o
WHERE o.id = ANY (ARRAY(SELECT k.id FROM candidate k ORDER BY k.day DESC, k.id DESC LIMIT @page_size::int))
ORDER BY o.day DESC, o.id DESC;
