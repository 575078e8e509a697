# What must hold after a soak. Each check's `finds` gives a row for each breach, and must give none.
# Its `break` is then run in a transaction that is rolled back, and `finds` must notice.

# What the callers, the SMTP server and the kernel saw. The tables stay in the database of a failed run.
tables: |
  SET timezone = 'UTC'; SET jit = off;
  CREATE TABLE answers (slug text, grant_id text, action text, key text, status int, code text, retry_after boolean, subject text, seconds float);
  CREATE TABLE deliveries (recipient text);
  CREATE TABLE peaks (round int, megabytes float);
  -- Every change that was made, by the key that its sender wrote into it.
  CREATE VIEW changes AS
    SELECT 'forms.submit' AS action, answers->0->>'value' AS key FROM form_responses
    UNION ALL SELECT CASE b.source WHEN 'online' THEN 'site.book' ELSE 'bookings.create' END, c.name
      FROM bookings b JOIN customers c ON (c.tenant_id, c.id) = (b.tenant_id, b.customer_id) WHERE b.source <> 'staff'
    UNION ALL SELECT CASE kind WHEN 'refund' THEN 'orders.refund' ELSE 'orders.record_payment' END, note FROM order_entries WHERE kind <> 'adjustment';
  CREATE VIEW approved AS
    SELECT capability AS action, coalesce(arguments->>'note', arguments->'customer'->>'name') AS key FROM proposals WHERE status = 'executed';
  ANALYZE;

summary: |
  SELECT unnest(ARRAY[
    (SELECT format('%s requests: %s succeeded, %s were refused, %s shed, %s met an outage and %s got no answer', count(*),
       count(*) FILTER (WHERE status BETWEEN 200 AND 399), count(*) FILTER (WHERE status BETWEEN 400 AND 499), count(*) FILTER (WHERE code = 'overloaded'),
       count(*) FILTER (WHERE status = 503 AND code <> 'overloaded'), count(*) FILTER (WHERE status = 0)) FROM answers),
    (SELECT format('%s changes (%s)', sum(n), string_agg(n || ' ' || action, ', ' ORDER BY action)) FROM (SELECT action, count(*) AS n FROM changes GROUP BY 1) c),
    (SELECT format('%s replays; %s jobs rescued', count(*), (SELECT count(*) FROM river_job WHERE errors::text LIKE '%rescued%')) FROM audit WHERE outcome = 'replayed'),
    (SELECT format('%s messages, in %s deliveries', count(*), (SELECT count(*) FROM deliveries WHERE recipient IN (SELECT recipient FROM messages))) FROM messages),
    (SELECT format('A shed call took a median of %s ms', round(percentile_disc(0.5) WITHIN GROUP (ORDER BY seconds)::numeric * 1000, 1)) FROM answers WHERE code = 'overloaded'),
    (SELECT 'Peak memory by round: ' || string_agg(round(megabytes) || ' MB', ', ' ORDER BY round) FROM peaks)])

promises:
  - name: The load did all its kinds of work, and met each limit
    checks:
      - finds: SELECT unnest('{forms.submit,site.book,bookings.create,orders.record_payment,orders.refund}'::text[]) EXCEPT SELECT action FROM changes
        break: DELETE FROM form_responses
      - finds: |
          SELECT unnest('{get_topic,business.get,bookings.list,orders.get,availability.search,call-ceiling,money-ceiling,slot-taken}'::text[])
          EXCEPT SELECT CASE status WHEN 200 THEN action ELSE code END FROM answers
        break: DELETE FROM answers WHERE code = 'money-ceiling'

  - name: No double booking, and no oversold session
    checks:
      - finds: |
          SELECT a.id, b.id AS other FROM bookings a JOIN bookings b ON (a.resource_id, a.day) = (b.resource_id, b.day) AND a.id < b.id
          WHERE a.starts_at < b.ends_at AND b.starts_at < a.ends_at
        break: UPDATE bookings b SET resource_id = (SELECT min(id) FROM resources WHERE tenant_id = b.tenant_id) WHERE resource_id IS NOT NULL
      - finds: |
          SELECT s.id, seats, seats_taken, sum(party_size) FROM sessions s LEFT JOIN bookings b ON b.session_id = s.id
          GROUP BY s.tenant_id, s.id HAVING sum(party_size) > seats OR coalesce(sum(party_size), 0) <> seats_taken
        break: UPDATE bookings SET party_size = 4 WHERE id = (SELECT min(id) FROM bookings WHERE session_id IS NOT NULL)

  - name: No answered write is lost, and none is made twice
    checks:
      - finds: SELECT action, key FROM answers WHERE status = 200 AND action IN ('forms.submit', 'site.book') EXCEPT SELECT * FROM changes
        break: DELETE FROM form_responses WHERE id = (SELECT min(subject) FROM answers WHERE action = 'forms.submit' AND status = 200)
      - finds: SELECT subject FROM answers WHERE status = 200 AND subject LIKE 'prp%' EXCEPT SELECT id FROM proposals
        break: DELETE FROM proposals WHERE id = (SELECT min(subject) FROM answers WHERE subject LIKE 'prp%' AND status = 200)
      - finds: SELECT subject FROM answers WHERE action = 'proposal.approve' AND status = 303 EXCEPT SELECT id FROM proposals WHERE status IN ('executed', 'failed')
        break: UPDATE proposals SET status = 'pending' WHERE id = (SELECT min(subject) FROM answers WHERE action = 'proposal.approve' AND status = 303)
      - finds: SELECT * FROM approved EXCEPT SELECT * FROM changes
        break: DELETE FROM order_entries WHERE id = (SELECT min(id) FROM order_entries WHERE kind = 'payment')
      - finds: SELECT * FROM changes WHERE action NOT IN ('forms.submit', 'site.book') EXCEPT SELECT * FROM approved
        break: UPDATE proposals SET status = 'rejected' WHERE id = (SELECT min(id) FROM proposals WHERE status = 'executed')
      - finds: SELECT key, count(*) FROM changes GROUP BY key HAVING count(*) > 1
        break: INSERT INTO form_responses (tenant_id, id, form_id, customer_id, answers) SELECT tenant_id, 'twin', form_id, customer_id, answers FROM form_responses LIMIT 1
      - finds: SELECT key FROM answers WHERE status = 200 AND key <> '' GROUP BY key HAVING count(DISTINCT subject) > 1
        break: INSERT INTO answers (key, status, subject) SELECT key, status, 'other' FROM answers WHERE status = 200 AND key <> '' LIMIT 1

  - name: No answered call lacks its audit row
    checks:
      # A call that met an outage may not have got as far as its grant.
      - finds: |
          SELECT grant_id, count(*) FROM answers WHERE grant_id <> '' AND status <> 0 AND code <> 'unavailable'
          GROUP BY 1 HAVING count(*) > (SELECT coalesce(sum(calls), 0) FROM audit WHERE actor_id = grant_id)
        break: DELETE FROM audit WHERE tally IS NOT NULL
      - finds: |
          SELECT grant_id, action FROM answers WHERE grant_id <> '' AND status = 200
          EXCEPT ALL SELECT actor_id, action FROM audit WHERE outcome IN ('ok', 'proposed', 'replayed')
        break: DELETE FROM audit WHERE action = 'orders.get'
      - finds: SELECT id, calls FROM grants g WHERE calls <> (SELECT count(*) FROM audit WHERE actor_id = g.id AND at::date >= call_day AND tally IS NULL)
        break: DELETE FROM audit WHERE id = (SELECT max(id) FROM audit WHERE action = 'business.get' AND tally IS NULL)
      - finds: SELECT action FROM changes WHERE action IN ('forms.submit', 'site.book') EXCEPT ALL SELECT action FROM audit WHERE outcome = 'ok'
        break: DELETE FROM audit WHERE id = (SELECT min(id) FROM audit WHERE action = 'site.book' AND outcome = 'ok')
      - finds: SELECT id FROM proposals WHERE status <> 'pending' EXCEPT SELECT subject FROM audit WHERE action = 'proposal.approve'
        break: DELETE FROM audit WHERE action = 'proposal.approve' AND subject = (SELECT min(id) FROM proposals WHERE status = 'executed')

  # A run may pass midnight, when the ceilings begin again.
  - name: No ceiling is passed
    checks:
      - finds: |
          SELECT g.id, daily_calls, count(*) FROM grants g JOIN answers ON grant_id = g.id AND status = 200
          GROUP BY g.tenant_id, g.id HAVING count(*) > daily_calls::bigint * (current_date - created_at::date + 1)
        break: UPDATE grants SET daily_calls = daily_calls / 3
      - finds: |
          SELECT g.id, daily_calls, count(*) FROM grants g JOIN audit ON actor_id = g.id AND tally IS NULL
          GROUP BY g.tenant_id, g.id, at::date HAVING count(*) > daily_calls
        break: UPDATE grants SET daily_calls = daily_calls - 1
      - finds: |
          SELECT g.id, daily_money, sum(money) FROM grants g JOIN proposals p ON grant_id = g.id
          GROUP BY g.tenant_id, g.id, p.created_at::date HAVING sum(money) > daily_money
        break: UPDATE grants SET daily_money = daily_money / 3
      - finds: |
          SELECT grant_id, amount FROM grant_money m
          WHERE amount <> (SELECT coalesce(sum(money), 0) FROM proposals WHERE grant_id = m.grant_id AND created_at::date = m.day)
        break: UPDATE grant_money SET amount = amount - 1

  - name: The ledgers add up
    checks:
      - finds: |
          SELECT o.id, total, paid, refunded FROM orders o LEFT JOIN order_entries e ON e.order_id = o.id GROUP BY o.tenant_id, o.id
          HAVING (total - price, paid, refunded) <> (coalesce(sum(amount) FILTER (WHERE kind = 'adjustment'), 0),
            coalesce(sum(amount) FILTER (WHERE kind = 'payment'), 0), coalesce(sum(amount) FILTER (WHERE kind = 'refund'), 0))
        break: UPDATE orders SET paid = paid + 1 WHERE id = (SELECT min(id) FROM orders)
      - finds: |
          SELECT tenant_id, sum(paid) AS paid, sum(refunded) AS refunded, sum(paid + refunded) AS moved FROM orders GROUP BY 1 HAVING sum(paid) > 0
          EXCEPT SELECT tenant_id, sum(paid), sum(refunded), (SELECT sum(money) FROM proposals WHERE tenant_id = t.tenant_id AND status = 'executed')
          FROM daily_takings t GROUP BY 1
        break: UPDATE daily_takings SET paid = paid + 1
      - finds: |
          SELECT b.tenant_id, b.day, count(*), sum(total) FROM bookings b LEFT JOIN orders o ON o.booking_id = b.id GROUP BY 1, 2
          EXCEPT SELECT tenant_id, day, sum(bookings), sum(sales) FROM daily_totals GROUP BY 1, 2
        break: UPDATE daily_totals SET sales = sales + 1

  - name: All mail is delivered in the end
    checks:
      - finds: SELECT id, status FROM messages WHERE status <> 'sent'
        break: UPDATE messages SET status = 'queued' WHERE id = (SELECT min(id) FROM messages)
      - finds: SELECT recipient FROM messages EXCEPT ALL SELECT recipient FROM deliveries
        break: DELETE FROM deliveries WHERE recipient = (SELECT min(recipient) FROM messages)
      - finds: SELECT id FROM bookings WHERE source <> 'staff' EXCEPT SELECT booking_id FROM messages WHERE kind = 'confirmation'
        break: DELETE FROM messages WHERE id = (SELECT min(id) FROM messages WHERE kind = 'confirmation')

  - name: Memory is flat
    checks:
      # Every round has the same faults, so its peak should be the first's, give or take the collector's timing.
      - finds: SELECT * FROM peaks WHERE megabytes > 1.25 * (SELECT megabytes FROM peaks WHERE round = 0)
        break: UPDATE peaks SET megabytes = 1.3 * (SELECT megabytes FROM peaks WHERE round = 0) WHERE round = 1

  - name: Overload is shed with 503 and Retry-After, from the business that loops alone
    checks:
      - finds: SELECT count(DISTINCT slug) AS businesses_shed FROM answers WHERE code = 'overloaded' HAVING count(DISTINCT slug) <> 1
        break: INSERT INTO answers (slug, code) VALUES ('club-1', 'overloaded')
      - finds: SELECT * FROM answers WHERE code = 'overloaded' AND NOT (status = 503 AND retry_after)
        break: UPDATE answers SET retry_after = false
      - finds: |
          SELECT key FROM answers WHERE code = 'overloaded' AND key <> ''
          AND (key IN (SELECT key FROM changes) OR sha256(key::bytea) IN (SELECT key_hash FROM idempotency))
        break: UPDATE idempotency SET key_hash = (SELECT sha256(max(key)::bytea) FROM answers WHERE code = 'overloaded') WHERE ctid = (SELECT min(ctid) FROM idempotency)

  - name: An outage is never an internal error
    checks:
      - finds: SELECT action, status, code, count(*) FROM answers WHERE status >= 500 AND status <> 503 GROUP BY 1, 2, 3
        break: INSERT INTO answers (status) VALUES (500)
