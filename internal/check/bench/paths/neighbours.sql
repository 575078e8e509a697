-- Copies the business :tenant :copies times, by every table that has a tenant_id.
DO $$
DECLARE part record;
BEGIN
    FOR part IN
        SELECT table_name, string_agg(quote_ident(column_name), ', ') AS names, string_agg(format(CASE
            WHEN column_name ~ '(^|_)id$' THEN 'left(%I, -4) || mark'
            WHEN column_name ~ '_ids$' THEN 'ARRAY(SELECT left(one, -4) || mark FROM unnest(%I) one)'
            WHEN column_name ~ 'hash$' THEN 'sha256(%I || mark::bytea)'
            WHEN column_name = 'slug' OR (table_name, column_name) = ('operators', 'email') THEN 'mark || %I'
            ELSE '%I' END, column_name), ', ') AS copies
        FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        -- Triggers keep the daily totals.
        WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND is_generated = 'NEVER' AND table_name NOT LIKE 'daily%'
        GROUP BY table_name HAVING table_name = 'tenants' OR bool_or(column_name = 'tenant_id')
    LOOP
        EXECUTE format('INSERT INTO %1$I (%2$s) SELECT %3$s FROM %1$I, (SELECT to_char(copy, ''FM0000'') AS mark FROM generate_series(1, :copies) copy) marks WHERE %4$I = '':tenant''',
            part.table_name, part.names, part.copies, CASE part.table_name WHEN 'tenants' THEN 'id' ELSE 'tenant_id' END);
    END LOOP;
END
$$;
