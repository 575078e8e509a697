-- name: ConsoleCountWaiting :one
SELECT count(*)::int FROM proposals WHERE status = 'pending' AND expires_at > @now;

-- name: ConsoleListLocations :many
SELECT id, name FROM locations WHERE NOT archived ORDER BY name, id;

-- name: ConsoleProposalPeople :one
SELECT giver.email AS giver, coalesce(nullif(decider.name, ''), decider.email, '')::text AS decider
FROM proposals p
JOIN grants g ON g.id = p.grant_id
JOIN operators giver ON giver.id = g.operator_id
LEFT JOIN operators decider ON decider.id = p.decided_by
WHERE p.id = @id;

-- name: ConsoleListGrants :many
-- Its columns are GrantGet's.
SELECT sqlc.embed(g), o.role, o.email AS operator_email,
       (CASE WHEN g.call_day >= @day::date THEN g.calls ELSE 0 END)::int AS calls_today,
       coalesce((SELECT m.amount FROM grant_money m WHERE m.grant_id = g.id AND m.day >= @day::date), 0)::bigint AS money_today
FROM grants g JOIN operators o ON o.id = g.operator_id
WHERE g.id = ANY (ARRAY(
    -- The few that are live are found by their expiry, and not by a walk through all that have ended.
    SELECT a.id FROM grants a WHERE @live::boolean AND a.revoked_at IS NULL AND (a.expires_at IS NULL OR a.expires_at > @now::timestamptz)
    UNION ALL
    (SELECT e.id FROM grants e
     WHERE NOT @live::boolean AND (e.revoked_at IS NOT NULL OR e.expires_at <= @now::timestamptz) AND e.id < (SELECT coalesce(sqlc.narg(before_id)::text, '~'))
     ORDER BY e.id DESC LIMIT @page_size::int)))
  AND g.id < (SELECT coalesce(sqlc.narg(before_id)::text, '~'))
ORDER BY g.id DESC LIMIT @page_size::int;

-- name: ConsoleLocationName :one
SELECT name FROM locations WHERE id = @id;

-- name: ConsoleListTeam :many
SELECT sqlc.embed(o), (
    SELECT count(*) FROM grants g WHERE g.operator_id = o.id AND g.revoked_at IS NULL AND (g.expires_at IS NULL OR g.expires_at > @now::timestamptz)
)::int AS agents
FROM operators o WHERE o.removed_at IS NULL ORDER BY o.id;

-- name: ConsoleAnnounceProposals :many
-- Marks the proposals of each business whose turn for a mail has come, and gives its
-- team with the roles that those proposals need. Taking the turn locks its row, so
-- that two runs cannot both have it.
WITH turn AS (
    INSERT INTO proposal_mail (tenant_id, sent_at)
    SELECT DISTINCT p.tenant_id, @now::timestamptz FROM proposals p
    WHERE p.status = 'pending' AND NOT p.announced AND NOT p.sandbox AND p.created_at <= @made_by::timestamptz
    ORDER BY 1
    ON CONFLICT (tenant_id) DO UPDATE SET sent_at = excluded.sent_at WHERE proposal_mail.sent_at <= @quiet_since::timestamptz
    RETURNING tenant_id
), marked AS (
    UPDATE proposals SET announced = true
    WHERE (tenant_id, id) IN (
        SELECT p.tenant_id, p.id FROM proposals p JOIN turn ON turn.tenant_id = p.tenant_id
        WHERE p.status = 'pending' AND NOT p.announced AND NOT p.sandbox
        FOR NO KEY UPDATE OF p SKIP LOCKED
    )
    RETURNING tenant_id, role
)
SELECT t.slug, o.email, o.role, array_agg(DISTINCT marked.role)::text[] AS needed
FROM marked
JOIN tenants t ON t.id = marked.tenant_id
JOIN operators o ON o.tenant_id = marked.tenant_id AND o.removed_at IS NULL AND o.joined_at IS NOT NULL
GROUP BY t.slug, o.email, o.role;

-- name: ConsoleWaitingByRole :many
SELECT role, count(*)::int AS waiting, min(id)::text AS first_id FROM proposals
WHERE status = 'pending' AND NOT sandbox AND expires_at > @now GROUP BY role;
