-- name: ConversationOpen :one
INSERT INTO conversations (id, secret_hash, client_name, starter, transcript, ready, expires_at)
VALUES (@id, @secret_hash, @client_name, @starter, @transcript, @ready, @expires_at) RETURNING *;

-- name: ConversationGet :one
SELECT * FROM conversations WHERE id = @id;

-- name: ConversationLock :one
SELECT * FROM conversations WHERE id = @id FOR NO KEY UPDATE;

-- name: ConversationSay :one
UPDATE conversations SET transcript = transcript || @turns::jsonb, turns = turns + 1, ready = @ready WHERE id = @id RETURNING *;

-- name: ConversationCountModelReply :execrows
UPDATE conversations SET model_replies = model_replies + 1 WHERE id = @id AND model_replies < @most::int;

-- name: ConversationCountModelDraft :execrows
UPDATE conversations SET model_drafts = model_drafts + 1 WHERE id = @id AND model_drafts < @most::int;

-- name: ConversationCountPreview :exec
UPDATE conversations SET previews = previews + 1, email = @email, business_name = @business_name WHERE id = @id;

-- name: ConversationSetBlueprint :one
UPDATE conversations SET blueprint = @blueprint, blueprint_starter = @starter, blueprint_source = @source,
    blueprint_turns = @turns, demo_outdated = demo_id IS NOT NULL,
    assumed = coalesce(@assumed::text[], '{}'), to_do = coalesce(@to_do::text[], '{}')
WHERE id = @id RETURNING *;

-- name: ConversationSetStarter :one
UPDATE conversations SET starter = @starter WHERE id = @id RETURNING *;

-- name: ConversationFreeze :exec
UPDATE conversations SET frozen_at = @now::timestamptz, demo_id = NULL, demo_ends_at = CASE WHEN demo_id IS NULL THEN demo_ends_at END
WHERE id = @id;

-- name: ConversationSweep :execrows
DELETE FROM conversations WHERE id = ANY(ARRAY(
    SELECT c.id FROM conversations c
    WHERE c.expires_at < @before AND c.demo_id IS NULL AND NOT EXISTS (SELECT FROM signups s WHERE s.conversation_id = c.id)
    ORDER BY c.expires_at LIMIT 1000));

-- name: DemoTakeTurn :exec
-- Demos are counted and added one at a time, so that the capacity is exact.
SELECT pg_advisory_xact_lock(hashtextextended('demo capacity', 0));

-- name: DemoCount :one
SELECT count(*) FROM conversations WHERE demo_id IS NOT NULL;

-- name: DemoAdd :one
UPDATE conversations SET demo_id = @demo_id::text, demo_slug = @slug, demo_ends_at = @ends_at::timestamptz WHERE id = @id RETURNING *;

-- name: DemoPutOff :exec
UPDATE conversations SET demo_ends_at = @until::timestamptz, demo_put_off = true
WHERE id = @id AND demo_id IS NOT NULL AND NOT demo_put_off AND demo_ends_at > @now::timestamptz AND demo_ends_at < @until::timestamptz;

-- name: DemoLockEnded :one
SELECT demo_id::text FROM conversations WHERE demo_id IS NOT NULL AND demo_ends_at <= @now::timestamptz
  AND (SELECT t.demo FROM tenants t WHERE t.id = demo_id)
ORDER BY demo_ends_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;

-- name: DemoAdopt :one
UPDATE tenants SET demo = false, slug = @slug WHERE id = current_tenant() RETURNING *;

-- name: DemoRelabelMoney :exec
-- A demo has no till, so its orders hold prices and nothing that was paid.
WITH business AS (UPDATE tenants SET currency = @currency WHERE tenants.id = current_tenant())
UPDATE orders SET currency = @currency, price = round(price * @scale::float8), total = round(total * @scale::float8);

-- name: DemoCountBookings :one
SELECT count(*) FROM bookings WHERE demo;

-- name: OldSlugAdd :exec
INSERT INTO old_slugs (slug) VALUES (@slug);

-- name: OldSlugFollow :one
SELECT t.slug FROM old_slugs o JOIN tenants t ON t.id = o.tenant_id WHERE o.slug = @slug;

-- name: SpendingReserve :execrows
-- Changes no row if the amount would pass the cap.
INSERT INTO model_spending AS s (day, amount) SELECT @day::date, @amount::bigint WHERE @amount::bigint <= @cap::bigint
ON CONFLICT (day) DO UPDATE SET amount = s.amount + excluded.amount WHERE s.amount + excluded.amount <= @cap::bigint;

-- name: SpendingAdjust :exec
UPDATE model_spending SET amount = amount + @change WHERE day = @day;

-- name: ConversationDeleteByTenant :exec
WITH its AS (
    SELECT s.conversation_id::text AS id FROM signups s WHERE s.business_id = @id::text
    UNION ALL
    SELECT c.id FROM conversations c WHERE c.demo_id = @id::text
), started AS (DELETE FROM signups d WHERE d.conversation_id IN (SELECT its.id FROM its))
DELETE FROM conversations e WHERE e.id IN (SELECT its.id FROM its);
