-- name: KeyAdd :exec
INSERT INTO credentials (hash, grant_id, kind, created_at, made_by, ending) VALUES (@hash, @grant_id, 'key', @now, @made_by::text, @ending);

-- name: KeyDelete :one
DELETE FROM credentials WHERE hash = @hash AND grant_id = @grant_id AND kind = 'key' RETURNING ending;

-- name: KeyListByGrant :many
SELECT c.hash, c.ending, c.created_at, coalesce(o.email, '')::text AS maker
FROM credentials c LEFT JOIN operators o ON o.id = c.made_by
WHERE c.grant_id = @grant_id AND c.kind = 'key' ORDER BY c.created_at DESC, c.hash;

-- name: KeyListMadeForOthers :many
-- The keys that an operator made for other people's grants, and that other people made for theirs.
SELECT c.hash, c.grant_id, maker.role AS maker_role, (maker.removed_at IS NOT NULL)::boolean AS maker_left, giver.role AS giver_role
FROM grants g
JOIN credentials c ON c.grant_id = g.id AND c.made_by <> g.operator_id
JOIN operators maker ON maker.id = c.made_by
JOIN operators giver ON giver.id = g.operator_id
WHERE g.revoked_at IS NULL AND (maker.id = @operator_id OR giver.id = @operator_id) ORDER BY c.grant_id, c.hash;
