-- name: GateAdmit :many
-- Counts and records a batch of calls, and gives a row for each known bearer.
-- A call is admitted if its grant is live and its id is at most admitted_through.
WITH call AS (
    SELECT unnest(@hashes::bytea[]) AS hash, unnest(@ids::text[]) COLLATE "C" AS id, unnest(@vias::text[]) AS via,
           unnest(@actions::text[]) AS action, unnest(@outcomes::text[]) AS outcome, unnest(@sandboxes::boolean[]) AS sandbox
), bearer AS (
    SELECT c.hash, c.tenant_id, c.grant_id FROM credentials c
    WHERE c.hash = ANY(@hashes::bytea[]) AND (c.expires_at IS NULL OR c.expires_at > @now::timestamptz)
), held AS (
    -- Locking in one order keeps replicas' batches from deadlocking, and reads each row as it is now.
    SELECT g.tenant_id, g.id, g.sandbox, g.daily_calls, greatest(g.call_day, @day::date) AS day,
           CASE WHEN g.call_day >= @day::date THEN g.calls ELSE 0 END AS used,
           g.revoked_at IS NULL AND (g.expires_at IS NULL OR g.expires_at > @now::timestamptz) AS live
    FROM grants g WHERE (g.tenant_id, g.id) IN (SELECT bearer.tenant_id, bearer.grant_id FROM bearer)
    ORDER BY g.tenant_id, g.id FOR NO KEY UPDATE
), judged AS (
    SELECT held.tenant_id, held.id AS grant_id, held.day, held.used, call.id, call.via, call.action, call.outcome,
           call.sandbox OR held.sandbox AS sandbox,
           CASE WHEN NOT held.live THEN @ended::text
                WHEN held.used + row_number() OVER (PARTITION BY held.id ORDER BY call.id) > held.daily_calls THEN @over::text
           END AS refusal
    FROM call JOIN bearer ON bearer.hash = call.hash JOIN held ON held.id = bearer.grant_id
), admitted AS (
    SELECT judged.tenant_id, judged.grant_id, judged.day, judged.used + count(*) AS calls, max(judged.id) AS through
    FROM judged WHERE judged.refusal IS NULL GROUP BY judged.tenant_id, judged.grant_id, judged.day, judged.used
), counted AS (
    UPDATE grants SET call_day = admitted.day, calls = admitted.calls, last_used_at = @now::timestamptz
    FROM admitted WHERE (grants.tenant_id, grants.id) = (admitted.tenant_id, admitted.grant_id)
), recorded AS (
    INSERT INTO audit (tenant_id, actor_id, id, at, via, action, outcome, sandbox)
    SELECT judged.tenant_id, judged.grant_id, judged.id, @now::timestamptz, judged.via, judged.action, judged.outcome, judged.sandbox
    FROM judged WHERE judged.refusal IS NULL
), tallied AS (
    INSERT INTO audit (tenant_id, actor_id, id, at, via, action, outcome, calls, tally)
    SELECT judged.tenant_id, judged.grant_id, min(judged.id), @now::timestamptz, min(judged.via), min(judged.action), judged.refusal,
           count(*), to_char(judged.day, 'YYYY-MM-DD ') || judged.refusal
    FROM judged WHERE judged.refusal IS NOT NULL GROUP BY judged.tenant_id, judged.grant_id, judged.day, judged.refusal
    ON CONFLICT (tenant_id, actor_id, tally) WHERE tally IS NOT NULL DO UPDATE SET calls = audit.calls + excluded.calls
)
SELECT bearer.hash::bytea AS hash, held.live::boolean AS live, coalesce(admitted.through, '')::text AS admitted_through, sqlc.embed(grant_holders)
FROM bearer
JOIN held ON held.id = bearer.grant_id
JOIN grant_holders ON (grant_holders.tenant_id, grant_holders.id) = (bearer.tenant_id, bearer.grant_id)
LEFT JOIN admitted ON admitted.grant_id = bearer.grant_id;

-- name: GateAuthenticate :one
SELECT h.* FROM credentials c JOIN grant_holders h ON (h.tenant_id, h.id) = (c.tenant_id, c.grant_id)
WHERE c.hash = @hash AND (c.expires_at IS NULL OR c.expires_at > @now::timestamptz);

-- name: GateGrant :one
SELECT * FROM grant_holders WHERE id = @id;

-- name: GateChargeMoney :one
-- Gives the day's total with the amount in it. The caller rolls back if that is too much.
INSERT INTO grant_money (grant_id, day, amount) VALUES (@grant_id, @day, @amount)
ON CONFLICT (tenant_id, grant_id) DO UPDATE SET
    amount = excluded.amount + CASE WHEN grant_money.day >= excluded.day THEN grant_money.amount ELSE 0 END,
    day = greatest(grant_money.day, excluded.day)
RETURNING amount;
