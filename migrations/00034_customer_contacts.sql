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
