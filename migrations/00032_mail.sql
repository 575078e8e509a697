-- How much a business may mail, who has asked it to stop, and why a message did not go.

-- +goose Up
ALTER TABLE messages
    DROP CONSTRAINT messages_status_check,
    ADD CONSTRAINT messages_status_check
        CHECK (status IN ('queued', 'sent', 'failed', 'outdated', 'over_quota', 'unsubscribed', 'stranded')),
    -- Whose fault a failed message was. Empty if that is not known.
    ADD COLUMN failure text NOT NULL DEFAULT '' CHECK (failure IN ('', 'address', 'server')),
    -- A confirmation or change written when the reminder was already due. Older rows are
    -- judged by their time alone: those that were owed a reminder have a job for it.
    ADD COLUMN serves_as_reminder boolean NOT NULL DEFAULT true;
CREATE INDEX messages_queued ON messages (tenant_id, kind) WHERE status = 'queued';
CREATE INDEX messages_unsent ON messages (tenant_id, id) WHERE status IN ('failed', 'over_quota');

-- Kept apart from messages, so that erasing customers gives no quota back. Each
-- connection counts in a row of its own, so that no booking waits for another's commit.
CREATE TABLE message_counts (
    tenant_id text COLLATE "C" NOT NULL REFERENCES tenants ON DELETE CASCADE,
    day date NOT NULL,
    purpose text NOT NULL CHECK (purpose IN ('written', 'booking', 'online', 'reminder')),
    backend integer NOT NULL,
    used integer NOT NULL,
    PRIMARY KEY (tenant_id, day, purpose, backend)
);
CALL confine('message_counts');

CREATE TABLE message_quotas (
    tenant_id text COLLATE "C" PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
    -- Set by whoever runs the server, in place of the quota that grows.
    daily integer CHECK (daily >= 0),
    -- The days on which it has sent mail, but for those still in message_counts.
    days_used integer NOT NULL DEFAULT 0
);
CALL confine('message_quotas');
REVOKE INSERT, UPDATE, DELETE ON message_quotas FROM lattice_app;
INSERT INTO message_quotas (tenant_id, days_used)
SELECT tenant_id, count(DISTINCT (created_at AT TIME ZONE 'UTC')::date) FROM messages WHERE status = 'sent' GROUP BY tenant_id;

-- By address, folded as customers.email_key is, so that a second record of the same person is not written to.
CREATE TABLE unsubscribes (
    tenant_id text COLLATE "C" NOT NULL REFERENCES tenants ON DELETE CASCADE,
    address text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, address)
);
CALL confine('unsubscribes');

CREATE TABLE unsubscribe_links (
    tenant_id text COLLATE "C" NOT NULL REFERENCES tenants ON DELETE CASCADE,
    token_hash bytea NOT NULL,
    message_id text COLLATE "C" NOT NULL,
    -- Where this link was mailed. The message can be sent again to another address.
    address text COLLATE "C" NOT NULL,
    PRIMARY KEY (tenant_id, token_hash),
    FOREIGN KEY (tenant_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX unsubscribe_links_by_message ON unsubscribe_links (tenant_id, message_id);
CALL confine('unsubscribe_links', $$false$$);
