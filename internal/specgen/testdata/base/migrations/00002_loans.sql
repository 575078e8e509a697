-- +goose Up
CREATE TABLE loans (
    tenant_id text NOT NULL,
    id text NOT NULL,
    due_at timestamptz NOT NULL
);
CALL confine('loans');
