-- A booking's own contact details, a customer's second phone, and one customer across locations.

-- +goose Up
-- What was given for the booking. Null stands for whatever the customer's record has.
ALTER TABLE bookings ADD customer_name text, ADD customer_email text, ADD customer_phone text;

ALTER TABLE customers ADD second_phone text NOT NULL DEFAULT '', ADD second_phone_key text COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX customers_by_second_phone ON customers (tenant_id, second_phone_key) WHERE second_phone_key <> '';

-- now() is the transaction's start, so this tells the rows that a preview or a group of steps has only just written.
ALTER TABLE customer_locations ADD created_at timestamptz NOT NULL DEFAULT now();

-- A caller confined to one location must not add again someone who is known at another. This runs as the owner, and
-- gives only what a match needs. here is whether the caller can see the customer, and seen whether it could before this transaction.
-- +goose StatementBegin
CREATE FUNCTION customers_named(folded text)
RETURNS TABLE (id text, email text, phone text, second_phone text, here boolean, seen boolean)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path FROM CURRENT AS $$
    SELECT c.id, c.email, c.phone, c.second_phone,
           current_location() IS NULL OR v.customer_id IS NOT NULL,
           current_location() IS NULL OR coalesce(v.created_at <> now(), false)
    FROM customers c
    LEFT JOIN customer_locations v ON v.tenant_id = c.tenant_id AND v.customer_id = c.id AND v.location_id = current_location()
    WHERE c.tenant_id = current_tenant() AND c.name_key = folded
$$;
-- +goose StatementEnd
REVOKE ALL ON FUNCTION customers_named FROM PUBLIC;
GRANT EXECUTE ON FUNCTION customers_named TO lattice_app;

-- All that a location was told of a customer whom a caller confined to it found at another. While there is a card,
-- such callers see it in place of the record, and each booking there has a name, email and phone of its own.
CREATE TABLE customer_cards (
    tenant_id text COLLATE "C" NOT NULL REFERENCES tenants ON DELETE CASCADE,
    customer_id text COLLATE "C" NOT NULL,
    location_id text COLLATE "C" NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL,
    second_phone text NOT NULL,
    notes text NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    surname_key text COLLATE "C" NOT NULL,
    email_key text COLLATE "C" NOT NULL,
    phone_key text COLLATE "C" NOT NULL,
    second_phone_key text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, customer_id, location_id),
    FOREIGN KEY (tenant_id, customer_id, location_id) REFERENCES customer_locations ON DELETE CASCADE
);
CREATE INDEX customer_cards_by_name ON customer_cards (tenant_id, location_id, name_key);
CALL confine('customer_cards', $$location_id = current_location()$$);

CREATE FUNCTION customer_has_card(customer text) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM customer_cards k WHERE k.customer_id = customer AND k.location_id = current_location())
$$;

-- Apart from customer_has_card so that it is inlined, and costs a business-wide caller nothing.
CREATE FUNCTION customer_seen_whole(customer text) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT current_location() IS NULL OR NOT customer_has_card(customer)
$$;

-- Customers as the caller may see them. Subqueries, since the rows of an outer join cannot be locked.
CREATE VIEW visible_customers WITH (security_invoker) AS
SELECT c.id,
    coalesce((SELECT k.name FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.name)::text AS name,
    coalesce((SELECT k.email FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.email)::text AS email,
    coalesce((SELECT k.phone FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.phone)::text AS phone,
    coalesce((SELECT k.second_phone FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.second_phone)::text AS second_phone,
    coalesce((SELECT k.notes FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.notes)::text AS notes,
    coalesce((SELECT k.created_at FROM customer_cards k WHERE k.customer_id = c.id AND k.location_id = current_location()),
             c.created_at)::timestamptz AS created_at
FROM customers c;
-- Locking a row needs UPDATE.
GRANT SELECT, UPDATE ON visible_customers TO lattice_app;
