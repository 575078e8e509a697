-- Checking references and keeping indexes row by row would take most of a fill.
-- They are set aside here, and settle.sql puts them back.
SET LOCAL statement_timeout = 0;
SET LOCAL work_mem = '256MB';
SET LOCAL maintenance_work_mem = '512MB';

CREATE TEMP TABLE rebuild (n serial, statement text) ON COMMIT DROP;
DO $$
DECLARE part record;
BEGIN
    FOR part IN SELECT conrelid::regclass AS owner, conname, contype, pg_get_constraintdef(oid) AS definition
        FROM pg_constraint WHERE contype IN ('f', 'x') AND conrelid::regclass::text NOT LIKE 'river%' ORDER BY oid LOOP
        INSERT INTO rebuild (statement) VALUES (format('ALTER TABLE %s ADD CONSTRAINT %I %s %s', part.owner, part.conname, part.definition,
            CASE WHEN part.contype = 'f' AND part.definition NOT LIKE '%NOT VALID' THEN 'NOT VALID' END));
        EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', part.owner, part.conname);
    END LOOP;
    FOR part IN SELECT indexname, indexdef FROM pg_indexes
        WHERE schemaname = current_schema() AND tablename NOT LIKE 'river%' AND indexdef NOT LIKE 'CREATE UNIQUE%' LOOP
        INSERT INTO rebuild (statement) VALUES (part.indexdef);
        EXECUTE format('DROP INDEX %I', part.indexname);
    END LOOP;
END
$$;
