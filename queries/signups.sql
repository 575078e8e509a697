-- name: SignupTakeTurn :exec
-- Starts and confirmations take turns by inbox, and then claims on a slug by slug.
SELECT pg_advisory_xact_lock(hashtextextended('signup ' || @subject::text, 0));

-- name: SignupListRecent :many
SELECT email, created_at FROM signups WHERE inbox = @inbox AND created_at > @since ORDER BY created_at;

-- name: SignupEmailConfirmed :one
SELECT (EXISTS (SELECT FROM onboardings o WHERE o.email = @email)
    OR EXISTS (SELECT FROM signups s WHERE s.inbox = @inbox AND s.email = @email AND s.confirmed_at IS NOT NULL AND s.expires_at > @now))::boolean;

-- name: SignupSlugTaken :one
-- A confirmed signup holds its slug while the person finds their card.
SELECT (EXISTS (SELECT FROM tenants t WHERE t.slug = @slug)
    OR EXISTS (SELECT FROM signups s WHERE s.slug = @slug AND s.id <> @id AND s.confirmed_at IS NOT NULL AND s.business_id IS NULL AND s.expires_at > @now))::boolean;

-- name: SignupAdd :one
INSERT INTO signups (id, token_hash, email, inbox, business_name, slug, client_name, conversation_id, created_at, expires_at)
VALUES (@id, @token_hash, @email, @inbox, @business_name, @slug, @client_name, @conversation_id, @now, @expires_at) RETURNING *;

-- name: SignupGet :one
SELECT * FROM signups WHERE id = @id;

-- name: SignupLock :one
SELECT * FROM signups WHERE id = @id FOR NO KEY UPDATE;

-- name: SignupGetByToken :one
SELECT * FROM signups WHERE token_hash = @hash;

-- name: SignupGetByBrowser :one
SELECT * FROM signups WHERE browser_hash = @hash;

-- name: SignupGetByLink :one
SELECT s.* FROM signup_links l JOIN signups s ON s.id = l.signup_id WHERE l.hash = @hash;

-- name: SignupGetByCheckout :one
SELECT s.* FROM signup_checkouts c JOIN signups s ON s.id = c.signup_id WHERE c.id = @id;

-- name: SignupAddLink :exec
INSERT INTO signup_links (hash, signup_id) VALUES (@hash, @signup_id);

-- name: SignupConfirm :one
UPDATE signups SET confirmed_at = @now::timestamptz, slug = @slug, timezone = @timezone, currency = @currency, browser_hash = @browser_hash
WHERE id = @id RETURNING *;

-- name: SignupEnd :exec
UPDATE signups SET ended_at = @now::timestamptz WHERE id = @id;

-- name: SignupEndOthers :exec
UPDATE signups SET ended_at = @now::timestamptz WHERE inbox = @inbox AND email = @email AND confirmed_at IS NULL AND ended_at IS NULL;

-- name: SignupSetCard :one
-- The first card stands.
UPDATE signups SET card_customer = CASE WHEN card_setup = '' THEN @customer::text ELSE card_customer END,
    card_setup = coalesce(nullif(card_setup, ''), @setup::text)
WHERE id = @id RETURNING *;

-- name: SignupComplete :one
UPDATE signups SET business_id = @business_id::text, owner_id = @owner_id, slug = @slug WHERE id = @id RETURNING *;

-- name: SignupSpendBrowser :execrows
UPDATE signups SET browser_hash = NULL WHERE id = @id AND browser_hash IS NOT NULL AND business_id IS NOT NULL;

-- name: SignupMarkMailed :execrows
UPDATE signups SET sign_in_mailed = true WHERE id = @id AND NOT sign_in_mailed;

-- name: SignupClaim :exec
UPDATE signups SET grant_claimed = true WHERE id = @id;

-- name: SignupGetOwner :one
SELECT sqlc.embed(t), sqlc.embed(o) FROM tenants t JOIN operators o ON o.tenant_id = t.id
WHERE t.id = @business_id::text AND o.id = @owner_id AND o.removed_at IS NULL;

-- name: SignupGetTenant :one
SELECT * FROM tenants WHERE id = @id;

-- name: SignupSweep :execrows
DELETE FROM signups WHERE id = ANY(ARRAY(SELECT s.id FROM signups s WHERE s.expires_at < @before ORDER BY s.expires_at LIMIT 1000));

-- name: CheckoutGetLatest :one
SELECT * FROM signup_checkouts WHERE signup_id = @signup_id ORDER BY nth DESC LIMIT 1;

-- name: CheckoutAdd :one
-- Of two callers who race to add the nth page, both are given the first's.
INSERT INTO signup_checkouts (signup_id, nth, id, url, expires_at) VALUES (@signup_id, @nth, @id, @url, @expires_at)
ON CONFLICT (signup_id, nth) DO UPDATE SET nth = excluded.nth RETURNING *;

-- name: OnboardingAdd :exec
INSERT INTO onboardings (email, terms_accepted_at, card_customer, card_setup, assumed, to_do)
VALUES (@email, @terms_accepted_at, @card_customer, @card_setup, coalesce(@assumed::text[], '{}'), coalesce(@to_do::text[], '{}'));

-- name: OnboardingGet :one
SELECT assumed, to_do, done FROM onboardings WHERE tenant_id = current_tenant();

-- name: OnboardingTick :exec
UPDATE onboardings SET done = array_remove(done, @step::int) || CASE WHEN @done::boolean THEN ARRAY[@step::int] END
WHERE tenant_id = current_tenant() AND @step::int >= 0 AND @step::int < cardinality(to_do);

-- name: OnboardingGetCardCustomer :one
SELECT coalesce((SELECT card_customer FROM onboardings WHERE tenant_id = @id), '')::text;
