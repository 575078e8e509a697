-- name: FormGet :one
SELECT * FROM forms WHERE id = @ref OR key = @ref;

-- name: ResponseCreate :exec
INSERT INTO form_responses (id, form_id, customer_id, booking_id, location_id, answers, created_at)
VALUES (@id, @form_id, @customer_id, @booking_id, @location_id, @answers, @now);

-- name: FormList :many
SELECT * FROM forms WHERE (@include_archived::boolean OR NOT archived) AND key > @after_key ORDER BY key LIMIT @page_size::int;

-- name: ResponseList :many
-- A branch for each index, so that one prepared plan suits every filter.
SELECT r.id, r.customer_id, r.booking_id, r.answers, r.created_at, r.form_id, f.key AS form_key, f.name AS form_name,
       (SELECT c.name FROM visible_customers c WHERE c.id = r.customer_id)::text AS customer_name
FROM form_responses r
JOIN forms f ON f.id = r.form_id
WHERE r.id = ANY (ARRAY(
    (SELECT a.id FROM form_responses a
     WHERE a.booking_id = sqlc.narg(booking_id)::text AND a.id < @after_id::text
       AND a.customer_id = coalesce(sqlc.narg(customer_id)::text, a.customer_id) AND a.form_id = coalesce(sqlc.narg(form_id)::text, a.form_id)
     ORDER BY a.id DESC LIMIT @page_size::int)
    UNION ALL
    (SELECT b.id FROM form_responses b
     WHERE sqlc.narg(booking_id)::text IS NULL AND b.customer_id = sqlc.narg(customer_id)::text AND b.id < @after_id::text
       AND b.form_id = coalesce(sqlc.narg(form_id)::text, b.form_id)
     ORDER BY b.id DESC LIMIT @page_size::int)
    UNION ALL
    -- A caller narrowed to a location reads each form's there.
    SELECT here.id FROM forms g, LATERAL (
        SELECT l.id FROM form_responses l
        WHERE l.location_id = current_location() AND l.form_id >= g.id AND (l.form_id, l.id) < (g.id, @after_id::text)
        ORDER BY l.form_id DESC, l.id DESC LIMIT @page_size::int
    ) here
    WHERE coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text) IS NULL AND current_location() IS NOT NULL
      AND g.id = coalesce(sqlc.narg(form_id)::text, g.id)
    UNION ALL
    -- As a range, or the planner may walk every response in search of a rare form's.
    (SELECT d.id FROM form_responses d
     WHERE coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text, current_location()) IS NULL
       AND d.form_id >= sqlc.narg(form_id)::text AND (d.form_id, d.id) < (sqlc.narg(form_id)::text, @after_id::text)
     ORDER BY d.form_id DESC, d.id DESC LIMIT @page_size::int)
    UNION ALL
    (SELECT e.id FROM form_responses e
     WHERE coalesce(sqlc.narg(booking_id)::text, sqlc.narg(customer_id)::text, sqlc.narg(form_id)::text, current_location()) IS NULL AND e.id < @after_id::text
     ORDER BY e.id DESC LIMIT @page_size::int)))
ORDER BY r.id DESC LIMIT @page_size::int;
