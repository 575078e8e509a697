package specgen

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os/exec"

	"example.com/lattice/internal/specgen/spec"
)

// ModelAt reads the spec as it was at a git ref.
func ModelAt(ctx context.Context, dir, ref string) (*spec.Spec, error) {
	var complaint bytes.Buffer
	git := exec.CommandContext(ctx, "git", "archive", "--format=zip", "-0", "--end-of-options", ref, "spec", "migrations", "gen/db")
	git.Dir, git.Stderr = dir, &complaint
	archive, err := git.Output()
	if err != nil {
		return nil, fmt.Errorf("%sgit cannot give the spec at %s: %w", &complaint, ref, err)
	}
	root, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	model, err := Load(root)
	if err != nil {
		return nil, fmt.Errorf("the spec at %s has mistakes:\n%w", ref, err)
	}
	return model, nil
}
