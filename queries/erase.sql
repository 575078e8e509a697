-- name: EraseLockCustomer :one
-- The strongest lock, which also waits for new rows that refer to them.
SELECT * FROM customers WHERE id = @id FOR UPDATE;

-- name: EraseCustomer :exec
-- With no keys, no search finds the row and no booking is matched to it.
WITH cards AS (DELETE FROM customer_cards k WHERE k.customer_id = @id::text)
UPDATE customers SET name = @name::text, email = '', phone = '', second_phone = '', second_phone_key = '', notes = '',
    name_key = '', email_key = '', phone_key = '', surname_key = '', name_sound = '', surname_sound = ''
WHERE customers.id = @id;

-- name: EraseListBookingContacts :many
SELECT DISTINCT coalesce(customer_email, '')::text AS email, coalesce(customer_phone, '')::text AS phone
FROM bookings b WHERE b.customer_id = @customer_id
UNION SELECT k.email, unnest(ARRAY[k.phone, k.second_phone]) FROM customer_cards k WHERE k.customer_id = @customer_id;

-- name: EraseBookings :many
UPDATE bookings SET notes = '', cancel_reason = '', customer_name = NULL, customer_email = NULL, customer_phone = NULL
WHERE customer_id = @customer_id
RETURNING id, (status = 'confirmed' AND ends_at > @now::timestamptz)::boolean AS upcoming;

-- name: EraseLockOrders :many
SELECT id FROM orders WHERE customer_id = @customer_id ORDER BY id FOR NO KEY UPDATE;

-- name: EraseOrderNotes :exec
UPDATE order_entries SET note = '' WHERE order_id = ANY (@order_ids::text[]) AND note <> '';

-- name: EraseBookingLinks :exec
DELETE FROM booking_links WHERE booking_id = ANY (@booking_ids::text[]);

-- name: EraseFormResponses :execrows
DELETE FROM form_responses WHERE customer_id = @customer_id;

-- name: EraseMessages :many
-- Gives the addresses that the customer was written to at. A notice went to the business.
DELETE FROM messages WHERE customer_id = @customer_id RETURNING (CASE WHEN kind <> 'notice' THEN recipient ELSE '' END)::text;

-- name: EraseListProposals :many
SELECT id, json_build_array(arguments, summary, effects, result, problem, reason)::text AS content
FROM proposals WHERE id > @after_id ORDER BY id LIMIT 50;

-- name: EraseProposals :exec
UPDATE proposals SET arguments = '{}', summary = @summary, effects = '[]', result = NULL, problem = NULL, reason = @reason::text,
    status = CASE WHEN status = 'pending' THEN 'expired' ELSE status END,
    decided_at = coalesce(decided_at, least(expires_at, @now::timestamptz))
WHERE id = ANY (@ids::text[]);

-- name: EraseListResults :many
SELECT actor_id, sandbox, key_hash, result::text AS content FROM idempotency
WHERE result IS NOT NULL AND (actor_id, sandbox, key_hash) > (@actor_id::text, @sandbox::boolean, @key_hash::bytea)
ORDER BY actor_id, sandbox, key_hash LIMIT 200;

-- name: EraseResult :exec
-- The key stays used, so a retry is refused rather than run again.
UPDATE idempotency SET result = NULL, fingerprint = '' WHERE actor_id = @actor_id AND sandbox = @sandbox AND key_hash = @key_hash;
