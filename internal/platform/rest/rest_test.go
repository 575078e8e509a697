package rest

import (
	"strings"
	"testing"

	"example.com/lattice/internal/platform/wire/wiretest"
)

func TestTranscripts(t *testing.T) {
	edge := wiretest.Edge()
	mux := edge.NewMux()
	Mount(mux, edge, wiretest.Endpoint(), wiretest.Service{})
	wiretest.Play(t, mux, "testdata/*.txt", strings.NewReplacer("$LONG", strings.Repeat("x", 600), "$BOM", "\ufeff"))
}
