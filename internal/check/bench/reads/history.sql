-- Fills the one business in the database with :days days of bookings, the last
-- 60 of them still to come. Each day has 600 on courts, which is four hours in
-- five, and 40 in classes; each booking has its order and its confirmation.
SET LOCAL statement_timeout = 0;
SET LOCAL work_mem = '256MB';
SET LOCAL maintenance_work_mem = '512MB';

-- Checking each row's references would take most of the time, and no read uses
-- them. Secondary indexes are quicker to build at the end.
CREATE TEMP TABLE rebuild (statement text) ON COMMIT DROP;
DO $$
DECLARE key record;
BEGIN
    FOR key IN SELECT conrelid::regclass AS owner, conname FROM pg_constraint WHERE contype = 'f' LOOP
        EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', key.owner, key.conname);
    END LOOP;
    FOR key IN SELECT indexname, indexdef FROM pg_indexes
        WHERE tablename IN ('bookings', 'occupancy', 'orders', 'order_entries', 'messages') AND indexname LIKE '%\_by\_%' LOOP
        INSERT INTO rebuild VALUES (key.indexdef);
        EXECUTE format('DROP INDEX %I', key.indexname);
    END LOOP;
    INSERT INTO rebuild SELECT 'ALTER TABLE occupancy ADD CONSTRAINT occupancy_no_overlap ' || pg_get_constraintdef(oid)
    FROM pg_constraint WHERE conname = 'occupancy_no_overlap';
    ALTER TABLE occupancy DROP CONSTRAINT occupancy_no_overlap;
END
$$;
SELECT set_config('lattice.tenant', id, true) FROM tenants;

CREATE TEMP TABLE people ON COMMIT DROP AS SELECT id, email, row_number() OVER (ORDER BY id) - 1 AS n FROM customers;
CREATE TEMP TABLE days ON COMMIT DROP AS SELECT DATE '2027-03-01' + 60 - n AS day, n FROM generate_series(1, :days) n;
INSERT INTO customer_locations (customer_id, location_id) SELECT p.id, l.id FROM people p, locations l ON CONFLICT DO NOTHING;

INSERT INTO sessions (id, offer_id, location_id, starts_at, ends_at, day, staff_id, seats, seats_taken)
SELECT format('ses_%s_%s', to_char(day, 'YYYYMMDD'), hour), o.id, l.id, at, at + '1 hour', day, o.staff_ids[1], 12, 10
FROM days, unnest('{8,12,17,19}'::int[]) hour, offers o, locations l,
     LATERAL (SELECT (day + make_interval(hours => hour)) AT TIME ZONE l.timezone AS at) t
WHERE o.key = 'class' ORDER BY at;

INSERT INTO bookings (id, location_id, offer_id, customer_id, session_id, resource_id, staff_id, starts_at, ends_at, day, status, created_at)
SELECT 'bk_' || lpad(b.n::text, 20, '0'), b.location_id, b.offer_id, p.id, b.session_id, b.resource_id, b.staff_id, b.at, b.at + '1 hour', b.day,
       CASE WHEN b.day >= '2027-03-01' THEN 'confirmed' WHEN b.n % 25 = 0 THEN 'no_show' ELSE 'checked_in' END, b.at - interval '60 days'
FROM (
    SELECT *, row_number() OVER (ORDER BY at DESC) AS n FROM (
        SELECT r.location_id, o.id AS offer_id, NULL AS session_id, r.id AS resource_id, NULL AS staff_id, day,
               (day + make_interval(hours => hour)) AT TIME ZONE 'Europe/Berlin' AS at
        FROM days d, generate_series(7, 21) hour, resources r, offers o
        WHERE o.key = 'court' AND (substring(r.key FROM '\d+')::int * 7 + hour * 3 + d.n) % 5 <> 0
        UNION ALL
        SELECT location_id, offer_id, id, NULL, staff_id, day, starts_at FROM sessions, generate_series(1, 10)
    ) each
) b JOIN people p ON p.n = b.n * 7919 % (SELECT count(*) FROM people)
ORDER BY b.at;

INSERT INTO occupancy (holder_id, starts_at, ends_at, claim_id)
SELECT resource_id, starts_at, ends_at, id FROM bookings WHERE session_id IS NULL
UNION ALL SELECT staff_id, starts_at, ends_at, id FROM sessions;

INSERT INTO orders (id, booking_id, location_id, offer_id, customer_id, day, description, currency, price, total, paid, last_paid_at, created_at)
SELECT 'ord' || substr(id, 3), id, location_id, offer_id, customer_id, day, 'Court hire, 60 minutes', 'EUR', 2400, 2400,
       CASE WHEN status = 'checked_in' THEN 2400 ELSE 0 END, CASE WHEN status = 'checked_in' THEN starts_at END, created_at
FROM bookings;

INSERT INTO order_entries (id, order_id, location_id, kind, amount, method, day, created_at)
SELECT 'ent' || substr(id, 4), id, location_id, 'payment', paid, 'card', day, last_paid_at FROM orders WHERE paid > 0;

INSERT INTO messages (id, location_id, customer_id, booking_id, kind, recipient, subject, body, status, created_at, sent_at)
SELECT 'msg' || substr(id, 3), location_id, customer_id, id, 'confirmation', 'someone@example.com', 'Booked: Court hire', 'Your booking is confirmed.',
       'sent', created_at, created_at
FROM bookings;

INSERT INTO form_responses (id, form_id, customer_id, location_id, answers)
SELECT 'rsp' || substr(p.id, 4), f.id, p.id, l.id, '[{"key": "fit", "label": "Fit to play?", "value": "yes"}]' FROM people p, forms f, locations l;

DO $$
DECLARE step text;
BEGIN
    FOR step IN SELECT statement FROM rebuild LOOP
        EXECUTE step;
    END LOOP;
END
$$;
