-- Puts back what loosen.sql set aside.
DO $$
DECLARE step text;
BEGIN
    FOR step IN SELECT statement FROM rebuild ORDER BY n LOOP
        EXECUTE step;
    END LOOP;
END
$$;
