-- name: CustomerGet :one
SELECT * FROM visible_customers WHERE id = @id;

-- name: CustomerLock :one
-- The whole record, of which a caller who has a card must be shown nothing.
SELECT * FROM customers WHERE id = @id FOR NO KEY UPDATE;

-- name: CustomerLockName :exec
-- Two callers who add one person at once take turns, and both wait for an import.
SELECT pg_advisory_xact_lock_shared(hashtextextended('customers ' || current_tenant(), 0)),
       pg_advisory_xact_lock(hashtextextended('customer ' || current_tenant() || ' ' || @name_key::text, 0));

-- name: CustomerLockAll :exec
SELECT pg_advisory_xact_lock(hashtextextended('customers ' || current_tenant(), 0));

-- name: CustomerListByNames :many
SELECT * FROM customers WHERE name_key = ANY (@name_keys::text[]) ORDER BY name_key, id;

-- name: CustomerListNamesakes :many
-- Those at every location, oldest first.
SELECT n.id::text AS id, n.email::text AS email, n.phone::text AS phone, n.second_phone::text AS second_phone,
       n.here::boolean AS here, n.seen::boolean AS seen, customer_seen_whole(n.id)::boolean AS whole
FROM customers_named(@name_key::text) n ORDER BY 1;

-- name: CustomerResetBookings :exec
-- Lets a customer's bookings follow their record, or their location's card, in all but the email and phone that were given for them.
UPDATE bookings b SET customer_name = k.name, customer_email = coalesce(nullif(b.customer_email, ''), k.email),
    customer_phone = coalesce(nullif(b.customer_phone, ''), k.phone)
FROM customer_locations v LEFT JOIN customer_cards k ON k.customer_id = v.customer_id AND k.location_id = v.location_id
WHERE b.customer_id = @customer_id AND b.customer_name IS NOT NULL AND v.customer_id = b.customer_id AND v.location_id = b.location_id;

-- name: CustomerListBookingContacts :many
SELECT b.id, b.customer_email, b.customer_phone,
       EXISTS (SELECT FROM customer_cards k WHERE k.customer_id = b.customer_id AND k.location_id = b.location_id) AS has_card
FROM bookings b
WHERE b.customer_id = @customer_id AND b.status IN ('confirmed', 'checked_in') AND b.ends_at > @now::timestamptz ORDER BY b.id;

-- name: CustomerClearBookingContacts :exec
-- Each then follows the record, or has what its location's card has. The phone stays unless phones is set.
UPDATE bookings b SET customer_email = k.email, customer_phone = CASE WHEN @phones::boolean THEN k.phone ELSE b.customer_phone END
FROM customer_locations v LEFT JOIN customer_cards k ON k.customer_id = v.customer_id AND k.location_id = v.location_id
WHERE b.id = ANY (@ids::text[]) AND v.customer_id = b.customer_id AND v.location_id = b.location_id;

-- name: CustomerShow :exec
INSERT INTO customer_locations (customer_id, location_id)
SELECT unnest(@ids::text[]), @location_id::text
ON CONFLICT DO NOTHING;

-- name: CustomerSave :exec
INSERT INTO customers (id, name, email, phone, notes, name_key, email_key, phone_key, surname_key, name_sound, surname_sound,
                       second_phone, second_phone_key, created_at)
SELECT unnest(@ids::text[]), unnest(@names::text[]), unnest(@emails::text[]), unnest(@phones::text[]), unnest(@notes::text[]),
       unnest(@name_keys::text[]), unnest(@email_keys::text[]), unnest(@phone_keys::text[]),
       unnest(@surname_keys::text[]), unnest(@name_sounds::text[]), unnest(@surname_sounds::text[]),
       unnest(@second_phones::text[]), unnest(@second_phone_keys::text[]), @now::timestamptz
ON CONFLICT (tenant_id, id) DO UPDATE SET
    name = excluded.name, email = excluded.email, phone = excluded.phone, notes = excluded.notes,
    name_key = excluded.name_key, email_key = excluded.email_key, phone_key = excluded.phone_key,
    surname_key = excluded.surname_key, name_sound = excluded.name_sound, surname_sound = excluded.surname_sound,
    second_phone = excluded.second_phone, second_phone_key = excluded.second_phone_key;

-- name: CustomerListNewest :many
SELECT c.* FROM visible_customers c WHERE c.id = ANY (ARRAY(
    (SELECT a.id FROM customers a WHERE current_location() IS NULL ORDER BY a.id DESC LIMIT @most::int)
    UNION ALL
    (SELECT v.customer_id FROM customer_locations v
     WHERE current_location() IS NOT NULL AND v.location_id = current_location() ORDER BY v.customer_id DESC LIMIT @most::int)))
ORDER BY c.id DESC;

-- A prefix is written as a range, since LIKE cannot use an index under row security.
-- These pass over those who have a card, whom CardSearch finds.

-- name: CustomerSearchEmail :many
SELECT * FROM customers WHERE customer_seen_whole(id)
  AND email_key >= @prefix AND email_key < @prefix || chr(1114111) ORDER BY email_key LIMIT @most::int;

-- name: CustomerSearchPhone :many
(SELECT a.* FROM customers a WHERE customer_seen_whole(a.id)
   AND a.phone_key >= @prefix AND a.phone_key < @prefix || ':' ORDER BY a.phone_key LIMIT @most::int)
UNION ALL
(SELECT b.* FROM customers b WHERE customer_seen_whole(b.id)
   AND b.second_phone_key <> '' AND b.second_phone_key >= @prefix AND b.second_phone_key < @prefix || ':'
   AND NOT starts_with(b.phone_key, @prefix)
 ORDER BY b.second_phone_key LIMIT @most::int);

-- name: CustomerSearchName :many
(SELECT a.* FROM customers a WHERE customer_seen_whole(a.id)
   AND a.name_key >= @name_key AND a.name_key < @name_key || chr(1114111) ORDER BY a.name_key LIMIT @most::int)
UNION ALL
(SELECT b.* FROM customers b WHERE customer_seen_whole(b.id)
   AND b.surname_key >= @name_key AND b.surname_key < @name_key || chr(1114111) ORDER BY b.surname_key LIMIT @most::int)
UNION ALL
(SELECT c.* FROM customers c WHERE customer_seen_whole(c.id)
   AND c.surname_key >= @surname_key AND c.surname_key < @surname_key || chr(1114111) ORDER BY c.surname_key LIMIT @most::int);

-- name: CustomerSearchSound :many
-- Whole words only: a space is all that sorts before "!".
(SELECT a.* FROM customers a WHERE customer_seen_whole(a.id)
   AND a.name_sound >= @sound AND a.name_sound < @sound || '!' ORDER BY a.name_sound LIMIT @most::int)
UNION ALL
(SELECT b.* FROM customers b WHERE customer_seen_whole(b.id)
   AND b.surname_sound >= @sound AND b.surname_sound < @sound || '!' ORDER BY b.surname_sound LIMIT @most::int);

-- name: CustomerSearchNeighbours :many
-- The names on each side of a query, in both orders. A slip late in either leaves the name meant close by.
-- Only names that begin with the given start are read; it may be empty.
(SELECT a.* FROM customers a WHERE customer_seen_whole(a.id)
   AND a.name_key >= @name_key AND a.name_key < @name_start::text || chr(1114111) ORDER BY a.name_key LIMIT @most::int)
UNION ALL
(SELECT b.* FROM customers b WHERE customer_seen_whole(b.id)
   AND b.name_key < @name_key AND b.name_key >= @name_start::text ORDER BY b.name_key DESC LIMIT @most::int)
UNION ALL
(SELECT c.* FROM customers c WHERE customer_seen_whole(c.id)
   AND c.surname_key >= @surname_key AND c.surname_key < @surname_start::text || chr(1114111) ORDER BY c.surname_key LIMIT @most::int)
UNION ALL
(SELECT d.* FROM customers d WHERE customer_seen_whole(d.id)
   AND d.surname_key < @surname_key AND d.surname_key >= @surname_start::text ORDER BY d.surname_key DESC LIMIT @most::int);

-- name: CustomerSearchSpelling :many
SELECT * FROM customers WHERE customer_seen_whole(id)
  AND id = ANY (ARRAY(SELECT customers_spelt_like(@name_key::text, @most::int)));
