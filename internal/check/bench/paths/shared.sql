-- What belongs to no tenant, and yet comes with each: reminders that wait, browsers, and the conversation that it began with.
INSERT INTO river_job (kind, args, state, max_attempts, scheduled_at)
SELECT 'booking_remind', jsonb_build_object('tenantId', tenant_id, 'bookingId', id, 'revision', 0), 'scheduled', 25, now() + interval '1 year'
FROM bookings WHERE day > '2027-03-01' AND status = 'confirmed';

INSERT INTO browser_sessions (hash, email, expires_at)
SELECT sha256((id || n)::bytea), email, '2027-03-20' FROM operators, generate_series(1, 5) n;

INSERT INTO conversations (id, secret_hash, client_name, starter, transcript, ready, expires_at)
SELECT 'conv_' || right(id, 20), sha256(id::bytea), 'An agent', '', '[]', false, '2027-03-02' FROM tenants;
