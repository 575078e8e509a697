-- name: MessageQuotaGet :one
SELECT q.daily,
       EXISTS (SELECT FROM onboardings o WHERE o.tenant_id = t.id)::boolean AS self_made,
       (coalesce(q.days_used, 0)
           + (SELECT count(DISTINCT p.day) FROM message_counts p WHERE p.tenant_id = t.id AND p.day < @today::date))::int AS days_used,
       (SELECT coalesce(sum(c.used), 0) FROM message_counts c
        WHERE c.tenant_id = t.id AND c.day = @today::date AND c.purpose = @purpose::text)::int AS used
FROM tenants t LEFT JOIN message_quotas q ON q.tenant_id = t.id
WHERE t.id = @tenant_id;

-- name: MessageQuotaLock :exec
SELECT pg_advisory_xact_lock(hashtextextended('message quota ' || current_tenant(), 0));

-- name: MessageQuotaUse :one
-- Also gives the business's queued messages of a kind, as far as their number matters to its turn.
WITH counted AS (
    INSERT INTO message_counts (day, purpose, backend, used) VALUES (@today, @purpose, pg_backend_pid(), @used)
    ON CONFLICT (tenant_id, day, purpose, backend) DO UPDATE SET used = message_counts.used + excluded.used
)
SELECT count(*) FROM (SELECT 1 FROM messages m WHERE m.status = 'queued' AND m.kind = @kind::text LIMIT @max_counted::int) waiting;

-- name: MessageQuotaSet :exec
-- This and the next are the owner's.
INSERT INTO message_quotas (tenant_id, daily) VALUES (@tenant_id, @daily)
ON CONFLICT (tenant_id) DO UPDATE SET daily = excluded.daily;

-- name: MessageQuotaSweep :exec
WITH gone AS (DELETE FROM message_counts c WHERE c.day < @before::date RETURNING c.tenant_id, c.day)
INSERT INTO message_quotas (tenant_id, days_used) SELECT gone.tenant_id, count(DISTINCT gone.day) FROM gone GROUP BY gone.tenant_id
ON CONFLICT (tenant_id) DO UPDATE SET days_used = message_quotas.days_used + excluded.days_used;
