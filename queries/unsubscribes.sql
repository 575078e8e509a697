-- name: UnsubscribeLinkCreate :exec
INSERT INTO unsubscribe_links (token_hash, message_id, address) VALUES (@token_hash, @message_id, @address);

-- name: UnsubscribeLinkGet :one
SELECT EXISTS (SELECT FROM unsubscribes u WHERE u.address = l.address)::boolean AS unsubscribed
FROM unsubscribe_links l WHERE l.token_hash = @token_hash;

-- name: UnsubscribeLinkLock :one
-- The lock waits for an erasure under way, or the address would be stored after it.
SELECT address FROM unsubscribe_links WHERE token_hash = @token_hash FOR KEY SHARE;

-- name: UnsubscribeList :many
SELECT address FROM unsubscribes WHERE address = ANY (@addresses::text[]);

-- name: UnsubscribeCreate :exec
INSERT INTO unsubscribes (address, created_at) VALUES (@address, @now) ON CONFLICT DO NOTHING;

-- name: UnsubscribeDelete :exec
DELETE FROM unsubscribes WHERE address = @address;

-- name: UnsubscribeErase :exec
-- An address that another customer has stays unsubscribed, for their sake.
DELETE FROM unsubscribes u
WHERE u.address = ANY (@addresses::text[])
  AND NOT EXISTS (SELECT FROM customers c WHERE c.email_key = u.address AND c.id <> @customer_id);
