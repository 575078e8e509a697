-- name: TenantCreate :one
-- Gives no row if the slug is taken.
INSERT INTO tenants (id, slug, name, timezone, currency, email, demo, created_at)
VALUES (@id, @slug, @name, @timezone, @currency, @email, @demo, @now)
ON CONFLICT (slug) DO NOTHING RETURNING *;

-- name: TenantGetBySlug :one
SELECT * FROM tenants WHERE slug = @slug;

-- name: TenantClose :exec
-- This query and those below are the owner's.
WITH keys AS (DELETE FROM credentials c WHERE c.tenant_id = @id),
     consents AS (DELETE FROM oauth_families f WHERE f.tenant_id = @id)
UPDATE operators o SET removed_at = @now::timestamptz WHERE o.tenant_id = @id AND o.removed_at IS NULL;

-- name: TenantSignOut :many
-- Signs out, and gives, the people who are on no other business's team.
WITH leaving AS (
    SELECT DISTINCT o.email FROM operators o
    WHERE o.tenant_id = @id AND NOT EXISTS (SELECT FROM operators other WHERE other.email = o.email AND other.removed_at IS NULL)
), links AS (DELETE FROM sign_in_links l WHERE l.email IN (SELECT leaving.email FROM leaving)),
   browsers AS (DELETE FROM browser_sessions s WHERE s.email IN (SELECT leaving.email FROM leaving))
SELECT leaving.email::text FROM leaving;

-- name: TenantLock :exec
SELECT id FROM tenants WHERE id = @id FOR UPDATE;

-- name: TenantDelete :exec
DELETE FROM tenants WHERE id = @id;

-- name: TenantDeleteAudit :exec
DELETE FROM audit WHERE tenant_id = @id;
