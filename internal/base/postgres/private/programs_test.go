package private

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// FailDownloads keeps every test of this package off the network.
func FailDownloads() {
	provider = func(string) embedded.BinaryProvider {
		return embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
			return nil, errors.New("no network")
		})
	}
}

func TestWithNothingInstalledItDownloadsOrNamesTheCommand(t *testing.T) {
	t.Setenv("PATH", "")
	places := installPlaces
	installPlaces = nil
	t.Cleanup(func() { installPlaces = places; FailDownloads() })
	quiet := slog.New(slog.DiscardHandler)

	_, err := findPrograms(t.Context(), anyVersion, nil, quiet)
	if err == nil || !strings.Contains(err.Error(), "install postgresql`") || !strings.Contains(err.Error(), "no network") {
		t.Errorf("got %v", err)
	}

	provider = func(string) embedded.BinaryProvider {
		return embedded.ProviderFunc(func(_ context.Context, r embedded.BinaryRequest) (*embedded.Installation, error) {
			dir := filepath.Join(t.TempDir(), "entry", string(r.Version))
			return &embedded.Installation{Dir: dir, Release: func() error { return nil }}, os.MkdirAll(dir, 0o700)
		})
	}
	// Data of one version must never get the programs of another.
	if found, err := findPrograms(t.Context(), 16, nil, quiet); err != nil || !strings.HasSuffix(found.bin, string(embedded.V16)+"/bin") {
		t.Errorf("got %q, %v", found.bin, err)
	}
}
