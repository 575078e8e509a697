-- name: CardGet :one
SELECT * FROM customer_cards WHERE customer_id = @customer_id AND location_id = @location_id;

-- name: CardListNamed :many
-- Those that the caller's location had before this transaction.
SELECT k.* FROM customer_cards k
JOIN customer_locations v ON v.customer_id = k.customer_id AND v.location_id = k.location_id
WHERE k.location_id = current_location() AND k.name_key = @name_key AND v.created_at <> now() ORDER BY k.customer_id;

-- name: CardSearch :many
-- Each argument that is not null is a way to match.
SELECT * FROM customer_cards
WHERE location_id = current_location() AND (
    starts_with(name_key, sqlc.narg(name_key)::text) OR starts_with(surname_key, sqlc.narg(name_key)::text)
    OR starts_with(surname_key, sqlc.narg(surname_key)::text) OR starts_with(email_key, sqlc.narg(email_key)::text)
    OR starts_with(phone_key, sqlc.narg(phone_key)::text) OR starts_with(second_phone_key, sqlc.narg(phone_key)::text)
    OR sqlc.narg(spelling)::text <% name_key)
ORDER BY name_key LIMIT @most::int;

-- name: CardSave :exec
INSERT INTO customer_cards (customer_id, location_id, name, email, phone, second_phone, notes,
                            name_key, surname_key, email_key, phone_key, second_phone_key, created_at)
VALUES (@customer_id, @location_id, @name, @email, @phone, @second_phone, @notes,
        @name_key, @surname_key, @email_key, @phone_key, @second_phone_key, @now)
ON CONFLICT (tenant_id, customer_id, location_id) DO UPDATE SET
    name = excluded.name, email = excluded.email, phone = excluded.phone, second_phone = excluded.second_phone, notes = excluded.notes,
    name_key = excluded.name_key, surname_key = excluded.surname_key, email_key = excluded.email_key,
    phone_key = excluded.phone_key, second_phone_key = excluded.second_phone_key;

-- name: CardCorrectEmail :exec
-- At the locations of these bookings, whose mail will show the address.
UPDATE customer_cards k SET email = @email, email_key = @email_key
FROM bookings b WHERE b.id = ANY (@booking_ids::text[]) AND k.customer_id = b.customer_id AND k.location_id = b.location_id;

-- name: CardDelete :exec
DELETE FROM customer_cards WHERE customer_id = ANY (@customer_ids::text[]) AND location_id = @location_id;
