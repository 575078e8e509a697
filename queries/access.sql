-- name: AccessChangeAdd :exec
INSERT INTO access_changes (subject, id, at, actor_id, via, action, detail) VALUES (@subject, @id, @at, @actor_id, @via, @action, @detail);

-- name: AccessChangeList :many
SELECT c.id, c.at, c.via, c.action, c.detail, coalesce(actor.email, '')::text AS actor, ''::text AS person
FROM access_changes c LEFT JOIN operators actor ON actor.id = c.actor_id
WHERE c.subject = @subject AND c.id < (SELECT coalesce(sqlc.narg(before_id)::text, '~'))
ORDER BY c.id DESC LIMIT @page_size::int;

-- name: AccessChangeListTeam :many
-- Its columns are AccessChangeList's.
SELECT c.id, c.at, c.via, c.action, c.detail, coalesce(actor.email, '')::text AS actor, person.email::text AS person
FROM access_changes c JOIN operators person ON person.id = c.subject LEFT JOIN operators actor ON actor.id = c.actor_id
WHERE starts_with(c.action, 'operator.') AND c.id < (SELECT coalesce(sqlc.narg(before_id)::text, '~'))
ORDER BY c.id DESC LIMIT @page_size::int;
