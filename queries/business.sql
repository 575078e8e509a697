-- name: BusinessGet :one
SELECT id, slug, name, description, timezone, currency, email, phone, website, booking_paused, reminder_hours
FROM tenants WHERE id = current_tenant();

-- name: LocationList :many
SELECT id, key, name, timezone, address, phone, archived FROM locations
WHERE (@include_archived::boolean OR NOT archived) AND id > coalesce(sqlc.narg(after_id)::text, '')
ORDER BY id LIMIT @page_size::int;

-- name: BusinessPauseBooking :exec
UPDATE tenants SET booking_paused = true WHERE id = @id;
