-- Who made each key, which invitations have been used, and who changed a grant or the team.

-- +goose Up
ALTER TABLE credentials
    -- The operator who was shown a key. Null for an access token, and for a key whose maker is not on record.
    ADD made_by text COLLATE "C",
    -- A key's last characters, by which a person tells it from the others.
    ADD ending text NOT NULL DEFAULT '',
    ADD FOREIGN KEY (tenant_id, made_by) REFERENCES operators ON DELETE CASCADE;

ALTER TABLE operators
    -- Null while the invitation is pending.
    ADD joined_at timestamptz,
    -- Who last chose the role of a pending invitation, which ends when they no longer could.
    ADD invited_by text COLLATE "C";

-- The authorization request that was allowed, and by whom, so that allowing it again makes no second grant.
ALTER TABLE oauth_families ADD request_hash bytea;
CREATE INDEX oauth_families_request ON oauth_families (tenant_id, request_hash);

-- The audit trail has these changes too, but it is found by actor and holds no
-- values. An index on its subject would slow every call that sets one.
CREATE TABLE access_changes (
    tenant_id text COLLATE "C" NOT NULL REFERENCES tenants ON DELETE CASCADE,
    -- A grant or an operator.
    subject text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    at timestamptz NOT NULL,
    -- An operator or 'system'.
    actor_id text COLLATE "C" NOT NULL,
    via text NOT NULL,
    action text NOT NULL,
    -- What changed, in words for a person.
    detail text NOT NULL,
    PRIMARY KEY (tenant_id, subject, id)
);
CREATE INDEX access_changes_team ON access_changes (tenant_id, id) WHERE starts_with(action, 'operator.');
CALL confine('access_changes');
REVOKE UPDATE, DELETE ON access_changes FROM lattice_app;

INSERT INTO access_changes (tenant_id, subject, id, at, actor_id, via, action, detail)
SELECT a.tenant_id, a.subject, a.id, a.at, a.actor_id, a.via, a.action, ''
FROM audit a JOIN tenants t ON t.id = a.tenant_id
WHERE a.action IN ('grant.create', 'grant.new_key', 'grant.update', 'grant.revoke', 'operator.add', 'operator.set_role', 'operator.remove');

-- A key and its audit row were given the same instant. Where that row has been
-- forgotten, a key as old as its grant was still made by whoever gave the grant.
UPDATE credentials c SET made_by = coalesce(
    (SELECT min(o.id) FROM access_changes a JOIN operators o ON (o.tenant_id, o.id) = (a.tenant_id, a.actor_id)
     WHERE (a.tenant_id, a.subject, a.at, a.action) = (c.tenant_id, c.grant_id, c.created_at, 'grant.new_key')
     HAVING count(DISTINCT o.id) = 1),
    (SELECT g.operator_id FROM grants g WHERE (g.tenant_id, g.id, g.created_at) = (c.tenant_id, c.grant_id, c.created_at)))
WHERE c.kind = 'key';

-- A key ends with whoever made it, also if they left before now.
DELETE FROM credentials c USING operators o WHERE (o.tenant_id, o.id) = (c.tenant_id, c.made_by) AND o.removed_at IS NOT NULL;

-- A business's first person has joined, and so has anyone who left a trace. The
-- rest join at their next visit. They have no invited_by, so nobody's leaving ends their place.
UPDATE operators o SET joined_at = o.created_at
WHERE NOT EXISTS (SELECT FROM operators earlier WHERE earlier.tenant_id = o.tenant_id AND earlier.id < o.id)
   OR EXISTS (SELECT FROM audit a WHERE (a.tenant_id, a.actor_id) = (o.tenant_id, o.id))
   OR EXISTS (SELECT FROM grants g WHERE (g.tenant_id, g.operator_id) = (o.tenant_id, o.id))
   OR EXISTS (SELECT FROM browser_sessions s WHERE s.email = o.email);
