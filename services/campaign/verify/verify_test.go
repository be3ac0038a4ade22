package verify_test

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/services/campaign/verify"
)

func TestWhatIsNoExportIsNamedForWhatItIs(t *testing.T) {
	for text, cause := range map[string]string{
		"\n":                         "it is empty",
		"<html>Bad Gateway</html>":   "cannot be read (invalid character '<'",
		`{"record": {"hash": "ab"}}`: "not a manifest",
		`{"code": 16, "message": "this token opens no campaign"}`: `refusal to give one: "this token opens no campaign"`,
	} {
		_, err := verify.Export(t.Context(), strings.NewReader(text), "", nil)
		require.ErrorContains(t, err, cause)
	}
}

func TestAFailureToReadIsNotCalledTampering(t *testing.T) {
	file := io.MultiReader(strings.NewReader(`{"manifest": {"format": 1, "head": {"sequence": 1}}}`+"\n"),
		iotest.ErrReader(os.ErrPermission))
	_, err := verify.Export(t.Context(), file, "", nil)
	require.Equal(t, os.ErrPermission, err)
}

// endless is a line that never ends.
type endless struct {
	fill byte
	read int
}

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = e.fill
	}
	e.read += len(into)
	return len(into), nil
}

func TestAnEndlessLineIsRefusedAfterAFewMegabytes(t *testing.T) {
	const manifest = `{"manifest": {"format": 1, "head": {"sequence": 1}}}` + "\n"
	for start, fill := range map[string]byte{`{"manifest": {"name": "`: 'x', manifest + `{"record": {"body": "`: 'x', manifest: ' '} {
		line := &endless{fill: fill}
		_, err := verify.Export(t.Context(), io.MultiReader(strings.NewReader(start), line), "", nil)
		require.ErrorContains(t, err, "longer than 8388608 bytes")
		require.Less(t, line.read, 9<<20)
	}
}
