-- name: OAuthClientSave :exec
-- Only a metadata document is ever saved twice.
INSERT INTO oauth_clients (id, name, redirect_uris, secret_hash, fresh_until, kept_until)
VALUES (@id, @name, @redirect_uris, @secret_hash, @fresh_until, @kept_until)
ON CONFLICT (id) DO UPDATE SET name = excluded.name, redirect_uris = excluded.redirect_uris, fresh_until = excluded.fresh_until,
    kept_until = greatest(oauth_clients.kept_until, excluded.kept_until);

-- name: OAuthClientGet :one
SELECT * FROM oauth_clients WHERE id = @id;

-- name: OAuthClientKeep :exec
-- The spare day means that a client which many businesses share is written once a day.
UPDATE oauth_clients SET kept_until = sqlc.arg(until)::timestamptz + interval '1 day' WHERE id = @id AND kept_until < sqlc.arg(until)::timestamptz;

-- name: OAuthClientForget :execrows
DELETE FROM oauth_clients o WHERE o.kept_until <= @now AND o.id = ANY(ARRAY(
    SELECT c.id FROM oauth_clients c
    WHERE c.kept_until <= @now AND NOT EXISTS (SELECT FROM oauth_families f WHERE f.client_id = c.id) ORDER BY c.kept_until LIMIT 5000
));

-- name: OAuthFamilyAdd :exec
INSERT INTO oauth_families (grant_id, client_id, redirect_uri, code_hash, code_challenge, request_hash, expires_at)
VALUES (@grant_id, @client_id, @redirect_uri, @code_hash, @code_challenge, @request_hash, @expires_at);

-- name: OAuthRequestLock :exec
-- Answers to one request take turns, since the first has no row yet to lock.
SELECT pg_advisory_xact_lock(hashtextextended(encode(@request_hash::bytea, 'hex'), 0));

-- name: OAuthFamilyLockByRequest :one
SELECT * FROM oauth_families WHERE request_hash = @request_hash FOR UPDATE;

-- name: OAuthFamilyLockByCode :one
SELECT * FROM oauth_families WHERE code_hash = @code_hash AND client_id = @client_id FOR UPDATE;

-- name: OAuthFamilyLockByStem :one
SELECT * FROM oauth_families WHERE stem_hash = @stem_hash AND client_id = @client_id FOR UPDATE;

-- name: OAuthFamilyLockExpired :one
SELECT * FROM oauth_families WHERE expires_at <= @now ORDER BY expires_at LIMIT 1 FOR UPDATE SKIP LOCKED;

-- name: OAuthFamilyRenew :exec
UPDATE oauth_families SET stem_hash = @stem_hash, expires_at = @expires_at WHERE grant_id = @grant_id;

-- name: OAuthFamilyEnd :one
-- Tells whether the grant has an API key, which is no part of the family.
WITH family AS (DELETE FROM oauth_families f WHERE f.grant_id = @grant_id),
     access AS (DELETE FROM credentials a WHERE a.grant_id = @grant_id AND a.kind = 'access')
SELECT EXISTS (SELECT FROM credentials k WHERE k.grant_id = @grant_id AND k.kind = 'key');

-- name: OAuthRefreshTokenAdd :exec
INSERT INTO oauth_refresh_tokens (grant_id, hash) VALUES (@grant_id, @hash);

-- name: OAuthRefreshTokenGet :one
SELECT replaced_at FROM oauth_refresh_tokens
WHERE grant_id = @grant_id AND hash = @hash AND (replaced_at IS NULL OR replaced_at > @grace_start::timestamptz);

-- name: OAuthRefreshTokenReplaceAll :exec
WITH forgotten AS (DELETE FROM oauth_refresh_tokens o WHERE o.grant_id = @grant_id AND o.replaced_at <= @grace_start::timestamptz)
UPDATE oauth_refresh_tokens t SET replaced_at = @now::timestamptz WHERE t.grant_id = @grant_id AND t.replaced_at IS NULL;

-- name: OAuthAccessTokenRevoke :exec
DELETE FROM credentials c USING oauth_families f
WHERE c.hash = @hash AND c.kind = 'access' AND (f.tenant_id, f.grant_id) = (c.tenant_id, c.grant_id) AND f.client_id = @client_id;

-- name: OAuthAccessTokenForget :execrows
DELETE FROM credentials WHERE hash = ANY(ARRAY(
    SELECT c.hash FROM credentials c WHERE c.kind = 'access' AND c.expires_at <= @now::timestamptz ORDER BY c.expires_at LIMIT 5000
));
