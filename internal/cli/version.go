package cli

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
)

// stampedVersion is set by the linker in release archives.
var stampedVersion string

// VersionCommand prints which build this is.
type VersionCommand struct{}

// Run prints the release, or the module version that `go install` recorded.
func (VersionCommand) Run(stdout io.Writer) error {
	var recorded string
	if build, ok := debug.ReadBuildInfo(); ok {
		recorded = build.Main.Version
	}
	_, err := fmt.Fprintf(stdout, "paravent %s (%s, %s/%s)\n",
		cmp.Or(stampedVersion, recorded, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
