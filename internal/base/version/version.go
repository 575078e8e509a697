// Package version names the build.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Number is what the binary reports to people and to MCP peers. A release sets
// it with the linker's -X flag.
var Number = "0.1.0-dev"

// Line is Number, with what it was built from and for.
func Line() string {
	var commit, modified string
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf("commit %.12s, ", setting.Value)
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				modified = "modified, "
			}
		}
	}
	return fmt.Sprintf("lattice %s (%s%s%s, %s/%s)", Number, commit, modified, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
