-- name: OperatorAdd :one
-- Gives no row if the address is on the team already.
INSERT INTO operators (id, email, name, role, created_at, joined_at, invited_by)
VALUES (@id, @email, @name, @role, @now, @joined_at, @invited_by)
ON CONFLICT DO NOTHING RETURNING *;

-- name: OperatorLockTeam :many
-- Changes to a team take turns, so that two owners cannot remove each other.
SELECT * FROM operators WHERE removed_at IS NULL ORDER BY id FOR NO KEY UPDATE;

-- name: OperatorHold :one
-- Keeps an operator from being removed or demoted until the transaction ends.
SELECT role FROM operators WHERE id = @id AND removed_at IS NULL FOR SHARE;

-- name: OperatorJoin :execrows
UPDATE operators SET joined_at = @now::timestamptz WHERE id = @id AND joined_at IS NULL AND removed_at IS NULL;

-- name: OperatorSetRole :exec
UPDATE operators SET role = @role, invited_by = CASE WHEN joined_at IS NULL THEN @set_by::text ELSE invited_by END WHERE id = @id;

-- name: OperatorRemove :exec
UPDATE operators SET removed_at = @now::timestamptz WHERE id = @id;

-- name: OperatorFirstOwner :one
SELECT sqlc.embed(o), sqlc.embed(t) FROM tenants t JOIN operators o ON o.tenant_id = t.id
WHERE t.slug = @slug AND o.role = 'owner' AND o.removed_at IS NULL ORDER BY o.joined_at IS NULL, o.id LIMIT 1;
