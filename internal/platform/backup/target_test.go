package backup

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestProgramsAreGivenNoPasswordAndNoSettingOfPgxs(t *testing.T) {
	for given, want := range map[string]string{
		"postgres://u:s%40cret@db.example/d?sslmode=require&pool_max_conns=4":         "postgres://u@db.example/d?sslmode=require",
		"postgres://u@/d?host=%2Fa%20b&password=secret&statement_cache_capacity=0":    "postgres://u@/d?host=%2Fa%20b",
		`host=db.example password = 'se \' cret' user=u pool_max_conns=4 options=-cx`: "host=db.example user=u options=-cx",
	} {
		parsed, err := pgx.ParseConfig(given)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(strings.Fields(forLibpq(given, &parsed.Config)), " "); got != want {
			t.Errorf("%s became %s", given, got)
		}
	}
}
