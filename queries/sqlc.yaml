version: "2"
sql:
  - engine: postgresql
    schema: ../migrations
    queries: .
    gen:
      go:
        package: db
        out: ../gen/db
        sql_package: pgx/v5
        emit_pointers_for_null_types: true
        emit_empty_slices: true
        # A failed statement names its query. Compare its error with errors.Is, never ==.
        wrap_errors: true
        initialisms: [id, url, uri]
        # sqlc matches a type by the name that it met, so each spelling is listed.
        overrides:
          - {db_type: pg_catalog.int2, go_type: &int {type: int}}
          - {db_type: pg_catalog.int2, nullable: true, go_type: &intOrNull {type: int, pointer: true}}
          - {db_type: pg_catalog.int4, go_type: *int}
          - {db_type: pg_catalog.int4, nullable: true, go_type: *intOrNull}
          - {db_type: pg_catalog.int8, go_type: *int}
          - {db_type: pg_catalog.int8, nullable: true, go_type: *intOrNull}
          - {db_type: int2, go_type: *int}
          - {db_type: int2, nullable: true, go_type: *intOrNull}
          - {db_type: int4, go_type: *int}
          - {db_type: int4, nullable: true, go_type: *intOrNull}
          - {db_type: int8, go_type: *int}
          - {db_type: int8, nullable: true, go_type: *intOrNull}
          - {db_type: smallint, go_type: *int}
          - {db_type: smallint, nullable: true, go_type: *intOrNull}
          - {db_type: int, go_type: *int}
          - {db_type: int, nullable: true, go_type: *intOrNull}
          - {db_type: integer, go_type: *int}
          - {db_type: integer, nullable: true, go_type: *intOrNull}
          - {db_type: bigint, go_type: *int}
          - {db_type: bigint, nullable: true, go_type: *intOrNull}
          - {db_type: pg_catalog.timestamptz, go_type: &time {import: time, type: Time}}
          - {db_type: pg_catalog.timestamptz, nullable: true, go_type: &timeOrNull {import: time, type: Time, pointer: true}}
          - {db_type: timestamptz, go_type: *time}
          - {db_type: timestamptz, nullable: true, go_type: *timeOrNull}
          - {db_type: "timestamp with time zone", go_type: *time}
          - {db_type: "timestamp with time zone", nullable: true, go_type: *timeOrNull}
          - {db_type: date, go_type: &date {import: example.com/lattice/internal/base/civil, type: Date}}
          - {db_type: date, nullable: true, go_type: &dateOrNull {import: example.com/lattice/internal/base/civil, type: Date, pointer: true}}
          - {db_type: pg_catalog.date, go_type: *date}
          - {db_type: pg_catalog.date, nullable: true, go_type: *dateOrNull}
