-- Gives the business :tenant its :past days of history and :ahead days of bookings to come.
-- It books what has a key beginning with x-, so the times in the spec's examples stay free.
SELECT set_config('lattice.tenant', ':tenant', true);

-- These ids sort before any that is minted now. neighbours.sql replaces their last four digits.
CREATE OR REPLACE FUNCTION pg_temp.id(prefix text, n bigint) RETURNS text LANGUAGE sql AS $$ SELECT prefix || '_' || lpad(n::text, 16, '0') || '0000' $$;
CREATE OR REPLACE FUNCTION pg_temp.at(day date, minutes int) RETURNS timestamptz LANGUAGE sql
    AS $$ SELECT (day + make_interval(mins => minutes)) AT TIME ZONE 'Europe/Berlin' $$;

CREATE TEMP TABLE days ON COMMIT DROP AS SELECT DATE '2027-03-01' + n AS day, n + :past AS n FROM generate_series(-:past, :ahead) n;
CREATE TEMP TABLE people ON COMMIT DROP AS SELECT id, row_number() OVER (ORDER BY id) - 1 AS n FROM customers WHERE tenant_id = ':tenant';
CREATE TEMP TABLE sold ON COMMIT DROP AS SELECT id, key FROM offers WHERE tenant_id = ':tenant';

INSERT INTO sessions (id, offer_id, location_id, starts_at, ends_at, day, seats, series_id, series_day)
SELECT pg_temp.id('ses', row_number() OVER (ORDER BY day)), offer_id, location_id,
       pg_temp.at(day, start_time), pg_temp.at(day, start_time + 60), day, 10, id, day
FROM days, series WHERE tenant_id = ':tenant' AND key LIKE 'x-%' AND day < '2027-03-01' AND to_char(day, 'dy') = ANY (series.days);
UPDATE sessions s SET seats_taken = 6 FROM series e
WHERE s.tenant_id = ':tenant' AND (e.tenant_id, e.id) = (s.tenant_id, s.series_id) AND e.key LIKE 'x-%' AND s.day <= DATE '2027-03-01' + :ahead;

CREATE TEMP TABLE made ON COMMIT DROP AS
SELECT pg_temp.id('bk', n) AS id, *,
       CASE WHEN n % 20 = 0 AND session_id IS NULL THEN 'cancelled' WHEN day >= '2027-03-01' THEN 'confirmed' WHEN n % 97 = 0 THEN 'no_show' ELSE 'checked_in' END AS status
FROM (
    SELECT row_number() OVER (ORDER BY starts_at) AS n, * FROM (
        SELECT r.location_id, o.id AS offer_id, NULL AS session_id, r.id AS resource_id, NULL AS staff_id, day, 0 AS nights,
               pg_temp.at(day, hour * 60) AS starts_at, pg_temp.at(day, hour * 60 + 60) AS ends_at
        FROM days, generate_series(7, 21, 2) hour, resources r, sold o WHERE r.tenant_id = ':tenant' AND r.key LIKE 'x-court%' AND o.key = 'court-hire'
        UNION ALL
        SELECT s.location_ids[1], o.id, NULL, NULL, s.id, day, 0, pg_temp.at(day, hour * 60), pg_temp.at(day, hour * 60 + 60)
        FROM days, generate_series(9, 17, 2) hour, staff s, sold o WHERE s.tenant_id = ':tenant' AND s.key LIKE 'x-%' AND o.key = 'treatment'
        UNION ALL
        -- One coach is booked once a week, so that a filter can find little.
        SELECT s.location_ids[1], o.id, NULL, NULL, s.id, day, 0, pg_temp.at(day, 480), pg_temp.at(day, 540)
        FROM days, staff s, sold o WHERE s.tenant_id = ':tenant' AND s.key = 'alex' AND o.key = 'private-lesson' AND to_char(day, 'dy') = 'wed'
        UNION ALL
        SELECT r.location_id, o.id, NULL, r.id, NULL, day, 2, pg_temp.at(day, 900), pg_temp.at(day + 2, 660)
        FROM days d, resources r, sold o WHERE r.tenant_id = ':tenant' AND r.key LIKE 'x-room%' AND o.key = 'room' AND (d.n + ascii(right(r.key, 1))) % 3 = 0
        UNION ALL
        SELECT location_id, offer_id, s.id, NULL, NULL, day, 0, starts_at, ends_at
        FROM sessions s, generate_series(1, 6) WHERE tenant_id = ':tenant' AND seats_taken = 6
    ) each
) numbered;
ANALYZE made, people;

-- The first customer, whom the examples name, is a regular.
INSERT INTO bookings (id, location_id, offer_id, customer_id, session_id, resource_id, staff_id, starts_at, ends_at, day, nights, status, created_at)
SELECT b.id, location_id, offer_id, p.id, session_id, resource_id, staff_id, starts_at, ends_at, day, nights, status, starts_at - interval '70 days'
FROM made b JOIN people p ON p.n = CASE WHEN b.n % 401 = 0 THEN 0 ELSE b.n * 7919 % (SELECT count(*) FROM people) END ORDER BY b.n;
CREATE TEMP VIEW booked AS SELECT * FROM bookings WHERE tenant_id = ':tenant' AND id < 'bk_1';

INSERT INTO customer_locations (customer_id, location_id) SELECT DISTINCT customer_id, location_id FROM booked ON CONFLICT DO NOTHING;
INSERT INTO occupancy (holder_id, starts_at, ends_at, claim_id)
SELECT coalesce(resource_id, staff_id), starts_at, ends_at, id FROM booked WHERE session_id IS NULL AND status <> 'cancelled';

INSERT INTO orders (id, booking_id, location_id, offer_id, customer_id, day, description, currency, price, total, paid, last_paid_at, cancelled, created_at)
SELECT 'ord' || substr(id, 3), id, location_id, offer_id, customer_id, day, 'A booking', 'EUR', 2400, CASE WHEN status = 'cancelled' THEN 0 ELSE 2400 END,
       CASE WHEN status = 'checked_in' THEN 2400 ELSE 0 END, CASE WHEN status = 'checked_in' THEN starts_at END, status = 'cancelled', created_at
FROM booked;
INSERT INTO order_entries (id, order_id, location_id, kind, amount, method, day, created_at)
SELECT 'ent' || substr(id, 3), 'ord' || substr(id, 3), location_id, 'payment', 2400, 'card', day, starts_at FROM booked WHERE status = 'checked_in';

INSERT INTO messages (id, location_id, customer_id, booking_id, kind, recipient, subject, body, status, created_at, sent_at)
SELECT 'msg' || substr(id, 3), location_id, customer_id, id, 'confirmation', 'someone@example.com', 'Booked', 'Your booking is confirmed.', 'sent', created_at, created_at
FROM booked;
INSERT INTO form_responses (id, form_id, customer_id, booking_id, location_id, answers)
SELECT 'rsp' || substr(b.id, 3), f.id, customer_id, b.id, location_id, '[{"key": "fit", "label": "Are you fit to play?", "value": "yes"}]'
FROM booked b JOIN forms f USING (tenant_id) WHERE b.session_id IS NOT NULL;

-- Each day an absence, ten ended grants, 40 decided proposals and 400 calls. Retention would take any over 400 days old.
INSERT INTO time_off (id, key, staff_id, starts_at, ends_at)
SELECT pg_temp.id('off', n), 'off-' || n, s.id, pg_temp.at(day, 0), pg_temp.at(day, 60) FROM days, staff s
WHERE s.tenant_id = ':tenant' AND s.key = 'alex' AND day < '2027-02-25';
CREATE TEMP VIEW lately AS SELECT n, pg_temp.at(day, 600) AS at FROM days WHERE day BETWEEN DATE '2027-03-01' - 390 AND '2027-02-28';
INSERT INTO grants (id, operator_id, client_name, scopes, sandbox, daily_calls, daily_money, created_at, revoked_at, expires_at)
SELECT pg_temp.id('grt', n * 10 + i), g.operator_id, 'A past agent', g.scopes, false, 5000, 0, at, CASE WHEN i % 2 = 0 THEN at END, CASE WHEN i % 2 = 1 THEN at END
FROM lately, generate_series(0, 9) i, grants g WHERE (g.tenant_id, g.id) = (':tenant', ':grant');
INSERT INTO proposals (id, grant_id, capability, arguments, sandbox, role, reversible, if_wrong, summary, effects, money, money_counted, status, created_at, expires_at, decided_at)
SELECT pg_temp.id('prp', n * 40 + i), ':grant', 'customers.save', '{"name": "Someone Else"}', false, 'staff', true, 'Edit it.', 'Add the customer Someone Else',
       '[{"action": "create", "subject": "customer", "summary": "Add the customer Someone Else"}]', 0, 0,
       CASE WHEN i % 10 = 0 THEN 'rejected' ELSE 'executed' END, at, at + '7 days', at
FROM lately, generate_series(0, 39) i;
INSERT INTO audit (actor_id, id, at, via, action, outcome)
SELECT ':grant', pg_temp.id('aud', n * 400 + i), at, 'mcp', 'schedule.get', 'ok' FROM lately, generate_series(0, least(399, :past * 20)) i;

DROP VIEW booked, lately;
DROP TABLE days, people, sold, made;
