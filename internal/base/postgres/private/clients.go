package private

import (
	"context"
	"fmt"
	"log/slog"
	"os/exec"
	"path/filepath"
)

// Clients returns a folder that has pg_dump, pg_restore and psql for a server of
// that major version: of the same version if one is installed, else of a later
// one, else a download.
func Clients(ctx context.Context, major int, log *slog.Logger) (bin string, err error) {
	for _, place := range installed() {
		switch version := clientVersion(ctx, place); {
		case version == major:
			return place, nil
		case version > major && bin == "":
			bin = place
		}
	}
	if bin != "" {
		return bin, nil
	}
	if bin, err = download(ctx, major, log); err != nil {
		return "",
			fmt.Errorf("pg_dump, pg_restore and psql of PostgreSQL %d or later are not installed; run `%s` (they could not be downloaded: %w)",
				major, installCommand(major), err)
	}
	return bin, nil
}

// clientVersion returns 0 for a folder that lacks any of them.
func clientVersion(ctx context.Context, bin string) int {
	for _, name := range []string{"pg_dump", "pg_restore", "psql"} {
		if _, err := exec.LookPath(filepath.Join(bin, name)); err != nil {
			return 0
		}
	}
	return versionOf(exec.CommandContext(ctx, filepath.Join(bin, "pg_dump"), "--version"))
}
